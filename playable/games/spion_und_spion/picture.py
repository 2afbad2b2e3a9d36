"""The town by night: a ring of streets round the prisons, and a desk with the envelope and the money."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import Literal

from playable.core import Seat, Side, Text, Who, _, ngettext, put
from playable.games.spion_und_spion import art, words
from playable.games.spion_und_spion.art import COATS, GOLD, INK, NIGHT, PAPER, STREET
from playable.games.spion_und_spion.components import (
    AWAY,
    CARDS,
    DRAWS,
    GREY,
    LETTERS,
    NOBODY,
    PRISON,
    STRIDES,
    TRAP_NAMES,
    TRAPS,
    WEAPONS,
    Spy,
    owner,
    rival,
    spies_of,
    team,
)
from playable.games.spion_und_spion.refusals import refusal
from playable.games.spion_und_spion.rules import DIE, ENVELOPE, Intrigue
from playable.games.spion_und_spion.town import DESK, WIDTH, Map, map_for
from playable.scene import (
    SERIF,
    Art,
    Item,
    Label,
    Look,
    Palette,
    Point,
    Scene,
    box,
    circle,
    group,
    lettering,
    path,
    rect,
    row,
    shape,
    stroke,
)
from playable.scene.sides import BLACK, WHITE

PALETTE = Palette(table=NIGHT, ink=INK, halo=GOLD)
SIDES = [
    Side(name, circle(20, STREET) + group(art.agent(seat), scale=0.85))
    for seat, name in enumerate((BLACK, WHITE, _("Black-red"), _("White-blue")))
]
GOAL = 467
CAPTIONS = {135: _("Traps"), 214: _("Die"), 258: _("Grey spy")}
FIGHTING = ("attack", "defend", "clash")
CARD = box(art.WIDE + 2, art.TALL + 2)


BURST = path(
    "M0-52L14-34 46-48 44-26 100-34 78 0 100 34 44 26 46 48 14 34 0 52"
    "L-14 34-46 48-44 26-100 34-78 0-100-34-44-26-46-48-14-34Z",
    GOLD,
)
GLORY = circle(17, "#fff2b0", y=-1, stroke=GOLD, stroke_width=2)
BARS = stroke("".join(f"M{x} -18V18" for x in range(-48, 49, 12)), INK, 1.1, opacity=0.55)


def picture(view: Intrigue, look: Look) -> Scene:
    view, town = _ahead_of_turn(view, look), map_for(view.players, look.seat or 0)
    items = [
        shape("town", town.scenery),
        *_spaces(view, town),
        *_traps(view, town),
        *_spies(view, town),
        *(shape(f"bars-{seat}", BARS, at) for seat, at in enumerate(town.prisons)),
        *_signs(view, town),
        *(_fight(view) if view.step in FIGHTING else _square(view)),
        *_landings(view, town),
        *_desk(view, look),
        *_goal(view, look),
    ]
    prompt, guidance = words.instructions(view, look.chosen)
    scores = [words.holding(view, seat) for seat in range(view.players)]
    return Scene(
        (WIDTH, GOAL + 21),
        PALETTE,
        items,
        prompt,
        guidance,
        scores,
        words.BUTTONS,
        band=(0, WIDTH),
        refusal=partial(refusal, view, look.chosen),
    )


def _ahead_of_turn(view: Intrigue, look: Look) -> Intrigue:
    """A seat that is asked for its traitor sees the table as at its turn, and then its own envelope."""
    if view.step != "traitor" or look.seat is None or look.seat <= view.turn:
        return view
    if look.sealed:
        return replace(
            view, traitors=put(view.traitors, look.seat, int(look.sealed.removeprefix("traitor-")))
        )
    return replace(view, turn=look.seat) if look.asked else view


def _spaces(view: Intrigue, town: Map) -> Iterator[Item]:
    for space, at in enumerate(town.at):
        tip = words.ALFRED if space in view.town.alfreds else None
        name, area = words.space_name(view, space), box(*town.sizes[space])
        # A bare cell is offered with a dot, which would hide a spy's face.
        kind: Literal["shape", "cell"] = "shape" if space in view.places else "cell"
        yield Item(f"space-{space}", at, "", name, area, str(space + 1), kind, tip=tip)


def _traps(view: Intrigue, town: Map) -> Iterator[Item]:
    for trap, space in enumerate(view.traps):
        if space == AWAY and view.step in FIGHTING:
            continue
        at = (98 + 37 * trap, 137) if space == AWAY else town.at[space]
        tile = rect(33, 33, PAPER, rx=4, stroke=art.RED, stroke_width=2) + art.TRAP_ART[trap]
        name = _("trap: {trap}, {place}", trap=TRAP_NAMES[trap], place=words.place_name(space))
        tip = _("No spy gets past it. On the die, {face} removes it.", face=TRAP_NAMES[trap - 1])
        yield Item(TRAPS[trap], at, tile, name, box(36), TRAPS[trap], "piece", tip=tip)


def _is_traitor(view: Intrigue, spy: Spy) -> bool:
    return view.numbers[spy] > 0 and view.numbers[spy] == view.traitors[rival(owner(spy))]


def _spies(view: Intrigue, town: Map) -> Iterator[Item]:
    spots: dict[Spy, Point] = {}
    for space in sorted({place for place in view.places if place >= 0}):
        spies = view.spies_at(space)
        spots.update(zip(spies, town.crowd(space, len(spies)), strict=True))
    for seat, (x, y) in enumerate(town.prisons):
        spies = [spy for spy in spies_of(seat) if view.places[spy] == PRISON]
        spots.update(
            zip(
                spies,
                row(len(spies), (x + 30 * (len(spies) == 1), y + 2), 30 if len(spies) < 4 else 24),
                strict=True,
            )
        )
    bazongs = {
        seat: _bazong(view, seat, town.at[at], spots) for seat, at in enumerate(view.bazongs) if at != AWAY
    }
    yield from (item for seat, item in bazongs.items() if view.carriers[seat] == NOBODY)
    for spy, at in spots.items():
        company = len(view.spies_at(view.places[spy])) if view.places[spy] >= 0 else 2
        traitor = _is_traitor(view, spy)
        figure = group(art.spy_art(spy, view.numbers[spy], traitor), scale=1 if company < 3 else 0.8)
        area = box(40) if company == 1 else box(30, 40) if company == 2 else box(24)
        name = words.spy_name(view, spy, traitor)
        yield Item(f"spy-{spy}", at, figure, name, area, LETTERS[spy], "piece")
    yield from (item for seat, item in bazongs.items() if view.carriers[seat] != NOBODY)
    if view.attacker == GREY:
        x, y = town.at[view.arena]
        yield Item("grey", (x - 14, y), art.GREY_SPY, kind="piece")


def _bazong(view: Intrigue, seat: Seat, at: Point, spots: dict[Spy, Point]) -> Item:
    if (carrier := view.carriers[seat]) != NOBODY:
        at = (min(spots[carrier][0] + 18, WIDTH - 15), spots[carrier][1] + 7)
    elif view.is_home(seat):
        at = (at[0], at[1] - 16)
    else:
        at = (at[0] - 12 + 8 * seat, at[1] + 8)
    name = words.bazong_name(view, seat)
    return Item(f"bazong-{seat}", at, GLORY + group(art.bazong(seat), scale=1.25), name, kind="piece")


def _square(view: Intrigue) -> Iterator[Item | Label]:
    if view.face is None:
        sign, name = lettering("?", 22, INK), _("trap die")
    else:
        sign = group(art.TRAP_ART[view.face], scale=0.8)
        name = _("trap die, showing {face}", face=TRAP_NAMES[view.face])
    die = rect(32, 32, "#fff", rx=8, stroke=INK, stroke_width=1.4) + sign
    die = group(rect(32, 32, "#b9b4a6", 3, 3, rx=8, stroke=INK, stroke_width=1.4) + die, turn=-12, scale=0.9)
    yield Item(
        DIE, (216, 136), die, name, box(36), DIE, "die", face=f"{view.face}{view.throws}", tip=words.DIE
    )
    if view.attacker != GREY:
        yield Item(
            "grey",
            (260, 137),
            group(art.GREY_SPY, scale=0.8),
            _("the grey spy"),
            box(36),
            kind="piece",
            tip=words.TIPS["lechz"],
        )
    for side, x in enumerate((106, 254)):
        pile = group(art.card_back(side), 2, 2) + art.card_back(side)
        pick = "draw" if side == team(view.turn) else None
        name = (_("the black deck"), _("the white deck"))[side]
        yield Item(f"deck-{side}", (x, 201), pile, name, CARD, pick, "card")
    if view.card:
        live = view.step in ("card", "grey")
        face = group(art.action_card(view.card), scale=1 if live else 0.85, opacity=1 if live else 0.55)
        name = (
            _("card: {card}", card=CARDS[view.card])
            if live
            else _("last card: {card}", card=CARDS[view.card])
        )
        turned = f"{view.card}{view.decks[0][-2]}{view.decks[1][-2]}"
        yield Item(
            "card", (180, 201), face, name, CARD, "play", "card", face=turned, tip=words.TIPS[view.card]
        )
        caption = _("Card {n} of {total}", n=view.drawn, total=DRAWS) if live else _("Last card")
        yield Label((180, 238), caption, 11, PAPER)
    if view.step == "turn" or (view.step == "card" and view.drawn < DRAWS):
        yield Label((254 if team(view.turn) else 106, 238), _("Draw here"), 11, GOLD)
    yield from (Label((x, 160), caption, 11, PAPER) for x, caption in CAPTIONS.items())


def _signs(view: Intrigue, town: Map) -> Iterator[Item | Label]:
    """The names of the places, where nobody stands on them, and the two ways to win."""
    for seat, (x, y) in enumerate(town.prisons):
        if (prisoners := sum(view.places[spy] == PRISON for spy in spies_of(seat))) < 2:
            at = x - 17 * prisoners, y
            yield shape(f"plate-{seat}", rect(58, 17, COATS[seat % 2], rx=3), at)
            yield Label((at[0], at[1] - 1), _("Prison"), 12, COATS[1 - seat % 2])
    for space in view.town.alfreds:
        if space not in (*view.places, *view.traps):
            x, y = town.at[space]
            yield Label((x, y + town.sizes[space][1] / 2 - 8), _("Alfred"), 11)


def _goal(view: Intrigue, look: Look) -> Iterator[Item | Label]:
    prize = circle(17, PAPER) + group(art.bazong(1 - team(look.seat or 0)), y=2, scale=1.05)
    aim = _("To win, carry the other side’s Bazong home, or collect {n} Zillions.", n=view.town.fortune)
    yield Item("prize", (180, GOAL), group(prize, -156), aim, box(350, 36))
    yield Label((48, GOAL - 9), _("Steal this Bazong and carry it home,"), 14, GOLD, "start")
    yield Label((48, GOAL + 8), _("or collect {n} Zillions.", n=view.town.fortune), 14, PAPER, "start")


def _landings(view: Intrigue, town: Map) -> Iterator[Item]:
    """Where the card would take each spy."""
    if view.step != "card" or view.card not in STRIDES:
        return
    for spy in spies_of(view.turn):
        if view.can_go(spy, STRIDES[view.card]):
            end = view.ahead(spy, STRIDES[view.card])
            (x, y), high = town.at[end], town.sizes[end][1]
            pin = circle(8, art.GREEN, stroke="#fff", stroke_width=1.5) + lettering(
                LETTERS[spy].upper(), 11, "#fff"
            )
            yield shape(f"landing-{spy}", pin, (x + (-12, 4, 12, -4)[spy % 4], y + high / 2 - 8))


def _fight(view: Intrigue) -> Iterator[Item]:
    yield shape("ring", rect(208, 112, "#b5533c", rx=6) + BURST, (180, 180))
    for spy, x in ((view.attacker, 101), (view.defender, 259)):
        yield shape(f"fighter-{spy}", group(art.spy_art(spy), scale=1.7), (x, 182))
    if view.step != "attack":
        name = _("attack: {card}", card=WEAPONS.get(view.thrust) or _("face down"))
        yield Item(
            "thrust",
            (154, 180),
            art.fight_card(view.thrust),
            name,
            CARD,
            kind="card",
            face=view.thrust or "back",
        )
    if view.parry:
        name = _("defence: {card}", card=WEAPONS[view.parry])
        yield Item("parry", (206, 180), art.fight_card(view.parry), name, CARD, kind="card")


def _desk(view: Intrigue, look: Look) -> Iterator[Item | Label]:
    seat = view.turn if look.seat is None else look.seat
    number, opened = view.traitors[seat], seat in view.opened
    name = _("envelope: number {n}", n=number) if number > 0 else _("envelope")
    yield Item(
        ENVELOPE,
        (42, DESK - 2),
        art.envelope(number, opened),
        name,
        box(62, 44),
        ENVELOPE,
        tip=words.ENVELOPE,
    )
    yield Label((42, DESK + 32), _("Traitor"), 12, PAPER)
    offers = list(_offers(view)) if look.seat == view.mover and not view.result() else []
    for (pick, drawing, title), at in zip(offers, row(len(offers), (204, DESK), 72), strict=True):
        yield Item(pick, at, drawing, title, CARD, pick, "card")
    if not offers:
        yield from _money(view)


def _offers(view: Intrigue) -> Iterator[tuple[str, Art, Text]]:
    """What the mover has in hand to choose from."""
    if view.step in ("attack", "defend"):
        yield from ((weapon, art.fight_card(weapon), name) for weapon, name in WEAPONS.items())
    elif view.step == "traitor":
        for number in (1, 2, 3):
            photo = rect(48, 62, STREET, rx=3, stroke=PAPER, stroke_width=3) + group(
                art.agent(rival(view.turn)), 0, -8
            )
            photo += lettering(number, 17, INK, 0, 21, font_family=SERIF)
            yield f"traitor-{number}", photo, _("number {n}", n=number)
    elif view.step == "keep":
        for seat in view.within_reach(view.finder):
            drawing = rect(48, 62, STREET, rx=5) + group(art.bazong(seat), scale=1.8)
            yield f"keep-{seat + 1}", drawing, _("{who}’s Bazong", who=Who(seat))


def _money(view: Intrigue) -> Iterator[Item | Label]:
    """Each team's coins, on their way to the fortune that wins."""
    fortune = view.town.fortune
    for side in (0, 1):
        wealth = view.wealth(side)
        coins = "".join(group(art.COIN, 8 + 130 * n / (fortune - 1)) for n in range(min(wealth, fortune)))
        tray = group(art.agent(side), -16, 1, scale=0.72) + rect(150, 22, "#3c2519", 73, rx=11) + coins
        tray = circle(16, STREET, -16) + tray + lettering(f"{wealth}/{fortune}", 12, PAPER, 171)
        name = _("{who}’s side has {n} of {goal} Zillions", who=Who(side), n=wealth, goal=fortune)
        yield Item(f"money-{side}", (194, DESK - 18 + 37 * side), group(tray, -78), name, box(220, 34))
    chest = "".join(group(art.COIN, x, y) for x, y in ((-8, -10), (8, -10), (0, -14))[: view.box])
    chest += rect(36, 26, "#a8703a", 0, 5, rx=3, stroke=INK, stroke_width=1) + lettering(
        view.box, 14, PAPER, 0, 5
    )
    yield Item(
        "box", (334, DESK - 2), chest, ngettext("{n} Zillion in the box", "{n} Zillions in the box", view.box)
    )
    yield Label((334, DESK + 32), _("Bank"), 12, PAPER)
