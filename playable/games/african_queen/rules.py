"""Step as in draughts, leapfrog as in halma, and capture by jumping. A ring lets a piece go backwards."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import pairwise
from typing import Self

from playable.core import (
    NO_CELLS,
    Cell,
    Cells,
    Event,
    Grid,
    InputError,
    Move,
    Pick,
    Position,
    Reckoning,
    Result,
    Seat,
    Text,
    Who,
    _,
    cells_of,
    hops,
    members,
    most_points,
    ngettext,
    won_by,
)
from playable.core.board import AROUND

BOARD = Grid(7, 7)
# Ruling: the corners are flat. Every move keeps to its kind of square, so a piece's shape needs no rule.
HOLLOWS = cells_of(range(1, 49, 2))
PIECES, RINGS = 14, 2
HOMES = (cells_of(range(PIECES)), cells_of(range(49 - PIECES, 49)))
RING = "ring"
MOVE_LIMIT = 200

# The directions open to White, to Black, and to a piece with a ring.
WAYS = [[(x, y) for x, y in AROUND if y != back] for back in (-1, 1, None)]
ANY_WAY = 2
STEPS = [BOARD.reach([(x, y) for x, y in ways if x and y]) for ways in WAYS]
JUMPS = [
    [[(1 << ray[0], ray[1]) for way in ways if len(ray := BOARD.ray(cell, way)) > 1] for cell in range(49)]
    for ways in WAYS
]
# For each direction: its rise, its stride through the cells, and the cells with room to jump.
STRIDES = [(y, x + 7 * y, cells_of(c for c in range(49) if len(BOARD.ray(c, (x, y))) > 1)) for x, y in AROUND]

Route = tuple[Cell, ...]


@lru_cache(maxsize=1 << 14)
def written(route: Route) -> Move:
    return "-".join(BOARD.names[cell] for cell in route)


@lru_cache(maxsize=1 << 14)
def traced(move: Move) -> tuple[Cells, Cells, Cells]:
    """Where a piece starts, where it ends, and the squares that it jumps."""
    route = [BOARD.index[name] for name in move.split("-")]
    jumps = ((one, other) for one, other in pairwise(route) if not STEPS[ANY_WAY][one] >> other & 1)
    return 1 << route[0], 1 << route[-1], cells_of((one + other) // 2 for one, other in jumps)


@dataclass(frozen=True, slots=True)
class AfricanQueen(Position):
    pieces: tuple[Cells, Cells] = HOMES
    ringed: Cells = NO_CELLS
    rings: tuple[int, int] = (RINGS, RINGS)  # in hand
    mover: Seat = 0
    promoted: bool = False  # Ruling: one ring a turn, on any piece.

    def may_ring(self) -> bool:
        return self.rings[self.mover] > 0 and not self.promoted

    def hunters(self, ringed: Cells) -> Cells:
        """The mover's pieces that could capture with their first jump, if these wore rings."""
        mine, theirs = self.pieces[self.mover], self.pieces[1 - self.mover]
        free, back, found = ~(mine | theirs), 1 if self.mover else -1, NO_CELLS
        for rise, stride, room in STRIDES:
            prey = (
                theirs >> stride & free >> 2 * stride
                if stride > 0
                else theirs << -stride & free << -2 * stride
            )
            found |= prey & room & (ringed if rise == back else mine)
        return found & mine

    def can_move(self, ringed: Cells) -> bool:
        """Whether the mover has a step or a jump, if these pieces wore rings too."""
        taken, ringed = self.pieces[0] | self.pieces[1], ringed | self.ringed
        for start in members(self.pieces[self.mover]):
            way = ANY_WAY if ringed >> start & 1 else self.mover
            if STEPS[way][start] & ~taken or any(
                over & taken and not taken >> end & 1 for over, end in JUMPS[way][start]
            ):
                return True
        return False

    def moves(self) -> list[Move]:
        return self.piece_moves() + self.ring_moves()

    def ring_moves(self) -> list[Move]:
        """A move has to follow, so a side that is blocked must ring a piece that gets free."""
        bare = self.pieces[self.mover] & ~self.ringed if self.may_ring() else NO_CELLS
        return [f"{RING}-{name}" for name in BOARD.named(bare) if self.can_move(BOARD.bit[name])]

    def piece_moves(self) -> list[Move]:
        taken, owed = self.pieces[0] | self.pieces[1], bool(self.hunters(self.ringed))
        routes: list[Route] = []
        for start in members(self.pieces[self.mover]):
            way = ANY_WAY if self.ringed >> start & 1 else self.mover
            if not owed:
                routes += [(start, end) for end in members(STEPS[way][start] & ~taken)]
            # Routes with the same end and the same captures are one move, written the shortest way.
            shortest: dict[tuple[Cell, Cells], Route] = {}
            for route, captured in self._chains((start,), JUMPS[way], taken, NO_CELLS, owed):
                if len(route) < len(shortest.setdefault((route[-1], captured), route)):
                    shortest[route[-1], captured] = route
            routes += shortest.values()
        return list(map(written, routes))

    def _chains(
        self, route: Route, jumps: list[list[tuple[Cells, Cell]]], taken: Cells, captured: Cells, owed: bool
    ) -> Iterator[tuple[Route, Cells]]:
        """Every way to go on jumping and then stop. While a capture is `owed`, the piece may not stop."""
        # Ruling: a chain never revisits a square, so the squares landed on stay `taken`.
        for over, end in jumps[route[-1]]:
            if over & taken and not taken >> end & 1:
                theirs = self.pieces[1 - self.mover] & ~captured
                prey = over & theirs
                further, now_taken, now_owed = (*route, end), taken & ~prey | 1 << end, owed
                if prey:  # Ruling: after a capture, another that is ready to hand is compulsory too.
                    now_owed = any(on & theirs & ~prey and not now_taken >> to & 1 for on, to in jumps[end])
                if not now_owed:
                    yield further, captured | prey
                yield from self._chains(further, jumps, now_taken, captured | prey, now_owed)

    def captures(self, move: Move) -> Cells:
        return traced(move)[2] & self.pieces[1 - self.mover]

    def _rings_after(self, change: int) -> tuple[int, int]:
        white, black = self.rings
        return (white, black + change) if self.mover else (white + change, black)

    def play(self, move: Move) -> Self:
        if move.startswith(RING):
            return type(self)(
                self.pieces, self.ringed | BOARD.bit[move[-2:]], self._rings_after(-1), self.mover, True
            )
        start, end, jumped = traced(move)
        mine, theirs = self.pieces[self.mover] ^ start ^ end, self.pieces[1 - self.mover]
        won = jumped & theirs & self.ringed
        ringed = (self.ringed ^ start ^ end if self.ringed & start else self.ringed) & ~won
        pieces = (theirs & ~jumped, mine) if self.mover else (mine, theirs & ~jumped)
        return type(self)(pieces, ringed, self._rings_after(won.bit_count()), 1 - self.mover)

    def result(self) -> Result | None:
        if self.can_move(BOARD.all if self.may_ring() else NO_CELLS):
            return None
        if self.pieces[self.mover]:
            return won_by(1 - self.mover, _("{who} has no piece that can move.", who=Who(self.mover)))
        return won_by(1 - self.mover, _("{who} has lost every piece.", who=Who(self.mover)))

    def result_at_limit(self) -> Result:
        return most_points(
            [side.bit_count() for side in self.pieces], _("At the move limit, the pieces are counted.")
        )

    def reckoning(self) -> Reckoning:
        counts = (side.bit_count() for side in self.pieces)
        return Reckoning([ngettext("has {n} piece left.", "has {n} pieces left.", count) for count in counts])

    def moves_between(self, start: str, end: str) -> list[Move]:
        return [move for move in _piece_moves(self) if move.startswith(start) and move.endswith(end)]

    def picks(self, move: Move) -> tuple[Pick, ...]:
        """A piece and where it ends; then which captures, if there is a choice of them."""
        start, *_between, end = move.split("-")
        return (start, end, move) if len(self.moves_between(start, end)) > 1 else (start, end)

    def events(self, move: Move) -> list[Event]:
        who, route = Who(self.mover), tuple(move.split("-"))
        if route[0] == RING:
            return [Event(_("{who} slips a ring on {square}.", who=who, square=route[1]), route[1:])]
        if not traced(move)[2]:
            return [
                Event(_("{who} steps from {start} to {end}.", who=who, start=route[0], end=route[1]), route)
            ]
        captured = self.captures(move)
        told = _("{who} jumps from {start} to {end}.", who=who, start=route[0], end=route[-1])
        if captured:
            told = _(
                "{who} jumps from {start} to {end}, capturing {squares}.",
                who=who,
                start=route[0],
                end=route[-1],
                squares=tuple(BOARD.named(captured)),
            )
        stops = [replace(self.play("-".join(route[:n])), mover=self.mover) for n in range(2, len(route))]
        events = [*hops(stops, 420), Event()]
        events[0] = replace(events[0], text=told, spots=route)
        if won := (captured & self.ringed).bit_count():
            events.append(Event(ngettext("{who} gains {n} ring.", "{who} gains {n} rings.", won, who=who)))
        return events

    def objection(self, move: Move) -> Text | None:
        first, *rest = move.split("-")
        if not rest or not {*rest, *{first} - {RING}} <= BOARD.index.keys():
            return None
        square = rest[0] if first == RING else first
        if not BOARD.bit[square] & self.pieces[self.mover]:
            return _("You have no piece on {square}.", square=square)
        if first == RING:
            return self._ring_objection(square) if len(rest) == 1 else None
        if ways := self.moves_between(first, rest[-1]):
            return _("To get there, play {moves}.", moves=", ".join(ways))
        if fault := self.route_fault([first, *rest]):
            return fault
        if self.hunters(self.ringed):
            captures = self.piece_moves()
            return _("You must capture, and go on while you can: {moves}.", moves=", ".join(captures[:6]))
        return _("Take one diagonal step, or jump pieces one by one. A capture must go on while it can.")

    def _ring_objection(self, square: str) -> Text:
        if BOARD.bit[square] & self.ringed:
            return _("That piece has a ring already.")
        return self.why_no_ring() or _("You are blocked, and a ring would not free that piece.")

    def why_no_ring(self) -> Text | None:
        if self.may_ring():
            return None
        return _("Only one ring a turn.") if self.promoted else _("You have no ring left.")

    def route_fault(self, route: list[str]) -> Text | None:
        """What is wrong with a route, whatever lies along it."""
        start, end = BOARD.bit[route[0]], BOARD.bit[route[-1]]
        if len(set(route)) < len(route):
            return _("A move never comes back to a square.")
        if bool(start & HOLLOWS) != bool(end & HOLLOWS):
            return _("Flat pieces keep to the flat squares, and round ones to the hollows.")
        if end & (self.pieces[0] | self.pieces[1]):
            return _("There is a piece on {square}.", square=route[-1])
        ranks = [int(name[1]) for name in route]
        if ranks != sorted(ranks, reverse=self.mover == 1) and not start & self.ringed:
            return _("Only a piece with a ring may go backwards.")
        return None


