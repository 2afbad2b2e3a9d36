"""A game's stored measurements, and the figures and classes that follow from them."""

from math import sqrt
from statistics import fmean, median, stdev
from typing import NamedTuple

from pydantic import BaseModel, ConfigDict

from catalog.model.workload import Workload
from playable.match.series import interval

SHORT, LONG = 30, 70  # turns
SOME_SKILL, MOSTLY_SKILL = 0.3, 0.65
BARS = 12

# Each class by its id, with its names and other words for it.
LENGTHS = {
    "short": {"en": "Short", "it": "Breve"},
    "medium": {"en": "Medium", "it": "Media"},
    "long": {"en": "Long", "it": "Lunga"},
}
TEMPERS = {
    "luck": {"en": "Mostly luck", "it": "Soprattutto fortuna"},
    "mixed": {"en": "Luck and skill", "it": "Fortuna e abilità"},
    "skill": {"en": "Mostly skill", "it": "Soprattutto abilità"},
}
SYNONYMS = {
    "length": {"corta": "short", "corto": "short", "medio": "medium", "lungo": "long"},
    "luck": {"fortuna": "luck", "misto": "mixed", "abilita": "skill"},
}


class Estimate(NamedTuple):
    """A figure and its 95% interval."""

    value: float
    low: float
    high: float


def share(hits: float, games: int) -> Estimate:
    return Estimate(hits / games, *interval(hits / games, games))


class Portrait(BaseModel):
    model_config = ConfigDict(frozen=True)

    command: str  # remakes this file
    rules: str  # a hash of how the rules behaved then
    players: int
    pure: bool
    together: bool
    # Games between medium computers. A win that is shared or drawn is split among its seats.
    turns: list[int]
    choices: list[float]  # in each game, the mean number of legal moves at a decision
    draws: int
    seat_wins: list[float]
    # One hard computer among easy ones; or, playing together, a hard team and then an easy one.
    duels: int
    duel_players: int
    hard_wins: float
    easy_team_wins: float = 0
    sharers: int = 1  # of a usual win, where partners are found during play
    tables: dict[int, Workload] = {}  # by the number of players

    @property
    def games(self) -> int:
        return len(self.turns)

    @property
    def length(self) -> Estimate:
        """The median, between the order statistics that bound it."""
        ordered, spread = sorted(self.turns), 0.98 * sqrt(self.games)
        low = max(0, int(self.games / 2 - spread) - 1)
        return Estimate(median(ordered), ordered[low], ordered[-1 - low])

    @property
    def minutes(self) -> dict[str, int]:
        """For people, by the number of players."""
        return {str(count): it.minutes(0 if self.pure else count) for count, it in self.tables.items()}

    @property
    def histogram(self) -> list[tuple[int, int]]:
        """For each bar, its first length and how many games it holds."""
        first, last = min(self.turns), max(self.turns)
        width = (last - first) // BARS + 1
        starts = range(first, last + 1, width)
        return [(start, sum(start <= turns < start + width for turns in self.turns)) for start in starts]

    @property
    def breadth(self) -> Estimate:
        mean, error = fmean(self.choices), 1.96 * stdev(self.choices) / sqrt(self.games)
        return Estimate(mean, max(1, mean - error), mean + error)

    @property
    def drawn(self) -> Estimate:
        return share(self.draws, self.games)

    @property
    def won(self) -> Estimate:
        return share(sum(self.seat_wins), self.games)

    @property
    def seats(self) -> list[Estimate]:
        return [share(wins, self.games) for wins in self.seat_wins]

    @property
    def favoured(self) -> int | None:
        """The seat that does best, if its lead is beyond doubt."""
        best = max(range(self.players), key=self.seat_wins.__getitem__)
        return best if self.seats[best].low > sum(self.seat_wins) / self.games / self.players else None

    @property
    def hard(self) -> Estimate:
        return share(self.hard_wins, self.duels)

    @property
    def by_luck(self) -> float:
        """What `hard` would win if skill counted for nothing."""
        return self.easy_team_wins / self.duels if self.together else 1 / self.duel_players

    @property
    def edge(self) -> float:
        """How far skill takes a player from there towards winning every game."""
        room = 1 / self.sharers - self.by_luck
        return (self.hard.value - self.by_luck) / room if room > 0 else 0

    @property
    def length_class(self) -> str:
        return "short" if self.length.value <= SHORT else "medium" if self.length.value <= LONG else "long"

    @property
    def temper(self) -> str:
        if self.pure or self.edge >= MOSTLY_SKILL:
            return "skill"
        return "mixed" if self.edge >= SOME_SKILL else "luck"
