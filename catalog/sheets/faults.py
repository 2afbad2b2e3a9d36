"""What is wrong with a spreadsheet, and where the person who opens it will see it."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path

from catalog.model import limits
from playable.core.errors import InputError

SAVE_PICTURE = (
    "Save it beside the spreadsheet, and write its file's name in a column “picture” or “immagine”."
)


@dataclass(frozen=True, slots=True)
class Spot:
    """A cell, a row, a column or a sheet. In JSON the row is an entry's place in the list."""

    sheet: str | None = None
    row: int | None = None
    column: str | None = None  # its letter
    heading: str | None = None
    unit: str = "row"

    def __str__(self) -> str:
        parts = [f"sheet “{self.sheet}”"] if self.sheet else []
        parts += [f"{self.unit} {self.row}"] if self.row else []
        if self.column:
            parts.append(f"column {self.column}" + (f" (“{self.heading}”)" if self.heading else ""))
        elif self.heading:
            parts.append(f"“{self.heading}”")
        return ", ".join(parts)


@dataclass(frozen=True, slots=True)
class Remark:
    spot: Spot
    cause: str
    suggestion: str

    def __str__(self) -> str:
        text = f"{self.spot}: {self.cause}. {self.suggestion}".removeprefix(": ").strip()
        return "".join(char if char.isprintable() else "?" for char in text)

    def as_json(self) -> dict[str, object]:
        where = {name: getattr(self.spot, name) for name in ("sheet", "row", "column", "heading")}
        return where | {"cause": self.cause, "suggestion": self.suggestion}


@dataclass
class Remarks:
    """A fault stops the import. A note tells what was left out or assumed."""

    faults: list[Remark] = field(default_factory=list)
    notes: list[Remark] = field(default_factory=list)

    def refuse(self, spot: Spot, cause: str, suggestion: str) -> None:
        self.faults.append(Remark(spot, cause, suggestion))

    def note(self, spot: Spot, cause: str, suggestion: str = "") -> None:
        self.notes.append(Remark(spot, cause, suggestion))


class RefusedError(Exception):
    """A cell that cannot be read, or a file past which nothing can."""

    def __init__(self, cause: str, suggestion: str, spot: Spot | None = None) -> None:
        super().__init__(cause)
        self.cause, self.suggestion, self.spot = cause, suggestion, spot or Spot()


class SheetError(InputError):
    """A file that cannot be imported, with every fault found in it."""

    def __init__(self, file: Path, faults: Iterable[Remark], notes: Iterable[Remark] = ()) -> None:
        self.faults, self.notes = sorted(dict.fromkeys(faults), key=_reading_order), list(notes)
        count = "1 fault" if len(self.faults) == 1 else f"{len(self.faults):,} faults"
        super().__init__("\n".join([f"{file} has {count}, so nothing was written", *map(str, self.faults)]))


def too_many_rows() -> RefusedError:
    return RefusedError(f"the file is over the limit of {limits.SHEET_ROWS:,} rows", "Split it.")


def _reading_order(fault: Remark) -> tuple[str, int, int, str]:
    column = fault.spot.column or ""
    return fault.spot.sheet or "", fault.spot.row or 0, len(column), column
