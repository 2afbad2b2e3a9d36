"""The board above, then the four dice, then every general's chest."""

from functools import partial
from math import dist

from playable.core import Text, _, ngettext
from playable.games.generalowsky import art
from playable.games.generalowsky.rules import (
    ARROW,
    DICE,
    DIE_NAMES,
    GOAL,
    LETTERS,
    MOSCOW,
    PLACES,
    SIBERIA,
    SIGNS,
    General,
    Parade,
)
from playable.scene import (
    Item,
    Items,
    Label,
    Look,
    Palette,
    Point,
    Scene,
    box,
    group,
    lettering,
    path,
    row,
    shape,
)
from playable.scene.sides import coloured_sides
from playable.scene.words import say_holding

POSTER = Palette(table="#f6e6bb", ink=art.INK, halo=art.PAPER)
SIDES = coloured_sides(lambda seat: group(art.general(seat, False), y=20, scale=0.9))
HEIGHT, BAND = 474, (0, 325)
TALL, RISE, HEADROOM = 45, 29, 122  # a general, each rider, and the most that a pile may measure
MEDALS_SHOWN = 16
ODDS = "odds"
POINTER = path("M0 0L9-6V6Z", art.BANNER, stroke=art.PAPER, stroke_width=1.5)
TIPS = {
    "green": _("1 or 2 cities. One face in six sends you to Siberia."),
    "yellow": _("3 or 4 cities. Two faces in six send you to Siberia."),
    "red": _("5, 6 or 7 cities. Three faces in six send you to Siberia."),
    "black": _("The star goes straight to Moscow, the G on top of the next general. Four faces are Siberia."),
}


def picture(view: Parade, look: Look) -> Scene:
    items: Items = [
        shape("poster", art.poster(HEIGHT)),
        Label((38, 13), _("SIBERIA"), 13),
        Label((180, 163), _("MOSCOW"), 11.5, art.PAPER),
        *_prize(view.prize),
        *_generals(view),
        *(_place(view, space) for space in range(MOSCOW + 1)),
        *(item for colour in DICE for item in _die(view, colour, look)),
        *(_chest(view, general) for general in range(len(view.spaces))),
    ]
    scores = [_score(view.medals[seat :: view.players]) for seat in range(view.players)]
    return Scene(
        (360, HEIGHT),
        POSTER,
        items,
        *_step(view),
        scores,
        switches={ODDS: _("Show the odds")},
        band=BAND,
        refusal=partial(_refusal, view),
    )


def _score(medals: tuple[int, ...]) -> Text:
    if max(medals) > GOAL:
        return _("{medals} medals", medals=medals)
    return _("{medals} of {goal}", medals=medals, goal=GOAL)


def _refusal(view: Parade, item: Item) -> Text | None:
    if view.undecided:
        return _("First press the general who marches first.") if item.pick in DICE else None
    return _("{thing}. To march, press a die.", thing=item.name) if item.pick and item.name else None


def _step(view: Parade) -> tuple[Text, Text]:
    """The prompt, and its guidance."""
    if view.undecided:
        return _("Press the general who marches first."), _(
            "Both your generals march every turn. A wears the cap, and B the fur hat."
        )
    who = view.name(view.marcher)
    if view.commander != view.marcher:
        return _("You are in command: choose the die for {who}.", who=who), _(
            "The general on top chooses for those below. He rides along, to the medals or to Siberia."
        )
    return _("Choose a die for {who}.", who=who), _(
        "Reach or pass Moscow to take its medals: 21 win. The faster the die, the more arrows to Siberia."
    )


