"""The features of Cordeiro and Candito (2019)."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

import numpy as np

from lvcgraph.baselines.attributes import Attributes, joined, lemma_columns, tallies
from lvcgraph.corpus.column import Column
from lvcgraph.corpus.trees import Trees
from lvcgraph.engines.candidates import Candidates
from lvcgraph.util.arrays import Floats, Mask

# The columns behind each one-hot feature.
CATEGORIES = {
    "F1": ("pattern",),
    "F3": ("verb_tag", "noun_tag"),
    "F4": ("label",),
    "F5": ("size",),
    "F6": ("gap",),
}
FEATURES = ("F1", "F2", "F3", "F4", "F5", "F6", "FC", "FE", "Fk1", "Fkc")
BEST_FEATURES = FEATURES[:8]


def describe(trees: Trees, candidates: Candidates, language: str) -> Attributes:
    verb, noun, tokens = candidates.verb, candidates.noun, candidates.tokens
    tags, labels = trees.column("UPOS"), trees.column("DEPREL")
    lower = np.where(trees.head[noun] == verb, noun, np.where(trees.head[verb] == noun, verb, -1))
    words_before = np.cumsum(trees.chunk.is_word)
    size = (tokens >= 0).sum(axis=1)
    gap = words_before[tokens.max(axis=1, initial=0)] - words_before[tokens[:, 0]] + 1 - size
    return Attributes(
        {
            **lemma_columns(trees, candidates),
            "pattern": candidates.rule,
            "verb_tag": tags.take(verb),
            "noun_tag": tags.take(noun),
            "label": Column.of(labels[node] if node >= 0 else "NONE" for node in lower.tolist()),
            "size": Column.of(map(str, size.tolist())),
            "gap": Column.of(map(str, gap.tolist())),
            "dependents": _dependents(trees, candidates),
        }
    )


def _dependents(trees: Trees, candidates: Candidates) -> Column:
    """Every `key=value` of the dependents of the verb and the noun."""
    offsets, dependents = trees.dependents
    columns = {name: trees.column(name) for name in ("FORM", "LEMMA", "XPOS", "UPOS", "DEPREL")}
    feats = trees.column("FEATS")

    @cache
    def below(head: int) -> frozenset[str]:
        nodes = dependents[offsets[head] : offsets[head + 1]].tolist()
        own = (f"{name}={cells[n]}" for name, cells in columns.items() for n in nodes if cells[n])
        return frozenset([*own, *(item for n in nodes for item in feats[n].split("|") if item)])

    pairs = zip(candidates.verb.tolist(), candidates.noun.tolist(), strict=True)
    return Column.of("\t".join(sorted(below(verb) | below(noun))) for verb, noun in pairs)


def choose_dependents(dependents: Column, is_lvc: Mask, least: int, most: int) -> list[str]:
    """Of those in `least` LVCs or more, the `most` that tell most about the label."""
    from sklearn.metrics import mutual_info_score

    hits: Counter[str] = Counter()
    totals: Counter[str] = Counter()
    for cell, n_hits, n_all in zip(dependents.values, *tallies(dependents, is_lvc), strict=True):
        for item in cell.split("\t") if cell and n_all else ():
            hits[item] += int(n_hits)
            totals[item] += int(n_all)
    classes = np.array([is_lvc.sum(), (~is_lvc).sum()])

    def information(item: str) -> float:
        having = np.array([hits[item], totals[item] - hits[item]])
        return mutual_info_score(None, None, contingency=np.array([having, classes - having]))

    frequent = sorted(item for item, count in hits.items() if count >= least)
    return sorted(frequent, key=information, reverse=True)[:most]


def dependent_matrix(dependents: Column, chosen: Sequence[str]) -> Floats:
    used = dependents.compact()
    sets = (set(cell.split("\t")) for cell in used.values)
    rows = np.array([[item in items for item in chosen] for items in sets], np.float32)
    return rows.reshape(len(used.values), len(chosen)).take(used.codes, axis=0)


@dataclass(frozen=True, slots=True)
class Memory:
    """Counts from training, each `[LVCs, candidates]`: by pattern and lemmas, and by pool.

    A pool is the nouns of a verb or, `by_pattern`, those that it has in one pattern.
    """

    shares: dict[str, list[int]]
    pools: dict[str, dict[str, list[int]]]
    seen: list[str]
    by_pattern: bool

    @staticmethod
    def of(examples: Attributes, is_lvc: Mask, *, by_pattern: bool) -> "Memory":
        def counts(column: Column) -> dict[str, list[int]]:
            rows = zip(
                column.values, *(each.tolist() for each in tallies(column, is_lvc)), strict=True
            )
            return {value: [hits, total] for value, hits, total in rows if total}

        pools: dict[str, dict[str, list[int]]] = defaultdict(dict)
        for pair, count in counts(
            joined(_pool_names(examples, by_pattern), examples["noun"])
        ).items():
            verb, noun = pair.rsplit("\t", 1)
            pools[verb][noun] = count
        seen = [lemmas for lemmas, (hits, _) in counts(examples["lemmas"]).items() if hits]
        return Memory(
            counts(joined(examples["pattern"], examples["lemmas"])), dict(pools), seen, by_pattern
        )

    def share(self, examples: Attributes, own_labels: Mask | None = None) -> Floats:
        """F2, or -1. With `own_labels`, each training example is left out of its own count."""
        keys = joined(examples["pattern"], examples["lemmas"])
        hits, total = np.array([self.shares.get(key, [0, 0]) for key in keys.values])[keys.codes].T
        if own_labels is not None:
            hits, total = hits - own_labels, total - 1
        return np.where(total > 0, hits / np.maximum(total, 1), -1.0)

    def nouns(self) -> list[str]:
        return sorted({noun for pool in self.pools.values() for noun in pool})

    def votes(
        self, examples: Attributes, unit: dict[str, Floats], k: int, own_labels: Mask | None = None
    ) -> Floats:
        """The plain and the weighted vote of the `k` nearest nouns that the verb had."""

        @cache
        def pool_vectors(verb: str) -> Floats:
            return np.array([unit[noun] for noun in self.pools[verb]])

        @cache
        def vote(verb: str, noun: str, own: bool | None) -> tuple[float, float]:
            if verb not in self.pools:
                return 0.0, 0.0
            pool, cosines = list(self.pools[verb].items()), pool_vectors(verb) @ unit[noun]
            # Times a vote against, a cosine below zero would make a vote in favour.
            signs, cosines = [], cosines.clip(1e-6)
            for place in np.argsort(-cosines, kind="stable")[: k + 1].tolist():
                other, (hits, total) = pool[place]
                if other == noun and own is not None:
                    hits, total = hits - own, total - 1
                signs += [(1.0 if hits else -1.0, float(cosines[place]))] * bool(total)
            return sum(sign for sign, _ in signs[:k]), sum(sign * cos for sign, cos in signs[:k])

        labels = [None] * len(examples) if own_labels is None else own_labels.tolist()
        rows = map(
            vote, _pool_names(examples, self.by_pattern).tolist(), examples["noun"].tolist(), labels
        )
        return np.array(list(rows), np.float32).reshape(-1, 2)


def _pool_names(examples: Attributes, by_pattern: bool) -> Column:
    return joined(examples["verb"], examples["pattern"]) if by_pattern else examples["verb"]
