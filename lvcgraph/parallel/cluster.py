"""Mapping over pieces on Dask's `distributed`. Workers need lvcgraph."""

import logging
import pickle
import time
from collections import Counter, deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import CancelledError
from functools import lru_cache
from typing import Any

from lvcgraph.errors import LvcgraphError, excerpt
from lvcgraph.parallel.threads import Item, Result
from lvcgraph.util.extras import require
from lvcgraph.version import __version__

_SECONDS_TO_CONNECT, _SECONDS_FOR_A_WORKER, _SECONDS_BETWEEN_LOOKS = 10, 300, 1
# Dask advises against sending data with tasks, but only then can it redo those of a dead worker.
_SETTINGS = {"distributed.admin.large-graph-warning-threshold": "1TB"}


def map_on_cluster(
    function: Callable[[Item], Result], items: Iterable[Item], address: str
) -> Iterator[Result]:
    """Workers may join and die meanwhile."""
    distributed, dask, cloudpickle = (
        require(name, "--scheduler", "cluster") for name in ("distributed", "dask", "cloudpickle")
    )
    try:
        with (
            dask.config.set(_SETTINGS),
            distributed.Client(
                address, timeout=_SECONDS_TO_CONNECT, set_as_default=False
            ) as client,
        ):
            yield from _Cluster(client, address).map(cloudpickle.dumps(function), items)
    except (OSError, ValueError, ImportError, CancelledError, distributed.KilledWorker) as error:
        raise LvcgraphError(
            f"the cluster at {excerpt(address)} failed: {error}. Check that `dask scheduler` runs "
            "there, with workers that have lvcgraph, and run this again."
        ) from None


class _Cluster:
    """Keeps two tasks ready for each thread of the workers that there are now."""

    def __init__(self, client: Any, address: str) -> None:
        self._client, self._address = client, address

    def map(self, pickled: bytes, items: Iterable[Any]) -> Iterator[Any]:
        shared, waiting = self._client.submit(bytes, pickled), deque[tuple[str, Any]]()
        for item in items:
            while len(waiting) > 2 * sum((threads := self._threads()).values()):
                yield self._result(waiting.popleft()[1])
            # Left to itself, Dask favours the workers that have the pack already.
            load = Counter(worker for worker, future in waiting if not future.done())
            worker = min(threads, key=lambda name: load[name] / threads[name])
            task = _apply, __version__, shared, _Opaque(item)
            future = self._client.submit(
                *task, pure=False, workers=worker, allow_other_workers=True
            )
            waiting.append((worker, future))
        while waiting:
            yield self._result(waiting.popleft()[1])

    def _result(self, future: Any) -> Any:
        while True:
            try:
                return future.result(_SECONDS_BETWEEN_LOOKS)
            except TimeoutError:
                if future.done():
                    return future.result()
                self._threads()

    def _threads(self) -> dict[str, int]:
        """Of each worker. It waits a while for one, and says so."""
        if threads := self._client.nthreads():
            return threads
        logging.getLogger(__name__).warning(
            "the cluster has no worker. Waiting up to %d s for one: run `dask worker %s`.",
            _SECONDS_FOR_A_WORKER,
            self._address,
        )
        end = time.monotonic() + _SECONDS_FOR_A_WORKER
        while not (threads := self._client.nthreads()):
            if time.monotonic() > end:
                raise OSError("no worker came")
            time.sleep(_SECONDS_BETWEEN_LOOKS / 4)
        return threads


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
