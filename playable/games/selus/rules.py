"""Sow a pit, and sow on from wherever the last seed falls. A four becomes a wegue, where seeds are won."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto

from playable.core import (
    NO_CELLS,
    PASS,
    Cells,
    Event,
    Move,
    Position,
    Result,
    Seat,
    Setup,
    Text,
    Who,
    _,
    members,
    most_points,
    ngettext,
)
from playable.core.position import Reckoning
from playable.families.mancala import pace, say_seeds

Pit = int  # a place in the loop

# Ruling: the magazine's figure is lost, so the loop is Pankhurst's. South owns its first half.
LOOP = (
    "a1", "b1", "c1", "d1", "e1", "f1", "f2", "e2", "d2",
    "f3", "e3", "d3", "c3", "b3", "a3", "a2", "b2", "c2",
)  # fmt: skip
PITS = len(LOOP)
PLACE = {name: pit for pit, name in enumerate(LOOP)}
HOMES = (range(PITS // 2), range(PITS // 2, PITS))
AYEMI = (PLACE["a1"], PLACE["f3"])
FIRST_SEEDS = (3,) * PITS
WEGUE_SEEDS = 4
# Ruling: some relays would go on for ever, so every relay stops after this many handfuls.
MOST_HANDFULS = 100
SHOWN_SINGLY = 24  # seeds of one move; the rest fall a handful at a time


class Ending(Enum):
    KWAH = auto()  # in an empty pit
    NEW_WEGUE = auto()
    CAPTURE = auto()
    OWN_AYEMI = auto()  # a wegue, where the mover may not capture
    ENDLESS = auto()


@dataclass(frozen=True, slots=True)
class Selus(Position):
    seeds: tuple[int, ...] = FIRST_SEEDS
    wegues: tuple[Cells, Cells] = (NO_CELLS, NO_CELLS)
    captured: tuple[int, int] = (0, 0)
    mover: Seat = 0
    opening: bool = False  # the first move of the game makes no wegue
    massawa: bool = False

    def owner(self, pit: Pit) -> Seat | None:
        """Whose wegue this is, if it is one."""
        return 0 if self.wegues[0] >> pit & 1 else 1 if self.wegues[1] >> pit & 1 else None

    def total(self, seat: Seat) -> int:
        return self.captured[seat] + sum([self.seeds[pit] for pit in members(self.wegues[seat])])

    def loose(self) -> int:
        """The seeds that can still be sown."""
        return sum(self.seeds) - sum([self.seeds[pit] for pit in members(self.wegues[0] | self.wegues[1])])

    def moves(self) -> list[Move]:
        closed = self.wegues[0] | self.wegues[1]
        return [LOOP[pit] for pit in HOMES[self.mover] if self.seeds[pit] and not closed >> pit & 1] or [PASS]

    def relay(self, pit: Pit) -> tuple[list[int], list[Pit], Ending]:
        """The seeds after sowing; the pits emptied in turn, then that of the last seed; why it stopped."""
        seeds, stops, closed = list(self.seeds), [pit], self.wegues[0] | self.wegues[1]
        for _handful in range(MOST_HANDFULS):
            hand, seeds[pit] = seeds[pit], 0
            for _seed in range(hand):  # Ruling: a whole lap sows into the pit that it came from, too.
                pit = (pit + 1) % PITS
                seeds[pit] += 1
            stops.append(pit)
            if closed >> pit & 1:
                return seeds, stops, Ending.OWN_AYEMI if pit == AYEMI[self.mover] else Ending.CAPTURE
            if seeds[pit] == 1:
                return seeds, stops, Ending.KWAH
            if seeds[pit] == WEGUE_SEEDS and not self.opening:
                return seeds, stops, Ending.NEW_WEGUE
        return seeds, stops, Ending.ENDLESS

    def play(self, move: Move) -> "Selus":
        me, wegues, captured = self.mover, self.wegues, self.captured
        if move == PASS:
            return Selus(self.seeds, wegues, captured, 1 - me, False, self.massawa)
        seeds, stops, ending = self.relay(PLACE[move])
        last = stops[-1]
        if ending is Ending.NEW_WEGUE:
            wegues = (wegues[0], wegues[1] | 1 << last) if me else (wegues[0] | 1 << last, wegues[1])
        elif ending is Ending.CAPTURE:
            taken = min(2, seeds[last])
            seeds[last] -= taken
            captured = (captured[0], captured[1] + taken) if me else (captured[0] + taken, captured[1])
        if self._earns_a_move(last, ending):
            again = Selus(tuple(seeds), wegues, captured, me, False, self.massawa)
            if again.moves() != [PASS]:
                return again
        return Selus(tuple(seeds), wegues, captured, 1 - me, False, self.massawa)

    def _earns_a_move(self, last: Pit, ending: Ending) -> bool:
        # Ruling: one "must sow on" from one's ayemi; if it is the rival's wegue, from a pit of one's choice.
        if ending is Ending.OWN_AYEMI:
            return self.owner(last) != self.mover
        if self.massawa and ending is Ending.CAPTURE:
            return self.owner(last) == self.mover or last == AYEMI[1 - self.mover]
        return False

    def result(self) -> Result | None:
        if self.loose():
            return None
        totals = self.total(0), self.total(1)
        return most_points(
            totals, _("Nothing is left to sow: {most} seeds to {least}.", most=max(totals), least=min(totals))
        )

    def reckoning(self) -> Reckoning:
        return Reckoning([self._added_up(seat) for seat in (0, 1)])

    def _added_up(self, seat: Seat) -> Text:
        total, taken = self.total(seat), self.captured[seat]
        return _(
            "has {total}: {taken} captured, {kept} in wegues.", total=total, taken=taken, kept=total - taken
        )

    def estimate(self) -> float:
        """Seeds won; and each loose seed leans to the owner of the next wegue on its way."""
        south, north = self.wegues
        lead = float(self.captured[0] - self.captured[1])
        if closed := south | north:
            share = 0.5 * (south.bit_count() - north.bit_count()) / closed.bit_count()
            ahead = 1 if south & closed & -closed else -1
            for pit in range(PITS - 1, -1, -1):
                if closed >> pit & 1:
                    ahead = 1 if south >> pit & 1 else -1
                    lead += ahead * self.seeds[pit]
                else:
                    lead += (0.2 * ahead + share) * self.seeds[pit]
        return -lead if self.mover else lead

    def events(self, move: Move) -> list[Event]:
        if move == PASS:
            return list(Position.events(self, move))
        who, after, count = Who(self.mover), self.play(move), self.seeds[PLACE[move]]
        _seeds, stops, ending = self.relay(PLACE[move])
        lifted, *falling = self._sowing(stops[:-1])
        sows = _("{who} sows {seeds} from {pit}.", who=who, seeds=say_seeds(count), pit=move)
        if len(stops) > 2:
            sows = _("{who} sows {n} handfuls, from {pit} on.", who=who, n=len(stops) - 1, pit=move)
        events = [Event(sows, (move,), moment=lifted.moment, pause=lifted.pause), *falling]
        events.append(Event(self._outcome(stops[-1], ending, after), (LOOP[stops[-1]],)))
        if after.mover == self.mover:
            events.append(Event(_("{who} sows again.", who=who)))
        return events

    def _sowing(self, emptied: list[Pit]) -> Iterator[Event]:
        """The table as each handful is lifted, and as each seed falls."""
        seeds, sown = list(self.seeds), 0
        for origin in emptied:
            hand, seeds[origin] = seeds[origin], 0
            for fallen in range(hand + 1):
                pit = (origin + fallen) % PITS
                seeds[pit] += fallen > 0
                sown += fallen > 0
                if sown <= SHOWN_SINGLY or fallen == hand:
                    table = Sowing(
                        tuple(seeds), self.wegues, self.captured, self.mover, over=pit, hand=hand - fallen
                    )
                    yield Event(
                        moment=table, pause=pace(sown) * (1 if fallen and sown <= SHOWN_SINGLY else 2)
                    )

    def _outcome(self, last: Pit, ending: Ending, after: "Selus") -> Text:
        who, pit = Who(self.mover), LOOP[last]
        if ending is Ending.CAPTURE:
            return ngettext(
                "{who} captures {n} seed from the wegue {pit}.",
                "{who} captures {n} seeds from the wegue {pit}.",
                after.captured[self.mover] - self.captured[self.mover],
                who=who,
                pit=pit,
            )
        return {
            Ending.KWAH: _("Kwah! It ends in {pit}, an empty pit.", pit=pit),
            Ending.NEW_WEGUE: _("Four in {pit}: {who} makes it a wegue.", who=who, pit=pit),
            Ending.OWN_AYEMI: _("The last seed stays in {pit}: no capture in one’s own ayemi.", pit=pit),
            Ending.ENDLESS: _("That is the limit: the relay stops in {pit}.", pit=pit),
        }[ending]

    def objection(self, move: Move) -> Text | None:
        if move == PASS:
            return _("You may pass only when you have nothing to sow.")
        if move not in PLACE:
            return None
        if self.owner(PLACE[move]) is not None:
            return _("{pit} is a wegue: nobody sows from it.", pit=move)
        if PLACE[move] not in HOMES[self.mover]:
            return _("{pit} is not one of your pits.", pit=move)
        return _("{pit} is empty.", pit=move)


@dataclass(frozen=True, slots=True)
class Sowing(Selus):
    """The table in the middle of a move."""

    over: Pit = 0
    hand: int = 0


def start(setup: Setup) -> Selus:
    return Selus(opening=True, massawa=setup.variant == "massawa")
