"""Reading YAML that people edit, or that came with a stranger's pack."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import yaml

from lvcgraph.errors import InputError, excerpt
from lvcgraph.util.files import read_text

MAX_VALUES, MAX_DEPTH = 200_000, 40


def read_yaml(path: Path, *, as_text: bool = False) -> dict[str, Any]:
    """With `as_text`, `no` and `1` stay words."""
    name, text = "BaseLoader" if as_text else "SafeLoader", read_text(path)
    loader = getattr(yaml, f"C{name}", getattr(yaml, name))
    try:
        _check(yaml.parse(text, loader), path)
        content = yaml.load(text, loader)
    # PyYAML lets the errors of its constructors through, as for the date 2020-13-45.
    except (yaml.YAMLError, ValueError, LookupError, AttributeError) as error:
        mark = getattr(error, "problem_mark", None)
        problem = getattr(error, "problem", None) or "a value or a character is unreadable"
        line = mark.line + 1 if mark else None
        raise InputError(f"this is not YAML: {problem}. Correct the line.", path, line) from None
    if not isinstance(content, dict):
        raise InputError("this YAML file holds no `key: value` lines. Is it the right file?", path)
    return content


@dataclass
class _Open:
    """A list or a mapping that is being read. `first` counts the values before it."""

    start: Any
    first: int
    n_items: int = 0
    key_lines: dict[str, int] = field(default_factory=dict)


def _check(events: Any, path: Path) -> None:
    """PyYAML drops the first of two equal keys, and nested aliases can stand for gigabytes."""
    opened: list[_Open] = []
    sizes: dict[str, int] = {}
    n_values = 0
    for event in events:
        line = event.start_mark.line + 1
        if isinstance(event, yaml.CollectionEndEvent):
            closed = opened.pop()
            sizes[closed.start.anchor] = n_values - closed.first
        elif isinstance(event, yaml.NodeEvent):
            if opened:
                _count_item(opened[-1], event, path, line)
            if isinstance(event, yaml.CollectionStartEvent):
                opened.append(_Open(event, n_values))
            # A long text counts as many values. An alias with no size yet is within itself.
            size = 1 + len(getattr(event, "value", "")) // 100
            if isinstance(event, yaml.AliasEvent):
                is_within = any(each.start.anchor == event.anchor for each in opened)
                size = MAX_VALUES if is_within else sizes.get(str(event.anchor), 1)
            elif event.anchor:
                sizes[event.anchor] = size
            n_values += size
        if n_values > MAX_VALUES or len(opened) > MAX_DEPTH:
            raise InputError(
                f"this is past the limit for YAML, {MAX_VALUES:,} values nested {MAX_DEPTH} deep, "
                "with aliases spelt out. Is it the right file?",
                path,
                line,
            )


def _count_item(parent: _Open, event: Any, path: Path, line: int) -> None:
    is_key = isinstance(parent.start, yaml.MappingStartEvent) and parent.n_items % 2 == 0
    parent.n_items += 1
    if is_key and isinstance(event, yaml.ScalarEvent):
        if first := parent.key_lines.get(event.value):
            raise InputError(
                f"the key {excerpt(event.value)} is on line {first} already. Join the two.",
                path,
                line,
            )
        parent.key_lines[event.value] = line
