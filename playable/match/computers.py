"""What a match asks of its computers. The host has it answered, wherever it does its thinking."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from random import Random
from typing import NamedTuple

from playable.bots import allowance, choose
from playable.core import SILENCE, Game, Move, Observation, Seat


class Question(NamedTuple):
    """For the mover's move; or else whether any of these seats will speak out of turn."""

    game: Game
    number: int  # tells an answer that comes too late
    seats: Sequence[tuple[Seat, str]]  # each with its level
    out_of_turn: bool
    legal: Sequence[Move]
    observe: Callable[[Seat], Observation]
    rng: Random


class Answer(NamedTuple):
    number: int
    move: Move  # SILENCE if nobody interrupts


def answer(question: Question, waiting: bool = False) -> Answer:
    """With a person `waiting`, a computer looks further, but stops at a deadline."""
    game, rng = question.game, question.rng
    if question.out_of_turn:
        order = list(question.seats)
        rng.shuffle(order)
        said = (choose(game, question.observe(seat), level, rng) for seat, level in order)
        return Answer(question.number, next((move for move in said if move != SILENCE), SILENCE))
    ((seat, level),) = question.seats
    if level == "random":  # it needs no observation, which takes time to gather
        return Answer(question.number, rng.choice(question.legal))
    budget = allowance(game, level, waiting)
    return Answer(question.number, choose(game, question.observe(seat), level, rng, budget))


def advice(game: Game, seen: Observation, rng: Random) -> Move:
    """A hint. It must not do a person's remembering."""
    seen = replace(seen, events=tuple(event for event in seen.events if not event.fleeting))
    return choose(game, seen, "hard", rng, allowance(game, "hard", waiting=True))
