"""The dragon's track, the deck and this turn's cards, then everyone's tokens."""

from playable.core import Seat, Text, Who, _, ngettext
from playable.games.drago_rosso import art
from playable.games.drago_rosso.rules import (
    BLACK_DRAGON,
    DECK,
    DECLINE,
    KNOCK,
    LAST_SPACE,
    RED_DRAGON,
    STOP,
    TAKE_OVER,
    Card,
    Wager,
    fee,
    tokens,
)
from playable.scene import Item, Items, Label, Look, Palette, Scene, box, group, lettering, rect, row, shape
from playable.scene.sides import coloured_sides
from playable.scene.words import say_holding

LACQUER = Palette(table=art.NIGHT, ink=art.IVORY, halo=art.INK)
SIDES = coloured_sides(art.lantern)
DECK_AT, NOTES, PURSES = (42, 282), 342, 382
ODDS = "odds"
DRAGON_CARDS = {
    BLACK_DRAGON: (_("Black Dragon"), _("The turn ends, and the dealer takes what is in the cup.")),
    RED_DRAGON: (
        _("Red Dragon"),
        _("The dealer takes the cup. The first doubles all winnings; the second ends the game."),
    ),
}


def picture(view: Wager, look: Look) -> Scene:
    players = len(view.purses)
    items: Items = [
        shape("board", art.board(view.rate)),
        _cup(view),
        *_cards(view),
        _deck(view),
        *_notes(view, ODDS in look.switches),
        *(item for seat in range(players) for item in _purse(view, seat)),
    ]
    return Scene(
        (360, PURSES + (30 if players <= 3 else 82)),
        LACQUER,
        items,
        *_step(view),
        scores=list(map(tokens, view.purses)),
        buttons={TAKE_OVER: _("Take over for {n}", n=view.price), DECLINE: _("Do not take over")},
        switches={ODDS: _("Show the odds")},
        band=(0, NOTES + 13),
        refusal=lambda item: (
            _("First answer with a button: will you take over?") if view.price and item.pick else None
        ),
    )


def _step(view: Wager) -> tuple[Text, Text]:
    """The prompt, and its guidance."""
    if view.price:
        offer = _(
            "{who} has stopped on space {n}. Take over for {price}?",
            who=Who(view.player),
            n=view.space,
            price=tokens(view.price),
        )
        return offer, _("You would go on from that space with an empty cup. Declining is free.")
    return _("Press the deck for another card, or the cup to keep {tokens}.", tokens=tokens(view.cup)), _(
        "Most tokens wins. Each space adds its number to the cup, but a dragon gives it all to the dealer."
    )


def _cup(view: Wager) -> Item:
    x, y = art.SPOTS[view.space]
    name = _(
        "the cup, on space {n} of {last}, with {tokens}",
        n=view.space,
        last=LAST_SPACE,
        tokens=tokens(view.cup),
    )
    if view.rate > 1:
        name = _("{cup}; winnings are doubled", cup=name)
    return Item("cup", (x, y - 10), art.filled_cup(view.cup), name, box(54, 58), STOP, "piece")


def _about(card: Card) -> tuple[Text, Text]:
    """A card's name, and what it does."""
    if card in DRAGON_CARDS:
        return DRAGON_CARDS[card]
    cups = int(card)
    tip = ngettext("The cup moves on {n} space.", "The cup moves on {n} spaces.", cups)
    return ngettext("{n} cup", "{n} cups", cups), tip


def _cards(view: Wager) -> list[Item]:
    """The next card waits under the deck, so that it slides out as it turns over."""
    dealt = sum(DECK.values()) - sum(view.deck)
    spots = row(len(view.cards), (116, DECK_AT[1]), 58, room=208, anchor="start")
    items = []
    for n, (card, at) in enumerate(zip(view.cards, spots, strict=True)):
        (name, tip), number = _about(card), dealt - len(view.cards) + n
        items.append(
            Item(f"card{number}", at, art.face(card), name, box(*art.CARD), kind="card", face=card, tip=tip)
        )
    return [*items, Item(f"card{dealt}", DECK_AT, art.BACK, kind="card", face="back")]


def _deck(view: Wager) -> Item:
    left = sum(view.deck)
    name = ngettext("the deck, with {n} card", "the deck, with {n} cards", left)
    return Item("deck", DECK_AT, lettering(left, 18, art.INK), name, box(66, 90), KNOCK)


def _notes(view: Wager, odds: bool) -> Items:
    black, red = view.deck[-2:]
    if odds:
        risk = round(100 * (black + red) / max(1, sum(view.deck)))
        note = _("Dragon next: {risk}% ({black} black, {red} red)", risk=risk, black=black, red=red)
    elif view.price:
        note = _("Price to take over: {tokens}", tokens=tokens(view.price))
    elif view.cup and view.space:
        note = _("After a stop, rivals may take over for {n}", n=fee(view.cup))
    else:
        return []
    return [Label((180, NOTES), note, 14, art.GOLD), Item("note", (180, NOTES), name=note, area=box(300, 22))]


def _purse(view: Wager, seat: Seat) -> Items:
    players, held = len(view.purses), view.purses[seat]
    columns = players if players <= 3 else (players + 1) // 2
    line, column = divmod(seat, columns)
    width = 352 / columns - 5
    # The second line runs back, so that the left-hand neighbour is always the next one clockwise.
    x, y = row(columns, (180, PURSES + 52 * line), width + 5)[-1 - column if line else column]
    playing, left = seat == view.player, -width / 2
    tray = rect(
        width, 47, "#0b221e", rx=8, stroke=art.GOLD if playing else "#2f6357", stroke_width=1 + 1.5 * playing
    )
    tray += group(art.lantern(seat), left + 17, -8, scale=0.7) + lettering(held, 17, art.IVORY, left + 47, -9)
    tray += group(art.hoard(held, width - 24), left + 12, 14)
    name = say_holding(Who(seat), tokens(held))
    if seat == view.dealer:
        name = _("{who}, the dealer: {tokens}", who=Who(seat), tokens=tokens(held))
    items: Items = [Item(f"purse{seat}", (x, y), tray, name, box(width, 47))]
    if seat == view.dealer:
        at = (x - left - 23, y - 10)
        items += [
            shape("dealer", rect(43, 16, art.RED, rx=8, stroke=art.GOLD), at),
            Label(at, _("deals"), 11),
        ]
    return items
