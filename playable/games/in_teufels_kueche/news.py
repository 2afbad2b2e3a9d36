"""Each move in players' words, and why a typed one is refused."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace

from playable.core import Event, Move, Position, Seat, Text, Who, _, hops, ngettext
from playable.games.in_teufels_kueche.components import (
    DISH_NAMES,
    GRILLS,
    HOMES,
    MILK,
    STATIONS,
    Dish,
    Place,
    Pot,
)
from playable.games.in_teufels_kueche.kitchen import OUT, Kitchen, Route, Step

Moment = Callable[[Kitchen], Position]  # the kitchen at an instant, with its secrets


def say_devil(kitchen: Kitchen, n: int) -> Text:
    owner = kitchen.owner(n)
    return _("a neutral devil") if owner is None else _("a devil of {who}", who=Who(owner))


def say_pot(pot: Pot, dish: Dish | None) -> Text:
    if dish is None:
        return _("pot {pot}", pot=pot)
    return _("pot {pot} with {dish}", pot=pot, dish=DISH_NAMES[dish])


def fills(seat: Seat, menu: Iterable[tuple[Pot, Dish]]) -> list[Event]:
    return [
        Event(_("{who} fills four pots in secret.", who=Who(seat))),
        Event(_("Your menu: {pots}.", pots=tuple(say_pot(*pot) for pot in menu)), audience=(seat,)),
    ]


def draws(seat: Seat, pot: Pot) -> Event:
    return Event(_("{who} draws pot {pot}.", who=Who(seat), pot=pot), pause=250, fleeting=True)


def puts_down(seat: Seat, pot: Pot, place: Place) -> Event:
    return Event(_("{who} puts pot {pot} down on {place}.", who=Who(seat), pot=pot, place=place), (place,))


def begins(seat: Seat) -> Event:
    return Event(_("{who} throws highest, and begins.", who=Who(seat)))


def throws(after: Kitchen, dice: Move) -> Event:
    if after.wings:
        return Event(_("{who} throws two wings: a devil may fly!", who=Who(after.seat)), fact=dice)
    return Event(_("{who} throws {n}.", who=Who(after.seat), n=after.points), fact=dice)


def ends_turn(kitchen: Kitchen) -> Event:
    told = _("{who} ends the turn.", who=Who(kitchen.seat))
    return Event(told, pause=300, fleeting=True) if kitchen.may_walk else Event(pause=0)


def handles(kitchen: Kitchen, pot: Pot) -> Event:
    who, devil = Who(kitchen.seat), kitchen.devils[kitchen.within_reach()[pot]]
    if devil.pot == pot:
        return puts_down(kitchen.seat, pot, devil.at)
    text = _("{who} picks up pot {pot}.", who=who, pot=pot)
    if devil.pot:
        text = _("{who} swaps pot {old} for pot {pot}.", who=who, old=devil.pot, pot=pot)
    return Event(text, (devil.at,), fact=(devil.colour, pot))


def walks(kitchen: Kitchen, n: int, route: Route, there: Kitchen, moment: Moment) -> Iterator[Event]:
    who, start, end = Who(kitchen.seat), kitchen.devils[n].at, route[-1]
    yield from hops((moment(kitchen.moved(n, place)) for place in route[:-1]), 260)
    text = _("{who} goes from {start} to {end}.", who=who, start=start, end=end)
    if kitchen.wings:
        text = _("{who} flies from {start} to {end}.", who=who, start=start, end=end)
    yield Event(text, (start, end), moment=moment(there) if end in GRILLS else None, fact=kitchen.label(n))


def lifts_lid(kitchen: Kitchen, n: int, dish: Dish, moment: Moment) -> Iterator[Event]:
    who, devil = Who(kitchen.seat), kitchen.devils[n]
    shown = replace(kitchen, served=(*kitchen.served, (devil.colour, devil.pot, dish)), drawn=devil.pot)
    text = _("{who} lifts the lid of pot {pot}: {dish}!", who=who, pot=devil.pot, dish=DISH_NAMES[dish])
    yield Event(text, (devil.at,), moment=moment(shown), pause=1500, reveals=True)
    if dish == MILK:
        yield Event(_("Milk, in Hell! The waiter is thrown out of the kitchen."))


def served(dishes: list[Dish]) -> Text:
    """How a grill adds up. It follows the side's name."""
    food = [dish for dish in dishes if dish != MILK]
    if len(food) < 2:
        return ngettext("has {n} point.", "has {n} points.", sum(food))
    return _("has {n}: {dishes}.", n=sum(food), dishes=" + ".join(map(str, food)))


# Duels


def challenges(kitchen: Kitchen) -> Event:
    defender = kitchen.duel[1]
    text = _("{who} challenges {devil}.", who=Who(kitchen.seat), devil=say_devil(kitchen, defender))
    return Event(text, (kitchen.devils[defender].at,))


def answers(kitchen: Kitchen, flees: bool) -> Event:
    if flees:
        return Event(_("{who} refuses the duel, and slinks home.", who=Who(kitchen.mover)))
    return Event(_("{who} accepts the duel.", who=Who(kitchen.mover)))


def rumbles() -> Event:
    return Event(_("The stove begins to rumble."))


def nothing_stirs(kitchen: Kitchen) -> Event:
    text = ngettext(
        "{who} presses once. Nothing stirs.",
        "{who} presses {n} times. Nothing stirs.",
        kitchen.volley,
        who=Who(kitchen.mover),
    )
    return Event(text, reveals=True)


def bursts_out(kitchen: Kitchen, fuse: int, moment: Moment) -> Iterator[Event]:
    text = ngettext(
        "{who} presses once, and the boss bursts out!",
        "{who} presses {n} times, and the boss bursts out!",
        fuse - kitchen.pressed,
        who=Who(kitchen.mover),
    )
    yield Event(text, moment=moment(replace(kitchen, boss=True)), pause=1400, reveals=True)
    n = kitchen.loser
    devil, spots = say_devil(kitchen, n), (kitchen.devils[n].at,)
    if kitchen.beaten(n).at == OUT:
        yield Event(_("The duel is lost by {devil}, who is gone for good.", devil=devil), spots, reveals=True)
    else:
        yield Event(
            _("The duel is lost by {devil}, who goes home bareheaded.", devil=devil), spots, reveals=True
        )
    if n != kitchen.duel[0]:
        yield Event(_("The winner earns one more step."))


def objection(kitchen: Kitchen, move: Move) -> Text | None:
    start, _dash, end = move.partition("-")
    if kitchen.step is Step.PLACE and move in STATIONS:
        return _("A pot of that colour is there already.")
    if kitchen.step is not Step.MOVE or end not in (*STATIONS, *HOMES, *GRILLS):
        return None
    if start not in kitchen.crew():
        return _("You have no devil there.")
    devil = kitchen.devils[kitchen.crew()[start]]
    if end in STATIONS:
        if end in kitchen.crew():
            return _("Two of your devils cannot share a station.")
    elif end != GRILLS[devil.colour] or not devil.pot or kitchen.wings:
        return _("A devil leaves the stations only for his own grill, on foot and with a pot.")
    elif not kitchen.may_serve(devil.colour, devil.pot):
        return _("One of your first three pots must be a rival’s.")
    return _("That is too far, or a rival stands in the way.")
