"""Place, step or jump, until four stones make a line, a square or the four corners."""

from dataclasses import dataclass, field, replace
from functools import cache
from typing import NamedTuple

from playable.core import (
    NO_CELLS,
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
    cells_of,
    drawn,
    full_row,
    members,
    won_by,
)
from playable.families.sixteen import BOARD, IMPOSSIBLE, squares_in, taken, tally

OWN_STONES, SHARED_STONES = 6, 2
MOVE_LIMIT = 50  # Ruling: both players' moves count.
PATTERNS = {
    **dict.fromkeys(BOARD.rows(4), _("Four in a line.")),
    **{
        BOARD.cells("a1 b1 a2 b2") << corner: _("Four in a square.")
        for corner in members(BOARD.cells("a1 b1 c1 a2 b2 c2 a3 b3 c3"))
    },
    BOARD.cells("a1 d1 a4 d4"): _("All four corners."),
}
holding = tally(list(PATTERNS))
LINES = [cells_of(line) for line in BOARD.lines]


class Way(NamedTuple):
    """A step or a jump."""

    start: Cells
    over: Cells
    end: Cells
    line: Cells  # the whole rank, file or diagonal that it runs along


WAYS = {
    f"{BOARD.names[start]}-{BOARD.names[end]}": Way(1 << start, cells_of(over), 1 << end, line)
    for run in BOARD.runs(2) + BOARD.runs(3)
    for start, *over, end in (run, run[::-1])
    for line in LINES
    if not cells_of(run) & ~line
}
WAYS_FROM = [[(move, *way) for move, way in WAYS.items() if way.start == bit] for bit in BOARD.bit.values()]

Bar = tuple[Cells, Cells]  # the stone that a player moved last turn, and where it may not go this turn
NO_BAR: Bar = (NO_CELLS, NO_CELLS)
# Every value that a bar or a way back can take, numbered for `key`.
NUMBERS = {cells: n for n, cells in enumerate((NO_CELLS, BOARD.all, *BOARD.bit.values(), *LINES))}


