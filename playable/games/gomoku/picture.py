"""A pale board ruled to its edges, so that fifteen points fit a phone. Five are struck through."""

from playable.core import _, ngettext
from playable.families import goban_art as art
from playable.families.goban import each
from playable.games.gomoku.lines import fives, threats
from playable.games.gomoku.rules import Gomoku
from playable.scene import Item, Look, Palette, Scene, shape, stroke, through

BIRCH, GRAIN = "#ecd3a2", "#e5c992"
PALETTE = Palette(table=BIRCH, ink=art.LINE, halo=art.SHELL)
SIDES = art.sides(BIRCH)
THREATS = "threats"
GOAL = _(
    "Exactly five in a row wins: across, down or diagonally. Block a three while both its ends are open."
)
SIGNS = {
    _("makes five"): stroke("M-5-5L5 5M5-5L-5 5", BIRCH, 6) + stroke("M-5-5L5 5M5-5L-5 5", art.RED, 3),
    _("makes an open four"): stroke("M0-6L6 5H-6Z", BIRCH, 5) + stroke("M0-6L6 5H-6Z", art.RED, 2),
}


def picture(view: Gomoku, look: Look) -> Scene:
    board, at = view.board, art.places(view.board)
    items = [
        art.wood(board, BIRCH, GRAIN),
        *art.points(board, look.hint),
        *art.stones(board, view.stones, view.last),
    ]
    rows = [row for stones in view.stones for row in fives(board, stones)]
    for n, row in enumerate(rows):
        line = through((at[min(each(row))], at[max(each(row))]))
        items.append(shape(f"five{n}", stroke(line, art.SHELL, 5.5) + stroke(line, art.RED, 3.5)))
    if THREATS in look.switches and not rows:
        items += _dangers(view)
    return Scene(
        art.extent(board),
        PALETTE,
        items,
        _("Place a stone on a crossing."),
        GOAL,
        scores=[ngettext("{n} stone", "{n} stones", stones.bit_count()) for stones in view.stones],
        switches={THREATS: _("Show the rival’s threats")},
        refusal=lambda item: view.objection(item.pick) if item.pick else None,
    )


def _dangers(view: Gomoku) -> list[Item]:
    board, rival = view.board, threats(view.board, *view.sides[::-1])
    return [
        Item(
            f"threat-{board.name[point]}",
            art.places(board)[point],
            sign,
            _("the rival {does} here", does=does),
            pick=board.name[point],
        )
        for (does, sign), points in zip(
            SIGNS.items(), (rival.five, rival.open_four & ~rival.five), strict=True
        )
        for point in each(points)
    ]
