"""Running the grammar."""

import io
from functools import cache
from importlib.resources import files
from typing import Any

import lark
from lark import Lark, Token, Tree, UnexpectedInput
from lark.exceptions import VisitError

from lvcgraph.grs.builder import Builder
from lvcgraph.grs.syntax import MAX_NESTING, Place
from lvcgraph.grs.syntax_errors import Misplaced, explain, with_caret
from lvcgraph.util.cache import key_of, rule_cache


@cache
def _lark() -> Lark:
    grammar = files(__package__).joinpath("grammar.lark").read_text(encoding="utf-8")
    tables, key = rule_cache(), key_of(lark.__version__, grammar)
    if known := tables.get(key):
        return Lark.load(io.BytesIO(known))
    parser = Lark(grammar, parser="lalr", start=["system", "request", "step"])
    parser.save(saved := io.BytesIO())
    tables.put(key, saved.getvalue())
    return parser


def parse(text: str, path: str, start: str) -> Any:
    try:
        tree = _lark().parse(text, start)
        _check_nesting(tree, path)
        return Builder(path).transform(tree)
    except UnexpectedInput as error:
        raise with_caret(*explain(error, text, path, _lark()), text) from None
    except VisitError as error:
        if isinstance(error.orig_exc, Misplaced):
            raise with_caret(error.orig_exc.place, error.orig_exc.message, text) from None
        raise error.orig_exc from None


def _check_nesting(tree: Tree[Token], path: str) -> None:
    """Everything that walks a syntax tree recurses, so its depth is limited once, here."""
    level = [tree]
    for _ in range(MAX_NESTING + 1):
        level = [c for parent in level for c in parent.children if isinstance(c, Tree)]
        level = [child for child in level if child.data in ("package", "strategy", "step")]
    if level:
        first = level[0].children[0]
        raise Place(path, getattr(first, "line", None)).error(
            f"packages and strategies nest more than {MAX_NESTING} deep. Flatten them."
        )
