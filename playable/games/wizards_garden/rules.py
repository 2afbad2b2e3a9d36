"""Plant a flower of either colour, turn over those beside it, and harvest every line of four alike."""

import re
from dataclasses import dataclass, replace
from functools import cache

from playable.core import (
    NO_CELLS,
    Cells,
    Event,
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
    drawn,
    members,
    ngettext,
    won_by,
)
from playable.core.board import ORTHOGONAL
from playable.families.sixteen import BOARD, IMPOSSIBLE, taken

DISCS, OPENING_FLOWERS = 20, 4
WHITE, BLACK = "w", "b"
FLOWERS = {WHITE: _("white flower"), BLACK: _("black flower")}
BESIDE = BOARD.reach(ORTHOGONAL)
LINES = BOARD.rows(4)
PLANTINGS = {name + colour: (BOARD.index[name], colour) for name in BOARD.names for colour in FLOWERS}
NOTATION = re.compile(r"(\S+)(?:\s+([12])(?:\s+([0-9]{1,2})-([0-9]{1,2})(?:\s+([12]))?)?)?")


@dataclass(frozen=True, slots=True)
class Garden(Position):
    """A move is a bed and a colour: "b2w", "c3b"."""

    white: Cells = NO_CELLS
    black: Cells = NO_CELLS
    mover: Seat = 0
    kept: tuple[int, int] = (0, 0)
    pawn: Seat | None = None  # who made the last black harvest
    turning: bool = False  # only while a move is shown: the new flower's neighbours have yet to turn

    @property
    def planted(self) -> Cells:
        return self.white | self.black

    @property
    def reserve(self) -> int:
        return DISCS - self.planted.bit_count() - self.kept[0] - self.kept[1]

    @property
    def opening(self) -> bool:
        return self.kept == (0, 0) and self.planted.bit_count() < OPENING_FLOWERS

    @property
    def unsown(self) -> bool:
        """Nothing has been planted but opening flowers."""
        return self.kept == (0, 0) and self.planted.bit_count() <= OPENING_FLOWERS

    def moves(self) -> list[Move]:
        beside = _beside(self.planted)
        beds = BOARD.all & ~self.planted & (~beside if self.opening else beside)
        return [bed + colour for bed in BOARD.named(beds) for colour in FLOWERS]

    def _sown(self, move: Move) -> tuple[Cells, Cells]:
        """The white and the black flowers once the new one has turned its neighbours."""
        bed, colour = PLANTINGS[move]
        turned = BESIDE[bed] & self.planted
        white, black = self.white ^ turned, self.black ^ turned
        return (white | 1 << bed, black) if colour == WHITE else (white, black | 1 << bed)

    def play(self, move: Move) -> "Garden":
        white, black = self._sown(move)
        ripe = _lines_in(white) + _lines_in(black)
        if not ripe or self.opening:
            return Garden(white, black, 1 - self.mover, self.kept, self.pawn)
        pawn = self.mover if _lines_in(black) else self.pawn
        for line in ripe:
            white, black = white & ~line, black & ~line
        first, second = self.kept
        kept = (first, second + len(ripe)) if self.mover else (first + len(ripe), second)
        return Garden(white, black, 1 - self.mover, kept, pawn)

    def ripe(self) -> tuple[Cells, ...]:
        """The lines about to be harvested. Ruling: the four opening flowers never are."""
        return () if self.unsown or self.turning else _lines_in(self.white) + _lines_in(self.black)

    def ending(self) -> Text | None:
        planted = self.planted
        if planted == BOARD.all:
            return _("The garden is full.")
        if not planted and not self.opening:
            return _("The garden is bare.")
        return None if self.reserve else _("The seeds have run out.")

    def result(self) -> Result | None:
        ending = self.ending()
        if ending is None:
            return None
        most, fewest = max(self.kept), min(self.kept)
        if most > fewest:
            reason = _("{ending} Harvests: {most} to {fewest}.", ending=ending, most=most, fewest=fewest)
            return won_by(self.kept.index(most), reason)
        if self.pawn is None:  # Ruling: a tie with no black harvest is a draw.
            return drawn(_("{ending} The harvests are level, and nobody has the pawn.", ending=ending))
        return won_by(self.pawn, _("{ending} The harvests are level, so the pawn decides.", ending=ending))

    def reckoning(self) -> Reckoning:
        return Reckoning(
            [
                ngettext("has {n} harvest, and the pawn.", "has {n} harvests, and the pawn.", count)
                if seat == self.pawn
                else ngettext("has {n} harvest.", "has {n} harvests.", count)
                for seat, count in enumerate(self.kept)
            ]
        )

    def estimate(self) -> float:
        pawn = 0 if self.pawn is None else 5 if self.pawn == self.mover else -5
        return 10 * (self.kept[self.mover] - self.kept[1 - self.mover]) + pawn

    def key(self) -> int:
        pawn = 0 if self.pawn is None else 1 + (self.pawn == self.mover)
        score = self.kept[self.mover] << 5 | self.kept[1 - self.mover]
        return BOARD.canonical(self.white, self.black) << 12 | score << 2 | pawn

    def picks(self, move: Move) -> tuple[Pick, ...]:
        return move[:2], move[2:]

    def events(self, move: Move) -> list[Event]:
        (bed, colour), who = self.picks(move), Who(self.mover)
        told = _("{who} plants a {flower} on {bed}.", who=who, flower=FLOWERS[colour], bed=bed)
        if self.opening:
            return [Event(told, (bed,))]
        white, black = self._sown(move)
        sown, new = replace(self, white=white, black=black), BOARD.bit[bed]
        unturned = replace(self, white=self.white | white & new, black=self.black | black & new, turning=True)
        turned = tuple(BOARD.named(BESIDE[BOARD.index[bed]] & self.planted))
        turning = ngettext("{beds} changes colour.", "{beds} change colour.", len(turned), beds=turned)
        return [
            Event(told, (bed,), moment=unturned, pause=450),
            Event(turning, (bed,), moment=sown if sown.ripe() else None, pause=1100),
            *sown._harvests(),
        ]

    def _harvests(self) -> list[Event]:
        who, events = Who(self.mover), []
        for line in self.ripe():
            first, *_between, last = beds = tuple(BOARD.named(line))
            if line & self.white:
                told = _("{who} harvests the white line {first}–{last}.", who=who, first=first, last=last)
            else:
                told = _("{who} harvests the black line {first}–{last}.", who=who, first=first, last=last)
            events.append(Event(told, beds))
        if _lines_in(self.black) and self.pawn != self.mover:
            events.append(Event(_("{who} takes the pawn.", who=who)))
        return events

    def objection(self, move: Move) -> Text | None:
        bed = move[:2]
        if bed not in BOARD.bit:
            return None
        if BOARD.bit[bed] & self.planted:
            return taken(bed)
        if bed + WHITE in self.moves():
            return _("Add w for white or b for black, as in {move}.", move=bed + WHITE)
        if self.opening:
            return _("The first four flowers may touch only at the corners.")
        return _("A flower must share a side with one already planted.")


