"""Mapping over pieces on Dask's `distributed`. Workers need lvcgraph, and none of the files."""

import pickle
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import CancelledError
from functools import lru_cache
from typing import Any

from lvcgraph.errors import LvcgraphError, excerpt
from lvcgraph.parallel.threads import Item, Result, in_order
from lvcgraph.util.extras import require
from lvcgraph.version import __version__

_SECONDS_TO_CONNECT, _SECONDS_FOR_A_WORKER = 10, 300


def map_on_cluster(
    function: Callable[[Item], Result], items: Iterable[Item], address: str
) -> Iterator[Result]:
    """If a worker dies, Dask runs its tasks again on another."""
    distributed = require("distributed", "--scheduler", "cluster")
    pickled = require("cloudpickle", "--scheduler", "cluster").dumps(function)
    try:
        with distributed.Client(
            address, timeout=_SECONDS_TO_CONNECT, set_as_default=False
        ) as client:
            client.wait_for_workers(1, _SECONDS_FOR_A_WORKER)
            shared = client.submit(bytes, pickled)

            def submit(item: Item) -> Any:
                return client.submit(_apply, __version__, shared, _Opaque(item), pure=False)

            yield from in_order(submit, items, 2 * sum(client.nthreads().values()))
    except (OSError, ValueError, ImportError, CancelledError, distributed.KilledWorker) as error:
        raise LvcgraphError(
            f"the cluster at {excerpt(address)} failed: {error}. Check that `dask scheduler` runs "
            "there, with workers that have lvcgraph, and run this again."
        ) from None


class _Opaque:
    """Dask looks through lists for references to other tasks, and leaves other objects alone."""

    def __init__(self, item: Any) -> None:
        self.item = item


def _apply(version: str, pickled: bytes, wrapped: _Opaque) -> Any:
    if version != __version__:
        raise LvcgraphError(
            f"a worker has lvcgraph {__version__}, not {version}. Install the same."
        )
    return _loaded(pickled)(wrapped.item)


_loaded = lru_cache(maxsize=2)(pickle.loads)
