"""Drop Everything, by Alex Randolph: slide your tubes over the holes, and be the first out of discs."""

from random import Random

from playable.core import Budget, Crop, Game, Move, Observation, Seat, offstage
from playable.families.guesses import AT_RANDOM, candid
from playable.families.stand_in import seen_as
from playable.games.drop_everything.picture import picture, sides
from playable.games.drop_everything.rules import BOARD, HOLES, MOVE_LIMIT, RULES, DropEverything, Phase

# Beside GAME, what is needed to check the magazine's claims.
__all__ = ["BOARD", "GAME", "HOLES", "MOVE_LIMIT", "DropEverything", "Phase"]


class Teams(DropEverything):
    """Partners want the same thing, so to a search they are one player."""

    __slots__ = ()

    @property
    def mover(self) -> Seat:
        return self.turn % 2


def bot(seen: Observation[DropEverything], level: str, rng: Random, budget: Budget) -> Move | Observation:
    if seen.view.phase is Phase.SPARE:  # the rival has the choice of colours, wherever it goes
        return rng.choice(seen.moves)
    return seen_as(Teams, seen)


GAME = Game(
    id="drop-everything",
    start=lambda setup: DropEverything(setup.players, rules=setup.rules),
    picture=candid(picture, lambda view, hint: AT_RANDOM if view.phase is Phase.SPARE else None),
    sides=sides,
    players=(2, 4),
    partners=True,
    rules=RULES,
    move_limit=MOVE_LIMIT,
    showcase="d4 a1-a3 blue f1-f4 f8-c8 a8-a6 a3-c3 a6-d6 c8-c7",
    crop=Crop(22, 16, 334, 334),
    bot=bot,
    effort=6_000,
    kit=offstage(__name__, "kit.kit"),
    beats_random=0.9,
)
