"""A tube slides along a line and drops a disc into each empty hole. Empty both of yours first."""

from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import cache
from itertools import takewhile
from typing import Self

from playable.core import (
    NO_CELLS,
    PASS,
    Cell,
    Cells,
    Event,
    Grid,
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
    hops,
    ngettext,
    put,
    whom,
    won_by_all,
)
from playable.core.board import ORTHOGONAL

Tube = int  # 0 and 1 are yellow, 2 and 3 blue
Colour = int

# Reconstruction: the 44 holes are a 6×8 lattice without its corners, where the tubes start.
BOARD = Grid(6, 8)
LINES = ORTHOGONAL
STARTS = tuple(BOARD.index[corner] for corner in ("a1", "f8", "f1", "a8"))
MARKS = ("sun", "star", "moon", "heart")
HOLES = BOARD.all & ~cells_of(STARTS)

COLOURS = ("yellow", "blue")
YELLOW, BLUE = 0, 1
DISCS = 11
GONE: Cell = len(BOARD.names)  # where an empty tube is
MOVE_LIMIT = 300
RULES = 2

COLOUR_NAMES = (_("yellow"), _("blue"))
TUBE_NAMES = (_("yellow sun"), _("yellow star"), _("blue moon"), _("blue heart"))

# Ruling: a corner is no hole, so no tube goes back to one.
RAYS = [
    [tuple(hole for hole in BOARD.ray(cell, step) if HOLES >> hole & 1) for step in LINES]
    for cell in range(GONE)
]
CROSSES = [cells_of(hole for ray in rays for hole in ray) for rays in RAYS]
SLIDES = {
    f"{BOARD.names[start]}-{BOARD.names[end]}": (start, ray[: far + 1], cells_of(ray[: far + 1]))
    for start, rays in enumerate(RAYS)
    for ray in rays
    for far, end in enumerate(ray)
}


@cache
def _open_lines(start: Cell, obstacles: Cells) -> tuple[tuple[Cells, ...], list[tuple[Move, Cells, Cells]]]:
    """The holes in each direction as far as another tube; and each move, its path and its last hole."""
    rays = [tuple(takewhile(lambda hole: not obstacles >> hole & 1, ray)) for ray in RAYS[start]]
    ends = [(f"{BOARD.names[start]}-{BOARD.names[end]}", end) for ray in rays for end in reversed(ray)]
    return tuple(map(cells_of, rays)), [(move, SLIDES[move][2], 1 << end) for move, end in ends]


class Phase(Enum):
    SPARE = auto()  # the odd disc goes into any hole
    OPENING = auto()  # the same player moves a yellow tube
    COLOURS = auto()  # the next player takes yellow or blue
    TUBES = auto()  # partners share out their tubes
    PLAY = auto()


