"""A page of a squared exercise book under a night sky, and sleepers in pyjamas and nightcaps."""

from functools import cache, lru_cache, partial
from math import atan2, degrees

from playable.core import Move, Seat, Text, _, ngettext
from playable.families.pencil import GRAPHITE, LEADS, POINTS, freehand, grainy, line, pencils, ring
from playable.families.presses import answering, withheld
from playable.games.dormiglioni.rules import Dormiglioni, begun_with, points_of
from playable.games.dormiglioni.sleepers import POSES, sleepers, walk
from playable.scene import (
    Art,
    Item,
    Items,
    Label,
    Layout,
    Look,
    Palette,
    Point,
    Scene,
    box,
    circle,
    disc,
    ellipse,
    group,
    lettering,
    path,
    polygon,
    rect,
    shape,
    stroke,
    through,
)

NIGHT, PAPER, RULING, MOON, SKIN = "#2b2d63", "#fdfbf2", "#c5dcea", "#f6d56a", "#fde3c4"
PYJAMAS = ("#f6c3b8", "#b9d3f0")
PALETTE = Palette(table=NIGHT, ink=GRAPHITE, halo=PAPER)
LAYOUT = Layout(POINTS, (187, 211), 54)
AT = LAYOUT.at
HEIGHT, CHART_HEIGHT, CHART_COLUMNS = 428, 264, 8
CHART = "poses"

STAR = path("M0-6Q1-1 6 0 1 1 0 6-1 1-6 0-1-1 0-6Z", MOON)
SKY = group(
    path("M4-14A14 14 0 1 0 14 6 12 12 0 0 1 4-14Z", MOON)
    + stroke("M-10 0q2.5 3 5 0M-5 8q3 2 5 0", NIGHT, 1.1),
    28,
    18,
) + "".join(
    group(STAR, x, y, scale=size)
    for x, y, size in ((58, 10, 0.7), (72, 25, 0.5), (296, 24, 0.55), (317, 11, 1), (341, 23, 0.7))
)
TORN_EDGE = [(8 + n * 7 % 5 * 0.8, y) for n, y in enumerate(range(394, 35, -7))]
PAGE = [(352, 37), (352, 394), *TORN_EDGE]
SHEET = (
    SKY
    + group(polygon(PAGE, "#000"), 2, 3, opacity=0.3)
    + polygon(PAGE, PAPER)
    + stroke("".join(f"M{x} 38V393" for x in range(25, 350, 27)), RULING, 0.7)
    + stroke("".join(f"M12 {y}H351" for y in range(49, 390, 27)), RULING, 0.7)
    + stroke("".join(f"M{52 + 54 * n} 76v270M52 {76 + 54 * n}h270" for n in range(6)), "#9dbfd6", 1)
    + "".join(circle(2.4, GRAPHITE, *at, opacity=0.7) for at in AT.values())
    + LAYOUT.coordinates(33, "#66697c")
)

# Heads are drawn upright, with the body below.
SHUT_EYES = "M-10-1q3.5 4 7 0M3-1q3.5 4 7 0"
FACES = (
    grainy(SHUT_EYES + "M-4 8q4 4 8 0", GRAPHITE),
    grainy(SHUT_EYES, GRAPHITE) + ellipse(2.6, 3.4, "#8c3b3b", y=9.5),
    grainy(SHUT_EYES, GRAPHITE) + path("M0 5q-5-2-10 5 7 2 10-2 3 4 10 2-5-7-10-5Z", "#6b4a35"),
    grainy(SHUT_EYES + "M-9 1l-2 2M-6.5 2v2.5M9 1l2 2M6.5 2v2.5", GRAPHITE, 1.3)
    + ellipse(3, 1.7, LEADS[0], y=10),
    grainy(SHUT_EYES + "M-5 10q2.5-2 5 0t5-1M-1 3q3 3-1 3", GRAPHITE),
)
AWAKE = circle(1.9, GRAPHITE, -6, -2) + circle(1.9, GRAPHITE, 6, -2) + grainy("M-5 7q5 4 10 0", GRAPHITE)
CHEEKS = "".join(circle(3.4, "#f0897a", x, 6, opacity=0.55) for x in (-10.5, 10.5))
CAP = "M-16-7Q-15-26 3-26 19-26 24-9 18-16 13-15L16-7Q0-13-16-7Z"
CAP_TRIMS = ("M-13-14Q0-19 13-15M-8-21Q3-25 15-20", "M-9-16h.1M-1-20h.1M6-16h.1M11-21h.1")
FOOT = path("M0-4Q7-5 9-13 13-17 15-11 16 0 9 2H0Z", SKIN, stroke=GRAPHITE, stroke_width=1.1)
FEET = group(FOOT, 0, -2, -8) + group(f'<g transform="scale(1 -1)">{FOOT}</g>', 0, 2, 8)
TOOTH = "0.6 1.7 0.4 2.6 0.9 1.3 0.3 3.1"  # where the paper shows through the colouring
SNORE = grainy("M-7 1h4l-4 5h4M0-7h6l-6 7h6", GRAPHITE, 1.3)


