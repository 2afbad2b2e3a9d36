"""A pawn, a knight, a bishop and a rook each on sixteen squares. Put all four in a row."""

from dataclasses import dataclass
from functools import cache

from playable.core import (
    NO_CELLS,
    PASS,
    Cell,
    Cells,
    Event,
    Grid,
    InputError,
    Move,
    Result,
    Setup,
    Text,
    _,
    members,
    won_by,
)
from playable.core.errors import quoted
from playable.families.chess.kinds import BISHOP, KNIGHT, ROOK, Gait, Kind
from playable.families.chess.rules import IN_HAND, Chessmen, Man, Squares, folded, read_men

BOARD = Grid(4, 4)
ROWS = frozenset(BOARD.rows(4))
OPENING = 3  # how many men each side drops before any may move
MOVE_LIMIT = 200  # ruling: careful players could shuffle for ever without repeating a position
FOUR_IN_A_ROW = _("Four in a row.")

PAWN_TIP = _("The pawn follows its arrow a step at a time, and turns at each end. Any capture is diagonal.")
PAWN_UP, PAWN_DOWN = PAWNS = tuple(
    Kind("P", _("pawn"), PAWN_TIP, Gait(((0, ahead),)), Gait(((-1, ahead), (1, ahead)))) for ahead in (1, -1)
)
MEN = (PAWN_UP, KNIGHT, BISHOP, ROOK, PAWN_DOWN, KNIGHT, BISHOP, ROOK)
TURNS = {cell: pawn for pawn, rank in zip(PAWNS, (range(4), range(12, 16)), strict=True) for cell in rank}
# The board as each side sees it, and its mirror image. A pawn knows which end is home, so no more.
IMAGES = [[tuple(cell ^ flip ^ mirror for cell in range(16)) for mirror in (0, 3)] for flip in (0, 12)]
PROMISE = (0, 1, 4, 14, 0)  # of a row with so many of one's men in it
BLOCKED = 0.4  # what is left of that for each enemy in the row


@dataclass(frozen=True, slots=True)
class TicTacChec(Chessmen):
    board = BOARD

    captures: bool
    opened: bool = False  # men may move; captures do not take that back

    def moves(self) -> list[Move]:
        mine, theirs = self.held(self.mover), self.held(1 - self.mover)
        prey = theirs if self.captures else NO_CELLS
        return [
            self.written(man, end)
            for man in (self.men(self.mover) if self.opened else self.in_hand(self.mover))
            for end in members(self.targets(man, mine | theirs, prey))
        ] or [PASS]

    def play(self, move: Move) -> "TicTacChec":
        squares = self.squares if move == PASS else self.squares_after(*self.way(move))
        opened = self.opened or _all_down(squares)
        return TicTacChec(_headed(self.kinds, squares), squares, 1 - self.mover, self.captures, opened)

    def result(self) -> Result | None:
        rival = 1 - self.mover
        return won_by(rival, FOUR_IN_A_ROW) if self.held(rival) in ROWS else None

    def estimate(self) -> float:
        mine, theirs = self.held(self.mover), self.held(1 - self.mover)
        return _promise(mine, theirs) - _promise(theirs, mine)

    def key(self) -> int:
        mine, theirs = (self.kinds[self.men(seat)[0]] is PAWNS[seat] for seat in (self.mover, 1 - self.mover))
        return (
            folded(BOARD, self.movers_first(), IMAGES[self.mover]) << 3
            | mine << 2
            | theirs << 1
            | self.opened
        )

    def events(self, move: Move) -> list[Event]:
        events, after, pawn = Chessmen.events(self, move), self.play(move), self.men(self.mover)[0]
        if after.kinds[pawn] is not self.kinds[pawn]:
            events.append(Event(_("The pawn turns round.")))
        if after.opened and not self.opened:
            events.append(Event(_("Three each are down: from now on pieces may move.")))
        return events

    def rule_against(self, man: Man, end: Cell) -> Text | None:
        if self.opened:
            return _("Nothing is captured in this game.")
        return _("No piece moves until three of yours are on the board.")

    def why_stuck(self, man: Man) -> Text | None:
        return Chessmen.why_stuck(self, man) if self.opened else self.rule_against(man, self.squares[man])


def _all_down(squares: Squares) -> bool:
    return len(squares) - squares.count(IN_HAND) >= 2 * OPENING


def _headed(kinds: tuple[Kind, ...], squares: Squares) -> tuple[Kind, ...]:
    """Ruling: a pawn sets out away from its owner, and turns round at each end."""
    white, black = (
        MEN[pawn] if squares[pawn] == IN_HAND else TURNS.get(squares[pawn], kinds[pawn]) for pawn in (0, 4)
    )
    return (white, *MEN[1:4], black, *MEN[5:])


@cache
def _rows_begun(mine: Cells) -> list[tuple[Cells, int]]:
    return [(row, PROMISE[(row & mine).bit_count()]) for row in sorted(ROWS) if row & mine]


def _promise(mine: Cells, theirs: Cells) -> float:
    return sum([worth * BLOCKED ** (row & theirs).bit_count() for row, worth in _rows_begun(mine)])


def start(setup: Setup) -> TicTacChec:
    return TicTacChec(MEN, (IN_HAND,) * len(MEN), 0, setup.variant == "captures")


def read_position(text: str, setup: Setup) -> TicTacChec:
    """Like "r.../.Pn./..p./B..R w b3": after the mover, the squares of pawns that are heading home.

    With captures, the word `open` says that men may move although fewer than six are down.
    """
    squares, mover, words = read_men(BOARD, MEN[:4], text)
    kinds, captures, opened = list(MEN), setup.variant == "captures", _all_down(squares)
    for word in map(str.lower, words):
        if word == "open" and captures:
            opened = True
        elif BOARD.index.get(word) in (squares[0], squares[4]):
            pawn = squares.index(BOARD.index[word])
            kinds[pawn] = PAWN_UP if pawn else PAWN_DOWN
        else:
            raise InputError(
                _("“{word}” is not the square of a pawn that is heading home.", word=quoted(word))
            )
    position = TicTacChec(_headed(tuple(kinds), squares), squares, mover, captures, opened)
    if not _can_come_up(position):
        raise InputError(_("That position cannot come up: count the pieces, and see whose turn it is."))
    return position


def _can_come_up(position: TicTacChec) -> bool:
    white, black = (position.held(seat).bit_count() for seat in (0, 1))
    if not position.opened:
        return white - black == position.mover
    return (position.captures or min(white, black) >= OPENING) and position.held(position.mover) not in ROWS
