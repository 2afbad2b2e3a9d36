"""The lights that a lesson lays on a picture: round what it speaks of, and round what is to be pressed."""

from collections.abc import Iterable
from dataclasses import replace

from catalog.model.lights import place_of
from playable.scene import Item, Scene, group, path, rect, shape
from playable.scene.items import Area

NIGHT, GOLD, SKY = "#1d1610", "#ffd23f", "#7fe3ff"
POINTER = "M0 0L-8-13H8Z"


def lit(scene: Scene, looked_at: Iterable[str], pressed: Iterable[str]) -> Scene:
    """The two differ in shape as well as colour. A button, having no place on the table, gets no light."""
    lights: list[Item] = []
    unit = scene.size[0] / 360  # a light is as thick in a picture of few units as in one of many
    for names, pressing in ((looked_at, False), (pressed, True)):
        for name in names:
            if place := place_of(name, scene):
                at, (width, height, corner) = place
                area = width / unit, height / unit, corner / unit
                art = _target(area, at[1] - height / 2 < 18) if pressing else _ring(area, SKY, "7 5")
                lights.append(shape(f"light-{pressing:d}-{name}", group(art, scale=unit), at))
    return replace(scene, items=[*scene.items, *lights])


def _ring(area: Area, colour: str, dashes: str = "none") -> str:
    width, height, corner = (measure + 5 for measure in area)
    edge = rect(width, height, rx=corner, stroke=NIGHT, stroke_width=7, opacity=0.85)
    return edge + rect(width, height, rx=corner, stroke=colour, stroke_width=4, stroke_dasharray=dashes)


def _target(area: Area, from_below: bool) -> str:
    pointer = path(POINTER, GOLD, stroke=NIGHT, stroke_width=2)
    reach = area[1] / 2 + 2
    pointer = group(pointer, y=reach, turn=180) if from_below else group(pointer, y=-reach)
    return _ring(area, GOLD) + group(pointer, class_="fg-pointer")
