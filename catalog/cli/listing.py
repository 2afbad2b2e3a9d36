"""Entries as `fogliaccio list` shows them: as JSON for programs, as a table for people."""

from typing import Any

from rich import box
from rich.table import Table
from rich.text import Text

from catalog.model import LANGUAGES, PROVENANCE_KEYS, Entry
from catalog.model.published import published_terms, published_years
from catalog.model.values import runs
from catalog.model.years import year_said
from catalog.search import Answer
from catalog.search.wording import condition_text, reasons


def entry_json(entry: Entry) -> dict[str, Any]:
    """Every key is always there. Provenance is given for each fact that is known."""
    facts = entry.model_dump(mode="json", exclude={"id", "playable", "articles", "provenance"})
    known = [name for name in PROVENANCE_KEYS if name != "emblem" and facts.get(name) not in (None, [], {})]
    articles = entry.articles
    return {
        "id": entry.id,
        **facts,
        **published_terms(entry),
        **published_years(entry),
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
    whys = reasons(answer.index, answer.finding)
    if any(whys):
        table.add_column("Why", overflow="fold")
    for entry, why in zip(answer.entries, whys, strict=True):
        # Text, not str, so that a title such as “[red]” is not taken for markup.
        title = Text(entry.title, "bold")
        year = entry.year and year_said(entry.year, "en")
        cells = [entry.id, year, runs(entry.players), "yes" if entry.playable else ""]
        cells += [entry.publisher, ", ".join(entry.terms("families"))] if wide else []
        cells += [why] if any(whys) else []
        table.add_row(str(entry.number or ""), title, *(Text(str(cell or "")) for cell in cells))
    return table


def reading_notes(answer: Answer) -> list[str]:
    """How the question was read, and with no games, what would find some."""
    index, finding = answer.index, answer.finding
    notes = [f"“{typed}” was read as “{meant}”." for typed, meant in finding.mended]
    if finding.conditions:
        notes.append(f"Read as: {'; '.join(condition_text(index, it) for it in finding.conditions)}.")
    if finding.partly:
        notes.append("No game has all of this. These come nearest.")
    if finding.left_out:
        words = ", ".join(f"“{word}”" for word in finding.left_out)
        kept = f"Left out {words}, which singles out none of these games."
        notes.append(kept if finding.conditions else f"No game is known by {words}.")
    for way in answer.ways:
        games = f"{way.games} game{'s' * (way.games > 1)}"
        if way.instead:
            tables = "two" if way.tables == 2 else way.tables
            notes.append(f"Split into {tables} tables of {way.instead.tests[0].value}: {games}.")
        else:
            notes.append(f"Drop “{condition_text(index, way.condition)}”: {games}.")
    return notes
