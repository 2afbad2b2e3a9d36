"""All the rooms of one process. Only those that someone is connected to are in memory."""

import asyncio
import re
from collections.abc import AsyncIterator, Coroutine
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, replace
from secrets import token_hex
from time import monotonic, time
from typing import Any

from catalog.serve.rooms import document, presence
from catalog.serve.rooms.document import holder_of, id_for, new_code
from catalog.serve.rooms.driver import GRACE, Driver
from catalog.serve.rooms.limits import DAY, Allowance, Limits
from catalog.serve.rooms.referee import Referee, first_document
from catalog.serve.rooms.requests import Find, Glance, Host
from catalog.serve.rooms.room import GONE, Room, explained
from catalog.serve.rooms.seating import laid
from catalog.serve.rooms.store import News, Store, Stored, StoreError
from catalog.serve.rooms.thinking import Thinkers
from catalog.serve.rooms.visitor import Message
from playable.core import InputError, _
from playable.match.actions import RefusedError

SWEEP, LINGER = 600, 60  # seconds


@dataclass
class _Tenancy:
    loading: asyncio.Task[Room]
    driver: asyncio.Task[None] | None = None
    users: int = 0
    told: tuple[object, ...] = ()  # what the other processes last heard of it


class House:
    def __init__(self, store: Store, limits: Limits) -> None:
        self.store, self.limits, self._process = store, limits, token_hex(8)
        self._thinkers = Thinkers(limits.thought)
        self._new_rooms = Allowance(limits.new_rooms)
        self._wrong_codes = Allowance(limits.wrong_codes), Allowance(limits.wrong_codes_in_all)
        self._tenancies: dict[str, _Tenancy] = {}
        self._tasks: set[asyncio.Task[Any]] = set()

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        self._start(self.store.watch(self._hear))
        self._start(self._keep_house())
        try:
            yield
        finally:
            for task in self._tasks:
                task.cancel()
            await asyncio.gather(*self._tasks, return_exceptions=True)
            await self.store.close()

    def _start(self, work: Coroutine[None, None, Any]) -> asyncio.Task[Any]:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return task

    async def open(self, request: Host, address: str) -> str:
        """The id of the room that this token has opened, now or before."""
        host, limits = holder_of(request.token), self.limits
        room_id = id_for(host)
        session, chairs = laid(request.game, request.form, host, (), limits.seats)
        while not await self.store.get(room_id):
            if await self.store.count() >= limits.rooms:
                raise RefusedError(_("This server has as many rooms as it can keep. Try another day."))
            if not self._new_rooms.spend(address):
                most = limits.new_rooms.times
                raise RefusedError(_("One address may open {n} rooms a day. Try again later.", n=most))
            new = replace(
                first_document(session, chairs, host, new_code()), quick=request.quick, moved=time()
            )
            if not await self.store.add(room_id, new.code, document.written(new), time() + limits.days * DAY):
                await self.store.sweep()  # the code is taken, or the id by a room that has expired
        return room_id

    async def find(self, request: Find, address: str) -> Message:
        """Past the limit even a right code is refused, or the answer would tell it from a wrong one."""
        own, shared = self._wrong_codes
        if not (own.has_room(address) and shared.has_room()):
            raise RefusedError(_("Too many wrong codes. Wait a few minutes, or use the link."))
        code = re.sub(r"[\W_]", "", request.code).upper()
        own.spend(address)  # in advance, or many could be tried at once
        shared.spend()
        room_id = await self.store.find(code)
        if not (room_id and (stored := await self.store.get(room_id))):
            raise RefusedError(_("No room has that code. It has six letters, and no vowels."))
        own.refund(address)
        shared.refund()
        return {"says": "found", "room": room_id, "game": document.read(stored.text).record["game"]}

    async def glance(self, request: Glance) -> Message:
        rooms: dict[str, object] = {}
        for room_id, token in request.tokens.items():
            if not (stored := await self._stored(room_id)):
                rooms[room_id] = {"status": "gone"}
                continue
            room, holder = document.read(stored.text), holder_of(token)
            mine = not set(room.played_by(holder)).isdisjoint(room.awaited)
            status = "over" if room.over else "lobby" if not room.full else "turn" if mine else "others"
            rooms[room_id] = {"status": status, "game": room.record["game"], "at": round(room.moved * 1000)}
        return {"says": "rooms", "rooms": rooms}

    async def _stored(self, room_id: str) -> Stored | None:
        return await self.store.get(room_id) if re.fullmatch(r"[a-z2-7]{20}", room_id) else None

    @asynccontextmanager
    async def visiting(self, room_id: str) -> AsyncIterator[Room]:
        if room_id not in self._tenancies:
            self._tenancies[room_id] = _Tenancy(self._start(self._load(room_id)))
        tenancy = self._tenancies[room_id]
        tenancy.users += 1
        try:
            room = await asyncio.shield(tenancy.loading)
            tenancy.driver = tenancy.driver or self._start(Driver(room, self._thinkers).run())
            yield room
        finally:
            tenancy.users -= 1
            self.announce(room_id)
            if not tenancy.users:
                self._start(self._close(room_id, tenancy))

    async def _load(self, room_id: str) -> Room:
        if not (stored := await self._stored(room_id)):
            raise InputError(GONE)
        # A long game takes time to replay.
        referee = await asyncio.to_thread(Referee, document.read(stored.text))
        room = Room(room_id, stored.version, referee, self.store, self.limits)
        await room.pause_an_abandoned_race(since=time() - 4 * GRACE)
        return room

    async def _close(self, room_id: str, tenancy: _Tenancy) -> None:
        """The dice and the computers first bring the turn to a person, whose list of rooms then says so."""
        room, until = self._room(room_id), monotonic() + LINGER
        while room and not room.referee.match.race and room.referee.next_step() is not None:
            if tenancy.users or monotonic() > until:
                break
            await asyncio.sleep(0.1)
        if tenancy.users or self._tenancies.get(room_id) is not tenancy:
            return
        del self._tenancies[room_id]
        if room and tenancy.driver:
            async with room.lock:
                tenancy.driver.cancel()

    # The other processes

    def _room(self, room_id: str) -> Room | None:
        tenancy = self._tenancies.get(room_id)
        return tenancy.loading.result() if tenancy and tenancy.driver else None

    def announce(self, room_id: str, again: bool = False) -> None:
        """Tell them who is connected here, if that has changed. The first time, ask them the same."""
        if room := self._room(room_id):
            tenancy, here = self._tenancies[room_id], (sorted(room.holders), room.spectators)
            news = {"room": room_id, "process": self._process, "holders": here[0], "spectators": here[1]}
            if again or here != tenancy.told:
                self._start(self._tell(room, news | {"asking": not tenancy.told}))
            tenancy.told = here

    async def _tell(self, room: Room, news: News) -> None:
        async with room.telling:  # so that they arrive in order
            with suppress(StoreError):  # it is told again when the store is back
                await self.store.tell(news)

    def _hear(self, news: News) -> None:
        if not news:
            for room_id, tenancy in self._tenancies.items():
                tenancy.told = ()
                self.announce(room_id)
                self._hear({"room": room_id, "version": float("inf")})
        elif not (room := self._room(news["room"])):
            return
        elif "version" in news:
            self._start(room.refresh(news["version"]))
        elif news["process"] != self._process:
            room.elsewhere.hear(news)
            self.announce(room.id, again=news["asking"])
            self._start(room.refresh(room.version))

    async def _keep_house(self) -> None:
        swept = -float("inf")
        while True:
            if monotonic() - swept > SWEEP:
                swept = monotonic()
                try:
                    await self.store.sweep()
                except StoreError as error:
                    explained(error)
            await asyncio.sleep(presence.REPEAT)
            for room in filter(None, map(self._room, self._tenancies)):
                if room.elsewhere:
                    room.elsewhere.forget_the_silent()
                    self.announce(room.id, again=True)
                    self._start(room.refresh(room.version))
                elif time() > room.referee.stored.moved + self.limits.days * DAY:
                    self._start(room.refresh(float("inf")))
