"""Training the encoder, on one corpus or on all, and learning how far to trust it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

import msgspec
import numpy as np

from lvcgraph.models.calibration import fit_logistic, logit
from lvcgraph.models.encoder.rescorer import Blend, HeldOutF1, TunedEncoder, open_encoder
from lvcgraph.models.examples import Examples
from lvcgraph.models.selection import best_threshold
from lvcgraph.util.arrays import Floats, Ints, Mask, where

if TYPE_CHECKING:
    from lvcgraph.models.encoder.encoder import Encoder

# Told how much is done, and of how much.
Progress = Callable[[int, int], None]


# Epochs before and after the held-out part joins, and the learning rate.
_AFRESH, _CONTINUED = (3, 5, 8e-4), (2, 2, 3e-4)
_HELD_OUT_ONE_IN, _NEGATIVES_PER_LVC, _LEAST_SCORE = 4, 2.5, 0.005
_SYNTHETIC_PER_EPOCH = 270
_L2_STRENGTH = np.array([20.0, 20.0, 3.0])


@dataclass(frozen=True, slots=True, eq=False)
class FineTuningSet:
    """What the encoder learns from in one language: windows, with the filter's held-out scores."""

    examples: Examples
    scores: Floats
    synthetic: Examples | None = None

    def where(self, wanted: Mask) -> "FineTuningSet":
        return FineTuningSet(self.examples.take(where(wanted)), self.scores[wanted], self.synthetic)


def fine_tune(
    corpora: Mapping[str, FineTuningSet],
    held_out_languages: Mapping[str, FineTuningSet],
    start: TunedEncoder | None,
    *,
    base: str | None = None,
    seed: int = 0,
    progress: Progress | None = None,
) -> tuple[TunedEncoder, HeldOutF1, HeldOutF1]:
    """Also returns F1 on the held-out parts, and on the `held_out_languages`.

    The first stage leaves out a part of each corpus, and all of those languages, whose scores come
    from a filter that never saw them. The blends are fitted on these.
    """
    encoder = open_encoder(base, start.weights if start else None, tuning=True)
    *epochs, rate = _CONTINUED if start else _AFRESH
    known = [each for language, each in corpora.items() if language not in held_out_languages]
    is_held = [each.examples.folds(_HELD_OUT_ONE_IN, seed) == 0 for each in known]
    rest = [each.where(~held) for each, held in zip(known, is_held, strict=True)]
    random = np.random.default_rng(seed)
    stages = [_schedule(rest, epochs[0], random), _schedule([*corpora.values()], epochs[1], random)]

    def run_stage(stage: int) -> None:
        examples, order = stages[stage]
        before, total = (sum(len(o) for _, o in some) for some in (stages[:stage], stages))
        for done in encoder.tune(examples.description, examples.is_lvc, order, rate, seed + stage):
            if progress:
                progress(before + done, total)

    run_stage(0)
    held_out = [each.where(held) for each, held in zip(known, is_held, strict=True)]
    own, own_f1 = _fit_blend(encoder, held_out, start.own if start else Blend())
    codes = [language for language in corpora if language not in held_out_languages]
    other, other_f1 = own, list[dict[str, float]]()
    if held_out_languages:
        other, other_f1 = _fit_blend(encoder, [*held_out_languages.values()], Blend())
    run_stage(1)
    return (
        TunedEncoder(encoder.network.weights(), list(corpora), own, other),
        dict(zip(codes, own_f1, strict=True)),
        dict(zip(held_out_languages, other_f1, strict=True)),
    )


def _schedule(
    corpora: Sequence[FineTuningSet], epochs: int, random: np.random.Generator
) -> tuple[Examples, Ints]:
    """A language weighs as the square root of its LVCs. Doubtful negatives come up most often."""
    parts: list[Examples] = []
    order = []
    for each in corpora:
        examples = each.examples
        used = each.where(examples.proposed & (examples.is_lvc | (each.scores > _LEAST_SCORE)))
        offset, is_lvc = sum(map(len, parts)), used.examples.is_lvc
        count = int(epochs * min(2 * is_lvc.sum(), 14 * is_lvc.sum() ** 0.5))
        order.append(offset + np.resize(random.permutation(where(is_lvc)), count))
        if len(doubt := np.minimum(used.scores[~is_lvc], 0.2) ** 0.5):
            size = int(_NEGATIVES_PER_LVC * count)
            order.append(offset + random.choice(where(~is_lvc), size, p=doubt / doubt.sum()))
        parts.append(used.examples)
        if each.synthetic:
            drawn = np.resize(
                random.permutation(len(each.synthetic)), epochs * _SYNTHETIC_PER_EPOCH
            )
            order.append(sum(map(len, parts)) + drawn)
            parts.append(each.synthetic)
    return Examples.concatenate(parts), random.permutation(np.concatenate(order))


def _fit_blend(
    encoder: "Encoder", held_out: Sequence[FineTuningSet], start: Blend
) -> tuple[Blend, list[dict[str, float]]]:
    unsure = [each.where(start.is_unsure(each.scores)) for each in held_out]
    logits = [encoder.logits(each.examples.description) for each in unsure]
    scores = np.concatenate([each.scores for each in unsure])
    inputs = np.column_stack([logit(scores), np.concatenate(logits), np.ones(len(scores))])
    is_lvc = np.concatenate([each.examples.is_lvc for each in unsure])
    fitted = fit_logistic(inputs, is_lvc, [start.filter, start.encoder, start.shift], _L2_STRENGTH)
    blend, f1 = Blend(fitted[0], fitted[1], fitted[2], 0.0, start.lowest, start.highest), []
    for each, read, own in zip(held_out, unsure, logits, strict=True):
        revised = each.scores.copy()
        revised[start.is_unsure(revised)] = blend.apply(read.scores, own)
        f1.append([best_threshold(s, each.examples.is_lvc)[1].f1 for s in (each.scores, revised)])
    rise = round(max(0.0, float(np.diff(np.mean(f1, axis=0))[0])) / 2, 3)
    named = [{"filter": round(a, 3), "with_context": round(b, 3)} for a, b in f1]
    return msgspec.structs.replace(blend, threshold_rise=rise), named
