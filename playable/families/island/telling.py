"""The log, where both islands tell it alike."""

from playable.core import PASS, Event, Move, Text, Who, _, ngettext
from playable.core.text import Value
from playable.families.island.forest import CAMPS, HIDDEN, NAMES, NOWHERE, SHIPS, TILES, Place
from playable.families.island.rules import ALLOW, CREWS, DONE, DOUBLES, Expedition, Phase, pick_of

MEN = (_("an Englishman"), _("a pirate"))
HOMES = {
    CAMPS[0]: _("the English fort"),
    CAMPS[1]: _("the pirates’ camp"),
    SHIPS[0]: _("the English ship"),
    SHIPS[1]: _("the pirates’ ship"),
    NOWHERE: _("a dead end"),
}


def place_name(place: Place) -> Value:
    return NAMES[place] if place >= 0 else HOMES[place]


def told(before: Expedition, move: Move) -> list[Event]:
    """The move itself. Each game adds what it does to the treasure."""
    who, tile = Who(before.seat(before.actor)), NAMES[before.tile]
    match before.phase:
        case Phase.THROW | Phase.DUEL | Phase.QUARREL:
            return [Event(_throw(before, move), moment=before.showing(move), pause=850)]
        case Phase.DRAW:
            return [Event(pause=300)]
        case Phase.HOLD if before.tiles[before.tile] == HIDDEN:
            return [Event(_("{who} lays a tile on {tile}.", who=who, tile=tile), (tile,))]
        case Phase.HOLD:
            return [Event(_("{who} turns {tile}.", who=who, tile=tile), (tile,), pause=850)]
        case Phase.ANSWER if move == ALLOW:
            return [Event(_("{who} does not object.", who=who), pause=400, fleeting=True)]
        case Phase.ANSWER:
            return [Event(_("{who} says “No!”", who=who), (tile,), pause=900)]
        case _ if move == PASS:
            return [Event(_("The winner has nowhere to step."))]
        case Phase.ADVANCE if move == DONE:
            return [Event(_("The winner stays where he is."))]
        case _ if move == DONE:
            return [Event(_("{who} ends the turn.", who=who), pause=400, fleeting=True)]
        case _ if move in TILES:
            asks = before.play(move).phase is Phase.ANSWER
            return [Event(_("{who} wants to turn {tile}.", who=who, tile=move) if asks else None, (move,))]
        case _:
            return [_step(before, *before.places(move))]


def _throw(before: Expedition, move: Move) -> Text:
    who, dice = Who(before.seat(before.actor)), before.showing(move).dice
    if before.phase is not Phase.THROW:
        if move not in DOUBLES:
            return _("{who} throws one red and one black.", who=who)
        return (_("{who} throws two reds.", who=who), _("{who} throws two blacks.", who=who))[DOUBLES[move]]
    if before.turn not in CREWS:
        return _(
            "{who} throws {red} in red and {black} in black.", who=who, red=dice.count(0), black=dice.count(1)
        )
    if count := dice.count(before.turn):
        return ngettext("{who} throws for {n} action.", "{who} throws for {n} actions.", count, who=who)
    return _("{who} throws four of the wrong colour, and has no action.", who=who)


def _step(before: Expedition, start: Place, end: Place) -> Event:
    who = Who(before.seat(before.actor))
    if end < 0:
        text = _("{who} takes a man aboard from {start}.", who=who, start=NAMES[start])
    elif before.men[end] in CREWS:
        text = _("{who} attacks on {end}: a duel!", who=who, end=NAMES[end])
    elif start < 0:
        text = _("{who} sends a man out to {end}.", who=who, end=NAMES[end])
    else:
        text = _("{who} walks from {start} to {end}.", who=who, start=NAMES[start], end=NAMES[end])
    return Event(text, (pick_of(end),), pause=850)


def verdict(before: Expedition, move: Move) -> list[Event]:
    """How a duel has ended, if it has."""
    if before.phase is not Phase.DUEL or move not in DOUBLES:
        return []
    winner = DOUBLES[move]
    text = _(
        "{who} wins the duel, and {man} changes flag.", who=Who(before.seat(winner)), man=MEN[1 - winner]
    )
    return [Event(text, (pick_of(before.tile),), pause=1100)]
