"""A sea chart with north at the top for both players, since the rules speak of it. Below, the floors."""

from functools import cache, partial

from playable.core import Seat, Text, Who, _, ngettext
from playable.games.meridian.art import ACROSS, INK, PAPER, SEA, STONES, WAVE, island, tower
from playable.games.meridian.rules import ISLAND, MERIDIANS, PARALLELS, TALLER, Meridian, city
from playable.scene import (
    Art,
    Item,
    Items,
    Label,
    Look,
    Palette,
    Point,
    Scene,
    box,
    cell,
    group,
    lettering,
    path,
    polygon,
    rect,
    row,
    shape,
    stroke,
)
from playable.scene.sides import RED, WHITE, coloured_sides

WIDTH, HEIGHT = 360, 486
UP = 66  # from parallel to parallel
GROUND = 4  # from a city's middle down to the foot of its tower
QUAY = 366  # where the chart ends and the floors begin
PALETTE = Palette(table=SEA, ink=INK, halo=PAPER)
TOWERS = (_("red tower"), _("white tower"))
SIDES = coloured_sides(lambda seat: group(tower(seat, 3), y=5, scale=0.9), (RED, WHITE))


def _at(meridian: int, parallel: int) -> Point:
    return 34 + meridian * ACROSS, QUAY - 32 - parallel * UP


def _chart() -> Art:
    waves = "".join(
        f"M{22 + x * 57 + y % 2 * 19} {37 + y * UP}q3-4 6 0t6 0t6 0" for x in range(6) for y in range(5)
    )
    art = stroke(waves, WAVE, 1.5)
    for meridian, name in enumerate(MERIDIANS):
        x = _at(meridian, 0)[0]
        art += stroke(f"M{x} 20V{QUAY}", INK, 0.7, opacity=0.3) + lettering(name, 12, INK, x, 10)
    art += "".join(lettering(n + 1, 12, INK, 8, _at(0, n)[1]) for n in range(PARALLELS))
    needle = polygon([(0, -11), (5, 7), (0, 3), (-5, 7)], INK) + lettering("N", 11, INK, y=15)
    quays = rect(WIDTH, HEIGHT - QUAY, "#d9c390", WIDTH / 2, (HEIGHT + QUAY) / 2)
    return art + group(needle, 10, 18) + quays + stroke(f"M0 {QUAY}H{WIDTH}", INK, 1.5)


CHART = _chart()


def _floors_left(count: int) -> Text:
    return ngettext("{n} floor", "{n} floors", count)


def _stock(view: Meridian, seat: Seat) -> Text:
    return _("{who} has {floors} left", who=Who(seat), floors=_floors_left(view.floors[seat]))


def _stocks(view: Meridian) -> Items:
    items: Items = []
    for seat, x in enumerate((92, 268)):
        bricks = "".join(
            f"M{n % 8 * 19 - 75} {22 - n // 8 * 14}h17v12h-17Z" for n in range(view.floors[seat])
        )
        pile = path(bricks, STONES[seat][0], stroke=INK) + rect(160, 5, "#8a6a3a", y=38)
        items.append(Item(f"stock{seat}", (x, QUAY + 68), pile, _stock(view, seat)))
        items.append(Label((x, QUAY + 16), _stock(view, seat), 14))
    return items


@cache
def _floor(seat: Seat, number: int) -> Art:
    wall, _shade, ink = STONES[seat]
    return rect(31, 23, wall, rx=3, stroke=INK, stroke_width=0.9) + lettering(number, 14, ink)


def _heights(view: Meridian, chosen: tuple[str, ...]) -> Items:
    """The lowest towers that the city allows, as they would stand; on request, the taller ones."""
    seat, depth = view.mover, len(chosen)
    ways = (view.picks(move) for move in view.moves() if move.startswith(chosen[0]))
    heights = [int(way[-1]) for way in ways if way[:-1] == chosen]
    if depth > 1:
        spots = [(22.5 + n % 10 * 35, QUAY + 18 + n // 10 * 28) for n in range(len(heights))]
        return [
            Item(f"take-{n}", at, _floor(seat, n), _floors_left(n), (34, 26, 4), str(n))
            for n, at in zip(heights, spots, strict=True)
        ]
    items: Items = [Label((WIDTH / 2, QUAY + 14), _stock(view, seat), 14)]
    for n, at in zip(heights, row(len(heights), (WIDTH / 2, QUAY + 72), 58), strict=True):
        drawn = rect(52, 86, "#b9dde0", rx=7) + group(tower(seat, n), y=20, scale=1.25 if n < 10 else 0.9)
        items.append(Item(f"take-{n}", at, drawn, _floors_left(n), box(52, 86), str(n)))
    return items


def _cities(view: Meridian) -> list[Item]:
    items = []
    holders = view.holders()
    for number, ((west, parallel), holder) in enumerate(holders.items()):
        items.append(shape(f"island-{west}-{parallel}", island(number, holder), _at(west + 1, parallel)))
    for parallel in reversed(range(PARALLELS)):
        for meridian, line in enumerate(view.lines):
            name, (x, y) = city(meridian, parallel), _at(meridian, parallel)
            items.append(cell(name, (x, y), box(ACROSS - 2, UP - 8)))
            if line[parallel]:
                seat, height = int(line[parallel] < 0), abs(line[parallel])
                spoken = _("{tower} of {floors}", tower=TOWERS[seat], floors=_floors_left(height))
                # A meridian has one tower of each height, so a pushed tower keeps its id, and slides.
                art, id = tower(seat, height), f"tower-{name[0]}{height}"
                items.append(Item(id, (x, y + GROUND), art, spoken, pick=name, kind="piece"))
            if (holder := holders[meridian - meridian % ISLAND, parallel]) is not None:
                held = _("island held by {who}", who=Who(holder))
                items.append(Item(f"held-{name}", (x, y), name=held, pick=name, kind="cell"))
    return items


def picture(view: Meridian, look: Look) -> Scene:
    chosen = look.chosen[0] if look.chosen else None
    items = [
        shape("chart", CHART),
        *_cities(view),
        *(_heights(view, look.chosen) if chosen else _stocks(view)),
    ]
    scores = [ngettext("{n} island", "{n} islands", count) for count in view.islands()]
    return Scene(
        (WIDTH, HEIGHT),
        PALETTE,
        items,
        *_advice(view, chosen),
        scores,
        {TALLER: _("A taller tower…")},
        band=(0, QUAY),
        refusal=partial(_refusal, view, look),
    )


def _refusal(view: Meridian, look: Look, item: Item) -> Text | None:
    if item.pick is None:
        return None
    return _("Choose a height, or press Cancel.") if len(look.chosen) > 1 else view.why_not_on(item.pick)


def _advice(view: Meridian, chosen: str | None) -> tuple[Text, Text | None]:
    if not view.can_build(view.mover):
        return _("You cannot build: you must pass."), None
    if not chosen:
        return _("Choose a city for your tower."), _(
            "Have more towers on an island to hold it. Most islands wins. You may build two on each meridian."
        )
    if view.lines[MERIDIANS.index(chosen[0])][int(chosen[1]) - 1]:
        guidance = _("A lower tower pushes this one north; a taller one pushes it south.")
    else:
        guidance = _("Towers must grow taller towards the north. Your 40 floors have to last the game.")
    return _("How many floors? Low towers leave you more to build."), guidance
