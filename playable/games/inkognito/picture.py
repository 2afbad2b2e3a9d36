"""The city, with one's envelope and clue sheet under it. A tray of cards covers it for an answer."""

from functools import cache, partial

from playable.core import Seat, Side, _
from playable.core.text import Value
from playable.games.inkognito import sheet
from playable.games.inkognito.art import CLOAKS, GOLD, NIGHT, PAPER, SHAKER, badge, ball, figure
from playable.games.inkognito.cards import BUILDS, IDENTITIES, NAMES
from playable.games.inkognito.city import HEIGHT, city, street_signs
from playable.games.inkognito.desk import (
    CAPTIONS,
    FOOT,
    SHEET,
    TRUE,
    answer_tray,
    envelope_of,
    orders_of,
    revealed,
    unmasking_tray,
)
from playable.games.inkognito.prompts import BALL_TIPS, BUTTONS, advice
from playable.games.inkognito.refusals import refusal
from playable.games.inkognito.table import ANSWERING, ROUND_LIMIT, WALKING, Sight
from playable.games.inkognito.telling import BALL_NAMES, figure_name
from playable.games.inkognito.venice import BY_LAND, BY_WATER, HAVENS, NUMBERED, PLACES, Place, place_name
from playable.games.inkognito.walking import AMBASSADOR, AMBASSADORS_SEAT, Figure, figures_of, owner
from playable.scene import (
    Item,
    Items,
    Look,
    Palette,
    Scene,
    circle,
    disc,
    group,
    lettering,
    path,
    rect,
    row,
    shape,
)
from playable.scene.sides import BLUE, GREEN, RED, YELLOW

CARNIVAL = Palette(table="#3a2150", ink=NIGHT, halo="#fff")
SIDES = [Side(name, badge(seat)) for seat, name in enumerate((RED, BLUE, GREEN, YELLOW, _("Ambassador")))]
# Its arrow tells it from a yellow place.
LANTERN = circle(14, "#ffe433", fill_opacity=0.55, stroke="#ffe433", stroke_width=7) + path(
    "M-7-32H7L0-20Z", "#ffe433", stroke=NIGHT, stroke_width=2
)
SWITCHES = {
    "sheet": _("Whole clue sheet"),
    "missions": _("Missions"),
    "names": _("Place names"),
    "unaided": _("Do my own deducing"),
}


def picture(view: Sight, look: Look) -> Scene:
    table, deducing = view.table, "unaided" not in look.switches
    mine = view.seat == table.mover and not view.verdict
    covered = mine and (table.unmasking or table.stage == ANSWERING)
    items: Items = [
        shape("city", city()),
        shape("street-signs", street_signs() if "names" in look.switches else ""),
        *(() if covered else _cells()),
        *_destinations(view, look),
        *_figures(view, covered),
    ]
    if not covered:
        items += _shaker(view)
    elif table.unmasking:
        items += unmasking_tray(view, look, deducing)
    else:
        items += answer_tray(view, look)
    if view.verdict:
        items += revealed(view)
    else:
        items += [*envelope_of(view), *sheet.brief(view, SHEET, deducing), *orders_of(view, deducing)]
    height: float = FOOT
    for switch, page in (("sheet", sheet.in_full), ("missions", sheet.passport)):
        if switch in look.switches:
            things, more = page(view, height)
            items, height = items + things, height + more
    scores = [_known_as(view, seat, deducing) for seat in table.agents]
    return Scene(
        (360, height),
        CARNIVAL,
        items,
        *advice(view, look),
        scores,
        BUTTONS,
        SWITCHES,
        band=(0, HEIGHT),
        refusal=partial(refusal, view, look),
    )


def _known_as(view: Sight, seat: Seat, deducing: bool) -> Value:
    names = sheet.suspects(view.worlds, seat, IDENTITIES)
    if len(names) > 2 or not (deducing or view.envelopes[seat]):
        return _("in disguise")
    if len(names) == 2:
        one, other = ({**CAPTIONS, "X": "X"}[name] for name in names)
        return _("{one} or {other}", one=one, other=other)
    return CAPTIONS[names[0]]