@lru_cache(maxsize=2)
def _piece_moves(position: AfricanQueen) -> list[Move]:
    """The page asks for the picks of every move of one position."""
    return position.piece_moves()


def read_position(text: str) -> AfricanQueen:
    """A diagram, with capitals for ringed pieces; the side to move; and White's rings in hand."""
    found = re.fullmatch(r"(\S+) ([wb]) ([0-4])", " ".join(text.split()))
    if not found:
        raise InputError(
            _("Give a diagram, the side to move (w or b), and the number of rings in White’s hand.")
        )
    white, black, white_ringed, black_ringed = BOARD.read_diagram(found[1], "wbWB")
    pieces, ringed, held = (
        (white | white_ringed, black | black_ringed),
        white_ringed | black_ringed,
        int(found[3]),
    )
    rings, mover = (held, 2 * RINGS - held - ringed.bit_count()), "wb".index(found[2])
    if rings[1] < 0:
        raise InputError(_("There are only four rings."))
    if any((side & kind).bit_count() > PIECES // 2 for side in pieces for kind in (HOLLOWS, ~HOLLOWS)):
        raise InputError(_("A side has at most seven flat pieces and seven round ones."))
    if not pieces[1 - mover]:
        raise InputError(_("The side that has just moved must have a piece."))
    return AfricanQueen(pieces, ringed, rings, mover)
