"""A room server in a process of its own, and devices that press by lot, for the benchmarks."""

import asyncio
import json
import multiprocessing
import re
import socket
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from html import unescape
from pathlib import Path
from random import Random
from secrets import token_hex
from time import perf_counter
from typing import Any, NamedTuple

from starlette.applications import Starlette
from starlette.routing import WebSocketRoute
from starlette.websockets import WebSocket
from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import ConnectionClosed
from websockets.typing import Origin

from catalog.serve import server
from catalog.serve.rooms.abridging import Abridger
from catalog.serve.rooms.app import with_rooms
from catalog.serve.rooms.limits import Limits, Rate
from catalog.serve.rooms.sqlite import SqliteStore

PLENTY = Rate(1_000_000, 1)  # every device here has one address, and is quicker than a person
LIMITS = Limits(messages=PLENTY, connections=PLENTY.times, arrivals=PLENTY, new_rooms=PLENTY)


class Served(NamedTuple):
    url: str
    pid: int


@contextmanager
def room_server(database: Path) -> Iterator[Served]:
    """It also has a bare echo, at `echo`."""
    with server.listening(0) as listener:
        process = multiprocessing.get_context("spawn").Process(target=_serve, args=(listener, database))
        process.start()
        try:
            assert process.pid
            yield Served(server.address_of(listener), process.pid)
        finally:
            process.terminate()
            process.join()


def _serve(listener: socket.socket, database: Path) -> None:
    async def echo(line: WebSocket) -> None:
        await line.accept()
        async for text in line.iter_text():
            await line.send_text(text)

    bare = Starlette(routes=[WebSocketRoute("/echo", echo)])
    server.run(with_rooms(bare, SqliteStore(database), limits=LIMITS), listener)


async def dial(url: str, path: str) -> ClientConnection:
    address = url.replace("http", "ws", 1) + path
    return await connect(
        address, origin=Origin(url.rstrip("/")), proxy=None, ping_interval=None, open_timeout=60
    )


class Guest:
    def __init__(self, line: ClientConnection, news: asyncio.Event) -> None:
        self._line, self._news, self._number = line, news, 0
        self._answer = asyncio.Future[tuple[float, dict[str, Any]]]()
        self._reading = asyncio.create_task(self._read())
        self.shown: dict[str, Any] = {"frame": {"state": "busy"}}
        self.errors: list[str] = []

    async def _read(self) -> None:
        abridger = Abridger()
        with suppress(ConnectionClosed):
            async for text in self._line:
                arrived = perf_counter()
                for message in json.loads(text):
                    if message["says"] == "frame":
                        abridger.restore(message["frame"])
                        self.shown = message
                    elif message["says"] == "beat":
                        await self._line.send('{"n": 0, "do": "beat"}')
                    elif message["says"] == "ack" and message["n"] == self._number:
                        self._answer.set_result((arrived, message))
                    elif message["says"] in ("error", "closed"):
                        self.errors.append(message["text"])
                self._news.set()

    async def ask(self, **request: object) -> tuple[float, dict[str, Any]]:
        """The milliseconds until the answer arrived, with its frame; and its acknowledgement."""
        self._number, self._answer, began = self._number + 1, asyncio.Future(), perf_counter()
        await self._line.send(json.dumps({"n": self._number, **request}))
        arrived, ack = await asyncio.wait_for(self._answer, 60)
        return (arrived - began) * 1000, ack

    async def press(self, pick: str) -> float:
        return (
            await self.ask(do="pick", pick=pick, seat=self.shown["seat"], decision=self.shown["decision"])
        )[0]

    @property
    def state(self) -> str:
        return str(self.shown["frame"]["state"])

    def picks(self) -> list[str]:
        html = self.shown["frame"]["html"]
        return list(map(unescape, re.findall(r'data-pick="([^"]*)"', html["board"] + html["buttons"])))

    async def leave(self) -> None:
        await self._line.close()
        await self._reading


class Party:
    """The devices of one room, the host's first. It has no pauses."""

    def __init__(self, guests: Sequence[Guest], news: asyncio.Event) -> None:
        self.guests, self._news, self._round = guests, news, 1

    @classmethod
    async def gathered(cls, url: str, game: str, seats: Sequence[str]) -> "Party":
        news = asyncio.Event()
        guests = [Guest(await dial(url, "rooms/"), news) for _device in range(1 + seats.count("guest"))]
        form = {"seats": ",".join(seats)}
        _time, ack = await guests[0].ask(do="host", token=token_hex(32), game=game, form=form, quick=True)
        for guest in guests[1:]:
            await guest.ask(do="join", token=token_hex(32), room=ack["room"], sit=True)
        return cls(guests, news)

    async def press(self, rng: Random) -> float | None:
        """One press by lot, once there is one to make: its milliseconds, or None at the game's end."""
        while not (able := [guest for guest in self.guests if guest.state == "ready"]):
            if all(guest.state == "over" for guest in self.guests):
                return None
            self._news.clear()
            await asyncio.wait_for(self._news.wait(), 60)
        guest = rng.choice(able)
        return await guest.press(rng.choice(guest.picks()))

    async def press_on(self, rng: Random) -> float:
        """The same, with a rematch at the end."""
        while (took := await self.press(rng)) is None:
            await self.guests[0].ask(do="rematch", round=self._round)
            self._round += 1
        return took

    async def leave(self) -> None:
        await asyncio.gather(*(guest.leave() for guest in self.guests))
