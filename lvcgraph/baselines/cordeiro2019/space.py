"""The first paper's feature space, as one training set defines it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Annotated, Any, Self

import msgspec
import numpy as np

from lvcgraph.baselines.attributes import Attributes, places_in, used_values
from lvcgraph.baselines.base import MAX_VALUES, Baseline
from lvcgraph.baselines.cordeiro2019.features import (
    CATEGORIES,
    Memory,
    choose_dependents,
    dependent_matrix,
    describe,
)
from lvcgraph.baselines.cordeiro2019.vectors import describe_source, is_pooled, load_vectors
from lvcgraph.models.hub import BASE_MODEL
from lvcgraph.models.model import FitOptions
from lvcgraph.util.archives import pack_arrays, unpack_arrays
from lvcgraph.util.arrays import Floats, Ints, Mask

DEFAULTS: dict[str, Any] = {
    "contexts": 30,
    "context_lvcs": 30,
    "neighbours": 2,
    # With `false`, a verb has one pool for all its patterns, as in the paper.
    "pools_by_pattern": True,
    # With `false`, a training candidate counts itself, as the paper literally has it.
    "leave_one_out": True,
    "pooled_dimensions": 100,
}
_NEED_VECTORS = {"FE", "Fk1", "Fkc"}


@dataclass(frozen=True, slots=True, eq=False)
class Encoded:
    """Candidates as numbers.

    `categories` has a column of places for each of `Space.sizes`, with -1 for a new value.
    `lemmas` has the rows of `vectors` for each verb and noun, and no columns without FE.
    """

    categories: Ints
    numbers: Floats
    lemmas: Ints
    words: list[str]
    vectors: Floats


_Values = Annotated[list[str], msgspec.Meta(max_length=MAX_VALUES)]


class _State(msgspec.Struct):
    """The content of `space.json`. `dependents` are those that FC asks about."""

    features: list[str]
    settings: dict[str, int | float | bool]
    vectors: str | None
    categories: dict[str, _Values]
    memory: Memory
    dependents: _Values = msgspec.field(name="contexts")


class Space:
    """Turns candidates into numbers, by what one training set held."""

    def __init__(self, state: _State, projection: Mapping[str, np.ndarray]) -> None:
        self._state = state
        self._projection = projection
        self.memory = state.memory
        self.sizes = [len(values) for values in state.categories.values()]

    @staticmethod
    def fit(
        examples: Attributes, is_lvc: Mask, features: Sequence[str], options: FitOptions
    ) -> "Space":
        settings = options.settings_over(DEFAULTS)
        source = (options.vectors or BASE_MODEL) if _NEED_VECTORS.intersection(features) else None
        names = [name for feature in features for name in CATEGORIES.get(feature, ())]
        limits = settings["context_lvcs"], settings["contexts"]
        state = _State(
            list(features),
            settings,
            source,
            {name: used_values(examples[name]) for name in names},
            Memory.of(examples, is_lvc, by_pattern=settings["pools_by_pattern"]),
            choose_dependents(examples["dependents"], is_lvc, *limits) if "FC" in features else [],
        )
        if not (source and is_pooled(source)):
            return Space(state, {})
        # Pooled vectors are long and all point one way: centre them, and keep the main axes.
        vectors = load_vectors(source)(_lemmas(examples))
        centred = vectors - vectors.mean(axis=0)
        axes = np.linalg.eigh(centred.T @ centred)[1][:, ::-1][:, : settings["pooled_dimensions"]]
        return Space(state, {"centre": vectors.mean(axis=0), "axes": axes.astype(np.float32)})

    def vectors(self, words: Sequence[str]) -> Floats:
        vectors = load_vectors(self._state.vectors or BASE_MODEL)(words)
        if not self._projection:
            return vectors
        return _unit((vectors - self._projection["centre"]) @ self._projection["axes"])

    def votes(self, examples: Attributes, own_labels: Mask | None = None) -> Floats:
        nouns = sorted({*self.memory.nouns(), *used_values(examples["noun"])})
        unit = dict(zip(nouns, _unit(self.vectors(nouns)), strict=True))
        return self.memory.votes(
            examples, unit, int(self._state.settings["neighbours"]), own_labels
        )

    def encode(self, examples: Attributes, labels: Mask | None = None) -> Encoded:
        """Give `labels` for the very examples that it was fitted on."""
        features, size = self._state.features, len(examples)
        own = labels if self._state.settings["leave_one_out"] else None
        numbers = [dependent_matrix(examples["dependents"], self._state.dependents)]
        numbers += [self.memory.share(examples, own)[:, None]] if "F2" in features else []
        if wanted := [place for place, name in enumerate(("Fk1", "Fkc")) if name in features]:
            numbers.append(self.votes(examples, own)[:, wanted])
        categories = [
            places_in(examples[n], values) for n, values in self._state.categories.items()
        ]
        words = _lemmas(examples) if "FE" in features else []
        lemmas = [places_in(examples[role], words) for role in ("verb", "noun") if words]
        return Encoded(
            np.array(categories, np.int64).reshape(-1, size).T,
            np.hstack(numbers, dtype=np.float32),
            np.array(lemmas, np.int64).reshape(-1, size).T,
            words,
            self.vectors(words) if words else np.zeros((0, 0), np.float32),
        )

    def report(self) -> dict[str, Any]:
        source = self._state.vectors
        vectors = {"vectors": describe_source(source)} if source else {}
        return {"features": self._state.features, **self._state.settings, **vectors}

    def to_files(self) -> dict[str, bytes]:
        return {
            "space.json": msgspec.json.encode(self._state),
            "projection.npz": pack_arrays(self._projection),
        }

    @staticmethod
    def from_files(files: Mapping[str, bytes]) -> "Space":
        return Space(
            msgspec.json.decode(files["space.json"], type=_State),
            unpack_arrays(files["projection.npz"]),
        )


def _lemmas(examples: Attributes) -> list[str]:
    return sorted({*used_values(examples["verb"]), *used_values(examples["noun"])})


def _unit(vectors: Floats) -> Floats:
    return vectors / np.maximum(np.linalg.norm(vectors, axis=1, keepdims=True), 1e-9)


class Cordeiro2019Model(Baseline):
    """A feature space, and whatever `arrays` and `notes` a classifier learns in it."""

    uses_vectors = True
    describe = staticmethod(describe)

    def __init__(
        self,
        space: Space,
        arrays: Mapping[str, np.ndarray] | None = None,
        notes: Mapping[str, Any] | None = None,
    ) -> None:
        self.space, self.arrays, self.notes = space, arrays or {}, notes or {}

    def report(self) -> dict[str, Any]:
        return {**self.space.report(), **self.notes}

    def to_files(self) -> dict[str, bytes]:
        own = {
            "weights.npz": pack_arrays(self.arrays),
            "notes.json": msgspec.json.encode(self.notes),
        }
        return self.space.to_files() | own

    @classmethod
    def from_files(cls, files: Mapping[str, bytes]) -> Self:
        arrays, notes = (
            unpack_arrays(files["weights.npz"]),
            msgspec.json.decode(files["notes.json"], type=dict),
        )
        return cls(Space.from_files(files), arrays, notes)
