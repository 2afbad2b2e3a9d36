"""The open table, and its one secret: whom each player has bribed."""

from dataclasses import dataclass, replace
from random import Random

from playable.core import (
    Move,
    Narrated,
    Observation,
    Pick,
    Reckoning,
    Result,
    Risk,
    Seat,
    Setup,
    Tell,
    Text,
    Who,
    _,
    most_points,
    put,
)
from playable.games.verbotene_stadt import city, words
from playable.games.verbotene_stadt.city import DOORS, Official, Walk
from playable.games.verbotene_stadt.court import NOBODY, TAKING, Court, Step
from playable.games.verbotene_stadt.usher import Usher
from playable.games.verbotene_stadt.wardrobe import best_split, score


@dataclass(frozen=True, slots=True)
class View:
    court: Court
    bribes: tuple[Official, ...]  # NOBODY where this seat cannot see the board


@dataclass(frozen=True, slots=True)
class Intrigue(Narrated):
    court: Court
    bribes: tuple[Official, ...]

    @property
    def mover(self) -> Seat:
        return self.court.mover

    def moves(self) -> list[Move]:
        return self.court.moves(self.bribes[self.court.asked])

    def sealed_moves(self, seat: Seat) -> list[Move]:
        """Everyone sets a bribery board at once."""
        court, seats = self.court, self.court.clockwise()
        waiting = court.step is Step.BRIBE and seats.index(seat) > seats.index(court.asked)
        return court.moves(self.bribes[seat]) if waiting else []

    def odds(self) -> list[int] | None:
        return list(self.court.faces().values()) if self.court.step is Step.FATE else None

    def apply(self, move: Move, tell: Tell) -> "Intrigue":
        bribes = self.bribes
        if move.startswith("bribe-"):
            bribes = put(bribes, self.court.asked, move.removeprefix("bribe-"))
        return Intrigue(Usher(bribes, tell, Intrigue).carry_out(self.court, move), bribes)

    def picks(self, move: Move) -> tuple[Pick, ...]:
        first, _dash, second = move.partition("-")
        if first == "bribe":
            return tuple(square for square, official in self.court.standing if official == second)
        if second and (first == "take" or self.court.walk):
            return (second,)
        return tuple(move.split("-"))

    def risks(self) -> list[Risk]:
        if self.court.step is not Step.FATE:
            return []
        return [Risk(self.court.turn, _("throwing black"), [city.BLACK])]

    def result(self) -> Result | None:
        court = self.court
        if court.step is not Step.OVER:
            return None
        points = [score(hand) for hand in court.hands]
        if len(court.exiles) == city.TERRACE:
            return most_points(points, _("The Terrace is full. The best wardrobe scores {n}.", n=max(points)))
        reason = _("The gates close after {n} turns: the best wardrobe wins.", n=city.LAST_TURN)
        return replace(most_points(points, reason), ending="limit")

    def reckoning(self) -> Reckoning:
        return Reckoning(
            [
                _(
                    "has {n}: {colours} by colour, {outfits} in outfits.",
                    n=colours + outfits,
                    colours=colours,
                    outfits=outfits,
                )
                for colours, outfits in map(best_split, self.court.hands)
            ],
            [
                _("{who} had last bribed {official}.", who=Who(seat), official=words.official(bribed))
                for seat, bribed in enumerate(self.bribes)
                if bribed != NOBODY
            ],
        )

    def view(self, seat: Seat | None) -> View:
        seats, shown = range(len(self.bribes)), dict(self.court.shown)
        own = seats if self.court.step is Step.OVER else (seat,)
        return View(self.court, tuple(self.bribes[s] if s in own else shown.get(s, NOBODY) for s in seats))

    def keeps_secrets(self, seat: Seat) -> bool:
        """Choosing a face-up card needs no look at one's board."""
        return self.court.step not in TAKING

    def objection(self, move: Move) -> Text | None:
        court, (start, _dash, end) = self.court, move.partition("-")
        if court.step is Step.BRIBE and end in court.exiles:
            return _("That official is in exile.")
        if court.step is not Step.MOVE or start not in city.POINTS or end not in city.POINTS:
            return None
        if start not in court.officials:
            return _("No official stands there.")
        walk = court.walk or Walk(start, start)
        if start != walk.at:
            return _("Only one official moves in a turn.")
        if end == walk.origin:
            return _("He may not stop where he began the turn.")
        if end in DOORS and end in city.slides(walk, court.officials):
            return words.NO_BLUFF
        if start in city.YELLOW:
            return _("From a yellow square he takes one step, at right angles to any earlier move.")
        return _("He slides until something stops him, at right angles to any earlier move.")


def start(setup: Setup) -> Intrigue:
    return Intrigue(Court(((),) * setup.players), (NOBODY,) * setup.players)


def imagine(seen: Observation[View], rng: Random) -> Intrigue:
    view = seen.view
    officials = list(view.court.officials.values())
    guesses = (
        known if known or seat == seen.seat else rng.choice(officials)
        for seat, known in enumerate(view.bribes)
    )
    return Intrigue(view.court, tuple(guesses))