@cache
def _beside(flowers: Cells) -> Cells:
    return cells_of(bed for flower in members(flowers) for bed in members(BESIDE[flower]))


@cache
def _lines_in(flowers: Cells) -> tuple[Cells, ...]:
    return tuple(line for line in LINES if line & flowers == line)


def read_position(text: str) -> Garden:
    """A diagram of w and b, the player to move, the harvests, and who has the pawn: "… 2 3-1 1"."""
    found = NOTATION.fullmatch(text.strip().lower())
    if found is None:
        raise InputError(
            _(
                "Give the diagram, who moves (1 or 2), the harvests and who has the pawn, as in {example}.",
                example="w.../..b./.w../...b 2 3-1 1",
            )
        )
    diagram, mover, first, second, pawn = found.groups()
    white, black = BOARD.read_diagram(diagram, WHITE + BLACK)
    kept = (int(first or 0), int(second or 0))
    seat = int(mover) - 1 if mover else (white | black).bit_count() % 2
    garden = Garden(white, black, seat, kept, int(pawn) - 1 if pawn else None)
    crowded = garden.unsown and _beside(garden.planted) & garden.planted
    unearned = garden.pawn is not None and not kept[garden.pawn]
    if garden.reserve < 0 or garden.ripe() or unearned or crowded:
        raise InputError(IMPOSSIBLE)
    return garden
