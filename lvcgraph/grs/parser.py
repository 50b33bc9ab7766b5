"""From text to the syntax tree.

Parsing a pack is a good part of start-up, so trees are kept, under a checksum of their text and of
the code that made them: no copy can go stale.
"""

import hashlib
import pickle
import sys
from functools import cache
from pathlib import Path
from typing import Any

from lvcgraph.grs.syntax import Declaration, Request, Step
from lvcgraph.util.cache import key_of, rule_cache


def parse_request(text: str, path: str = "<request>") -> Request:
    request: Request = _parse(text, path, "request")
    return request


def parse_system(text: str, path: str = "<rules>") -> tuple[Declaration, ...]:
    declarations: tuple[Declaration, ...] = _parse(text, path, "system")
    return declarations


def parse_step(text: str, path: str = "<strategy>") -> Step:
    step: Step = _parse(text, path, "step")
    return step


def _parse(text: str, path: str, start: str) -> Any:
    trees, key = rule_cache(), key_of(_code(), sys.version, text, path, start)
    if start != "request" and (known := trees.get(key)):
        return pickle.loads(known)
    from lvcgraph.grs.lalr import parse

    tree = parse(text, path, start)
    if start != "request":
        trees.put(key, pickle.dumps(tree))
    return tree


@cache
def _code() -> str:
    files = sorted(path for path in Path(__file__).parent.iterdir() if path.is_file())
    return hashlib.sha256(b"".join(map(Path.read_bytes, files))).hexdigest()
