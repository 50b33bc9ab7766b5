"""The second paper's protocol: candidates from four relations, and folds over candidates.

No test split is read: cross-validation fits on all that it scores.
"""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import astuple, replace
from functools import partial
from pathlib import Path

import numpy as np

from lvcgraph.baselines.nagy2019.features import describe
from lvcgraph.corpus.mwes import LVC
from lvcgraph.errors import InputError
from lvcgraph.experiments import wiki50
from lvcgraph.experiments.study import Study
from lvcgraph.models.examples import Examples, collect_examples
from lvcgraph.models.model import FitOptions
from lvcgraph.models.registry import model_class
from lvcgraph.packs.pack import Pack
from lvcgraph.packs.proposer import Proposer
from lvcgraph.packs.shipped import shipped_root
from lvcgraph.reading.gold import Gold, GoldChunk, read_gold
from lvcgraph.schemes.view import View
from lvcgraph.scoring.counts import Counts
from lvcgraph.training.train import count_pairs
from lvcgraph.util.arrays import Ints, where
from lvcgraph.util.files import require_files

# The name of DAAL's target among the languages' own corpora.
OTHER_DOMAIN = "other domain"


class Protocol:
    """The second paper's corpora, folds and measures."""

    def __init__(self, study: Study) -> None:
        self.study, self.settings = study, study.settings["second"]
        self.pack = Pack(shipped_root() / "rules" / "relations.grs")
        self.languages: list[str] = self.settings["languages"]

    def paths(self, corpus: str) -> list[Path]:
        if corpus == OTHER_DOMAIN:
            require_files(paths := [self.study.data / self.settings["daal"]["target"]])
        elif not (paths := self.study.splits(corpus, "train", "dev")):
            raise InputError(
                f"{corpus} has no train.cupt or dev.cupt. Check --data and --lang.", self.study.data
            )
        return paths

    def _language(self, corpus: str) -> str:
        return (self.settings["daal"]["language"] if corpus == OTHER_DOMAIN else corpus).lower()

    def gold(self, corpus: str) -> Gold:
        paths = self.paths(corpus)
        parsed = self.study.out / "cache" / f"{self.study.digest('parsed', paths)}.cupt"
        if paths[0].suffix == ".iob":
            if not parsed.is_file():
                wiki50.convert(paths[0], parsed, self._language(corpus))
            paths = [parsed]
        return self.study.shared(("gold", corpus), lambda: read_gold(paths, View(), LVC))

    def examples(self, corpus: str) -> Examples:
        def collect() -> Examples:
            gold, proposer = self.gold(corpus), Proposer(self.pack)
            gold = replace(gold, chunks=[_as_pairs(chunk, proposer) for chunk in gold.chunks])
            in_language = partial(describe, language=self._language(corpus))
            return collect_examples(gold.chunks, proposer.propose, in_language)

        return self.study.shared(("examples", corpus), collect)

    def unannotated(self) -> dict[str, list[Path]]:
        named = self.settings["unannotated"].items()
        paths = {code: [self.study.data / name for name in names] for code, names in named}
        return {code.lower(): [p for p in found if p.is_file()] for code, found in paths.items()}

    def training(self, classifier: str = "tree", groups: Sequence[str] = ()) -> FitOptions:
        def count() -> Counter[str]:
            texts = self.unannotated().items()
            return sum((count_pairs(self.pack, paths, code) for code, paths in texts), Counter())

        languages = tuple(self._language(corpus) for corpus in (*self.languages, OTHER_DOMAIN))
        from_scratch, seed = not self.settings["written_lists"], self.study.settings["seed"]
        return FitOptions(
            classifier,
            groups,
            None,
            from_scratch,
            seed,
            languages,
            self.study.shared("frequencies", count),
        )

    def remembered(
        self, key: object, corpora: Sequence[str], compute: Callable[[], Counts]
    ) -> Counts:
        files = [
            path
            for paths in (*map(self.paths, corpora), *self.unannotated().values())
            for path in paths
        ]
        whole = [key, corpora, self.settings]
        return Counts(*self.study.remembered(whole, files, lambda: astuple(compute())))

    def transfer(self, target: str, extra: Sequence[Examples], training: FitOptions) -> Counts:
        """Train on `extra` alone, and score the whole target."""
        examples = self.examples(target)
        return Counts.of(self.predict(extra, examples, training), examples.is_lvc)

    def cross_validate(
        self, target: str, extra: Sequence[Examples], training: FitOptions, share: int = 100
    ) -> Counts:
        """Each fold trains on `extra` and on a share of its own part. Shares are nested."""
        examples, count = self.examples(target), self.settings["folds"]
        order = self.shuffled(examples)
        # Dealing LVCs and other candidates in turn stratifies the folds.
        folds = np.empty(len(examples), int)
        folds[order[np.argsort(examples.is_lvc[order], kind="stable")]] = (
            np.arange(len(order)) % count
        )
        accepted = np.zeros(len(examples), np.bool_)
        for fold in range(count):
            own, held = (
                self.share_of(examples, order[folds[order] != fold], share),
                where(folds == fold),
            )
            accepted[held] = self.predict(
                [*extra, examples.take(own)], examples.take(held), training
            )
        return Counts.of(accepted, examples.is_lvc)

    def shuffled(self, examples: Examples) -> Ints:
        return np.random.default_rng(self.study.settings["seed"]).permutation(len(examples))

    @staticmethod
    def share_of(examples: Examples, items: Ints, share: int) -> Ints:
        classes = (items[examples.is_lvc[items] == label] for label in (False, True))
        return np.concatenate([each[: -(-len(each) * share // 100)] for each in classes])

    @staticmethod
    def predict(parts: Sequence[Examples], examples: Examples, training: FitOptions) -> np.ndarray:
        known = Examples.concatenate(parts) if parts else examples.take(np.zeros(0, int))
        scores = model_class(training.classifier).fit(known, training).score(examples.description)
        return (scores >= 0.5) & examples.proposed


def _as_pairs(chunk: GoldChunk, proposer: Proposer) -> GoldChunk:
    """Corpora differ on adpositions and particles, so an LVC is found if its verb and noun are."""
    found = proposer.propose(chunk.trees)
    spans = dict(
        zip(
            zip(found.verb.tolist(), found.noun.tolist(), strict=True),
            found.token_sets(),
            strict=True,
        )
    )
    matching = (
        [spans[v, n] for v in lvc for n in lvc if (v, n) in spans] or [lvc] for lvc in chunk.lvcs
    )
    return replace(chunk, lvcs=list(dict.fromkeys(options[0] for options in matching)))
