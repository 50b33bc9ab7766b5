"""An edge label is a feature structure: `obl:agent` is `1=obl, 2=agent`.

Grew's configurations differ only in the marks that part a label. No label of UD has those that
`sud` adds, so that one serves both unless people ask for `ud`.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache

Label = tuple[tuple[str, str], ...]

ENHANCED_PREFIX = "E:"
_MARKS = {
    "ud": {"2": ":", "type": "/"},
    "sud": {"2": ":", "subsem": "$", "deep": "@", "type": "/"},
}
# As in Grew, it holds for the whole process.
_configurations = ["sud"]


def configuration() -> str:
    return _configurations[-1]


@contextmanager
def configured(name: str | None) -> Iterator[None]:
    """Around both the loading and the running of rules."""
    _configurations.append(str(name or configuration()))
    parse_label.cache_clear()
    try:
        yield
    finally:
        _configurations.pop()
        parse_label.cache_clear()


def make_label(features: dict[str, str]) -> Label:
    return tuple(sorted(features.items()))


@lru_cache(maxsize=4096)
def parse_label(text: str) -> Label:
    features = {"enhanced": "yes"} if text.startswith(ENHANCED_PREFIX) else {}
    text, name = text.removeprefix(ENHANCED_PREFIX), "1"
    if "=" in text:
        features |= {k: v for k, _, v in (item.partition("=") for item in text.split(","))}
    elif text:
        for following, mark in _MARKS[configuration()].items():
            if mark in text:
                features[name], _, text = text.partition(mark)
                name = following
        features[name] = text
    return make_label(features)


def short_text(label: Label) -> str | None:
    """The label as CoNLL-U writes it; `None` if it has features that CoNLL-U has no room for."""
    features, marks = dict(label), _MARKS[configuration()]
    prefix = ENHANCED_PREFIX if features.get("enhanced") == "yes" else ""
    if "1" not in features or features.keys() - {"1", *marks, prefix and "enhanced"}:
        return None
    return (
        prefix + features["1"] + "".join(m + features[n] for n, m in marks.items() if n in features)
    )


def label_text(label: Label) -> str:
    """Empty for a label with no features. `parse_label` reads the text back."""
    return short_text(label) or ",".join(f"{name}={value}" for name, value in reversed(label))
