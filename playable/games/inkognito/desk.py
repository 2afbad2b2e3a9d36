"""The cards under the map: one's envelope and orders, an answer, an unmasking, and the final reveal."""

from playable.core import Seat, Text, Who, _
from playable.core.text import Value
from playable.games.inkognito import sheet
from playable.games.inkognito.art import CARD_BACK, GOLD, NIGHT, PAPER, TINTS, badge, card_face, emblem
from playable.games.inkognito.cards import (
    BUILDS,
    IDENTITIES,
    MESSAGES,
    NAMES,
    PARTNER,
    SEAL,
    Card,
    card_name,
    holds,
    plain,
)
from playable.games.inkognito.city import HEIGHT
from playable.games.inkognito.missions import EMPTY_SEAT, ESCAPES, mission_of, mission_text
from playable.games.inkognito.table import SENDING, Sight
from playable.games.inkognito.telling import clue, own_envelope, unmasked
from playable.games.inkognito.walking import COLOURS
from playable.scene import Item, Items, Label, Look, Point, box, group, path, rect, row, shape
from playable.scene.marks import STAR

PANEL, SHEET, FOOT = HEIGHT + 3, HEIGHT + 66, HEIGHT + 171
HAND = (31, 90, 149, 208, 270)  # the columns of an answer's cards; the last is sealed
TRUE = path(STAR, GOLD, stroke=NIGHT, stroke_width=1.2)
CAPTIONS: dict[Card, Value] = {**NAMES, "F": "Lord F.", "B": "Bubble", "Z": "Zsa Zsa"}


def _small_cards(cards: tuple[Card, ...], seat: Seat, centre: Point, scale: float = 0.62) -> str:
    spots = row(len(cards), centre, 58 * scale)
    return "".join(
        group(card_face(card, seat), *at, scale=scale) for card, at in zip(cards, spots, strict=True)
    )


def _sealed(envelope: tuple[Card, ...]) -> tuple[Card, ...]:
    return tuple(card if card in MESSAGES else card + SEAL for card in envelope)


def envelope_of(view: Sight) -> Items:
    """One's own secret cards, or for a moment those that one has just been shown."""
    table, at = view.table, (61, PANEL + 22)
    if (
        table.stage == SENDING
        and table.question
        and table.question.teller is not None
        and view.seat == table.walk.seat
    ):
        showing = view.showings[-1]
        art = _small_cards(showing.cards, showing.teller, (0, 0))
        label = Label(
            (124, PANEL + 22), _("← Shown to you by {who}", who=Who(showing.teller)), 15, PAPER, "start"
        )
        return [Item("envelope", at, art, clue(showing), box(108, 44), kind="card", face="shown"), label]
    if len(view.envelope) < 3:
        art = "".join(group(CARD_BACK, *spot, scale=0.62) for spot in row(3, (0, 0), 38))
        return [Item("envelope", at, art, kind="card", face="shut")]
    art = _small_cards(_sealed(view.envelope), view.seat or 0, (0, 0))
    partner = _("Partner: {name}", name=NAMES[PARTNER[view.envelope[0]]])
    spoken = _("{envelope} {partner}.", envelope=own_envelope(view.envelope), partner=partner)
    return [
        Item("envelope", at, art, spoken, box(108, 44), kind="card", face="own"),
        Label((124, PANEL + 12), _("You are {name}", name=NAMES[view.envelope[0]]), 15, PAPER, "start"),
        Label((124, PANEL + 31), partner, 13, PAPER, "start"),
    ]


def orders_of(view: Sight, deducing: bool) -> Items:
    """The mission, as soon as the sheet has the makings of it."""
    if len(view.envelope) < 3:
        return []
    identity, worlds = view.envelope[0], view.worlds
    partner = PARTNER[identity]
    orders: Text = _("Find {name}, and swap messages.", name=NAMES[partner])
    for seat, message in view.messages().items():
        if not deducing:
            orders = _("Look up your mission under “Missions”.")
        elif worlds & holds(seat, partner):
            mission = mission_text(mission_of(view.envelope, message))
            sure = not worlds & ~holds(seat, partner)
            orders = (
                _("With {who}: {mission}", who=Who(seat), mission=mission)
                if sure
                else _("If with {who}: {mission}", who=Who(seat), mission=mission)
            )
    if deducing and view.table.players == 3 and not worlds & ~holds(EMPTY_SEAT, partner):
        orders = _("Alone: {mission}", mission=mission_text((identity, ESCAPES[identity])))
    at = (180, SHEET - 10)
    return [Item("orders", at, name=orders, area=box(340, 18)), Label(at, orders, 12, GOLD)]


