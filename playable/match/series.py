"""Computers against each other."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import sqrt
from random import Random

from playable.core import Game, Setup
from playable.core.position import WIN
from playable.core.session import Session
from playable.match.actions import Awaited
from playable.match.computers import answer
from playable.match.luck import OneStream
from playable.match.match import Match


def play_out(game: Game, setup: Setup, bots: Sequence[str], rng: Random) -> Session:
    """One whole game, with a bot for each seat. This is the host that waits for nobody."""
    match = Match(Session(game, setup), bots, OneStream(rng))
    while (awaited := match.awaited) is not Awaited.NOBODY:
        if awaited is Awaited.COMPUTERS:
            match.hear(answer(match.question()))
        elif awaited is Awaited.CHANCE:
            match.throw()
        else:
            match.tick()
    return match.session


@dataclass
class Series:
    """Games between the same bots, their seats rotating. Counts are in the order of `bots`."""

    game: Game
    setup: Setup
    bots: Sequence[str]
    seed: int = 0

    def __post_init__(self) -> None:
        self.scores: list[list[float]] = []  # for each game, for each bot
        self.moves = 0

    def play(self, games: int) -> Iterator[Session]:
        for _game in range(games):
            session = self.numbered(len(self.scores))
            assert session.result
            self.count(session.result.scores, len(session.moves))
            yield session

    def numbered(self, number: int) -> Session:
        """Play one game of the series, without counting it. No game depends on another."""
        seated = [self.bots[(seat - number) % len(self.bots)] for seat in range(len(self.bots))]
        return play_out(self.game, self.setup, seated, Random(f"{self.seed}/{number}"))

    def count(self, by_seat: Sequence[float], moves: int) -> None:
        """Add the next game's result."""
        number = len(self.scores)
        self.scores.append([by_seat[(bot + number) % len(by_seat)] for bot in range(len(by_seat))])
        self.moves += moves

    @property
    def wins(self) -> list[int]:
        return [sum(scores[bot] == WIN for scores in self.scores) for bot in range(len(self.bots))]

    @property
    def draws(self) -> int:
        """Games that nobody won outright. One that the whole table lost is no draw."""
        return sum(WIN not in scores and any(scores) for scores in self.scores)

    def score(self, bot: int) -> float:
        """Its mean score, a draw counting half."""
        return sum(scores[bot] for scores in self.scores) / len(self.scores)


def interval(share: float, games: int) -> tuple[float, float]:
    """Wilson's 95% interval for a share of so many games."""
    z2 = 1.96**2 / games
    spread = sqrt(z2 * share * (1 - share) + z2 * z2 / 4)
    return (share + z2 / 2 - spread) / (1 + z2), (share + z2 / 2 + spread) / (1 + z2)
