"""The screen's art, made fit for paper: measured, rid of its shadows, and paled to spare ink.

A page has no fontTools, and imports this if a game keeps its kit beside its rules: so it is imported late.
"""

import re
from collections.abc import Iterator
from functools import lru_cache
from math import radians
from typing import Any
from xml.etree.ElementTree import Element, fromstring, tostring

from playable.families.paper.kit import Box
from playable.scene import Art, Point, group

INK, GREY = "#26201c", "#8a847c"
SHADOW = re.compile(r'<(rect|ellipse|circle|path)\b(?=[^>]* fill="#000")(?=[^>]* opacity=)[^>]*></\1>')
TINT = 0.16  # of a colour's ink, where it covers an area
FAINT = 0.13  # a line that differs less than this from its ground is mere texture
FINE, GROUND, TABLE = 7, 30, 280  # units: the widest line, the smallest ground, the smallest table top

Colour = tuple[float, ...]


def shadowless(art: Art) -> Art:
    return SHADOW.sub("", art)


def outlined(art: Art) -> Art:
    """A white piece made for a dark table gets an edge, or it would vanish on paper."""
    body = re.search(r'<(?:path|circle|ellipse|rect)\b[^>]* fill="(#\w+)"[^>]*', art)
    if not body or "stroke=" in body[0] or _lightness(_rgb(body[1]) or (0, 0, 0)) < 0.85:
        return art
    return f'{art[: body.end()]} stroke="{GREY}" stroke-width="0.8"{art[body.end() :]}'


def pale(art: Art, table: str = "#fff") -> Art:
    """Areas become outlined tints, and whatever stood out from them becomes dark."""
    root = fromstring(f"<g>{shadowless(art)}</g>")
    ground = _rgb(table) or (1, 1, 1)
    for shape in root.iter():
        fill, line = _rgb(shape.get("fill", "")), _rgb(shape.get("stroke", ""))
        if shape.tag == "text":
            shape.set("fill", INK)
            shape.attrib.pop("stroke", None)
            continue
        breadth = min(_extent(shape)[2:]) if fill and shape.tag != "g" else GROUND - 1
        if line:
            broad = float(shape.get("stroke-width", 1)) > FINE
            shape.set("stroke", _tint(line) if broad else _mark(line, ground))
        if fill and breadth <= (18 if shape.tag == "circle" else FINE):
            shape.set("fill", _mark(fill, ground))
        elif fill:
            shape.set("fill", "#fff" if breadth >= TABLE else _tint(fill))
            if not line and "opacity" not in shape.attrib and breadth < TABLE:
                shape.attrib |= {"stroke": GREY, "stroke-width": "0.6"}
            if breadth >= GROUND and shape.tag != "path" and "opacity" not in shape.attrib:
                ground = fill
    return tostring(root, "unicode", short_empty_elements=False)


@lru_cache(maxsize=1024)
def bounds(art: Art) -> Box:
    """The box round some art. The width of lettering is an estimate."""
    from fontTools.misc.transform import Identity  # type: ignore[import-untyped]

    corners = list(_corners(fromstring(f"<g>{art}</g>"), Identity)) or [(0, 0), (1, 1)]
    xs, ys = zip(*corners, strict=True)
    return min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)


def fitted(art: Art, room: Point) -> Art:
    """Centred on the origin, and as large as the room allows."""
    art = outlined(shadowless(art))
    left, top, width, height = bounds(art)
    scale = min(room[0] / width, room[1] / height)
    return group(group(art, -left - width / 2, -top - height / 2), scale=scale)


def _corners(shape: Element, placing: Any) -> Iterator[Point]:
    for kind, written in re.findall(r"(\w+)\(([^)]*)\)", shape.get("transform", "")):
        values = [float(value) for value in written.replace(",", " ").split()]
        placing = placing.rotate(radians(values[0])) if kind == "rotate" else getattr(placing, kind)(*values)
    if shape.tag == "g":
        for child in shape:
            yield from _corners(child, placing)
        return
    left, top, width, height = _extent(shape)
    pen = float(shape.get("stroke-width", 0)) / 2
    for x in (left - pen, left + width + pen):
        for y in (top - pen, top + height + pen):
            yield placing.transformPoint((x, y))


def _extent(shape: Element) -> Box:
    def get(name: str) -> float:
        return float(shape.get(name, 0))

    if shape.tag == "rect":
        return get("x"), get("y"), get("width"), get("height")
    if shape.tag == "text":
        size = get("font-size")
        width = size * 0.55 * len(shape.text or "")
        before = {"start": 0, "end": width}.get(shape.get("text-anchor", ""), width / 2)
        return get("x") - before, get("y") - size * 0.8, width, size * 0.95
    if shape.tag == "path":
        return _outline(shape.get("d", ""))
    rx, ry = get("r") or get("rx"), get("r") or get("ry")
    return get("cx") - rx, get("cy") - ry, 2 * rx, 2 * ry


@lru_cache(maxsize=4096)
def _outline(outline: str) -> Box:
    from fontTools.pens.boundsPen import BoundsPen  # type: ignore[import-untyped]
    from fontTools.svgLib.path import parse_path  # type: ignore[import-untyped]

    pen = BoundsPen(None)
    parse_path(outline, pen)
    left, top, right, bottom = pen.bounds or (0, 0, 0, 0)
    return left, top, right - left, bottom - top


def _rgb(colour: str) -> Colour | None:
    if not re.fullmatch(r"#([0-9a-fA-F]{3}){1,2}", colour):
        return None
    digits = colour[1:] if len(colour) == 7 else "".join(digit * 2 for digit in colour[1:])
    return tuple(level / 255 for level in bytes.fromhex(digits))


def _hex(colour: Colour) -> str:
    return "#" + bytes(round(level * 255) for level in colour).hex()


def _lightness(colour: Colour) -> float:
    return 0.3 * colour[0] + 0.59 * colour[1] + 0.11 * colour[2]


def _tint(colour: Colour) -> str:
    return _hex(tuple(1 - (1 - level) * TINT for level in colour))


def _mark(colour: Colour, ground: Colour) -> str:
    if abs(_lightness(colour) - _lightness(ground)) < FAINT:
        return _tint(colour)
    return _hex(tuple(level * min(1, 0.4 / (_lightness(colour) or 1)) for level in colour))
