"""Build towers, each taller than those south of it. Whoever has more towers on an island holds it."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from typing import NamedTuple, Self

from playable.core import (
    PASS,
    Event,
    Move,
    Pick,
    Position,
    Result,
    Seat,
    Text,
    Who,
    _,
    most_points,
    ngettext,
    put,
)

Tower = int  # its height: positive for the first player, negative for the second, 0 for none
Line = tuple[Tower, ...]  # one meridian, from the south

MERIDIANS, PARALLELS = "abcdefghi", 5
ISLAND = 3  # cities, side by side on a parallel
FLOORS = 40
LOWEST_FIRST = 2
MOST_TOWERS = 2  # of one player on one meridian
SIGNS = (1, -1)
EMPTY: Line = (0,) * PARALLELS
REMEMBERED = 1 << 14
TALLER, AT_HAND = "taller", 6  # so many heights are offered at once; a taller tower takes one more press


class Site(NamedTuple):
    """A city, and a range of heights that may be built there."""

    parallel: int
    lowest: int
    highest: int


def city(meridian: int, parallel: int) -> str:
    return f"{MERIDIANS[meridian]}{parallel + 1}"


@cache
def towers_on(meridian: int, parallel: int) -> list[Move]:
    """The moves that build on a city, by height."""
    name = city(meridian, parallel)
    return [f"{name}-{height}" for height in range(FLOORS + 1)]


def parts(move: Move) -> tuple[int, int, int]:
    """The meridian, the parallel and the height of a move such as e3-2."""
    return MERIDIANS.index(move[0]), int(move[1]) - 1, int(move[3:])


@cache
def _way(move: Move) -> tuple[int, int, int, tuple[Pick, Pick]]:
    """A move's parts and its two picks. Every press asks for those of up to 1,755 moves."""
    return *parts(move), (move[:2], move[3:])


def towers_of(seat: Seat, line: Line) -> int:
    return sum(tower * SIGNS[seat] > 0 for tower in line)


@lru_cache(REMEMBERED)
def sites(seat: Seat, line: Line) -> tuple[Site, ...]:
    """Where a player may build on a meridian, given floors enough."""
    if towers_of(seat, line) >= MOST_TOWERS:
        return ()
    return tuple(site for site in _gaps(line) if site.lowest <= site.highest)


def _gaps(line: Line) -> Iterator[Site]:
    for parallel, tower in enumerate(line):
        south, north = line[:parallel], line[parallel + 1 :]
        lowest = max(map(abs, south), default=0) + 1 if any(line) else LOWEST_FIRST
        highest = min((abs(other) - 1 for other in north if other), default=FLOORS)
        if not tower:
            yield Site(parallel, lowest, highest)
        if tower and 0 in north:  # a lower tower pushes it north
            yield Site(parallel, lowest, abs(tower) - 1)
        if tower and 0 in south:  # a taller one pushes it south
            yield Site(parallel, abs(tower) + 1, highest)


@lru_cache(REMEMBERED)
def cheapest(seat: Seat, line: Line) -> int:
    return min((site.lowest for site in sites(seat, line)), default=FLOORS + 1)


@lru_cache(REMEMBERED)
def lowest_on(seat: Seat, line: Line, parallel: int) -> int:
    return min((site.lowest for site in sites(seat, line) if site.parallel == parallel), default=1)


@lru_cache(REMEMBERED)
def built(line: Line, parallel: int, tower: Tower) -> Line:
    """The new tower takes the city; each that it meets moves one city on, as far as the first gap."""
    towers, way = list(line), 1 if abs(tower) < abs(line[parallel]) else -1
    while tower:
        towers[parallel], tower = tower, towers[parallel]
        parallel += way
    return tuple(towers)


def _conquest(holder: Seat | None, islands: tuple[str, ...]) -> Text:
    if holder is None:
        return ngettext(
            "Nobody holds the island {island} now.",
            "Nobody holds the islands {island} now.",
            len(islands),
            island=islands,
        )
    return ngettext(
        "{who} takes the island {island}.",
        "{who} takes the islands {island}.",
        len(islands),
        who=Who(holder),
        island=islands,
    )


