"""The kitchen with its two secrets: what is in each pot, and when the stove will fire."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import permutations, product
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
    _,
    most_points,
    ngettext,
)
from playable.games.in_teufels_kueche import news
from playable.games.in_teufels_kueche.components import (
    COLOUR_OF,
    DEVILS,
    EXITS,
    FACES,
    FEAST,
    FUSES,
    GRILLS,
    HOMES,
    MENU,
    MILK,
    NEUTRAL,
    POTS,
    ROUNDS,
    SEATING,
    STATIONS,
    Dish,
    Place,
    Pot,
)
from playable.games.in_teufels_kueche.kitchen import Devil, Kitchen, Step

END, FIGHT, FLEE, PRESS = "end", "fight", "flee", "press"
MENUS = ["menu-" + "".join(order) for order in permutations(MENU)]
THROWS = Counter("+".join(sorted(dice)) for dice in product(FACES, repeat=2))
Dishes = tuple[tuple[Pot, Dish], ...]


@dataclass(frozen=True, slots=True)
class View:
    kitchen: Kitchen
    known: Dishes


@dataclass(frozen=True, slots=True)
class Dinner(Narrated):
    kitchen: Kitchen
    dishes: Dishes = ()
    fuse: int = 0  # the press at which the boss bursts out

    @property
    def mover(self) -> Seat:
        return self.kitchen.mover

    def moves(self) -> Sequence[Move]:
        kitchen = self.kitchen
        match kitchen.step:
            case Step.MENU:
                return MENUS
            case Step.DRAW:
                return [f"pot-{pot}" for pot in kitchen.pots if pot not in dict(kitchen.lying)]
            case Step.PLACE:
                taken = {at for pot, at in kitchen.lying if COLOUR_OF[pot] == COLOUR_OF[kitchen.drawn]}
                return [station for station in STATIONS if station not in taken]
            case Step.LOT:
                return [f"first-{seat + 1}" for seat in range(len(kitchen.colours))]
            case Step.THROW:
                return list(THROWS)
            case Step.ANSWER:
                return (FIGHT, FLEE)
            case Step.WIND:
                return [f"stove-{fuse}" for fuse in FUSES]
            case Step.PRESS:
                return (PRESS,)
        walks = [f"{label}-{place}" for label, n in kitchen.crew().items() for place in kitchen.routes(n)]
        reach = kitchen.within_reach().items()
        return [
            *walks,
            *(f"{'drop' if kitchen.devils[n].pot == pot else 'take'}-{pot}" for pot, n in reach),
            END,
        ]

    def sealed_moves(self, seat: Seat) -> Sequence[Move]:
        """Everyone fills the pots at once."""
        return MENUS if self.kitchen.step is Step.MENU and seat > self.kitchen.seat else ()

    def odds(self) -> list[int] | None:
        return list(THROWS.values()) if self.kitchen.step is Step.THROW else None

    def apply(self, move: Move, tell: Tell) -> "Dinner":
        kitchen, detail = self.kitchen, move.partition("-")[2]
        if kitchen.step is Step.MENU:
            menu = tuple(zip(POTS[kitchen.colour], (MENU[sign] for sign in detail), strict=True))
            tell(news.fills, kitchen.seat, menu)
            step = Step.MENU if kitchen.following else Step.DRAW
            return Dinner(replace(kitchen, seat=kitchen.following, step=step), (*self.dishes, *menu))
        if kitchen.step is Step.WIND:
            tell(news.rumbles)
            return Dinner(replace(kitchen, step=Step.PRESS, volley=1), self.dishes, int(detail))
        after = self._after(move, tell)
        return Dinner(after, self.dishes, self.fuse if after.duel else 0)

    def _after(self, move: Move, tell: Tell) -> Kitchen:
        kitchen = self.kitchen
        verb, _dash, detail = move.partition("-")
        match kitchen.step:
            case Step.DRAW:
                tell(news.draws, kitchen.seat, detail)
                return replace(kitchen, step=Step.PLACE, drawn=detail)
            case Step.PLACE:
                tell(news.puts_down, kitchen.seat, kitchen.drawn, move)
                return kitchen.placed(move)
            case Step.LOT:
                first = int(detail) - 1
                tell(news.begins, first)
                return replace(kitchen, step=Step.THROW, seat=first, first=first)
            case Step.THROW:
                after = kitchen.thrown(tuple(move.split("+")))
                tell(news.throws, after, move)
                return after
            case Step.ANSWER:
                tell(news.answers, kitchen, move == FLEE)
                return kitchen.fled() if move == FLEE else replace(kitchen, step=Step.WIND)
            case Step.PRESS if self.fuse > kitchen.pressed + kitchen.volley:
                tell(news.nothing_stirs, kitchen)
                return replace(kitchen, volley=kitchen.volley + 1)
            case Step.PRESS:
                tell(news.bursts_out, kitchen, self.fuse, self._moment)
                return kitchen.fired()
        if move == END:  # Ruling: nobody has to spend every point.
            tell(news.ends_turn, kitchen)
            return kitchen.next_turn()
        if verb in ("take", "drop"):
            tell(news.handles, kitchen, detail)
            return kitchen.handling(detail)
        return self._walk(kitchen.crew()[verb], detail, tell)

    def _walk(self, n: int, end: Place, tell: Tell) -> Kitchen:
        route = self.kitchen.routes(n)[end]
        there = self.kitchen.walked(n, route)
        tell(news.walks, self.kitchen, n, route, there, self._moment)
        if end in GRILLS:
            dish = dict(self.dishes)[there.devils[n].pot]
            tell(news.lifts_lid, there, n, dish, self._moment)
            return there.serving(n, dish)
        after = there.arrived(n)
        if after.duel:
            tell(news.challenges, after)
        return after

    def _moment(self, kitchen: Kitchen) -> "Dinner":
        return Dinner(kitchen, self.dishes)

    def risks(self) -> list[Risk]:
        """Nobody has a choice once the stove is wound, so the winding settles the duel."""
        kitchen = self.kitchen
        if kitchen.step is not Step.WIND:
            return []
        losers = {f"stove-{fuse}": kitchen.loser_at(fuse) for fuse in FUSES}
        return [
            Risk(seat, _("losing a duel"), [move for move, loser in losers.items() if loser == devil])
            for devil in kitchen.duel
            if (seat := kitchen.owner(devil)) is not None
        ]

    def result(self) -> Result | None:
        kitchen = self.kitchen
        if kitchen.step is not Step.OVER:
            return None
        food = [kitchen.food(colour) for colour in kitchen.colours]
        if max(food) >= FEAST:
            return most_points(food, _("Dinner is served: {n} food points are on the grill.", n=max(food)))
        if kitchen.round > ROUNDS:
            reason = _("The kitchen closes after {n} rounds: the most food wins.", n=ROUNDS)
            return replace(most_points(food, reason), ending="limit")
        return most_points(food, _("No more food can be served: the most food wins."))

    def reckoning(self) -> Reckoning:
        kitchen = self.kitchen
        sums = [
            news.served([dish for waiter, _pot, dish in kitchen.served if waiter == colour])
            for colour in kitchen.colours
        ]
        milk = tuple(pot for pot, dish in self.dishes if dish == MILK)
        secret = ngettext("The milk was in pot {pots}.", "The milk was in pots {pots}.", len(milk), pots=milk)
        secrets = [secret] if milk else []
        served = [pot for _waiter, pot, _dish in kitchen.served]
        if food := tuple(
            f"{pot} ({dish})" for pot, dish in self.dishes if dish != MILK and pot not in served
        ):
            secrets.append(_("Food left in the pots: {pots}.", pots=food))
        if kitchen.step is Step.PRESS:
            secrets.append(_("The stove would have fired at press {n}.", n=self.fuse))
        return Reckoning(sums, secrets)

    def picks(self, move: Move) -> tuple[Pick, ...]:
        verb, _dash, detail = move.partition("-")
        if verb == "menu":
            return tuple(f"dish-{sign}" for sign in detail[:-1])
        return (f"pot-{detail}",) if verb in ("take", "drop") else tuple(move.split("-"))

    def objection(self, move: Move) -> Text | None:
        return news.objection(self.kitchen, move)

    def keeps_secrets(self, seat: Seat) -> bool:
        """Pressing the button needs no look at one's menu, so a duel is fought with the curtain up."""
        return self.kitchen.step is not Step.PRESS

    def view(self, seat: Seat | None) -> View:
        kitchen = self.kitchen
        own = "" if seat is None else POTS[kitchen.colours[seat]]
        shown = (
            kitchen.pots if kitchen.step is Step.OVER else [*own, *(pot for _c, pot, _d in kitchen.served)]
        )
        return View(kitchen, tuple((pot, dish) for pot, dish in self.dishes if pot in shown))


def start(setup: Setup) -> Dinner:
    colours = SEATING[setup.players]
    devils = [Devil(colour, HOMES[colour]) for colour in colours for _n in range(DEVILS)]
    neutrals = [Devil(NEUTRAL, station) for station in EXITS[NEUTRAL] if setup.players == 3]
    return Dinner(Kitchen(colours, (*devils, *neutrals)))


def unseen(view: View, colour: int) -> list[Dish]:
    """The dishes of this colour that have not been shown."""
    shown = [dish for pot, dish in view.known if COLOUR_OF[pot] == colour]
    return [dish for dish in MENU.values() if dish not in shown]


def imagine(seen: Observation[View], rng: Random) -> Dinner:
    view = seen.view
    kitchen, dishes = view.kitchen, dict(view.known)
    for colour in kitchen.colours[: kitchen.seat] if kitchen.step is Step.MENU else kitchen.colours:
        hidden = [pot for pot in POTS[colour] if pot not in dishes]
        dishes.update(zip(hidden, rng.sample(unseen(view, colour), len(hidden)), strict=True))
    fuse = rng.choice(FUSES[kitchen.pressed :]) if kitchen.step is Step.PRESS else 0
    return Dinner(kitchen, tuple(sorted(dishes.items())), fuse)
