"""What a player keeps behind the passport: the clue sheet in brief and in full, and the list of missions."""

from functools import cache

from playable.core import Seat, Who, _
from playable.games.inkognito.art import GOLD, NIGHT, PAPER, TINTS, WAX, emblem, head
from playable.games.inkognito.cards import (
    BUILDS,
    IDENTITIES,
    MESSAGES,
    NAMES,
    SEAL,
    Card,
    Showing,
    Worlds,
    deduce,
    holds,
    plain,
)
from playable.games.inkognito.missions import ESCAPES, MISSIONS, mission_text
from playable.games.inkognito.table import Sight
from playable.games.inkognito.telling import clue
from playable.scene import Art, Item, Items, Label, box, circle, group, lettering, rect, shape, stroke

COLUMNS = IDENTITIES + BUILDS
LEFT, STEP = 66, 35  # the first column of the brief sheet, and its spacing
HEAD, LINES = 34, 66  # the heights of its heading, and of all its lines
RULED = "#cdbf9f"
CROSS = stroke("M-4-4l8 8M4-4l-8 8", "#7d705a", 1.6)
TICK = circle(8, "#1d6a3a") + stroke("M-4 0l3 3 5-6", "#fff", 2.2)
QUERY = lettering("?", 15, NIGHT)

LEGEND = _("A cross is ruled out, and a tick is certain.")

Page = tuple[Items, float]  # what is on it, and its height


def suspects(worlds: Worlds, seat: Seat, cards: tuple[Card, ...]) -> list[Card]:
    return [card for card in cards if worlds & holds(seat, card)]


@cache
def _heading() -> Art:
    rules = "".join(f"M{LEFT + n * STEP} 3v{HEAD + LINES - 4}" for n in (3.5, 7.5))
    art = rect(354, HEAD + LINES + 2, PAPER, 180, (HEAD + LINES) / 2 + 1, rx=6) + stroke(rules, RULED, 1)
    icons = "".join(group(emblem(card), LEFT + n * STEP, 17, scale=0.72) for n, card in enumerate(COLUMNS))
    return art + icons + group(rect(18, 12, stroke=NIGHT) + stroke("M-9-6L0 1 9-6", NIGHT, 1), 343, 19)


def marks(worlds: Worlds, seat: Seat) -> list[Art]:
    left = [suspects(worlds, seat, cards) for cards in (IDENTITIES, BUILDS)]
    return [TICK if [card] in left else QUERY if card in left[0] + left[1] else CROSS for card in COLUMNS]


def brief(view: Sight, top: float, deducing: bool) -> Items:
    """A line for each other agent, with all that cannot be true crossed out."""
    worlds = view.worlds if deducing else deduce(view.envelopes)
    messages = view.messages()
    items: Items = [shape("sheet", _heading(), (0, top)), Label((26, top + 18), _("Clues"), 12)]
    others = [seat for seat in view.table.agents if seat != view.seat]
    height = LINES / len(others)
    for line, seat in enumerate(others):
        art = rect(350, height - 1, TINTS[seat], 154, rx=3, opacity=0.7) + group(head(seat), y=3, scale=1.15)
        art += "".join(group(mark, LEFT - 26 + n * STEP) for n, mark in enumerate(marks(worlds, seat)))
        identities, builds = (
            tuple(NAMES[card] for card in suspects(worlds, seat, cards)) for cards in (IDENTITIES, BUILDS)
        )
        name = _(
            "{who}. Possible identities: {names}. Possible builds: {builds}.",
            who=Who(seat),
            names=identities,
            builds=builds,
        )
        if seat in messages:
            art += lettering(messages[seat][0].upper(), 16, WAX, 317)
            name = _("{line} Message: {message}.", line=name, message=NAMES[messages[seat]])
        at = (180, top + HEAD + (line + 0.5) * height)
        items.append(Item(f"line{seat}", at, group(art, -154), name, box(350, height), tip=LEGEND))
    return items


def note(showing: Showing) -> Art:
    """The cards of one showing in miniature, with a gold ground under those that are surely true."""
    art = ""
    for n, card in enumerate(showing.cards):
        sure = SEAL in card or card in showing.confessed or card in MESSAGES
        ground = rect(
            24, 26, GOLD if sure else TINTS[showing.teller], rx=3, stroke=NIGHT, stroke_width=2 * sure
        )
        art += group(ground + group(emblem(plain(card)), scale=0.55), (n - (len(showing.cards) - 1) / 2) * 26)
    return art


def in_full(view: Sight, top: float) -> Page:
    """A column for each other agent: every hand seen, then every hand shown to them."""
    others = [seat for seat in view.table.agents if seat != view.seat]
    items: Items = []
    y = top + 4
    for part, (title, mine) in enumerate(
        ((_("Cards you have seen"), False), (_("Cards you have shown"), True))
    ):
        seats = [*others, 4] if mine and view.table.players == 5 else others
        notes = [old for old in view.showings if (old.teller == view.seat) == mine]
        columns = [
            [*dict.fromkeys(old for old in notes if (old.asker if mine else old.teller) == seat)]
            for seat in seats
        ]
        if mine and not notes:
            break
        height = 50 + 29 * max(1, *map(len, columns))
        items += [
            shape(f"page{part}", rect(352, height - 4, PAPER, rx=4), (180, y + height / 2 - 2)),
            Label((180, y + 11), title, 12),
        ]
        for n, (seat, column) in enumerate(zip(seats, columns, strict=True)):
            x = 4 + 352 * (n + 0.5) / len(seats)
            items.append(shape(f"column{part}{seat}", group(head(seat), scale=1.1), (x, y + 34)))
            items += [
                Item(f"note{part}{seat}-{line}", (x, y + 57 + 29 * line), note(old), clue(old))
                for line, old in enumerate(column)
            ]
        y += height
    return items, y - top


def passport(view: Sight, top: float) -> Page:
    """The missions of the viewer's own pair; of both pairs, for the Ambassador or an onlooker."""
    items: Items = []
    y = top + 4
    for pair, (one, other) in enumerate((IDENTITIES[:2], IDENTITIES[2:])):
        if view.envelope and view.envelope[0] not in (one, other):
            continue
        lines = [_("Messages of {one} + {other}", one=NAMES[one], other=NAMES[other])]
        lines += [
            _("{codes}: {mission}", codes=" + ".join(codes.upper()), mission=mission_text(missions[pair]))
            for codes, missions in MISSIONS.items()
        ]
        if view.table.players == 3:
            lines += [
                _("Alone: {mission}", mission=mission_text((who, ESCAPES[who]))) for who in (one, other)
            ]
        height = 16 * len(lines) + 14
        page = rect(352, height - 4, PAPER, rx=4)
        items.append(Item(f"passport{pair}", (180, y + height / 2 - 2), page, tuple(lines)))
        items += [
            Label((12, y + 13 + 16 * n), line, 11.5, None if n else WAX, "start")
            for n, line in enumerate(lines)
        ]
        y += height
    return items, y - top
