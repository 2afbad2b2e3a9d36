"""Othello by the rules of its world federation. Black begins."""

import re
from dataclasses import dataclass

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
    most_points,
    ngettext,
)
from playable.core.position import Reckoning
from playable.games.othello.board import Squares, squares
from playable.games.othello.judgement import judge

SIZES = {None: 8, "6x6": 6, "4x4": 4}
MOST_LISTED = 3  # turned discs that the log names one by one
SIGNS = "xo"
OTHER_SIGNS = str.maketrans("-_*bw", "..xxo")  # as the engines write them


@dataclass(frozen=True, slots=True)
class Othello(Position):
    mine: Cells  # the mover's discs
    theirs: Cells
    mover: Seat = 0
    size: int = 8

    @property
    def board(self) -> Squares:
        return squares(self.size)

    @property
    def discs(self) -> tuple[Cells, Cells]:
        """Black's, then White's."""
        return (self.theirs, self.mine) if self.mover else (self.mine, self.theirs)

    @property
    def empties(self) -> int:
        return self.size**2 - (self.mine | self.theirs).bit_count()

    def moves(self) -> list[Move]:
        return self.board.named(self.board.playable(self.mine, self.theirs)) or [PASS]

    def turned(self, move: Move) -> Cells:
        return self.board.turned(self.mine, self.theirs, self.board.bit[move])

    def play(self, move: Move) -> "Othello":
        if move == PASS:
            return Othello(self.theirs, self.mine, 1 - self.mover, self.size)
        turned = self.turned(move)
        mine = self.mine | turned | self.board.bit[move]
        return Othello(self.theirs ^ turned, mine, 1 - self.mover, self.size)

    def score(self) -> tuple[int, int]:
        """Black's and White's in a finished game, the empty squares included."""
        black = (self.size**2 + self.board.margin(*self.discs)) // 2
        return black, self.size**2 - black

    def result(self) -> Result | None:
        if self.board.playable(self.mine, self.theirs) or self.board.playable(self.theirs, self.mine):
            return None
        high, low = sorted(self.score(), reverse=True)
        if not self.empties:
            return most_points(self.score(), _("The discs are {high} to {low}.", high=high, low=low))
        reason = _(
            "Nobody can move. With the empty squares, the score is {high} to {low}.", high=high, low=low
        )
        return most_points(self.score(), reason)

    def reckoning(self) -> Reckoning:
        """The score differs from the discs only if the game has run its course with squares to spare."""
        if not (self.empties and self.result()):
            return Reckoning()
        counts = zip(self.score(), (discs.bit_count() for discs in self.discs), strict=True)
        return Reckoning([_added_up(total, discs) for total, discs in counts])

    def events(self, move: Move) -> list[Event]:
        if move == PASS:
            return [Event(_("{who} has no move, and must pass.", who=Who(self.mover)), pause=1200)]
        turned = self.board.named(self.turned(move))
        if len(turned) > MOST_LISTED:
            words = _(
                "{who} plays {move} and turns {n} discs.", who=Who(self.mover), move=move, n=len(turned)
            )
            return [Event(words, (move,))]
        words = ngettext(
            "{who} plays {move} and turns {squares}.",
            "{who} plays {move} and turns {n} discs: {squares}.",
            len(turned),
            who=Who(self.mover),
            move=move,
            squares=tuple(turned),
        )
        return [Event(words, (move,))]

    def objection(self, move: Move) -> Text | None:
        if move == PASS:
            return _("A player who can turn a disc may not pass.")
        if move not in self.board.bit:
            return _("The squares run from a1 to {last}.", last=self.board.names[-1])
        if self.board.bit[move] & (self.mine | self.theirs):
            return _("That square is taken.")
        return _("A disc there would turn nothing over.")

    def material(self) -> int:
        return self.mine.bit_count() - self.theirs.bit_count()

    def estimate(self) -> float:
        return judge(self.board, self.mine, self.theirs, self.board.playable(self.mine, self.theirs))

    def key(self) -> int | None:
        return self.board.canonical(self.mine, self.theirs) if self.size == SIZES["4x4"] else None


def _added_up(total: int, discs: int) -> Text:
    return _(
        "has {total}: {discs} in discs, {empty} in empty squares.",
        total=total,
        discs=discs,
        empty=total - discs,
    )


def start(size: int) -> Othello:
    return Othello(*squares(size).start, size=size)


def read_position(text: str, size: int) -> Othello:
    """The rows from the top, with or without slashes, then the side to move: Black if none is given."""
    text = text.strip().lower().translate(OTHER_SIGNS)
    if flat := re.fullmatch(rf"([.xo]{{{size * size}}})\s*([xo]?)", text):
        rows = (flat[1][at : at + size] for at in range(0, size * size, size))
        text = f"{'/'.join(rows)} {flat[2]}"
    (black, white), mover = squares(size).read_turn(text, SIGNS)
    if not black | white:
        raise InputError(_("The board has no discs."))
    return Othello(white, black, 1, size) if mover else Othello(black, white, 0, size)


def write_position(position: Othello) -> str:
    (black, white), size = position.discs, position.size
    signs = "".join("x" if black >> n & 1 else "o" if white >> n & 1 else "." for n in range(size * size))
    return "/".join(signs[at : at + size] for at in range(0, size * size, size)) + " " + SIGNS[position.mover]
