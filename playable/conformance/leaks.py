"""The leak test. Each secret move of the playouts gets twins.

Whatever a seat is told, shown, offered, sent or advised must be the same in both histories.
"""

from collections import Counter, defaultdict
from collections.abc import Hashable, Sequence
from itertools import islice
from random import Random
from typing import NamedTuple

from playable.bots import choose
from playable.conformance import wire
from playable.conformance.errors import ConformanceError, require
from playable.conformance.sample import Sample, cut, everyone, name_of, where
from playable.conformance.twins import (
    Knowledge,
    Step,
    alike,
    knowledge,
    known,
    offered,
    others,
    told,
    twin_history,
    twins,
)
from playable.core import CHANCE, Budget, Event, Position, Seat
from playable.core.position import throw
from playable.core.session import Session

FAR = 3  # of each kind of secret move: how many are followed far
LONG, SHORT = 150, 10  # moves for which a twin is followed in the rules, and on the screens
LOOKS = 2  # of a playout: private looks at an old secret, up to which all recent twins are followed
OPEN_MOVES = 20  # of a playout, searched for a secret that is not declared


class _Kind(NamedTuple):
    """Who moved, and in what words it was told: a rare secret must not be lost among common ones."""

    actor: Seat
    words: Hashable


def no_secret_leaks(sample: Sample) -> None:
    rng, kinds = Random(0), Counter[_Kind]()
    advised, read = set[_Kind](), defaultdict[Hashable, set[Seat | None]](set)
    for whole in [_in_earnest(sample), *sample.playouts]:
        real = [knowledge(whole, number) for number in range(len(whole.moves) - 1)]
        looks = [number for number, seats in enumerate(real) if _is_private_look(seats)][:LOOKS]
        for number in rng.sample(range(len(real)), len(real)):
            found, kind = list(twins(whole, number, real[number], rng)), _kind(whole, number)
            kinds[kind] += bool(found)
            ahead = [1 + look - number for look in looks if look - number < LONG]
            reach = LONG if kinds[kind] <= FAR else max([1, *ahead])
            for other, seats in found:
                history = list(islice(twin_history(whole, number, other, seats), reach))
                _compare_positions(whole, number, history)
                if not history:
                    continue
                # Everyone's messages are read once for each wording, and someone's for each who moved.
                unread = [seat for seat in history[0].seats if seat not in read[kind.words]]
                if kind not in advised:
                    _compare_advice(whole, number, history[:SHORT], rng)
                    unread = unread or [rng.choice(list(history[0].seats))]
                if unread:
                    wire.compare_messages(whole, number, history[:SHORT], unread)
                advised.add(kind)
                read[kind.words].update(unread)
    require(kinds.total(), "the game declares secrets, and no move is secret from anyone")


def _is_private_look(seats: Knowledge) -> bool:
    """Everyone sees the same move, and only some what it reveals."""
    return any(each.move == seats[None].move != "" and each != seats[None] for each in seats.values())


def _in_earnest(sample: Sample) -> Session:
    """The start of a game between computers, which reaches what random play is too rash to."""
    session, rng = Session(sample.game, sample.setup), Random(0)
    while not session.result and len(session.moves) < LONG:
        seat = session.position.mover
        move = None if seat == CHANCE else choose(sample.game, session.observe(seat), "easy", rng, Budget(20))
        session.play(move or rng.choice([throw(session.position, rng), *session.interruptions()]))
    return session


def _kind(whole: Session, number: int) -> _Kind:
    return _Kind(
        whole.actors[number], tuple(event.text and event.text.message for event in whole.events[number])
    )


def _compare_positions(whole: Session, number: int, history: Sequence[Step]) -> None:
    for at, step in enumerate(history, number):
        for seat in step.seats:
            if leak := _leak(whole.positions[at + 1], whole.events[at], step, seat):
                secret = f"{whole.moves[number]} or {history[0].move}"
                raise ConformanceError(f"{leak} {secret} to {name_of(seat)}, {where(whole, at + 1)}")


def _leak(real: Position, events: Sequence[Event], twin: Step, seat: Seat | None) -> str | None:
    glimpses = twin.seats[seat]
    if told(twin.events, seat, glimpses) != told(events, seat, glimpses):
        return "an event leaks"
    if twin.position.view(seat) != real.view(seat):
        return "the view leaks"
    if glimpses and _moments(twin.events, seat) != _moments(events, seat):
        return "a moment leaks"
    return "the moves on offer leak" if _options(twin.position, seat) != _options(real, seat) else None


def _moments(events: Sequence[Event], seat: Seat | None) -> list[Hashable]:
    return [event.moment.view(seat) for event in events if event.moment and event.reaches(seat)]


def _options(position: Position, seat: Seat | None) -> object:
    """Whose turn it is, whether the curtain falls for it, and what this seat may do, in turn or out of it."""
    turn = position.mover, position.mover != CHANCE and position.keeps_secrets(position.mover)
    if seat is None:
        return turn
    return turn, offered(position, seat), [*position.sealed_moves(seat)], position.may_raise_hand(seat)


def _compare_advice(whole: Session, number: int, history: Sequence[Step], rng: Random) -> None:
    """For one seat, when it is first asked for a move. Computers remember what they have glimpsed."""
    asked: dict[Seat, int] = {}
    for length, step in enumerate(history, 1):
        if not all(step.seats.values()):
            break
        for seat in step.seats:
            if seat is not None and not step.position.racing and offered(step.position, seat):
                asked.setdefault(seat, length)
    if asked:
        seat, length = rng.choice(list(asked.items()))
        real, twin = cut(whole, number + length), cut(whole, number)
        twin.play_all(step.move for step in history[:length])
        secret = f"{whole.moves[number]} from {history[0].move}"
        require(
            _advice(real, seat) == _advice(twin, seat),
            f"a computer cheats: in seat {seat} it tells {secret}, {where(real)}",
        )


def _advice(session: Session, seat: Seat) -> object:
    game, seen = session.game, session.observe(seat)
    moves = [choose(game, seen, level, Random(1), Budget(300)) for level in ("easy", "hard")]
    return moves, game.imagine and game.imagine(seen, Random(1))


def every_secret_is_declared(sample: Sample) -> None:
    """A move that a seat may know, and cannot see, is a secret that the leak test would pass over."""
    rng = Random(0)
    for whole in sample.playouts:
        numbers = range(len(whole.moves) - 1)
        private = [n for n in numbers if any(event.audience for event in whole.events[n])]
        for number in {*numbers[:10], *private[:10], *rng.sample(numbers, min(OPEN_MOVES, len(numbers)))}:
            position, move = whole.positions[number], whole.moves[number]
            for other in others(whole, number, rng)[:1]:
                events, after = position.events(other), position.play(other)
                for seat in everyone(whole):
                    if seat == whole.actors[number] or told(events, seat) != told(whole.events[number], seat):
                        continue
                    secret = alike(*(known(sample.game, position, each, seat) for each in (move, other)))
                    require(
                        secret or after.view(seat) != whole.positions[number + 1].view(seat),
                        f"{move} is secret from {name_of(seat)}, and not declared so in `known`",
                    )
