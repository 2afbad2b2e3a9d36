"""A scene cut down to its board, for a card."""

from xml.etree.ElementTree import Element, fromstring, tostring

from catalog.site.boards.extents import Box, shapes
from playable.core import Crop
from playable.core.text import Voice
from playable.scene.art import SANS, Art, group, lettering, number, rect, tag
from playable.scene.items import Item, Label, Scene

GRAZE = 3  # an edge may take this much off a thing, such as its shadow
MARGIN = 10  # round the cells, where a game declares no crop
BACKDROP = 0.6  # scenery that spans this share of the crop, across or down, runs off its edge


def cropped(scene: Scene, voice: Voice, crop: Crop | None) -> str:
    """A square picture. A crop of another shape lies in its middle, on the table."""
    crop = crop or round_the_cells(scene)
    side = max(crop.width, crop.height)
    board = tag(
        "svg",
        "".join(_shown(item, scene, voice, crop) for item in scene.items),
        x=(side - crop.width) / 2,
        y=(side - crop.height) / 2,
        width=crop.width,
        height=crop.height,
        viewBox=" ".join(map(number, crop[:4])),
    )
    return tag(
        "svg",
        rect(side, side, scene.palette.table, side / 2, side / 2) + board,
        xmlns="http://www.w3.org/2000/svg",
        viewBox=f"0 0 {number(side)} {number(side)}",
        font_family=SANS,
        stroke_linecap="round",
        stroke_linejoin="round",
    )


def round_the_cells(scene: Scene) -> Crop:
    """With the pieces that stand on them. A scene with no cells is shown whole."""
    items = [item for item in scene.items if isinstance(item, Item)]
    cells = [item for item in items if item.kind == "cell"]
    places = {cell.pick for cell in cells} - {None}
    pieces = [item for item in items if item.pick in places]
    boxes = [box for item in cells + pieces for _shape, box in shapes(_tree(_placed(item) + _touched(item)))]
    whole = Box(0, 0, *scene.size)
    box = (Box.around(boxes) or whole).grown(MARGIN).shared(whole)
    return Crop(box.left, box.top, box.width, box.height, words=True)


def _shown(item: Item | Label, scene: Scene, voice: Voice, crop: Crop) -> Art:
    window = Box(crop.left, crop.top, crop.left + crop.width, crop.top + crop.height)
    if isinstance(item, Label):
        colour = item.colour or scene.palette.ink
        art = lettering(voice(item.words), item.size, colour, *item.at, text_anchor=item.anchor)
    else:
        art = "" if item.id.startswith(crop.without) else _placed(item)
    scenery = isinstance(item, Label) or item.kind == "shape"
    drawing = _tree(art)
    parts = dict(shapes(drawing))
    for parent in list(drawing.iter()):
        for words in parent.findall("text"):
            if (scenery and not crop.words) or not window.holds(parts[words]):
                parent.remove(words)
                del parts[words]
    box = Box.around(parts.values())
    if box and (window.grown(GRAZE).holds(box) or (scenery and _is_backdrop(box, window))):
        return "".join(tostring(element, "unicode") for element in drawing)
    return ""


def _is_backdrop(box: Box, window: Box) -> bool:
    seen = box.shared(window)
    spans = max(seen.width / window.width, seen.height / window.height)
    return min(seen.width, seen.height) > GRAZE and spans >= BACKDROP


def _placed(item: Item) -> Art:
    return item.art and group(item.art, *item.at, turn=item.turn)


def _touched(item: Item) -> Art:
    return rect(*item.area[:2], "none", *item.at) if item.area else ""


def _tree(art: Art) -> Element:
    return fromstring(f"<g>{art}</g>")
