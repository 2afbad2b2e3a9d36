"""Tip an enemy piece onto the next square, then place one of your own. A locked three of one metal wins."""

import re
from dataclasses import dataclass
from functools import cache

from playable.core import (
    NO_CELLS,
    Cells,
    Event,
    InputError,
    Move,
    Pick,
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
from playable.core.board import ORTHOGONAL
from playable.families.sixteen import BOARD, IMPOSSIBLE, squares_in, taken, tally

SUN, MOON = 0, 1
PIECES = 8
GOLD, SILVER = "g", "s"
METALS = {GOLD: _("gold"), SILVER: _("silver")}
BESIDE = BOARD.reach(ORTHOGONAL)
ROWS = BOARD.rows(3)
holding = tally(ROWS)


@dataclass(frozen=True, slots=True)
class Eclipse(Position):
    """A move is a whole turn: "b2-b3:c1g" tips b2 onto b3, then places a piece on c1, gold side up."""

    pieces: tuple[Cells, Cells] = (NO_CELLS, NO_CELLS)
    gold: Cells = NO_CELLS
    mover: Seat = SUN

    @property
    def filled(self) -> Cells:
        return self.pieces[SUN] | self.pieces[MOON]

    def in_hand(self, seat: Seat) -> int:
        return PIECES - self.pieces[seat].bit_count()

    def metal(self, square: str) -> str:
        return GOLD if self.gold & BOARD.bit[square] else SILVER

    def can_tip(self) -> bool:
        return bool(self.pieces[1 - self.mover] & ~locked(self.filled))

    def moves(self) -> list[Move]:
        free, names = BOARD.all & ~self.filled, BOARD.names
        tips = [
            (f"{names[start]}-{names[end]}:", free ^ 1 << start ^ 1 << end)
            for start in members(self.pieces[1 - self.mover])
            for end in members(BESIDE[start] & free)
        ]
        # Ruling: with nothing to tip, a player only places.
        return [tip + placing for tip, room in tips or [("", free)] for placing in _placings(room)]

    def tipped(self, start: Cells, end: Cells) -> "Eclipse":
        """The table halfway through a turn."""
        return self._after(start, end, NO_CELLS, NO_CELLS, self.mover)

    def play(self, move: Move) -> "Eclipse":
        return self._after(*_parts(move), 1 - self.mover)

    def _after(self, start: Cells, end: Cells, placed: Cells, gilded: Cells, mover: Seat) -> "Eclipse":
        suns, moons = self.pieces
        tip = start | end
        pieces = (suns ^ tip, moons | placed) if self.mover else (suns | placed, moons ^ tip)
        return Eclipse(pieces, self.gold ^ (start if self.gold & start else end) | gilded, mover)

    def locked_three(self) -> tuple[Seat, Cells] | None:
        # Ruling: it is judged after the whole turn, and for the player who made it first.
        fixed = locked(self.filled)
        for seat in (1 - self.mover, self.mover):
            own = self.pieces[seat] & fixed
            if row := _row_in(own & self.gold) or _row_in(own & ~self.gold):
                return seat, row
        return None

    def result(self) -> Result | None:
        if won := self.locked_three():
            return won_by(won[0], _("Three in a row, of one metal and locked."))
        return drawn(_("The board is full, with no locked three.")) if self.filled == BOARD.all else None

    def estimate(self) -> float:
        fixed = locked(self.filled)
        return self._promise(self.mover, fixed) - self._promise(1 - self.mover, fixed)

    def _promise(self, seat: Seat, fixed: Cells) -> int:
        """Rows under way that no locked stranger spoils. Locked pieces in them count for more."""
        score = 0
        for alike in (self.pieces[seat] & self.gold, self.pieces[seat] & ~self.gold):
            loose, firm = holding(alike), holding(alike & fixed)
            pairs = loose[2] & ~holding(fixed & ~alike)[1]
            clear = pairs & ~holding(self.filled & ~alike)[1]
            score += pairs.bit_count() + 2 * clear.bit_count() + 4 * loose[3].bit_count()
            score += 2 * (pairs & firm[1]).bit_count() + 6 * (clear & firm[2]).bit_count()
        return score

    def key(self) -> int:
        """A side's two metals may change places without changing the game."""
        suns, moons = self.pieces
        swaps = (NO_CELLS, suns, moons, suns | moons)
        return min(BOARD.canonical(suns, moons, self.gold ^ swap) for swap in swaps)

    def picks(self, move: Move) -> tuple[Pick, ...]:
        return (*squares_in(move), move[-1])

    def events(self, move: Move) -> list[Event]:
        *tip, square, metal = self.picks(move)
        who = Who(self.mover)
        told = _("{who} places a piece on {square}, {metal} up.", who=who, square=square, metal=METALS[metal])
        placing = Event(told, (*tip, square))
        if not tip:
            return [placing]
        start, end = tip
        halfway = self.tipped(BOARD.bit[start], BOARD.bit[end])
        shown = METALS[halfway.metal(end)]
        told = _(
            "{who} tips {start} onto {end}: it shows {metal}.", who=who, start=start, end=end, metal=shown
        )
        return [Event(told, (start, end), moment=halfway, pause=800), placing]

    def objection(self, move: Move) -> Text | None:
        squares, example = squares_in(move), self.moves()[0]
        if not squares:
            return None
        if not self.can_tip() and len(squares) > 1:
            return _("No piece can be tipped: only place one, as in {move}.", move=example)
        if self.can_tip() and len(squares) != 3:
            return _("A turn tips an enemy piece and then places yours, as in {move}.", move=example)
        *tip, square = squares
        if tip and (fault := self.fault_in_tip(*tip)):
            return fault
        if BOARD.bit[square] & (self.filled ^ BOARD.cells(" ".join(tip))):
            return taken(square)
        if re.search("[1-4]-?[gs]$", move):
            return None
        return _("End with g for gold or s for silver, as in {move}.", move=example)

    def fault_in_tip(self, start: str, end: str) -> Text | None:
        if not BOARD.bit[start] & self.pieces[1 - self.mover]:
            return _("There is no enemy piece on {square}.", square=start)
        if not BOARD.bit[end] & BESIDE[BOARD.index[start]]:
            return _("A piece tips onto the next square, never diagonally.")
        return taken(end) if BOARD.bit[end] & self.filled else None


@cache
def locked(filled: Cells) -> Cells:
    """The pieces with no free square beside them."""
    return cells_of(square for square in members(filled) if not BESIDE[square] & ~filled)


@cache
def _row_in(cells: Cells) -> Cells:
    return full_row(ROWS, cells)


def _placings(free: Cells) -> list[str]:
    return [square + metal for square in BOARD.named(free) for metal in METALS]


@cache
def _parts(move: Move) -> tuple[Cells, Cells, Cells, Cells]:
    """Where the tipped piece starts and ends, where the new one goes, and that square again if it is gold."""
    start, end, placed = [NO_CELLS, NO_CELLS, *(BOARD.bit[name] for name in squares_in(move))][-3:]
    return start, end, placed, placed if move.endswith(GOLD) else NO_CELLS


def read_position(text: str) -> Eclipse:
    """S and M are a gold sun and moon, s and m silver ones. Their number tells whose turn it is."""
    gold_suns, silver_suns, gold_moons, silver_moons = BOARD.read_diagram(text.strip(), "SsMm")
    suns, moons = gold_suns | silver_suns, gold_moons | silver_moons
    lead = suns.bit_count() - moons.bit_count()
    if lead not in (0, 1):
        raise InputError(IMPOSSIBLE)
    return Eclipse((suns, moons), gold_suns | gold_moons, lead)
