"""Two crews carry gold through a forest that starts face down. The islanders turn it against them both."""

from dataclasses import dataclass, replace
from typing import ClassVar, Self

from playable.core import (
    Event,
    Move,
    Reckoning,
    Result,
    Risk,
    Seat,
    Setup,
    Text,
    Who,
    _,
    added,
    most_points,
    ngettext,
    put,
)
from playable.families.island.components import BOOK
from playable.families.island.forest import CAMPS, NAMES, NOWHERE, Island, Place, Tile
from playable.families.island.rules import (
    CREWS,
    DONE,
    NOBODY,
    ROUNDS,
    Expedition,
    Phase,
    Role,
    pick_of,
)
from playable.families.island.telling import MEN, told, verdict

ISLANDERS: Role = 2
ROLES = (*CREWS, ISLANDERS)
CREW, SACKS, GOAL = 6, 12, 13
TURNS = 3  # the tiles that the islanders may turn
TO_ESCAPE = 2  # the faces that a prisoner's crew must throw
GAMES = {None: 1, "three-games": 3}
HOME, NEXT = "ship-camp", "next"


@dataclass(frozen=True, slots=True)
class Secret(Expedition):
    ISLAND: ClassVar[Island] = Island(BOOK)
    LOAD: ClassVar[int] = 1

    hoard: int = 0  # the islanders' sacks
    quarry: Role = NOBODY  # the crew that their last throw named
    prisoner: Tile = NOWHERE
    game: int = 0
    games: int = 1
    earlier: tuple[int, ...] = (0, 0, 0)  # each seat's points from the games before this one
    cut_short: bool = False  # one of those met the limit on rounds

    def seat(self, role: Role) -> Seat:
        return (role + self.game) % 3

    def role(self, seat: Seat) -> Role:
        return (seat - self.game) % 3

    def points(self, role: Role) -> int:
        if role == ISLANDERS:
            return self.hoard
        return self.cargo[role] + self.camp[role] + self.aboard[role] + self.in_forest(role)

    def final(self, role: Role) -> int:
        """At the end the islanders also claim whatever is still in the camps."""
        return self.points(role) + (sum(self.store) if role == ISLANDERS else 0)

    def totals(self) -> tuple[int, ...]:
        return tuple(points + self.final(self.role(seat)) for seat, points in enumerate(self.earlier))

    def outlets(self, crew: Role) -> list[Place]:
        return [CAMPS[crew]] if self.camp[crew] else []

    def moves(self) -> list[Move]:
        return [NEXT] if self.phase is Phase.BETWEEN else Expedition.moves(self)

    def options(self) -> list[Move]:
        if self.turn == ISLANDERS:
            return [*self.turnable(), DONE]
        steps = self.steps(self.turn, self.starts(self.turn))
        return [*steps, *[HOME] * bool(self.aboard[self.turn]), *self.turnable(), DONE]

    def play(self, move: Move) -> Self:
        if move == NEXT:
            return type(self)(
                (CREW, CREW),
                (SACKS, SACKS),
                game=self.game + 1,
                games=self.games,
                earlier=self.totals(),
                cut_short=self.cut_short or not self.decided(),
            )
        if move == HOME:  # Ruling: it may be done at any time, so it costs no action.
            return replace(self, aboard=added(self.aboard, self.turn, -1), camp=added(self.camp, self.turn))
        after = Expedition.play(self, move)
        if after.decided() or after.rounds >= ROUNDS:
            return replace(after, phase=Phase.BETWEEN, actor=1, tile=NOWHERE)  # the next English player
        return after

    def begun(self) -> Self:
        if self.turn == ISLANDERS:
            return self._hunt()
        after = replace(self, actions=self.dice.count(self.turn))
        if self.must_escape() and not self.ring(self.prisoner):  # someone else has opened his ring
            after = replace(after, prisoner=NOWHERE)
        return (after._eaten() if after.actions < TO_ESCAPE else after).resumed()

    def _hunt(self) -> Self:
        most = max(CREWS, key=self.dice.count)
        if self.dice.count(most) == 2:
            return replace(self, quarry=NOBODY).ended()
        sacks = (most not in self.men) + (self.dice.count(most) == 4)
        return replace(self, quarry=most, actions=TURNS)._robbed(sacks).resumed()

    def _robbed(self, sacks: int) -> Self:
        """Ruling: only a camp pays. What is aboard is safe."""
        sacks = min(sacks, self.store[self.quarry])
        return replace(self, store=added(self.store, self.quarry, -sacks), hoard=self.hoard + sacks)

    def must_escape(self) -> bool:
        return self.prisoner != NOWHERE and self.turn == self.quarry

    def _eaten(self) -> Self:
        if not self.must_escape():
            return self
        return replace(self, men=put(self.men, self.prisoner, NOBODY), prisoner=NOWHERE)

    def leaving(self, start: Place, end: Place) -> Self:
        if start != self.prisoner:
            return self
        return replace(self, prisoner=end if self.ring(start) else NOWHERE)

    def boarded(self, crew: Role) -> Self:
        return self.shipped(crew, crew, self.LOAD)

    def opposed(self) -> Self:
        return replace(self, barred=self.tile).resumed()

    def turned(self, tile: Tile) -> Self:
        if self.turn == ISLANDERS and self.prisoner == NOWHERE:  # Ruling: one prisoner a turn.
            for stop, man in enumerate(self.men):
                if man == self.quarry and any(edge // 6 == tile for edge in self.ring(stop)):
                    return replace(self, prisoner=stop)._robbed(1).resumed(spent=1)
        return self.resumed(spent=1)

    def fought(self, winner: Role) -> Self:
        taken = self.prisoner == self.tile and winner != self.quarry
        after = replace(self, camp=added(self.camp, winner), prisoner=NOWHERE if taken else self.prisoner)
        return after.shipped(1 - winner, winner).advancing(winner)

    def ended(self) -> Self:
        # Thirteen points end the game at once, before any prisoner can be lost.
        return (self if self.decided() else self._eaten()).handed_to((self.turn + 1) % 3)

    def decided(self) -> bool:
        """Ruling: nobody has to declare the end, and two empty camps end the game too."""
        return not any(self.store) or any(self.points(role) >= GOAL for role in ROLES)

    def risks(self) -> list[Risk]:
        if self.phase is not Phase.THROW or not (self.must_escape() and self.ring(self.prisoner)):
            return Expedition.risks(self)
        poor = [throw for throw in self.moves() if self.showing(throw).dice.count(self.turn) < TO_ESCAPE]
        return [Risk(self.seat(self.turn), _("too low a throw to save a prisoner"), poor)]

    def result(self) -> Result | None:
        if self.phase is not Phase.BETWEEN or self.game + 1 < self.games:
            return None
        reason = self._why()
        if self.games > 1:
            reason = _("Over the three games: {points}.", points=_listed(self.totals()))
        ending = "rule" if self.decided() and not self.cut_short else "limit"
        return replace(most_points(self.totals(), reason), ending=ending)

    def _why(self) -> Text:
        if not any(self.store):
            return _("Both camps are out of gold.")
        return (
            _("Thirteen points stop play, and the most points win.")
            if self.decided()
            else _("{n} rounds are over.", n=ROUNDS)
        )

    def _count(self) -> Text:
        points = _listed(tuple(self.final(self.role(seat)) for seat in ROLES))
        return _("{why} Points: {points}.", why=self._why(), points=points)

    def reckoning(self) -> Reckoning:
        return Reckoning([self._sum(seat) for seat in ROLES])

    def _sum(self, seat: Seat) -> Text:
        role = self.role(seat)
        if role == ISLANDERS:
            parts = _(
                "{taken} in sacks taken, {left} left in the camps", taken=self.hoard, left=sum(self.store)
            )
        else:
            gold = self.cargo[role]
            parts = _("{men} in men, {gold} in sacks aboard", men=self.points(role) - gold, gold=gold)
        if self.game:
            parts = _("{parts}, {n} from earlier games", parts=parts, n=self.earlier[seat])
        return _("has {n}: {parts}.", n=self.totals()[seat], parts=parts)

    def events(self, move: Move) -> list[Event]:
        if move == NEXT:
            english, pirates, islanders = (Who(self.seat(role + 1)) for role in ROLES)
            text = _(
                "A new game: {english} leads the English, {pirates} the pirates, {islanders} the islanders.",
                english=english,
                pirates=pirates,
                islanders=islanders,
            )
            return [Event(text, pause=1800)]
        if move == HOME:
            return [Event(_("{who} rows a man back to camp.", who=Who(self.mover)), self.picks(move)[1:])]
        after = self.play(move)
        news = self._gold(after) + self._fate(after)
        if after.phase is Phase.BETWEEN and self.games > 1:
            news.append(after._count())
        spots = (pick_of(after.prisoner),) if after.prisoner != self.prisoner == NOWHERE else ()
        return [*told(self, move), *verdict(self, move), *(Event(text, spots, pause=1300) for text in news)]

    def _gold(self, after: "Secret") -> list[Text]:
        who, count = Who(self.seat(ISLANDERS)), after.hoard - self.hoard
        news = []
        if self.phase is Phase.THROW and self.turn == ISLANDERS:
            if after.quarry == NOBODY:
                return [_("Two and two: the forest is still.")]
            hunted = (_("{who} hunts the English.", who=who), _("{who} hunts the pirates.", who=who))
            empty = _("None of them is in the forest.")
            news += [hunted[after.quarry], *[empty] * (after.quarry not in self.men)]
        elif after.prisoner != self.prisoner == NOWHERE:
            man, stop = MEN[self.quarry], NAMES[after.prisoner]
            news.append(_("{who} traps {man} in a ring, on {stop}.", who=who, man=man, stop=stop))
        if count:
            news.append(
                ngettext("{who} carries off {n} sack.", "{who} carries off {n} sacks.", count, who=who)
            )
        loaders = (Who(self.seat(crew)) for crew in CREWS if after.cargo[crew] > self.cargo[crew])
        return news + [_("{who} has one more sack aboard.", who=loader) for loader in loaders]

    def _fate(self, after: "Secret") -> list[Text]:
        """Of a prisoner who is one no longer."""
        if self.prisoner == NOWHERE or after.prisoner != NOWHERE:
            return []
        if after.crewmen() < self.crewmen():
            return [_("The prisoner has not got away, and is eaten.")]
        return [] if self.phase is Phase.DUEL else [_("The prisoner is free.")]

    def crewmen(self) -> int:
        return sum(self.points(crew) - self.cargo[crew] for crew in CREWS)


def _listed(points: tuple[int, ...]) -> tuple[Text, ...]:
    return tuple(_("{who} {n}", who=Who(seat), n=count) for seat, count in enumerate(points))


def start(setup: Setup) -> Secret:
    return Secret((CREW, CREW), (SACKS, SACKS), games=GAMES[setup.variant])
