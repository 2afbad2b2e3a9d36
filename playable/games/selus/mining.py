"""What to look for in played games: a turn that captures through a chain of moves."""

from playable.core import Theme
from playable.games.selus.goals import Harvest
from playable.games.selus.rules import Selus


def themes() -> dict[str, Theme]:
    return {"seeds": Theme("seeds", 2, harvest)}


def harvest(position: Selus, moves: int) -> Harvest | None:
    """For South, as in the magazine, with a chain of at least so many moves."""
    if position.mover != 0:
        return None
    goal = Harvest(position, 1)
    return goal if goal.most and len(goal.line(position, 1)) >= moves else None
