"""Hexapawn, by Martin Gardner: three pawns a side. Reach the far rank, or leave the other side no move."""

from dataclasses import dataclass

from playable.core import (
    Cells,
    Event,
    Game,
    Grid,
    Move,
    Position,
    Result,
    Seat,
    Side,
    Who,
    _,
    members,
    won_by,
)
from playable.scene import Layout, Look, Palette, Scene, box, cell, circle, path, piece, rect
from playable.scene.sides import BLACK, WHITE

BOARD = Grid(3, 3)
HOMES = (BOARD.cells("a1 b1 c1"), BOARD.cells("a3 b3 c3"))
STEPS = [BOARD.reach([(0, ahead)]) for ahead in (1, -1)]
CAPTURES = [BOARD.reach([(-1, ahead), (1, ahead)]) for ahead in (1, -1)]


@dataclass(frozen=True, slots=True)
class Hexapawn(Position):
    pawns: tuple[Cells, Cells] = HOMES
    mover: Seat = 0

    def moves(self) -> list[Move]:
        mine, theirs = self.pawns[self.mover], self.pawns[1 - self.mover]
        return [
            f"{BOARD.names[start]}-{end}"
            for start in members(mine)
            for end in BOARD.named(
                STEPS[self.mover][start] & ~(mine | theirs) | CAPTURES[self.mover][start] & theirs
            )
        ]

    def play(self, move: Move) -> "Hexapawn":
        start, end = (BOARD.bit[name] for name in move.split("-"))
        white, black = (pawns ^ start ^ end if pawns & start else pawns & ~end for pawns in self.pawns)
        return Hexapawn((white, black), 1 - self.mover)

    def result(self) -> Result | None:
        rival = 1 - self.mover
        if self.pawns[rival] & HOMES[self.mover]:
            return won_by(rival, _("A pawn has reached the far rank."))
        return None if self.moves() else won_by(rival, _("The other side has no move."))

    def events(self, move: Move) -> list[Event]:
        start, end = spots = self.picks(move)
        return [
            Event(_("{who} moves from {start} to {end}.", who=Who(self.mover), start=start, end=end), spots)
        ]


PALETTE = Palette(table="#e9d8b4", ink="#2b2118", halo="#fffaf0")
PAWNS = [
    path("M-16 19L-6-4H6L16 19Z", fill, stroke="#2b2118") + circle(10, fill, y=-9, stroke="#2b2118")
    for fill in ("#fffaf0", "#2b2118")
]
NAMES = (_("white pawn"), _("black pawn"))


def picture(view: Hexapawn, look: Look) -> Scene:
    at = Layout(BOARD, (180, 180), 110, turned=look.seat == 1).at
    items = [cell(name, at[name], box(100), rect(104, 104, "#c9a66b", rx=6)) for name in at]
    for seat, pawns in enumerate(view.pawns):
        items += [
            piece(name, at[name], PAWNS[seat], NAMES[seat], f"pawn{seat}") for name in BOARD.named(pawns)
        ]
    prompt = _("Choose where it goes.") if look.chosen else _("Choose a pawn.")
    return Scene((360, 360), PALETTE, items, prompt, _("A pawn steps ahead, and captures diagonally."))


GAME = Game(
    id="hexapawn",
    start=lambda setup: Hexapawn(),
    picture=picture,
    sides=[Side(WHITE, PAWNS[0]), Side(BLACK, PAWNS[1])],
    showcase="a1-a2 b3-b2",
)
