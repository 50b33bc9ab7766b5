"""One judge for all languages, trained on all their corpora together."""

from collections.abc import Iterator, Sequence

from lvcgraph.models.examples import Examples
from lvcgraph.models.trees.cascade import ALL_CORPORA, Judge, Rows
from lvcgraph.models.trees.model import out_of_fold

# A judge must serve packs with all their counts, with those of a few LVCs, and with none, so it
# is trained on each case. These are their weights, for languages with lists and without.
WITH_LISTS, WITHOUT_LISTS = (1.0, 0.25, 0.0), (0.3, 0.5, 0.4)
_FEW_LVCS = 40
# A language weighs as the square root of its LVCs, or Persian would be half of the data.
_TYPICAL_LVCS = 200


def fit_shared(corpora: Sequence[Examples], cases: tuple[float, ...], seed: int = 0) -> Judge:
    """The examples are already enriched with each language's knowledge."""
    rows = [part for examples in corpora for part in _rows(examples, cases, seed)]
    return Judge.fit(Rows.concatenate(rows), ALL_CORPORA, seed)


def _rows(examples: Examples, cases: tuple[float, ...], seed: int) -> Iterator[Rows]:
    n_lvcs = max(int(examples.is_lvc.sum()), 1)
    weight = min((_TYPICAL_LVCS / n_lvcs) ** 0.5, 1.5)
    for place, share in enumerate((1, min(_FEW_LVCS / n_lvcs, 0.5), 0)):
        if cases[place]:
            yield out_of_fold(examples, seed + 100 * place, weight * cases[place], share)
