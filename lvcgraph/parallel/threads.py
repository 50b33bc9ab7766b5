"""Mapping over pieces on several cores, in order and in flat memory."""

import math
import os
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from itertools import chain, islice
from pathlib import Path
from typing import TypeVar

Item = TypeVar("Item")
Result = TypeVar("Result")
CGROUPS = Path("/sys/fs/cgroup")


def available_cores() -> int:
    """A container may see all the cores of its machine, and have the time of only a few."""
    cores = (
        len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    )
    for names in (["cpu.max"], ["cpu/cpu.cfs_quota_us", "cpu/cpu.cfs_period_us"]):
        with suppress(OSError, ValueError):  # No quota reads as `max`, or as -1.
            quota, period = map(int, " ".join((CGROUPS / n).read_text() for n in names).split())
            return min(cores, math.ceil(quota / period)) if quota > 0 else cores
    return cores


def map_in_order(
    function: Callable[[Item], Result], items: Iterable[Item], jobs: int | None = None
) -> Iterator[Result]:
    """On threads. The kernels and NumPy release the interpreter's lock."""
    jobs = jobs or available_cores()
    items = iter(items)
    first = list(islice(items, 2 if jobs > 1 else 0))
    items = chain(first, items)
    if len(first) < 2:
        yield from map(function, items)
        return
    del first
    pool = ThreadPoolExecutor(jobs)
    try:
        yield from in_order(lambda item: pool.submit(function, item), items, jobs)
    finally:
        pool.shutdown(cancel_futures=True)


def in_order(
    submit: Callable[[Item], "Future[Result]"], items: Iterable[Item], ahead: int
) -> Iterator[Result]:
    waiting: deque[Future[Result]] = deque()
    for item in items:
        waiting.append(submit(item))
        if len(waiting) > ahead:
            yield waiting.popleft().result()
    while waiting:
        yield waiting.popleft().result()