def picture(view: Dormiglioni, look: Look) -> Scene:
    ways = ngettext("{n} way left to lie down", "{n} ways left to lie down", len(view.moves()))
    items: Items = [shape("sheet", SHEET), Item("ways", (184, 19), name=ways, area=box(200, 28))]
    items += [Label((184, 19), ways, colour=PAPER), *withheld(_points(view, look), _refused(view, look))]
    for number, move in enumerate(view.asleep):
        items.append(
            Item(f"sleeper-{move}", AT[points_of(move)[0]], _sleeper(move, number), _said(move), kind="piece")
        )
    sketch = tuple(AT[name] for name in view.sketch or look.chosen)
    if sketch:
        items.append(shape("sketch", _sketch(sketch, view.mover)))
    charted = CHART in look.switches
    if charted:
        items.append(shape("chart", _chart(frozenset(sleepers()[move].pose for move in view.asleep))))
    items += pencils(412, view.mover, sketch[-1] if sketch else None)
    return Scene(
        (360, HEIGHT + CHART_HEIGHT * charted),
        PALETTE,
        items,
        *_advice(len(look.chosen)),
        scores=[ngettext("{n} sleeper", "{n} sleepers", len(view.asleep[seat::2])) for seat in (0, 1)],
        switches={CHART: _("Show the 46 poses")},
        band=(0, HEIGHT) if charted else None,
        refusal=answering(view, look, partial(_why_not, view, look)),
    )


def _refused(view: Dormiglioni, look: Look) -> set[str]:
    """While sketching, a press either adds a stroke or rubs out the last point."""
    if not look.chosen:
        return set()
    onward = {points_of(move)[len(look.chosen)] for move in begun_with(look.chosen, view.moves())}
    return AT.keys() - onward - {look.chosen[-1]}


def _why_not(view: Dormiglioni, look: Look, place: str) -> Text | None:
    if place.startswith("sleeper-"):  # it lies over the point of its head
        place = place.split("-")[1]
    return view.dead_end((*look.chosen, place)) if place in AT else None


def _points(view: Dormiglioni, look: Look) -> list[Item]:
    joints = dict.fromkeys(look.chosen[1:], disc(8))  # small, so that their rings do not hide the sketch
    said = {name: _("{point}, in the sketch", point=name) for name in look.chosen}
    for head, *body in map(points_of, view.asleep):
        said[head] = _("{point}, a head", point=head)
        said |= {name: _("{point}, a body", point=name) for name in body}
    return [
        Item(f"cell-{name}", at, "", said.get(name, name), joints.get(name, disc(21)), name, "cell")
        for name, at in AT.items()
    ]


def _said(move: Move) -> Text:
    return _(
        "sleeper in pose {n}, from head to feet {points}", n=sleepers()[move].pose + 1, points=points_of(move)
    )


def _bearing(start: Point, end: Point) -> float:
    return degrees(atan2(end[1] - start[1], end[0] - start[0]))


