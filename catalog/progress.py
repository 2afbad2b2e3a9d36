"""Progress on standard error. Bars and clocks are shown only to a person at a terminal."""

import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import cache
from typing import TypeVar

from rich.console import Console
from rich.progress import BarColumn, Progress, SpinnerColumn, TaskID, TaskProgressColumn, TimeElapsedColumn

Step = TypeVar("Step")


def tracked(steps: Iterable[Step], total: int, title: str) -> Iterator[Step]:
    with working(title, total) as task:
        for step in steps:
            yield step
            _display().advance(task)


@contextmanager
def working(title: str, total: int | None = None) -> Iterator[TaskID]:
    """A line with a clock, for as long as the work lasts. Work inside it gets a line below."""
    display = _display()
    task = display.add_task(title, total=total)
    if display.console.is_terminal:
        display.start()
    try:
        yield task
    finally:
        display.remove_task(task)
        if not display.tasks and display.console.is_terminal:
            display.stop()


@contextmanager
def stage_of(title: str) -> Iterator[None]:
    """A part of a long job. A log gets its title as a line."""
    if not _display().console.is_terminal:
        print(f"{title}…", file=sys.stderr, flush=True)
    with working(title):
        yield


@cache
def _display() -> Progress:
    columns = SpinnerColumn(), "{task.description}", BarColumn(), TaskProgressColumn(), TimeElapsedColumn()
    # What is printed goes above the bars, unless it is meant for a file or a pipe.
    return Progress(
        *columns, console=Console(stderr=True), transient=True, redirect_stdout=Console().is_terminal
    )
