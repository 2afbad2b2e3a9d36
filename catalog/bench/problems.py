"""How long the problem corner takes to refute a wrong try, at its slowest."""

from collections.abc import Iterator
from time import process_time

from catalog.bench import Bench, Figure
from catalog.model import Problem
from catalog.reading import read_edition
from playable.host.table import Table

TARGET = 0.5  # seconds here, which is about one in a browser


def measure(bench: Bench) -> Iterator[Figure]:
    problems = read_edition().problems
    times = [each for problem in problems if problem.game in bench.games for each in _times(problem)]
    if times:
        yield Figure(
            f"the slowest answer to {len(times):,} wrong tries at problems",
            f"{max(times) * 1000:.0f} ms",
            f"at most {TARGET * 1000:.0f} ms",
            max(times) <= TARGET,
        )


def _times(problem: Problem) -> Iterator[float]:
    """Every wrong move at every turn of the solution, each with nothing remembered from the others."""
    line = problem.director().session
    for played, right in enumerate(problem.solution):
        for move in line.legal() if line.position.mover == line.positions[0].mover else ():
            if move != right:
                director = problem.director()
                director.session.play_all(problem.solution[:played])
                table = Table(director.match())
                began = process_time()
                table.screen.play(move)
                table.settle()
                yield process_time() - began
        line.play(right)