@lru_cache(maxsize=64)
def _sleeper(move: Move, number: int) -> Art:
    """Drawn round its head. Red's sleepers wear stripes, and Blue's wear spots."""
    seat = number % 2
    (x, y), *_body = places = [AT[name] for name in points_of(move)]
    points = [(there_x - x, there_y - y) for there_x, there_y in places]
    outline, lead, lying = freehand(points), LEADS[seat], _bearing(*points[:2]) - 90
    stripes = stroke(outline, lead, 14, opacity=0.7, stroke_dasharray="3 5.5", stroke_linecap="butt")
    spots = stroke(outline, lead, 5, opacity=0.85, stroke_dasharray="0.1 11")
    body = (
        group(FEET, *points[3], _bearing(*points[2:]))
        + group(_arms(seat), turn=lying)
        + stroke(outline, lead, 17.5)
        + stroke(freehand(points, 1), lead, 18.5, opacity=0.35)
        + stroke(outline, PYJAMAS[seat], 14)
        + (spots if seat else stripes)
        + stroke(freehand(points, 2), PAPER, 19, opacity=0.4, stroke_dasharray=TOOTH, stroke_linecap="butt")
    )
    # The snore stays upright, on the side away from the nightcap's tassel.
    return body + group(_head(seat, number) + group(SNORE, -26, -14, -lying), turn=lying)


def _arms(seat: Seat) -> Art:
    """One hand under the cheek, the other flung out."""
    arms = "M-4 29Q-22 32-19 17M4 29Q16 32 16 42"
    hands = "".join(circle(3.8, SKIN, *at, stroke=GRAPHITE, stroke_width=1) for at in ((-18, 12), (16, 46)))
    return hands + stroke(arms, LEADS[seat], 8) + stroke(arms, PYJAMAS[seat], 5)


def _head(seat: Seat, number: int) -> Art:
    return (
        circle(16.5, SKIN)
        + ring(16.5, GRAPHITE)
        + CHEEKS
        + FACES[number % len(FACES)]
        + path(CAP, PYJAMAS[seat])
        + grainy(CAP, LEADS[seat], 2)
        + stroke(CAP_TRIMS[seat], LEADS[seat], 3.6 if seat else 2.2, opacity=0.75)
        + group(circle(4, MOON) + ring(4, GRAPHITE, 1), 24, -6)
    )


def _sketch(points: tuple[Point, ...], seat: Seat) -> Art:
    """A stick figure, still awake."""
    head = circle(16, PAPER) + ring(16, LEADS[seat], 2.6) + AWAKE
    return line(points, LEADS[seat], 4.5) + group(head, *points[0])


@cache
def _pose(pose: int) -> Art:
    points = [(10 * x, -10 * y) for x, y in walk(POSES[pose])]
    xs, ys = zip(*points, strict=True)
    figure = stroke(through(points), GRAPHITE, 1.7) + circle(3.3, PAPER, stroke=GRAPHITE, stroke_width=1.4)
    return group(figure, -(min(xs) + max(xs)) / 2, -(min(ys) + max(ys)) / 2)


@lru_cache(maxsize=16)
def _chart(used: frozenset[int]) -> Art:
    """The poses on a slip of their own, the used ones ringed."""
    ringed = circle(18, PYJAMAS[0], opacity=0.5) + ring(18, LEADS[0], 2)
    art = rect(344, CHART_HEIGHT - 8, PAPER, 180, HEIGHT + CHART_HEIGHT / 2 - 4, rx=3)
    for pose in range(len(POSES)):
        row, column = divmod(pose, CHART_COLUMNS)
        figure = ringed * (pose in used) + _pose(pose) + lettering(pose + 1, 8, "#66697c", -15, -15)
        art += group(figure, 33 + 42 * column, HEIGHT + 25 + 41 * row)
    return art


def _advice(pressed: int) -> tuple[Text, Text]:
    if not pressed:
        return _("Press a point for your sleeper’s head."), _(
            "A sleeper is a head and three strokes. Whoever draws the last one wins."
        )
    prompt = (
        _("Press the point where the feet go.")
        if pressed == 3
        else _("Draw the body: stroke {n} of 3.", n=pressed)
    )
    return prompt, _("The large dots keep clear of the other sleepers, and lead to a pose not yet used.")
