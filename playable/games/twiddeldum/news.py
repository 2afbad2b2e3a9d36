"""What takes more than a line to tell, and all that only one player is shown."""

from dataclasses import replace

from playable.core import Event, Move, Seat, Who, _
from playable.games.twiddeldum.album import EXPOSE, PROTECT, STEAL
from playable.games.twiddeldum.box import SCENES, Card, Photo, alice_name, twiddel_name
from playable.games.twiddeldum.table import Table
from playable.games.twiddeldum.turn import SNAP


def draw(table: Table, card: Card) -> Event:
    who, name = Who(table.player), alice_name(card)
    again = _("{who} tries again, and draws {card}.", who=who, card=name)
    return Event(again if table.turn.draws else _("{who} draws {card}.", who=who, card=name))


def worth(table: Table, value: int) -> Event:
    """Of the photo that the actor has just come by."""
    moment = replace(table, glimpse=(SNAP,))
    return Event(
        _("Your new photo is worth {n}.", n=value), audience=(table.turn.actor,), moment=moment, pause=1200
    )


def peek(table: Table, cards: tuple[Card, ...]) -> list[Event]:
    actor, moment = table.turn.actor, replace(table, glimpse=cards)
    seen = _("On top: {top}. Then: {second}.", top=twiddel_name(cards[0]), second=twiddel_name(cards[1]))
    return [
        Event(_("{who} peeks at two Twiddel cards.", who=Who(actor))),
        Event(seen, audience=(actor,), moment=moment, pause=3200, fleeting=True, fact=cards),
    ]


def battle(drawer: Seat, card: Card, winner: Seat) -> Event:
    who, name = Who(drawer), twiddel_name(card)
    text = _("{who} turns {card}: {winner} wins.", who=who, card=name, winner=Who(winner))
    return Event(text, pause=1400, fact=card)


def deed(actor: Seat, move: Move, index: int, photo: Photo) -> list[Event]:
    """Everyone sees which of several photos is touched."""
    who, rival, scene, n = Who(actor), Who(photo.owner), SCENES[photo.scene], photo.value or 0
    exposed = move.startswith(EXPOSE)
    if move.startswith(STEAL):
        text = _("{who} steals a photo from {rival}: {scene}.", who=who, rival=rival, scene=scene)
    elif move.startswith(PROTECT):
        text = _("{who} protects a photo: {scene}, {n}.", who=who, scene=scene, n=n)
    else:
        text = _("{who} turns down {rival}’s photo: {scene}, {n}.", who=who, rival=rival, scene=scene, n=n)
    spots = (f"album{photo.owner if exposed else actor}-{photo.scene}",)
    return [Event(fact=index), Event(text, spots, reveals=not exposed)]
