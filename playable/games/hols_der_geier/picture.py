"""The prizes at the top, each seat's bid and winnings in the middle, one's own hand below."""

from functools import lru_cache

from playable.core import Seat, Text, Who, _, cells_of, members
from playable.games.hols_der_geier.cards import (
    SOOT,
    SUITS,
    bid_card,
    bid_tab,
    prize_back,
    prize_card,
    sign,
    signed,
)
from playable.games.hols_der_geier.rules import (
    BOTH,
    FACE_DOWN,
    LOST_PRIZE,
    MYSTERY_HAND,
    PRIZES,
    Sight,
    prize_name,
    taker,
    worth,
)
from playable.scene import (
    Art,
    Item,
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
from playable.scene.sides import BLUE, GREEN, PURPLE, RED, YELLOW, coloured_sides
from playable.scene.words import say_points

DESERT = Palette(table="#ecd3a0", ink=SOOT, halo="#fffaf0")
SIDES = coloured_sides(
    lambda seat: circle(18, SUITS[seat]) + sign(seat, scale=1.2), (RED, BLUE, YELLOW, GREEN, PURPLE)
)
SKY = (
    rect(360, 122, "#f7e3bb", 180, 61)
    + path("M0 122V96l22-4 10-26h44l12 30 150 8 16-34h38l8 22 24 4 8-14h28v40Z", "#dfa871")
    + stroke("M334 116V74M334 100q-12 0-12-14M334 92q11 0 11-13", "#6f9557", 7)
    + rect(360, 26, "#5d3a24", 180, 135)
)
CANCELLED = circle(10, SOOT, stroke="#fffaf0", stroke_width=1.5) + stroke(
    "M-4-4l8 8M4-4l-8 8", "#fffaf0", 2.5
)
CROWN = path("M-13 7L-16-8-7-1 0-11 7-1 16-8 13 7Z", "#ffd23a", stroke=SOOT, stroke_width=1.3)
DECK, POT, BIDS, HAND, HEIGHT = (54, 61), (204, 61), 188, 358, 452
RAIL, STANDINGS = 324, 152  # where each begins
TIPS = {
    True: _("A mouse adds points. The highest bid that nobody matches takes it."),
    False: _("A vulture takes points away. The lowest bid that nobody matches gets it."),
}


def picture(view: Sight, look: Look) -> Scene:
    players, first = len(view.won), view.seat or 0
    sealed = cells_of(map(int, look.sealed.split("+"))) if look.sealed else 0
    items = [shape("sky", SKY), *_deck(view)]
    if playing := any(view.unplayed) or view.bids:
        width = min(116, 356 / players)
        for place, (x, _y) in enumerate(row(players, (180, 0), width)):
            items += _seat(view, (first + place) % players, x, width - 3, sealed if not place else 0)
        items += _hand(view, sealed)
    else:
        items += _standings(view)
    items += _pot(view)
    scores = [say_points(sum(pile)) for pile in view.won]
    band = (0, RAIL) if playing else None
    return Scene((360, HEIGHT), DESERT, items, *_advice(view), scores=scores, band=band)


def _advice(view: Sight) -> tuple[Text, Text]:
    if _bidding_two(view):
        return _("Bid your last two cards together."), _("One prize stays lost, so this auction is the last.")
    if len(view.pot) > 1:
        prompt = _("Bid a card: the pot adds up to {n}.", n=signed(sum(view.pot)))
        return prompt, _(
            "These go together: to the highest bid if they add up to 0 or more, else to the lowest."
        )
    if sum(view.pot) < 0:
        return _("Bid a card to dodge the vulture."), TIPS[False]
    return _("Bid a card for the mouse."), TIPS[True]


def _bidding_two(view: Sight) -> bool:
    return view.variant == LOST_PRIZE and len(view.deck) == 1


def _deck(view: Sight) -> list[Item]:
    strip = "".join(
        lettering(signed(prize), 11.5, "#ffe9a8" if prize > 0 else "#ffb9a0", x, y)
        if prize in view.deck
        else circle(1.5, "#a5815f", x, y)
        for prize, (x, y) in zip(PRIZES, row(len(PRIZES), (178, 135), 23.5), strict=True)
    )
    to_come = Item("to-come", (0, 0), strip)
    if not view.deck:
        return [to_come]
    name = _("Not yet turned up: {prizes}", prizes=tuple(map(signed, view.deck)))
    if _bidding_two(view) and not view.unplayed[0]:
        name = _("The lost prize: {prize}", prize=prize_name(view.deck[0]))
        return [to_come, Item("deck", DECK, group(prize_card(view.deck[0]), opacity=0.6), name, face="lost")]
    art = prize_back() + lettering(len(view.deck), 18, "#fffaf0", y=32)
    # The top card lies ready, so that a prize is seen to come off the deck.
    top = Item(f"top-{len(view.deck)}", DECK, art, name, box(76, 104), kind="card", like="prize", face="down")
    return [
        to_come,
        shape("deck", prize_back() if len(view.deck) > 1 else "", (DECK[0] - 3, DECK[1] + 2)),
        top,
    ]


def _pot(view: Sight) -> list[Item]:
    spots = row(len(view.pot), POT, 80, room=140)
    return [
        Item(
            f"prize{prize}",
            at,
            prize_card(prize),
            _("Up for auction: {prize}.", prize=prize_name(prize)),
            box(76, 104),
            kind="card",
            like="prize",
            face="up",
            tip=TIPS[prize > 0],
        )
        for prize, at in zip(view.pot, spots, strict=True)
    ]


def _seat(view: Sight, seat: Seat, x: float, width: float, sealed: int) -> list[Item]:
    """A column: the bid, the cards not yet played, the prizes won."""
    cards, pile, bid = view.unplayed[seat], view.won[seat], _bid(view, seat, x, sealed)
    art = rect(width, 168, "#fffaf0", y=49, rx=8, opacity=0.6) + rect(width, 5, SUITS[seat], y=-33, rx=2.5)
    if not bid:
        art += rect(38, 52, y=2, rx=5, stroke=SUITS[seat], stroke_width=1.5, stroke_dasharray="3 4")
        art += group(SIDES[seat].badge, y=2, scale=0.6)
    art += _tally(seat, cards, width) + lettering(
        signed(sum(pile)), 16, SOOT, width / 2 - 3, 116, text_anchor="end"
    )
    name = _("{who} has not played: {cards}", who=Who(seat), cards=members(cards)) if cards else Who(seat)
    spots = row(len(pile), (x - 17, BIDS + 114), 22, room=width - 58)
    won = [_won(seat, prize, at, 0.27) for prize, at in zip(pile, spots, strict=True)]
    return [Item(f"seat{seat}", (x, BIDS - 2), art, name), *bid, *won]


@lru_cache(maxsize=64)
def _tally(seat: Seat, cards: int, width: float) -> Art:
    """The cards still in a hand, as tabs as large as the column allows."""
    columns, height = (5, 21) if width > 100 else (4, 16)
    step = (width - 2) / columns
    spots = [at for line in range(4) for at in row(columns, (0, 35 + height * (line + 0.5)), step)]
    return "".join(
        group(bid_tab(seat, card, step - 1.2, height - 1.2), *at)
        if cards >> card & 1
        else circle(1, "#a5815f", *at)
        for card, at in enumerate(spots[:15], 1)
    )


def _won(seat: Seat, prize: int, at: Point, scale: float) -> Item:
    name = _("{who} has won {prize}", who=Who(seat), prize=prize_name(prize))
    return Item(f"prize{prize}", at, group(prize_card(prize), scale=scale), name, kind="card", face="up")


def _standings(view: Sight) -> list[Item]:
    """The end: everyone's prizes laid out, the best total first."""
    totals = [sum(pile) for pile in view.won]
    winners = [seat for seat, total in enumerate(totals) if total == max(totals)]
    height = (HEIGHT - STANDINGS) / len(totals)
    items = []
    for place, seat in enumerate(sorted(range(len(totals)), key=lambda seat: -totals[seat])):
        y, pile = STANDINGS + height * (place + 0.5) - 2, sorted(view.won[seat], reverse=True)
        art = rect(352, height - 4, "#ffe9a8" if seat in winners else "#f7e8c8", rx=8)
        art += group(_badge(seat, seat in winners), -150, 3, scale=0.85)
        art += lettering(signed(totals[seat]), 24, SOOT, 168, text_anchor="end")
        items.append(shape(f"standing{seat}", art, (180, y)))
        items += _spread(seat, pile, y, height - 10)
    if not view.pot:
        spots = row(len(winners), (POT[0] - 24, 70), 70, room=130)
        art = "".join(
            group(_badge(seat, True), *at, scale=1.8) for seat, at in zip(winners, spots, strict=True)
        )
        items.append(shape("winners", art))
    return items


def _spread(seat: Seat, pile: list[int], y: float, height: float) -> list[Item]:
    """Prizes side by side, on two lines where there are many and there is room."""
    half = (len(pile) + 1) // 2
    lines = [pile[:half], pile[half:]] if len(pile) > 5 and height > 80 else [pile]
    scale = min(0.7, height / len(lines) / 106, 3.6 / max(1, len(lines[0])))
    items = []
    for n, line in enumerate(lines):
        middle = 172, y + (n - (len(lines) - 1) / 2) * 108 * scale
        spots = row(len(line), middle, 80 * scale, room=236 - 76 * scale)
        items += [_won(seat, prize, at, scale) for prize, at in zip(line, spots, strict=True)]
    return items


def _badge(seat: Seat, crowned: bool) -> Art:
    return SIDES[seat].badge + (group(CROWN, y=-21, scale=0.8) if crowned else "")


def _bid(view: Sight, seat: Seat, x: float, sealed: int) -> list[Item]:
    """`sealed` is the viewer's own bid, made ahead of its turn."""
    if sealed:
        name = _("{who} bids {n}", who=Who(seat), n=worth(sealed))
        return [
            Item(f"card-{sealed}", (x, BIDS), bid_card(seat, worth(sealed)), name, kind="card", face="up")
        ]
    fresh = seat < len(view.bids)
    bids = view.bids if fresh else view.last_bids
    if not bids:
        return []
    # One's own card keeps its id, and so slides here from the hand.
    id = (
        f"card-{bids[seat]}"
        if seat == view.seat
        else f"bid{seat}-{view.unplayed[seat] | (0 if fresh else bids[seat])}"
    )
    if bids[seat] == FACE_DOWN:
        name = _("{who}: a card face down", who=Who(seat))
        return [Item(id, (x, BIDS), bid_card(seat, None), name, kind="card", face="down")]
    values = list(map(worth, bids))
    # A mystery card keeps the suit of the hand that it was drawn from.
    drawn = view.variant == MYSTERY_HAND and not view.deck and fresh
    art = bid_card((seat + drawn) % len(view.won), values[seat])
    if len(bids) == len(view.won) and values.count(values[seat]) > 1:
        art += group(CANCELLED, y=17)
    elif fresh and len(bids) == len(view.won) and taker(view.pot, values) == seat:
        art += rect(48, 62, rx=8, stroke=SOOT, stroke_width=3)
    if fresh:
        name = _("{who} bids {n}", who=Who(seat), n=values[seat])
    else:
        name, art = (
            _("{who} last bid {n}", who=Who(seat), n=values[seat]),
            group(art, scale=0.8, opacity=0.65),
        )
    return [Item(id, (x, BIDS), art, name, kind="card", face="up")]


def _hand(view: Sight, sealed: int) -> list[Item]:
    items = [shape("rail", rect(360, HEIGHT - RAIL, "#5d3a24", 180, (HEIGHT + RAIL) / 2))]
    if view.seat is None:
        return items
    laid = view.bids[view.seat] if view.seat < len(view.bids) else sealed
    cards = members(view.hand & ~laid)
    if _bidding_two(view) and cards:
        art = "".join(group(bid_card(view.seat, card), x) for card, x in zip(cards, (-23, 23), strict=True))
        return [*items, Item("pair", (180, HAND + 30), art, cards, box(96, 62), BOTH, "card")]
    # Every card keeps its place all game, so that a finger can learn it.
    spots = row(8, (180, HAND), 44) + row(7, (180, HAND + 60), 44)
    for card in cards:
        art = bid_card(view.seat, card)
        items.append(
            Item(f"card-{1 << card}", spots[card - 1], art, card, box(43, 57), str(card), "card", face="up")
        )
    if view.mysteries > view.seat:
        missing = worth(view.unplayed[view.seat] - view.hand)
        art = lettering("?", 24, "#ecd3a0")
        name = _("Your {card} is missing.", card=missing)
        tip = _("A neighbour drew this card unseen, and will bid it for the last prize.")
        items.append(Item("missing", spots[missing - 1], art, name, box(43, 57), tip=tip))
    return items
