"""The bookkeeping of a move: money, spies and turns."""

from dataclasses import replace
from typing import Generic, TypeVar

from playable.core import Seat, Tell, added, put
from playable.games.spion_und_spion import news
from playable.games.spion_und_spion.components import AWAY, NOBODY, UNNUMBERED, Space, Spy, spies_of
from playable.games.spion_und_spion.table import EVERYONE, Table

T = TypeVar("T", bound=Table)


class Clerk(Generic[T]):
    """`now` is the table so far."""

    def __init__(self, table: T, tell: Tell) -> None:
        self.now, self.tell = table, tell

    def pay(self, seat: Seat, coins: int) -> None:
        self.now = replace(self.now, coins=added(self.now.coins, seat, -coins))

    def earn(self, seat: Seat, coins: int) -> None:
        """The box pays what it has."""
        coins = min(coins, self.now.box)
        self.pay(seat, -coins)
        self.tell(news.earns, self.now, seat, coins)

    def place(self, spy: Spy, space: Space) -> None:
        self.now = replace(self.now, places=put(self.now.places, spy, space))
        if (bazong := self.now.load(spy)) is not None:
            self.now = replace(self.now, bazongs=put(self.now.bazongs, bazong, space))

    def drop(self, spy: Spy) -> None:
        self.now = replace(
            self.now, carriers=tuple(NOBODY if carrier == spy else carrier for carrier in self.now.carriers)
        )

    def remove(self, spy: Spy, place: Space) -> None:
        self.drop(spy)
        self.place(spy, place)

    def expose(self, spy: Spy) -> bool:
        """Show a number to the table. False if that is no news."""
        if spy % 4 == UNNUMBERED or self.now.seen[spy] == EVERYONE:
            return False
        self.now = replace(self.now, seen=put(self.now.seen, spy, EVERYONE))
        return True

    def eliminate(self, seat: Seat) -> None:
        """Ruling: his Zillions go back to the box."""
        for spy in spies_of(seat):
            self.remove(spy, AWAY)
        now = self.now
        self.now = replace(
            self.now,
            out=now.out | {seat},
            coins=put(now.coins, seat, 0),
            bazongs=put(now.bazongs, seat, AWAY),
            carriers=put(now.carriers, seat, NOBODY),
        )
        self.tell(news.out, self.now, seat)

    def play_again(self) -> None:
        self.now = replace(self.now, step="turn", drawn=0)
        if not self.now.result():
            self.tell(news.plays_on, self.now)

    def end_turn(self) -> None:
        self.now = replace(self.now, step="turn", drawn=0, laid=False, thrown=0)
        while not self.now.result():
            seat = (self.now.turn + 1) % self.now.players
            self.now = replace(self.now, turn=seat, rounds=self.now.rounds + (seat == 0))
            if seat in self.now.out:
                continue
            if seat not in self.now.sobbing:
                return
            self.now = replace(self.now, sobbing=self.now.sobbing - {seat})
            self.tell(news.misses_turn, self.now)