def answer_tray(view: Sight, look: Look) -> Items:
    """One's coloured cards, with those from the envelope on the right and the hands already shown above."""
    seat, asker = view.seat or 0, view.table.walk.seat
    identity, build, message = _sealed(view.envelope)
    spots = dict(zip((*IDENTITIES, identity), ((x, 256) for x in HAND), strict=True))
    spots |= dict(zip((*BUILDS, build), ((x, 339) for x in HAND), strict=True)) | {message: (329, 256)}
    tray = rect(360, HEIGHT - 104, "#efe2c4", 180, (HEIGHT + 104) / 2)
    items: Items = [
        shape("tray", tray + rect(120, 186, NIGHT, 299, 289, rx=7)),
        Label((119, 205), _("At least one must be true"), 13),
        Label((299, 206), _("Sealed: sure proof"), 12, GOLD),
        Label((329, 305), _("message"), 11, PAPER),
    ]
    for card, (x, y) in spots.items():
        picked, true = card in (*view.picked, *look.chosen), plain(card) in view.envelope[:2]
        y -= 4 * picked
        art = (rect(62, 77, GOLD, rx=7, stroke=NIGHT, stroke_width=2.5) if picked else "") + card_face(
            card, seat
        )
        name = _("{card}, true", card=card_name(card)) if true else card_name(card)
        name = _("{card}, picked", card=name) if picked else name
        items += [
            Item(f"card-{card}", (x, y), art, name, box(56, 72), card, "card", tip=_tip(card)),
            Label((x, y + 24), CAPTIONS[plain(card)], 11),
        ]
        if true and SEAL not in card:
            ribbon = rect(34, 15, "#1d6a3a", rx=7, stroke=PAPER)
            items += [
                shape(f"true-{card}", ribbon, (x + 9, y + 10)),
                Label((x + 9, y + 9), _("true"), 12, "#fff"),
            ]
    items += [
        shape("asker", badge(asker), (52, 134)),
        Label((56, 168), _("{who} asks", who=Who(asker)), 12),
    ]
    before = [*dict.fromkeys(old for old in view.showings if (old.teller, old.asker) == (seat, asker))][-6:]
    items.append(Label((234, 118), _("You have already shown") if before else _("Nothing shown so far"), 12))
    for n, old in enumerate(before):
        items.append(Item(f"before{n}", (152 + n % 3 * 82, 143 + n // 3 * 30), sheet.note(old), clue(old)))
    return items


def _tip(card: Card) -> Text | None:
    if card in MESSAGES:
        return _("Your half of the mission. It replaces any card, but does not count as the true one.")
    return _("From your envelope: whoever sees it knows that it is true.") if SEAL in card else None


def unmasking_tray(view: Sight, look: Look, deducing: bool) -> Items:
    items: Items = [shape("tray", rect(356, 232, "#efe2c4", rx=8, stroke=NIGHT), (180, 226))]
    for seat in view.table.agents:
        y = 142 + 56 * seat
        items.append(shape(f"suspect{seat}", group(badge(seat), scale=0.75), (22, y)))
        marks = sheet.marks(view.worlds, seat)
        for card, mark, at in zip(sheet.COLUMNS, marks, row(8, (197, y), 39), strict=True):
            art = (
                rect(36, 48, TINTS[seat], rx=4)
                + group(emblem(card), y=-6, scale=0.75)
                + group(mark * deducing, y=17)
            )
            name = _("{who}: {card}", who=Who(seat), card=NAMES[card])
            items.append(
                Item(f"name{seat}{card}", at, art, name, box(37, 50), f"{COLOURS[seat]}-{card}", "card")
            )
    return items


def revealed(view: Sight) -> Items:
    """Every envelope open, with the winners on gold."""
    assert view.verdict
    agents = view.table.agents
    items: Items = []
    for seat, (x, y) in zip(agents, row(len(agents), (180, PANEL + 82), 356 / len(agents)), strict=True):
        envelope, won = view.envelopes[seat], seat in view.verdict.winners
        art = rect(356 / len(agents) - 4, 100, GOLD if won else PAPER, rx=6) + group(
            badge(seat), y=-30, scale=0.8
        )
        art += _small_cards(_sealed(envelope), seat, (0, 8), 0.47) + (group(TRUE, 28, -32) if won else "")
        items += [
            Item(f"open{seat}", (x, y), art, unmasked(seat, envelope)),
            Label((x, y + 37), CAPTIONS[envelope[0]], 11),
        ]
    return items
