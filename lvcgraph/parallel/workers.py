"""The one map that hides where work runs."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass

from lvcgraph.errors import require_usage
from lvcgraph.parallel.processes import CAN_FORK, map_on_processes
from lvcgraph.parallel.threads import Item, Result, map_in_order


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
            return map_on_processes(function, items, self.jobs)
        return map_in_order(function, items, self.jobs)
