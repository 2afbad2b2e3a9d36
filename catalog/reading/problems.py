"""An edition's problems: a list of them for each game, in a file named by its id."""

from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

from catalog.model import Problem, limits
from catalog.reading.faults import Fault, noting
from catalog.reading.folders import children
from catalog.reading.links import EntryIds
from catalog.reading.validation import validated
from catalog.reading.yamlfile import Document, read_yaml
from playable.core import InputError


def read_problems(
    folders: Sequence[Path],
    first: Sequence[str],
    ids: EntryIds,
    faults: list[Fault],
    *,
    played: Callable[[Path], bool],
) -> tuple[Problem, ...]:
    """Game by game, the easiest first. Those of a file that is `played` are also set up on their boards."""
    problems: dict[str, Problem] = {}
    for file in (path for folder in folders for path in children(folder, faults) if path.suffix == ".yaml"):
        with noting(faults):
            document = read_yaml(file, limits.PROBLEMS_BYTES, listed=True)
            for index, problem in _written(document) if ids.check(document, (), file.stem) else ():
                if problems.setdefault(problem.id, problem) is not problem:
                    document.refuse((index, "id"), f"two problems have the id “{problem.id}”", "Change one.")
                _check(problem, index, document, played=played(file))
            faults += document.faults
    return tuple(
        sorted(problems.values(), key=lambda it: ([*first, it.game].index(it.game), it.game, it.grade))
    )


def _written(document: Document) -> Iterator[tuple[int, Problem]]:
    for index, fields in enumerate(document.items):
        if not isinstance(fields, dict):
            document.refuse((index,), "a problem is expected here", "Begin it with “- id:”.")
        elif problem := validated(Problem, fields | {"game": document.file.stem}, document, (index,)):
            yield index, problem


def _check(problem: Problem, index: int, document: Document, *, played: bool) -> None:
    if problem.plies != len(problem.solution):
        cause = f"plies is {problem.plies}, but the solution has {len(problem.solution)} moves"
        document.refuse((index, "plies"), cause, "Correct one of the two.")
    elif played:
        try:
            problem.director()
        except InputError as error:
            cause = f"the problem “{problem.id}” cannot be played: {str(error).rstrip('.')}"
            document.refuse((index,), cause, "Correct it.")
