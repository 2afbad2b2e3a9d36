"""Picture tiles on a checked cloth, and along its edge the pile that each child has won."""

from playable.core import WAIT, Pad, Text, Who, _, ngettext
from playable.games.alle_voegel.art import CREAM, CROSS, INK, mitten, tile
from playable.games.alle_voegel.rhymes import RHYMES
from playable.games.alle_voegel.rules import HAND, LAST_TILES, NOBODY, NOWHERE, PLACES, READING, Nursery
from playable.scene import (
    Item,
    Look,
    Palette,
    Recital,
    Scene,
    box,
    circle,
    group,
    lettering,
    rect,
    row,
    shape,
    stroke,
)
from playable.scene.sides import coloured_sides

PALETTE = Palette(table="#7fbfa8", ink=INK, halo=CREAM)
SIDES = coloured_sides(mitten)
PADS = {HAND: Pad(_("Put a hand out"), "")}
GRID = [(40 + place % 5 * 70, 40 + place // 5 * 70) for place in range(len(PLACES))]
EDGE = 381  # where hands wait and piles grow
CLOTH = (
    stroke("".join(f"M{n} 0V360" for n in range(20, 360, 40)), CREAM, 20, opacity=0.2, stroke_linecap="butt")
    + stroke("".join(f"M0 {n}H360" for n in range(20, 360, 40)), CREAM, 20, opacity=0.2)
    + rect(360, 42, "#d9b382", 180, EDGE)
)


def picture(view: Nursery, look: Look) -> Scene:
    return Scene(
        (360, 402),
        PALETTE,
        [shape("cloth", CLOTH), *(_tiles(view) if view.table else _album()), *_children(view)],
        _prompt(view, look),
        _("Five pictures are missing. A wrong touch costs a tile."),
        scores=[ngettext("{n} tile", "{n} tiles", len(pile)) for pile in view.won],
        buttons={WAIT: _("Not here")},
        recital=_recital(view),
        refusal=lambda item: _refusal(view, look, item),
    )


def _refusal(view: Nursery, look: Look, item: Item) -> Text | None:
    if view.hand != NOBODY:
        return _("{who} has a hand out, and must touch a picture.", who=Who(view.hand))
    if look.seat is None:
        return _("First press the button with your own hand, then the picture.")
    return _("Touch the picture itself.") if item.pick is None else None


def _recital(view: Nursery) -> Recital:
    if not view.racing:
        return Recital()
    return Recital(RHYMES[view.card].words, 1 if view.closed else min(1, (view.ticks + 1) / READING))


def _prompt(view: Nursery, look: Look) -> Text:
    if not view.table:
        return _("Touch any picture to learn its rhyme, then start. Most tiles wins.")
    if view.hand != NOBODY:
        return _("{who}, touch the picture now!", who=Who(view.hand))
    if view.misses:
        return _("{who} got it wrong. The others may still try.", who=Who(view.misses[-1][0]))
    if len(view.left) == LAST_TILES:
        return _("Whoever finds this one takes all three!")
    if look.seat is None:
        return _("Press your own hand, then the picture.")
    return _("Listen, and touch the picture of the rhyme.")


def _album() -> list[Item]:
    """Before the game, all thirty lie there to be learned."""
    return [
        Item(
            f"tile-{name}",
            (35 + n % 6 * 58, 44 + n // 6 * 68),
            group(tile(name), scale=0.84),
            rhyme.name,
            box(56),
            kind="card",
            tip=rhyme.words,
        )
        for n, (name, rhyme) in enumerate(RHYMES.items())
    ]


def _tiles(view: Nursery) -> list[Item]:
    items = []
    for place in view.left:
        name, letter = view.table[place], PLACES[place].upper()
        art = tile(name) + group(circle(7, CREAM) + lettering(letter, 10, INK), -25, -25, class_="fg-key")
        if view.closed:
            art = (
                art + rect(68, 68, rx=7, stroke=INK, stroke_width=4)
                if name == view.card
                else group(art, opacity=0.4)
            )
        spoken = _("{letter}: {picture}", letter=letter, picture=RHYMES[name].name)
        items.append(
            Item(f"tile-{name}", GRID[place], art, spoken, box(64), PLACES[place], "card", key=letter)
        )
    return items


def _children(view: Nursery) -> list[Item]:
    players, misses = len(view.won), dict(view.misses)
    step, piles, hands = min(110, 354 / players), [], []
    for seat, (x, y) in enumerate(row(players, (180, EDGE), step)):
        pile, shown = view.won[seat], view.won[seat][-3:]
        for n, name in enumerate(shown):
            at = x + 8 + n * (step - 48) / 3, y
            piles.append(Item(f"tile-{name}", at, group(tile(name), scale=0.42), kind="card"))
        if pile:
            count = circle(8, INK) + lettering(len(pile), 11, CREAM)
            piles.append(shape(f"count{seat}", count, (at[0] + 9, y + 11)))
        place = view.table.index(view.card) if seat == view.finder else misses.get(seat, NOWHERE)
        art, at = group(mitten(seat), scale=1.2 if seat == view.hand else 0.75), (x - 18, y)
        if place != NOWHERE:
            art, at = mitten(seat), (GRID[place][0] + 16, GRID[place][1] + 18)
        elif seat == view.hand:
            at = x - 18, y - 12
        art += group(CROSS, -8, -8, scale=0.8) if seat in misses else ""
        spoken = (
            _("{who} is out of this rhyme", who=Who(seat))
            if seat in misses
            else _("The hand of {who}", who=Who(seat))
        )
        hands.append(Item(f"hand{seat}", at, art, spoken, box(30), kind="piece"))
    return piles + hands
