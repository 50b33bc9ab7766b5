"""The conventions, and the classifiers by name. Each is imported only when it is asked for."""

from pkgutil import resolve_name
from typing import TYPE_CHECKING

from lvcgraph.errors import excerpt, require_usage

if TYPE_CHECKING:
    from lvcgraph.models.model import Model

GUIDELINES, CORPUS = CONVENTIONS = "guidelines", "corpus"
DEFAULT = "lightgbm"
CLASSIFIERS = {
    DEFAULT: "lvcgraph.models.trees.model:TreeModel",
    "svm": "lvcgraph.baselines.cordeiro2019.svm:Svm",
    "ffn": "lvcgraph.baselines.cordeiro2019.network:Network",
    "knn": "lvcgraph.baselines.cordeiro2019.majority_knn:Neighbours",
    "majority": "lvcgraph.baselines.cordeiro2019.majority_knn:Majority",
    "majority-knn": "lvcgraph.baselines.cordeiro2019.majority_knn:MajorityAndNeighbours",
    "tree": "lvcgraph.baselines.nagy2019.classifiers:Tree",
    "dictionary": "lvcgraph.baselines.nagy2019.classifiers:Dictionary",
}


def model_class(classifier: str) -> "type[Model]":
    require_usage(
        classifier in CLASSIFIERS,
        f"there is no classifier {excerpt(classifier)}. Choose among {', '.join(CLASSIFIERS)}.",
    )
    return resolve_name(CLASSIFIERS[classifier])
