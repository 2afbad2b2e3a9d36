"""What a step of a lesson points at, found in a scene."""

import re

from playable.scene import Item, Point, Scene
from playable.scene.items import Area

UNMEASURED: Area = (44, 44, 22)
_BOX = re.compile(",".join([r"(\d+(?:\.\d+)?)"] * 4))


def named(scene: Scene) -> dict[str, Item]:
    """By pick and by id. Of those that share a pick, the first counts."""
    items = [item for item in reversed(scene.items) if isinstance(item, Item) and item.at != (0, 0)]
    return {item.id: item for item in items} | {item.pick: item for item in items if item.pick}


def place_of(name: str, scene: Scene) -> tuple[Point, Area] | None:
    if box := _BOX.fullmatch(name):
        x, y, width, height = map(float, box.groups())
        return ((x, y), (width, height, 8)) if x < scene.size[0] and y < scene.size[1] else None
    item = named(scene).get(name)
    return (item.at, item.area or UNMEASURED) if item else None
