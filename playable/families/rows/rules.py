"""Place your pieces in turn, then move one at a time along the lines. Three in a row win."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property

from playable.core import (
    NO_CELLS,
    PASS,
    Board,
    Cell,
    Cells,
    Event,
    Grid,
    InputError,
    Move,
    Position,
    Result,
    Seat,
    Text,
    Who,
    _,
    full_row,
    members,
    won_by,
)

SQUARE = Board(
    dict(zip(Grid(3, 3).names, Grid(3, 3).points, strict=True)),
    ["a1 b1 c1", "a2 b2 c2", "a3 b3 c3", "a1 a2 a3", "b1 b2 b3", "c1 c2 c3", "a1 b2 c3", "c1 b2 a3"],
)
THREE_IN_A_ROW = _("Three in a row.")


class Jumps(Enum):
    NEVER = auto()
    OVER_ANY_PIECE = auto()
    FIRST_PLAYER_OVER_ENEMY = auto()


@dataclass(frozen=True, eq=False)
class Rules:
    board: Board
    pieces: int = 3
    jumps: Jumps = Jumps.NEVER
    centre_closed_for: int = 0  # how many of the placements may not go in the centre

    @cached_property
    def rows(self) -> tuple[Cells, ...]:
        return self.board.rows(3)

    @cached_property
    def leaps(self) -> list[tuple[Cell, ...]]:
        """Where a jump starts, what it passes over, and where it lands."""
        return [way for run in self.board.runs(3) for way in (run, run[::-1])]

    @property
    def centre(self) -> Cells:
        return 1 << len(self.board.names) // 2


@dataclass(frozen=True, slots=True)
class ThreeInARow(Position):
    rules: Rules
    pieces: tuple[Cells, Cells] = (NO_CELLS, NO_CELLS)
    mover: Seat = 0

    @property
    def taken(self) -> Cells:
        return self.pieces[0] | self.pieces[1]

    @property
    def closed(self) -> Cells:
        return self.rules.centre if self.taken.bit_count() < self.rules.centre_closed_for else NO_CELLS

    def in_hand(self, seat: Seat) -> int:
        return self.rules.pieces - self.pieces[seat].bit_count()

    def moves(self) -> list[Move]:
        board = self.rules.board
        empty = board.all & ~self.taken
        if self.in_hand(self.mover):
            return board.named(empty & ~self.closed)
        ways = (*self._steps(empty), *self._jumps(empty))
        return [f"{board.names[start]}-{board.names[end]}" for start, end in ways] or [PASS]

    def _steps(self, empty: Cells) -> Iterator[tuple[Cell, Cell]]:
        for start in members(self.pieces[self.mover]):
            yield from ((start, end) for end in members(self.rules.board.neighbours[start] & empty))

    def _jumps(self, empty: Cells) -> Iterator[tuple[Cell, Cell]]:
        if hurdles := self.hurdles():
            for start, over, end in self.rules.leaps:
                if self.pieces[self.mover] >> start & hurdles >> over & empty >> end & 1:
                    yield start, end

    def hurdles(self) -> Cells:
        """The pieces that the mover may jump over."""
        if self.rules.jumps is Jumps.FIRST_PLAYER_OVER_ENEMY and self.mover == 0:
            return self.pieces[1]
        return self.taken if self.rules.jumps is Jumps.OVER_ANY_PIECE else NO_CELLS

    def play(self, move: Move) -> "ThreeInARow":
        changed = NO_CELLS if move == PASS else sum(map(self.rules.board.bit.__getitem__, move.split("-")))
        first, second = self.pieces
        pieces = (first, second ^ changed) if self.mover else (first ^ changed, second)
        return ThreeInARow(self.rules, pieces, 1 - self.mover)

    def winning_row(self) -> Cells:
        return full_row(self.rules.rows, self.pieces[1 - self.mover])

    def result(self) -> Result | None:
        return won_by(1 - self.mover, THREE_IN_A_ROW) if self.winning_row() else None

    def key(self) -> int:
        return self.rules.board.canonical(*self.pieces) << 1 | self.mover

    def events(self, move: Move) -> list[Event]:
        if move == PASS:
            return list(Position.events(self, move))
        who, board, spots = Who(self.mover), self.rules.board, self.picks(move)
        if len(spots) == 1:
            return [Event(_("{who} places a piece on {point}.", who=who, point=move), spots)]
        start, end = spots
        if board.neighbours[board.index[start]] & board.bit[end]:
            return [Event(_("{who} moves from {start} to {end}.", who=who, start=start, end=end), spots)]
        return [Event(_("{who} jumps from {start} to {end}.", who=who, start=start, end=end), spots)]

    def objection(self, move: Move) -> Text | None:
        bit = self.rules.board.bit
        *start, end = move.split("-")
        if len(start) > 1 or not all(name in bit for name in (*start, end)):
            return None
        if bool(start) == bool(self.in_hand(self.mover)):
            return _("Place all your pieces first.") if start else _("All are placed: move one, as in a1-b1.")
        if start and not bit[start[0]] & self.pieces[self.mover]:
            return _("You have no piece on {point}.", point=start[0])
        if bit[end] & self.taken:
            return _("{point} is taken.", point=end)
        if start:
            return _("A piece cannot get from {start} to {end} in one move.", start=start[0], end=end)
        return _("The centre is still closed.")


def read_position(text: str, rules: Rules) -> ThreeInARow:
    (first, second), mover = rules.board.read_turn(text)
    lead, full = first.bit_count() - second.bit_count(), second.bit_count() == rules.pieces
    position = ThreeInARow(rules, (first, second), lead if mover is None else mover)
    in_turn = lead in (0, 1) and first.bit_count() <= rules.pieces and (full or position.mover == lead)
    if not in_turn or full_row(rules.rows, position.pieces[position.mover]):
        raise InputError(_("That position cannot come up: count the pieces, and see whose turn it is."))
    return position
