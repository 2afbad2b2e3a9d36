"""Holyominoes, by Alex Randolph: a packing puzzle in which every piece has a hole for a peg."""

from random import Random

from playable.core import Budget, Crop, Game, Move, Observation, Option, Side, _, offstage
from playable.games.holyominoes.layouts import LAYOUTS
from playable.games.holyominoes.picture import BADGE, grade, picture
from playable.games.holyominoes.pieces import BOARD, SHAPES, flipped, poses, solution, turnings
from playable.games.holyominoes.rules import PEGS, Holyominoes, start

# Beside GAME, what is needed to check the magazine's claims.
__all__ = ["BOARD", "GAME", "LAYOUTS", "SHAPES", "flipped", "poses", "solution", "turnings"]


def solver(seen: Observation[Holyominoes], level: str, rng: Random, budget: Budget) -> Move:
    return seen.view.best()


PUZZLES = {number: _("{n}: {grade}", n=number, grade=grade(number)) for number in PEGS}

GAME = Game(
    id="holyominoes",
    start=start,
    picture=picture,
    sides=[Side(_("Solver"), BADGE)],
    players=(1,),
    options={"layout": Option(_("Layout"), PUZZLES, 1)},
    puzzles="layout",
    move_limit=15_000,  # within what a record can hold
    bot=solver,
    showcase="L1 turn turn c7 I1 turn g7 L3 flip a1 T1 flip turn a3 I2 flip d5 "
    "L4 d7 S2 turn turn turn f6 M f7",
    crop=Crop(0, 0, 292, 296),
    kit=offstage(__name__, "kit.kit"),
)
