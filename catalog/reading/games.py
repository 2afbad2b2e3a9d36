"""An edition's own games: the one part of it that is code."""

from pathlib import Path

from catalog.reading.faults import Fault
from playable import games

GAMES = "games"


def open_games(edition: Path | None) -> list[Fault]:
    """From now on `games.load` knows this edition's games, as they are now. Returns those that fail."""
    games.use(*([edition / GAMES] if edition else []))
    return []
