"""Every way in which a sleeper can lie on the sheet, and the 46 poses among them."""

from functools import cache
from itertools import pairwise
from typing import NamedTuple

from playable.core import Move
from playable.core.board import AROUND, DIAGONAL, ORTHOGONAL, Step
from playable.families.pencil import POINTS

Steps = tuple[Step, ...]
Claims = int  # things that only one sleeper can have, one bit each

# On a grid twice as fine, the points, the gaps between neighbours and the squares all have a place.
FINE = 2 * POINTS.files + 1
FIRST_POSE = FINE * FINE


def _fine(x: int, y: int) -> Claims:
    return 1 << (y + 1) * FINE + x + 1


def walk(steps: Steps) -> list[Step]:
    """From the head, at the origin, to the feet."""
    points = [(0, 0)]
    for dx, dy in steps:
        points.append((points[-1][0] + dx, points[-1][1] + dy))
    return points


def crosses_itself(steps: Steps) -> bool:
    return len({(x + to_x, y + to_y) for (x, y), (to_x, to_y) in pairwise(walk(steps))}) < len(steps)


def pose_of(steps: Steps) -> Steps:
    """Ruling: a pose is the same however it is turned or mirrored."""
    return max(
        tuple((across * x, up * y) for x, y in image)
        for image in (steps, [(y, x) for x, y in steps])
        for across, up in DIAGONAL
    )


# Three steps in any direction, never back to a point of the body: the feet may not touch the head.
BODIES: list[Steps] = [
    steps
    for steps in ((first, second, third) for first in AROUND for second in AROUND for third in AROUND)
    if len(set(walk(steps))) == 4
]
# Ruling: a body may not cross itself, which is what makes the article's count of 46 right.
POSE_OF = {steps: pose_of(steps) for steps in BODIES if not crosses_itself(steps)}
POSES = sorted(set(POSE_OF.values()), reverse=True)


class Sleeper(NamedTuple):
    claims: Claims  # its points, the squares that it cuts across, the gaps beside its head, and its pose
    corners: Claims  # the four squares round its head
    move: Move
    pose: int


def _placings(steps: Steps) -> list[Sleeper]:
    points, pose = walk(steps), POSES.index(POSE_OF[steps])
    middle = POINTS.files  # drawn in the middle of the fine grid, then slid into place
    spots = [(2 * x, 2 * y) for x, y in points] + list(ORTHOGONAL)
    spots += [(x + to_x, y + to_y) for (x, y), (to_x, to_y) in pairwise(points) if x != to_x and y != to_y]
    claims = sum(_fine(x + middle, y + middle) for x, y in spots)
    corners = sum(_fine(x + middle, y + middle) for x, y in DIAGONAL)
    xs, ys = zip(*points, strict=True)
    offsets = [y * POINTS.files + x for x, y in points]
    return [
        Sleeper(
            claims << slide >> middle * (FINE + 1) | 1 << FIRST_POSE + pose,
            corners << slide >> middle * (FINE + 1),
            "-".join([POINTS.names[y * POINTS.files + x + offset] for offset in offsets]),
            pose,
        )
        for y in range(-min(ys), POINTS.ranks - max(ys))
        for x in range(-min(xs), POINTS.files - max(xs))
        for slide in [2 * (y * FINE + x)]
    ]


@cache
def sleepers() -> dict[Move, Sleeper]:
    """By their moves, which name the points from the head to the feet."""
    return dict(sorted((sleeper.move, sleeper) for steps in POSE_OF for sleeper in _placings(steps)))


SQUARES = sum(_fine(x, y) for x in range(-1, FINE - 1, 2) for y in range(-1, FINE - 1, 2))
