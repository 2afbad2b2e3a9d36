"""Sow a pit; twos and threes made at the end, on the far side, are captured. Twenty-five seeds win."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from playable.core import Event, Move, Position, Result, Seat, Text, Who, _, added, most_points
from playable.core.position import Reckoning
from playable.families.mancala import pace, say_seeds

if TYPE_CHECKING:
    from playable.core.session import Session

Pit = int  # a place in the loop

LOOP = ("a1", "b1", "c1", "d1", "e1", "f1", "f2", "e2", "d2", "c2", "b2", "a2")
PITS, ROW = len(LOOP), len(LOOP) // 2
PLACE = {name: pit for pit, name in enumerate(LOOP)}
HOMES = (range(ROW), range(ROW, PITS))
FIRST_SEEDS = (4,) * PITS
SEEDS = sum(FIRST_SEEDS)
RIPE = (2, 3)
# The pits that a handful falls in. A lap skips the pit that it came from.
PATHS = [[(pit + 1 + n % (PITS - 1)) % PITS for n in range(SEEDS)] for pit in range(PITS)]


def in_row(seeds: Sequence[int], seat: Seat) -> int:
    return sum(seeds[ROW:] if seat else seeds[:ROW])


@dataclass(frozen=True, slots=True)
class Oware(Position):
    seeds: tuple[int, ...] = FIRST_SEEDS
    captured: tuple[int, ...] = (0, 0)
    mover: Seat = 0

    @property
    def must_feed(self) -> bool:
        return not in_row(self.seeds, 1 - self.mover)

    def moves(self) -> list[Move]:
        home, hungry = HOMES[self.mover], self.must_feed
        return [LOOP[pit] for pit in home if self.seeds[pit] >= (home.stop - pit if hungry else 1)]

    def sow(self, pit: Pit) -> tuple[list[int], list[Pit]]:
        """The seeds once sown, and the run of twos and threes that ends the sowing, from its last pit."""
        seeds = list(self.seeds)
        path, seeds[pit] = PATHS[pit][: seeds[pit]], 0
        for last in path:
            seeds[last] += 1
        ripe: list[Pit] = []
        while last in HOMES[1 - self.mover] and seeds[last] in RIPE:
            ripe.append(last)
            last -= 1
        return seeds, ripe

    def is_grand_slam(self, seeds: Sequence[int], ripe: Sequence[Pit]) -> bool:
        return sum([seeds[pit] for pit in ripe]) == in_row(seeds, 1 - self.mover)

    def play(self, move: Move) -> "Oware":
        (seeds, ripe), captured = self.sow(PLACE[move]), self.captured
        # Ruling: a move that would take every seed of the other row takes none.
        if ripe and not self.is_grand_slam(seeds, ripe):
            for pit in ripe:
                captured, seeds[pit] = added(captured, self.mover, seeds[pit]), 0
        return Oware(tuple(seeds), captured, 1 - self.mover)

    def totals(self) -> list[int]:
        """If each side took the seeds of its own row now."""
        return [self.captured[seat] + in_row(self.seeds, seat) for seat in (0, 1)]

    def result(self) -> Result | None:
        most, least = max(self.captured), min(self.captured)
        if 2 * most > SEEDS or 2 * least == SEEDS:
            return most_points(self.captured, _("{most} seeds captured to {least}.", most=most, least=least))
        if self.moves():
            return None
        return self.shared_out(_("No seed can reach the empty row."))

    def shared_out(self, why: Text) -> Result:
        totals = self.totals()
        return most_points(
            totals,
            _(
                "{why} Each side takes the seeds in its own row: {most} to {least}.",
                why=why,
                most=max(totals),
                least=min(totals),
            ),
        )

    def reckoning(self) -> Reckoning:
        """The seeds in the rows matter only if the captures have not settled it."""
        if 2 * max(self.captured) > SEEDS or not any(self.seeds):
            return Reckoning()
        return Reckoning([self._added_up(seat) for seat in (0, 1)])

    def _added_up(self, seat: Seat) -> Text:
        taken, left = self.captured[seat], in_row(self.seeds, seat)
        return _(
            "has {total}: {taken} captured, {left} in the home row.",
            total=taken + left,
            taken=taken,
            left=left,
        )

    def material(self) -> float:
        """The mover's lead, in captured seeds."""
        return self.captured[self.mover] - self.captured[1 - self.mover]

    def estimate(self) -> float:
        """Captures; then seeds kept at home and pits to choose from, less the pits that lie open."""
        seeds = self.seeds
        south = sum(map(COMFORT.__getitem__, seeds[:ROW])) - sum(map(COMFORT.__getitem__, seeds[ROW:]))
        return self.material() + (-south if self.mover else south)

    def events(self, move: Move) -> list[Event]:
        who, pit, after = Who(self.mover), PLACE[move], self.play(move)
        seeds, ripe = self.sow(pit)
        lifted, *falling = self._sowing(pit)
        sows = _("{who} sows {seeds} from {pit}.", who=who, seeds=say_seeds(self.seeds[pit]), pit=move)
        events = [Event(sows, (move,), moment=lifted.moment, pause=lifted.pause), *falling]
        pits = tuple(LOOP[pit] for pit in ripe)
        if taken := after.captured[self.mover] - self.captured[self.mover]:
            words = _("{who} captures {seeds} from {pits}.", who=who, seeds=say_seeds(taken), pits=pits)
            events.append(Event(words, pits, moment=Sowing(tuple(seeds), self.captured, self.mover)))
        elif ripe:
            events.append(Event(_("A grand slam: it would empty the whole row, so nothing is captured.")))
        return events

    def _sowing(self, origin: Pit) -> Iterator[Event]:
        """The table as the handful is lifted, and as each seed falls."""
        hand = self.seeds[origin]
        seeds = added(self.seeds, origin, -hand)
        for fallen, pit in enumerate([origin, *PATHS[origin][:hand]]):
            seeds = added(seeds, pit, int(fallen > 0))
            table = Sowing(seeds, self.captured, self.mover, pit, hand - fallen)
            yield Event(moment=table, pause=pace(fallen) * (1 if fallen else 2))

    def objection(self, move: Move) -> Text | None:
        if move not in PLACE:
            return None
        if PLACE[move] not in HOMES[self.mover]:
            return _("{pit} is not one of your pits.", pit=move)
        if not self.seeds[PLACE[move]]:
            return _("{pit} is empty.", pit=move)
        return _("The other row is empty, so you must sow a pit whose seeds reach it.")


# What a pit of so many seeds is worth to its owner. Ones and twos can be captured; a big heap laps the board.
COMFORT = [
    0.06 * count + (-0.3, -0.2, -0.2, 0)[min(count, 3)] + 0.4 * (count >= PITS) for count in range(SEEDS + 1)
]


@dataclass(frozen=True, slots=True)
class Sowing(Oware):
    """The table in the middle of a move."""

    over: Pit | None = None
    hand: int = 0


def cycle(session: "Session") -> Result | None:
    """Ruling: the first position to come back ends the game."""
    assert isinstance(session.position, Oware)
    return (
        session.position.shared_out(_("The seeds are going round in a cycle."))
        if session.visits > 1
        else None
    )
