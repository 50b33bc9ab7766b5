"""The first paper's feed-forward network."""

from collections.abc import Mapping
from typing import Any, Self

import numpy as np

from lvcgraph.baselines.attributes import Attributes
from lvcgraph.baselines.cordeiro2019.features import BEST_FEATURES, FEATURES
from lvcgraph.baselines.cordeiro2019.space import Cordeiro2019Model, Encoded, Space
from lvcgraph.models.examples import Examples
from lvcgraph.models.model import FitOptions, above_half
from lvcgraph.util.arrays import Floats, Ints, Mask, where
from lvcgraph.util.extras import require

DEFAULTS: dict[str, Any] = {"batch": 4, "most_epochs": 30}
_HIDDEN, _CATEGORY_DIMENSIONS, _DROPOUT, _RATE, _HELD_OUT = 100, 5, 0.5, 0.01, 0.1


class Network(Cordeiro2019Model):
    """One hidden layer. Of its `arrays`, `lemmas` has a row for each of `notes["words"]`."""

    feature_names = FEATURES

    @classmethod
    def fit(cls, examples: Examples, options: FitOptions) -> Self:
        labels = examples.is_lvc
        space = Space.fit(examples.description, labels, options.features or BEST_FEATURES, options)
        encoded, random = (
            space.encode(examples.description, labels),
            np.random.default_rng(options.seed),
        )
        settings = options.settings_over(DEFAULTS)
        trainer = _Trainer(_first_weights(space, encoded, random), space, encoded, labels, random)
        order = random.permutation(len(labels))
        held, rest = np.split(order, [max(1, round(_HELD_OUT * len(order)))])
        weights, epochs = trainer.train(_balanced(rest, labels), held, **settings)
        return cls(
            space, weights, {"batch": settings["batch"], "epochs": epochs, "words": encoded.words}
        )

    def report(self) -> dict[str, Any]:
        return {key: value for key, value in super().report().items() if key != "words"}

    def score(self, described: Attributes) -> Floats:
        torch, encoded = _torch(), self.space.encode(described)
        lemmas, row_of = encoded.vectors.copy(), {w: n for n, w in enumerate(self.notes["words"])}
        for row, word in enumerate(encoded.words):
            if word in row_of:
                lemmas[row] = self.arrays["lemmas"][row_of[word]]
        weights = {name: torch.tensor(w) for name, w in {**self.arrays, "lemmas": lemmas}.items()}
        logits = _forward(weights, *_inputs(self.space, encoded))
        return above_half(logits.double().softmax(dim=1)[:, 1].numpy())


def _torch() -> Any:
    return require("torch", "the network")


def _first_weights(
    space: Space, encoded: Encoded, random: np.random.Generator
) -> dict[str, Floats]:
    def layer(inputs: int, outputs: int) -> Floats:
        return random.uniform(-1, 1, (inputs, outputs)) * np.sqrt(6 / (inputs + outputs))

    width = len(space.sizes) * _CATEGORY_DIMENSIONS + encoded.numbers.shape[1]
    weights = {
        "categories": layer(sum(space.sizes) + 1, _CATEGORY_DIMENSIONS),
        "lemmas": encoded.vectors,
        "hidden": layer(width + encoded.lemmas.shape[1] * encoded.vectors.shape[1], _HIDDEN),
        "hidden_bias": np.zeros(_HIDDEN),
        "output": layer(_HIDDEN, 2),
        "output_bias": np.zeros(2),
    }
    return {name: values.astype(np.float32) for name, values in weights.items()}


def _inputs(space: Space, encoded: Encoded) -> list[Any]:
    """All categories share one table, whose row 0 is for new values."""
    firsts = np.cumsum([1, *space.sizes])[:-1]
    rows = np.where(encoded.categories < 0, 0, encoded.categories + firsts)
    return [_torch().tensor(each) for each in (rows, encoded.numbers, encoded.lemmas)]


def _forward(
    weights: Mapping[str, Any], categories: Any, numbers: Any, lemmas: Any, keep: Any = 1
) -> Any:
    torch = _torch()
    parts = [weights["categories"][categories].flatten(1), numbers]
    if lemmas.shape[1]:
        parts.append(
            torch.nn.functional.embedding(lemmas, weights["lemmas"], sparse=True).flatten(1)
        )
    hidden = torch.addmm(weights["hidden_bias"], torch.cat(parts, 1), weights["hidden"]).tanh()
    return torch.addmm(weights["output_bias"], hidden * keep, weights["output"])


def _balanced(items: Ints, labels: Mask) -> Ints:
    positives, negatives = items[where(labels[items])], items[where(~labels[items])]
    copies = max(len(negatives), len(positives)) if len(positives) else 0
    return np.concatenate([np.resize(positives, copies), negatives])


class _Trainer:
    """Stochastic gradient descent, with early stopping."""

    def __init__(
        self,
        weights: dict[str, Floats],
        space: Space,
        encoded: Encoded,
        labels: Mask,
        random: np.random.Generator,
    ) -> None:
        self.torch, self.random = _torch(), random
        self.weights = {
            name: self.torch.tensor(w, requires_grad=True) for name, w in weights.items()
        }
        self.optimiser = self.torch.optim.SGD(self.weights.values(), _RATE)
        self.data = [*_inputs(space, encoded), self.torch.tensor(labels.astype(np.int64))]

    def train(
        self, items: Ints, held: Ints, batch: int, most_epochs: int
    ) -> tuple[dict[str, Floats], int]:
        """Stops at the last epoch that lowers the held-out loss."""
        best: dict[str, Floats] = {}
        least = np.inf
        for epoch in range(most_epochs):
            self._epoch(self.random.permutation(items), batch)
            with self.torch.no_grad():
                loss = float(self._loss([column[held] for column in self.data]))
            if best and loss > least:
                return best, epoch
            best, least = (
                {name: w.detach().numpy().copy() for name, w in self.weights.items()},
                loss,
            )
        return best, most_epochs

    def _epoch(self, order: Ints, batch: int) -> None:
        # Dropout is drawn from our own generator, which leaves torch's global one alone.
        keep = (self.random.random((len(order), _HIDDEN)) > _DROPOUT) / (1 - _DROPOUT)
        columns = [
            *(column[order] for column in self.data),
            self.torch.tensor(keep.astype(np.float32)),
        ]
        for *part, mask in zip(*(column.split(batch) for column in columns), strict=True):
            self.optimiser.zero_grad()
            self._loss(part, mask).backward()
            self.optimiser.step()

    def _loss(self, part: list[Any], keep: Any = 1) -> Any:
        logits = _forward(self.weights, part[0], part[1], part[2], keep)
        return self.torch.nn.functional.cross_entropy(logits, part[3])
