"""A knight, a bishop and a rook each on nine squares. Checkmate the knight."""

from collections.abc import Iterator
from dataclasses import dataclass

from playable.core import Cell, Grid, InputError, Move, Result, Seat, Setup, Text, _, won_by
from playable.core.errors import quoted
from playable.families.chess.kinds import BISHOP, KNIGHT, ROOK
from playable.families.chess.rules import IN_HAND, Man, Royal, Squares, folded, read_men

BOARD = Grid(3, 3)
MEN = (KNIGHT, BISHOP, ROOK)
# Ruling: both knights start on the a-file, since otherwise each would face a rook.
START = "nbr/.../NBR"

Return = tuple[Cell, Cell]  # where a man stands, and the square that it has just left
FREE: Return = (IN_HAND, IN_HAND)


@dataclass(frozen=True, slots=True)
class KnightCourt(Royal):
    board = BOARD

    # Ruling: a man may not return, without capturing, to the square that it left on its owner's last turn.
    barred: tuple[Return, Return] = (FREE, FREE)

    def legal(self) -> Iterator[Move]:
        start, end = self.barred[self.mover]
        back = start != IN_HAND and self.written(self.squares.index(start), end)
        return (move for move in Royal.legal(self) if move != back)

    def play(self, move: Move) -> "KnightCourt":
        man, end = self.way(move)
        start, rival = self.squares[man], 1 - self.mover
        mine = FREE if start == IN_HAND else (end, start)
        # The bar lifts when its man is captured, and when going back would be a capture.
        theirs = FREE if end in self.barred[rival] else self.barred[rival]
        barred = (mine, theirs) if rival else (theirs, mine)
        return KnightCourt(self.kinds, self.squares_after(man, end), rival, barred)

    def result(self) -> Result | None:
        result = Royal.result(self)
        if result and result.winners and any(Royal.legal(self)):
            return won_by(1 - self.mover, _("Checkmate: the only way out is straight back, which is barred."))
        return result

    def key(self) -> int:
        start, end = mine = self.barred[self.mover]
        # A bar on a move that is impossible anyway changes nothing.
        if mine != FREE and not self._could_return(self.squares.index(start), end):
            mine = FREE
        return folded(BOARD, self.movers_first() + self.barred[1 - self.mover] + mine, BOARD.symmetries)

    def _could_return(self, man: Man, end: Cell) -> bool:
        taken = self.held(0) | self.held(1)
        return bool(self.targets(man, taken, 0) >> end & 1) and self.is_safe(man, end)

    def rule_against(self, man: Man, end: Cell) -> Text | None:
        if (self.squares[man], end) == self.barred[self.mover]:
            return _("A piece may not go straight back to the square that it has just left.")
        return Royal.rule_against(self, man, end)


def read_position(text: str, setup: Setup) -> KnightCourt:
    """Like "n.r/b.B/N.R w b1-c2 b3-a2": after the mover may come each side's last move."""
    squares, mover, words = read_men(BOARD, MEN, text)
    barred = [FREE, FREE]
    for word in words:
        seat, back = _read_last_move(word, squares)
        barred[seat] = back
    position = KnightCourt(MEN * 2, squares, mover, (barred[0], barred[1]))
    position.verify()
    return position


def _read_last_move(word: str, squares: Squares) -> tuple[Seat, Return]:
    start, _dash, end = (BOARD.index.get(name, -1) for name in word.lower().partition("-"))
    if start < 0 or start in squares or end not in squares:
        raise InputError(
            _("“{word}” is not a last move, from an empty square to a piece.", word=quoted(word))
        )
    return squares.index(end) // len(MEN), (end, start)
