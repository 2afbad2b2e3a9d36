"""Lift one, two or three pieces from a stack that you top, and move them as many squares."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

from playable.core import (
    Cell,
    Event,
    Grid,
    InputError,
    Move,
    Pick,
    Position,
    Result,
    Seat,
    Text,
    Who,
    _,
    hops,
    members,
    ngettext,
    won_by,
)
from playable.core.board import ORTHOGONAL

Stack = str  # a sign for each piece, from the bottom up
Route = tuple[Cell, ...]  # from the start, so one square longer than the pile is high

BOARD = Grid(3, 3)
SIGNS = "wb"
PIECES = 6
MOST_LIFTED = 3
STEPS = BOARD.reach(ORTHOGONAL)
FIRST_STACKS = ("ww",) * 3 + ("",) * 3 + ("bb",) * 3


def _routes(so_far: Route) -> Iterator[Route]:
    # Ruling: a pile may turn and pass over other stacks, but not step straight back.
    for step in members(STEPS[so_far[-1]]):
        if step not in so_far:
            yield (*so_far, step)
            if len(so_far) < MOST_LIFTED:
                yield from _routes((*so_far, step))


def _written(route: Route) -> Move:
    """The distance tells how many pieces move, except when three go round to the next square."""
    round_trip = len(route) > MOST_LIFTED and STEPS[route[0]] >> route[-1] & 1
    return f"{BOARD.names[route[0]]}-{BOARD.names[route[-1]]}" + "-3" * round_trip


ROUTES = {_written(route): route for start in range(9) for route in _routes((start,))}
# For each square, and each number of pieces that could be lifted from it.
MOVES = [
    [
        sorted(move for move, route in ROUTES.items() if route[0] == start and len(route) - 1 <= height)
        for height in range(2 * PIECES + 1)
    ]
    for start in range(9)
]
DIGITS = [str.maketrans(SIGNS + "/", digits) for digits in ("012", "102")]


@cache
def _worth(stack: Stack) -> int:
    """For White: the stack itself, the prisoners in it, and the own pieces within reach at its top."""
    if not stack:
        return 0
    rival = "b" if stack[-1] == "w" else "w"
    worth = 10 + 4 * stack.count(rival) + 2 * stack[-MOST_LIFTED:].count(stack[-1])
    return worth if rival == "b" else -worth


@dataclass(frozen=True, slots=True)
class Pogo(Position):
    stacks: tuple[Stack, ...] = FIRST_STACKS
    mover: Seat = 0

    def topped(self, seat: Seat) -> list[Cell]:
        return [square for square, stack in enumerate(self.stacks) if stack[-1:] == SIGNS[seat]]

    def moves(self) -> list[Move]:
        return [move for start in self.topped(self.mover) for move in MOVES[start][len(self.stacks[start])]]

    def play(self, move: Move) -> "Pogo":
        route, stacks = ROUTES[move], list(self.stacks)
        stack, count = stacks[route[0]], len(route) - 1
        stacks[route[0]] = stack[:-count]
        stacks[route[-1]] += stack[-count:]
        return Pogo(tuple(stacks), 1 - self.mover)

    def result(self) -> Result | None:
        if self.topped(self.mover):
            return None
        return won_by(1 - self.mover, _("{who} tops no stack, and cannot move.", who=Who(self.mover)))

    def estimate(self) -> float:
        lead = sum(map(_worth, self.stacks))
        return -lead if self.mover else lead

    def key(self) -> int:
        images = ("/".join([self.stacks[square] for square in image]) for image in BOARD.symmetries)
        return int(min(image.translate(DIGITS[self.mover]) for image in images), 3)

    def picks(self, move: Move) -> tuple[Pick, ...]:
        """A stack and a square; then how many pieces, where both one and three could get there."""
        route = ROUTES[move]
        in_doubt = len(route) == 2 and len(self.stacks[route[0]]) >= MOST_LIFTED
        return (*move.split("-"), *["1"] * in_doubt)

    def events(self, move: Move) -> list[Event]:
        route, who = ROUTES[move], Who(self.mover)
        start, end, count = BOARD.names[route[0]], BOARD.names[route[-1]], len(route) - 1
        left, pile = self.stacks[route[0]][:-count], self.stacks[route[0]][-count:]
        below = (*self.stacks[: route[0]], left, *self.stacks[route[0] + 1 :])
        moved = ngettext(
            "{who} moves {n} piece from {start} to {end}.",
            "{who} moves {n} pieces from {start} to {end}.",
            count,
            who=who,
            start=start,
            end=end,
        )
        first, *later = (Hop(below, self.mover, pile, square) for square in route[1:])
        events = [Event(moved, (start, end), moment=first, pause=300), *hops(later, 300)]
        rival = 1 - self.mover
        if self.stacks[route[-1]].endswith(SIGNS[rival]):
            events.append(Event(_("{who} takes over the stack on {square}.", who=who, square=end)))
        if left.endswith(SIGNS[rival]):
            events.append(Event(_("{who} is on top again on {square}.", who=Who(rival), square=start)))
        return events

    def objection(self, move: Move) -> Text | None:
        start, end, count, *_rest = *move.split("-"), "", ""
        if start not in BOARD.index or end not in BOARD.index:
            return None
        if BOARD.index[start] not in self.topped(self.mover):
            return _("You have no piece on top on {square}.", square=start)
        if move in ROUTES:
            needed = len(ROUTES[move]) - 1
            return _("That takes {n} pieces, and there are fewer on {square}.", n=needed, square=start)
        if count:
            return _("Add -3 only to send three pieces round to the next square, as in a1-b1-3.")
        return _("A pile goes one, two or three squares, and never straight back.")


@dataclass(frozen=True, slots=True)
class Hop(Pogo):
    """The table while a pile is in the air."""

    pile: Stack = ""
    over: Cell = 0


def read_position(text: str) -> Pogo:
    """The ranks from Black's side, each stack from the bottom up; then the side to move."""
    rank = ",".join([r"([wb]+|\.)"] * 3)
    found = re.fullmatch(f"{rank}/{rank}/{rank}(?: ([wb]))?", " ".join(text.lower().split()))
    if not found:
        example = "bb,bb,bb/.,.,./ww,ww,ww w"
        raise InputError(
            _("Write each stack from the bottom up, then the side to move: {example}", example=example)
        )
    *written, mover = found.groups()
    position = Pogo(
        tuple(written[first + n].strip(".") for first in (6, 3, 0) for n in range(3)), int(mover == "b")
    )
    if any("".join(position.stacks).count(sign) != PIECES for sign in SIGNS):
        raise InputError(_("Each side must have six pieces."))
    if not position.topped(1 - position.mover):
        raise InputError(_("The side that has just moved must be on top of a stack."))
    return position