def _routes_from(place: Place) -> Value:
    name = _("{place} (coloured)", place=place_name(place)) if place in HAVENS[1:] else place_name(place)
    if land := tuple(map(place_name, BY_LAND[place])):
        name = _("{place}; by land: {places}", place=name, places=land)
    if water := tuple(map(place_name, BY_WATER[place])):
        name = _("{place}; by water: {places}", place=name, places=water)
    return name


@cache
def _cells() -> list[Item]:
    return [
        Item(f"cell-{place}", at, "", _routes_from(place), disc(17), place, "cell")
        for place, at in PLACES.items()
    ]


def _setting_out(view: Sight, look: Look) -> Figure | None:
    """The figure that the viewer is about to move."""
    walk = view.table.walk
    if view.verdict or view.table.unmasking or (view.seat, view.table.stage) != (walk.seat, WALKING):
        return None
    if walk.passing is not None:
        return walk.passing
    if walk.seat == AMBASSADORS_SEAT or look.chosen[:1] == ("black",):
        return AMBASSADOR
    movable = (*figures_of(walk.seat), AMBASSADOR)
    return next((figure for figure in movable if look.chosen[:1] == (walk.places[figure],)), None)


def _destinations(view: Sight, look: Look) -> list[Item]:
    """A lantern is lit wherever the chosen figure can go."""
    if (mover := _setting_out(view, look)) is None:
        return []
    ends = dict.fromkeys(step.end for step in view.table.walk.steps().values() if step.figure == mover)
    return [shape(f"lantern-{end}", LANTERN, PLACES[end]) for end in ends]


def _figures(view: Sight, covered: bool) -> list[Item]:
    places, items = view.table.walk.places, []
    for n, place in enumerate(places):
        if not place:
            continue
        seat, build = owner(n), "tall" if n == AMBASSADOR else BUILDS[n % 4]
        art, name = figure(seat, build), figure_name(n)
        if seat == view.seat:
            ring = circle(19, "#fff", stroke=NIGHT) + circle(16.5, stroke=CLOAKS[seat], stroke_width=4)
            art = group(ring, y=2) + group(art, y=1, scale=1.1)
        if n != AMBASSADOR and build in view.envelopes[seat]:
            art += group(TRUE, 13, 10)
            name = _("{figure}, really {name}", figure=name, name=NAMES[view.envelopes[seat][0]])
        if place in NUMBERED and n == places.index(place):  # the figure hides the place's own number
            art += circle(6, "#5b2a6e", -11, 8, stroke=GOLD) + lettering(
                NUMBERED.index(place) + 1, 9, PAPER, -11, 8
            )
        x, y = row(places.count(place), PLACES[place], 20)[places[:n].count(place)]
        pick = None if covered else place
        spoken = name if pick else _("{figure}: {place}", figure=name, place=place_name(place))
        items.append(Item(f"figure{n}", (x, y - 2), art, spoken, pick=pick, kind="piece"))
    return sorted(items, key=lambda item: (item.at[1], -item.at[0]))


def _shaker(view: Sight) -> list[Item]:
    table, walk = view.table, view.table.walk
    tray = rect(96, 32, NIGHT, 60, 6, rx=16, opacity=0.75) + SHAKER + group(badge(walk.seat), y=9, scale=0.42)
    name = _("Round {n} of at most {limit}", n=min(table.round, ROUND_LIMIT), limit=ROUND_LIMIT)
    items = [Item("shaker", (248, 360), tray, name, disc(14))]
    for n, colour in enumerate(table.shaken):
        spent = table.shaken[n:].count(colour) > walk.balls.count(colour)
        pick = "black" if colour == "black" and not spent and "black" not in table.shaken[n + 1 :] else None
        name = _("Used: {ball}", ball=BALL_NAMES[colour]) if spent else BALL_NAMES[colour]
        at, tip = (278 + 30 * n, 366), BALL_TIPS[colour]
        items.append(
            Item(f"ball{n}", at, ball(colour, spent), name, disc(14), pick, "die", face=colour, tip=tip)
        )
    return items
