"""The one map that hides where work runs."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from itertools import islice

from lvcgraph.errors import require_usage
from lvcgraph.parallel.processes import CAN_FORK, map_on_processes
from lvcgraph.parallel.threads import Item, Result, available_cores, map_in_order


@dataclass(frozen=True, slots=True)
class Workers:
    """Where to run: on a Dask `scheduler`, or on `jobs` cores here.

    A command `may_fork`; a library must not do that to its caller, and uses threads.
    """

    jobs: int | None = None
    scheduler: str | None = None
    may_fork: bool = False

    def __post_init__(self) -> None:
        require_usage(self.jobs is None or self.jobs > 0, "--jobs is 1 or more.")

    def map(self, function: Callable[[Item], Result], items: Iterable[Item]) -> Iterator[Result]:
        """In order, and in flat memory."""
        if self.scheduler:
            from lvcgraph.parallel.cluster import map_on_cluster

            return map_on_cluster(function, items, self.scheduler)
        if self.may_fork and CAN_FORK:
            # The first item is done here, so that the workers inherit the kernels that it loads.
            items = iter(items)
            rest = map_on_processes(function, items, self.jobs or available_cores(), 2)
            return _one_after_the_other(map(function, islice(items, 1)), rest)
        return map_in_order(function, items, self.jobs)

    def map_holding_the_lock(
        self, function: Callable[[Item], Result], items: Iterable[Item], load: Callable[[], object]
    ) -> Iterator[Result]:
        """For slow work that threads cannot share. Forked workers inherit what `load` loads."""
        if self.scheduler:
            return self.map(function, items)
        if not self.may_fork or (self.jobs or available_cores()) == 1:
            return map(function, items)
        if CAN_FORK:
            load()
        return map_on_processes(function, items, self.jobs or available_cores(), 8)


def _one_after_the_other(first: Iterable[Result], rest: Iterable[Result]) -> Iterator[Result]:
    """Unlike `chain`, it stops the workers when it is closed."""
    yield from first
    yield from rest
