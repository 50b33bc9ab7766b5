"""The lower layers of XLM-R, frozen, with small trained additions (LoRA) and a head."""

from collections.abc import Mapping
from pathlib import Path

import numpy as np
import torch
from llvmlite.binding import get_host_cpu_features
from safetensors import safe_open
from torch import Tensor, nn
from torch.nn import functional

from lvcgraph.errors import InputError
from lvcgraph.models.encoder.windows import NOUN, OTHER, VERB
from lvcgraph.models.hub import BASE_MODEL

_LAYERS, _FROZEN_LAYERS, _RANK, _HIDDEN, _HEAD_WIDTH = 8, 2, 8, 192, 64
# RoBERTa numbers positions from the one after its padding subword.
PADDING, _FIRST_POSITION = 1, 2


class _Linear(nn.Module):
    """Frozen layers of the base model side by side, with a low-rank addition if `rank` is not 0."""

    def __init__(self, base: Mapping[str, Tensor], *names: str, rank: int) -> None:
        super().__init__()
        self.weight: Tensor = nn.Buffer(
            torch.cat([base[f"{n}.weight"] for n in names]), persistent=False
        )
        self.bias: Tensor = nn.Buffer(
            torch.cat([base[f"{n}.bias"] for n in names]), persistent=False
        )
        self.adapted = bool(rank)
        if rank:
            outputs, inputs = self.weight.shape
            self.down = nn.Parameter(torch.randn(rank, inputs) / inputs**0.5)
            self.up = nn.Parameter(torch.zeros(outputs, rank))

    def forward(self, states: Tensor) -> Tensor:
        plain = functional.linear(states, self.weight, self.bias)
        if not self.adapted:
            return plain
        low = states.flatten(0, -2) @ self.down.T.to(states.dtype)
        return torch.addmm(plain.flatten(0, -2), low, self.up.T.to(states.dtype)).view_as(plain)

    @torch.no_grad()
    def merge(self) -> None:
        if self.adapted:
            self.weight += self.up @ self.down
            self.adapted = False


class _Norm(nn.Module):
    """A frozen layer normalisation."""

    def __init__(self, base: Mapping[str, Tensor], name: str) -> None:
        super().__init__()
        self.weight: Tensor = nn.Buffer(base[f"{name}.LayerNorm.weight"], persistent=False)
        self.bias: Tensor = nn.Buffer(base[f"{name}.LayerNorm.bias"], persistent=False)

    def forward(self, states: Tensor) -> Tensor:
        return functional.layer_norm(states, self.weight.shape, self.weight, self.bias)


class _Layer(nn.Module):
    """One transformer layer."""

    def __init__(self, base: Mapping[str, Tensor], number: int, rank: int) -> None:
        super().__init__()
        name, rank = f"encoder.layer.{number}", rank * (number >= _FROZEN_LAYERS)
        parts = (f"{name}.attention.self.{part}" for part in ("query", "key", "value"))
        self.attend = _Linear(base, *parts, rank=rank)
        self.gather = _Linear(base, f"{name}.attention.output.dense", rank=rank)
        self.widen = _Linear(base, f"{name}.intermediate.dense", rank=rank)
        self.narrow = _Linear(base, f"{name}.output.dense", rank=rank)
        self.first_norm = _Norm(base, f"{name}.attention.output")
        self.second_norm = _Norm(base, f"{name}.output")

    def forward(self, states: Tensor, visible: Tensor) -> Tensor:
        parts = self.attend(states).unflatten(-1, (3, -1, _HEAD_WIDTH)).permute(2, 0, 3, 1, 4)
        heard = functional.scaled_dot_product_attention(
            parts[0], parts[1], parts[2], attn_mask=visible
        )
        states = self.first_norm(states + self.gather(heard.transpose(1, 2).flatten(2)))
        return self.second_norm(states + self.narrow(functional.gelu(self.widen(states))))


class Network(nn.Module):
    """From subwords and their roles to log odds: by the corpus, and by the guidelines."""

    def __init__(self, folder: Path, weights: Mapping[str, np.ndarray] | None) -> None:
        super().__init__()
        with safe_open(folder / "model.safetensors", "pt") as file:
            base = {name.removeprefix("roberta."): file.get_tensor(name) for name in file.keys()}  # noqa: SIM118
        try:
            # Not a buffer: the table stays mapped from its file, and only the rows in use are read.
            self.subwords = base["embeddings.word_embeddings.weight"]
            places = base["embeddings.position_embeddings.weight"][_FIRST_POSITION:]
            self.places = places + base["embeddings.token_type_embeddings.weight"][0]
            self.norm = _Norm(base, "embeddings")
            rank = len(weights[f"layers.{_FROZEN_LAYERS}.attend.down"]) if weights else _RANK
            self.layers = nn.ModuleList(_Layer(base, number, rank) for number in range(_LAYERS))
            width = places.shape[1]
            self.roles = nn.Parameter(torch.zeros(OTHER + 1, width))
            self.head = nn.Sequential(
                nn.Dropout(0.15), nn.Linear(3 * width, _HIDDEN), nn.GELU(), nn.Linear(_HIDDEN, 2)
            )
            if weights:
                own = {name: torch.tensor(array) for name, array in weights.items()}
                # Weights with one output give it for both conventions.
                own |= {name: own[name][[0, -1]] for name in ("head.3.weight", "head.3.bias")}
                self.load_state_dict(own)
        except (KeyError, RuntimeError):
            raise InputError(
                f"this model does not fit the pack's weights. Name a folder with {BASE_MODEL}.",
                folder,
            ) from None

    def place(self, *, for_training: bool) -> "Network":
        """On a GPU if there is one, and in 16 bits where the processor has them."""
        for part in () if for_training else self.modules():
            if isinstance(part, _Linear):
                part.merge()
        if torch.cuda.is_available():
            device, is_short = "cuda", torch.cuda.is_bf16_supported(including_emulation=False)
        else:
            device, is_short = "cpu", bool(get_host_cpu_features().get("avx512bf16"))
        for buffer in self.buffers() if is_short else ():
            buffer.data = buffer.data.bfloat16()
        return self.to(device).train(for_training)

    def weights(self) -> dict[str, np.ndarray]:
        return {name: value.cpu().half().numpy() for name, value in self.state_dict().items()}

    def forward(self, subwords: Tensor, roles: Tensor) -> Tensor:
        like = self.norm.weight
        states = self.norm((self.subwords[subwords] + self.places[: subwords.shape[1]]).to(like))
        visible, roles = (subwords != PADDING)[:, None, None].to(like.device), roles.to(like.device)
        for number, layer in enumerate(self.layers):
            if number == _FROZEN_LAYERS:
                states = states + functional.embedding(roles, self.roles).to(like)
            states = layer(states, visible)
        is_verb, is_noun = roles == VERB, roles == NOUN
        # The one word of a one-word LVC is both.
        is_verb = torch.where(is_verb.any(1, keepdim=True), is_verb, is_noun)
        picks = functional.normalize(torch.stack([is_verb, is_noun], 1).float(), 1, 2)
        verb, noun = functional.layer_norm(picks @ states.float(), like.shape).unbind(1)
        return self.head(torch.cat([verb, noun, (verb * noun).clamp(-4, 4)], 1))
