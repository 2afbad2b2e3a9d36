"""The computers need time to tell which rhyme it is, and then time to find its picture."""

from random import Random

from playable.core import Observation, Reaction, Slips
from playable.games.alle_voegel.rules import COLOURS, PLACES, READING, TICK_LENGTH, Nursery

# How much of the rhyme it must hear. `hard` knows the openings by heart; `easy` waits for the last word.
HEARING = {"easy": (1.0, 1.3), "medium": (0.55, 1.0), "hard": (0.2, 0.45)}
GLANCE = {"easy": 220, "medium": 110, "hard": 60}  # milliseconds for each tile looked at
REACH = {"easy": 1200, "medium": 800, "hard": 500}
slips = Slips(easy=0.1, medium=0.05, hard=0.02)


def react(seen: Observation[Nursery], level: str, rng: Random) -> Reaction | None:
    """It looks at the tiles one by one, and now and then grabs the first."""
    view = seen.view
    known = rng.uniform(*HEARING[level]) * READING * TICK_LENGTH
    hasty = slips(level, rng)
    for looked, place in enumerate(rng.sample(view.left, len(view.left)), 1):
        if hasty or view.table[place] == view.card:
            return Reaction(
                known + looked * GLANCE[level] + REACH[level], f"{COLOURS[seen.seat]}-{PLACES[place]}"
            )
    return None
