"""Twins: two histories of which the rules let a seat know the same.

They are found by `Game.known`, never by a game's events or views, which the leak test holds to it.
"""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from random import Random
from typing import NamedTuple

from playable.conformance.sample import everyone
from playable.core import Event, Game, Known, Move, Position, Seat
from playable.core.session import Session

TWINS = 2  # of each secret move, for each seat

Knowledge = Mapping[Seat | None, Known]


class Step(NamedTuple):
    """One move of a twin history."""

    move: Move
    events: Sequence[Event]
    position: Position
    seats: Mapping[Seat | None, bool]  # those for whom it is still a twin; True if it glimpsed the same too


def known(game: Game, position: Position, move: Move, seat: Seat | None) -> Known:
    """A game that declares nothing is taken at the word of its events."""
    if game.known:
        return game.known(position, move, seat)
    events = position.events(move)
    return Known(move if seat == position.mover else "", told(events, seat, False), told(events, seat))


def knowledge(whole: Session, number: int) -> Knowledge:
    position, move = whole.positions[number], whole.moves[number]
    return {seat: known(whole.game, position, move, seat) for seat in everyone(whole)}


def alike(one: Known, other: Known) -> bool:
    """In what lasts, whatever was glimpsed."""
    return one[:2] == other[:2]


def told(events: Sequence[Event], seat: Seat | None, glimpses: bool = True) -> tuple[Event, ...]:
    """Everything of a seat's events but their moments; without `glimpses`, only what lasts."""
    return tuple(
        replace(event, moment=None, audience=None)
        for event in events
        if event.reaches(seat) and (glimpses or not event.fleeting)
    )


def offered(position: Position, seat: Seat) -> list[Move]:
    return list(position.moves() if seat == position.mover else position.interruptions(seat))


def others(whole: Session, number: int, rng: Random) -> list[Move]:
    """What else could have been played, shuffled."""
    moves = offered(whole.positions[number], whole.actors[number])
    moves.remove(whole.moves[number])
    return rng.sample(moves, len(moves))


def twins(
    whole: Session, number: int, real: Knowledge, rng: Random
) -> Iterator[tuple[Move, list[Seat | None]]]:
    """Other moves, each with the seats that may not tell it from the real one."""
    game, position, move = whole.game, whole.positions[number], whole.moves[number]
    wanted = Counter({seat: TWINS for seat in real if real[seat].move != move})
    for other in others(whole, number, rng) if wanted else ():
        seats = [seat for seat in wanted if alike(known(game, position, other, seat), real[seat])]
        if seats:
            yield other, seats
        if not (wanted := wanted - Counter(seats)):
            return


def twin_history(whole: Session, number: int, other: Move, seats: Sequence[Seat | None]) -> Iterator[Step]:
    """The other move, and then the real ones, for as long as anyone cannot tell."""
    game, before = whole.game, whole.positions[number]
    for at in range(number, len(whole.moves) - 1):
        real = whole.moves[at]
        move = other if at == number else real
        if move not in offered(before, whole.actors[at]) or (after := before.play(move)).result():
            return
        both = {
            seat: (known(game, whole.positions[at], real, seat), known(game, before, move, seat))
            for seat in seats
        }
        glimpses = {seat: one == two for seat, (one, two) in both.items() if alike(one, two)}
        if not (seats := list(glimpses)):
            return
        yield Step(move, before.events(move), after, glimpses)
        if after == whole.positions[at + 1]:
            return
        before = after
