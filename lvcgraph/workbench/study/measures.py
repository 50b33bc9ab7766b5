"""The statistics of corpus linguistics. docs/study.md has the source of each."""

from typing import NamedTuple

import numpy as np

from lvcgraph.util.arrays import Floats, Ints

_RESAMPLES, _AT_ONCE = 2000, 100


def rate_interval(counts: Ints, words: Ints) -> tuple[float, float]:
    """95%, by resampling the documents that have these counts and words."""
    kinds, sizes = np.unique(np.column_stack([counts, words]), axis=0, return_counts=True)
    chance, shares = np.random.default_rng(0), sizes / len(counts)
    draws = (
        chance.multinomial(len(counts), shares, _AT_ONCE) for _ in range(_RESAMPLES // _AT_ONCE)
    )
    sums = np.concatenate([own @ kinds for own in draws])
    low, high = np.quantile(sums[:, 0] / sums[:, 1], [0.025, 0.975]).tolist()
    return low, high


def log_likelihood(one: Floats, other: Floats, size: float, other_size: float) -> Floats:
    from scipy.special import rel_entr

    rate = (one + other) / (size + other_size)
    return (2 * (rel_entr(one, rate * size) + rel_entr(other, rate * other_size))).clip(0)


def log_ratio(one: Floats, other: Floats, size: float, other_size: float) -> Floats:
    """A count of 0 is taken as a half."""
    return np.log2(np.maximum(one, 0.5) / size * other_size / np.maximum(other, 0.5))


def deviation_of_proportions(items: Ints, counts: Ints, shares: Floats, n_items: int) -> Floats:
    """For each item. Each of its `counts` is of a document that has this share of the words."""
    observed = counts / np.bincount(items, counts)[items]
    return (np.bincount(items, abs(observed - shares) - shares, n_items) + 1) / 2


class Trend(NamedTuple):
    """The slope of the logarithm of a rate, its 95% interval, and the two-sided p."""

    slope: float
    low: float
    high: float
    p: float


def trend(
    values: Floats, counts: np.ndarray, words: np.ndarray, squares: np.ndarray, n: int
) -> Trend | None:
    """Quasi-Poisson regression over `n` documents, from their sums at each of the `values`.

    `squares` sums count²/words. None if no slope fits, as when all counts are at one end.
    """
    from scipy.optimize import brentq
    from scipy.special import softmax
    from scipy.stats import t

    total, spread = counts.sum(), np.ptp(values)
    if n < 3 or total in (counts[values.argmin()], counts[values.argmax()]):
        return None
    centred = (values - counts @ values / total) / spread

    def shares(slope: float) -> Floats:
        return softmax(slope * centred + np.log(words))

    slope = brentq(lambda slope: shares(slope) @ centred, -1e9, 1e9, maxiter=500)
    expected = total * shares(slope)
    # Texts differ more than chance would make them, and are never taken to differ less.
    pearson = (squares * words / expected.clip(1e-300)).sum() - total
    error = np.sqrt(max(pearson / (n - 2), 1) / (expected @ centred**2))
    margin = t.ppf(0.975, n - 2) * error
    ends = ((slope + shift) / spread for shift in (0, -margin, margin))
    return Trend(*ends, 2 * t.sf(abs(slope) / error, n - 2))  # type: ignore[call-arg]
