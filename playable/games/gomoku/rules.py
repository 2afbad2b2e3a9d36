"""Gomoku: exactly five in a row wins, for either colour. Black begins, and no move is forbidden."""

from dataclasses import dataclass, field

from playable.core import (
    PASS,
    Cells,
    Event,
    InputError,
    Move,
    Position,
    Result,
    Seat,
    Text,
    Who,
    _,
    drawn,
    won_by,
)
from playable.families.goban import ALL_LETTERS, Goban, Start, Stones, goban
from playable.games.gomoku.lines import fives, longest_row, threats

USUAL = Start(goban(15, 15, ALL_LETTERS))


@dataclass(frozen=True, slots=True)
class Gomoku(Position):
    start: Start = field(hash=False)
    stones: Stones
    mover: Seat
    number: int = 0  # of moves made
    last: Cells = 0

    @property
    def board(self) -> Goban:
        return self.start.board

    @property
    def sides(self) -> Stones:
        """The mover's stones, then the rival's."""
        return self.stones[self.mover], self.stones[1 - self.mover]

    @property
    def empty(self) -> Cells:
        return self.board.all ^ self.stones[0] ^ self.stones[1]

    def moves(self) -> list[Move]:
        empty = self.empty
        free = [name for name, point in self.board.bit.items() if point & empty]
        return [*free, PASS] if self.start.cue(self.number + 1, PASS) else free  # only as a record did

    def play(self, move: Move) -> "Gomoku":
        point, (black, white), mover = self.board.bit.get(move, 0), self.stones, 1 - self.mover
        stones = (black, white | point) if self.mover else (black | point, white)
        if self.start.cues and (cue := self.start.cue(self.number + 1, move)):
            stones, mover = cue.applied(stones), cue.mover
        return Gomoku(self.start, stones, mover, self.number + 1, point)

    def result(self) -> Result | None:
        for seat in (1 - self.mover, self.mover):
            if rows := fives(self.board, self.stones[seat]):
                first, *_between, last = sorted(self.board.named(rows[0]), key=lambda name: name[0])
                return won_by(
                    seat, _("Five in a row, from {first} to {last}.", first=first.upper(), last=last.upper())
                )
        return None if self.empty else drawn(_("The board is full."))

    def events(self, move: Move) -> list[Event]:
        who = Who(self.mover)
        if move == PASS:
            return [Event(_("{who} passes.", who=who))]
        board, point, (mine, theirs) = self.board, self.board.bit[move], self.sides
        before, after = threats(board, mine, theirs), threats(board, mine | point, theirs)
        if point & before.five:
            words = _("{who} plays {move}: five.", who=who, move=move.upper())
        elif after.five & ~before.five:
            words = _("{who} plays {move}, and threatens five.", who=who, move=move.upper())
        elif after.open_four & ~before.open_four:
            words = _("{who} plays {move}: three, with both ends open.", who=who, move=move.upper())
        elif longest_row(board, mine | point) > max(5, longest_row(board, mine)):
            words = _("{who} plays {move}: more than five, which does not win.", who=who, move=move.upper())
        else:
            words = _("{who} plays {move}.", who=who, move=move.upper())
        return [Event(words, (move,))]

    def objection(self, move: Move) -> Text | None:
        if move == PASS:
            return _("Nobody may pass.")
        return _("That point is taken.") if move in self.board.bit else self.board.no_such_point()

    def material(self) -> int:
        mine, theirs = self.sides
        return longest_row(self.board, mine) - longest_row(self.board, theirs)


def begin(start: Start) -> Gomoku:
    if start.komi is not None:
        raise InputError(_("Gomoku has no komi."))
    return Gomoku(start, start.stones, start.mover)
