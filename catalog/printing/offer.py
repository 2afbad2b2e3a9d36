"""Which games get a sheet, and why the others do not."""

from dataclasses import dataclass
from functools import cache

from catalog.model import Box, Entry, Words
from catalog.printing import kits, plain

PAPERS = ("A4", "Letter")
RECENT = 2015


@dataclass(frozen=True)
class Offer:
    """With no sheet and no reason, a game's page says nothing of printing."""

    printable: bool = False
    edition: Box | None = None  # the recent box that rules a sheet out
    obstacle: Words | None = None  # why paper cannot carry it


def offer_of(entry: Entry) -> Offer:
    if not entry.playable:
        return Offer()
    if edition := recent_edition(entry):
        return Offer(edition=edition)
    return _on_paper(entry.id)


def recent_edition(entry: Entry) -> Box | None:
    """The latest box of this very game since 2015. An ancestor or a descendant is another game."""
    first = Box.model_construct(title=entry.title, year=entry.year, publisher=entry.publisher)
    boxes = [box for box in (first, *entry.editions) if box.kind == "edition" and (box.year or 0) >= RECENT]
    return max(boxes, key=lambda box: box.year or 0, default=None)


def address(game_id: str, paper: str) -> str:
    return f"print/{game_id}-{paper.lower()}.pdf"


@cache
def _on_paper(game_id: str) -> Offer:
    if game_id in kits.OBSTACLES:
        return Offer(obstacle=kits.OBSTACLES[game_id])
    return Offer(printable=kits.file(game_id).is_file() or plain.is_simple(game_id))
