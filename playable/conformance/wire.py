"""The leak test's last word: the bytes that each seat's own screen is sent, and a spectator's."""

import json
from collections.abc import Iterable, Sequence
from random import Random

from playable.conformance.errors import ConformanceError
from playable.conformance.sample import Sample, cut, everyone, name_of, where
from playable.conformance.seating import Apart, at_one_screen
from playable.conformance.twins import Step, knowledge, offered
from playable.core import CHANCE, Move, Position, Seat
from playable.core.session import Session
from playable.host.serving import frame_message
from playable.match.sight import GLIMPSED_MOVES


def compare_messages(
    whole: Session, number: int, history: Sequence[Step], seats: Iterable[Seat | None]
) -> None:
    """At every moment of the secret move, and of the first move that gives each other occasion for a leak."""
    real, twin = both = Apart(cut(whole, number)), Apart(cut(whole, number))
    for apart in both:
        apart.raise_hands()
    secret = f"{whole.moves[number]} or {history[0].move}"
    read: dict[Seat | None, set[str]] = {seat: set() for seat in seats}
    for length, step in enumerate(history, 1):
        at, recent = number + length - 1, history[max(0, length - GLIMPSED_MOVES) : length]
        real.play(whole.actors[at], whole.moves[at])
        twin.play(whole.actors[at], step.move)
        for seat in (seat for seat in read if seat in step.seats):
            if occasions := _occasions(real.session.position, step, seat) - read[seat]:
                read[seat] |= occasions
                # What was glimpsed may differ as it flashes by, and in the prompt line that repeats it.
                one, other = (apart.sent(seat)[0 if step.seats[seat] else -1 :] for apart in both)
                if part := _difference(one, other, prompts=all(each.seats[seat] for each in recent)):
                    raise _leak(part, secret, seat, real.session)
                if seat is None:
                    _compare_shared(real.session, twin.session, recent, secret)
            else:
                for apart in both:
                    apart.screens[seat].showing.to_the_present()


def _occasions(real: Position, twin: Step, seat: Seat | None) -> set[str]:
    mover = real.mover
    happens = {
        "the secret is there": True,
        "a moment is shown": any(event.moment and event.reaches(seat) for event in twin.events),
        "someone is asked": mover != CHANCE and seat is None,
        "this seat is asked": seat is not None and not real.racing and offered(real, seat),
        "the mover's choice rests on it": mover != CHANCE and real.moves() != twin.position.moves(),
    }
    return {occasion for occasion, now in happens.items() if now}


def _compare_shared(real: Session, twin: Session, recent: Sequence[Step], secret: str) -> None:
    """Behind a curtain the shared screen is a spectator's. With none, it is everyone's."""
    looking = (None,) if real.game.curtain else everyone(real)
    if all(seat in recent[-1].seats for seat in looking):
        prompts = all(step.seats[seat] for step in recent for seat in looking)
        if part := _difference(_shared(real), _shared(twin), prompts):
            raise ConformanceError(f"the shared screen leaks {secret} in {part}, {where(real)}")


def _shared(session: Session) -> list[bytes]:
    return [json.dumps(frame_message(at_one_screen(session).screen, {})).encode()]


def no_sealed_move_leaks(sample: Sample) -> None:
    """A move made ahead of its turn changes nothing that anyone else is sent, until the rules let it out."""
    rng = Random(0)
    for seat in range(sample.players):
        stops = [
            (whole, number)
            for whole in sample.playouts
            for number, position in enumerate(whole.positions[:-1])
            if seat != position.mover and len(position.sealed_moves(seat)) > 1
        ]
        if stops:
            whole, number = rng.choice(stops)
            _compare_sealed(whole, number, seat, rng.sample([*whole.positions[number].sealed_moves(seat)], 2))


def _compare_sealed(whole: Session, number: int, sealer: Seat, moves: Sequence[Move]) -> None:
    """As it is sealed, as the seats before it move, and as the match plays it."""
    one, other = both = Apart(cut(whole, number)), Apart(cut(whole, number))
    for apart, move in zip(both, moves, strict=True):
        apart.play(sealer, move)
    seats = [seat for seat in everyone(whole) if seat != sealer]
    for at in range(number, len(whole.moves)):
        for seat in seats:
            if part := _difference(one.sent(seat), other.sent(seat)):
                raise _leak(part, f"the sealed {' or '.join(moves)}", seat, one.session)
        if sealer not in one.match.sealed:
            return
        for apart in both:
            apart.play(whole.actors[at], whole.moves[at])
        for played in range(at, min(one.match.moves, other.match.moves)):
            first, second = knowledge(one.session, played), knowledge(other.session, played)
            seats = [seat for seat in seats if first[seat] == second[seat]]


def _leak(part: str, secret: str, seat: Seat | None, session: Session) -> ConformanceError:
    return ConformanceError(f"a message leaks {secret} to {name_of(seat)} in {part}, {where(session)}")


def _difference(real: Sequence[bytes], twin: Sequence[bytes], prompts: bool = True) -> str | None:
    """The part in which two runs of messages differ, if they do."""
    if len(real) != len(twin):
        return "the number of its moments"
    for one, other in zip(real, twin, strict=True):
        if one != other:
            parts = _parts(json.loads(one), json.loads(other), "")
            if parts := [part for part in parts if prompts or part != "frame.html.prompt"]:
                return parts[0]
    return None


def _parts(one: object, other: object, path: str) -> list[str]:
    if isinstance(one, dict) and isinstance(other, dict) and list(one) == list(other):
        return [part for key in one for part in _parts(one[key], other[key], f"{path}.{key}")]
    return [] if json.dumps(one) == json.dumps(other) else [path.removeprefix(".") or "its keys"]
