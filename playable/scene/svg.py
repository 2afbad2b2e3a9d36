"""The one function that turns a scene into SVG, for live boards, figures and thumbnails alike."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import Any

from playable.core.text import Value, Voice
from playable.scene.art import SANS, escape, group, lettering, number, rect, tag
from playable.scene.items import Item, Label, Scene
from playable.scene.marks import Marks, draw_marks, say_marks

NO_MARKS = Marks()
UNSEEN: dict[str, Any] = {"display": "none", "aria_hidden": "true"}  # until the page shows it
UNTOUCHED = (24, 24, 12)  # the area of something that is only spoken
SEAM = "<!---->"  # parts a live board's elements, so that the page can replace just those that change


def render(scene: Scene, voice: Voice, title: Value, marks: Marks = NO_MARKS, live: bool = False) -> str:
    """A live board has ids to animate and targets to press. Otherwise it is a single picture."""
    width, height = scene.size
    table = rect(width, height, scene.palette.table, width / 2, height / 2)
    spots = list(spots_of(scene))
    drawn = [table, *(_draw(item, scene, voice, live) for item in scene.items)]
    drawn += [_signs(spot, scene, marks) for spot in spots]
    layer = tag("g", _seamed(drawn) if live else "".join(drawn), aria_hidden="true", pointer_events="none")
    return tag(
        "svg",
        layer + (_seamed(_targets(spots, scene, voice, marks)) if live else ""),
        xmlns="http://www.w3.org/2000/svg",
        viewBox=f"0 0 {number(width)} {number(height)}",
        role="group" if live else "img",
        aria_label=voice(title),
        data_band=" ".join(map(number, scene.band)) if live and scene.band else None,
        font_family=SANS,
        stroke_linecap="round",
        stroke_linejoin="round",
    )


def spots_of(scene: Scene) -> Iterator[Sequence[Item]]:
    """What can be touched or spoken: the items that share a pick together, others alone."""
    spots: dict[tuple[bool, str], list[Item]] = {}
    for item in scene.items:
        if isinstance(item, Item) and (item.pick is not None or item.name is not None):
            spots.setdefault((True, item.pick) if item.pick else (False, item.id), []).append(item)
    return iter(spots.values())


def _seamed(elements: Iterable[str]) -> str:
    return SEAM.join(("", *filter(None, elements), ""))


def _draw(item: Item | Label, scene: Scene, voice: Voice, live: bool) -> str:
    if isinstance(item, Label):
        colour = item.colour or scene.palette.ink
        return lettering(voice(item.words), item.size, colour, *item.at, text_anchor=item.anchor)
    if not item.art:
        return ""
    placed = f"translate({number(item.at[0])} {number(item.at[1])})"
    art = group(item.art, turn=item.turn) if item.turn else item.art
    if not live:
        return f'<g transform="{placed}">{art}</g>'
    # The inner group is the page's to animate.
    return tag(
        "g",
        f"<g>{art}</g>",
        transform=placed,
        data_id=item.id,
        data_kind=item.kind,
        data_like=item.like,
        data_face=item.face,
    )


def _signs(spot: Sequence[Item], scene: Scene, marks: Marks) -> str:
    first = spot[0]
    if first.pick is None or first.area is None:
        return ""
    if first.drag:  # it is plainly there to be taken up, and may be of any shape
        marks = replace(marks, offered=())
    empty = all(item.kind == "cell" for item in spot)
    art = draw_marks(first.pick, first.area, empty, marks, scene.palette)
    return art and group(art, *first.at)


def _targets(spots: Iterable[Sequence[Item]], scene: Scene, voice: Voice, marks: Marks) -> Iterator[str]:
    for spot in spots:
        yield _target(spot, voice, marks)
        if spot[0].preview:
            yield group(spot[0].preview, *spot[0].at, class_="fg-preview", **UNSEEN)
    if scene.carried:
        yield group(scene.carried, class_="fg-carried", **UNSEEN)


def _target(spot: Sequence[Item], voice: Voice, marks: Marks) -> str:
    first = spot[0]
    pick = first.pick or ""
    offered, instead = pick in marks.offered, pick in marks.instead or pick in marks.chosen
    names = [item.name for item in spot if item.name is not None] + say_marks(pick, marks)
    tips = " ".join(voice(item.tip) for item in spot if item.tip)
    width, height, corner = first.area or UNTOUCHED
    return tag(
        "rect",
        tips and f"<title>{escape(tips)}</title>",
        x=first.at[0] - width / 2,
        y=first.at[1] - height / 2,
        width=width,
        height=height,
        rx=corner,
        fill="transparent",
        role="button" if offered or instead else "img",
        aria_label=", ".join(map(voice, names)),
        aria_keyshortcuts=first.key if offered else None,
        data_spot=first.id,
        data_drag=first.drag if offered else None,
        data_pick=pick if offered else None,
        data_repick=pick if instead and not offered else None,
        pointer_events=None if offered or instead or tips else "none",
    )
