"""How far a drawing reaches: the boxes round the shapes of `playable.scene.art`."""

import re
from collections.abc import Iterable, Iterator
from math import radians
from typing import NamedTuple, Self
from xml.etree.ElementTree import Element

from fontTools.misc.transform import Identity, Transform  # type: ignore[import-untyped]
from fontTools.pens.boundsPen import BoundsPen  # type: ignore[import-untyped]
from fontTools.pens.transformPen import TransformPen  # type: ignore[import-untyped]
from fontTools.svgLib.path import parse_path  # type: ignore[import-untyped]

LETTER = 0.72  # of the type size. A picture in an <img> gets the reader's own font, which may be this wide.
ANCHORS = {"start": 0, "middle": 0.5, "end": 1}


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @classmethod
    def around(cls, boxes: Iterable[Self]) -> Self | None:
        if not (all_of_them := list(boxes)):
            return None
        lefts, tops, rights, bottoms = zip(*all_of_them, strict=True)
        return cls(min(lefts), min(tops), max(rights), max(bottoms))

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    def grown(self, by: float) -> "Box":
        return Box(self.left - by, self.top - by, self.right + by, self.bottom + by)

    def shared(self, other: "Box") -> "Box":
        """Of boxes that do not meet, it has a negative width or height."""
        return Box(*map(max, self[:2], other[:2]), *map(min, self[2:], other[2:]))

    def holds(self, other: "Box") -> bool:
        return self.shared(other) == other


def shapes(group: Element, outer: Transform = Identity) -> Iterator[tuple[Element, Box]]:
    """Each shape within a group, and its box, strokes apart."""
    for element in group:
        placed = _transformed(outer, element.get("transform", ""))
        pen = BoundsPen(None)
        parse_path(_outline(element), TransformPen(pen, placed))
        if pen.bounds:
            yield element, Box(*pen.bounds)
        yield from shapes(element, placed)


def _transformed(matrix: Transform, transform: str) -> Transform:
    for verb, written in re.findall(r"(\w+)\(([^)]*)\)", transform):
        values = [float(value) for value in written.replace(",", " ").split()]
        if verb == "rotate":
            x, y = values[1:] or (0, 0)
            matrix = matrix.translate(x, y).rotate(radians(values[0])).translate(-x, -y)
        elif verb == "matrix":
            matrix = matrix.transform(values)
        elif verb in ("translate", "scale"):
            matrix = getattr(matrix, verb)(*values)
    return matrix


def _outline(shape: Element) -> str:
    def number(name: str) -> float:
        return float(shape.get(name, 0))

    match shape.tag:
        case "rect":
            return _rectangle(number("x"), number("y"), number("width"), number("height"))
        case "circle" | "ellipse":
            across, down = number("r") or number("rx"), number("r") or number("ry")
            half = f"a{across} {down} 0 0 0"
            return f"M{number('cx') - across} {number('cy')}{half} {2 * across} 0{half} {-2 * across} 0"
        case "text":
            size = number("font-size")
            width = LETTER * size * len("".join(shape.itertext()))
            left = number("x") - width * ANCHORS[shape.get("text-anchor", "start")]
            return _rectangle(left, number("y") - 0.8 * size, width, size)
        case _:
            return shape.get("d", "")


def _rectangle(left: float, top: float, width: float, height: float) -> str:
    return f"M{left} {top}h{width}v{height}h{-width}z"
