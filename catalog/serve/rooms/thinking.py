"""The computers think in other processes, so that a slow, stuck or broken one holds up no other room."""

import logging
import os
from collections import OrderedDict
from functools import cache
from pathlib import Path
from random import Random, SystemRandom
from typing import NamedTuple

import anyio
from anyio import to_process

from catalog import outside
from catalog.serve.watching import Watch
from playable import games
from playable.core import SILENCE, Move, Seat
from playable.core.record import Record, replay
from playable.core.session import Session
from playable.match.computers import Answer, Question, answer

# A computer stops at a deadline, so sharing a core makes it a little weaker, and no slower.
AT_ONCE = min(32, 4 * (os.cpu_count() or 1))
KEPT = 64  # sessions in each process, so that a game is not replayed for every move
log = logging.getLogger("fogliaccio.rooms")


class Task(NamedTuple):
    room: str
    record: Record
    seats: tuple[tuple[Seat, str], ...]
    out_of_turn: bool


class Thought(NamedTuple):
    answer: Answer
    failed: bool  # the move was drawn by lot instead


class Thinkers:
    def __init__(self, patience: float) -> None:
        self._patience, self._turns = patience, anyio.Semaphore(AT_ONCE)
        self._processes = anyio.CapacityLimiter(AT_ONCE)

    async def think(self, task: Task, question: Question) -> Thought:
        folders = tuple(map(str, outside.folders()))
        try:
            async with self._turns:
                with anyio.fail_after(self._patience):
                    move = await to_process.run_sync(
                        _think, task, folders, cancellable=True, limiter=self._processes
                    )
        except Exception as error:  # a game's own player may raise anything
            log.warning("A computer failed in %s: %s", question.game.id, type(error).__name__)
            move = SILENCE if task.out_of_turn else SystemRandom().choice(question.legal)
            return Thought(Answer(question.number, move), failed=True)
        return Thought(Answer(question.number, move), failed=False)


# What follows runs in those processes.

_sessions = OrderedDict[str, tuple[Record, Session]]()


def _think(task: Task, folders: tuple[str, ...]) -> Move:
    if _watch(folders).changed():
        games.use(*folders)
        _sessions.clear()
    session = _session(task)
    question = Question(
        session.game, 0, task.seats, task.out_of_turn, session.legal(), session.observe, Random()
    )
    move = answer(question, waiting=True).move
    own = [each for seat, _level in task.seats for each in session.observe(seat).moves]
    if move not in own:
        raise ValueError(move)
    return move


@cache
def _watch(folders: tuple[str, ...]) -> Watch:
    """An edition's games may be edited while it is previewed."""
    if hasattr(os, "nice"):
        os.nice(10)
    games.use(*folders)
    return Watch(map(Path, folders))


def _session(task: Task) -> Session:
    record: Record = task.record | {"moves": []}
    moves = task.record["moves"]
    known, session = _sessions.pop(task.room, (None, None))
    if session is None or known != record or session.moves != moves[: len(session.moves)]:
        session = replay(record, games.load)
    session.play_all(moves[len(session.moves) :])
    _sessions[task.room] = record, session
    if len(_sessions) > KEPT:
        _sessions.popitem(last=False)
    return session
