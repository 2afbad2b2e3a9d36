"""What the table sees of each move. Where stones go is shown once, and never logged."""

from collections.abc import Iterator, Sequence

from playable.core import Event, Move, Position, Seat, Who, _, ngettext, whom
from playable.games.osterinsel.components import (
    QUARRY,
    STATUES,
    WILD,
    Card,
    Drop,
    on_course,
    say_card,
    say_stones,
)


def rocks_set(spaces: Sequence[int]) -> Event:
    return Event(_("Rocks are set beside spaces {spaces}.", spaces=tuple(spaces)), pause=400)


def first_dealer(seat: Seat) -> Event:
    return Event(_("The wild card makes {who} the first dealer.", who=Who(seat)))


def dealt(card: Move) -> Event:
    return Event(fact=card, pause=220)


def turns_up(dealer: Seat, display: Sequence[Card]) -> Event:
    cards = tuple(say_card(card) if card == WILD else card for card in display)
    return Event(_("{who} turns up {cards}.", who=Who(dealer), cards=cards), pause=1000)


def plays(seat: Seat, card: Card, place: int | None, moment: Position) -> Event:
    """A number needs no words: the stones will tell it."""
    text = _("{who} plays {card}.", who=Who(seat), card=say_card(card)) if card == WILD else None
    return Event(text, fact=place, moment=moment, pause=450)


def quarries(seat: Seat, stones: int) -> Event:
    text = _("{who} takes {stones} from the quarry.", who=Who(seat), stones=say_stones(stones))
    return Event(text, (QUARRY,), pause=800)


def robs(seat: Seat, victim: Seat, stones: int) -> Event:
    text = _("{who} robs {other} of {stones}.", who=Who(seat), other=Who(victim), stones=say_stones(stones))
    return Event(text, (f"reserve-{STATUES[victim]}",), pause=1300)


def drops(seat: Seat, drop: Drop) -> Event:
    text = _("{who} drops {stones} into a statue.", who=Who(seat), stones=say_stones(drop.stones))
    return Event(text, pause=0)


def glimpse(drop: Drop, moment: Position) -> Event:
    text = _("Into the statue of {who}: {stones}.", who=Who(drop.statue), stones=say_stones(drop.stones))
    return Event(text, moment=moment, pause=1200, fleeting=True, fact=drop)


def advances(seat: Seat, statue: Seat, space: int, moment: Position) -> Event:
    text = (
        _("{who} advances to space {n}.", who=Who(seat), n=space)
        if statue == seat
        else _("{who} moves {other} to space {n}.", who=Who(seat), other=Who(statue), n=space)
    )
    return Event(text, (on_course(statue),), moment=moment)


def rocks_gone(seat: Seat, rocks: int, rewarded: bool) -> Iterator[Event]:
    if unclaimed := rocks - rewarded:
        text = ngettext(
            "{n} rock goes to the sacred ground, for no reward.",
            "{n} rocks go to the sacred ground, for no reward.",
            unclaimed,
        )
        yield Event(text, pause=900)
    if rewarded:
        yield Event(_("{who} brings a rock to the sacred ground.", who=Who(seat)), pause=0)
    elif not unclaimed:
        yield Event(pause=100)


def finishes(statue: Seat, weighed: Sequence[Seat]) -> Event:
    return Event(
        _("{who} reaches the Ahu. To be weighed: {statues}.", who=Who(statue), statues=whom(weighed))
    )
