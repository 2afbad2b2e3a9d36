"""Ten airports, each with its belt and runway, above each traveller's row of suitcases."""

from functools import cache

from playable.core import Seat, Text, Who, _
from playable.games.baggage_claim.art import (
    CREAM,
    LIVERIES,
    NAVY,
    TOKEN,
    numbered_case,
    plane,
    shut_case,
    terminal,
)
from playable.games.baggage_claim.rules import (
    ASK,
    BELT,
    CITIES,
    CODES,
    LAST,
    NOWHERE,
    SPOTS,
    STAY,
    Airport,
    Journey,
    Spot,
)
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
    circle,
    group,
    lettering,
    rect,
    shape,
)
from playable.scene.sides import SEAT_COLOURS, coloured_sides

SKY = Palette(table="#2b6f93", ink=NAVY, halo=CREAM)
SIDES = coloured_sides(
    lambda seat: circle(21, "#cfe9f2") + group(plane(seat), 1, 1, -20, 0.64), SEAT_COLOURS[:4]
)
AIRPORTS = [(91 + 178 * (n % 2), 40 + 75 * (n // 2)) for n in range(len(CODES))]
TROLLEYS = 379  # where the travellers' rows begin
TOKEN_TIP = _("Spend it, once in the game, to stay when another plane asks for your airport.")


def picture(view: Journey, look: Look) -> Scene:
    players = len(view.found)
    depth = {2: 32, 3: 27, 4: 23}[players]
    rows = [TROLLEYS + depth * (seat + 0.5) for seat in range(players)]
    items = [item for airport in range(len(CODES)) for item in _airport(view, airport)]
    for seat, y in enumerate(rows):
        items += _trolley(view, seat, y, depth)
    items += [_plane(view, seat, y) for seat, y in enumerate(rows)]
    return Scene(
        (360, TROLLEYS + depth * players + 3),
        SKY,
        items + _glimpse(view),
        *_advice(view),
        scores=[_("{n} of 10", n=highest) for highest in view.found],
        buttons={STAY: _("Pay the token and stay")},
        band=(0, TROLLEYS - 1),
        refusal=lambda item: _refusal(view, item.pick or ""),
    )


def _refusal(view: Journey, pick: str) -> Text | None:
    """A rival's airport is pressed as a whole, and is refused for the same reasons as its suitcases."""
    spots = view.belt(CODES.index(pick[-1])) if pick.startswith(ASK) else []
    if pick.startswith(ASK) and not spots:
        return _("No suitcase is left there.")
    return view.objection(SPOTS[spots[0]] if spots else pick)


def _advice(view: Journey) -> tuple[Text, Text | None]:
    needed = min(LAST, view.found[view.searcher] + 1)
    if view.giving_way:
        prompt = _(
            "{who} wants your airport. Leave, and look elsewhere for your {n}.", who=Who(view.turn), n=needed
        )
        if view.tokens[view.searcher]:
            return prompt, _("Press a suitcase at a free airport, or pay to stay.")
        return prompt, _("Without a token you must leave. Press a runway if you would rather turn nothing.")
    if view.wanted != NOWHERE:
        return _("{city} is clear. Look there for your {n}.", city=CITIES[view.wanted], n=needed), None
    if not view.copies_left(needed):
        return _("Every {n} is taken, but you can still get in the way.", n=needed), None
    prompt = _("Turn a suitcase: you need a {n}.", n=needed)
    if view.planes.count(NOWHERE) == 0:
        return prompt, _("To search where another plane stands, press its airport and ask it to leave.")
    return prompt, _("The first to find 1 to 10, in order, wins. Remember every suitcase that anyone turns.")


def _place(spot: Spot) -> Point:
    x, y = AIRPORTS[spot // BELT]
    return x + 42 * (spot % BELT - 1.5), y + 13


def _airport(view: Journey, airport: Airport) -> Items:
    (x, y), city, code = AIRPORTS[airport], CITIES[airport], CODES[airport]
    rival = airport in view.planes and view.planes[view.searcher] != airport
    request = ASK + code if rival else None
    items: Items = [
        shape(f"terminal-{code}", terminal(airport), (x, y)),
        Label((x - 38, y - 23), city, 12.5, anchor="start"),
    ]
    if request:
        name = _("{city}: ask {who} to leave", city=city, who=Who(view.planes.index(airport)))
        items.append(Item(f"airport-{code}", (x, y), "", name, box(172, 70), request))
    elif view.giving_way and airport not in view.planes:
        name = _("Land in {city} and turn nothing", city=city)
        items.append(Item(f"runway-{code}", (x + 55, y - 22), "", name, box(58, 25), code, "cell"))
    for spot in view.belt(airport):
        if not view.shown or view.shown.spot != spot:
            name = _("{city}, suitcase {place}", city=city, place=spot % BELT + 1)
            art = shut_case((spot * 7 + airport) % 9)
            items.append(
                Item(
                    SPOTS[spot],
                    _place(spot),
                    art,
                    name,
                    box(40, 36),
                    request or SPOTS[spot],
                    "card",
                    face="down",
                )
            )
    return items


def _glimpse(view: Journey) -> list[Item]:
    """The suitcase that everyone is looking at: large, and above all else."""
    if not view.shown:
        return []
    spot, number = view.shown
    art = circle(27, "#ffe27a", stroke=NAVY, stroke_width=1.5) + group(numbered_case(number), y=2, scale=1.3)
    # Only a suitcase that is claimed has a likeness, and slides to its owner.
    like = f"case{number}" if number == view.found[view.searcher] + 1 else None
    return [
        Item(SPOTS[spot], _place(spot), art, _("number {n}", n=number), kind="card", like=like, face="up")
    ]


def _plane(view: Journey, seat: Seat, row: float) -> Item:
    airport = view.planes[seat]
    if airport == NOWHERE:
        return Item(f"plane{seat}", (24, row + 1), group(plane(seat), scale=0.6), kind="piece")
    x, y = AIRPORTS[airport]
    name = _("{who} is in {city}", who=Who(seat), city=CITIES[airport])
    return Item(f"plane{seat}", (x + 56, y - 20), plane(seat), name, kind="piece")


@cache
def _rack(seat: Seat, depth: int, highest: int) -> Art:
    art = rect(352, depth - 2, CREAM, 180, rx=6) + rect(286, 2.5, LIVERIES[seat], 188, depth / 2 - 2.5)
    for number in range(highest + 1, LAST + 1):
        x, following = _rack_x(number), number == highest + 1
        if following:
            art += rect(24, 16, "#ffe27a", x, rx=3, stroke=NAVY, stroke_width=1, stroke_dasharray="2 2")
        art += lettering(number, 13, NAVY if following else "#76828f", x)
    return art + group(plane(seat), 24, 1, scale=0.6)


def _rack_x(number: int) -> float:
    return 31 + 28.5 * number


def _trolley(view: Journey, seat: Seat, y: float, depth: int) -> list[Item]:
    name = _("{who} has {n} of 10", who=Who(seat), n=view.found[seat])
    rack = group(_rack(seat, depth, view.found[seat]), -180)
    items = [Item(f"rack{seat}", (180, y), rack, name, box(300, depth))]
    for number in range(1, view.found[seat] + 1):
        art = group(numbered_case(number), scale=min(0.75, depth / 37))
        items.append(
            Item(
                f"claimed{seat}-{number}",
                (_rack_x(number), y + 1),
                art,
                kind="card",
                like=f"case{number}",
                face="up",
            )
        )
    if view.tokens[seat]:
        name = _("{who} still has the token", who=Who(seat))
        items.append(Item(f"token{seat}", (343, y), TOKEN, name, kind="piece", tip=TOKEN_TIP))
    return items
