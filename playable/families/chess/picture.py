"""Squares, men, hands and check, laid on whatever table a game brings."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial

from playable.core import PASS, Grid, Side, Text, Who, _
from playable.families.chess.figures import Livery, figure, standing
from playable.families.chess.rules import IN_HAND, Chessmen, Man
from playable.families.presses import answering
from playable.scene import (
    Art,
    Item,
    Layout,
    Look,
    Point,
    box,
    cell,
    group,
    polygon,
    rect,
    rosette,
    shape,
    stroke,
    through,
)
from playable.scene.sides import BLACK, WHITE

ALARM = "#d7301f"
SPIKES = rosette(24, 48, 35)
BURST = polygon(SPIKES, ALARM, stroke="#ffe9a8", stroke_width=2)
MEDAL = rect(38, 40, "#d9c9a5", rx=9)  # so that a black man shows on a dark page
HAND_SCALE = 0.55
RETURNED = _("A captured piece goes back to its owner, who may drop it on any empty square.")


@dataclass(frozen=True)
class ChessSet:
    board: Grid
    centre: Point
    step: float
    squares: tuple[Art, Art]  # dark and light, each round its own middle
    lettering: str  # the colour of the coordinates
    liveries: tuple[Livery, Livery]
    hands: tuple[Sequence[Point], Sequence[Point]]  # a place for each of a side's last men: near, then far

    @property
    def scale(self) -> float:
        return self.step / 104

    @cached_property
    def layouts(self) -> list[Layout]:
        return [Layout(self.board, self.centre, self.step, turned) for turned in (False, True)]

    @cached_property
    def _boards(self) -> list[list[Item]]:
        return [self._board(layout) for layout in self.layouts]

    def _board(self, layout: Layout) -> list[Item]:
        shades = (self.squares[round(x + y) % 2] for x, y in self.board.points)
        floor = "".join(group(art, *at) for art, at in zip(shades, layout.at.values(), strict=True))
        return [
            shape("board", floor + layout.coordinates(self.step / 2 + 8, self.lettering)),
            *(cell(name, at, box(self.step - 6)) for name, at in layout.at.items()),
        ]

    def sides(self, letter: str) -> list[Side]:
        badges = (MEDAL + group(figure(letter, livery), scale=0.38) for livery in self.liveries)
        return [Side(name, badge) for name, badge in zip((WHITE, BLACK), badges, strict=True)]

    def at(self, square: int, look: Look) -> Point:
        return self.layouts[look.seat or 0].at[self.board.names[square]]

    def floor(self, view: Chessmen, look: Look) -> list[Item]:
        """The empty board. A man in check stands on a burst, with a dotted line from each attacker."""
        items = list(self._boards[look.seat or 0])
        if checkers := view.checkers():
            royal = self.at(view.squares[view.men(view.mover)[0]], look)
            lines = "".join(through([self.at(view.squares[man], look), royal]) for man in checkers)
            items.append(shape("threat", stroke(lines, ALARM, 6, stroke_dasharray="1 11")))
            items.append(shape("check", group(BURST, scale=self.scale), royal))
        return items

    def man(self, view: Chessmen, man: Man, look: Look, emblem: Art = "", name: Text | None = None) -> Item:
        """A man on its square or in its owner's hand. A game may add an emblem, and a name that tells it."""
        kind, seat = view.kinds[man], int(man in view.men(1))
        art = standing(kind.letter, self.liveries[seat]) + emblem
        spoken = _("{who}’s {piece}", who=Who(seat), piece=name or kind.name)
        item = Item(f"man{man}", (0, 0), name=spoken, kind="piece", tip=kind.tip)
        if view.squares[man] == IN_HAND:
            return replace(
                item,
                at=self.hands[seat != (look.seat or 0)][man - view.men(seat).stop],
                art=group(art, scale=HAND_SCALE),
                name=_("{piece}, in hand", piece=spoken),
                area=box(54),
                pick=kind.letter if seat == view.mover else None,
            )
        if man == view.men(view.mover)[0] and view.checkers():
            mated = view.result()
            spoken = _("{piece}, checkmated", piece=spoken) if mated else _("{piece}, in check", piece=spoken)
            art = group(figure(kind.letter, self.liveries[seat]), turn=68, scale=0.9) if mated else art
        square = view.squares[man]
        art = group(art, scale=self.scale)
        return replace(item, at=self.at(square, look), art=art, name=spoken, pick=self.board.names[square])


def hands(view: Chessmen) -> list[Text | str]:
    """For the scores: what each side has in hand."""
    counts = (len(view.in_hand(seat)) for seat in (0, 1))
    return [_("{n} in hand", n=count) if count else "" for count in counts]


def advice(view: Chessmen, look: Look, aim: Text, dropping: Text = RETURNED) -> tuple[Text, Text | None]:
    """The prompt and its guidance. `aim` is for a plain turn, and `dropping` for one with a man in hand."""
    if look.chosen and look.chosen[0] in view.board.index:
        return _("Choose where it goes."), view.kinds[
            view.squares.index(view.board.index[look.chosen[0]])
        ].tip
    if look.chosen:
        return _("Choose an empty square for it."), None
    if view.checkers():
        return _("Check! Save your {piece}.", piece=view.kinds[0].name), _(
            "Move it away, capture the attacker, or put something in between."
        )
    if view.moves() == [PASS]:
        return _("You have no move: you must pass."), None
    if view.in_hand(view.mover):
        return _("Move a piece, or drop one from your hand."), dropping
    return _("Choose a piece to move."), aim


def refusal(view: Chessmen, look: Look) -> Callable[[Item], Text | None]:
    return answering(view, look, partial(_why_not, view, look))


def _why_not(view: Chessmen, look: Look, place: str) -> Text | None:
    index = view.board.index
    for man in view.men(view.mover):
        square = view.squares[man]
        if place == (view.kinds[man].letter if square == IN_HAND else view.board.names[square]):
            return view.why_stuck(man)
    if place not in index:
        return None
    if look.chosen:
        start = look.chosen[0]
        return view.objection(f"{start}-{place}" if start in index else f"{start}@{place}")
    if index[place] in view.squares:
        return _("That piece is not yours.")
    return _("Press one of your pieces first, then where it goes.")
