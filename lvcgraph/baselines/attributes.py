"""Candidates as columns of text, which is how both papers describe them."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np

from lvcgraph.corpus.column import Column
from lvcgraph.corpus.trees import Trees
from lvcgraph.engines.candidates import Candidates
from lvcgraph.util.arrays import Floats, Ints, Mask


@dataclass(frozen=True, slots=True, eq=False)
class Attributes:
    """A table of candidates, by column. A cell with several values has tabs between them."""

    columns: dict[str, Column]

    def __len__(self) -> int:
        return len(self.columns["verb"])

    def __getitem__(self, name: str) -> Column:
        return self.columns[name]

    def take(self, items: Ints) -> "Attributes":
        return Attributes({name: column.take(items) for name, column in self.columns.items()})

    @staticmethod
    def concatenate(parts: "Sequence[Attributes]") -> "Attributes":
        return Attributes({n: Column.concatenate([p[n] for p in parts]) for n in parts[0].columns})


def lemma_columns(trees: Trees, candidates: Candidates) -> dict[str, Column]:
    """`lemmas` is the same for the same lemmas in any order."""
    lemmas = trees.lemmas.tolist()
    return {
        "verb": trees.lemmas.take(candidates.verb).compact(),
        "noun": trees.lemmas.take(candidates.noun).compact(),
        "lemmas": Column.of(
            "\t".join(sorted(lemmas[n] for n in t)) for t in candidates.token_sets()
        ),
    }


def joined(one: Column, other: Column) -> Column:
    return one.combine(other, lambda left, right: f"{left}\t{right}")


def tallies(column: Column, is_lvc: Mask) -> tuple[Ints, Ints]:
    """For each code, how many LVCs have it, and how many examples."""
    size = len(column.values)
    return np.bincount(column.codes[is_lvc], minlength=size), np.bincount(
        column.codes, minlength=size
    )


def among_other_lvcs(column: Column, is_lvc: Mask) -> Mask:
    """Whether an LVC other than the example itself has its value. Else it would be its label."""
    return tallies(column, is_lvc)[0].take(column.codes) > is_lvc


def used_values(column: Column) -> list[str]:
    return sorted(column.values[code] for code in np.unique(column.codes).tolist())


def places_in(column: Column, vocabulary: Iterable[str]) -> Ints:
    """The place of each item's value, or -1."""
    place_of = {value: place for place, value in enumerate(vocabulary)}
    return np.array([place_of.get(value, -1) for value in column.values]).take(column.codes)


def one_hot(column: Column, vocabulary: Sequence[str]) -> Floats:
    return (places_in(column, vocabulary)[:, None] == np.arange(len(vocabulary))).astype(np.float32)
