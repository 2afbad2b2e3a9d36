"""A wooden board with its river and palaces. Each side's captures lie at its own edge."""

from dataclasses import replace
from functools import cache, partial

from playable.core import Seat, Side, Text, Who, _, ngettext
from playable.games.xiangqi.art import LINES, RADIUS, STEP, WOOD, disc_of, lines
from playable.games.xiangqi.board import (
    ARMIES,
    EMPTY,
    FILES,
    INDEX,
    NAMES,
    POINTS,
    RANKS,
    START,
    checkers,
    owner,
)
from playable.games.xiangqi.rules import PIECES, WAYS, Xiangqi
from playable.scene import (
    Item,
    Items,
    Label,
    Look,
    Palette,
    Point,
    Scene,
    cell,
    circle,
    disc,
    group,
    lettering,
    piece,
    rect,
    row,
    shape,
    stroke,
    through,
)
from playable.scene.sides import BLACK, RED

WIDTH, HEIGHT = 360, 462
LEFT, TOP = 36, 59
TRAY = 28  # which leaves the points a finger apart on a phone held sideways
WESTERN = "western"
ALARM = "#d7301f"
PALETTE = Palette(table="#5b2a1c", ink="#12407a", halo="#fffaf0")
SIDES = [Side(RED, disc_of("K")), Side(BLACK, circle(RADIUS + 2, WOOD) + disc_of("k"))]
BURST = circle(RADIUS + 3, ALARM) + circle(
    RADIUS + 4, stroke=ALARM, stroke_width=7, stroke_dasharray="3 5.25", stroke_linecap="butt"
)


@cache
def _places(near: Seat) -> list[Point]:
    places = [(LEFT + point % FILES * STEP, TOP + (RANKS - 1 - point // FILES) * STEP) for point in POINTS]
    return [*(reversed(places) if near else places)]


@cache
def _floor(near: Seat) -> list[Item]:
    """Each player's file numbers run along their edge; letters and ranks name the points."""
    at, bottom = _places(near), TOP + (RANKS - 1) * STEP
    art = rect(WIDTH, HEIGHT - 2 * TRAY, WOOD, WIDTH / 2, HEIGHT / 2) + group(lines(), LEFT, TOP)
    for n in range(FILES):
        x = LEFT + n * STEP
        art += lettering(n + 1, 11, LINES, x, TOP - 25) + lettering(FILES - n, 11, LINES, x, bottom + 26)
        art += lettering(NAMES[n][0], 10, LINES, at[n][0], bottom + 35.5, font_weight=400)
    for rank in range(RANKS):
        art += lettering(rank + 1, 10, LINES, 9, at[rank * FILES][1], font_weight=400)
    return [shape("board", art), *(cell(name, at[point], disc(RADIUS + 1)) for name, point in INDEX.items())]


def _captures(view: Xiangqi, seat: Seat, y: float, western: bool) -> Items:
    army = ARMIES[1 - seat]
    taken = [man for man in army for _lost in range(START.count(man) - view.board.count(man))]
    if not taken:
        return [Label((WIDTH / 2, y), _("{who} has taken nothing yet", who=Who(seat)), 12, WOOD)]
    name = _("Taken by {who}: {pieces}", who=Who(seat), pieces=tuple(PIECES[man.upper()] for man in taken))
    tray = rect(23 * len(taken) + 4, TRAY - 3, "#b98d55", rx=11)
    discs = [
        Item(
            f"taken-{man}{n - taken.index(man)}",
            at,
            group(disc_of(man, western), scale=0.6),
            kind="piece",
            like=man,
        )
        for n, (man, at) in enumerate(zip(taken, row(len(taken), (WIDTH / 2, y), 23), strict=True))
    ]
    return [Item(f"tray{seat}", (WIDTH / 2, y), tray, name), *discs]


def picture(view: Xiangqi, look: Look) -> Scene:
    near, western = look.seat or 0, WESTERN in look.switches
    at = _places(near)
    items: Items = [*_floor(near)]
    general, attackers = view.board.index(ARMIES[view.mover][0]), checkers(view.board, view.mover)
    if attackers:
        threats = "".join(through([at[point], at[general]]) for point in attackers)
        items += [shape("threat", stroke(threats, ALARM, 5, stroke_dasharray="1 9"))]
        items += [shape("check", BURST, at[general])]
    for point, man in enumerate(view.board):
        if man != EMPTY:
            name = _("{who}’s {piece}", who=Who(owner(man)), piece=PIECES[man.upper()])
            if attackers and point == general:
                name = (
                    _("{piece}, checkmated", piece=name)
                    if view.result()
                    else _("{piece}, in check", piece=name)
                )
            item = piece(NAMES[point], at[point], disc_of(man, western), name, man)
            items.append(replace(item, tip=WAYS[man.upper()] if owner(man) == view.mover else None))
    items += _captures(view, 1 - near, TRAY / 2, western) + _captures(view, near, HEIGHT - TRAY / 2, western)
    counts = (sum(map(view.board.count, army)) for army in ARMIES)
    return Scene(
        (WIDTH, HEIGHT),
        PALETTE,
        items,
        *_advice(view, look),
        scores=[ngettext("{n} piece", "{n} pieces", count) for count in counts],
        switches={WESTERN: _("Western symbols")},
        band=(TRAY, HEIGHT - TRAY),
        refusal=partial(_refusal, view, look),
    )


def _refusal(view: Xiangqi, look: Look, item: Item) -> Text | None:
    if item.pick is None:
        return None
    man = view.board[INDEX[item.pick]]
    if man in ARMIES[view.mover]:
        return (
            _("That piece cannot answer the check.") if view.checked else _("That piece has no legal move.")
        )
    if look.chosen:
        return view.fault((INDEX[look.chosen[0]], INDEX[item.pick]))
    if man == EMPTY:
        return None
    kind = man.upper()
    return _("That is your opponent’s {piece}. {way}", piece=PIECES[kind], way=WAYS[kind])


def _advice(view: Xiangqi, look: Look) -> tuple[Text, Text | None]:
    if look.chosen:
        kind = view.board[INDEX[look.chosen[0]]].upper()
        return _("Choose where the {piece} goes.", piece=PIECES[kind]), WAYS[kind]
    if view.checked:
        guidance = _(
            "Move him, take the attacker or block it. Against a cannon, you may also remove its screen."
        )
        return _("Check! Save your general."), guidance
    guidance = _(
        "Trap the other general in his palace. New to the characters? Try “Western symbols”, under Menu."
    )
    return _("Choose a piece to move."), guidance
