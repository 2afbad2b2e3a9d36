"""The ocean above; then each hand's place in the round; then the Wizard's cards and one's own."""

from playable.core import CHANCE, Text, Who, _, ngettext
from playable.core.text import Value
from playable.families.together import COLOURS, team
from playable.games.fermate_colombo.art import (
    BACK,
    BARREL,
    CARAVEL,
    CHART,
    COLUMBUS,
    GOLD,
    HAT,
    INKS,
    NIGHT,
    PAPER,
    SOOT,
    WATERLINE,
    WIDTH,
    chart,
    face,
    point_x,
    sign,
    small_face,
)
from playable.games.fermate_colombo.rules import PIECES, ROUTE, Play, Voyage, matches, one_suit
from playable.games.fermate_colombo.spells import COPIES, FACE_DOWN, NAMES, OMENS, SUITS, WORDS, Spell, suit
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
    path,
    rect,
    row,
    shape,
    stroke,
)

PALETTE = Palette(table=NIGHT, ink=GOLD, halo=NIGHT)
SIDES = team(HAT)
HEIGHT = 470
SEATS, TRICK, TALLY, WIZARD_ROW, OWN_ROW = CHART + 12, CHART + 78, CHART + 122, CHART + 182, CHART + 282
CARD, STRIDE = (62, 72), 69
PALE = "#c9d2ea"
BUTTONS = {f"copies-{n}": ngettext("Play {n} copy", "Play {n} copies", n) for n in range(1, COPIES + 1)}


def picture(view: Voyage, look: Look) -> Scene:
    items = _ocean(view)
    for hand, (x, _y) in enumerate(row(view.players + 1, (WIDTH / 2, 0), _column(view))):
        items += _seat(view, hand, x, look) + _offering(view, hand, x, look)
    tally = _tally(view)
    items += [Label((WIDTH / 2, TALLY), tally, 12, GOLD), Item("tally", (WIDTH / 2, TALLY), name=tally)]
    items += _open_hand(view, view.wizard, WIZARD_ROW, _("The Wizard’s open hand"))
    stock = _("Stock: {n}", n=view.stock_size)
    items += [Label((352, WIZARD_ROW - 44), stock, 11, PALE, "end"), Item("stock", (330, TALLY), name=stock)]
    if look.seat is None:
        items.append(Label((WIDTH / 2, OWN_ROW), _("Each player’s own cards are hidden."), 12, PALE))
    else:
        items += _open_hand(view, look.seat, OWN_ROW, _("Your hand"))
        items.append(Label((352, OWN_ROW - 44), _("× a copy already discarded"), 11, PALE, "end"))
    return Scene(
        (WIDTH, HEIGHT),
        PALETTE,
        items,
        *_advice(view, look),
        buttons=BUTTONS,
        band=(0, WIZARD_ROW + 46),
        refusal=lambda item: _refusal(view, item.pick),
    )


def _refusal(view: Voyage, pick: str | None) -> Text | None:
    if pick is None:
        return None
    if pick not in [view.card_pick(view.active, spell) for spell in view.hands[view.active]]:
        if view.active == view.wizard:
            return _("You have played. Now choose one of the Wizard’s cards.")
        return _("The Wizard plays last. Choose from your own hand.")
    return (
        _("That hand has {spell}, and must play it.", spell=NAMES[view.trick[0].spell])
        if view.trick
        else None
    )


def _advice(view: Voyage, look: Look) -> tuple[Text, Text | None]:
    if look.chosen:
        return _("How many copies?"), _(
            "Every copy counts: three alike break off one piece, four break off two."
        )
    if view.talking:
        guidance = _("Press one of your cards. It stays in your hand, and everyone will know of it.")
        return _("Name a spell that you hold, to help {who} lead.", who=Who(view.leader)), guidance
    if not view.trick:
        guidance = _("Together, wreck the ship before it lands. Three cards of one spell break off a piece.")
        return _("Lead a spell: press one of your cards."), guidance
    led, for_wizard = view.trick[0].spell, view.active == view.wizard
    hand = view.hands[view.active]
    if led in hand:
        prompt, guidance = (
            _("Match the lead: play {spell}.", spell=NAMES[led]),
            _("A hand that can match must."),
        )
    elif one_suit(view.trick) and matches(view.trick) < 3 and any(suit(card) == suit(led) for card in hand):
        prompt = _("No match: play any card. The suit is {suit}.", suit=SUITS[suit(led)])
        guidance = _("If every card of the round is of one suit, the ship cannot advance.")
    else:
        prompt = _("No match: throw away any card.")
        guidance = _(
            "Keep pairs, and spells that the Wizard holds. One with two copies gone can break nothing."
        )
    return _("For the Wizard. {prompt}", prompt=prompt) if for_wizard else prompt, guidance


