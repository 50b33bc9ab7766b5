"""The PARSEME 1.1 measures, with the counts of the official scorer."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

from lvcgraph.corpus.mwes import LVC
from lvcgraph.errors import InputError, Notice, counted
from lvcgraph.scoring.counts import Counts
from lvcgraph.scoring.occurrences import Occurrence, ScoredFile, read_occurrences
from lvcgraph.util.files import require_files

ALL_CATEGORIES = "all"

Split = Callable[[Occurrence], bool]


@dataclass(frozen=True, slots=True)
class Evaluation:
    """The scores of one prediction.

    `scores` has `mwe` and `token`, then MWE-based scores of each split.

    `by_sentence` has their terms, for those of the `n_sentences` that have an MWE on either side.
    """

    category: str
    scores: dict[str, Counts]
    notices: list[Notice]
    by_sentence: dict[str, dict[int, Counts]]
    gold: ScoredFile
    prediction: ScoredFile

    @property
    def n_sentences(self) -> int:
        return sum(self.gold.annotated)


def evaluate(
    gold: Path,
    prediction: Path,
    train: Sequence[Path] = (),
    *,
    category: str = LVC,
    seen_in_category: bool = False,
    lower_case: bool = False,
) -> Evaluation:
    """Officially, an MWE is seen if training has its lemmas under any category. With
    `seen_in_category`, as in the first paper, only the scored category counts; with
    `lower_case`, the case of lemmas does not.
    """
    require_files([gold, prediction, *train])
    expected, found = read_occurrences(gold), read_occurrences(prediction)
    notices = _check_alignment(expected, found)
    splits = _splits(train, category if seen_in_category else ALL_CATEGORIES, lower_case)
    terms: dict[str, dict[int, Counts]] = {name: {} for name in ("mwe", "token", *splits)}
    for sentence in expected.mwes.keys() | found.mwes.keys():
        if not expected.annotated[sentence]:
            continue
        sides = [of_category(file.mwes.get(sentence, ()), category) for file in (expected, found)]
        terms["mwe"][sentence] = _mwe_counts(*sides)
        terms["token"][sentence] = _token_counts(*sides)
        for name, belongs in splits.items():
            terms[name][sentence] = _mwe_counts(*(filter(belongs, side) for side in sides))
    scores = {name: sum(counts.values(), Counts()) for name, counts in terms.items()}
    if not scores["mwe"].gold:
        known = sorted({mwe.category or "?" for mwes in expected.mwes.values() for mwe in mwes})
        message = (
            f"there is no {category} to find; the categories are {', '.join(known) or 'none'}."
        )
        if category.lower() in map(str.lower, {*known} - {category}):
            raise InputError(f"{message} Mind the capitals.", expected.name)
        notices.append(Notice(message, expected.name))
    return Evaluation(category, scores, notices, terms, expected, found)


def of_category(mwes: Iterable[Occurrence], category: str) -> list[Occurrence]:
    return [mwe for mwe in mwes if category in (mwe.category, ALL_CATEGORIES)]


def _mwe_counts(gold: Iterable[Occurrence], predicted: Iterable[Occurrence]) -> Counts:
    expected, found = ({mwe.positions for mwe in side} for side in (gold, predicted))
    return Counts(len(expected & found), len(found), len(expected))


def _token_counts(gold: Iterable[Occurrence], predicted: Iterable[Occurrence]) -> Counts:
    """Pair MWEs one to one for the largest overlap. Pairing greedily can lose."""
    expected, found = ({mwe.positions for mwe in side} for side in (gold, predicted))
    overlaps = [[len(one & other) for other in found] for one in expected]
    if min(len(expected), len(found)) < 2:
        hits = max((overlap for row in overlaps for overlap in row), default=0)
    else:
        from scipy.optimize import linear_sum_assignment

        pairs = zip(*linear_sum_assignment(overlaps, maximize=True), strict=True)
        hits = sum(overlaps[row][column] for row, column in pairs)
    return Counts(hits, sum(map(len, found)), sum(map(len, expected)))


def _splits(train: Sequence[Path], category: str, lower_case: bool) -> dict[str, Split]:
    def key(mwe: Occurrence) -> tuple[str, ...]:
        return tuple(sorted(map(str.lower, mwe.lemmas))) if lower_case else mwe.lemmas

    splits: dict[str, Split] = {}
    if train:
        files = [read_occurrences(path, as_training=True) for path in train]
        for file in files:
            _refuse_unannotated(file)
        known = [m for f in files for mwes in f.mwes.values() for m in of_category(mwes, category)]
        lemmas, spans = {key(mwe) for mwe in known}, {mwe.span for mwe in known}
        splits = {
            "seen": lambda mwe: key(mwe) in lemmas,
            "unseen": lambda mwe: key(mwe) not in lemmas,
            "identical": lambda mwe: key(mwe) in lemmas and mwe.span in spans,
            "variant": lambda mwe: key(mwe) in lemmas and mwe.span not in spans,
        }
    return splits | {
        "continuous": lambda mwe: len(mwe.span) == len(mwe.positions),
        "discontinuous": lambda mwe: len(mwe.span) > len(mwe.positions),
        "multi_token": lambda mwe: len(mwe.positions) > 1,
        "single_token": lambda mwe: len(mwe.positions) == 1,
    }


def _refuse_unannotated(file: ScoredFile) -> None:
    if file.annotated and not any(file.annotated):
        raise InputError(
            "no sentence is annotated: the MWE column is missing or holds _, as in a blind file. "
            "Give the annotated .cupt file.",
            file.name,
        )


def _check_alignment(gold: ScoredFile, prediction: ScoredFile) -> list[Notice]:
    _refuse_unannotated(gold)
    if not prediction.mwes:
        _refuse_unannotated(prediction)
    if len(gold.lengths) != len(prediction.lengths):
        raise InputError(
            f"it has {counted(len(prediction.lengths), 'sentence')}, but {gold.name} has "
            f"{len(gold.lengths):,}. Sentences are paired by order: annotate the gold file itself.",
            prediction.name,
        )
    notices = []
    pairs = enumerate(zip(gold.lengths, prediction.lengths, strict=True))
    if unequal := [sentence for sentence, (one, other) in pairs if one != other]:
        message = (
            f"this is the first of {counted(len(unequal), 'sentence')} whose length differs from "
            f"that in {gold.name}. Words are paired by position: check that the files match."
        )
        notices.append(Notice(message, prediction.name, prediction.lines[unequal[0]]))
    if skipped := gold.annotated.count(False):
        message = f"{counted(skipped, 'sentence')} with _ in the MWE column left out of the score."
        notices.append(Notice(message, gold.name))
    for file in (file for file in (gold, prediction) if file.n_named_late):
        message = (
            f"the category of {counted(file.n_named_late, 'MWE')} is not on its first word, so the "
            "official measures ignore it. Move it there."
        )
        notices.append(Notice(message, file.name))
    return notices
