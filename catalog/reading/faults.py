"""What is wrong with a catalog: each fault has a file, a line, a cause and a suggestion."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from playable.core.errors import InputError, nearest


@dataclass(frozen=True, slots=True)
class Fault:
    file: Path
    line: int  # 1 where the whole file or folder is at fault
    cause: str
    suggestion: str

    def __str__(self) -> str:
        text = f"{self.file}:{self.line}: {self.cause}. {self.suggestion}"
        return "".join(char if char.isprintable() else "?" for char in text)


class CatalogError(InputError):
    """A catalog that cannot be used, with every fault found in it."""

    def __init__(self, faults: Iterable[Fault]) -> None:
        self.faults = sorted(dict.fromkeys(faults), key=lambda fault: (fault.file, fault.line))
        count = "1 fault" if len(self.faults) == 1 else f"{len(self.faults)} faults"
        super().__init__("\n".join([f"the catalog has {count}", *map(str, self.faults)]))


class UnreadableError(Exception):
    """A fault past which a file cannot be read. The other files still are."""

    def __init__(self, file: Path, line: int, cause: str, suggestion: str) -> None:
        super().__init__(cause)
        self.fault = Fault(file, line, cause, suggestion)


@contextmanager
def noting(faults: list[Fault]) -> Iterator[None]:
    """Go on past a file that cannot be read, with its fault added to the others."""
    try:
        yield
    except UnreadableError as error:
        faults.append(error.fault)


def did_you_mean(names: Iterable[str]) -> str:
    *first, last = [f"“{name}”" for name in names] or [""]
    if not last:
        return "Remove it."
    return f"Did you mean {', '.join(first)} or {last}?" if first else f"Did you mean {last}?"


class Suggester:
    """Finds the known names nearest to a wrong one, in time that does not grow with the faults."""

    FEW = 40

    def __init__(self, known: Iterable[str]) -> None:
        self._known = list(known)
        self._by_trigram: dict[str, list[str]] = {}

    def __call__(self, name: str) -> list[str]:
        return nearest(name, self._known if len(self._known) <= self.FEW else self._candidates(name))[:3]

    def _candidates(self, name: str) -> list[str]:
        if not self._by_trigram:
            for known in self._known:
                for trigram in _trigrams(known):
                    self._by_trigram.setdefault(trigram, []).append(known)
        shared: dict[str, float] = {}
        for trigram in _trigrams(name.lower()):
            holders = self._by_trigram.get(trigram, [])
            for known in holders[:200]:
                shared[known] = shared.get(known, 0) + len(holders) ** -0.25  # rare trigrams tell more
        likeliest = sorted(shared, key=lambda known: (-shared[known], len(known), known))
        return (likeliest or self._known)[: self.FEW]


def _trigrams(name: str) -> list[str]:
    padded = f"  {name} "
    return list(dict.fromkeys(padded[start : start + 3] for start in range(len(padded) - 2)))
