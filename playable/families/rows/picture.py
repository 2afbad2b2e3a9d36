"""One layout for the family; each game brings the ground, the borders and the pieces of its own land."""

from dataclasses import dataclass
from functools import partial

from playable.core import PASS, Seat, Text, Who, _, ngettext
from playable.families.presses import answering
from playable.families.rows.rules import Jumps, ThreeInARow
from playable.scene import (
    Art,
    Item,
    Layout,
    Look,
    Palette,
    Scene,
    box,
    cell,
    circle,
    counters,
    disc,
    group,
    piece,
    rect,
    row,
    shape,
    stroke,
)
from playable.scene.words import say_holding

WIDTH, HEIGHT = 360, 420
CENTRES = ((184, 206), (184, 214))  # as each seat sees it: off centre, to leave room for the letters
SPAN = 246  # between the outer points
BAND = 46  # the strips where pieces wait


@dataclass(frozen=True)
class Craft:
    palette: Palette
    ground: Art  # round the middle of the table
    band: Art  # 360 by 46, round its own middle
    line: str
    pieces: tuple[Art, Art]  # within 25 units
    sides: tuple[Text, Text]
    names: tuple[Text, Text]

    def picture(self, view: ThreeInARow, look: Look) -> Scene:
        board, near = view.rules.board, look.seat or 0
        layout = Layout(board, CENTRES[near], SPAN / max(y for _x, y in board.points), turned=near == 1)
        dimples = "".join(circle(8, self.line, *at) for at in layout.at.values())
        drawing = layout.lines(self.line, 4) + dimples + layout.coordinates(35, self.palette.ink, 14)
        items = [shape("ground", group(self.ground, WIDTH / 2, HEIGHT / 2)), shape("lines", drawing)]
        items += [cell(name, at, disc(30)) for name, at in layout.at.items()]
        items += self._waiting(view, 1 - near, BAND / 2) + self._waiting(view, near, HEIGHT - BAND / 2)
        if view.winning_row():
            glow = stroke(layout.across(view.winning_row()), "#ffe27a", 66, opacity=0.55)
            items.append(shape("three", glow))
        for name in board.named(view.closed):
            bar = circle(15, self.palette.halo, stroke=self.line, stroke_width=3)
            items.append(
                piece(name, layout.at[name], bar + stroke("M-8 0H8", self.line, 5), _("closed"), "bar")
            )
        for seat, cells in enumerate(view.pieces):
            art, spoken = self.pieces[seat], self.names[seat]
            items += [
                piece(name, layout.at[name], art, spoken, f"piece{seat}") for name in board.named(cells)
            ]
        scores = [_in_hand(view.in_hand(seat)) if view.in_hand(seat) else "" for seat in (0, 1)]
        return Scene(
            (WIDTH, HEIGHT),
            self.palette,
            items,
            *_advice(view, look),
            scores=scores,
            band=(BAND, HEIGHT - BAND),
            refusal=answering(view, look, partial(_why_not, view, look)),
        )

    def _waiting(self, view: ThreeInARow, seat: Seat, y: float) -> list[Item]:
        count, middle = view.in_hand(seat), (WIDTH / 2, y)
        size = (view.rules.pieces * 42 + 10, BAND - 4)
        dish = Item(
            f"hand{seat}",
            middle,
            rect(*size, self.palette.table, rx=21),
            say_holding(Who(seat), _in_hand(count)),
            box(*size),
        )
        spots = row(view.rules.pieces, middle, 42)[:count]
        art = group(self.pieces[seat], scale=0.72)
        return [
            shape(f"band{seat}", group(self.band, *middle)),
            *([dish] if count else []),
            *counters("hand", spots, art, f"piece{seat}"),
        ]


def _in_hand(count: int) -> Text:
    return ngettext("{n} to place", "{n} to place", count)


def _advice(view: ThreeInARow, look: Look) -> tuple[Text, Text | None]:
    if view.in_hand(view.mover):
        if view.closed:
            return _("Place a piece on a free point."), _(
                "The centre is closed for now. Aim for three in a row."
            )
        return _("Place a piece on a free point."), _("Three of yours in a row, along a line, win at once.")
    if view.moves() == [PASS]:
        return _("Your pieces are blocked: you must pass."), None
    if look.chosen:
        return _("Choose where it goes."), None
    if view.hurdles() and view.rules.jumps is Jumps.FIRST_PLAYER_OVER_ENEMY:
        return _("Choose a piece to move."), _("Step to the free point, or jump to it over an enemy piece.")
    if view.hurdles():
        return _("Choose a piece to move."), _(
            "Step along a line to the free point, or jump over a piece to it."
        )
    return _("Choose a piece to move."), _(
        "All are placed. Now a piece steps along a line to a free neighbour."
    )


def _why_not(view: ThreeInARow, look: Look, place: str) -> Text | None:
    if place == f"hand{view.mover}":
        return _("Just press a free point, and one of these goes there.")
    if (point := view.rules.board.bit.get(place)) is None:
        return None
    if point & view.pieces[view.mover]:
        placing = view.in_hand(view.mover)
        return (
            _("Place all your pieces first.") if placing else _("That piece has no free point within reach.")
        )
    if look.chosen or view.in_hand(view.mover):
        return view.objection("-".join((*look.chosen, place)))
    return (
        _("That piece is not yours.")
        if point & view.taken
        else _("Press one of your pieces first, then where it goes.")
    )
