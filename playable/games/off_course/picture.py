"""A navigator's spiral pad on a sea-green desk. The boat in the margin shares the fate of the circuit."""

from functools import lru_cache, partial

from playable.core import Seat, Text, _, ngettext
from playable.families.pencil import GRAPHITE, LEADS, POINTS, freehand, grainy, line, pencils, ring
from playable.families.presses import answering, withheld
from playable.games.off_course.circuits import Links
from playable.games.off_course.rules import (
    CIRCUITS,
    FATAL_ERROR,
    GIVE_UP,
    LINKS_AT,
    STROKES,
    OffCourse,
    forks,
    is_circuit,
    loose_ends,
    ways_on,
)
from playable.scene import (
    Art,
    Item,
    Items,
    Label,
    Layout,
    Look,
    Palette,
    Scene,
    circle,
    disc,
    group,
    path,
    rect,
    shape,
    stroke,
    through,
)

DESK, PAPER, SEA, SAND = "#1f5f63", "#fbf4df", "#3f8f9c", "#e2a52f"
PALETTE = Palette(table=DESK, ink=GRAPHITE, halo=PAPER)
STEP = 54
LAYOUT = Layout(POINTS, (186, 193), STEP)
AT = LAYOUT.at
COUNT = "count"

SPIRAL = "".join(
    circle(3.4, DESK, x, 24) + stroke(f"M{x} 24c-7-6-5-19 3-18", "#26292b", 3.4)
    + stroke(f"M{x} 24c-7-6-5-19 3-18", "#d5dadb", 1.8)
    for x in range(30, 335, 20)
)  # fmt: skip
COMPASS = (
    ring(14, GRAPHITE, 1.1)
    + path("M0-22L4-4 0 0ZM22 0L4 4 0 0ZM0 22L-4 4 0 0ZM-22 0L-4-4 0 0Z", GRAPHITE, opacity=0.75)
    + grainy("M0-22L4-4 22 0 4 4 0 22-4 4-22 0-4-4Z", GRAPHITE, 1.1)
)
LIGHTHOUSE = (
    path("M-6-26H6L7-18H-7ZM-8-10H8L9-2H-9Z", LEADS[0], opacity=0.6)
    + rect(8, 7, SAND, y=-34, opacity=0.8)
    + grainy("M-10 6L-6-30H6L10 6M-9-30H9M-4-30v-8h8v8M-7-38L0-44 7-38", GRAPHITE, 1.2)
    + grainy("M-22 9q5-9 12-3q10-4 20 0q8-5 12 3", GRAPHITE, 1.2)
    + grainy("M-11-35l-13-3M-11-32l-12 3M11-35l11-3M11-32l10 3", SAND, 1.6)
)  # fmt: skip
BOAT = (
    path("M2-34Q17-20 19-7H2Z", LEADS[0], opacity=0.4)
    + path("M-22-3H24L15 8H-15Z", SAND, opacity=0.65)
    + grainy("M-22-3H24L15 8H-15ZM0-3V-39l-9 3 9 3M2-34Q17-20 19-7H2ZM-3-29L-18-7H-3Z", GRAPHITE, 1.3)
)
WAVES = rect(236, 15, PAPER, 196, 409) + grainy(
    "M78 399" + "q8 7 16 0" * 14 + "M100 409q7 5 14 0q7 5 14 0m50 1q7 5 14 0m44-1q7 5 14 0q7 5 14 0", SEA, 1.6
)
SHEET = (
    rect(344, 408, "#000", 182, 222, rx=5, opacity=0.25)
    + rect(344, 408, "#ddd2b4", 181, 219, rx=5)
    + rect(344, 406, PAPER, 180, 215, rx=5)
    + SPIRAL
    + "".join(circle(2.8, GRAPHITE, *at, opacity=0.8) for at in AT.values())
    + LAYOUT.coordinates(26, "#736d5e")
    + group(COMPASS, 42, 388)
    + group(LIGHTHOUSE, 324, 404, scale=0.9)
)
BUBBLE = freehand([(-66, -12), (66, -12), (66, 12), (-66, 12), (-66, 7), (-80, 6), (-66, -1), (-66, -12)])
CRY_AT, COUNT_AT = (222, 379), (186, 410)
FAULT = ring(15, GRAPHITE, 2.6)


def picture(view: OffCourse, look: Look) -> Scene:
    over, closed = view.result() is not None, is_circuit(view.drawn)
    items: Items = [shape("sheet", SHEET), _boat(view, over, closed), shape("waves", WAVES)]
    if closed:
        items.append(Item("island", (180, 180), group(_island(view.drawn), -180, -180), kind="piece"))
    elif view.given_up:
        items.append(_missed_way(view.drawn))
    items += withheld((_point(name, view.drawn) for name in AT), _out_of_reach(view, look))
    items += [shape(f"stroke-{move}", _stroke(seat, move)) for seat, move in view.strokes]
    if over:
        items += _faults(view.drawn)
    items += _margin(view, look)
    held = view.strokes[-1][1][-2:] if view.pencil_down else next(iter(look.chosen), "")
    items += pencils(441, view.mover, AT.get(held))
    return Scene(
        (360, 458),
        PALETTE,
        items,
        *_advice(view, look),
        scores=[_score(view, seat) for seat in (0, 1)],
        buttons={FATAL_ERROR: _("Call “fatal error”"), GIVE_UP: _("Give up the proof")},
        switches={COUNT: _("Count the circuits still possible")},
        refusal=answering(view, look, partial(_why_not, view, look)),
    )


