"""A row laid over what the catalog has already, with what the magazine's way of writing implies."""

import re
from collections.abc import Callable
from contextlib import suppress

from catalog.model.entry import ESTIMATES
from catalog.sheets import quantities
from catalog.sheets.faults import RefusedError, Remarks, Spot
from catalog.sheets.records import Record
from catalog.sheets.rows import Given

_OPEN_RANGE = {
    "origin": "reconstructed",
    "note": {"en": "The source sets no upper limit.", "it": "La fonte non indica un massimo."},
}


def merged(row: Given, old: Record, designer: str | None, *, playable: bool, remarks: Remarks) -> Record:
    """A column that the sheet lacks keeps the old value, and an empty cell removes it."""
    record = old | row.values
    _designers(row, old, record, designer, remarks)
    _players(row, old, record, playable=playable)
    _estimates(row, old, record)
    return {key: value for key, value in record.items() if value is not None}


def parted(names: object, find: Callable[[str], str | None]) -> object:
    """Each name as an id, or as typed if it is unknown. A comma parts two names unless it is inside one."""
    if not isinstance(names, list) or not all(isinstance(name, str) for name in names):
        return names
    found: list[str | None] = []
    for name in names:
        for part in [name] if find(name) else filter(None, map(str.strip, name.split(","))):
            halves = [find(half) for half in re.split(r" (?:e|ed|and|&|\+) |[/|]", part)]
            found += [whole] if (whole := find(part)) else halves if all(halves) else [part]
    return found


def _designers(row: Given, old: Record, record: Record, designer: str | None, remarks: Remarks) -> None:
    """A column of co-authors is the ludography's way: its own `designer` goes without saying."""
    others, named = record.pop("coauthors", None), row.values.get("designers")
    if "coauthors" not in row.values or ("designers" in row.values and not others):
        return
    if designer and not named and record.get("number") and (others or not old):
        named = [designer]
        if not old:
            cause = f"beside a column of co-authors, a numbered game is credited to {designer}"
            remarks.note(Spot(), cause, "A column “designers” or “autore” can say otherwise.")
    if named or others:
        first = named or ([] if "designers" in row.values else old.get("designers", []))
        record["designers"] = [name for it in (first, others or []) for name in _listed(it)]


def _estimates(row: Given, old: Record, record: Record) -> None:
    """An estimate that the sheet has no column for keeps its source, lest it pass for the magazine's."""
    sources, before = record.get("provenance") or {}, old.get("provenance", {})
    kept = {fact: before[fact] for fact in ESTIMATES if fact in before and fact not in row.values}
    if kept and isinstance(sources, dict):
        record["provenance"] = sources | {fact: it for fact, it in kept.items() if fact not in sources}


def _listed(value: object) -> list[object]:
    return value if isinstance(value, list) else [value]


def _players(row: Given, old: Record, record: Record, *, playable: bool) -> None:
    """One column of players gives both the counts and the printed range."""
    alone = "players_printed" not in row.values
    typed = row.values.get("players", None if old else row.values.get("players_printed"))
    if not isinstance(typed, str):
        return
    with suppress(RefusedError):  # left for the model to refuse
        printed = quantities.players(typed)
        counts = quantities.closed(printed)
        is_open = counts != printed
        if printed == old.get("players_printed") and (is_open or (playable and alone)):
            record["players"] = old.get("players")
            return
        record["players"] = counts
        if (alone and (is_open or not old)) or (is_open and not record.get("players_printed")):
            record["players_printed"] = printed
        if is_open and isinstance(sources := record.get("provenance") or {}, dict):
            record["provenance"] = {"players": _OPEN_RANGE} | sources
