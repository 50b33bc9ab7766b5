"""Training the encoder, on one corpus or on all, and learning how far to trust it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

import msgspec
import numpy as np

from lvcgraph.corpus.hashing import word_keys
from lvcgraph.models.calibration import fit_logistic, logit
from lvcgraph.models.encoder.rescorer import Blend, HeldOutF1, TunedEncoder, open_encoder
from lvcgraph.models.examples import Examples
from lvcgraph.models.selection import best_threshold
from lvcgraph.util.arrays import Floats, Ints, Mask, where

if TYPE_CHECKING:
    from lvcgraph.models.encoder.encoder import Encoder

# Told how much is done, and of how much.
Progress = Callable[[int, int], None]


# Epochs before and after the held-out languages join, and the learning rate.
_AFRESH, _CONTINUED = (1, 3, 8e-4), (0, 4, 3e-4)
_NEGATIVES_PER_LVC, _LEAST_SCORE, _SYNTHETIC_PER_EPOCH, _ROUNDS = 2.5, 0.005, 270, 20
_JUDGED_PER_EPOCH = 0.35
# One document in so many is never trained on, so that the blend fits the final weights.
_HELD_OUT_ONE_IN = 8
_L2_STRENGTH = np.array([20.0, 20.0, 3.0])


@dataclass(frozen=True, slots=True, eq=False)
class FineTuningSet:
    """What the encoder learns from in one language: windows, with the filter's held-out scores.

    `others` come from unparsed text and the like, and `synthetic` ones from the lists. `output` is
    1 for labels by the guidelines, of which so many are `judged` ones.
    """

    examples: Examples
    scores: Floats
    others: Examples | None = None
    synthetic: Examples | None = None
    output: int = 0
    judged: int = 0

    def where(self, wanted: Mask) -> "FineTuningSet":
        return replace(self, examples=self.examples.take(where(wanted)), scores=self.scores[wanted])

    def with_others(self) -> "FineTuningSet":
        """No filter scores those. The doubtful ones have a noun or a pair that is in some LVC."""
        if not self.others:
            return self
        joined = Examples.concatenate([self.examples, self.others])
        nouns = word_keys([window[1][0] for window in joined.description.items])
        doubt = 0.02 * np.isin(nouns, nouns[joined.is_lvc]) + 0.006
        doubt += 0.2 * np.isin(joined.pair, joined.pair[joined.is_lvc])
        scores = np.append(self.scores, doubt[len(self.scores) :])
        return replace(self, examples=joined, scores=scores, others=None)


def fine_tune(
    corpora: Mapping[str, FineTuningSet],
    held_out_languages: Mapping[str, FineTuningSet],
    start: TunedEncoder | None,
    *,
    base: str | None = None,
    seed: int = 0,
    progress: Progress | None = None,
) -> tuple[TunedEncoder, HeldOutF1, HeldOutF1]:
    """The name of each corpus begins with its language. Also returns F1 on the held-out documents,
    and on the `held_out_languages`.

    A first stage leaves out those languages, whose scores come from a filter that never saw them.
    The blend for unknown languages is fitted there, and that for known ones at the end.
    """
    encoder = open_encoder(base, start.weights if start else None, tuning=True)
    *epochs, rate = _CONTINUED if start else _AFRESH
    is_held = {c: own.examples.folds(_HELD_OUT_ONE_IN, seed) == 0 for c, own in corpora.items()}
    rest = {code: own.where(~is_held[code]).with_others() for code, own in corpora.items()}
    first = [own for code, own in rest.items() if code.split()[0] not in held_out_languages]
    random = np.random.default_rng(seed)
    stages = [_schedule(first, epochs[0], random), _schedule([*rest.values()], epochs[1], random)]

    def run_stage(stage: int) -> None:
        examples, outputs, order = stages[stage]
        before, total = (sum(len(o) for *_, o in some) for some in (stages[:stage], stages))
        for done in encoder.tune(
            examples.description, examples.is_lvc, outputs, order, rate, seed + stage
        ):
            if progress:
                progress(before + done, total)

    run_stage(0)
    other, other_f1 = _fit_blend(encoder, held_out_languages, Blend())
    run_stage(1)
    held_out = {code: own.where(is_held[code]) for code, own in corpora.items()}
    by_output = ({c: own for c, own in held_out.items() if own.output == n} for n in (0, 1))
    own, own_f1 = _fit_blend(encoder, next(by_output), start.own if start else Blend())
    guidelines, more_f1 = _fit_blend(encoder, next(by_output), (start and start.guidelines) or own)
    languages = list(dict.fromkeys(code.split()[0] for code in corpora))
    blends = own, other if held_out_languages else own, guidelines
    return TunedEncoder(encoder.network.weights(), languages, *blends), own_f1 | more_f1, other_f1


def _schedule(
    corpora: Sequence[FineTuningSet], epochs: int, random: np.random.Generator
) -> tuple[Examples, Ints, Ints]:
    """A language weighs as the square root of its LVCs. Doubtful negatives come up most often."""
    parts: list[Examples] = []
    order, outputs = [], []
    for each in corpora:
        examples = each.examples
        used = each.where(examples.proposed & (examples.is_lvc | (each.scores > _LEAST_SCORE)))
        offset, is_lvc = sum(map(len, parts)), used.examples.is_lvc
        outputs += [each.output] * (len(is_lvc) + len(each.synthetic or ()))
        if each.judged:
            # The judged ones were chosen for being doubtful, so all that are doubtful serve alike.
            unsure = random.permutation(where(Blend().is_unsure(used.scores)))
            order.append(offset + np.resize(unsure, int(epochs * each.judged * _JUDGED_PER_EPOCH)))
            parts.append(used.examples)
            continue
        count = int(epochs * min(2 * is_lvc.sum(), 14 * is_lvc.sum() ** 0.5))
        order.append(offset + np.resize(_by_turns(used.examples, random), count))
        if len(doubt := (used.examples.weight * np.minimum(used.scores, 0.2) ** 0.5)[~is_lvc]):
            size = int(_NEGATIVES_PER_LVC * count)
            order.append(offset + random.choice(where(~is_lvc), size, p=doubt / doubt.sum()))
        parts.append(used.examples)
        if each.synthetic:
            drawn = np.resize(
                random.permutation(len(each.synthetic)), epochs * _SYNTHETIC_PER_EPOCH
            )
            order.append(sum(map(len, parts)) + drawn)
            parts.append(each.synthetic)
    return Examples.concatenate(parts), np.array(outputs), random.permutation(np.concatenate(order))


def _by_turns(examples: Examples, random: np.random.Generator) -> Ints:
    """The LVCs, with rare pairs more often than their share: the counts know the common ones."""
    lvcs = where(examples.is_lvc)
    _, pair, times = np.unique(examples.pair[lvcs], return_inverse=True, return_counts=True)
    rounds = [lvcs[random.random(len(lvcs)) < times[pair] ** -0.5] for _ in range(_ROUNDS)]
    return np.concatenate(list(map(random.permutation, rounds)))


def _fit_blend(
    encoder: "Encoder", held_out: Mapping[str, FineTuningSet], start: Blend
) -> tuple[Blend, HeldOutF1]:
    parts, f1 = {}, HeldOutF1()
    for code, each in held_out.items():
        unsure, logits = where(start.is_unsure(each.scores)), np.zeros(len(each.scores))
        logits[unsure] = encoder.logits(each.examples.description.take(unsure), each.output)
        items = each.examples.as_in_running_text
        parts[code] = each.scores[items], logits[items], each.examples.is_lvc[items]
    if not parts:
        return start, f1
    scores, logits, is_lvc = map(np.concatenate, zip(*parts.values(), strict=True))
    inputs, unsure = (
        np.column_stack([logit(scores), logits, np.ones(len(scores))]),
        where(start.is_unsure(scores)),
    )
    weights = [start.filter, start.encoder, start.shift]
    fitted = fit_logistic(inputs[unsure], is_lvc[unsure], weights, _L2_STRENGTH)
    blend = Blend(fitted[0], fitted[1], fitted[2], 0.0, start.lowest, start.highest)
    for code, (scores, logits, is_lvc) in parts.items():
        revised = np.where(start.is_unsure(scores), blend.apply(scores, logits), scores)
        alone, blended = (round(best_threshold(s, is_lvc)[1].f1, 3) for s in (scores, revised))
        f1[code] = {"filter": alone, "with_context": blended}
    gain = float(np.mean([own["with_context"] - own["filter"] for own in f1.values()]))
    return msgspec.structs.replace(blend, threshold_rise=round(max(gain, 0) / 2, 3)), f1