def _out_of_reach(view: OffCourse, look: Look) -> set[str]:
    if not look.chosen:
        return set()
    strokes = ((end, STROKES.get(f"{look.chosen[0]}-{end}")) for end in AT if end not in look.chosen)
    return {end for end, links in strokes if links is None or links & view.drawn}


def _why_not(view: OffCourse, look: Look, place: str) -> Text | None:
    if place not in AT:
        return None
    if look.chosen:
        return view.objection(f"{look.chosen[0]}-{place}")
    return _("Every way out of that point is drawn already.")


def _point(name: str, drawn: Links) -> Item:
    joined = tuple(other for other, link in LINKS_AT[name].items() if link & drawn)
    said = _("{point}, joined to {others}", point=name, others=joined) if joined else name
    return Item(f"cell-{name}", AT[name], "", said, disc(21), name, "cell")


def _faults(drawn: Links) -> list[Item]:
    """Rings round the forks, or else round the ends that have nowhere to go."""
    points = forks(drawn) or [end for end in loose_ends(drawn) if not ways_on(drawn, end)]
    return [Item(f"fault-{name}", AT[name], FAULT, _("fault"), pick=name) for name in points]


def _stroke(seat: Seat, move: str) -> Art:
    return line(tuple(AT[end] for end in move.split("-")), LEADS[seat], 5.5)


def _boat(view: OffCourse, over: bool, closed: bool) -> Item:
    """It sails towards the lighthouse as the sheet fills, and sinks if the call stands."""
    x = 270 if closed else 108 if view.called else 100 + min(160, 5 * view.drawn.bit_count())
    if over and not closed:
        return shape("boat", BOAT, (x - 10, 392), turn=52)
    return shape("boat", group(BOAT, scale=0.9), (x, 395), turn=12 if view.called and not over else -3)


@lru_cache(maxsize=8)
def _island(circuit: Links) -> Art:
    """A square is inside the circuit if an odd number of its lines pass on the left."""
    shading = ""
    for rank in range(1, POINTS.ranks):
        inside = False
        for file in "abcde":
            inside ^= bool(circuit & STROKES[f"{file}{rank}-{file}{rank + 1}"])
            if inside:
                x, y = AT[f"{file}{rank + 1}"]
                for gap in range(9, 2 * STEP, 9):
                    near, far = max(0, gap - STEP), min(gap, STEP)
                    shading += freehand([(x + near, y + far), (x + far, y + near)])
    return stroke(shading, SAND, 3.6, opacity=0.6)


def _missed_way(drawn: Links) -> Item:
    lacking = next(CIRCUITS.through(drawn), drawn) & ~drawn
    links = [
        (one, other) for one in AT for other, link in LINKS_AT[one].items() if link & lacking and one < other
    ]
    dashes = "".join(through((AT[one], AT[other])) for one, other in links)
    art = stroke(dashes, GRAPHITE, 2, stroke_dasharray="5 6") if links else ""
    said = _("the way that was missed: {links}", links=tuple(map("-".join, links))) if links else None
    return Item("missed", (180, 180), group(art, -180, -180), said)


def _margin(view: OffCourse, look: Look) -> Items:
    notes: Items = []
    if view.called and not is_circuit(view.drawn):
        shout, lead = _("Fatal error!"), LEADS[1 - view.mover]
        notes += [Item("call", CRY_AT, grainy(BUBBLE, lead, 2), shout), Label(CRY_AT, shout, 16, lead)]
    if COUNT in look.switches:
        left = ngettext("{n} possible circuit", "{n} possible circuits", CIRCUITS.count(view.drawn))
        notes += [Item("count", COUNT_AT, rect(180, 14, PAPER, rx=7), left), Label(COUNT_AT, left)]
    return notes


def _score(view: OffCourse, seat: Seat) -> Text:
    if view.called:
        return _("draws alone") if seat == view.mover else _("made the call")
    return ngettext("{n} stroke", "{n} strokes", sum(author == seat for author, _move in view.strokes))


def _advice(view: OffCourse, look: Look) -> tuple[Text, Text]:
    if look.chosen:
        return _("Press the point where the stroke ends."), _("It goes straight, as far as you like.")
    if view.called:
        return _("Close the circuit alone: press where your next stroke starts."), _(
            "Draw as often as you need. Close the circuit to win; spoil it or give up and you lose."
        )
    if len(view.strokes) > 1:  # each side is told the goal first
        return _("Press the point where your stroke starts."), _(
            "Call “fatal error” if no circuit can hold every stroke. If your rival then closes one, you lose."
        )
    return _("Press the point where your stroke starts."), _(
        "Whoever closes all the strokes, of both colours, into one circuit wins."
    )
