"""Reading schemes from YAML: those that come with lvcgraph, and users' own."""

import re
from collections.abc import Collection
from functools import cache
from pathlib import Path
from typing import Any

from lvcgraph.errors import InputError, excerpt
from lvcgraph.schemes.scheme import MOVES, TEXT_COLUMNS, Scheme, Step, WordTest
from lvcgraph.schemes.ud import TAGS
from lvcgraph.util.yaml_files import read_yaml

# When two schemes fit a sentence equally, the earlier one is taken.
SHIPPED = (
    *("ud2", "ud1", "sud", "clearnlp", "stanford", "tiger", "tanl"),
    *("szeged", "iula", "itu", "jos", "bdt"),
)
_BASES = ("modifiers", "penn")
_KEYS = (
    *("name", "extends", "labels", "ignore_case", "telltale"),
    *("rename", "strays", "tags", "fine_tags", "features", "steps"),
)
_SETS = ("label", "tag", "child", "no_child")
_RESULTS = ("label", "tag", "head_label", "head_tag")


def is_scheme_file(setting: str) -> bool:
    return setting.lower().endswith((".yaml", ".yml"))


def find_scheme(setting: str) -> Scheme:
    if is_scheme_file(setting):
        return load_scheme(Path(setting))
    if setting not in SHIPPED:
        raise InputError(
            f"there is no scheme {excerpt(setting)}. "
            f"Give --scheme auto, none, {', '.join(SHIPPED)}, or a .yaml file."
        )
    return _shipped(setting)


def shipped_schemes() -> tuple[Scheme, ...]:
    return tuple(map(_shipped, SHIPPED))


@cache
def _shipped(name: str) -> Scheme:
    return load_scheme(Path(__file__).with_name("data") / f"{name}.yaml")


class _Fault(Exception):
    """A fault in a scheme file, before its path is known."""


def load_scheme(path: Path) -> Scheme:
    # As text, or YAML would read the labels `no` and `1` as a truth value and a number.
    content = read_yaml(path, as_text=True)
    try:
        return _scheme(_mapping(content, "the file", _KEYS), path.stem)
    except _Fault as fault:
        raise InputError(f"{fault}. See docs/schemes.md.", path) from None


def _scheme(content: dict[str, Any], default_name: str) -> Scheme:
    bases = [_shipped(_one_of(n, "extends", SHIPPED + _BASES)) for n in _words(content, "extends")]
    ignore_case = _one_of(str(content.get("ignore_case", "no")).lower(), "ignore_case", _TRUTH)
    fold = str.lower if _TRUTH[ignore_case] else str
    rename = {fold(old): new for old, new in _table(content, "rename").items()}
    tags = {old: _one_of(new, "tags", TAGS) for old, new in _table(content, "tags").items()}
    fine = [
        (_regex(k), _one_of(v, "fine_tags", TAGS)) for k, v in _table(content, "fine_tags").items()
    ]
    # Renaming a label claims it for the scheme; mending a stray one of another scheme does not.
    labels = [*map(fold, _words(content, "labels")), *rename]
    rename |= _table(content, "strays")
    telltale = _mapping(content.get("telltale", {}), "telltale", ("label", "head"))
    features = [_feature(item) for item in _items(content, "features")]
    steps = [_step(item, n) for n, item in enumerate(_items(content, "steps"), start=1)]
    return Scheme(
        _text(content.get("name", default_name), "name"),
        frozenset(labels).union(*(base.labels for base in bases)),
        _TRUTH[ignore_case] or any(base.ignore_case for base in bases),
        (frozenset(_words(telltale, "label")), frozenset(_words(telltale, "head")))
        if telltale
        else None,
        {old: new for base in bases for old, new in base.rename.items()} | rename,
        {old: new for base in bases for old, new in base.tags.items()} | tags,
        (*fine, *(item for base in bases for item in base.fine_tags)),
        (*features, *(item for base in bases for item in base.features)),
        (*steps, *(step for base in bases for step in base.steps)),
    )


_TRUTH = {"true": True, "yes": True, "false": False, "no": False}


def _step(item: Any, number: int) -> Step:
    where = f"step {number}"
    content = _mapping(item, where, ("word", "head", "move", *_RESULTS))
    results = {name: _text(content[name], where) for name in _RESULTS if name in content}
    for name in ("tag", "head_tag"):
        _one_of(results.get(name, "X"), where, TAGS)
    move = _one_of(content.get("move", "stay"), where, MOVES)
    needs_head = move != "stay" or "head" in content or any(n.startswith("head") for n in results)
    head = _word_test(content.get("head", {}), where) if needs_head else None
    if move == "promote" and "head_label" not in results:
        raise _Fault(f"{where} promotes a word, and needs a head_label for its old head")
    return Step(_word_test(content.get("word", {}), where), head, move, **results)


def _feature(item: Any) -> tuple[WordTest, str]:
    content = dict(_mapping(item, "features", ("add", "tag", *TEXT_COLUMNS)))
    added = _text(content.pop("add", None), "features: add")
    return _word_test(content, "features"), added


def _word_test(item: Any, where: str) -> WordTest:
    content = _mapping(item, where, _SETS + TEXT_COLUMNS)
    texts = tuple(
        (n.upper(), _regex(_text(content[n], where))) for n in TEXT_COLUMNS if n in content
    )
    label, tag, child, no_child = (frozenset(_words(content, name)) for name in _SETS)
    return WordTest(label, tag, child, no_child, texts)


def _mapping(item: Any, where: str, keys: Collection[str] | None = None) -> dict[str, Any]:
    if not isinstance(item, dict):
        raise _Fault(f"{where} must hold `key: value` pairs")
    for key in item if keys else ():
        _one_of(key, where, keys or ())
    return item


def _table(content: dict[str, Any], key: str) -> dict[str, str]:
    return {old: _text(new, key) for old, new in _mapping(content.get(key) or {}, key).items()}


def _items(content: dict[str, Any], key: str) -> list[Any]:
    found = content.get(key) or []
    return found if isinstance(found, list) else [found]


def _words(content: dict[str, Any], key: str) -> list[str]:
    return [_text(item, key) for item in _items(content, key)]


def _text(item: Any, where: str) -> str:
    if not isinstance(item, str) or not item or "\t" in item or "\n" in item:
        raise _Fault(f"in {where}, {excerpt(str(item))} must be one word")
    return item


def _one_of(item: Any, where: str, known: Collection[str]) -> str:
    if _text(item, where) not in known:
        raise _Fault(f"in {where}, {excerpt(item)} is none of {', '.join(known)}")
    return str(item)


def _regex(source: str) -> re.Pattern[str]:
    try:
        return re.compile(source)
    except (re.error, OverflowError) as error:
        raise _Fault(f"the regex {excerpt(source)} is faulty: {error}") from None
