"""A board and its pieces, read from a game's opening scene. A simple game needs no more."""

from collections.abc import Collection, Iterable
from itertools import combinations
from math import ceil

from playable.core import Game
from playable.families.paper.ink import pale
from playable.families.paper.kit import Board, Box, Kit, Part, Say
from playable.scene import Art, Item, Look, Point, Scene, group, rect

BORDER = 27  # units round the outer cells, for the coordinates
LARGEST_PIECE, LARGEST_STEP = 23, 62
DECORATION = ("ground", "table")  # mere surface, unless the board is drawn on nothing else
TRAYS = ("band", "cloth")  # how the ids begin of the strips on which the pieces in hand lie


def opening(game: Game, position: str | None = None) -> Scene:
    """The usual table, from the first seat unless that would show its secrets."""
    first = game.first_position(game.setup(game.usual_players, extras={"position": position}))
    seat = None if game.race or (game.secrets and game.curtain) else 0
    scene: Scene = game.picture(first.view(seat), Look(seat))
    return scene


def things(scene: Scene, kind: str) -> list[Item]:
    return [item for item in scene.items if isinstance(item, Item) and item.kind == kind]


def cells(scene: Scene) -> list[Item]:
    return [item for item in things(scene, "cell") if item.id == f"cell-{item.pick}" or item.area]


def is_simple(game: Game) -> bool:
    """Two players, no dice and no secrets, on a board of cells."""
    return game.pure and game.players == (2,) and len(cells(opening(game))) > 1


def drawn(items: Iterable[Item]) -> Art:
    return "".join(group(item.art, *item.at, item.turn) for item in items if item.art)


def board_of(scene: Scene, only: Collection[str] = (), width: float | None = None) -> Board:
    """The cells and the scenery under them. `only` names the scenery to keep, if not all."""
    left, top, across, down = around = _around(cells(scene))
    under = [
        item
        for item in scene.items
        if isinstance(item, Item) and item.kind in ("shape", "cell") and not item.id.startswith(TRAYS)
        if item.kind == "cell" or (item.id in only if only else item.name is None)
        if item.at == (0, 0) or (left < item.at[0] < left + across and top < item.at[1] < top + down)
    ]
    if not only and any(item.kind == "shape" and item.art and item.id not in DECORATION for item in under):
        under = [item for item in under if item.id not in DECORATION]
    board = Board(pale(drawn(under), scene.palette.table), around, width)
    return Board(board.art, around, min(board.scale, LARGEST_STEP / _step(scene)) * across)


def piece_size(scene: Scene, board: Board) -> Point:
    """A square that leaves a little of its cell showing."""
    side = min(LARGEST_PIECE, round(_step(scene) * board.scale * 0.86, 1))
    return side, side


def kit_of(game: Game, say: Say, only: Collection[str] = (), width: float | None = None) -> Kit:
    """If the opening shows no pieces, on the board or in hand, each side gets enough for half the cells."""
    scene = opening(game)
    board = board_of(scene, only, width)
    faces = [item.art for item in things(scene, "piece")] or [
        side.badge for side in game.sides_at(game.setup()) for _cell in range(ceil(len(cells(scene)) / 2))
    ]
    return Kit([board], [Part(say("Pieces", "Pezzi"), faces, piece_size(scene, board))])


def blank(width: float, height: float) -> Art:
    """Unseen: it makes faces of different extent come out at one scale."""
    return rect(width, height)


def _around(places: list[Item]) -> Box:
    edges = [
        (x + way * width / 2, y + way * height / 2)
        for (x, y), (width, height, _corner) in ((item.at, item.area or (0, 0, 0)) for item in places)
        for way in (-1, 1)
    ]
    xs, ys = zip(*edges, strict=True)
    return min(xs) - BORDER, min(ys) - BORDER, max(xs) - min(xs) + 2 * BORDER, max(ys) - min(ys) + 2 * BORDER


def _step(scene: Scene) -> float:
    """The side of the largest square that can lie on every cell at once."""
    places = {item.at for item in cells(scene)}
    return min(max(abs(a[0] - b[0]), abs(a[1] - b[1])) for a, b in combinations(places, 2))
