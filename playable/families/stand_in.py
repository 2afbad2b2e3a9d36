"""For a game that the two-player computers should see a little differently."""

from dataclasses import fields, replace
from typing import Any

from playable.core import Observation, Position, Setup


def seen_as(kind: type[Position], seen: Observation) -> Observation:
    """The observation with its positions recast as this subclass, which has two seats."""

    def recast(position: Any) -> Position:
        return kind(*(getattr(position, field.name) for field in fields(position)))

    view = recast(seen.view)
    visits = {recast(position): count for position, count in seen.visits.items()}
    return replace(seen, setup=Setup(2), seat=view.mover, view=view, moves=tuple(view.moves()), visits=visits)
