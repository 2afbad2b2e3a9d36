"""Choose a die and march. The general on top of a pile gives the orders, and takes the medals."""

from collections import Counter
from dataclasses import dataclass, replace

from playable.core import CHANCE, Event, Move, Result, Risk, Seat, Setup, Text, Who, _, hops, ngettext, won_by
from playable.core.piles import OFF_TRACK, Piles
from playable.core.text import Value

General = int  # seat by seat; with two each, everyone's A and then everyone's B

ARROW, ONTO_GENERAL, STAR = "arrow", "g", "star"
# Reconstructed: the text counts the arrows and gives each die's range, but not how often a number shows.
DICE = {
    "green": ("1", "1", "2", "2", "2", ARROW),
    "yellow": ("3", "3", "4", "4", ARROW, ARROW),
    "red": ("5", "6", "7", ARROW, ARROW, ARROW),
    "black": (ONTO_GENERAL, STAR, ARROW, ARROW, ARROW, ARROW),
}
CITIES = ("Omsk", "Ufa", "Saratov", "Rostov", "Kursk", "Smolensk", "Pskov", "Tver")  # only Omsk is known
SIBERIA = OFF_TRACK
MOSCOW = len(CITIES) + 1  # Ruling: it closes the ring, just before Omsk.
STAR_WORTH = 11
GOAL = STAR_WORTH + 10
LETTERS = ("a", "b")

FACES = {die: Counter(faces) for die, faces in DICE.items()}
DIE_NAMES = {
    "green": _("the green die"),
    "yellow": _("the yellow die"),
    "red": _("the red die"),
    "black": _("the black die"),
}
SIGNS = {ARROW: _("an arrow"), ONTO_GENERAL: _("the G"), STAR: _("the star")}
PLACES: tuple[Value, ...] = (_("Siberia"), *CITIES, _("Moscow"))


def ahead(space: int, steps: int) -> int:
    """From Siberia, as from Moscow, the first step is to Omsk."""
    return (space + steps - 1) % MOSCOW + 1


