"""A progress bar on standard error, if that is a terminal."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager


@contextmanager
def progress_bar(title: str) -> Iterator[Callable[..., None] | None]:
    """Yields a function to call with how much is done, of how much, and perhaps how many words."""
    if not sys.stderr.isatty():
        yield None
        return
    from rich.console import Console
    from rich.progress import Progress

    start = time.monotonic()

    def update(done: int, total: int, words: int = 0) -> None:
        rate = f", {words / (time.monotonic() - start):,.0f} words/s" if words else ""
        bar.update(task, completed=done, total=total or None, description=title + rate)

    with Progress(console=Console(stderr=True), transient=True, redirect_stdout=False) as bar:
        task = bar.add_task(title, total=None)
        yield update
