"""The time of a match's races: the speed, the pause, and what falls due as real time passes."""

from collections.abc import Sequence

from playable.bots.clock import Clock
from playable.core import TICK, Move, Seat
from playable.core.race import SLOWNESS
from playable.core.session import Session
from playable.match.actions import HUMAN
from playable.match.luck import Luck

HURRY = 0.3  # the clock's pace once no person can move
LONGEST_STEP = 2_000  # milliseconds: a device that stalls must not hand the race to the computers
IDLE_TICKS = 300  # with no press for so long, the people have left


class RaceTime:
    """With people in the match, it starts paused."""

    def __init__(self, session: Session, players: Sequence[str], luck: Luck) -> None:
        self._session, self._players, self._luck = session, players, luck
        self.slowness = SLOWNESS[str(session.setup.options["speed"])]
        self.paused = HUMAN in players
        self.passed: set[Seat] = set()  # people who would let this race go by
        self._clock: Clock | None = None
        self._idle = 0

    @property
    def stopped(self) -> bool:
        return self.paused and not self._session.result

    @property
    def on(self) -> bool:
        """Whether the position is in a race, paused or not."""
        return self._session.position.racing and not self._session.result

    @property
    def open(self) -> bool:
        """Whether a person may move in a race now."""
        return self.on and not self.paused and bool(self._racers())

    @property
    def given_up(self) -> bool:
        """Whether every person who may move would let the race go by."""
        return bool(self.passed) and self.open and self.passed.issuperset(self._racers())

    def _racers(self) -> list[Seat]:
        people = (seat for seat, player in enumerate(self._players) if player == HUMAN)
        return list(filter(self._session.position.interruptions, people))

    @property
    def number(self) -> int:
        """Tells this race from the others of the match."""
        return self._running.began

    @property
    def due(self) -> float:
        """Real milliseconds until the next tick or computer's move."""
        pace = self.slowness if self.open or HUMAN not in self._players else HURRY
        return (self._running.coming().at - self._running.now) * pace

    def scaled(self, milliseconds: float) -> float:
        """Real time as the race's own."""
        return min(milliseconds, LONGEST_STEP) / self.slowness

    def spend(self, time: float) -> float | None:
        """Let the race's time pass. If something falls due within it, what is left after that."""
        clock = self._running
        if (gap := clock.coming().at - clock.now) <= time:
            return time - gap
        clock.now += time
        return None

    def step(self) -> Move:
        """Go on to the next tick or computer's move, which the match then plays."""
        move = self._running.step()
        self._idle += move == TICK and self.open
        if self._idle >= IDLE_TICKS:
            self.paused, self._idle = True, 0
        return move

    def stirred(self) -> None:
        """Someone has pressed something."""
        self._idle = 0

    def moved(self) -> None:
        if not self._session.position.racing:
            self.forget_plans()
            self.passed.clear()

    def forget_plans(self) -> None:
        """The clock goes on from its last tick, and the computers make up their minds again."""
        self._clock = None

    @property
    def _running(self) -> Clock:
        self._clock = self._clock or Clock(self._session, self._players, self._luck.for_a_race())
        return self._clock
