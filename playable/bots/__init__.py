"""Computer players. They are given one seat's observation, and never the session."""

from dataclasses import replace
from random import Random

from playable.core import SILENCE, Budget, Game, Move, Observation, Position
from playable.core.thinking import LEVELS

BOTS = ("random", *LEVELS)
MEDIUM_DEPTH = 3
MEDIUM_LAPSES = 0.15  # how often `medium` moves like a beginner
RANDOM_SILENCE = 0.9
SHARE_OF_EFFORT = {"easy": 0.02, "medium": 0.15, "hard": 1.0}
# With a person waiting, `hard` may look this much further than in a match, until the deadline.
PATIENCE, DEADLINE = 10, 1.4


def allowance(game: Game, level: str, waiting: bool = False) -> Budget:
    """A level's budget for one move. Without a deadline, a seed always gives the same move."""
    nodes = round(game.effort * SHARE_OF_EFFORT.get(level, 0))
    return Budget(nodes * (PATIENCE if level == "hard" else 1), DEADLINE) if waiting else Budget(nodes)


def choose(game: Game, seen: Observation, level: str, rng: Random, budget: Budget | None = None) -> Move:
    """A move; or, out of turn, an interruption or SILENCE."""
    from playable.bots import beginner, ismcts, memory  # a game's page starts without the searches

    out_of_turn = seen.moves[0] == SILENCE
    if level == "random" and out_of_turn:
        return SILENCE if rng.random() < RANDOM_SILENCE else rng.choice(seen.moves[1:])
    if level == "random" or len(seen.moves) == 1:
        return rng.choice(seen.moves)
    budget = budget or allowance(game, level)
    seen = memory.remembered(seen, level)
    own = game.bot(seen, level, rng, budget) if game.bot else None
    if isinstance(own, Observation):
        return choose(replace(game, bot=None), own, level, rng, budget)
    if own:
        return own
    if out_of_turn:  # only a game's own player knows when to speak up
        return SILENCE
    if game.pure and seen.setup.players == 2:
        assert isinstance(seen.view, Position)
        return _duel(game, seen.view, seen, level, rng, budget)
    if level == "easy":
        return beginner.hunch(game, seen, rng, budget)
    return ismcts.search(game, seen, rng, budget)


def _duel(game: Game, position: Position, seen: Observation, level: str, rng: Random, budget: Budget) -> Move:
    from playable.bots import alphabeta, beginner, perfect
    from playable.bots.tables import table_for

    if level == "easy" or (level == "medium" and rng.random() < MEDIUM_LAPSES):
        return beginner.glance(position, rng)
    if level == "medium":
        return alphabeta.search(position, seen.visits, rng, budget, MEDIUM_DEPTH)
    table = table_for(game, seen.setup)
    if table and table.knows(position):
        return perfect.choose(table, position, seen.visits, rng)
    return alphabeta.search(position, seen.visits, rng, budget)
