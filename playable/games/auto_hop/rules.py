"""Throw the die and drive. Land on a car and you sit on it; a car carries all those above it."""

from dataclasses import dataclass, replace

from playable.core import CHANCE, Event, Move, Result, Risk, Seat, Setup, Text, Who, _, hops, whom, won_by
from playable.core.piles import OFF_TRACK, Piles

ROAD_TILES = 8
SPACES_PER_TILE = 3  # reconstructed: only a lost picture showed it
FACES = ("1", "2", "3", "4", "5", "6")
ROLL = "roll"
START = OFF_TRACK


@dataclass(frozen=True, slots=True)
class Race(Piles):
    road: int  # its spaces are 1 to `road`; the finish line comes after the last
    turns: int = 0
    rolling: bool = False
    die: int = 6
    throws: int = 0

    @property
    def driver(self) -> Seat:
        return self.turns % len(self.spaces)

    @property
    def mover(self) -> Seat:
        return CHANCE if self.rolling else self.driver

    @property
    def finish(self) -> int:
        return self.road + 1

    def moves(self) -> tuple[Move, ...]:
        return FACES if self.rolling else (ROLL,)

    def play(self, move: Move) -> "Race":
        if move == ROLL:
            return replace(self, rolling=True)
        return replace(self._driven(int(move), int(move)), turns=self.turns + 1, rolling=False)

    def _driven(self, die: int, distance: int) -> "Race":
        end = min(self.spaces[self.driver] + distance, self.finish)  # Ruling: no exact throw is needed.
        spaces, arrivals = self.carried(self.driver, end) if distance else (self.spaces, self.arrivals)
        return replace(self, spaces=spaces, arrivals=arrivals, die=die, throws=self.throws + 1)

    def risks(self) -> list[Risk]:
        """Only for a car that would win by crossing the line: one that carries nobody."""
        if not self.rolling or self.riders(self.driver):
            return []
        short = [face for face in FACES if self.spaces[self.driver] + int(face) < self.finish]
        return [Risk(self.driver, _("stopping short of the line"), short)]

    def result(self) -> Result | None:
        if self.finish not in self.spaces:
            return None
        *below, top = self.pile(self.finish)
        reason = (
            _("Its car was on top of the pile that crossed the line.") if below else _("First over the line.")
        )
        return won_by(top, reason, len(self.spaces))

    def events(self, move: Move) -> list[Event]:
        if move == ROLL:
            return []
        die, who, here = int(move), Who(self.driver), self.spaces[self.driver]
        end = min(here + die, self.finish)
        events = [Event(_("{who} throws a {n}.", who=who, n=die), moment=self._driven(die, 0), pause=600)]
        events += hops((self._driven(die, hop) for hop in range(1, end - here)), 170)
        return [*events, Event(self._arrival(end), spots=(f"space-{end}",), pause=750)]

    def _arrival(self, end: int) -> Text:
        who, riders, below = Who(self.driver), whom(self.riders(self.driver)), self.pile(end)
        driver = _("{who}, carrying {riders},", who=who, riders=riders) if riders else who
        if end == self.finish:
            return _("{who} crosses the line.", who=driver)
        if below:
            return _("{who} lands on top of {other}, on space {n}.", who=driver, other=Who(below[-1]), n=end)
        return _("{who} drives to space {n}.", who=driver, n=end)

    def objection(self, move: Move) -> Text:
        return (
            _("The die shows 1 to 6.") if self.rolling else _("All that you can do is throw the die: roll.")
        )


def start(setup: Setup) -> Race:
    road = int(setup.options["tiles"]) * SPACES_PER_TILE
    return Race((START,) * setup.players, tuple(range(setup.players)), road)
