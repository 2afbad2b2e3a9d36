"""All that lies open on the table, and how the devils walk, carry, serve and fight."""

from dataclasses import dataclass, replace
from enum import Enum, auto

from playable.core import CHANCE, Seat, put
from playable.games.in_teufels_kueche.components import (
    COLOUR_OF,
    ENTRANCES,
    FEAST,
    GRILLS,
    HOMES,
    MILK,
    POTS,
    ROUNDS,
    STATIONS,
    WAYS,
    WING,
    Colour,
    Dish,
    Place,
    Pot,
)

OUT: Place = ""
BARE = "bare"  # names a bareheaded devil who waits at home beside one in a hat
Route = tuple[Place, ...]


class Step(Enum):
    MENU = auto()
    DRAW = auto()
    PLACE = auto()
    LOT = auto()
    THROW = auto()
    MOVE = auto()
    ANSWER = auto()
    WIND = auto()
    PRESS = auto()
    OVER = auto()


@dataclass(frozen=True, slots=True)
class Devil:
    colour: Colour
    at: Place
    hat: bool = True
    pot: Pot = ""


@dataclass(frozen=True, slots=True)
class Kitchen:
    """A devil is known by his index in `devils`."""

    colours: tuple[Colour, ...]  # of each seat
    devils: tuple[Devil, ...]
    lying: tuple[tuple[Pot, Place], ...] = ()
    served: tuple[tuple[Colour, Pot, Dish], ...] = ()
    step: Step = Step.MENU
    seat: Seat = 0  # whose turn it is
    first: Seat = 0
    round: int = 1
    drawn: Pot = ""
    dice: tuple[str, ...] = ()
    throws: int = 0
    points: int = 0
    wings: bool = False
    bonus: frozenset[int] = frozenset()  # devils with a point of their own, won in a duel
    handled: frozenset[int] = frozenset()  # devils who have taken or left a pot where they stand
    duel: tuple[int, ...] = ()  # challenger and defender
    volley: int = 0  # how many presses are due
    boss: bool = False  # out of the stove

    @property
    def colour(self) -> Colour:
        return self.colours[self.seat]

    @property
    def mover(self) -> Seat:
        if self.step in (Step.DRAW, Step.LOT, Step.THROW, Step.WIND):
            return CHANCE
        if self.step is Step.ANSWER or (self.step is Step.PRESS and self.volley % 2 == 0):
            # Ruling: the next player presses for a neutral devil.
            owner = self.owner(self.duel[1])
            return self.following if owner is None else owner
        return self.seat

    @property
    def following(self) -> Seat:
        return (self.seat + 1) % len(self.colours)

    @property
    def pots(self) -> list[Pot]:
        return [pot for colour in self.colours for pot in POTS[colour]]

    @property
    def pressed(self) -> int:
        """How often the button has been pressed in this duel."""
        return self.volley * (self.volley - 1) // 2

    def owner(self, n: int) -> Seat | None:
        colour = self.devils[n].colour
        return self.colours.index(colour) if colour in self.colours else None

    def team(self, colour: Colour) -> list[int]:
        return [n for n, devil in enumerate(self.devils) if devil.colour == colour and devil.at != OUT]

    def rivals(self) -> dict[Place, int]:
        colour = self.colour
        return {d.at: n for n, d in enumerate(self.devils) if d.colour != colour and d.at in STATIONS}

    def pots_at(self, place: Place) -> list[Pot]:
        return [pot for pot, at in self.lying if at == place]

    def food(self, colour: Colour) -> int:
        return sum(dish for waiter, _pot, dish in self.served if waiter == colour)

    def may_serve(self, colour: Colour, pot: Pot) -> bool:
        """One of the first three pots on a grill must be a rival's."""
        pots = [other for waiter, other, _dish in self.served if waiter == colour]
        return [COLOUR_OF[other] for other in (*pots, pot)] != [colour] * 3

    def label(self, n: int) -> str:
        """What a move calls this devil."""
        devil = self.devils[n]
        beside_a_hat = Devil(devil.colour, HOMES[devil.colour]) in self.devils
        return BARE if devil.at in HOMES and not devil.hat and beside_a_hat else devil.at

    def crew(self) -> dict[str, int]:
        return {self.label(n): n for n in self.team(self.colour)}

    def routes(self, n: int) -> dict[Place, Route]:
        """A shortest way to each place where he may stop. He passes friends, but never a rival."""
        devil, rivals = self.devils[n], self.rivals()
        friends = {self.devils[friend].at for friend in self.team(devil.colour)}
        if self.wings:
            return {station: (station,) for station in STATIONS if station not in friends}
        doors = ENTRANCES[devil.colour] if devil.pot and self.may_serve(devil.colour, devil.pot) else ()
        found: dict[Place, Route] = {devil.at: ()}
        for length in range(self.points + (n in self.bonus)):
            for here, route in list(found.items()):
                if len(route) == length and here in WAYS and here not in rivals:
                    for there in WAYS[here] + (GRILLS[devil.colour],) * (here in doors):
                        found.setdefault(there, (*route, there))
        return {place: route for place, route in found.items() if place not in friends}

    def within_reach(self) -> dict[Pot, int]:
        """The pots that may be taken or put down now, and by whom."""
        free = [(n, self.devils[n]) for n in self.team(self.colour) if n not in self.handled]
        return {pot: n for n, devil in free for pot in (devil.pot, *self.pots_at(devil.at)) if pot}

    def with_devil(self, n: int, devil: Devil) -> "Kitchen":
        return replace(self, devils=put(self.devils, n, devil))

    def moved(self, n: int, place: Place) -> "Kitchen":
        return self.with_devil(n, replace(self.devils[n], at=place))

    def holding(self, n: int, pot: Pot) -> "Kitchen":
        """He leaves what he carried where he stands, and holds this pot, or none."""
        devil = self.devils[n]
        lying = [entry for entry in self.lying if entry[0] != pot] + [(devil.pot, devil.at)] * bool(devil.pot)
        return replace(self.with_devil(n, replace(devil, pot=pot)), lying=tuple(lying))

    def placed(self, station: Place) -> "Kitchen":
        lying = (*self.lying, (self.drawn, station))
        step = Step.LOT if len(lying) == len(self.pots) else Step.DRAW
        return replace(self, lying=lying, drawn="", step=step, seat=self.following)

    def thrown(self, dice: tuple[str, ...]) -> "Kitchen":
        points = sum(int(face) for face in dice if face != WING)
        return replace(
            self, step=Step.MOVE, dice=dice, throws=self.throws + 1, points=points, wings=not points
        )

    def handling(self, pot: Pot) -> "Kitchen":
        n = self.within_reach()[pot]
        after = self.holding(n, "" if self.devils[n].pot == pot else pot)
        return replace(after, handled=self.handled | {n}).carry_on()

    def walked(self, n: int, route: Route) -> "Kitchen":
        cost = 0 if self.wings else len(route) - (n in self.bonus)
        after = self.moved(n, route[-1])
        return replace(
            after, points=self.points - cost, wings=False, bonus=self.bonus - {n}, handled=self.handled - {n}
        )

    def arrived(self, n: int) -> "Kitchen":
        """On a station. A neutral devil never refuses a duel."""
        defender = self.rivals().get(self.devils[n].at)
        if defender is None:
            return self.carry_on()
        return replace(
            self, duel=(n, defender), step=Step.WIND if self.owner(defender) is None else Step.ANSWER
        )

    def serving(self, n: int, dish: Dish) -> "Kitchen":
        """Milk puts even a last devil out."""
        devil = self.devils[n]
        after = self.with_devil(n, replace(devil, at=OUT if dish == MILK else HOMES[devil.colour], pot=""))
        after = replace(after, served=(*self.served, (devil.colour, devil.pot, dish)))
        finished = after.food(devil.colour) >= FEAST or after.exhausted()
        return replace(after, step=Step.OVER) if finished else after.carry_on()

    def exhausted(self) -> bool:
        """Ruling: the game ends when all the food is served, or nobody can serve what is left."""
        left = set(self.pots) - {pot for _waiter, pot, _dish in self.served}
        no_food = sum(dish != MILK for _waiter, _pot, dish in self.served) == 3 * len(self.colours)
        return no_food or not any(
            self.may_serve(c, pot) for c in self.colours if self.team(c) for pot in left
        )

    def fled(self) -> "Kitchen":
        defender = self.duel[1]
        after = self.holding(defender, "").moved(defender, HOMES[self.devils[defender].colour])
        return replace(after, step=Step.MOVE, duel=()).carry_on()

    def beaten(self, n: int) -> Devil:
        """A defeat costs his hat; a second, his place, unless he is the last of his colour."""
        devil = self.devils[n]
        spared = devil.colour in self.colours and (devil.hat or self.team(devil.colour) == [n])
        return Devil(devil.colour, HOMES[devil.colour] if spared else OUT, hat=False)

    @property
    def loser(self) -> int:
        """If the boss bursts out now. Ruling: whoever fires the stove wins."""
        return self.duel[self.volley % 2]

    def loser_at(self, fuse: int) -> int:
        """If the boss bursts out at this press."""
        volley = 1
        while replace(self, volley=volley).pressed + volley < fuse:
            volley += 1
        return replace(self, volley=volley).loser

    def fired(self) -> "Kitchen":
        challenger, loser = self.duel[0], self.loser
        after = self.holding(loser, "").with_devil(loser, self.beaten(loser))
        after = replace(after, step=Step.MOVE, duel=(), volley=0)
        if loser == challenger:
            return after.next_turn()
        return replace(after, bonus=self.bonus | {challenger})

    @property
    def may_walk(self) -> bool:
        return bool(self.points or self.wings or self.bonus)

    def carry_on(self) -> "Kitchen":
        """The turn goes on while there is a point to spend, or a pot to take or put down."""
        busy = self.may_walk or self.within_reach()
        return self if busy and self.team(self.colour) else self.next_turn()

    def next_turn(self) -> "Kitchen":
        """Ruling: a player with no devils is skipped."""
        laps = self.round + (self.following == self.first)
        step = Step.OVER if laps > ROUNDS else Step.THROW
        after = replace(
            self,
            seat=self.following,
            round=laps,
            step=step,
            points=0,
            wings=False,
            bonus=frozenset(),
            handled=frozenset(),
        )
        return after if after.team(after.colour) else after.next_turn()
