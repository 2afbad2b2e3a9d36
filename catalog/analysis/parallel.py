"""Long work spread over every core, with a progress bar, stopping at once on Ctrl-C."""

import os
import signal
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from multiprocessing.pool import Pool
from time import monotonic
from typing import TypeVar

from catalog.progress import tracked
from playable import games

Job = TypeVar("Job")
Done = TypeVar("Done")

WORTH_SPREADING = 1.0  # seconds of work left; less is done before the other processes have started
CHUNKS_A_CORE = 50


def spread(work: Callable[[Job], Done], jobs: Sequence[Job], title: str) -> Iterator[Done]:
    """Each job's result, in order. `work` must be a module's function, or a partial of one."""
    yield from tracked(_pooled(work, jobs), len(jobs), title)


def spread_alike(work: Callable[[Job], Done], jobs: Sequence[Job], title: str) -> Iterator[Done]:
    """The same, for jobs of one size: the first tells whether the rest are worth spreading."""

    def results() -> Iterator[Done]:
        began = monotonic()
        yield from map(work, jobs[:1])
        quick = (monotonic() - began) * (len(jobs) - 1) < WORTH_SPREADING
        yield from map(work, jobs[1:]) if quick else _pooled(work, jobs[1:])

    yield from tracked(results(), len(jobs), title)


@contextmanager
def begun(work: Callable[[], Done]) -> Iterator[Callable[[], Done]]:
    """Begin `work` on another core, if there is one. Yields a call for its result; leaving stops it."""
    if cores() < 2:
        yield work
        return
    with _pool(1) as pool:
        yield pool.apply_async(work).get


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _pooled(work: Callable[[Job], Done], jobs: Sequence[Job]) -> Iterator[Done]:
    count = min(cores(), len(jobs))
    if count < 2:
        yield from map(work, jobs)
        return
    with _pool(count) as pool:
        yield from pool.imap(work, jobs, max(1, min(20, len(jobs) // (count * CHUNKS_A_CORE))))


def _begin(*folders: str) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    games.use(*folders)


def _pool(count: int) -> Pool:
    # Ctrl-C reaches every process of the terminal. The workers ignore it, and this one ends them.
    hearing = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        return Pool(count, _begin, games.__path__[:-1])
    finally:
        signal.signal(signal.SIGINT, hearing)
