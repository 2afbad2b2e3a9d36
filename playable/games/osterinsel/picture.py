"""The course runs up the island and back. Reserves lie in canoes, and the cards on the shore below."""

from playable.core import CHANCE, Seat, Text, Who, _, ngettext
from playable.games.osterinsel import art
from playable.games.osterinsel.art import FOAM, HAND, INK, spot
from playable.games.osterinsel.components import (
    FINISH,
    GONE,
    MOST,
    PLACES,
    QUARRY,
    ROWS,
    STATUES,
    UNSEEN,
    WILD,
    Card,
    say_card,
    say_stones,
)
from playable.games.osterinsel.rules import Island
from playable.scene import (
    Item,
    Items,
    Label,
    Look,
    Palette,
    Point,
    Scene,
    box,
    circle,
    disc,
    group,
    lettering,
    rect,
    row,
    shape,
)
from playable.scene.sides import SEAT_COLOURS, coloured_sides

PACIFIC = Palette(table=art.SEA, ink=INK, halo=FOAM)
SIDES = coloured_sides(lambda seat: group(art.moai(seat), scale=0.82), SEAT_COLOURS[:4])
COMING = "coming"
FILES = (-34, -13, 30, 53)  # a gap in the middle, where a space is pressed
DECK = (30, HAND)
GILT = rect(
    130, 24, "#ffd23f", rx=9, fill_opacity=0.35, stroke="#ffd23f", stroke_width=2
)  # a slab with a rock
WILD_TIP = _("The wild card: make a move with 1 to 6 stones, or steal a rival’s whole reserve.")
ROCK_TIP = _(
    "Bring your own statue to a stop here, and it gains as many stones as this rock’s place on the Ahu."
)


def picture(view: Island, look: Look) -> Scene:
    items: Items = [shape("island", art.island()), *_course(view), *_reserves(view)]
    items += [
        _statue(view, seat) for seat in sorted(range(view.players), key=lambda seat: _stand(view, seat)[1])
    ]
    if view.is_over:
        items += _scales(view)
    elif (stones := _droppable(view, look)) and look.chosen and look.chosen[-1] in STATUES:
        items += _heaps(stones)
    else:
        items += [*_cards(view, look), *_uses(view, look)]
    if view.glimpse:
        x, y = _stand(view, view.glimpse.statue)
        drawn = (
            circle(21, INK)
            + group(art.pebbles(3, 4), y=12)
            + lettering(f"+{view.glimpse.stones}", 17, FOAM, y=-9)
        )
        items.append(Item("glimpse", (x, max(y - 44, 22)), drawn, kind="piece"))
    scores = [_("space {n}", n=space) for space in view.spaces]
    switches = {COMING: _("Show the next cards, once they have been seen")}
    return Scene((360, art.HEIGHT), PACIFIC, items, *_words(view, look), scores, switches=switches)


def _course(view: Island) -> Items:
    items: Items = [Item(QUARRY, art.QUARRY_AT, "", _("the quarry"), box(96, 46), QUARRY)]
    for space in range(1, FINISH + 1):
        name = _("space {n}, the finish", n=space) if space == FINISH else _("space {n}", n=space)
        name = _("{space}, beside a rock", space=name) if space in view.rocks else name
        items.append(
            Item(f"space{space}", spot(space), "", name, box(art.LANE_WIDTH, art.PITCH), str(space), "cell")
        )
    for space in view.rocks:
        at = (306 if space > ROWS else 55, spot(space)[1])
        name = _("a rock beside space {n}", n=space)
        items.append(shape(f"gilt{space}", GILT, spot(space)))
        items.append(
            Item(
                f"rock{space}",
                at,
                art.prize(view.sacred + 1),
                name,
                box(22),
                kind="piece",
                like="rock",
                tip=ROCK_TIP,
            )
        )
    items += [
        Item(f"sacred{n}", art.sacred_spot(n + 1), art.ROCK, kind="piece", like="rock")
        for n in range(view.sacred)
    ]
    name = ngettext("the Ahu, with {n} rock", "the Ahu, with {n} rocks", view.sacred)
    return [*items, Item("ahu", (180, art.AHU), name=name)]


def _stand(view: Island, seat: Seat) -> Point:
    """Each statue keeps to a file of its own, so that none hides another."""
    x, y = spot(view.spaces[seat])
    return x + FILES[seat] * (1 if view.spaces[seat] <= ROWS else -1), y


def _statue(view: Island, seat: Seat) -> Item:
    name = _("the statue of {who}, on space {n}", who=Who(seat), n=view.spaces[seat])
    return Item(STATUES[seat], _stand(view, seat), art.racer(seat), name, box(24, 28), STATUES[seat], "piece")


def _reserves(view: Island) -> Items:
    return [
        Item(
            f"reserve{seat}",
            art.CANOES[seat],
            art.canoe(seat, stones),
            _("the reserve of {who}: {stones}", who=Who(seat), stones=say_stones(stones)),
            box(34, 150),
            f"reserve-{STATUES[seat]}",
        )
        for seat, stones in enumerate(view.reserves)
    ]


def _card_in_hand(view: Island, look: Look) -> Card | None:
    if view.place is not None:
        return view.card
    return view.display[PLACES.index(look.chosen[0])] if look.chosen else None


def _droppable(view: Island, look: Look) -> int:
    card = _card_in_hand(view, look)
    return view.droppable(card) if card else 0


def _heaps(most: int) -> Items:
    return [
        Item(f"heap{stones}", at, art.heap(stones), say_stones(stones), disc(25), f"+{stones}", "piece")
        for stones, at in enumerate(row(most, (180, HAND), 56), 1)
    ]


