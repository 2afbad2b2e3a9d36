"""An entry's terms and years as JSON and spreadsheets give them."""

from typing import Any

from catalog.model.entry import Box, Facts
from catalog.model.term import TERM_KINDS, TermKind
from catalog.model.years import Period

APPROXIMATE = "year_approximate"

# For each kind of term, the key that holds the magazine's own.
PRINTED: dict[TermKind, str] = {kind: f"{kind}_printed" for kind in TERM_KINDS}


def published_terms(entry: Facts) -> dict[str, list[str]]:
    """To be laid over the entry's fields, among which `…_added` tells the terms that a model added."""
    together = {str(kind): entry.terms(kind) for kind in TERM_KINDS}
    return together | {key: entry.printed(kind) for kind, key in PRINTED.items()}


def published_years(entry: Facts) -> dict[str, Any]:
    """To be laid over the entry's fields in JSON, where `year` is an exact year or null."""
    return _year(entry) | {"editions": [box.model_dump(mode="json") | _year(box) for box in entry.editions]}


def _year(dated: Facts | Box) -> dict[str, Any]:
    if not isinstance(year := dated.year, Period):
        return {"year": year, APPROXIMATE: None}
    first, last = year.span
    period = {"text": str(year), "from": None if year.kind == "before" else first, "to": last}
    return {"year": None, APPROXIMATE: period}
