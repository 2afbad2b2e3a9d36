"""Answers to presses that lead nowhere, for games in which nothing is hidden."""

from collections.abc import Callable, Container, Iterable
from dataclasses import replace

from playable.core import Pick, Position, Text
from playable.scene import Item, Look


def answering(view: Position, look: Look, why: Callable[[str], Text | None]) -> Callable[[Item], Text | None]:
    """A `Scene.refusal`. `why` gets a cell's name, else a pick or an id, and only if the rules bar it."""

    def refusal(item: Item) -> Text | None:
        place = item.pick or item.id.removeprefix("cell-")
        # A worked example offers only some of the legal presses, and the rest are no fault of the rules.
        tries = {(*look.chosen, place), *([(place,)] if item.pick and len(look.chosen) == 1 else [])}
        legal = any(view.picks(move)[: len(picks)] == picks for move in view.moves() for picks in tries)
        return None if legal else why(place)

    return refusal


def withheld(cells: Iterable[Item], places: Container[Pick]) -> list[Item]:
    """A press on one of these places is refused, where it would drop the move under way for another."""
    return [replace(cell, pick=None) if cell.pick in places else cell for cell in cells]
