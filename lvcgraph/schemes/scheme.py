"""A scheme, as its YAML file describes it."""

from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any

from lvcgraph.errors import InputError
from lvcgraph.files import read_yaml
from lvcgraph.schemes.ud import main_label

# When two schemes fit a sentence equally, the earlier one is taken.
_SHIPPED = ("ud2", "ud1")


@dataclass(frozen=True, slots=True)
class WordTest:
    """A label with no subtype stands for all its subtypes too."""

    label: frozenset[str] = frozenset()
    tag: frozenset[str] = frozenset()


@dataclass(frozen=True, slots=True)
class Step:
    """Gives `label` to each word that passes `word` and whose head passes `head`."""

    word: WordTest
    head: WordTest | None = None
    label: str | None = None


@dataclass(frozen=True, slots=True)
class Scheme:
    name: str
    labels: frozenset[str]
    telltale: Step | None = None
    rename: dict[str, str] = field(default_factory=dict)
    tags: dict[str, str] = field(default_factory=dict)
    steps: tuple[Step, ...] = ()

    def knows(self, label: str) -> bool:
        return label in self.labels or main_label(label) in self.labels

    def renamed(self, label: str) -> str:
        main, colon, subtype = label.partition(":")
        return self.rename.get(label) or self.rename.get(main, main) + colon + subtype


@cache
def shipped_schemes() -> tuple[Scheme, ...]:
    return tuple(load_scheme(Path(__file__).with_name(f"{name}.yaml")) for name in _SHIPPED)


def find_scheme(name: str) -> Scheme:
    for scheme in shipped_schemes():
        if scheme.name == name:
            return scheme
    raise InputError(f"there is no scheme {name}. Give --scheme auto, none, {', '.join(_SHIPPED)}.")


def load_scheme(path: Path) -> Scheme:
    content = read_yaml(path)
    return Scheme(
        content["name"],
        frozenset(content["labels"]),
        _step(content["telltale"]) if "telltale" in content else None,
        content.get("rename", {}),
        content.get("tags", {}),
        tuple(map(_step, content.get("steps", ()))),
    )


def _step(content: dict[str, Any]) -> Step:
    head = _word_test(content["head"]) if "head" in content else None
    return Step(_word_test(content["word"]), head, content.get("label"))


def _word_test(content: dict[str, Any]) -> WordTest:
    return WordTest(**{k: frozenset([v] if isinstance(v, str) else v) for k, v in content.items()})