@dataclass(frozen=True, slots=True)
class Farook(Position):
    stones: tuple[Cells, Cells] = (NO_CELLS, NO_CELLS)
    shared: Cells = NO_CELLS
    mover: Seat = 0
    bars: tuple[Bar, Bar] = (NO_BAR, NO_BAR)
    way_back: Cells = NO_CELLS  # the square that a shared stone has just left
    designer: bool = False
    played: int = field(default=0, compare=False)  # only shown: a position repeats whatever its number

    def in_hand(self, seat: Seat) -> int:
        return OWN_STONES - self.stones[seat].bit_count()

    @property
    def shared_in_hand(self) -> int:
        return SHARED_STONES - self.shared.bit_count()

    def barred(self, stone: Cells) -> Cells:
        """Where the last two moves forbid the mover to take this stone."""
        rested, squares = self.bars[self.mover]
        undoing = self.way_back if stone == self.bars[1 - self.mover][0] else NO_CELLS
        return undoing | (squares if stone == rested else NO_CELLS)

    def moves(self) -> list[Move]:
        mine, in_hand = self.stones[self.mover], self.in_hand(self.mover)
        owned = self.stones[0] | self.stones[1]
        free = BOARD.all & ~(owned | self.shared)
        moves = BOARD.named(free) if in_hand or self.shared_in_hand else []
        hurdles = owned | self.shared if self.designer else owned
        # Ruling: a player neither places nor moves a shared stone until their own six are down.
        for stone in members(mine if in_hand else mine | self.shared):
            open_to = free & ~self.barred(1 << stone)
            jumpable = hurdles if mine >> stone & 1 else NO_CELLS
            moves += [
                move
                for move, _start, over, end, _line in WAYS_FROM[stone]
                if end & open_to and (not over or over & jumpable)
            ]
        return moves or [PASS]

    def play(self, move: Move) -> "Farook":
        me = self.mover
        mine, shared = self.stones[me], self.shared
        my_bar, their_bar, way_back = NO_BAR, self.bars[1 - me], NO_CELLS
        if way := WAYS.get(move):
            start, _over, end, line = way
            # Ruling: "twice in the same row" is two turns running along one rank, file or diagonal.
            my_bar = (end, BOARD.all if self.designer else line)
            if start & mine:
                mine ^= start | end
            else:
                shared, way_back = shared ^ (start | end), start
                if start == their_bar[0]:
                    their_bar = (end, their_bar[1]) if end & their_bar[1] else NO_BAR
        elif move != PASS and self.in_hand(me):
            mine |= BOARD.bit[move]
        elif move != PASS:
            shared |= BOARD.bit[move]
        stones = (self.stones[0], mine) if me else (mine, self.stones[1])
        bars = (their_bar, my_bar) if me else (my_bar, their_bar)
        return Farook(stones, shared, 1 - me, bars, way_back, self.designer, self.played + 1)

    def winning_pattern(self) -> tuple[Seat, Cells] | None:
        # Ruling: if a shared stone completes a pattern for each side, whoever moved it wins.
        for seat in (1 - self.mover, self.mover):
            if pattern := _pattern_in(self.stones[seat] | self.shared):
                return seat, pattern
        return None

    def result(self) -> Result | None:
        won = self.winning_pattern()
        return won and won_by(won[0], PATTERNS[won[1]])

    def result_at_limit(self) -> Result:
        return drawn(_("Fifty moves have been played without a winner."))

    def estimate(self) -> float:
        return self._promise(self.mover, 12) - self._promise(1 - self.mover, 5)

    def _promise(self, seat: Seat, for_three: int) -> int:
        """Patterns under way. One with an enemy stone in it counts a little, since stones move."""
        _any, one, two, three, _four = holding(self.stones[seat] | self.shared)
        clear = ~holding(self.stones[1 - seat])[1]
        begun = (one & clear).bit_count() + 2 * (two & clear).bit_count()
        return begun + for_three * (three & clear).bit_count() + 3 * three.bit_count()

    def key(self) -> int:
        me, rival = self.mover, 1 - self.mover
        memory = (*self.bars[me], *self.bars[rival], self.way_back)
        packed = BOARD.canonical(self.stones[me] | self.shared, self.stones[rival] | self.shared, *memory)
        key = packed >> 16 * len(memory)
        for layer in range(len(memory)):
            key = key << 6 | NUMBERS[packed >> 16 * layer & BOARD.all]
        return key

    def events(self, move: Move) -> list[Event]:
        if move == PASS:
            return list(Position.events(self, move))
        who, spots = Who(self.mover), self.picks(move)
        start, end = spots[0], spots[-1]
        if move not in WAYS and self.in_hand(self.mover):
            told = _("{who} places a stone on {square}.", who=who, square=end)
        elif move not in WAYS:
            told = _("{who} places a shared stone on {square}.", who=who, square=end)
        elif WAYS[move].over:
            told = _("{who} jumps from {start} to {end}.", who=who, start=start, end=end)
        elif WAYS[move].start & self.shared:
            told = _("{who} moves a shared stone from {start} to {end}.", who=who, start=start, end=end)
        else:
            told = _("{who} moves from {start} to {end}.", who=who, start=start, end=end)
        return [Event(told, spots)]

    def objection(self, move: Move) -> Text | None:
        squares = squares_in(move)
        if len(squares) not in (1, 2) or "".join(squares) != move.replace("-", ""):
            return None
        if BOARD.bit[squares[-1]] & (self.stones[0] | self.stones[1] | self.shared):
            return taken(squares[-1])
        if len(squares) == 1:
            return _("No stone is left to place: move one, as in a1-b2.")
        if not BOARD.bit[squares[0]] & (self.stones[self.mover] | self.shared):
            return _("You have no stone on {square}.", square=squares[0])
        way = WAYS.get("-".join(squares))
        if way is None or way.over & ~(self.stones[0] | self.stones[1] | self.shared):
            return _("A stone steps to the next square, or jumps straight over one stone.")
        return self._rule_against(way)

    def _rule_against(self, way: Way) -> Text:
        if way.start & self.shared and self.in_hand(self.mover):
            return _("Place all your own stones before you use a shared one.")
        if way.over and way.start & self.shared:
            return _("A shared stone cannot jump.")
        if not way.end & self.barred(way.start):
            return _("A shared stone cannot be jumped over.")
        if way.end == self.way_back and way.start == self.bars[1 - self.mover][0]:
            return _("A shared stone cannot go straight back to where your opponent took it from.")
        if self.designer:
            return _("You cannot move the same stone two turns running.")
        return _("You cannot move the same stone along the same line two turns running.")


@cache
def _pattern_in(cells: Cells) -> Cells:
    return full_row(PATTERNS, cells) if holding(cells)[4] else NO_CELLS


def read_position(text: str, empty: Farook) -> Farook:
    """White is x, Black o and a shared stone s; then the side to move. No stone is barred."""
    (white, black, shared), mover = BOARD.read_turn(text, "xos")
    if mover is None:
        mover = int(white.bit_count() > black.bit_count())
    position = replace(empty, stones=(white, black), shared=shared, mover=mover)
    fewest = min(position.in_hand(0), position.in_hand(1))
    if fewest < 0 or position.shared_in_hand < 0 or (shared and fewest):
        raise InputError(IMPOSSIBLE)
    return position
