"""The one interface of all classifiers."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from importlib import import_module
from typing import TYPE_CHECKING, Any, ClassVar, Self

from lvcgraph.corpus.trees import Trees
from lvcgraph.engines.candidates import Candidates
from lvcgraph.errors import LvcgraphError, excerpt
from lvcgraph.util.arrays import Floats

if TYPE_CHECKING:
    from lvcgraph.models.examples import Examples
    from lvcgraph.models.trees.lexical import Knowledge
    from lvcgraph.models.trees.model import TreeModel

# Each is imported only when it is asked for.
CLASSIFIERS = {
    "lightgbm": "models.trees.model.TreeModel",
    "svm": "baselines.cordeiro2019.svm.Svm",
    "ffn": "baselines.cordeiro2019.network.Network",
    "knn": "baselines.cordeiro2019.majority_knn.Neighbours",
    "majority": "baselines.cordeiro2019.majority_knn.Majority",
    "majority-knn": "baselines.cordeiro2019.majority_knn.MajorityAndNeighbours",
    "tree": "baselines.nagy2019.classifiers.Tree",
    "dictionary": "baselines.nagy2019.classifiers.Dictionary",
}


@dataclass(frozen=True, slots=True)
class FitOptions:
    """`languages` will be scored; `settings` change a classifier's own, which its card lists.

    `parent` is the shipped filter that the default classifier starts from; without one, it may
    still be given `knowledge` of words.
    """

    classifier: str = "lightgbm"
    features: Sequence[str] = ()
    vectors: str | None = None
    from_scratch: bool = False
    seed: int = 0
    languages: tuple[str, ...] = ()
    frequencies: Mapping[str, int] = field(default_factory=dict)
    settings: Mapping[str, Any] = field(default_factory=dict)
    parent: "TreeModel | None" = None
    knowledge: "Knowledge | None" = None

    def settings_over(self, defaults: Mapping[str, Any]) -> dict[str, Any]:
        return {key: self.settings.get(key, value) for key, value in defaults.items()}


class Model:
    """Accepts from 0.5 up and lets candidates overlap, as the papers do, unless it `is_tuned`."""

    # A change to what a group of features computes needs a new number here.
    feature_versions: ClassVar[dict[str, int]]
    feature_names: ClassVar[Sequence[str]] = ()
    uses_vectors: ClassVar[bool] = False
    is_tuned: ClassVar[bool] = False

    @staticmethod
    def describe(trees: Trees, candidates: Candidates, language: str) -> Any:
        """What needs no training: a table with `take`, `concatenate` and a length."""
        raise NotImplementedError

    @classmethod
    def fit(cls, examples: "Examples", training: FitOptions) -> Self:
        raise NotImplementedError

    @classmethod
    def from_files(cls, files: Mapping[str, bytes]) -> Self:
        raise NotImplementedError

    def score(self, described: Any) -> Floats:
        raise NotImplementedError

    def score_in(self, trees: Trees, candidates: Candidates, language: str) -> Floats:
        return self.score(self.describe(trees, candidates, language))

    def to_files(self) -> dict[str, bytes]:
        raise NotImplementedError

    def report(self) -> dict[str, Any]:
        """What its card should say of its settings."""
        return {}


def model_class(classifier: str) -> type[Model]:
    if classifier not in CLASSIFIERS:
        known = ", ".join(CLASSIFIERS)
        raise LvcgraphError(f"there is no classifier {excerpt(classifier)}. Choose among {known}.")
    module, _, name = CLASSIFIERS[classifier].rpartition(".")
    return getattr(import_module(f"lvcgraph.{module}"), name)


def checked_class(training: FitOptions) -> type[Model]:
    """Refuses options that the classifier would ignore."""
    kind = model_class(training.classifier)
    for name in training.features:
        if name not in kind.feature_names:
            known = ", ".join(kind.feature_names)
            cure = f"Choose among {known}." if known else "Leave out --features."
            raise LvcgraphError(f"{training.classifier} has no feature {excerpt(name)}. {cure}")
    if training.vectors and not kind.uses_vectors:
        raise LvcgraphError(f"{training.classifier} uses no vectors. Leave out --vectors.")
    return kind


def above_half(scores: Floats) -> Floats:
    """The papers reject a tie, and a threshold keeps it."""
    return scores - 1e-9 * (scores == 0.5)
