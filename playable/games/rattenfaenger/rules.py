"""Throw the die and move any rescuer. Each frees as many children as there are then rescuers in its cave."""

from dataclasses import dataclass, replace

from playable.core import (
    CHANCE,
    Event,
    Move,
    Position,
    Result,
    Seat,
    Setup,
    Text,
    Who,
    _,
    hops,
    ngettext,
    without,
)
from playable.families.together import shared
from playable.games.rattenfaenger.maze import CAVES, EXIT, FACES, START, Cave, routes

RESCUERS = 4
CHILDREN, FEWEST_CHILDREN = 50, 40
FORTY, USUAL = "forty-children", "usual"
ROLL = "roll"
NAMES = ("start", *map(str, CAVES), "exit")
PLACES = {name: place for place, name in enumerate(NAMES)}
STEP = 200  # milliseconds


def freed_at(end: Cave, others: tuple[Cave, ...]) -> int:
    return 0 if end == EXIT else 1 + others.count(end)


def place_name(place: Cave) -> Text:
    return _("the entrance") if place == START else _("the exit") if place == EXIT else _("cave {n}", n=place)


@dataclass(frozen=True, slots=True)
class Rescue(Position):
    players: int
    children: int
    freed: int = 0
    rescuers: tuple[Cave, ...] = (START,) * RESCUERS  # in order, since they are all alike
    turn: Seat = 0
    rolling: bool = False
    thrown: bool = False
    die: int = 6
    throws: int = 0

    @property
    def mover(self) -> Seat:
        return CHANCE if self.rolling else self.turn

    @property
    def captives(self) -> int:
        return self.children - self.freed

    def moves(self) -> list[Move]:
        if self.rolling:
            return list(map(str, FACES))
        if not self.thrown:
            return [ROLL]
        starts = dict.fromkeys(self.rescuers)
        return [f"{NAMES[start]}-{NAMES[end]}" for start in starts for end in routes(start, self.die)]

    def play(self, move: Move) -> "Rescue":
        if move == ROLL:
            return replace(self, rolling=True)
        if self.rolling:
            return replace(self, rolling=False, thrown=True, die=int(move), throws=self.throws + 1)
        start, end = (PLACES[name] for name in move.split("-"))
        freed, turn = self.freed + self.frees(end), (self.turn + 1) % self.players
        return replace(self._walked(start, end), freed=freed, turn=turn, thrown=False)

    def frees(self, end: Cave) -> int:
        return min(self.captives, freed_at(end, self.rescuers))

    def _walked(self, start: Cave, end: Cave) -> "Rescue":
        return replace(self, rescuers=tuple(sorted((*without(self.rescuers, start), end))))

    def result(self) -> Result | None:
        if not self.captives:
            return shared(True, _("All {n} children are home in Hamelin.", n=self.children), self.players)
        if self.rescuers[0] != EXIT:
            return None
        reason = ngettext(
            "The rescuers are out, and {n} child is still in the mountain.",
            "The rescuers are out, and {n} children are still in the mountain.",
            self.captives,
        )
        return shared(False, reason, self.players)

    def events(self, move: Move) -> list[Event]:
        who = Who(self.turn)
        if move == ROLL:
            return [Event(_("{who} picks up the die.", who=who), pause=120, fleeting=True)]
        if self.rolling:
            return [Event(_("{who} throws a {n}.", who=who, n=int(move)), pause=800)]
        start, end = (PLACES[name] for name in move.split("-"))
        walk = hops((self._walked(start, cave) for cave in routes(start, self.die)[end]), STEP)
        if end == EXIT:
            told = _("{who} takes a rescuer out of the mountain.", who=who)
        else:
            told = ngettext(
                "{who} frees {n} child in cave {end}.",
                "{who} frees {n} children in cave {end}.",
                self.frees(end),
                who=who,
                end=end,
            )
        return [*walk, Event(told, self.picks(move), pause=900)]

    def objection(self, move: Move) -> Text | None:
        if self.rolling:
            return _("The die shows 1 to 6.")
        if not self.thrown:
            return _("Throw the die first: roll.")
        start, _dash, end = move.partition("-")
        if start not in PLACES or end not in PLACES:
            return None
        if PLACES[start] == EXIT:
            return _("A rescuer who has left cannot go back in.")
        if PLACES[start] not in self.rescuers:
            return _("No rescuer stands there.")
        ends = ", ".join(NAMES[place] for place in routes(PLACES[start], self.die))
        return _("From there a {n} leads only to: {ends}.", n=self.die, ends=ends)


def start(setup: Setup) -> Rescue:
    agreed = setup.options["children"]
    usual = FEWEST_CHILDREN if setup.variant == FORTY else CHILDREN
    return Rescue(setup.players, usual if agreed == USUAL else int(agreed))