def _cards(view: Island, look: Look) -> Items:
    items: Items = [_deck(view, COMING in look.switches)]
    spots = row(len(view.display), (222, HAND), 53)
    for place, (card, (x, y)) in enumerate(zip(view.display, spots, strict=True)):
        if card == GONE:
            continue
        at = (x, y - 2 * (place == view.place))
        drawn = art.stone_card(card) + lettering(
            PLACES[place], 9, INK if 0 < card < WILD else FOAM, -15, 22 if card == WILD else -21
        )
        if place == view.place:
            drawn = rect(52, 66, art.TUFFS[view.mover], rx=8) + drawn
        name = _("card {letter}: {card}", letter=PLACES[place], card=say_card(card)) if card else None
        tip = WILD_TIP if card == WILD else None
        items.append(
            Item(
                f"card{view.deals}{place}",
                at,
                drawn,
                name,
                box(48, 62),
                PLACES[place] if card else None,
                "card",
                face=str(card),
                tip=tip,
            )
        )
    return items


def _uses(view: Island, look: Look) -> Items:
    """What a card does, written over the cards; and on the volcano, what the chosen one would take."""
    items: Items = [Label((180, art.TRAY + 9), _("1 stone into a statue = 1 step for another"), 13, FOAM)]
    card = _card_in_hand(view, look)
    if card and card != WILD and view.place is None and len(look.chosen) == 1:
        sign = shape("sign", rect(70, 20, FOAM, rx=10, stroke=INK), (180, 16))
        items += [sign, Label((180, 15), _("Take {n}", n=card), 14)]
    return items


def _deck(view: Island, open_: bool) -> Item:
    """It bears the dealer's statue; or, on request, the next deal as far as anyone could know it."""
    name = _("the deck, held by {who}", who=Who(view.dealer)) if view.deals else _("the deck")
    drawn = group(art.stone_card(UNSEEN), 3, 2) + art.stone_card(UNSEEN)
    if open_:
        coming = view.deck[: view.players + 1]
        signs = ["?" if card == UNSEEN else "★" if card == WILD else str(card) for card in coming]
        drawn = "".join(
            rect(22, 28, FOAM, x, y, rx=3) + lettering(sign, 16, INK, x, y)
            for sign, (x, y) in zip(
                signs, [(24 * (n % 3) - 12, 31 * (n // 3) - 15) for n in range(5)], strict=False
            )
        )
        said = tuple(say_card(card) if card else _("an unknown card") for card in coming)
        name = _("{deck}; next come {cards}", deck=name, cards=said)
    elif view.deals:
        drawn += group(art.moai(view.dealer), scale=0.8)
    return Item("deck", DECK, drawn, name)


def _scales(view: Island) -> Items:
    """The statues are emptied at last. Those too far back are faded."""
    items: Items = []
    for seat, (weight, at) in enumerate(zip(view.weights, row(view.players, (180, HAND), 86), strict=True)):
        drawn = (
            group(art.moai(seat), -19, scale=1.15)
            + lettering(weight, 23, FOAM, 18, -12)
            + group(art.pebbles(min(weight, MOST), 4.5), 18, 20)
        )
        name = _("{who} with {stones}", who=Who(seat), stones=say_stones(weight))
        items.append(
            Item(
                f"scale{seat}",
                at,
                group(drawn, opacity=1 if seat in view.weighed() else 0.4),
                name,
                kind="piece",
            )
        )
    return items


def _words(view: Island, look: Look) -> tuple[Text | None, Text | None]:
    """The prompt and its guidance."""
    if view.mover == CHANCE or view.is_over:
        return None, None
    card = _card_in_hand(view, look)
    if card is None:
        return _("Choose a card: so many stones to take, or to spend on steps."), _(
            "Of the first two statues home, the heavier wins. Count what goes in: nobody can look inside."
        )
    stones, steps = view.droppable(card), view.dropped - view.stepped
    if look.chosen and look.chosen[-1] in STATUES:
        if not stones:
            return _("Choose the space where it stops."), ROCK_TIP
        if card == WILD and view.dropped:
            return _("Choose a heap to drop in, or a space to advance to."), None
        return _("How many stones go into it?"), _(
            "Press a heap below. You may share the stones among several statues."
        )
    if view.place is None:
        return _first_words(view, card)
    if card == WILD and stones:
        return ngettext(
            "Choose a statue, to advance {n} step or to drop in more stones.",
            "Choose a statue, to advance up to {n} steps or to drop in more stones.",
            steps,
        ), None
    if stones:
        return _("Choose a statue: {stones} still to drop.", stones=say_stones(stones)), None
    return ngettext(
        "Choose a statue to advance: {n} step to take.",
        "Choose a statue to advance: {n} steps to take.",
        steps,
    ), _("A statue that has just taken stones cannot advance. You may share the steps among the others.")


def _first_words(view: Island, card: Card) -> tuple[Text, Text | None]:
    if card == WILD:
        if not view.reserves[view.mover]:
            return _("Press a canoe to steal its stones."), WILD_TIP
        return _("Press a canoe to steal its stones, or a statue to drop yours in."), WILD_TIP
    if card > view.reserves[view.mover]:
        return _("Too few in reserve: press the volcano to quarry {stones}.", stones=say_stones(card)), None
    return _(
        "Press the volcano to quarry {stones}, or a statue to drop yours in.", stones=say_stones(card)
    ), _("For each stone that you drop into a statue, you then move another statue one step.")