def _prize(medals: int) -> list[Item]:
    shown = min(medals, MEDALS_SHOWN)
    heap = "".join(group(art.MEDAL, 11 * (n // 2) - 23, 16 * (n % 2) - 5) for n in range(shown))
    name = ngettext("{n} medal waits in Moscow", "{n} medals wait in Moscow", medals)
    return [Item("prize", (179, 237), heap + lettering(medals, 24, art.GOLD, -43), name, box(120, 36))]


def _stand(view: Parade, general: General) -> tuple[Point, float, int]:
    """Where his middle is, how large he is drawn, and how many generals are under him."""
    space = view.spaces[general]
    if space == SIBERIA:
        exiles = sorted(view.pile(SIBERIA))
        x, y = row(len(exiles), art.SPOTS[SIBERIA], 35)[exiles.index(general)]
        return (x, y - TALL / 2), 1, 0
    pile, (x, y) = view.pile(space), art.SPOTS[space]
    scale, level = min(1, HEADROOM / (TALL + RISE * (len(pile) - 1))), pile.index(general)
    return (x, y - (TALL / 2 + RISE * level) * scale), scale, level


def _generals(view: Parade) -> list[Item]:
    stands = {general: _stand(view, general) for general in view.arrivals}
    choosing = view.waiting if view.undecided else ()
    close = bool(choosing) and dist(*(stands[general][0] for general in choosing)) < TALL
    items = []
    # From the back of the table to the front, so that a bearer's face shows between his rider's legs.
    for general in sorted(stands, key=lambda general: stands[general][0][1]):
        at, scale, level = stands[general]
        figure = art.general(view.owner(general), general >= view.players, level > 0)
        figure = group(figure, y=TALL / 2 * scale, scale=scale)
        if general == view.marcher and not (choosing or view.result()):
            figure += group(POINTER, 17 * scale, -4)
        pick = LETTERS[general // view.players] if general in choosing else None
        area = box(34, 24) if close and view.spaces[general] != SIBERIA else box(34 if close else 42, 50)
        name = view.name(general) if pick else None
        items.append(Item(f"general{general}", at, figure, name, area, pick, "piece"))
    return items


def _place(view: Parade, space: int) -> Item:
    name, (x, y) = PLACES[space], art.SPOTS[space]
    if space % MOSCOW:
        name = _("{place}, {n} from Moscow", place=name, n=MOSCOW - space)
    if generals := tuple(map(view.name, view.pile(space))):
        name = (
            _("{place}, from the bottom up: {generals}", place=name, generals=generals)
            if len(generals) > 1 and space != SIBERIA
            else say_holding(name, generals)
        )
    at, area = ((x, y - 20), box(216, 54)) if space == SIBERIA else ((x, y + 4), box(64, 42))
    return Item(f"space-{space}", at, name=name, area=area, pick=f"space-{space}")


def _die(view: Parade, colour: str, look: Look) -> list[Item]:
    x, y = row(len(DICE), (180, 353), 88)[list(DICE).index(colour)]
    name, face, beside = DIE_NAMES[colour], "?", art.six_faces(colour)
    # For someone who is choosing a die, its last throw would pass for what it gives.
    if view.thrown and view.thrown[0] == colour and not look.asked:
        face = view.thrown[1]
        name = _("{die}, showing {face}", die=name, face=SIGNS.get(face, face))
    if ODDS in look.switches and not view.undecided:
        exile = round(100 * DICE[colour].count(ARROW) / 6)
        glory = round(100 * sum(map(view.reaches_moscow, DICE[colour])) / 6)
        name = _("{die}; Moscow {glory}%, Siberia {exile}%", die=name, glory=glory, exile=exile)
        beside = group(art.MEDAL, -12, -7) + group(art.sign(ARROW, 12, art.INK), -12, 11)
        beside += lettering(f"{glory}%", 11, art.INK, 7, -9) + lettering(f"{exile}%", 11, art.INK, 7, 11)
    # The die in use has an id of its own, so that it alone rolls.
    in_use = colour == (view.die or (view.thrown and view.thrown[0]))
    label, throw = (f"thrown-{colour}", str(view.throws)) if in_use else (f"resting-{colour}", None)
    cube = Item(label, (x - 19, y), art.cube(colour, face), kind="die" if in_use else "shape", face=throw)
    return [
        Item(f"faces-{colour}", (x, y), group(beside, 20), name, box(84, 50), colour, tip=TIPS[colour]),
        cube,
    ]


def _chest(view: Parade, general: General) -> Item:
    count, medals = len(view.spaces), view.medals[general]
    columns = (count + 1) // 2
    line, column = divmod(general, columns)
    at = row(columns, (180, 403 + 46 * line), 354 / columns)[column]
    second, width = general >= view.players, 354 / columns - 4
    letter = LETTERS[second].upper() if count > view.players else ""
    name = ngettext("{who} wears {n} medal", "{who} wears {n} medals", medals, who=view.name(general))
    tunic = art.chest(view.owner(general), second, letter, medals, width)
    tip = _("Eleven medals become a star. A star and ten more medals win.")
    return Item(f"chest{general}", at, tunic, name, box(width, 42), face=str(medals), tip=tip)
