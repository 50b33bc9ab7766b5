"""Timing whole processes."""

import os
import subprocess
import sys
import time
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

_PARSE = """
import conllu, sys
for _ in conllu.parse_incr(open(sys.argv[1], encoding="utf-8")): pass
"""


@dataclass(frozen=True, slots=True)
class Timing:
    seconds: float
    megabytes: float


def timed(command: Sequence[object], repeats: int = 1) -> Timing:
    """The fastest of some runs, with its peak of resident memory."""
    return min((_once(list(map(str, command))) for _ in range(repeats)), key=lambda t: t.seconds)


def _once(command: list[str]) -> Timing:
    start = time.perf_counter()
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        raise SystemExit(f"failed: {' '.join(command)}")
    return Timing(time.perf_counter() - start, usage.ru_maxrss / 1024)


def lvcgraph(*arguments: object) -> list[object]:
    return [sys.executable, "-m", "lvcgraph", *arguments]


def conllu_parse(path: Path) -> list[object]:
    return [sys.executable, "-c", _PARSE, path]
