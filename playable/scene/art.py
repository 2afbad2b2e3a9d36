"""Flat shapes to draw with, centred on the origin unless moved. Join them with `+`.

Further keywords are SVG attributes, with `_` for `-`: `stroke="#000", stroke_width=2, opacity=0.5`.
There are no gradients or clip paths, since their ids would clash between the boards of one page.
"""

from collections.abc import Iterable
from functools import lru_cache

from playable.core.board import Point

Art = str  # SVG markup
Style = str | float

SERIF = "Georgia,'Times New Roman','DejaVu Serif',serif"
SANS = "'Source Sans 3',system-ui,'Segoe UI',Helvetica,Arial,sans-serif"
REMEMBERED = 2048  # one picture is mostly the one before it, so its parts are kept


def escape(words: str) -> str:
    """Not `html.escape`, whose table of entities would add 38 kB to what a page downloads."""
    return words.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;").replace('"', "&quot;")


@lru_cache(REMEMBERED, typed=True)
def number(value: float) -> str:
    return f"{round(value, 2) + 0:g}"  # never -0, which a cache would take for 0


def tag(name: str, inside: str = "", /, **attributes: Style | None) -> Art:
    return f"<{name}{_written(**attributes)}>{inside}</{name}>"


@lru_cache(REMEMBERED, typed=True)
def _written(**attributes: Style | None) -> str:
    return "".join(
        f' {key.rstrip("_").replace("_", "-")}="{escape(value) if isinstance(value, str) else number(value)}"'
        for key, value in attributes.items()
        if value is not None
    )


@lru_cache(REMEMBERED, typed=True)
def circle(radius: float, fill: str = "none", x: float = 0, y: float = 0, **style: Style) -> Art:
    return tag("circle", r=radius, cx=x or None, cy=y or None, fill=fill, **style)


@lru_cache(REMEMBERED, typed=True)
def ellipse(rx: float, ry: float, fill: str = "none", x: float = 0, y: float = 0, **style: Style) -> Art:
    return tag("ellipse", rx=rx, ry=ry, cx=x or None, cy=y or None, fill=fill, **style)


@lru_cache(REMEMBERED, typed=True)
def rect(width: float, height: float, fill: str = "none", x: float = 0, y: float = 0, **style: Style) -> Art:
    """`rx` rounds the corners."""
    return tag("rect", x=x - width / 2, y=y - height / 2, width=width, height=height, fill=fill, **style)


@lru_cache(REMEMBERED, typed=True)
def path(outline: str, fill: str = "none", **style: Style) -> Art:
    return tag("path", d=outline, fill=fill, **style)


def through(points: Iterable[Point]) -> str:
    """The outline that joins these points."""
    return "M" + "L".join(f"{number(x)} {number(y)}" for x, y in points)


def polygon(points: Iterable[Point], fill: str, **style: Style) -> Art:
    return path(through(points) + "Z", fill, **style)


@lru_cache(REMEMBERED, typed=True)
def stroke(outline: str, colour: str, width: float, **style: Style) -> Art:
    return path(outline, "none", stroke=colour, stroke_width=width, **style)


@lru_cache(REMEMBERED, typed=True)
def lettering(words: str | int, size: float, fill: str, x: float = 0, y: float = 0, **style: Style) -> Art:
    """Digits and signs. Words that need translating go in a Label."""
    style = {"text_anchor": "middle", "font_weight": 700, **style}
    return tag("text", escape(str(words)), x=x, y=y + size * 0.35, font_size=size, fill=fill, **style)


def group(art: Art, x: float = 0, y: float = 0, turn: float = 0, scale: float = 1, **style: Style) -> Art:
    """Art moved, turned clockwise by degrees, and scaled."""
    moves = (
        f"translate({number(x)} {number(y)})" * bool(x or y)
        + f"rotate({number(turn)})" * bool(turn)
        + f"scale({round(scale, 4):g})" * (scale != 1)
    )
    return tag("g", art, transform=moves or None, **style)


def shadow(rx: float, ry: float | None = None) -> Art:
    """What a piece of this size casts on the table."""
    return ellipse(rx, ry or rx, "#000", 1.5, 3, opacity=0.28)