@dataclass(frozen=True, slots=True)
class Parade(Piles):
    players: int
    medals: tuple[int, ...]  # of each general, a star counting eleven
    waiting: tuple[General, ...]  # who has still to march this turn, in order
    undecided: bool  # the player has yet to say which of two generals goes first
    prize: int = 1  # the medals in Moscow
    die: str | None = None  # chosen, and in the air
    thrown: tuple[str, str] | None = None  # the last die, and its face
    throws: int = 0
    haul: int = 0  # the medals that the last march won

    @property
    def marcher(self) -> General:
        return self.waiting[0]

    @property
    def commander(self) -> General:
        return (self.marcher, *self.riders(self.marcher))[-1]

    @property
    def mover(self) -> Seat:
        return CHANCE if self.die else self.owner(self.marcher if self.undecided else self.commander)

    def owner(self, general: General) -> Seat:
        return general % self.players

    def name(self, general: General) -> Value:
        who = Who(self.owner(general))
        if len(self.spaces) == self.players:
            return who
        return _("{who} {letter}", who=who, letter=LETTERS[general // self.players].upper())

    def moves(self) -> tuple[Move, ...]:
        return LETTERS if self.undecided else tuple(FACES[self.die] if self.die else DICE)

    def odds(self) -> list[int] | None:
        return list(FACES[self.die].values()) if self.die else None

    def play(self, move: Move) -> "Parade":
        if self.undecided:
            return replace(self, undecided=False, waiting=self.waiting[:: 1 if move == LETTERS[0] else -1])
        return self.marched(move) if self.die else replace(self, die=move, thrown=None)

    def steps(self, face: str) -> int:
        """How far a face takes the marcher."""
        here = self.spaces[self.marcher]
        if face == STAR:  # Ruling: from Moscow itself, that is a whole lap.
            return MOSCOW - here % MOSCOW
        if face == ONTO_GENERAL:  # Ruling: the first that he meets; with nobody to meet, he stays.
            load = (self.marcher, *self.riders(self.marcher))
            taken = {space for general, space in enumerate(self.spaces) if general not in load}
            return next((n for n in range(1, MOSCOW + 1) if ahead(here, n) in taken), 0)
        return 0 if face == ARROW else int(face)

    def reaches_moscow(self, face: str) -> bool:
        return self.spaces[self.marcher] % MOSCOW + self.steps(face) >= MOSCOW

    def _landing(self, face: str) -> tuple[int, int]:
        """Where the marcher ends, and how many medals that adds in Moscow."""
        here, load = self.spaces[self.marcher], 1 + len(self.riders(self.marcher))
        if face == ARROW:
            return SIBERIA, load
        if not (steps := self.steps(face)):
            return here, 0
        end = ahead(here, steps)
        return end, self.spaces.count(end) - load * (end == here)

    def marched(self, face: str) -> "Parade":
        """The position after the marcher's die has shown this face."""
        end, added = self._landing(face)
        medals, prize = list(self.medals), self.prize + added
        if self.reaches_moscow(face):
            medals[self.commander] += prize
            prize = 1
        following = tuple(range(self.owner(self.marcher + 1), len(medals), self.players))
        return Parade(
            *self.carried(self.marcher, end),
            self.players,
            tuple(medals),
            waiting=self.waiting[1:] or following,
            undecided=len(self.waiting) < len(following),
            prize=prize,
            thrown=(self.die, face) if self.die else None,
            throws=self.throws + 1,
            haul=sum(medals) - sum(self.medals),
        )

    def risks(self) -> list[Risk]:
        """Whoever chose the die runs the risk, and rides to Siberia with the marcher."""
        return [Risk(self.owner(self.commander), _("an arrow for Siberia"), [ARROW])] if self.die else []

    def result(self) -> Result | None:
        if (most := max(self.medals)) < GOAL:
            return None
        # Ruling: of a player's two generals, one full chest is enough.
        general = self.medals.index(most)
        reason = ngettext(
            "With {n} medal from Moscow, {who} wears {most}: {goal} were needed.",
            "With {n} medals from Moscow, {who} wears {most}: {goal} were needed.",
            self.haul,
            who=self.name(general),
            most=most,
            goal=GOAL,
        )
        return won_by(self.owner(general), reason, self.players)

    def events(self, move: Move) -> list[Event]:
        if self.undecided:
            return [Event(_("{who} will march first.", who=self.name(self.play(move).marcher)), pause=350)]
        if self.die:
            return self._march(self.die, move)
        if self.mover == self.owner(self.marcher):
            return [Event(spots=(move,), pause=150)]
        chief, who = self.name(self.commander), self.name(self.marcher)
        order = _("{chief} orders {who} to throw {die}.", chief=chief, who=who, die=DIE_NAMES[move])
        return [Event(order, (move,))]

    def _march(self, die: str, face: str) -> list[Event]:
        shown = replace(self, thrown=(die, face), throws=self.throws + 1)
        who, (end, added) = self.name(self.marcher), self._landing(face)
        throw = _("{who} throws {die}: {face}.", who=who, die=DIE_NAMES[die], face=SIGNS.get(face, face))
        events = [Event(throw, moment=shown)]
        way = (ahead(self.spaces[self.marcher], step) for step in range(1, self.steps(face)))
        events += hops((shown._at(space, 0) for space in way), 150)
        news = self._arrival(face, end)
        if added:
            more = ngettext("Moscow gains {n} medal.", "Moscow gains {n} medals.", added)
            news = _("{headline} {reason}", headline=news, reason=more)
        if not self.reaches_moscow(face):
            return [*events, Event(news, (f"space-{end}",), pause=750)]
        events.append(Event(news, (f"space-{end}",), moment=shown._at(end, added)))
        return events + self._decoration(self.prize + added)

    def _at(self, space: int, added: int) -> "Parade":
        spaces, arrivals = self.carried(self.marcher, space)
        return replace(self, spaces=spaces, arrivals=arrivals, prize=self.prize + added)

    def _arrival(self, face: str, end: int) -> Text:
        who, place = self.name(self.marcher), PLACES[end]
        if face == ARROW and self.spaces[self.marcher] == SIBERIA:
            return _("{who} stays in Siberia.", who=who)
        if face != ARROW and not self.steps(face):
            return _("{who} has nobody to climb on, and stays put.", who=who)
        riders = self.riders(self.marcher)
        below = [general for general in self.pile(end) if general not in (self.marcher, *riders)]
        if riders:
            who = _("{who}, with {riders} on his back,", who=who, riders=tuple(map(self.name, riders)))
        if face == ARROW:
            return _("{who} is sent to Siberia.", who=who)
        if below:
            return _("{who} climbs on {other} in {place}.", who=who, other=self.name(below[-1]), place=place)
        return _("{who} marches to {place}.", who=who, place=place)

    def _decoration(self, won: int) -> list[Event]:
        who, before = self.name(self.commander), self.medals[self.commander]
        news = [ngettext("{who} collects {n} medal.", "{who} collects {n} medals.", won, who=who)]
        if before < STAR_WORTH <= before + won:
            news.append(_("{who} trades eleven medals for a star.", who=who))
        return [Event(text, pause=1000) for text in news]

    def objection(self, move: Move) -> Text | None:
        if self.undecided:
            return _("First say which general marches first: a or b.")
        return None if self.die else _("Choose a die: green, yellow, red or black.")


def start(setup: Setup) -> Parade:
    each = 2 if setup.players <= 3 else 1
    generals = tuple(range(each * setup.players))
    count, first = len(generals), generals[:: setup.players]
    return Parade((SIBERIA,) * count, generals, setup.players, (0,) * count, first, undecided=each > 1)
