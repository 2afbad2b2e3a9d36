"""What must hold of a game's rules, with no screen and no computer."""

import json
import re

from playable.conformance.errors import ConformanceError, require
from playable.conformance.sample import Sample, cut, where
from playable.core import CHANCE, Position, Risk
from playable.core.errors import MoveError
from playable.core.position import DRAW, LOSS, WIN
from playable.core.record import MAX_MOVES, read_record, record_of, replay
from playable.core.session import Session

NONSENSE = ("", "zz99", "a1-a1-a1", "-", "²", "0", "x" * 500)


def playouts_end(sample: Sample) -> None:
    for session in sample.playouts:
        require(len(session.moves) < MAX_MOVES, f"a random game had not ended after {MAX_MOVES:,} moves")
        scores = session.result.scores if session.result else ()
        require(
            len(scores) == sample.players and set(scores) <= {LOSS, DRAW, WIN},
            f"the result must give each seat 0, 0.5 or 1, and gives {scores}",
        )
        for number, position in enumerate(session.positions[:-1]):
            if flaw := _flaw(sample, position):
                raise ConformanceError(f"{flaw}, {where(session, number)}")


def _flaw(sample: Sample, position: Position) -> str | None:
    moves, game = position.moves(), sample.game
    if len(set(moves)) != len(moves):
        return "a move is listed twice"
    if re.search(r"[\s,/]", "".join(moves)):
        return "a move has a space, a comma or a slash in it, which a list of moves cannot hold"
    if position.mover != CHANCE and position.mover not in range(sample.players):
        return f"the mover is {position.mover}, which is no seat"
    if position.mover == CHANCE and not game.luck:
        return "chance moves, and the game does not declare `luck`"
    odds = position.odds() if position.mover == CHANCE else None
    if odds is not None and (len(odds) != len(moves) or min(odds) <= 0):
        return "the odds must be one positive weight for each move"
    if not game.secrets and position.view(0) is not position:
        return "a seat's view is not the whole position, and the game declares no secrets"
    return None


def every_seat_has_a_side(sample: Sample) -> None:
    sides = len(sample.game.sides_at(sample.setup))
    require(sides == sample.players, f"`sides` names {sides} of the {sample.players} seats")


def records_replay(sample: Sample) -> None:
    for session in sample.playouts:
        again = replay(read_record(json.dumps(record_of(session))), lambda _id: sample.game)
        require(again.positions == session.positions, "the same moves lead to other positions")
        require(hash(again.position) == hash(session.position), "equal positions have different hashes")
        require(again.result == session.result, "the same moves lead to another result")


def illegal_moves_are_refused(sample: Sample) -> None:
    known = sorted({move for session in sample.playouts for move in session.moves})
    strangers = [*known[:: 1 + len(known) // 25], *NONSENSE]
    for session in sample.turns(6) + sample.turns(3, racing=True):
        spellings = {_loosely(move) for move in (*session.legal(), *session.interruptions())}
        for move in strangers:
            if _loosely(move) not in spellings:
                require(
                    move[:20] in _refusal(session, move), f"the refusal of “{move[:20]}” does not name it"
                )
    whole = sample.playouts[0]
    _refusal(cut(whole, len(whole.moves)), known[0])


def _loosely(move: str) -> str:
    return re.sub(r"[-:>]", "", move).lower()


def _refusal(session: Session, move: str) -> str:
    before, moves = session.position, len(session.moves)
    try:
        session.play(move)
    except MoveError as refusal:
        require(session.position is before, f"“{move[:20]}” is refused, and yet changes the position")
        return str(refusal)
    raise ConformanceError(f"“{move[:20]}” is no legal move, and is played {where(session, moves)}")


def sealed_moves_stay_legal(sample: Sample) -> None:
    """Whatever the seats before it chose, when its own turn comes."""
    for session in sample.playouts:
        sealable: list[set[str]] = [set() for _seat in range(sample.players)]
        for number, position in enumerate(session.positions[:-1]):
            for seat, moves in enumerate(sealable):
                if seat != position.mover:
                    moves.update(position.sealed_moves(seat))
                elif moves and (lost := moves.difference(position.moves())):
                    turn = f"at its turn {where(session, number)}"
                    raise ConformanceError(f"seat {seat} may seal {min(lost)}, which is not legal {turn}")
                else:
                    moves.clear()


def risks_rest_on_legal_moves(sample: Sample) -> None:
    for session in sample.playouts:
        for number, position in enumerate(session.positions[:-1]):
            for risk in position.risks():
                if flaw := _risk_flaw(sample, position, risk):
                    raise ConformanceError(f"the risk of “{risk.mishap}” {flaw}, {where(session, number)}")


def _risk_flaw(sample: Sample, position: Position, risk: Risk) -> str | None:
    moves = set(position.moves())
    if not sample.game.luck:
        return "is run in a game that does not declare `luck`"
    if risk.seat not in range(sample.players):
        return f"falls on {risk.seat}, which is no seat"
    if strangers := {*risk.moves, *risk.among} - moves:
        return f"names {min(strangers)}, which is not among the moves"
    if risk.among and not set(risk.moves) <= set(risk.among):
        return "has a move that `among` leaves out"
    if position.mover != CHANCE:
        return (
            None
            if risk.among and risk.seat == position.mover
            else "is neither chance's nor the mover's guess"
        )
    for move in sorted(moves.difference(risk.among or moves)):
        after = position.play(move)
        if after.mover != CHANCE or (risk.seat, risk.mishap) not in [
            (each.seat, each.mishap) for each in after.risks()
        ]:
            return f"is left unsettled by {move}, and no throw follows to settle it"
    return None