def _ocean(view: Voyage) -> Items:
    x, gone = point_x(view.point), PIECES - view.pieces
    where = _("at point {n} of {total}", n=view.point, total=ROUTE) if view.point < ROUTE else _("in America")
    name = ngettext(
        "The caravel, {where}: {n} piece left",
        "The caravel, {where}: {n} pieces left",
        view.pieces,
        where=where,
    )
    items: Items = [
        shape("chart", chart()),
        Label((3, 101), _("America"), 10.5, SOOT, "start"),
        Label((357, 101), _("Spain"), 10.5, SOOT, "end"),
        Label((6, CHART - 14), _("Wreckage {n}/{total}", n=gone, total=PIECES), 11.5, PAPER, "start"),
        shape("berths", "".join(circle(2, "#7fb4cf", _berth(n)[0], CHART - 14) for n in range(gone, PIECES))),
        Item("caravel", (x, 50), name=name, area=box(76, 80)),
    ]
    # Masts first, so that the hull hides their feet.
    for number, ((across, up), art) in reversed(list(enumerate(CARAVEL))):
        if number < view.pieces:
            items.append(Item(f"part{number}", (x + across, WATERLINE + up), art, kind="piece"))
        else:
            wreck = group(art, turn=25 if number % 2 else -20, scale=0.5 if number == 4 else 0.7)
            items.append(Item(f"part{number}", _berth(PIECES - 1 - number), wreck, kind="piece"))
    captain = COLUMBUS if view.pieces else COLUMBUS + group(BARREL, y=7)
    items.append(
        Item(
            "columbus",
            (x - 3, WATERLINE - (20 if view.pieces else 14)),
            group(captain, scale=1.15),
            kind="piece",
        )
    )
    return items


def _berth(number: int) -> Point:
    return 116 + 28 * number, CHART - 14


def _column(view: Voyage) -> float:
    return min(86, 357 / (view.players + 1))


def _seat(view: Voyage, hand: int, x: float, look: Look) -> Items:
    """A name over the cards as the rest of the table knows them."""
    wizard, width = hand == view.wizard, _column(view) - 3
    busy = hand == view.active and view.mover != CHANCE and not view.result()
    panel = rect(width, 108, "#2b385c", y=46, rx=6, stroke=GOLD if busy else "none", stroke_width=1.5)
    panel += rect(width - 4, 15, PALE if wizard else COLOURS[hand], y=1.5, rx=4)
    title: Value = _("Wizard") if wizard else Who(hand)
    items: Items = [shape(f"panel{hand}", panel, (x, SEATS)), Label((x, SEATS + 1.5), title, 10, "#11131c")]
    if wizard:
        return [*items, shape("wizard", group(HAT, scale=0.95), (x, SEATS + 29))]
    named, count = view.named[hand], len(view.hands[hand])
    for n, at in enumerate(row(count, (x, SEATS + 22), 15.5)):
        art, like = (small_face(named[n]), WORDS[named[n]]) if n < len(named) else (BACK, f"back{hand}")
        items.append(Item(f"held{hand}-{n}", at, art, kind="card", like=None if hand == look.seat else like))
    name = ngettext("{who} holds {n} card", "{who} holds {n} cards", count, who=Who(hand))
    if named:
        name = _("{holding}, and has named {spells}", holding=name, spells=tuple(NAMES[s] for s in named))
    if hand == view.leader:
        name = _("{holding}; leads this round", holding=name)
    return [*items, Item(f"seat{hand}", (x, SEATS + 12), name=name, area=box(width, 40))]


