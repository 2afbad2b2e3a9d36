"""Turn a suitcase for all to see. Keep it and go on if it is your next number; otherwise turn it back."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from playable.core import (
    CHANCE,
    PASS,
    Cells,
    Event,
    Move,
    Pick,
    Position,
    Reckoning,
    Result,
    Seat,
    Setup,
    Text,
    Who,
    _,
    members,
    most_points,
    put,
    won_by,
)

Airport = int
Spot = int  # a place on a belt: four to an airport

COPIES = {1: 6, 2: 6, 3: 5, 4: 4, 5: 4, 6: 4, 7: 4, 8: 3, 9: 3, 10: 1}
LAST, BELT = 10, 4
CODES = "abcdefghij"
CITIES = (
    _("Athens"), _("Berlin"), _("Chicago"), _("Delhi"), _("Edinburgh"),
    _("Florence"), _("Giza"), _("Helsinki"), _("Istanbul"), _("Jaipur"),
)  # fmt: skip
SPOTS = tuple(f"{code}{place + 1}" for code in CODES for place in range(BELT))
UNTURNED, NOWHERE = 0, -1
ASK, STAY = "ask-", "stay"
GLIMPSE = 1900  # milliseconds


class Glimpse(NamedTuple):
    spot: Spot
    number: int


@dataclass(frozen=True, slots=True)
class Journey(Position):
    found: tuple[int, ...]  # each seat's highest suitcase
    planes: tuple[Airport, ...]
    tokens: tuple[bool, ...]
    lying: Cells = (1 << len(SPOTS)) - 1
    numbers: tuple[int, ...] = (UNTURNED,) * len(SPOTS)  # chance names each when it is first turned
    turn: Seat = 0
    wanted: Airport = NOWHERE  # asked for, and not yet landed on
    refused: tuple[Airport, ...] = ()  # during this turn
    turning: Spot = NOWHERE
    searcher: Seat = 0  # whoever moves next, or is turning a suitcase
    shown: Glimpse | None = None  # only in a moment

    @property
    def mover(self) -> Seat:
        return self.searcher if self.turning == NOWHERE else CHANCE

    @property
    def giving_way(self) -> bool:
        return self.searcher != self.turn

    def belt(self, airport: Airport) -> list[Spot]:
        return [spot for spot in range(airport * BELT, (airport + 1) * BELT) if self.lying >> spot & 1]

    def copies_left(self, number: int) -> int:
        return COPIES[number] - sum(highest >= number for highest in self.found)

    def unturned(self) -> dict[int, int]:
        """How many of each number have never been seen."""
        left = {number: copies - self.numbers.count(number) for number, copies in COPIES.items()}
        return {number: copies for number, copies in left.items() if copies}

    def moves(self) -> list[Move]:
        if self.mover == CHANCE:
            known = self.numbers[self.turning]
            return [str(known)] if known else list(map(str, self.unturned()))
        if self.giving_way:
            free = [code for airport, code in enumerate(CODES) if airport not in self.planes]
            prizes = [SPOTS[spot] for spot in members(self.lying) if spot // BELT not in self.planes]
            return prizes + free + [STAY] * self.tokens[self.searcher]
        if self.wanted != NOWHERE:
            return [SPOTS[spot] for spot in self.belt(self.wanted)]
        # Ruling: a plane may stay where it is, and search there again.
        taken = [at for seat, at in enumerate(self.planes) if seat != self.turn and at != NOWHERE]
        searches = [SPOTS[spot] for spot in members(self.lying) if spot // BELT not in taken]
        requests = [ASK + CODES[at] for at in taken if at not in self.refused and self.belt(at)]
        return searches + requests or [PASS]

    def odds(self) -> list[int] | None:
        return None if self.numbers[self.turning] else list(self.unturned().values())

    def picks(self, move: Move) -> tuple[Pick, ...]:
        return (move,)

    def play(self, move: Move) -> "Journey":
        if self.mover == CHANCE:
            return self._turned(int(move))
        if move == PASS:
            return self._next_turn()
        if move == STAY:
            tokens = tuple(held and seat != self.searcher for seat, held in enumerate(self.tokens))
            refused = (*self.refused, self.wanted)
            return replace(self, tokens=tokens, refused=refused, wanted=NOWHERE, searcher=self.turn)
        if move.startswith(ASK):
            airport = CODES.index(move[-1])
            return replace(self, wanted=airport, searcher=self.planes.index(airport))
        planes = list(self.planes)
        planes[self.searcher] = CODES.index(move[0])
        if move not in SPOTS:
            return replace(self, planes=tuple(planes), searcher=self.turn)
        wanted = self.wanted if self.giving_way else NOWHERE
        return replace(self, planes=tuple(planes), turning=SPOTS.index(move), wanted=wanted)

    def _turned(self, number: int) -> "Journey":
        spot, seat = self.turning, self.searcher
        numbers = put(self.numbers, spot, number)
        # Whoever gave way turns one suitcase only, right or wrong.
        after = replace(self, numbers=numbers, turning=NOWHERE, searcher=self.turn)
        if number == self.found[seat] + 1:
            found = put(self.found, seat, number)
            return replace(after, found=found, lying=self.lying & ~(1 << spot))
        return after if self.giving_way else after._next_turn()

    def _next_turn(self) -> "Journey":
        seat = (self.turn + 1) % len(self.found)
        return replace(self, turn=seat, searcher=seat, refused=())

    def result(self) -> Result | None:
        if LAST not in self.found:
            return None
        return won_by(self.found.index(LAST), _("All ten suitcases are claimed."), len(self.found))

    def result_at_limit(self) -> Result:
        return most_points(self.found, _("The airports close, and the longest row of suitcases counts."))

    def reckoning(self) -> Reckoning:
        sums = [_("has claimed {n} of the 10 suitcases.", n=highest) for highest in self.found]
        cities = (CITIES[spot // BELT] for spot, number in enumerate(self.numbers) if number == LAST)
        secrets = [_("Where the only 10 lay: {city}.", city=city) for city in cities]
        secrets = secrets or [_("Nobody had turned up the only 10.")]
        for seat, highest in enumerate(self.found):
            seen = (spot for spot in members(self.lying) if self.numbers[spot] == highest + 1 != LAST)
            if places := tuple(dict.fromkeys(CITIES[spot // BELT] for spot in seen)):
                secrets.append(
                    _(
                        "{who} needed number {n}, which had been seen in {cities}.",
                        who=Who(seat),
                        n=highest + 1,
                        cities=places,
                    )
                )
        return Reckoning(sums, secrets)

    def view(self, seat: Seat | None) -> "Journey":
        """The same for everyone: not even which suitcases have been turned before."""
        return replace(self, numbers=(), turning=NOWHERE)

    def events(self, move: Move) -> list[Event]:
        who = Who(self.searcher)
        if self.mover == CHANCE:
            return self._showing(Glimpse(self.turning, int(move)))
        if move == PASS:
            return list(Position.events(self, move))
        if move == STAY:
            return [Event(_("{who} pays the token, and stays.", who=who), pause=1200)]
        if move.startswith(ASK):
            airport = CODES.index(move[-1])
            rival, city = Who(self.planes.index(airport)), CITIES[airport]
            return [
                Event(_("{who} asks {rival} to leave {city}.", who=who, rival=rival, city=city), pause=1200)
            ]
        city = CITIES[CODES.index(move[0])]
        if self.planes[self.searcher] == CODES.index(move[0]):
            return [Event(_("{who} searches on in {city}.", who=who, city=city), pause=250, fleeting=True)]
        flight = _("{who} flies to {city}.", who=who, city=city)
        # The fact is whether a suitcase is being turned, which all can see.
        return [Event(fact=move in SPOTS), Event(flight, pause=500, fleeting=move in SPOTS)]

    def _showing(self, glimpse: Glimpse) -> list[Event]:
        (spot, number), who = glimpse, Who(self.searcher)
        told = _(
            "{city}, suitcase {place}: number {n}.",
            city=CITIES[spot // BELT],
            place=spot % BELT + 1,
            n=number,
        )
        moment, city, needed = (
            replace(self, shown=glimpse),
            CITIES[spot // BELT],
            self.found[self.searcher] + 1,
        )
        if number == needed:
            claimed = Event(
                _("{city}: {who} claims number {n}.", city=city, who=who, n=number), pause=550, fact=spot
            )
            return [Event(told, moment=moment, pause=900, fleeting=True, reveals=True), claimed]
        seen = Event(told, moment=moment, pause=GLIMPSE, fleeting=True, reveals=True, fact=glimpse)
        missed = _("{city}: {who} misses number {n}.", city=city, who=who, n=needed)
        return [seen, Event(missed, pause=400)]

    def objection(self, move: Move) -> Text | None:
        if self.mover == CHANCE:
            return None
        if move == STAY and self.giving_way:
            return _("You have already spent your token.")
        if move not in SPOTS:
            return None
        airport = CODES.index(move[0])
        if SPOTS.index(move) not in self.belt(airport):
            return _("That suitcase has been claimed.")
        if self.giving_way:
            return _("Fly to an airport that has no plane.")
        if self.wanted != NOWHERE:
            return _("You asked for {city}, and must land there.", city=CITIES[self.wanted])
        if airport in self.refused:
            return _("That plane has paid to stay for this turn.")
        return _("Another plane is there. Ask it to leave with {move}.", move=ASK + move[0])


def start(setup: Setup) -> Journey:
    return Journey((0,) * setup.players, (NOWHERE,) * setup.players, (True,) * setup.players)
