"""The rules of Dormiglioni."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from itertools import pairwise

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

    def picks(self, move: Move) -> tuple[Pick, ...]:
        return points_of(move)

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
        return no_such_point(points) or _misshapen(points) or self._in_the_way(sleepers()[move])

    def _in_the_way(self, new: Sleeper) -> Text:
        for old in (sleepers()[move] for move in self.asleep):
            head, shared = points_of(old.move)[0], new.claims & old.claims
            if set(points_of(new.move)) & set(points_of(old.move)) or shared & SQUARES:
                return _("It would touch or cross the sleeper whose head is on {head}.", head=head)
            if new.pose == old.pose:
                return _(
                    "The sleeper on {head} already lies in that pose, perhaps turned or mirrored.", head=head
                )
            if shared:
                return _("Its head would be right beside the one on {head}.", head=head)
        return _("Two heads may be diagonal neighbours only with a body between them.")


def _misshapen(points: list[str]) -> Text | None:
    if not all(NEIGHBOURS[POINTS.index[one]] & POINTS.bit[other] for one, other in pairwise(points)):
        return _("Each stroke goes to a neighbouring point, straight or diagonally.")
    if "-".join(points) not in sleepers():
        return _("A sleeper may not touch or cross itself.")
    return None
