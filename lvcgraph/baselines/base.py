"""What the classifiers of both papers have in common."""

from lvcgraph.corpus.trees import Trees
from lvcgraph.engines.candidates import Candidates
from lvcgraph.errors import PackError
from lvcgraph.models.model import Model
from lvcgraph.util.arrays import Floats

# A stored classifier names no more values of one feature, since each takes a column.
MAX_VALUES = 10_000


class Baseline(Model):
    """A classifier of one of the papers."""

    def score_in(self, trees: Trees, candidates: Candidates, language: str) -> Floats:
        """Sizes depend on vectors that lie outside the pack, so loading cannot check them all."""
        described = self.describe(trees, candidates, language)
        try:
            return self.score(described).reshape(len(candidates))
        except (
            ArithmeticError,
            LookupError,
            MemoryError,
            RuntimeError,
            TypeError,
            ValueError,
        ) as error:
            raise PackError(
                f"the parts of the filter, or its vectors, do not fit together ({error}). "
                "Copy the pack again, or `train` it."
            ) from None
