"""The process's entry point. It imports next to nothing until Ctrl-C is in hand."""

import gc
import os
import signal
import sys
import threading
from types import FrameType
from typing import Any

_STOPPED = 130


def start() -> None:
    interruption = _Interruption()
    # Start-up makes a million objects that live to its end. The collector would go over them
    # again and again, and once more on the way out.
    gc.set_threshold(200_000, 50, 50)
    try:
        interruption.watch()
        from lvcgraph.cli.main import main
        from lvcgraph.util.memory import keep_freed_memory

        keep_freed_memory()
        main()
    except BaseException:
        interruption.is_over = True
        # Libraries turn an interruption into errors of their own.
        if not interruption.has_come:
            raise
        sys.exit(_STOPPED)
    finally:
        gc.freeze()


class _Interruption:
    """Makes Ctrl-C, or a request to stop, unwind the command: no partial file, no traceback."""

    def __init__(self) -> None:
        self.has_come = self.is_over = False
        self._process = os.getpid()

    def watch(self) -> None:
        for number in (signal.SIGINT, signal.SIGTERM):
            # A job in the background is meant to ignore Ctrl-C.
            if signal.getsignal(number) != signal.SIG_IGN:
                signal.signal(number, self._handle)
        sys.unraisablehook = self._unraisable
        threading.excepthook = self._in_thread

    def _handle(self, number: int, frame: FrameType | None) -> None:
        if not self.is_over and os.getpid() == self._process:
            self.has_come = True
            raise KeyboardInterrupt

    def _unraisable(self, fault: Any) -> None:
        """Python drops what is raised in a destructor or a callback, so it is sent again."""
        if isinstance(fault.exc_value, KeyboardInterrupt):
            again = threading.Timer(0.02, signal.raise_signal, [signal.SIGTERM])
            again.daemon = True
            again.start()
        elif not self.has_come:
            sys.__unraisablehook__(fault)

    def _in_thread(self, fault: Any) -> None:
        if not self.has_come:
            threading.__excepthook__(fault)