def _offering(view: Voyage, hand: int, x: float, look: Look) -> Items:
    """What a hand has played or said this round. Between rounds, the last one stays on show."""
    said = dict(zip(view.order[1:], view.spoken, strict=False))
    trick = view.trick or (() if said else view.previous)
    if play := next((play for play in trick if play.hand == hand), None):
        return _played(view, play, trick[0].spell, x, look)
    if hand in said:
        spell = said[hand]
        bubble = path("M-5-23L0-31 5-23A19 19 0 1 1-5-23Z", PAPER)
        name = _("{who}: “I have {spell}.”", who=Who(hand), spell=NAMES[spell])
        return [
            Item(f"bubble{hand}", (x, TRICK), bubble + group(sign(spell), y=-5, scale=0.75), name),
            Label((x, TRICK + 22), NAMES[spell], 9.5, PAPER),
        ]
    return [Label((x, TRICK), _("leads"), 11, PALE)] if hand == view.leader and not trick else []


def _played(view: Voyage, play: Play, led: Spell, x: float, look: Look) -> Items:
    hand, spell, copies = play
    width = min(56, _column(view) - 5)
    art = face(spell, width, 60)
    if spell == led:
        art += circle(8.5, GOLD, width / 2 - 7, -24, stroke=SOOT, stroke_width=1)
        art += lettering(f"×{copies}", 10, SOOT, width / 2 - 7, -24)
    cards = _("{spell} ×{n}", spell=NAMES[spell], n=copies)
    name = _("played by {who}: {cards}, {suit}", who=view.holder(hand), cards=cards, suit=SUITS[suit(spell)])
    like = WORDS[spell] if hand in (look.seat, view.wizard) else f"back{hand}"
    art = art if view.trick else group(art, opacity=0.72)
    return [
        Item(
            f"played{hand}-{view.rounds - (not view.trick)}",
            (x, TRICK),
            art,
            name,
            box(width, 60),
            None,
            "card",
            like,
        ),
        Label((x, TRICK + 20), NAMES[spell], 8.5 if width < 52 else 9.5, SOOT),
    ]


def _tally(view: Voyage) -> Text:
    trick = view.trick or (() if view.spoken else view.previous)
    if not trick:
        return _("3 alike: −1 piece · 4: −2 pieces · fewer: she sails")
    cards = _("{spell} ×{n}", spell=NAMES[trick[0].spell], n=matches(trick))
    tally = (
        _("{cards}, all one suit", cards=cards) if one_suit(trick) else _("{cards}, mixed suits", cards=cards)
    )
    return _("So far: {tally}", tally=tally) if view.trick else _("Last round: {tally}", tally=tally)


def _open_hand(view: Voyage, hand: int, y: float, title: Text) -> Items:
    """Copies of a spell lie side by side, and are pressed as one."""
    cards = [spell for spell in view.hands[hand] if spell != FACE_DOWN]
    spots = row(len(cards), (WIDTH / 2, y + 2), STRIDE)
    items: Items = [Label((8, y - 44), title, 11, PALE, "start")]
    for spell in dict.fromkeys(cards):
        first, copies, pick = cards.index(spell), cards.count(spell), view.card_pick(hand, spell)
        name = _(
            "{hand}: {spell} ×{n}, {suit}; copies discarded: {gone}",
            hand=title, spell=NAMES[spell], n=copies, suit=SUITS[suit(spell)], gone=view.discards[spell],
        )  # fmt: skip
        middle = spots[first][0] + STRIDE * (copies - 1) / 2, y + 2
        area = box(STRIDE * copies - 3, CARD[1] + 4)
        items.append(Item(f"spell-{pick}", middle, "", name, area, pick, tip=OMENS[spell]))
        art = face(spell, *CARD) + _crosses(view.discards[spell], INKS[suit(spell)])
        for n, (x, down) in enumerate(spots[first : first + copies]):
            items.append(Item(f"card-{pick}-{n}", (x, down), art, kind="card", like=WORDS[spell]))
            items.append(Label((x, down + 24), NAMES[spell], 10.5, SOOT))
    return items


def _crosses(gone: int, ink: str) -> Art:
    return stroke("".join(f"M{19 - 8 * n}-29l5 5m0-5l-5 5" for n in range(gone)), ink, 1.6) if gone else ""
