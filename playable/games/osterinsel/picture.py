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
    on_course,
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
    elif (statue := _chosen_statue(look)) is not None:
        items += _amounts(view, statue, _droppable(view, look))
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
    return Scene(
        (360, art.HEIGHT),
        PACIFIC,
        items,
        *_words(view, look),
        scores,
        switches=switches,
        band=(0, art.TRAY),
        refusal=lambda item: _refusal(view, look, item.pick or ""),
    )


def _refusal(view: Island, look: Look, pick: str) -> Text | None:
    card = _card_in_hand(view, look)
    if not pick or pick in tuple(PLACES):
        return None
    if card is None:
        return _("First choose a card.")
    if pick.startswith("reserve"):
        return _("Only the wild card can steal, and only from a rival.")
    if pick == QUARRY:
        return _("The quarry takes a whole numbered card, before anything else is done with it.")
    if view.place is None and not _can_drop(view, card):
        return _("Your canoe has too few stones for that card.")
    if pick not in STATUES:
        return _("Statues, stones and steps are chosen in the row with the cards.")
    if STATUES.index(pick) in view.filled | view.advanced:
        return _("In one turn a statue either takes stones or advances, and it advances only once.")
    return _("One statue must be left free to advance.")


def _course(view: Island) -> Items:
    items: Items = [Item(QUARRY, art.QUARRY_AT, "", _("the quarry"), box(96, 46), QUARRY)]
    for space in range(1, FINISH + 1):
        name = _("space {n}, the finish", n=space) if space == FINISH else _("space {n}", n=space)
        name = _("{space}, beside a rock", space=name) if space in view.rocks else name
        items.append(
            Item(
                f"space{space}",
                spot(space),
                "",
                name,
                box(art.LANE_WIDTH, art.PITCH),
                f"space-{space}",
                "cell",
            )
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
    return Item(
        STATUES[seat], _stand(view, seat), art.racer(seat), name, box(24, 28), on_course(seat), "piece"
    )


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


def _can_drop(view: Island, card: Card) -> bool:
    return view.reserves[view.mover] >= (1 if card == WILD else card)


def _chosen_statue(look: Look) -> Seat | None:
    return STATUES.index(look.chosen[-1]) if look.chosen and look.chosen[-1] in STATUES else None


def _likeness(seat: Seat, at: Point) -> Item:
    name = _("the statue of {who}", who=Who(seat))
    return Item(
        f"likeness{seat}", at, group(art.moai(seat), scale=1.15), name, box(50, 60), STATUES[seat], "piece"
    )


def _amounts(view: Island, statue: Seat, most: int) -> Items:
    """Beside the chosen statue, the stones that it may take and the steps that it may make."""
    stops = view.stops(statue)
    spots = row(most + len(stops), (206, HAND), 51)
    items: Items = [_likeness(statue, (27, HAND))]
    for stones, at in enumerate(spots[:most], 1):
        items.append(
            Item(f"heap{stones}", at, art.heap(stones), say_stones(stones), disc(24), f"+{stones}", "piece")
        )
    for space, at in zip(stops, spots[most:], strict=True):
        steps = space - view.spaces[statue]
        name = ngettext("{n} step, to space {to}", "{n} steps, to space {to}", steps, to=space)
        name = _("{space}, beside a rock", space=name) if space in view.rocks else name
        drawn = art.stride(steps, view.reward(statue, space))
        items.append(Item(f"stride{steps}", at, drawn, name, box(47), str(space), "card"))
        tag = rect(34, 18, INK, rx=9) + lettering(f"→{steps}", 14, FOAM)
        items.append(shape(f"stop{steps}", tag, spot(space)))
    return items


def _cards(view: Island, look: Look) -> Items:
    """Once a card is in hand and there are stones for it, the statues take the others' places."""
    card = _card_in_hand(view, look)
    if card and (view.dropped or (view.place is None and _can_drop(view, card))):
        place = PLACES.index(look.chosen[0]) if view.place is None else view.place
        spots = row(view.players, (214, HAND), 70)
        return [_card(view, place, DECK), *(_likeness(seat, at) for seat, at in enumerate(spots))]
    spots = row(len(view.display), (222, HAND), 53)
    cards = [_card(view, place, at) for place, at in enumerate(spots) if view.display[place] != GONE]
    return [_deck(view, COMING in look.switches), *cards]


def _card(view: Island, place: int, at: Point) -> Item:
    card, letter = view.display[place], PLACES[place]
    ink, y = INK if 0 < card < WILD else FOAM, 22 if card == WILD else -21
    drawn = art.stone_card(card) + lettering(letter, 9, ink, -15, y, class_="fg-key")
    if place == view.place:
        drawn = rect(52, 66, art.TUFFS[view.mover], rx=8) + drawn
    name = _("card {letter}: {card}", letter=letter, card=say_card(card)) if card else None
    tip, pick = WILD_TIP if card == WILD else None, letter if card else None
    return Item(
        f"card{view.deals}{place}", at, drawn, name, box(48, 62), pick, "card", face=str(card), tip=tip
    )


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
            "When a statue gets home, the heavier of the first two wins. Count the stones that go in."
        )
    stones, steps = view.droppable(card), view.dropped - view.stepped
    if look.chosen and look.chosen[-1] in STATUES:
        if not stones:
            return _("How many steps does it take?"), _(
                "Stop your own statue beside a rock, and it gains the stones shown."
            )
        if card == WILD and view.dropped:
            return _("Choose a heap to drop in, or the steps to take."), None
        return _("How many stones go into it?"), _(
            "Press a heap. You may share the stones among several statues."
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
