"""Who is connected to a room through other processes. They say so themselves, and it is never stored."""

from time import monotonic
from typing import NamedTuple

from catalog.serve.rooms.document import Holder
from catalog.serve.rooms.store import News

REPEAT, LAPSE = 10, 25  # seconds between a process's words, and after which a silent one is taken for dead


class _Heard(NamedTuple):
    holders: frozenset[Holder]
    spectators: int
    at: float


class Elsewhere:
    def __init__(self) -> None:
        self._processes: dict[str, _Heard] = {}

    def __bool__(self) -> bool:
        return bool(self._processes)

    def hear(self, news: News) -> None:
        if news["holders"] or news["spectators"]:
            heard = _Heard(frozenset(news["holders"]), news["spectators"], monotonic())
            self._processes[news["process"]] = heard
        else:
            self._processes.pop(news["process"], None)

    def forget_the_silent(self) -> None:
        self._processes = {name: it for name, it in self._processes.items() if monotonic() - it.at < LAPSE}

    @property
    def holders(self) -> set[Holder]:
        return {holder for heard in self._processes.values() for holder in heard.holders}

    @property
    def spectators(self) -> int:
        return sum(heard.spectators for heard in self._processes.values())
