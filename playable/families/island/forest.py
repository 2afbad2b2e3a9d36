"""Nineteen tiles, three paths on each, and where a path leads."""

from collections.abc import Iterator
from typing import NamedTuple

from playable.families.island.components import KINDS, Shore

Tile = int  # one of the nineteen spaces
Face = int  # a kind of tile lying one way round: six times the kind, plus its sixths of a turn
Edge = int  # six times a tile, plus a side
Place = int  # a tile's stop, a camp, a ship, or NOWHERE
Tiles = tuple[Face, ...]

HIDDEN: Face = -1  # face down, or not laid yet
NOWHERE: Place = -1
CAMPS, SHIPS = (-2, -3), (-4, -5)

ROWS = {"a": 3, "b": 4, "c": 5, "d": 4, "e": 3}
NAMES = [f"{row}{n + 1}" for row, length in ROWS.items() for n in range(length)]
TILES = {name: tile for tile, name in enumerate(NAMES)}
# In half tiles across and rows down, from the middle.
SPOTS = [(2 * n + 1 - length, 2 - row) for row, length in enumerate(ROWS.values()) for n in range(length)]
DIRECTIONS = ((2, 0), (1, 1), (-1, 1), (-2, 0), (-1, -1), (1, -1))
UNEXPLORED: Tiles = (HIDDEN,) * len(NAMES)

KIND_NAMES = list(KINDS)
PATHS = [
    [((a + turn) % 6, (b + turn) % 6) for a, b in kind.paths] for kind in KINDS.values() for turn in range(6)
]
EXITS = [[next(a + b - side for a, b in paths if side in (a, b)) for side in range(6)] for paths in PATHS]
STOPS = [paths[0] for paths in PATHS]
_LOOKS = [(exits, set(stop)) for exits, stop in zip(EXITS, STOPS, strict=True)]
# For each kind, the ways round that differ in their paths or their stop.
FACES = [
    [face for face in range(6 * kind, 6 * kind + 6) if _LOOKS.index(_LOOKS[face]) == face]
    for kind in range(len(KINDS))
]


def _edge(name: str) -> Edge:
    return 6 * TILES[name[:2]] + int(name[3])


def mirrored(edge: Edge) -> Edge:
    x, y = SPOTS[edge // 6]
    return 6 * SPOTS.index((-x, y)) + (3 - edge) % 6


class Walk(NamedTuple):
    end: Place
    edges: tuple[Edge, ...]  # by which it enters each tile


class Island:
    """A board: how its tiles' edges meet each other, the camps and the ships."""

    def __init__(self, shore: Shore) -> None:
        camp, ship = ([_edge(name) for name in names.split()] for names in (shore.camp, shore.ship))
        sites = (camp, list(map(mirrored, camp)), list(map(mirrored, ship)), ship)
        self.gates = dict(zip(CAMPS + SHIPS, sites, strict=True))
        self.bends = [(_edge(pair[:4]), _edge(pair[5:])) for pair in shore.bends.split()]
        self.bends += [(mirrored(a), mirrored(b)) for a, b in self.bends]
        ends = {edge: place for place, edges in self.gates.items() for edge in edges}
        ends |= dict(self.bends) | {b: a for a, b in self.bends}
        for tile, (x, y) in enumerate(SPOTS):
            for side, (dx, dy) in enumerate(DIRECTIONS):
                if (x + dx, y + dy) in SPOTS:
                    ends[6 * tile + side] = 6 * SPOTS.index((x + dx, y + dy)) + (side + 3) % 6
        self.beyond = [
            ends[edge] for edge in range(6 * len(NAMES))
        ]  # what a path meets on leaving by an edge

    def follow(self, tiles: Tiles, entry: Edge | Place) -> Iterator[Edge | Place]:
        """Each edge by which a path enters a tile, then the place where it ends. A ring is followed once."""
        at = entry
        while at >= 0:
            tile, side = divmod(at, 6)
            if tiles[tile] == HIDDEN:
                at = NOWHERE
                break
            yield at
            at = self.beyond[6 * tile + EXITS[tiles[tile]][side]]
            if at == entry:
                return
        yield at

    def entries(self, tiles: Tiles, place: Place) -> list[Edge | Place]:
        """Where the paths from a place begin."""
        return (
            self.gates[place]
            if place < 0
            else [self.beyond[6 * place + side] for side in STOPS[tiles[place]]]
        )

    def walks(self, tiles: Tiles, start: Place) -> Iterator[Walk]:
        """Along each path from a place, as far as the next stop or the path's end."""
        for entry in self.entries(tiles, start):
            edges: list[Edge] = []
            for at in self.follow(tiles, entry):
                if at < 0:
                    yield Walk(at, tuple(edges))
                    break
                edges.append(at)
                if at % 6 in STOPS[tiles[at // 6]]:
                    yield Walk(at // 6, tuple(edges))
                    break

    def ring(self, tiles: Tiles, stop: Tile) -> tuple[Edge, ...]:
        """The closed path that this stop is on; empty if its path has ends."""
        edges = tuple(self.follow(tiles, 6 * stop + STOPS[tiles[stop]][0]))
        return edges if edges[-1] >= 0 else ()


def undrawn(tiles: Tiles) -> dict[str, int]:
    """How many tiles of each kind have yet to be seen."""
    seen = [face // 6 for face in tiles]
    left = {name: kind.copies - seen.count(n) for n, (name, kind) in enumerate(KINDS.items())}
    return {name: count for name, count in left.items() if count}
