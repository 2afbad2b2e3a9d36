"""The row on the blackboard. It wraps and shrinks so that every tile of the round stays in sight."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import takewhile
from math import ceil
from typing import NamedTuple

from playable.core import Text, _
from playable.games.eureka.portraits import GOLD, HEIGHT, INK, PAPER, WIDTH, portrait
from playable.games.eureka.rules import place
from playable.games.eureka.school import School, Step
from playable.games.eureka.tiles import FACES, Laid, Tile, tile_name
from playable.scene import Art, Item, Point, box, circle, group, lettering, rect, shape, stroke

LEFT, SPAN = 11, 338
CHALK = "#c9d3dc"
REFUSED, CAPTION = 0.72, 13  # the size of a refused tile, and the room for a place's number
PITCH, LANE, RUNG = WIDTH + 5, WIDTH * REFUSED + 4, HEIGHT * REFUSED + 1
FEWEST_ACROSS, DEEPEST = 6, (4, 3, 2)
CROSS = circle(8, INK, stroke=PAPER, stroke_width=1) + stroke("M-3-3l6 6M3-3l-6 6", "#fff", 2)


class Plan(NamedTuple):
    scale: float
    heads: list[Point]  # of each place of the row, the empty one included
    lanes: list[int]  # how many refused tiles lie abreast under each

    def under(self, column: int, number: int) -> Point:
        (x, y), lanes = self.heads[column], self.lanes[column]
        depth, lane = divmod(number, lanes)
        across, down = (lane - (lanes - 1) / 2) * LANE, HEIGHT / 2 + 3 + (depth + 0.5) * RUNG
        return x + self.scale * across, y + self.scale * down


def tile_id(tile: Tile, copy: int) -> str:
    """The same in the stock and on the board, so that a tile slides from one to the other."""
    return f"tile-{tile % FACES}-{copy}"


def tableau(school: School, top: float, bottom: float) -> Iterator[Item]:
    columns = _refusals(school.laid)
    open_end = school.step in (Step.OPEN, Step.OFFER, Step.TEST, Step.JUDGE)
    plan = _plan((*map(len, columns), *[0] * open_end), top, bottom)
    size, lift = plan.scale, HEIGHT * plan.scale / 2 + 7
    yield shape(
        "numbers", "".join(lettering(n, 10, CHALK, x, y - lift) for n, (x, y) in enumerate(plan.heads, 1))
    )
    if open_end:
        yield shape("next", group(_vacancy(), scale=size), plan.heads[-1])
    column, copies = -1, Counter[int]()
    for number, (tile, right) in enumerate(school.laid):
        column += right
        if right:
            at, scale, art = plan.heads[column], size, portrait(tile, size)
            name = _("place {n}: {tile}", n=column + 1, tile=tile_name(tile))
        else:
            at, scale = plan.under(column, list(columns[column]).index(tile)), size * REFUSED
            art = portrait(tile, scale) + group(
                _stamp(columns[column][tile]), -16 * scale, 0, scale=size * 0.8
            )
            if Laid(tile, right) in takewhile(lambda later: not later.right, school.laid[number + 1 :]):
                art = ""  # its twin lies on top of it
            name = _("refused for place {n}: {tile}", n=column + 2, tile=tile_name(tile))
        yield _item(tile_id(tile, copies[tile % FACES]), number, at, scale, art, name)
        copies[tile % FACES] += 1
    if (pending := school.pending) is not None:
        query = circle(9, GOLD, stroke=INK) + lettering("?", 14, INK)
        art = portrait(pending, size) + group(query, -16 * size, -21 * size, scale=size)
        name = _("proposed for place {n}: {tile}", n=column + 2, tile=tile_name(pending))
        yield _item(
            tile_id(pending, copies[pending % FACES]), len(school.laid), plan.heads[-1], size, art, name
        )


def _item(id: str, number: int, at: Point, scale: float, art: Art, name: Text) -> Item:
    return Item(id, at, art, name, box(WIDTH * scale + 6, HEIGHT * scale + 6), place(number), "piece")


def _vacancy() -> Art:
    return rect(WIDTH - 2, HEIGHT - 2, rx=4, stroke=CHALK, stroke_dasharray="4 5") + lettering("?", 26, CHALK)


def _stamp(times: int) -> Art:
    tally = circle(9, INK, stroke=PAPER, stroke_width=1) + lettering(times, 14, "#fff")
    return group(CROSS if times == 1 else tally, -4, -12)


def _refusals(laid: Sequence[Laid]) -> list[Counter[Tile]]:
    """What lies under each right tile. A tile refused twice at one place lies on its twin."""
    columns: list[Counter[Tile]] = []
    for tile, right in laid:
        if right:
            columns.append(Counter())
        else:
            columns[-1][tile] += 1
    return columns


@lru_cache(maxsize=8)
def _plan(depths: tuple[int, ...], top: float, bottom: float) -> Plan:
    """The largest tiles that fit. A long column of refusals is laid two or three abreast."""
    across = FEWEST_ACROSS
    while True:
        for deepest in DEEPEST:
            plan, end = _lines(depths, deepest, round(SPAN / across / PITCH - 0.005, 2), top)
            if end <= bottom:
                return plan
        across += 1


def _lines(depths: Sequence[int], deepest: int, scale: float, top: float) -> tuple[Plan, float]:
    """Places set out like words on a page, and how far down they reach."""
    plan, used, end = Plan(scale, [], []), 0.0, top
    for depth in depths:
        lanes = max(1, ceil(depth / deepest))
        width = scale * max(PITCH, lanes * LANE + 6)
        if used + width > SPAN:
            used, top = 0.0, end
        plan.heads.append((LEFT + used + width / 2, top + CAPTION + HEIGHT * scale / 2))
        plan.lanes.append(lanes)
        used += width
        end = max(end, top + CAPTION + scale * (HEIGHT + 5 + ceil(depth / lanes) * RUNG))
    return plan, end
