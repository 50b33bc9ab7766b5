"""The tallies behind a score."""

from collections.abc import Sequence
from dataclasses import dataclass

from lvcgraph.util.arrays import Mask


@dataclass(frozen=True, slots=True)
class Counts:
    """Counts can be summed over sentences; ratios cannot. A ratio over nothing is 0."""

    hits: int = 0
    predicted: int = 0
    gold: int = 0

    @staticmethod
    def of(predicted: Mask, gold: Mask) -> "Counts":
        return Counts(int((predicted & gold).sum()), int(predicted.sum()), int(gold.sum()))

    def __add__(self, other: "Counts") -> "Counts":
        return Counts(
            self.hits + other.hits, self.predicted + other.predicted, self.gold + other.gold
        )

    @property
    def precision(self) -> float:
        return self.hits / self.predicted if self.hits else 0.0

    @property
    def recall(self) -> float:
        return self.hits / self.gold if self.hits else 0.0

    @property
    def f1(self) -> float:
        return 2 * self.hits / (self.predicted + self.gold) if self.hits else 0.0

    def ratios(self) -> dict[str, float]:
        return {"precision": self.precision, "recall": self.recall, "f1": self.f1}


def weighted_f1(languages: Sequence[Counts]) -> float:
    """The first paper's average: each language's F1, weighted by its gold LVCs."""
    return sum(each.f1 * each.gold for each in languages) / max(sum(c.gold for c in languages), 1)


def macro_f1(languages: Sequence[Counts]) -> float:
    """PARSEME's: the F of the mean precision and the mean recall, each to four decimals."""
    precision = sum(round(each.precision, 4) for each in languages) / max(len(languages), 1)
    recall = sum(round(each.recall, 4) for each in languages) / max(len(languages), 1)
    return 2 * precision * recall / (precision + recall) if precision else 0.0
