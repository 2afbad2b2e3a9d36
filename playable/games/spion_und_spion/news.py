"""What the table is told of each thing that happens, and what is kept for one player or team."""

from playable.core import Event, Seat, Text, Who, _, ngettext
from playable.games.spion_und_spion.components import (
    AWAY,
    CARDS,
    GREY,
    TRAP_NAMES,
    WEAPONS,
    Space,
    Spy,
    named,
    owner,
    team,
)
from playable.games.spion_und_spion.table import Table


def _shown(now: Table, text: Text, space: Space = AWAY, pause: int = 800, reveals: bool = False) -> Event:
    spots = (str(space + 1),) if space >= 0 else ()
    return Event(text, spots, moment=now, pause=pause, reveals=reveals)


# Secrets


def numbered(now: Table, order: str) -> Event:
    return Event(audience=tuple(range(team(now.turn), now.players, 2)), fact=order, pause=0)


def seals(now: Table, number: int) -> list[Event]:
    return [
        Event(_("{who} seals a traitor’s number in an envelope.", who=Who(now.turn))),
        Event(_("Your traitor wears number {n}.", n=number), audience=(now.turn,)),
    ]


def looks(now: Table, spy: Spy) -> list[Event]:
    public = _("{who} looks at the number of {spy}, and plays again.", who=Who(now.turn), spy=named(spy))
    private = _("You see that {spy} wears number {n}.", spy=named(spy), n=now.numbers[spy])
    return [Event(public, reveals=True), Event(private, audience=(now.turn,))]


def thrusts(now: Table) -> list[Event]:
    public = _("{who} lays a fight card face down.", who=Who(now.turn))
    return [Event(audience=(now.turn,), fact=now.thrust), _shown(now, public, pause=600)]


# Before moving


def frees(now: Table, spy: Spy) -> Event:
    told = _("{who} pays 1 Zillion to free {spy}.", who=Who(now.turn), spy=named(spy))
    return _shown(now, told, now.places[spy])


def lays(now: Table, trap: int) -> Event:
    space = now.traps[trap]
    told = _("{who} lays {trap} on space {n}.", who=Who(now.turn), trap=TRAP_NAMES[trap], n=space + 1)
    return _shown(now, told, space)


def buys_throws(now: Table) -> Event:
    who, n = Who(now.turn), now.throws
    told = ngettext(
        "{who} buys {n} throw of the trap die.", "{who} buys {n} throws of the trap die.", n, who=who
    )
    return _shown(now, told)


def die(now: Table, trap: int, space: Space) -> Event:
    assert now.face is not None
    face = TRAP_NAMES[now.face]
    if space == AWAY:
        return _shown(now, _("The die shows {face}: nothing happens.", face=face), pause=1100)
    told = _("The die shows {face}, and removes {trap}.", face=face, trap=TRAP_NAMES[trap])
    return _shown(now, told, space, 1100)


def stops(now: Table) -> Event:
    return _shown(now, _("{who} stops throwing.", who=Who(now.turn)), pause=450)


def accuses(now: Table, spy: Spy) -> Event:
    told = _(
        "{who} accuses {spy}: the envelope says {wanted}, and he wears {n}.",
        who=Who(now.turn), spy=named(spy), wanted=now.traitors[now.turn], n=now.numbers[spy],
    )  # fmt: skip
    return _shown(now, told, now.places[spy], 1800, reveals=True)


def recruits(now: Table, spy: Spy) -> Event:
    told = _("A traitor! In his place, {spy} works for {who}.", spy=named(spy), who=Who(now.turn))
    return _shown(now, told, now.places[spy], 1400)


# Moving, and the action cards


def goes(now: Table, spy: Spy) -> Event:
    end = now.places[spy]
    told = _("{who} moves {spy} to space {n}.", who=Who(now.turn), spy=named(spy), n=end + 1)
    return _shown(now, told, end, 650)


def checked(now: Table, spy: Spy) -> Event:
    told = _("Alfred checks {spy}: number {n}.", spy=named(spy), n=now.numbers[spy])
    return _shown(now, told, now.places[spy], 1200, reveals=True)


def turns_card(now: Table) -> Event:
    told = _("{who} turns a card: {card}.", who=Who(now.turn), card=CARDS[now.card])
    return _shown(now, told, pause=750, reveals=True)


def stands_still(now: Table) -> Event:
    return _shown(now, _("{who} stands still.", who=Who(now.turn)))


def loses_bazong(now: Table, home: Space) -> Event:
    told = _("{who} loses the Bazong, which goes back to its embassy.", who=Who(now.turn))
    return _shown(now, told, home, 1200)


def sobs(now: Table) -> Event:
    return _shown(now, _("{who} will miss a turn.", who=Who(now.turn)))


def clears(now: Table, trap: int, space: Space) -> Event:
    return _shown(now, _("The grey spy removes {trap}.", trap=TRAP_NAMES[trap]), space)


def dismisses(now: Table) -> Event:
    return _shown(now, _("{who} sends the grey spy away.", who=Who(now.turn)))


# Fights


def attacks(now: Table) -> Event:
    told = _("Fight: {one} attacks {other}!", one=named(now.attacker), other=named(now.defender))
    return _shown(now, told, now.arena)


def clash(now: Table, winner: Spy) -> Event:
    told = _(
        "The attack is with {thrust} and the guess is {parry}: {spy} wins.",
        thrust=WEAPONS[now.thrust], parry=WEAPONS[now.parry], spy=named(winner),
    )  # fmt: skip
    return _shown(now, told, now.arena, 1900, reveals=True)


def penniless(now: Table, seat: Seat) -> Event:
    return _shown(now, _("{who} has no Zillion to pay with.", who=Who(seat)))


def fined(now: Table, loser: Spy, victor: Seat) -> Event:
    told = _("{who} pays {other} 1 Zillion.", who=Who(now.fighter(loser)), other=Who(victor))
    if loser != GREY:
        number = now.numbers[loser]
        prisoner = _("{spy} (number {n})", spy=named(loser), n=number) if number else named(loser)
        told = _("{paid} Off to prison goes {spy}.", paid=told, spy=prisoner)
    return _shown(now, told, pause=1200)


def bazong_home(now: Table) -> Event:
    return _shown(now, _("The Bazong is back in its embassy."), now.arena)


def chooses(now: Table, spy: Spy) -> Event:
    return _shown(now, _("{who} can carry only one Bazong, and chooses.", who=Who(owner(spy))), pause=500)


def takes(now: Table, spy: Spy, bazong: Seat) -> Event:
    told = _("{who}’s Bazong is now in the hands of {spy}.", who=Who(bazong), spy=named(spy))
    return _shown(now, told, now.arena, 1200)


# Money and turns


def earns(now: Table, seat: Seat, coins: int) -> Event:
    who = Who(seat)
    told = ngettext(
        "{who} takes {n} Zillion from the box.", "{who} takes {n} Zillions from the box.", coins, who=who
    )
    return _shown(now, told)


def out(now: Table, seat: Seat) -> Event:
    return _shown(now, _("{who} is out of the game.", who=Who(seat)), pause=1400)


def plays_on(now: Table) -> Event:
    return _shown(now, _("{who} plays on.", who=Who(now.turn)), pause=450)


def misses_turn(now: Table) -> Event:
    return _shown(now, _("{who} misses a turn.", who=Who(now.turn)))
