"""Which entry each row is about. A row with no id is known by its title and its number."""

import re
import zlib
from collections import defaultdict
from collections.abc import Callable, Sequence

from catalog.model import Entry, limits
from catalog.model.names import fold, slug
from catalog.model.values import ID
from catalog.reading.folders import SUBFOLDERS
from catalog.sheets.faults import Remarks
from catalog.sheets.rows import Given
from playable.core.errors import quoted

# Windows keeps these names for devices, and a folder cannot have one.
_RESERVED = {
    *SUBFOLDERS,
    "con",
    "prn",
    "aux",
    "nul",
    *(f"{it}{n}" for it in ("com", "lpt") for n in range(10)),
}


def match(rows: Sequence[Given], entries: Sequence[Entry], remarks: Remarks) -> list[str | None]:
    """An id for each row, or None where the row has a fault that leaves it without one."""
    ids: dict[int, str | None] = {}
    owners: dict[str, Given] = {}
    known = {entry.id for entry in entries}
    for index, row in enumerate(rows):
        if row.values.get("id"):
            ids[index] = _given_id(row, owners, known, remarks)
    for index in _repeats(rows, ids, remarks):
        ids[index] = None
    for spelling in (_exact, fold):  # “Eureka” is “Eureka!”, unless another row is
        namesakes = defaultdict(list)
        for entry in entries:
            namesakes[spelling(entry.title)].append(entry)
        for index, row in enumerate(rows):
            if index not in ids and (found := _namesake(row, namesakes, spelling, owners)):
                ids[index], owners[found] = found, row
    taken = known | owners.keys() | _RESERVED
    return [ids[index] if index in ids else _new_id(row, taken) for index, row in enumerate(rows)]


def _given_id(row: Given, owners: dict[str, Given], known: set[str], remarks: Remarks) -> str | None:
    name: str = row.values["id"].lower()
    if (
        not re.fullmatch(ID, name)
        or len(name) > limits.ID_CHARACTERS
        or (name in _RESERVED and name not in known)
    ):
        advice = f"Use a-z, 0-9 and hyphens, as in “{_stem(name)}”, or leave the cell empty."
        remarks.refuse(row.spot_of("id"), f"“{quoted(name)}” cannot be an id", advice)
    elif (first := owners.setdefault(name, row)) is not row:
        remarks.refuse(
            row.spot_of("id"), f"the id “{name}” is also that of {first.spot}", "Change one of the two."
        )
    else:
        return name
    return None


def _repeats(rows: Sequence[Given], named: dict[int, str | None], remarks: Remarks) -> list[int]:
    """Rows with no id that nothing tells from another row."""
    seen: dict[tuple[str, str], Given] = {}
    repeats = []
    for index, row in sorted(enumerate(rows), key=lambda it: it[0] not in named):
        first = seen.setdefault((_exact(_title(row)), _number(row)), row)
        if index not in named and not _title(row):
            repeats.append(index)
        elif index not in named and first is not row:
            cause = f"“{quoted(_title(row))}” is also the title of {first.spot}"
            advice = "Remove one. If they are two games, give each its own number or id."
            remarks.refuse(row.spot_of("title"), cause, advice)
            repeats.append(index)
    return repeats


def _namesake(
    row: Given, namesakes: dict[str, list[Entry]], spelling: Callable[[str], str], owners: dict[str, Given]
) -> str | None:
    title, number = spelling(_title(row)), _number(row)
    free = [entry for entry in namesakes.get(title, ()) if title and entry.id not in owners]
    same = [entry for entry in free if str(entry.number or "") == number]
    return next((entry.id for entry in same or free if same or not (number and entry.number)), None)


def _new_id(row: Given, taken: set[str]) -> str:
    name = stem = _stem(_title(row))
    count = int(_number(row)) if re.fullmatch("[0-9]{1,6}", _number(row)) else 2
    while name in taken:
        name, count = f"{stem[:56].rstrip('-')}-{count}", count + 1
    taken.add(name)
    return name


def _stem(title: str) -> str:
    latin = " ".join(re.findall("[a-z0-9]+", fold(re.sub("['’]", "", title))))
    stem = slug(latin).replace("--", "-") if latin else f"game-{zlib.crc32(title.encode()):08x}"
    return f"{stem}-game" if stem in _RESERVED else stem


def _exact(title: str) -> str:
    return " ".join(title.casefold().split())


def _title(row: Given) -> str:
    return str(row.values.get("title") or "")


def _number(row: Given) -> str:
    return str(row.values.get("number") or "").lstrip("0")
