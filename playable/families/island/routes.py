"""How far a crew is from its ship and from the enemy, counting both steps and tiles to be turned."""

from functools import lru_cache
from heapq import heappop, heappush
from typing import NamedTuple

from playable.families.island.forest import (
    EXITS,
    FACES,
    HIDDEN,
    NOWHERE,
    SHIPS,
    STOPS,
    Face,
    Island,
    Place,
    Tile,
    Tiles,
)
from playable.families.island.rules import NOBODY, Role

# In tenths of an action. A turn may meet an objection, and an unseen tile may not suit.
STEP, TURN, UNSEEN, FAR = 10, 11, 14, 130


class Route(NamedTuple):
    cost: int
    tiles: tuple[tuple[Tile, Face], ...]  # each that it crosses, as it would have to lie


NO_ROUTE = Route(FAR, ())
Crossing = tuple[int, int, bool, Face]  # the side left by, the cost, whether there is a stop, the face


@lru_cache(maxsize=512)
def _crossings(face: Face, side: int, fixed: bool) -> list[Crossing]:
    if face == HIDDEN:
        return [(out, UNSEEN, True, HIDDEN) for out in range(6) if out != side]
    found: dict[tuple[int, bool], Crossing] = {}
    for other in [face] if fixed else [face, *FACES[face // 6]]:
        out, stop = EXITS[other][side], side in STOPS[other]
        found.setdefault((out, stop), (out, TURN * (other != face), stop, other))
    return list(found.values())


@lru_cache(maxsize=256)
def survey(
    island: Island,
    tiles: Tiles,
    men: tuple[Role, ...],
    crew: Role,
    starts: tuple[Place, ...],
    barred: Tile = NOWHERE,
) -> tuple[Route, Route]:
    """The cheapest route aboard, and the cheapest attack that is nearer than that or within four actions.

    An estimate: only the cheapest way to each edge is carried on.
    """
    # The cost, the edge, whether the man has yet to reach his first stop, and the route so far.
    queue: list[tuple[int, int, bool, tuple[tuple[Tile, Face], ...]]] = []
    for start in starts:
        for entry in island.entries(tiles, start):
            heappush(queue, (STEP, entry, start < 0, ()))
    aboard = attack = NO_ROUTE
    reached: dict[int, bool] = {}
    while queue:
        cost, edge, fresh, route = heappop(queue)
        if aboard is not NO_ROUTE and (attack is not NO_ROUTE or cost >= 5 * STEP):
            break
        if edge < 0:
            if edge == SHIPS[crew] and not fresh and aboard is NO_ROUTE:
                aboard = Route(cost, route)
            continue
        if edge in reached and reached[edge] <= fresh:
            continue
        reached[edge] = fresh
        tile, side = divmod(edge, 6)
        man = men[tile]
        lying = dict(route)  # a tile that is crossed twice must lie the same way both times
        fixed = man != NOBODY or tile == barred or tile in lying
        for out, price, stop, face in _crossings(lying.get(tile, tiles[tile]), side, fixed):
            if stop and man == crew:
                continue
            if stop and man != NOBODY and attack is NO_ROUTE:
                attack = Route(cost, route)
            beyond = island.beyond[edge - side + out]
            if reached.get(beyond, True):
                # An unseen tile has its stop on one path in three.
                total = cost + price + (STEP // 3 if face == HIDDEN else STEP * stop)
                if total < FAR:
                    heappush(queue, (total, beyond, fresh and not stop, (*route, (tile, face))))
    return aboard, attack
