"""Only the Master knows the rule. The others learn a verdict on each tile, and the rule as the round ends."""

from playable.core import Known, Move, Seat
from playable.games.eureka.rules import Eureka
from playable.games.eureka.school import Step
from playable.games.eureka.tiles import TILE_MOVES


def known(eureka: Eureka, move: Move, seat: Seat | None) -> Known:
    school = eureka.school
    if school.step in (Step.DRAW, Step.KEEP, Step.INVENT, Step.FINISH, Step.NOTE):
        return Known(move) if seat == school.master else Known()
    if school.step is Step.OFFER and move in TILE_MOVES:
        return Known(move, eureka.fits(TILE_MOVES.index(move)))
    if eureka.play(move).school.round != school.round:
        return Known(move, eureka.secret)
    return Known(move, None if school.pending is None else eureka.fits(school.pending))
