"""The one interface of all classifiers."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, ClassVar, Self

from lvcgraph.corpus.trees import Trees
from lvcgraph.engines.candidates import Candidates
from lvcgraph.models.calibration import Calibration
from lvcgraph.models.examples import Examples
from lvcgraph.models.registry import DEFAULT
from lvcgraph.util.arrays import Floats


@dataclass(frozen=True, slots=True)
class FitOptions:
    """What to train, and how.

    `languages` will be scored. `frequencies` count `language verb noun`, joined by tabs, in
    unannotated text. `settings` change a classifier's own, which its card lists. Examples are
    `picked` if their sentences were chosen for their LVCs, and weights cannot make up for it.
    `others` have their labels from other sources.
    """

    classifier: str = DEFAULT
    features: Sequence[str] = ()
    vectors: str | None = None
    from_scratch: bool = False
    seed: int = 0
    languages: tuple[str, ...] = ()
    frequencies: Mapping[str, int] = field(default_factory=dict)
    settings: Mapping[str, Any] = field(default_factory=dict)
    picked: bool = False
    others: Examples | None = None

    def settings_over(self, defaults: Mapping[str, Any]) -> dict[str, Any]:
        return {key: self.settings.get(key, value) for key, value in defaults.items()}


@dataclass(frozen=True, slots=True)
class Explanation:
    """Why a candidate has its score: what each topic adds to the log odds, and remarks.

    The topics that state `facts` are worth showing however little they weigh.
    """

    weights: Mapping[str, float] = field(default_factory=dict)
    remarks: Sequence[str] = ()
    facts: Sequence[str] = ()


class UnknownFeature(Exception):
    """A stored model names a feature that only a later version has."""


class Model:
    """A classifier of candidates. A subclass gives the five methods that raise here.

    It accepts from 0.5 up and lets candidates overlap, as the papers do. One that `is_calibrated`
    gets its calibration and its threshold from cross-validation, and gives `calibrated` too.
    """

    is_calibrated: ClassVar[bool] = False
    # The options that it takes.
    feature_names: ClassVar[Sequence[str]] = ()
    uses_vectors: ClassVar[bool] = False
    uses_frequencies: ClassVar[bool] = False

    @staticmethod
    def describe(trees: Trees, candidates: Candidates, language: str) -> Any:
        """What needs no training: a table with `take`, `concatenate` and a length."""
        raise NotImplementedError

    @classmethod
    def fit(cls, examples: Examples, options: FitOptions) -> Self:
        raise NotImplementedError

    def score(self, described: Any) -> Floats:
        """From 0 to 1, for each candidate."""
        raise NotImplementedError

    def to_files(self) -> dict[str, bytes]:
        """All that `score` needs, as plain data: no pickle."""
        raise NotImplementedError

    @classmethod
    def from_files(cls, files: Mapping[str, bytes]) -> Self:
        """Raises `ValueError` or `LookupError` if they are not what `to_files` gives."""
        raise NotImplementedError

    def score_in(self, trees: Trees, candidates: Candidates, language: str) -> Floats:
        return self.score(self.describe(trees, candidates, language))

    def calibrated(self, calibration: Calibration) -> Self:
        """A copy whose scores have been through the calibration."""
        return self

    def explain(self, described: Any) -> Explanation:
        """Of one candidate."""
        return Explanation()

    def report(self) -> dict[str, Any]:
        """What its card should say of its settings."""
        return {}


def above_half(scores: Floats) -> Floats:
    """The papers reject a tie, and a threshold keeps it."""
    return scores - 1e-9 * (scores == 0.5)
