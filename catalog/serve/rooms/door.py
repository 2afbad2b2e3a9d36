"""The WebSocket by which devices reach the rooms: who may come in, how much they may say, and heartbeats."""

import asyncio
from collections import Counter
from collections.abc import Collection
from contextlib import suppress
from functools import lru_cache
from ipaddress import ip_address
from time import monotonic
from urllib.parse import urlsplit

from starlette.websockets import WebSocket, WebSocketDisconnect

from catalog.model import LANGUAGES
from catalog.serve.rooms.document import holder_of
from catalog.serve.rooms.house import House
from catalog.serve.rooms.limits import Allowance, household
from catalog.serve.rooms.referee import LAG
from catalog.serve.rooms.requests import (
    Envelope,
    Find,
    Glance,
    Host,
    Join,
    Plain,
    greeting_in,
    request_in,
    unsealed,
)
from catalog.serve.rooms.room import GONE, Room, explained, log
from catalog.serve.rooms.store import StoreError
from catalog.serve.rooms.visitor import Visitor
from catalog.site.addresses import checked_site_url
from playable.core import InputError, Text, _
from playable.core.errors import quoted
from playable.host.messages import MessageError, Press, Race, Type

BEAT = 10.0  # seconds of silence after which a device is asked for a sign of life, and again until it is cut


class BusyError(InputError):
    """A limit that time will lift, so the device may come back."""


class Door:
    def __init__(self, house: House, origins: Collection[str] = ()) -> None:
        """`origins` are those of sites on other hosts that may use the rooms."""
        self._house, self._origins = house, origins
        self._arrivals, self._connected = Allowance(house.limits.arrivals), Counter[str]()

    async def answer(self, socket: WebSocket) -> None:
        if not is_trusted(socket.headers.get("origin", ""), socket.headers.get("host", ""), self._origins):
            _say_refused(quoted(socket.headers.get("origin", "no origin"), 100))
            await socket.close()
            return
        await socket.accept()
        address, limits = household(socket.client.host if socket.client else ""), self._house.limits
        language = next((it for it in LANGUAGES if it == socket.query_params.get("language")), LANGUAGES[0])
        visitor = Visitor(None, language)
        writing = asyncio.create_task(_write(socket, visitor))
        self._connected[address] += 1
        try:
            if self._connected[address] > limits.connections or not self._arrivals.spend(address):
                raise BusyError(_("There are too many connections from your address. Wait a minute."))
            await _Call(self._house, socket, visitor, address).run()
        except WebSocketDisconnect:
            pass
        except Exception as error:
            gone = isinstance(error, InputError) and error.message is GONE
            visitor.dismiss(explained(error), gone=gone, retry=isinstance(error, BusyError | StoreError))
        finally:
            self._connected[address] -= 1
            if not self._connected[address]:
                del self._connected[address]
            visitor.outbox.put_nowait(None)
            with suppress(TimeoutError):
                await asyncio.wait_for(writing, BEAT)


def origin_of(address: str) -> str:
    """As a browser would send it."""
    parts = urlsplit(checked_site_url(address, "--origin").lower())
    usual = ":443" if parts.scheme == "https" else ":80"
    return f"{parts.scheme}://{parts.netloc.removesuffix(usual)}"


def is_trusted(origin: str, host: str, others: Collection[str]) -> bool:
    """A page from the server's own host, at any port, or from a site that its owner has named."""
    try:
        page, server = urlsplit(origin).hostname, urlsplit(f"//{host}").hostname
    except ValueError:
        return False
    return origin in others or bool(page and (page == server or (_is_local(page) and _is_local(server))))


@lru_cache(256)  # so that each is said once
def _say_refused(origin: str) -> None:
    log.warning("A page from %s was refused the rooms. If it is yours, add --origin.", origin)


def _is_local(host: str | None) -> bool:
    with suppress(ValueError):
        return host == "localhost" or ip_address(host or "").is_loopback
    return False


async def _write(socket: WebSocket, visitor: Visitor) -> None:
    with suppress(WebSocketDisconnect, RuntimeError):  # the device has gone
        while (text := await visitor.outbox.get()) is not None:
            await socket.send_text(text)
        await socket.close()


class _Call:
    """One connection, from its greeting to its end."""

    def __init__(self, house: House, socket: WebSocket, visitor: Visitor, address: str) -> None:
        self._house, self._socket, self._visitor, self._address = house, socket, visitor, address
        self._rate = Allowance(house.limits.messages)

    async def run(self) -> None:
        house, visitor = self._house, self._visitor
        envelope = unsealed(await self._next())
        match greeting := greeting_in(envelope):
            case Find():
                return visitor.send(await house.find(greeting, self._address))
            case Glance():
                return visitor.send(await house.glance(greeting))
            case Host():
                greeting = Join(greeting.token, await house.open(greeting, self._address))
        holder = holder_of(greeting.token)
        visitor.holder, visitor.shown = None if greeting.watch else holder, greeting.shown or ()
        async with house.visiting(greeting.room) as room:
            try:
                welcome = {"says": "ack", "n": envelope.number, "room": room.id}
                await room.admit(visitor, greeting.name if greeting.sit else None, welcome)
                await self._listen(room, envelope.number)
            finally:
                await room.release(visitor)

    async def _listen(self, room: Room, answered: int) -> None:
        visitor = self._visitor
        while visitor in room.visitors:
            self._house.announce(room.id)
            text, envelope = await self._next(), None
            try:
                envelope = unsealed(text)
                request = request_in(envelope)
            except MessageError as error:
                ack = [{"says": "ack", "n": envelope.number, "refused": True}] if envelope else []
                visitor.send(*ack, visitor.refusal(error.message))
                continue
            ack = [{"says": "ack", "n": envelope.number}]
            if envelope.number <= answered or request == Plain("beat"):
                async with room.lock:  # so that it follows all that was stored before it
                    visitor.send(*ack)
                continue
            answered = envelope.number
            if isinstance(request, Press | Type) or (isinstance(request, Race) and request.pick):
                await _even_out(room, envelope)
            await room.serve(visitor, request, *ack)

    async def _next(self) -> str:
        limits = self._house.limits
        for _beat in range(2):
            with suppress(TimeoutError):
                async with asyncio.timeout(BEAT):
                    event = await self._socket.receive()
                break
            self._visitor.send({"says": "beat"})
        else:
            raise WebSocketDisconnect
        if event["type"] == "websocket.disconnect":
            raise WebSocketDisconnect
        text: str = event.get("text") or ""
        if len(event.get("bytes") or text.encode()) > limits.message:
            raise InputError(_("A message has at most {n} bytes.", n=limits.message))
        if not self._rate.spend():
            raise BusyError(_too_fast(*limits.messages))
        return text


def _too_fast(times: int, seconds: float) -> Text:
    return _("A device may send {n} messages a second.", n=round(times / seconds))


async def _even_out(room: Room, envelope: Envelope) -> None:
    """A racer's press is held until its round trip has taken LAG, so that a quicker line is no advantage."""
    race = room.referee.match.race
    if race and race.open and not room.referee.stored.quick:
        travelled = 0 if envelope.sent is None else monotonic() - envelope.sent / 1000
        await asyncio.sleep(LAG - min(max(travelled, 0), LAG))
