"""Reading windows with the network, and tuning it on them. Importing this imports torch."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from threading import Lock

import numpy as np
import torch
from torch.nn.functional import binary_cross_entropy_with_logits

from lvcgraph.models.encoder.network import PADDING, Network
from lvcgraph.models.encoder.windows import AROUND, Window, Windows
from lvcgraph.models.hub import load_tokenizer
from lvcgraph.util.arrays import Floats, Ints, Mask

_START, _END = (0, AROUND), (2, AROUND)
_SUBWORDS_AROUND, _SUBWORDS_OF_LVC = 4, 7
_READING_BATCH, _TUNING_BATCH, _BATCHES_SORTED_TOGETHER = 48, 24, 40


class Encoder:
    """The network with its tokenizer: from windows to log odds. With no `weights`, untrained."""

    def __init__(
        self, folder: Path, weights: Mapping[str, np.ndarray] | None, *, for_training: bool = False
    ) -> None:
        self._tokenizer = load_tokenizer(folder)
        with _seeded(0):
            self.network = Network(folder, weights).place(for_training=for_training)
        # torch spreads each batch over the cores, so threads take turns.
        self._turn = Lock()

    def logits(self, windows: Windows, output: int) -> Floats:
        rows, logits = self._subwords(windows.items), np.zeros(len(windows))
        order = np.argsort([len(row) for row in rows], kind="stable")
        with self._turn, torch.inference_mode():
            self.network.eval()
            for start in range(0, len(order), _READING_BATCH):
                batch = order[start : start + _READING_BATCH]
                logits[batch] = self.network(*_padded(rows, batch))[:, output].cpu().numpy()
        return logits

    def tune(
        self, windows: Windows, is_lvc: Mask, outputs: Ints, order: Ints, rate: float, seed: int
    ) -> Iterator[int]:
        """Learns from the examples in `order`, which may repeat, and yields how many are done."""
        rows, done = self._subwords(windows.items), 0
        optimiser = torch.optim.AdamW(
            self.network.parameters(), rate, weight_decay=0.05, fused=True
        )
        self.network.train()
        with _seeded(seed):
            batches = _batches(order, np.array([len(row) for row in rows]))
            schedule = torch.optim.lr_scheduler.LambdaLR(
                optimiser, lambda step: _warm_up_and_decay((step + 0.5) / max(len(batches), 1))
            )
            for batch in batches:
                logits = self.network(*_padded(rows, batch))[
                    range(len(batch)), outputs[batch].tolist()
                ]
                # Annotators disagree often, so no label is taken as certain.
                targets = torch.tensor(0.01 + 0.96 * is_lvc[batch]).to(logits)
                torch.autograd.backward(binary_cross_entropy_with_logits(logits, targets))
                torch.nn.utils.clip_grad_norm_(self.network.parameters(), 1)
                optimiser.step()
                schedule.step()
                optimiser.zero_grad()
                yield (done := done + len(batch))

    def _subwords(self, windows: Sequence[Window]) -> list[list[tuple[int, int]]]:
        words = list({word for window in windows for word, _ in window})
        encoded = self._tokenizer.encode_batch([w[:60] for w in words], add_special_tokens=False)
        ids = {word: each.ids for word, each in zip(words, encoded, strict=True)}
        return [
            [
                _START,
                *(
                    (subword, role)
                    for word, role in window
                    for subword in ids[word][
                        : _SUBWORDS_AROUND if role == AROUND else _SUBWORDS_OF_LVC
                    ]
                ),
                _END,
            ]
            for window in windows
        ]


def _warm_up_and_decay(share_done: float) -> float:
    return min(share_done / 0.05, 1 - share_done)


@contextmanager
def _seeded(seed: int) -> Iterator[None]:
    """The caller's own random numbers are left as they were."""
    with torch.random.fork_rng(range(torch.cuda.device_count())):
        torch.manual_seed(seed)
        yield


def _batches(order: Ints, lengths: Ints) -> list[Ints]:
    """Windows of like length share a batch, so that little of it is padding."""
    batches, size = [], _TUNING_BATCH * _BATCHES_SORTED_TOGETHER
    for start in range(0, len(order), size):
        part = order[start : start + size]
        part = part[np.argsort(lengths[part], kind="stable")]
        cut = np.array_split(part, -(-len(part) // _TUNING_BATCH))
        batches += [cut[place] for place in torch.randperm(len(cut)).tolist()]
    return batches


def _padded(rows: Sequence[list[tuple[int, int]]], batch: Ints) -> tuple[torch.Tensor, ...]:
    chosen = [rows[item] for item in batch.tolist()]
    width = max(map(len, chosen))
    padded = [row + [(PADDING, AROUND)] * (width - len(row)) for row in chosen]
    return torch.tensor(padded).unbind(2)
