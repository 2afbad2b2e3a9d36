"""Where everything stands, what follows from that, and who knows what."""

from dataclasses import dataclass, replace
from typing import Literal, Self

from playable.core import CHANCE, Narrated, Result, Seat, Text, _, drawn, won_by_all
from playable.games.spion_und_spion.components import (
    AWAY,
    COINS,
    EMBASSY_HOLDS,
    GREY,
    HIDDEN,
    NOBODY,
    ROUNDS,
    TOWNS,
    TRAPS,
    UNNUMBERED,
    UNSEEN,
    Space,
    Spy,
    Team,
    Town,
    camp,
    owner,
    spies_of,
    team,
)

Step = Literal[
    "number", "traitor", "turn", "deal", "card", "grey", "die", "rethrow", "attack", "defend", "clash", "keep"
]
ONLOOKER = 4
EVERYONE = 0b11111  # a bit for each seat, and one for an onlooker


@dataclass(frozen=True, slots=True)
class Table(Narrated):
    places: tuple[Space, ...]  # of each spy
    numbers: tuple[int, ...]  # of each spy, or 0
    seen: tuple[int, ...]  # the seats that have been shown each spy's number
    traitors: tuple[int, ...]  # the number in each seat's envelope
    coins: tuple[int, ...]
    bazongs: tuple[Space, ...]  # of each seat
    carriers: tuple[Spy, ...]  # of each Bazong
    decks: tuple[tuple[str, ...], ...]  # of each team, from the top
    traps: tuple[Space, ...] = (AWAY,) * len(TRAPS)
    step: Step = "number"
    turn: Seat = 0
    rounds: int = 0
    out: frozenset[Seat] = frozenset()
    opened: frozenset[Seat] = frozenset()  # envelopes
    sobbing: frozenset[Seat] = frozenset()  # they miss their next turn
    card: str = UNSEEN  # the one face up
    drawn: int = 0
    laid: bool = False  # a trap, this turn
    thrown: int = 0  # this turn
    throws: int = 0  # paid for, and still to come
    face: int | None = None  # of the trap die, once it has been thrown
    arena: Space = AWAY  # where a spy has just arrived
    attacker: Spy = NOBODY
    defender: Spy = NOBODY
    finder: Spy = NOBODY  # he must choose between Bazongs
    thrust: str = UNSEEN
    parry: str = UNSEEN
    again: bool = False  # the turn goes on once this arrival is settled

    @property
    def players(self) -> int:
        return len(self.coins)

    @property
    def town(self) -> Town:
        return TOWNS[self.players]

    @property
    def box(self) -> int:
        return COINS - sum(self.coins)

    @property
    def mover(self) -> Seat:
        if self.step in ("number", "deal", "die"):
            return CHANCE
        if self.step == "defend":
            return owner(self.defender)
        return owner(self.finder) if self.step == "keep" else self.turn

    def wealth(self, side: Team) -> int:
        return sum(self.coins[side::2])

    def spies_at(self, space: Space) -> list[Spy]:
        return [spy for spy, place in enumerate(self.places) if place == space]

    def foes_at(self, space: Space, side: Team) -> list[Spy]:
        """Ruling: they defend in the order of their letters, but whoever has a Bazong comes last."""
        foes = [spy for spy in self.spies_at(space) if camp(spy) != side]
        return sorted(foes, key=self.carriers.__contains__)

    def load(self, spy: Spy) -> Seat | None:
        """Whose Bazong this spy carries."""
        return self.carriers.index(spy) if spy in self.carriers else None

    def has_room(self, space: Space, side: Team) -> bool:
        """Ruling: the limit of an embassy counts the spies of its own team alone."""
        friends = sum(camp(spy) == side for spy in self.spies_at(space))
        return space not in self.town.embassies[side::2] or friends < EMBASSY_HOLDS

    def ahead(self, spy: Spy, spaces: int) -> Space:
        return (self.places[spy] + (-spaces if camp(spy) else spaces)) % self.town.size

    def is_barred(self, spy: Spy, spaces: int) -> bool:
        return any(self.ahead(spy, step + 1) in self.traps for step in range(spaces))

    def can_go(self, spy: Spy, spaces: int) -> bool:
        if self.places[spy] < 0 or self.is_barred(spy, spaces):
            return False
        return self.has_room(self.ahead(spy, spaces), camp(spy))

    def free_spaces(self) -> list[Space]:
        taken = {*self.places, *self.traps, *self.town.embassies}
        return [space for space in range(self.town.size) if space not in taken]

    def bazongs_are_indoors(self) -> bool:
        return all(space == AWAY or space in self.town.embassies for space in self.bazongs)

    def is_home(self, bazong: Seat) -> bool:
        return self.carriers[bazong] == NOBODY and self.bazongs[bazong] == self.town.embassies[bazong]

    def within_reach(self, spy: Spy) -> list[Seat]:
        """The Bazongs that a spy could walk off with. His own side's are left in their embassies."""
        return [
            bazong
            for bazong, space in enumerate(self.bazongs)
            if space == self.places[spy]
            and self.carriers[bazong] in (spy, NOBODY)
            and not (self.is_home(bazong) and team(bazong) == camp(spy))
        ]

    def grey_targets(self) -> list[Space]:
        held = {place for spy, place in enumerate(self.places) if place >= 0 and camp(spy) != team(self.turn)}
        return sorted(held - set(self.town.embassies))

    def fighter(self, spy: Spy) -> Seat:
        return self.turn if spy == GREY else owner(spy)

    def knows(self, seat: Seat | None, spy: Spy) -> bool:
        """Two of a player's numbers give away the third."""
        if spy % 4 == UNNUMBERED or (seat is not None and team(seat) == camp(spy)):
            return True
        eye = 1 << (ONLOOKER if seat is None else seat)
        return bool(self.seen[spy] & eye) or sum(bool(self.seen[n] & eye) for n in spies_of(owner(spy))) > 1

    def result(self) -> Result | None:
        for side in (0, 1):
            if reason := self._triumph(side):
                return self._won_by(side, reason)
        if self.rounds < ROUNDS:
            return None
        lead = self.wealth(1) - self.wealth(0)
        reason = _("After {n} rounds, the Zillions decide.", n=ROUNDS)
        result = self._won_by(int(lead > 0), reason) if lead else drawn(reason, self.players)
        return replace(result, ending="limit")

    def _won_by(self, side: Team, reason: Text) -> Result:
        return won_by_all(range(side, self.players, 2), reason, self.players)

    def _triumph(self, side: Team) -> Text | None:
        for bazong in range(1 - side, self.players, 2):
            space, spy = self.bazongs[bazong], self.carriers[bazong]
            brought = spy != NOBODY and camp(spy) == side and space in self.town.embassies[side::2]
            if brought and not self.foes_at(space, side):
                return _("An enemy Bazong has been brought home.")
        if self.wealth(side) >= self.town.fortune:
            return _("A fortune of {n} Zillions is enough.", n=self.wealth(side))
        if self.out.issuperset(range(1 - side, self.players, 2)):
            return _("The other side is out of the game.")
        return None

    def view(self, seat: Seat | None) -> Self:
        """The decks hold only cards that the whole table has seen go by."""
        if self.result():
            return self
        return replace(
            self,
            numbers=tuple(n if self.knows(seat, spy) else HIDDEN for spy, n in enumerate(self.numbers)),
            traitors=tuple(
                n if writer == seat or writer in self.opened else HIDDEN
                for writer, n in enumerate(self.traitors)
            ),
            thrust=self.thrust if seat == self.turn or self.step == "clash" else UNSEEN,
        )
