"""Which suitcase is turned, and its number, are only glimpsed, unless it is claimed."""

from playable.core import CHANCE, Known, Move, Seat
from playable.games.baggage_claim.rules import SPOTS, Journey


def known(journey: Journey, move: Move, seat: Seat | None) -> Known:
    if journey.mover != CHANCE:
        return Known(f"search-{move[0]}") if move in SPOTS else Known(move)
    claimed = int(move) == journey.found[journey.searcher] + 1
    return Known(move, journey.turning) if claimed else Known(glimpsed=(journey.turning, move))
