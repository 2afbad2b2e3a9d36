"""Stops an edition's own code when it would run for ever."""

import ctypes
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from threading import Event, Thread, get_ident
from traceback import walk_stack
from types import FrameType

from catalog import outside

CALL_SECONDS = 20.0  # for one call of the game's code
LOOKS = 20  # at the stack, in that time


class Overdue(BaseException):
    """No game catches it. It is raised at the line that was running."""


@contextmanager
def watched(seconds: float = float("inf")) -> Iterator[None]:
    """Raises Overdue in this thread once one call of a game's code, or all the work, has lasted too long."""
    worker, done = get_ident(), Event()

    def watch() -> None:
        call, looks, left = None, 0, seconds
        while not done.wait(pause := CALL_SECONDS / LOOKS):
            before, call = call, _outermost_call(worker)
            looks, left = looks + 1 if call and call is before else 0, left - pause
            if (looks >= LOOKS or left <= 0) and not done.is_set():
                # A signal would reach only the main thread, and only on Unix.
                ctypes.pythonapi.PyThreadState_SetAsyncExc(ctypes.c_ulong(worker), ctypes.py_object(Overdue))
                return

    Thread(target=watch, daemon=True).start()
    try:
        yield
    finally:
        done.set()


def _outermost_call(thread: int) -> FrameType | None:
    stack = [frame for frame, _line in walk_stack(sys._current_frames()[thread])]
    return next((frame for frame in reversed(stack) if outside.holds(frame.f_code.co_filename)), None)
