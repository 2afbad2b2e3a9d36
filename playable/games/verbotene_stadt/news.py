"""What the table is told of each thing that happens. Only a bribe is private."""

from collections.abc import Iterator

from playable.core import Event, Move, Position, Seat, Who, _
from playable.games.verbotene_stadt import city, words
from playable.games.verbotene_stadt.city import Official, Pavilion, Square, Walk
from playable.games.verbotene_stadt.court import DOUBT
from playable.games.verbotene_stadt.wardrobe import Garment

GLANCE, NOTICE, READ = 450, 900, 1500  # milliseconds


def mustered(official: Official, last: bool) -> Iterator[Event]:
    yield Event(pause=0, fact=official)
    if last:
        yield Event(_("The 25 officials take their places by lot."), pause=GLANCE)


def bribes(seat: Seat, official: Official) -> list[Event]:
    return [
        Event(_("{who} sets the bribery board in secret.", who=Who(seat)), pause=GLANCE, fact=("bribe",)),
        Event(_("You have bribed {official}.", official=words.official(official)), audience=(seat,)),
    ]


def opened(pavilion: Pavilion) -> Event:
    return Event(_("The blue die opens pavilion {n}.", n=str(pavilion + 1)))


def plays_again(seat: Seat) -> Event:
    return Event(_("{who} plays again.", who=Who(seat)))


# A turn


def passes(seat: Seat) -> Event:
    return Event(_("{who} cannot move, and passes.", who=Who(seat)))


def stops(seat: Seat) -> Event:
    return Event(_("{who} ends the turn.", who=Who(seat)), pause=GLANCE, fleeting=True)


def slides(seat: Seat, walker: Official, start: Square, walk: Walk) -> Event:
    who, name, end = Who(seat), words.official(walker), walk.at
    told = _("{who} moves {official} from {start} to {end}.", who=who, official=name, start=start, end=end)
    if walk.slides > 1:
        told = _("{who} moves him on to {end}.", who=who, end=end)
    return Event(told, (start, end), fact=("slide", seat, walker, walk.slides))


def dead_end() -> Event:
    return Event(_("A dead end: the turn is over."))


def fate(die: int, face: Move) -> Event:
    told = _("The {size} die of fate: {face}.", size=words.SIZES[die], face=words.FACES[face])
    return Event(told, pause=GLANCE, fleeting=True) if face == city.RED else Event(told, pause=NOTICE)


def finds_nothing(seat: Seat) -> Event:
    return Event(_("{who} finds no card to take.", who=Who(seat)))


def declines(seat: Seat) -> Event:
    return Event(_("{who} takes nothing.", who=Who(seat)))


# In a pavilion


def closed() -> Event:
    return Event(_("That pavilion is closed: there is no card."))


def claims(seat: Seat) -> Event:
    return Event(_("{who} claims to have bribed him.", who=Who(seat)))


def answers(seat: Seat, answer: Move) -> Event:
    who = Who(seat)
    told = _("{who} calls it a bluff!", who=who) if answer == DOUBT else _("{who} believes it.", who=who)
    return Event(told, reveals=True, fact=(answer, seat))


def shows_board(moment: Position, seat: Seat, bribed: Official, honest: bool, moved_him: bool) -> Event:
    who, name = Who(seat), words.official(bribed)
    if not honest:
        told = _("{who} shows the board: a bluff! The bribe went to {official}.", who=who, official=name)
    elif moved_him:
        told = _("{who} shows the board: it is the right man.", who=who)
    else:
        told = _("{who} had bribed the same official!", who=who)
    return Event(told, moment=moment, pause=READ, reveals=True, fact=("honest" if honest else "bluff", seat))


def takes(seat: Seat, card: Garment, owner: Seat | None) -> Event:
    who, name = Who(seat), words.garment(card)
    if owner is None:
        return Event(_("{who} wins {card}.", who=who, card=name), pause=NOTICE)
    return Event(_("{who} takes {card} from {rival}.", who=who, card=name, rival=Who(owner)), pause=NOTICE)


def exiled(count: int) -> Iterator[Event]:
    yield Event(_("The official is exiled: {n} of 15.", n=count), pause=NOTICE)
    if count == city.SWEEP:
        yield Event(_("From now on a pavilion gives all its cards at once."), pause=READ)
