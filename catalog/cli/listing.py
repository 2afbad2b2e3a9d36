"""Entries as `fogliaccio list` shows them: as JSON for programs, as a table for people."""

from typing import Any

from rich import box
from rich.table import Table
from rich.text import Text

from catalog.model import LANGUAGES, PROVENANCE_KEYS, Entry
from catalog.model.published import published_terms
from catalog.model.values import runs
from catalog.search import Answer


def entry_json(entry: Entry) -> dict[str, Any]:
    """Every key is always there. Provenance is given for each fact that is known."""
    facts = entry.model_dump(mode="json", exclude={"id", "playable", "articles", "provenance"})
    known = [name for name in PROVENANCE_KEYS if name != "emblem" and facts.get(name) not in (None, [], {})]
    articles = entry.articles
    return {
        "id": entry.id,
        **facts,
        **published_terms(entry),
        "playable": entry.playable,
        "summary": {it: articles[it].summary or None if it in articles else None for it in LANGUAGES},
        "provenance": {name: entry.provenance_of(name).model_dump(mode="json") for name in known},
    }


def entry_table(answer: Answer, *, wide: bool) -> Table:
    """A narrow table leaves out the publisher and the family."""
    table = Table(box=box.SIMPLE_HEAD, pad_edge=False, show_edge=False, collapse_padding=not wide)
    table.add_column("No.", justify="right", no_wrap=True)
    for heading in ("Title", "Id", "Year", "Players", "Board", *(("Publisher", "Family") if wide else ())):
        table.add_column(heading, overflow="fold")
    for entry in answer.entries:
        # Text, not str, so that a title such as “[red]” is not taken for markup.
        title = Text.assemble((entry.title, "bold"))
        if entry.id in answer.via:
            title.append(f" (found as {answer.via[entry.id]})", "dim")
        cells = [entry.id, entry.year, runs(entry.players), "yes" if entry.playable else ""]
        cells += [entry.publisher, ", ".join(entry.terms("families"))] if wide else []
        table.add_row(str(entry.number or ""), title, *(Text(str(cell or "")) for cell in cells))
    return table
