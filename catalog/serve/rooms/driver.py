"""What moves a room on while no person is awaited: the dice, the computers, the clock and the windows."""

import asyncio
from contextlib import suppress
from time import time

from catalog.serve.rooms.room import Room, explained
from catalog.serve.rooms.thinking import Task, Thinkers, Thought
from playable.core import _
from playable.match.actions import Awaited

# In seconds. Any process may take the next step, but it is left to the one that took the last.
GRACE = 3.0
RETRY, LONGEST_RETRY = 1.0, 30.0
BY_LOT = _("A computer failed to choose, so its move was drawn by lot.")


class Driver:
    def __init__(self, room: Room, thinkers: Thinkers) -> None:
        self._room, self._thinkers = room, thinkers
        self._thought: tuple[Task, Thought] | None = None
        self._seen = (0, 0.0)  # a version, and when it was first seen

    async def run(self) -> None:
        """Until it is cancelled, which must be done with the room's lock held."""
        room, retry = self._room, RETRY
        while True:
            try:
                await self._turn()
                retry = RETRY
            except Exception as error:  # a game's own code may raise anything
                why = explained(error)
                for visitor in room.visitors:
                    visitor.send(visitor.refusal(why))
                await asyncio.sleep(retry)
                retry = min(2 * retry, LONGEST_RETRY)

    async def _turn(self) -> None:
        room = self._room
        async with room.lock:
            room.stirred.clear()
            version, due, match = room.version, room.referee.next_step(), room.referee.match
            question = match.question() if due is not None and match.awaited is Awaited.COMPUTERS else None
            record = room.referee.stored.record
        if self._seen[0] != version:
            self._seen = version, time()
        if due is not None and room.elsewhere and not room.wrote_last:
            due = max(due, self._seen[1]) + GRACE
            if await self._is_stirred_before(due):
                return
        thought = None
        if question:  # the computer thinks while the last move is being shown
            task = Task(room.id, record, tuple(question.seats), question.out_of_turn)
            if not self._thought or self._thought[0] != task:
                self._thought = task, await self._thinkers.think(task, question)
            thought = self._thought[1]
        if await self._is_stirred_before(due):
            return
        answer = thought.answer._replace(number=question.number) if thought and question else None
        async with room.lock:
            await room.change(lambda: room.referee.step(answer) if room.version == version else None)
            await room.show()
            for visitor in room.visitors if thought and thought.failed else ():
                visitor.send(visitor.refusal(BY_LOT))
        self._thought = None

    async def _is_stirred_before(self, due: float | None) -> bool:
        with suppress(TimeoutError):
            async with asyncio.timeout(None if due is None else due - time()):
                await self._room.stirred.wait()
        return self._room.stirred.is_set()
