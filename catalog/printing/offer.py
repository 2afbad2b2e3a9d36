"""Which games get a sheet, and why the others do not."""

from dataclasses import dataclass
from functools import cache

from catalog.model import Box, Entry
from catalog.model.years import year_span
from playable import games
from playable.core import Game
from playable.families.paper import is_simple

PAPERS = ("A4", "Letter")
RECENT = 2015


@dataclass(frozen=True)
class Offer:
    """With no sheet and no reason, a game's page says nothing of printing."""

    printable: bool = False
    edition: Box | None = None  # the recent box that rules a sheet out


def offer_of(entry: Entry) -> Offer:
    if not entry.playable:
        return Offer()
    if edition := recent_edition(entry):
        return Offer(edition=edition)
    return _on_paper(games.load(entry.id))


def recent_edition(entry: Entry) -> Box | None:
    """The latest box of this very game since 2015. An ancestor or a descendant is another game."""
    first = Box.model_construct(title=entry.title, year=entry.year, publisher=entry.publisher)
    boxes = [box for box in (first, *entry.editions) if box.kind == "edition" and _latest(box) >= RECENT]
    return max(boxes, key=_latest, default=None)


def _latest(box: Box) -> int:
    return year_span(box.year or 0)[1]


def address(game_id: str, paper: str) -> str:
    return f"print/{game_id}-{paper.lower()}.pdf"


@cache
def _on_paper(game: Game) -> Offer:
    return Offer(printable=game.kit is not None or is_simple(game))
