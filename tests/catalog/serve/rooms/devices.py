"""Devices at a room server, as the page speaks to it."""

import asyncio
import json
import re
import secrets
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from html import unescape
from random import Random
from time import monotonic

from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from catalog.serve.rooms.abridging import Abridger
from catalog.serve.rooms.databases import store_at

PATIENCE = 60
DECISIONS = ("pick", "type", "resign", "undo")


def dial(url, language="en", origin=None, **options):
    address = f"{url.replace('http', 'ws', 1)}rooms/?language={language}"
    return connect(
        address, origin=origin or url.rstrip("/"), compression=None, proxy=None, max_queue=None, **options
    )


def ask_once(url, **request):
    with dial(url) as socket:
        socket.send(json.dumps({"n": 1, **request}))
        return json.loads(socket.recv(PATIENCE))[0]


def on_a_thread(work, *arguments):
    """Once a browser test has run, Playwright's event loop has this one."""
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(work, *arguments).result()


def with_store(database, work):
    async def run():
        store = store_at(database)
        try:
            return await work(store)
        finally:
            await store.close()

    return on_a_thread(asyncio.run, run())


class Device:
    """It reads only when it is told to, so `sync` is how to be sure that nothing more is on its way."""

    def __init__(self, url, token=None, language="en"):
        self.url, self.token, self.language = url, token or secrets.token_hex(32), language
        self.socket = self.id = self.room = self.shown = self.closed = None
        self.bytes, self.frames, self.errors, self.number = [], [], [], 0
        self._deadline = monotonic() + 3 * PATIENCE

    def host(self, game, seats, quick=True, **form):
        return self.greet(do="host", game=game, form={"seats": seats, **form}, quick=quick)

    def join(self, room=None, sit=True, **more):
        return self.greet(do="join", room=room or self.id, sit=sit, **more)

    def greet(self, **greeting):
        self.hang_up()
        self.socket, self.closed = dial(self.url, self.language).__enter__(), None
        self._abridger = Abridger()
        self.id = self.send(token=self.token, **greeting)[0].get("room")
        return self

    def hang_up(self):
        if self.socket:
            self.socket.close()

    def post(self, **request):
        """Without waiting for its answer. Returns its number."""
        self.number += 1
        naming = {key: self.shown[key] for key in ("seat", "decision")} if request["do"] in DECISIONS else {}
        self.socket.send(json.dumps({"n": self.number, **naming, **request}))
        return self.number

    def send(self, **request):
        number = self.post(**request)
        while (batch := self.hear())[0].get("n") != number and not self.closed:
            continue
        return batch

    def refusal(self, **request):
        ack, error, *_rest = self.send(**request)
        assert ack["refused"]
        return error["text"]

    def do(self, do, **fields):
        batch = self.send(do=do, **fields)
        assert not batch[0].get("refused"), batch[1]
        return batch

    def play(self, move):
        self.until(lambda: self.state == "ready")
        return self.do("type", text=move)

    def hear(self, patience=PATIENCE):
        assert monotonic() < self._deadline, "what the test waits for has not come"  # heartbeats would go on
        self.bytes.append(self.socket.recv(patience))
        batch = json.loads(self.bytes[-1])
        for message in batch:
            match message["says"]:
                case "frame":
                    self._abridger.restore(message["frame"])
                    self.shown = message
                    self.frames.append(message["frame"])
                case "room":
                    self.room = message
                case "error":
                    self.errors.append(message["text"])
                case "closed":
                    self.closed = message
                case "beat":
                    self.post(do="beat")
        return batch

    def drain(self):
        with suppress(TimeoutError, ConnectionClosed):
            while True:
                self.hear(0)

    def sync(self):
        self.send(do="beat")
        return self

    def until(self, holds):
        while not holds():
            self.hear()
        return self

    def until_moves(self, moves):
        return self.until(lambda: self.shown and self.frame["moves"] == moves)

    @property
    def frame(self):
        return self.shown["frame"]

    @property
    def state(self):
        return self.shown and self.frame["state"]

    @property
    def prompt(self):
        return unescape(self.frame["html"]["prompt"])

    @property
    def bar(self):
        return self.room["html"]["bar"]

    @property
    def picks(self):
        html = (
            self.frame["html"]["board"]
            + self.frame["html"]["buttons"]
            + self.frame.get("race", {}).get("strips", "")
        )
        return list(map(unescape, re.findall(r'data-pick="([^"]*)"', html)))

    def press(self, label):
        """A button of the room's own panel."""
        found = re.search(f'data-order="([^"]*)"[^>]*>{label}<', "".join(self.room["html"].values()))
        return self.do(**json.loads(unescape(found[1])))

    def record(self, **which):
        return json.loads(self.do("download", **which)[1]["text"])


def play_out(devices, seed=1, presses=5000):
    """By presses chosen by lot, each on a frame that is up to date. Says whether the game is over."""
    rng = Random(seed)
    for _press in range(presses):
        while not (able := [each for each in devices if each.state == "ready" and each.picks]):
            if all(each.state == "over" for each in devices):
                return True
            with suppress(TimeoutError):
                devices[0].hear(0.005)
            for each in devices:
                each.drain()
        device = rng.choice(able)
        device.send(do="pick", pick=rng.choice(device.picks))
        for each in devices:
            each.drain()
    return False
