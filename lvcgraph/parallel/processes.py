"""Mapping over pieces on forked processes, where threads would queue for the interpreter's lock."""

import mmap
import multiprocessing
import os
import pickle
import signal
import sys
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from itertools import chain, cycle, islice
from threading import Thread
from typing import Any

from lvcgraph.errors import LvcgraphError
from lvcgraph.parallel.threads import Item, Result, available_cores, in_order

# Elsewhere forking is unsafe or missing, and a fresh process takes over a second to start.
CAN_FORK = sys.platform == "linux"
# A pipe is slower than the work, so data goes through shared memory. Unused pages cost nothing.
_SLOT_BYTES = 128 << 20
_FEWEST_WORTH_A_FORK = 3

_in_worker: dict[str, Any] = {}


def map_on_processes(
    function: Callable[[Item], Result], items: Iterable[Item], jobs: int | None = None
) -> Iterator[Result]:
    """The first item is done here, so that the workers inherit the kernels that it loads."""
    jobs, items = jobs or available_cores(), iter(items)
    yield from map(function, islice(items, 1))
    first = list(islice(items, _FEWEST_WORTH_A_FORK if jobs > 1 else 0))
    n_first, items = len(first), chain(iter(first), items)
    del first
    if n_first < _FEWEST_WORTH_A_FORK:
        yield from map(function, items)
        return
    slots = [mmap.mmap(-1, _SLOT_BYTES) for _ in range(jobs + 2)]
    pool = ProcessPoolExecutor(jobs, multiprocessing.get_context("fork"), _begin, (function, slots))
    turns = cycle(enumerate(slots))

    def submit(item: Item) -> Any:
        place, slot = next(turns)
        return pool.submit(_work, place, _put(slot, item))

    try:
        for place, overflow in in_order(submit, items, len(slots) - 1):
            yield _get(slots[place], overflow)
    except BrokenExecutor:
        raise LvcgraphError("a worker was killed, perhaps for memory. Lower --jobs.") from None
    finally:
        pool.shutdown(cancel_futures=True)


def map_on_pool(
    function: Callable[[Item], Result], items: Iterable[Item], jobs: int | None = None
) -> Iterator[Result]:
    """For small items that take long. It starts fresh processes where it cannot fork."""
    jobs, items = jobs or available_cores(), iter(items)
    first = list(islice(items, jobs))
    if len(first) < 2:
        yield from map(function, first)
        return
    context = multiprocessing.get_context("fork" if CAN_FORK else "spawn")
    pool = ProcessPoolExecutor(len(first), context, _begin, (function, []))
    try:
        yield from in_order(lambda item: pool.submit(_call, item), chain(first, items), 8 * jobs)
    except BrokenExecutor:
        raise LvcgraphError("a worker was killed, perhaps for memory. Lower --jobs.") from None
    finally:
        pool.shutdown(cancel_futures=True)


def _call(item: Any) -> Any:
    return _in_worker["function"](item)


def _put(slot: mmap.mmap, value: Any) -> Any:
    """Returns what does not fit, which then takes the pipe."""
    slot.seek(0)
    try:
        pickle.dump(value, slot, pickle.HIGHEST_PROTOCOL)
    except ValueError:
        return value
    return None


def _get(slot: mmap.mmap, overflow: Any) -> Any:
    return pickle.loads(slot) if overflow is None else overflow


def _begin(function: Callable[[Any], Any], slots: list[mmap.mmap]) -> None:
    # Ctrl-C is the parent's to handle. If that is killed, its workers must not live on.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    Thread(target=_exit_with_parent, daemon=True).start()
    _in_worker.update(function=function, slots=slots)


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _work(place: int, overflow: Any) -> tuple[int, Any]:
    slot = _in_worker["slots"][place]
    return place, _put(slot, _in_worker["function"](_get(slot, overflow)))
