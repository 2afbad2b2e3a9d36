"""The rules of Dormiglioni."""

from bisect import bisect_left
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cache, lru_cache, reduce
from itertools import pairwise
from operator import and_

from playable.core import Event, Move, Pick, Position, Result, Seat, Text, Who, _, won_by
from playable.core.board import AROUND
from playable.families.pencil import POINTS, no_such_point
from playable.games.dormiglioni.sleepers import SQUARES, Claims, Sleeper, sleepers

NEIGHBOURS = POINTS.reach(AROUND)


def unclaimed(candidates: Iterable[Sleeper], claims: Claims) -> list[Sleeper]:
    """Those that touch or cross no body, have no head beside theirs, and lie in a new pose."""
    return [sleeper for sleeper in candidates if not sleeper.claims & claims]


def heads_apart(sleeper: Sleeper, claims: Claims, corners: Claims) -> bool:
    """Heads at opposite corners of a square need a body across it. Ruling: the new body will do."""
    return not sleeper.corners & corners & ~(claims | sleeper.claims)


@lru_cache(maxsize=64)
def _room(claims: Claims, corners: Claims) -> tuple[Move, ...]:
    free = unclaimed(sleepers().values(), claims)
    return tuple(sleeper.move for sleeper in free if heads_apart(sleeper, claims, corners))


def begun_with(points: Sequence[Pick], moves: Sequence[Move]) -> Sequence[Move]:
    """Of moves in alphabetical order, those that begin with these points."""
    begun = "-".join(points)
    return moves[bisect_left(moves, begun) : bisect_left(moves, f"{begun}~")]


@cache
def points_of(move: Move) -> tuple[Pick, ...]:
    return tuple(move.split("-"))


@dataclass(frozen=True, slots=True)
class Dormiglioni(Position):
    asleep: tuple[Move, ...] = ()
    claims: Claims = 0
    corners: Claims = 0
    sketch: tuple[Pick, ...] = ()  # only in the moment that shows a sleeper being drawn

    @property
    def mover(self) -> Seat:
        return len(self.asleep) % 2

    def moves(self) -> tuple[Move, ...]:
        return _room(self.claims, self.corners)

    def play(self, move: Move) -> "Dormiglioni":
        sleeper = sleepers()[move]
        return Dormiglioni((*self.asleep, move), self.claims | sleeper.claims, self.corners | sleeper.corners)

    def result(self) -> Result | None:
        return None if self.moves() else won_by(1 - self.mover, _("There is no room for another sleeper."))

    picks = staticmethod(points_of)  # asked of thousands of moves at every press

    def events(self, move: Move) -> list[Event]:
        head, *body = points = points_of(move)
        told = _(
            "{who} draws a sleeper: head on {head}, body through {body}.",
            who=Who(self.mover),
            head=head,
            body=tuple(body),
        )
        return [Event(told, (head,), moment=replace(self, sketch=points))]

    def objection(self, move: Move) -> Text | None:
        points = move.split("-")
        if len(points) != 4:
            return _("Give four points, from the head to the feet, as in a1-a2-b3-c3.")
        return no_such_point(points) or self.dead_end(points)

    def dead_end(self, points: Sequence[Pick]) -> Text:
        """Why no sleeper may begin with these points."""
        if not all(NEIGHBOURS[POINTS.index[one]] & POINTS.bit[other] for one, other in pairwise(points)):
            return _("Each stroke goes to a neighbouring point, straight or diagonally.")
        if ways := [sleepers()[move] for move in begun_with(points, list(sleepers()))]:
            return self._in_the_way(ways)
        return _("A sleeper may not touch or cross itself.")

    def _in_the_way(self, ways: Sequence[Sleeper]) -> Text:
        """What stops all these ways to finish one sleeper."""
        claims = reduce(and_, (way.claims for way in ways))
        points = reduce(and_, (set(points_of(way.move)) for way in ways))
        for old in (sleepers()[move] for move in self.asleep):
            head, shared = points_of(old.move)[0], claims & old.claims
            if points & set(points_of(old.move)) or shared & SQUARES:
                return _("It would touch or cross the sleeper whose head is on {head}.", head=head)
            if all(way.pose == old.pose for way in ways):
                return _(
                    "The sleeper on {head} already lies in that pose, perhaps turned or mirrored.", head=head
                )
            if shared:
                return _("Its head would be right beside the one on {head}.", head=head)
        if unclaimed(ways, self.claims):
            return _("Two heads may be diagonal neighbours only with a body between them.")
        return _("From there, every way to finish runs into a sleeper or repeats a pose.")