@dataclass(frozen=True, slots=True)
class Meridian(Position):
    lines: tuple[Line, ...] = (EMPTY,) * len(MERIDIANS)
    floors: tuple[int, int] = (FLOORS, FLOORS)
    mover: Seat = 0

    def moves(self) -> list[Move]:
        moves: list[Move] = []
        for meridian, line in enumerate(self.lines):
            for parallel, lowest, highest in sites(self.mover, line):
                moves += towers_on(meridian, parallel)[lowest : min(highest, self.floors[self.mover]) + 1]
        return moves or [PASS]

    def play(self, move: Move) -> Self:
        if move == PASS:
            return type(self)(self.lines, self.floors, 1 - self.mover)
        meridian, parallel, height = parts(move)
        lines, (first, second) = list(self.lines), self.floors
        lines[meridian] = built(lines[meridian], parallel, height * SIGNS[self.mover])
        floors = (first, second - height) if self.mover else (first - height, second)
        return type(self)(tuple(lines), floors, 1 - self.mover)

    def picks(self, move: Move) -> tuple[Pick, ...]:
        if move == PASS:
            return (move,)
        meridian, parallel, height, direct = _way(move)
        if height < lowest_on(self.mover, self.lines[meridian], parallel) + AT_HAND:
            return direct
        return direct[0], TALLER, direct[1]

    def can_build(self, seat: Seat) -> bool:
        return any(cheapest(seat, line) <= self.floors[seat] for line in self.lines)

    def holder(self, meridian: int, parallel: int) -> Seat | None:
        """Who holds the island of this city. Ruling: towers count, and their height does not."""
        west = meridian - meridian % ISLAND
        lead = sum((line[parallel] > 0) - (line[parallel] < 0) for line in self.lines[west : west + ISLAND])
        return int(lead < 0) if lead else None

    def holders(self) -> dict[tuple[int, int], Seat | None]:
        """Every island, by its westernmost city."""
        wests = range(0, len(MERIDIANS), ISLAND)
        return {(west, up): self.holder(west, up) for west in wests for up in range(PARALLELS)}

    def islands(self) -> list[int]:
        holders = list(self.holders().values())
        return [holders.count(0), holders.count(1)]

    def result(self) -> Result | None:
        # Ruling: one who cannot build passes, and the game ends when neither can.
        if self.can_build(self.mover) or self.can_build(1 - self.mover):
            return None
        islands = self.islands()
        return most_points(
            islands, _("Nobody can build. Islands: {most} to {least}.", most=max(islands), least=min(islands))
        )

    def events(self, move: Move) -> list[Event]:
        if move == PASS:
            return list(Position.events(self, move))
        after, (meridian, _parallel, height) = self.play(move), parts(move)
        builds = ngettext(
            "{who} builds a tower of {n} floor on {city}.",
            "{who} builds a tower of {n} floors on {city}.",
            height,
            who=Who(self.mover),
            city=move[:2],
        )
        pushes = self._pushes(meridian, after)
        # The pushed towers make way first, and then the new one rises in the gap.
        cleared = tuple(0 if abs(tower) == height else tower for tower in after.lines[meridian])
        making_way = replace(self, lines=put(self.lines, meridian, cleared))
        first = Event(builds, (move[:2],), moment=making_way if pushes else None)
        return [first, *pushes, *self._conquests(after)]

    def _pushes(self, meridian: int, after: "Meridian") -> list[Event]:
        ways = [
            (parallel, after.lines[meridian].index(tower))
            for parallel, tower in enumerate(self.lines[meridian])
            if tower and tower != after.lines[meridian][parallel]
        ]
        if not ways:
            return []
        words = ngettext(
            "The tower on {start} is pushed to {end}.",
            "The towers on {start} are pushed to {end}.",
            len(ways),
            start=tuple(city(meridian, start) for start, _end in ways),
            end=(ends := tuple(city(meridian, end) for _start, end in ways)),
        )
        return [Event(words, ends)]

    def _conquests(self, after: "Meridian") -> Iterator[Event]:
        before, changed = self.holders(), defaultdict(list)
        for (west, parallel), holder in after.holders().items():
            if holder != before[west, parallel]:
                changed[holder].append(f"{city(west, parallel)}–{city(west + ISLAND - 1, parallel)}")
        for holder, islands in changed.items():
            yield Event(_conquest(holder, tuple(islands)))

    def why_not_on(self, name: str) -> Text:
        """Why the mover can build no tower at all on that city."""
        line, parallel = self.lines[MERIDIANS.index(name[0])], int(name[1]) - 1
        if towers_of(self.mover, line) >= MOST_TOWERS:
            return _("You already have two towers on that meridian.")
        if any(site.parallel == parallel for site in sites(self.mover, line)):
            return _(
                "A tower there needs {n} floors, and you have too few.",
                n=lowest_on(self.mover, line, parallel),
            )
        return _("No height fits there: towers must grow taller towards the north.")

    def objection(self, move: Move) -> Text | None:
        if move == PASS:
            return _("You may pass only when you cannot build.")
        if not re.fullmatch("[a-i][1-5]-[1-9][0-9]?", move):
            return _("Give a city and a height, as in e3-2.")
        meridian, parallel, height = parts(move)
        line = self.lines[meridian]
        if height > self.floors[self.mover]:
            return _("You have too few floors left: {n}.", n=self.floors[self.mover])
        if towers_of(self.mover, line) >= MOST_TOWERS:
            return _("You already have two towers on that meridian.")
        if not any(line):
            return _("The first tower on a meridian needs at least two floors.")
        if height in map(abs, line):
            return _("That meridian already has a tower of that height.")
        if line[parallel] and all(line[parallel:] if height < abs(line[parallel]) else line[:parallel]):
            return _("That would push a tower off the board.")
        return _("Along a meridian, the towers must grow taller towards the north.")
