"""The figures, the balls that move them, and where they may stop."""

from collections import Counter
from collections.abc import Iterator
from itertools import combinations
from typing import NamedTuple

from playable.core import Move, Seat, Text, _, put
from playable.games.inkognito.cards import BUILDS
from playable.games.inkognito.venice import BY_LAND, BY_WATER, NEAR, Place

Figure = int  # four to a seat, in the order of BUILDS; then the Ambassador
Ball = str

AMBASSADOR: Figure = 16
AMBASSADORS_SEAT: Seat = 4
ABSENT: Place = ""
COLOURS = ("red", "blue", "green", "yellow", "ambassador")  # how moves name the seats
BALLS = {"red": 2, "blue": 2, "yellow": 1, "black": 2, "white": 3}
SHAKES = Counter(map("+".join, combinations(Counter(BALLS).elements(), 3)))
CROWDED = _("Two of your figures may not stop on one place.")
INTRUDING = _("The Ambassador may not stop on another player’s figure.")
MET_TWICE = _("You may meet each player only once in a turn.")


def owner(figure: Figure) -> Seat:
    return figure // 4


def figures_of(seat: Seat) -> range:
    return range(4 * seat, min(4 * seat + 4, AMBASSADOR + 1))


class Step(NamedTuple):
    figure: Figure
    end: Place
    ball: Ball
    way: str = ""  # named only where both a red and a blue ball would do

    @property
    def move(self) -> Move:
        who = "ambassador" if self.figure == AMBASSADOR else BUILDS[self.figure % 4]
        return f"{who}-{self.end}" + (self.way and f"-{self.way}")


class Walk(NamedTuple):
    """Where everyone stands during a seat's turn, and the balls not yet used."""

    seat: Seat
    places: tuple[Place, ...]
    balls: tuple[Ball, ...] = ()
    passing: Figure | None = None  # it is where it may not stop, and must go on

    def met(self) -> list[Figure]:
        """Those who share a place with one of the seat's figures."""
        mine = figures_of(self.seat)
        here = self.places[mine.start : mine.stop]
        return [figure for figure, place in enumerate(self.places) if place in here and figure not in mine]

    def fault(self) -> Text | None:
        """Why the figures may not stop like this."""
        if self.seat == AMBASSADORS_SEAT:
            return None
        first, places = 4 * self.seat, self.places
        if len(set(places[first : first + 4])) < 4:
            return CROWDED
        if places[AMBASSADOR] in places[:first] + places[first + 4 : AMBASSADOR]:
            return INTRUDING
        met = self.met()
        if len(met) > len(set(map(owner, met))):
            return MET_TWICE
        return None

    def routes(self) -> Iterator[Step]:
        """The steps that the balls allow, wherever they lead. The yellow ball is kept for last."""
        movers = (*figures_of(self.seat), AMBASSADOR) if self.passing is None else (self.passing,)
        for figure in dict.fromkeys(movers if self.balls else ()):
            start = self.places[figure]
            for end in NEAR[start]:
                land = "red" in self.balls and end in BY_LAND[start]
                water = "blue" in self.balls and end in BY_WATER[start]
                if figure == AMBASSADOR:
                    if "black" in self.balls:
                        yield Step(figure, end, "black")
                elif land and water:
                    yield from (Step(figure, end, "red", "land"), Step(figure, end, "blue", "water"))
                elif land or water or "yellow" in self.balls:
                    yield Step(figure, end, "red" if land else "blue" if water else "yellow")

    def put(self, figure: Figure, place: Place) -> "Walk":
        return Walk(self.seat, put(self.places, figure, place), self.balls)

    def after(self, step: Step) -> "Walk":
        used = self.balls.index(step.ball)
        places = put(self.places, step.figure, step.end)
        walk = Walk(self.seat, places, self.balls[:used] + self.balls[used + 1 :])
        return walk._replace(passing=step.figure) if walk.fault() else walk

    def can_stop(self) -> bool:
        return self.passing is None or any(self.after(step).can_stop() for step in self.routes())

    def steps(self) -> dict[Move, Step]:
        """Ruling: a figure may pass through a place where it may not stop."""
        return {
            step.move: step
            for step in self.routes()
            if (self.passing is None and step.end not in self.places) or self.after(step).can_stop()
        }
