"""A row laid over what the catalog has already, with what the magazine's way of writing implies."""

import re
from collections.abc import Callable
from contextlib import suppress

from pydantic import TypeAdapter, ValidationError

from catalog.model.entry import ESTIMATES
from catalog.model.names import fold
from catalog.model.values import Pages
from catalog.sheets import quantities
from catalog.sheets.faults import RefusedError, Remarks, Spot
from catalog.sheets.records import Record
from catalog.sheets.rows import Given

_PAGES: TypeAdapter[str] = TypeAdapter(Pages)
_OPEN_RANGE = {
    "origin": "reconstructed",
    "note": {"en": "The source sets no upper limit.", "it": "La fonte non indica un massimo."},
}


def merged(row: Given, old: Record, designer: str | None, *, playable: bool, remarks: Remarks) -> Record:
    """A column that the sheet lacks keeps the old value, and an empty cell removes it."""
    record = old | row.values
    _designers(row, old, record, designer, remarks)
    _page(row, record, remarks)
    _source(row, record, remarks)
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


def _page(row: Given, record: Record, remarks: Remarks) -> None:
    page, place = record.pop("page", None), record.get("magazine")
    if "page" not in row.values or "magazine" in row.unread:
        return
    if not isinstance(place, dict):
        if page:
            advice = "Give the issue in a column “magazine” or “rivista”."
            remarks.refuse(row.spot_of("page"), "there is a page, but no issue", advice)
        return
    beside = place.get("page") if "magazine" in row.values else None
    try:
        pages = {_PAGES.validate_python(it) for it in (page, beside) if it}
    except ValidationError as error:
        remarks.refuse(row.spot_of("page" if page else "magazine"), **error.errors()[0]["ctx"])
        return
    if len(pages) > 1:
        remarks.refuse(row.spot_of("page"), "the magazine's cell gives another page", "Keep one of the two.")
    record["magazine"] = place | {"page": min(pages, default=None)}


def _source(row: Given, record: Record, remarks: Remarks) -> None:
    """The first source is the row's default. One that cannot be, as that is taken, is kept as a reference."""
    named, sources = _listed(record.pop("source", None) or []), record.get("provenance") or {}
    if not named or not isinstance(sources, dict):
        return
    first, *others = [it if isinstance(it, dict) else {"title": it} for it in named]
    default = {"origin": "outside", "source": first.get("title"), "url": first.get("url")}
    if fold(str(first.get("title"))) in ("magazine", "rivista") and not first.get("url"):
        default = {"origin": "magazine"}
    stated = sources.get("default") or {} if "provenance" in row.values else {}
    stated = stated if isinstance(stated, dict) else {"origin": stated}
    if all(stated.get(key) in (None, it) for key, it in default.items() if it):
        record["provenance"] = sources | {"default": default | stated}
        if not row.values.get("provenance"):
            row.spots["provenance"] = row.spot_of("source")
    elif default["origin"] == "outside":
        others.insert(0, first)
        cause = "the provenance column names another source, so this one is listed among the references"
        remarks.note(row.spot_of("source"), cause)
    else:
        remarks.refuse(row.spot_of("source"), "the provenance column says otherwise", "Keep one of the two.")
    if others:
        references = _listed(record.get("references") or [])
        record["references"] = references + [it for it in others if it not in references]
        row.spots.setdefault("references", row.spot_of("source"))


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
