"""Signs laid over a scene. Each has its own shape, so that none rests on colour."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any

from playable.core.position import Pick
from playable.core.text import Text, _
from playable.core.worth import Worth, say_worth
from playable.scene.art import Art, circle, group, lettering, number, path, rect, stroke
from playable.scene.items import Area, Palette

STAR = "M0-9L2.6-3.2 9-2.8 4.2 1.5 5.6 7.8 0 4.5-5.6 7.8-4.2 1.5-9-2.8-2.6-3.2Z"
EDGE: dict[str, Any] = {"stroke": "#fff", "stroke_width": 1.5}
SELECTED, LAST_MOVE, HINT = _("selected"), _("last move"), _("hint")
WORTH_BADGES = {
    1: (path("M0-16L15 10H-15Z", "#146c36", **EDGE), 2),
    0: (rect(20, 20, "#4a5160", rx=3, **EDGE), 0),
    -1: (path("M0 16L15-10H-15Z", "#b3261e", **EDGE), -2),
}


@dataclass(frozen=True, slots=True)
class Marks:
    offered: Collection[Pick] = ()  # these go on with the move
    instead: Collection[Pick] = ()  # these begin it again
    chosen: Collection[Pick] = ()
    last: Collection[Pick] = ()
    hint: Collection[Pick] = ()
    worth: Mapping[Pick, Worth] = field(default_factory=dict)


def draw_marks(pick: Pick, area: Area, empty: bool, marks: Marks, palette: Palette) -> Art:
    width, height, _corner = area
    art = ""
    if pick in marks.last:
        art += _brackets(area, palette)
    if pick in marks.chosen:
        art += _ring(area, palette, 4.5)
    if pick in marks.offered and pick not in marks.worth:
        dot = circle(5, palette.ink, stroke=palette.halo, stroke_width=2, opacity=0.8)
        # A thin ring would be lost under the thick one.
        art += dot if empty or pick in marks.chosen else _ring(area, palette, 1.4, opacity=0.85)
    if pick in marks.hint:
        star = circle(12, "#26201c", **EDGE) + path(STAR, "#ffd23f")
        art += group(_ring(area, palette, 3) + group(star, 8 - width / 2, 8 - height / 2), class_="fg-hint")
    if worth := marks.worth.get(pick):
        badge, drop = WORTH_BADGES[worth.outcome]
        badge += lettering(worth.plies if worth.outcome else "=", 12, "#fff", y=drop)
        art += badge if empty else group(badge, width / 2 - 10, 10 - height / 2)
    return art


def say_marks(pick: Pick, marks: Marks) -> list[Text]:
    """The same signs, for someone who cannot see them."""
    said = ((marks.chosen, SELECTED), (marks.last, LAST_MOVE), (marks.hint, HINT))
    worth = [say_worth(marks.worth[pick])] if pick in marks.worth else []
    return [words for picks, words in said if pick in picks] + worth


@lru_cache(256)
def _ring(area: Area, palette: Palette, weight: float, **style: Any) -> Art:
    width, height, corner = area
    return "".join(
        rect(width, height, rx=corner, stroke=colour, stroke_width=weight + extra, **style)
        for colour, extra in ((palette.halo, 2), (palette.ink, 0))
    )


def _brackets(area: Area, palette: Palette) -> Art:
    x, y, arm = area[0] / 2 - 2, area[1] / 2 - 2, 7
    outline = "".join(
        f"M{number(across * (x - arm))} {number(up * y)}h{across * arm}v{-up * arm}"
        for across in (-1, 1)
        for up in (-1, 1)
    )
    return stroke(outline, palette.halo, 4, opacity=0.7) + stroke(outline, palette.ink, 2)
