"""Mapping on processes, where threads would queue for the interpreter's lock."""

import multiprocessing
import os
import signal
import sys
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from itertools import chain, islice
from threading import Thread
from typing import Any

from lvcgraph.errors import LvcgraphError
from lvcgraph.parallel.threads import Item, Result, in_order

# Elsewhere forking is unsafe or missing, and a fresh process takes over a second to start.
CAN_FORK = sys.platform == "linux"

_in_worker: dict[str, Any] = {}


def map_on_processes(
    function: Callable[[Item], Result], items: Iterable[Item], jobs: int, ahead: int
) -> Iterator[Result]:
    """With `ahead` items waiting for each process. It starts no more than it has work for."""
    items = iter(items)
    first = list(islice(items, jobs))
    if (count := len(first)) < 2:
        yield from map(function, chain(first, items))
        return
    items = chain(iter(first), items)
    del first
    context = multiprocessing.get_context("fork" if CAN_FORK else "spawn")
    pool = ProcessPoolExecutor(count, context, _begin, (function,))
    try:
        yield from in_order(lambda item: pool.submit(_call, item), items, ahead * count)
    except BrokenExecutor:
        raise LvcgraphError("a worker was killed, perhaps for memory. Lower --jobs.") from None
    finally:
        pool.shutdown(cancel_futures=True)


def _call(item: Any) -> Any:
    return _in_worker["function"](item)


def _begin(function: Callable[[Any], Any]) -> None:
    # Ctrl-C is the parent's to handle. If that is killed, its workers must not live on.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    Thread(target=_exit_with_parent, daemon=True).start()
    _in_worker["function"] = function


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
