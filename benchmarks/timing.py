"""Timing whole processes, on Linux."""

import mmap
import os
import select
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

_PARSE = """
import conllu, sys
for _ in conllu.parse_incr(open(sys.argv[1], encoding="utf-8")): pass
"""


@dataclass(frozen=True, slots=True)
class Timing:
    """`busy` is the processor time of all its processes, and `main` that of its main thread."""

    seconds: float
    megabytes: float
    output: bytes
    busy: float
    main: float


def timed(
    command: Sequence[object], repeats: int = 1, prepare: Callable[[], None] = lambda: None
) -> Timing:
    """The fastest of some runs, with its peak of memory over all its processes."""
    runs = []
    for _ in range(repeats):
        prepare()
        runs.append(_once(list(map(str, command))))
    return min(runs, key=lambda timing: timing.seconds)


def _once(command: list[str]) -> Timing:
    start, peak = time.perf_counter(), 0.0
    with tempfile.TemporaryFile() as output:
        process = subprocess.Popen(command, stdout=output, stderr=subprocess.DEVNULL)
        gone = os.pidfd_open(process.pid)
        while not select.select([gone], [], [], 0.2)[0]:
            peak = max(peak, _megabytes(process.pid))
        seconds = time.perf_counter() - start
        os.close(gone)
        status = Path(f"/proc/{process.pid}/task/{process.pid}/stat").read_text()
        main = sum(map(int, status.rpartition(")")[2].split()[11:13])) / os.sysconf("SC_CLK_TCK")
        before = sum(os.times()[2:4])
        if process.wait():
            raise SystemExit(f"failed: {' '.join(command)}")
        output.seek(0)
        return Timing(seconds, peak, output.read(100), sum(os.times()[2:4]) - before, main)


def _megabytes(pid: int) -> float:
    """Resident memory, summed: pages that processes share count for each of them."""
    try:
        pages = int(Path(f"/proc/{pid}/statm").read_text().split()[1])
        children = Path(f"/proc/{pid}/task/{pid}/children").read_text().split()
    except OSError:
        return 0
    return pages * mmap.PAGESIZE / 2**20 + sum(_megabytes(int(child)) for child in children)


def lvcgraph(*arguments: object) -> list[object]:
    return [sys.executable, "-m", "lvcgraph", *arguments]


def conllu_parse(path: Path) -> list[object]:
    return [sys.executable, "-c", _PARSE, path]
