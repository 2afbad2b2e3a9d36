"""A room while someone is connected to it. Whatever changes it is stored, then acknowledged, then shown."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress
from time import time

from catalog.serve.rooms import document
from catalog.serve.rooms.document import Holder
from catalog.serve.rooms.limits import DAY, Limits
from catalog.serve.rooms.orders import Orders
from catalog.serve.rooms.presence import Elsewhere
from catalog.serve.rooms.referee import Referee
from catalog.serve.rooms.requests import Download, Order, Request, Undo
from catalog.serve.rooms.store import Store, StoreError
from catalog.serve.rooms.visitor import Message, Visitor
from playable.core import InputError, Text, _
from playable.host.messages import Plain, Race
from playable.match.actions import RefusedError

ATTEMPTS = 8  # to store one action, while other processes keep getting there first
GONE = _("There is no such room. A room is kept for 30 days from its last move.")
UNSTORED = _("The server cannot store the game just now, so nothing has changed. Try again.")
BROKEN = _("The game has run into a fault, so nothing has changed.")
log = logging.getLogger("fogliaccio.rooms")


class Room:
    def __init__(self, room_id: str, version: int, referee: Referee, store: Store, limits: Limits) -> None:
        self.id, self.version, self.referee = room_id, version, referee
        self._store, self._limits = store, limits
        self.visitors: list[Visitor] = []
        self.elsewhere = Elsewhere()
        self.wrote_last = False
        self.stirred = asyncio.Event()  # set at every change
        self.lock = asyncio.Lock()  # held while the match may be ahead of the store
        self.telling = asyncio.Lock()  # held while other processes are being told who is here

    @property
    def holders(self) -> set[Holder]:
        """Those with a seat who are connected here."""
        seated = {chair.holder for chair in self.referee.stored.chairs}
        return {each.holder for each in self.visitors if each.holder and each.holder in seated}

    @property
    def present(self) -> set[Holder]:
        return self.holders | self.elsewhere.holders

    @property
    def spectators(self) -> int:
        holders = self.holders
        return sum(each.holder not in holders for each in self.visitors)

    async def admit(self, visitor: Visitor, name: str | None, welcome: Message) -> None:
        """With a `name`, even an empty one, it takes a seat if it has none and one is free."""
        holder = visitor.holder
        async with self.lock:
            await self._reload()
            if holder and name is not None:
                await self.change(lambda: self._orders(holder).sit(name))
            room = self.referee.stored
            belongs = holder and (holder == room.host or room.seats_of(holder))
            if not belongs and self.spectators + self.elsewhere.spectators >= self._limits.spectators:
                raise RefusedError(_("A room has at most {n} spectators.", n=self._limits.spectators))
            self.visitors.append(visitor)
            tabs = [each for each in self.visitors if holder and each.holder == holder]
            for oldest in tabs[: -self._limits.tabs]:
                oldest.dismiss(_("This seat is open in too many other tabs."))
                self.visitors.remove(oldest)
            await self.show(visitor, welcome)

    async def release(self, visitor: Visitor) -> None:
        async with self.lock:
            with suppress(ValueError):
                self.visitors.remove(visitor)
            await self.show()

    async def serve(self, visitor: Visitor, request: Request, ack: Message) -> None:
        async with self.lock:
            chosen = visitor.screen.selection.chosen if visitor.screen else ()

            def attempt() -> Text | None:
                if visitor.screen:  # an attempt that could not be stored has used it up
                    visitor.screen.selection.chosen = chosen
                return self._carry_out(visitor, request)

            try:
                if isinstance(request, Download):
                    return visitor.send(ack, visitor.file(self.referee, request))
                notice = await self.change(attempt)
            except Exception as error:  # a game's own code may raise anything
                await self.show(visitor, ack | {"refused": True}, visitor.refusal(explained(error)))
            else:
                said = [{"says": "notice", "text": visitor.voice(notice)}] if notice else []
                await self.show(visitor, ack, *said)

    def _carry_out(self, visitor: Visitor, request: Request) -> Text | None:
        if isinstance(request, Undo) and visitor.screen and visitor.screen.selection.chosen:
            request = Plain("cancel")
        if isinstance(request, Order):
            if not visitor.holder:
                raise RefusedError(_("That seat is not yours."))
            self._orders(visitor.holder).carry_out(request)
            return None
        assert not isinstance(request, Download)
        if isinstance(request, Race):
            self.referee.keep_time(time())
        return visitor.obey(self.referee, request)

    def _orders(self, holder: Holder) -> Orders:
        return Orders(self.referee, holder, self.present, self._limits)

    async def change(self, act: Callable[[], object]) -> Text | None:
        """With the lock held. If another process has got there first, `act` is tried on what that stored."""
        for _attempt in range(ATTEMPTS):
            referee = self.referee
            try:
                said = act()
                following = referee.taken(time())
                if following == referee.stored:
                    referee.confirm(following)
                    return said if isinstance(said, Text) else None
                expires = following.moved + self._limits.days * DAY
                if await self._store.swap(self.id, self.version, document.written(following), expires):
                    self.version, self.wrote_last = self.version + 1, True
                    referee.confirm(following)
                    self.stirred.set()
                    return said if isinstance(said, Text) else None
            except Exception:
                referee.follow(referee.stored)
                raise
            referee.follow(referee.stored)
            await self._reload()
        raise StoreError("other processes kept changing a room")

    async def refresh(self, version: float) -> None:
        """Another process has stored that version, or who is connected has changed."""
        async with self.lock:
            try:
                if version > self.version:
                    await self._reload()
                await self.show()
            except InputError as error:
                for visitor in self.visitors:
                    visitor.dismiss(error.message, gone=error.message is GONE)
            except StoreError as error:
                explained(error)

    async def _reload(self) -> None:
        stored = await self._store.get(self.id)
        if stored is None:
            raise InputError(GONE)
        if stored.version != self.version:
            self.referee.follow(document.read(stored.text))
            self.version, self.wrote_last = stored.version, False
            await self.show()

    async def pause_an_abandoned_race(self, since: float) -> None:
        """Its clock stopped with the last connection, and must not start before people are looking."""
        race = self.referee.match.race

        def pause() -> None:
            if race := self.referee.match.race:
                race.paused = True

        if race and not (race.paused or self.referee.stored.over) and self.referee.stored.due < since:
            async with self.lock:
                await self.change(pause)

    async def show(self, asker: Visitor | None = None, *first: Message) -> None:
        """With the lock held. Whoever asked is answered before the others are told."""
        present = self.present
        for visitor in sorted(self.visitors, key=lambda each: each is not asker):
            try:
                news = visitor.news(self.referee, present, asked=visitor is asker)
            except Exception as error:
                visitor.screen, news = None, [visitor.refusal(explained(error))]
            visitor.send(*(first if visitor is asker else ()), *news)
            await asyncio.sleep(0)  # it goes out, and other rooms have their turn
        self.stirred.set()


def explained(error: Exception) -> Text | str:
    """For the player. What is not the player's doing is logged too."""
    if isinstance(error, InputError):
        return error.message
    if isinstance(error, StoreError):
        log.error("A room could not be stored or read. %s", error)
        return UNSTORED
    log.error("A fault in a room", exc_info=error)
    return BROKEN