@dataclass(frozen=True, slots=True)
class DropEverything(Position):
    players: int = 2
    phase: Phase = Phase.SPARE
    turn: Seat = 0
    empty: Cells = HOLES
    places: tuple[Cell, ...] = STARTS
    discs: tuple[int, ...] = (DISCS,) * 4
    yellow: Seat = 0  # the first seat that plays yellow
    owners: tuple[Seat | None, ...] = (None,) * 4  # of each tube
    rules: int = RULES

    @property
    def mover(self) -> Seat:
        return self.turn

    def colour(self, seat: Seat) -> Colour:
        return (seat + self.yellow) % 2

    def team(self, colour: Colour) -> list[Seat]:
        return [seat for seat in range(self.players) if self.colour(seat) == colour]

    def left(self, colour: Colour) -> int:
        return self.discs[2 * colour] + self.discs[2 * colour + 1]

    def tubes(self, seat: Seat) -> list[Tube]:
        """Those on the board that this seat may move or, before they are shared out, choose."""
        first = 2 * self.colour(seat)
        return [tube for tube in (first, first + 1) if self.discs[tube] and self.owners[tube] in (seat, None)]

    def _lines(self, tube: Tube) -> tuple[tuple[Cells, ...], list[tuple[Move, Cells, Cells]]]:
        one, two, three, four = self.places
        start = self.places[tube]
        return _open_lines(start, (1 << one | 1 << two | 1 << three | 1 << four) & CROSSES[start])

    def moves(self) -> list[Move]:
        if self.phase is Phase.SPARE:
            return BOARD.named(HOLES)
        if self.phase is Phase.COLOURS:
            return list(COLOURS)
        if self.phase is Phase.TUBES:
            return [MARKS[tube] for tube in self.tubes(self.turn)]
        # Ruling: a tube may stop on a hole that it has just filled, and goes no further than its last disc.
        return [
            move
            for tube in self.tubes(self.turn)
            for move, path, end in self._lines(tube)[1]
            if (path & self.empty & ~end).bit_count() < self.discs[tube]
        ] or [PASS]

    def play(self, move: Move) -> Self:
        if move in SLIDES:
            return self._slide(move)
        if move == PASS:
            return replace(self, turn=self._next_seat())
        if self.phase is Phase.SPARE:
            return replace(self, phase=Phase.OPENING, empty=HOLES & ~BOARD.bit[move])
        return self._take_colour(move) if self.phase is Phase.COLOURS else self._take_tube(move)

    def _slide(self, move: Move) -> Self:
        start, holes, path = SLIDES[move]
        tube, places, discs = self.places.index(start), list(self.places), list(self.discs)
        discs[tube] -= (path & self.empty).bit_count()
        places[tube] = holes[-1] if discs[tube] else GONE
        phase = Phase.COLOURS if self.phase is Phase.OPENING else self.phase
        table = self.empty & ~path, tuple(places), tuple(discs)
        return type(self)(
            self.players, phase, self._next_seat(), *table, self.yellow, self.owners, self.rules
        )

    def _next_seat(self) -> Seat:
        """Ruling: a partner whose tube is empty has no more turns."""
        seat = (self.turn + 1) % self.players
        # Under the first rules only one seat was skipped, and a second with no tube had to pass.
        for _skip in range(0 if self.players == 2 else 1 if self.rules == 1 else 2):
            if self.tubes(seat):
                break
            seat = (seat + 1) % self.players
        return seat

    def _take_colour(self, move: Move) -> Self:
        """Whoever takes yellow takes the first move with it, so blue moves next either way."""
        swapped = move == COLOURS[YELLOW]
        phase = Phase.PLAY if self.players == 2 else Phase.TUBES
        return replace(
            self, phase=phase, yellow=int(swapped), turn=self._next_seat() if swapped else self.turn
        )

    def _take_tube(self, move: Move) -> Self:
        # Ruling: the next two players choose, and their partners have what is left.
        tube, owners = MARKS.index(move), list(self.owners)
        owners[tube], owners[tube ^ 1] = self.turn, (self.turn + 2) % 4
        if None in owners:
            return replace(self, owners=tuple(owners), turn=self._next_seat())
        return replace(self, owners=tuple(owners), turn=self.turn - 1, phase=Phase.PLAY)

    def _won_by(self, colour: Colour, reason: Text) -> Result:
        team = [seat for seat in range(self.players) if self.colour(seat) == colour]
        return won_by_all(team, reason, self.players)

    def result(self) -> Result | None:
        if not self.left(YELLOW):
            return self._won_by(YELLOW, _("Both yellow tubes are empty."))
        return None if self.left(BLUE) else self._won_by(BLUE, _("Both blue tubes are empty."))

    def result_at_limit(self) -> Result:
        if self.left(YELLOW) == self.left(BLUE):
            return drawn(_("The move limit is reached."), self.players)
        return self._won_by(min(YELLOW, BLUE, key=self.left), _("At the move limit, fewer discs win."))

    def _longest_drop(self, colour: Colour) -> int:
        best = 0
        for tube in (2 * colour, 2 * colour + 1):
            if discs := self.discs[tube]:
                for line in self._lines(tube)[0]:
                    if (holes := (line & self.empty).bit_count()) > best and discs > best:
                        best = min(holes, discs)
        return best

    def estimate(self) -> float:
        mine = BLUE if self.phase is Phase.COLOURS else self.colour(self.turn)
        lead = self.left(1 - mine) - self.left(mine)
        lead_soon = lead + 0.7 * self._longest_drop(mine) - 0.3 * self._longest_drop(1 - mine)
        return abs(lead_soon) if self.phase is Phase.COLOURS else lead_soon

    def picks(self, move: Move) -> tuple[Pick, ...]:
        return (BOARD.names[self.places[MARKS.index(move)]],) if move in MARKS else tuple(move.split("-"))

    def events(self, move: Move) -> list[Event]:
        who = Who(self.turn)
        if move in SLIDES:
            return self._journey(move)
        if move == PASS:
            return list(Position.events(self, move))
        if self.phase is Phase.SPARE:
            return [Event(_("{who} drops the spare disc on {hole}.", who=who, hole=move), (move,))]
        if self.phase is Phase.TUBES:
            tube = MARKS.index(move)
            shared = _(
                "{who} takes the {tube}, and leaves {partner} the {other}.",
                who=who,
                tube=TUBE_NAMES[tube],
                partner=Who((self.turn + 2) % 4),
                other=TUBE_NAMES[tube ^ 1],
            )
            return [Event(shared, self.picks(move), pause=1100)]
        after = self.play(move)
        yellow, blue = (whom(after.team(colour)) for colour in (YELLOW, BLUE))
        chosen = _("{who} chooses {colour}.", who=who, colour=COLOUR_NAMES[COLOURS.index(move)])
        return [
            Event(chosen, moment=after, pause=1100),
            Event(_("Yellow tubes: {yellow}. Blue tubes: {blue}.", yellow=yellow, blue=blue)),
        ]

    def _journey(self, move: Move) -> list[Event]:
        """The tube is shown over each hole that it fills."""
        start, holes, path = SLIDES[move]
        tube, who, dropped = self.places.index(start), Who(self.turn), (path & self.empty).bit_count()
        first, last = spots = self.picks(move)
        told = ngettext(
            "{who} slides from {start} to {end}, dropping {n} disc.",
            "{who} slides from {start} to {end}, dropping {n} discs.",
            dropped,
            who=who,
            start=first,
            end=last,
        )
        if not dropped:
            return [Event(_("{who} slides from {start} to {end}.", who=who, start=first, end=last), spots)]
        events = hops((self._over(tube, hole) for hole in holes if self.empty >> hole & 1), 200)
        events[0] = replace(events[0], text=told, spots=spots)
        if dropped == self.discs[tube]:
            events.append(Event(_("The {tube} tube is empty, and leaves the board.", tube=TUBE_NAMES[tube])))
        return events

    def _over(self, tube: Tube, hole: Cell) -> Self:
        there = self._slide(f"{BOARD.names[self.places[tube]]}-{BOARD.names[hole]}")
        places = put(self.places, tube, hole)
        return replace(there, places=places, phase=self.phase, turn=self.turn)

    def objection(self, move: Move) -> Text | None:
        if self.phase is Phase.SPARE:
            return _("First name a hole for the spare disc, such as c4. The corners are not holes.")
        start, _dash, end = move.partition("-")
        if self.phase in (Phase.COLOURS, Phase.TUBES) or not {start, end} <= BOARD.index.keys():
            return None
        if BOARD.index[start] not in [self.places[tube] for tube in self.tubes(self.turn)]:
            return _("You have no tube on {hole}.", hole=start)
        if BOARD.bit[end] & HOLES == NO_CELLS:
            return _("A tube must stop on a hole, and the corners are not holes.")
        if move not in SLIDES:
            return _("A tube moves straight along one line of the board.")
        if set(SLIDES[move][1]) & set(self.places):
            return _("Another tube is in the way.")
        return _("The tube runs out of discs before {hole}.", hole=end)
