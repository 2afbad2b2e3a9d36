"""What things are called, what they do, and what a player is asked."""

from playable.core import Pick, Text, Who, _, ngettext
from playable.games.jagd_der_vampire import box
from playable.games.jagd_der_vampire.table import GIVE_UP, NO_CARD, RESTOCK, STAY, Table

COLOURS = (_("green leaf"), _("gold star"), _("violet moon"))
GAPS = {
    "west": _("the west gorge"),
    "east": _("the east gorge"),
    box.MOAT: _("the castle moat"),
    "ditch": _("the prison ditch"),
}
PLACES = {box.COURT: _("the courtyard"), box.PRISON: _("the prison")}
CARDS = {
    box.BRIDGE: _("a bridge card"),
    box.GLOVE: _("a velvet glove"),
    box.MOVE: _("a move card"),
    **{card: _("an elixir worth {n}", n=n) for card, n in box.ELIXIRS.items()},
    **{card: _("a duel card worth {n}", n=n) for card, n in box.DUELS.items()},
}
TIPS = {
    box.BRIDGE: _("Lays a bridge over a gap. Once both are out, it moves one."),
    box.GLOVE: _("Steals any magic card from a rival, except another glove."),
    box.MOVE: _("Adds up to three free steps to this turn’s walk."),
    **dict.fromkeys(box.ELIXIRS, _("Turns into that many bottles. Until then, no debt can touch it.")),
    **dict.fromkeys(box.DUELS, _("Adds its number to your die in a duel.")),
}


def place(space: box.Space) -> Text:
    return PLACES.get(space) or _("space {space}", space=space)


def bottles(n: int) -> Text:
    return ngettext("{n} bottle", "{n} bottles", n)


def cards(n: int) -> Text:
    return ngettext("{n} magic card", "{n} magic cards", n)


def fate(card: box.Fate) -> Text:
    if card == box.FLIGHT:
        return _("the flying vampire")
    ketchup, magic = box.effect(card)
    goods = bottles(abs(ketchup)) if ketchup else cards(abs(magic))
    return _("gain {goods}", goods=goods) if ketchup + magic > 0 else _("lose {goods}", goods=goods)


def advice(table: Table, chosen: tuple[Pick, ...]) -> tuple[Text | None, Text | None]:
    """The prompt and the guidance."""
    kind, _seat, n = table.task
    if kind == "turn":
        return _turn_advice(table, chosen)
    if kind == "split":
        return _("Share out your {n} points.", n=n), _("A bottle costs one point and a magic card two.")
    if kind == "push":
        guidance = _("The loser goes up to four free spaces away, wherever you like.")
        return _("Choose where to send {who}.", who=Who(n)), guidance
    if kind == "owe":
        return _("You owe {bottles}: drink an elixir?", bottles=bottles(n)), TIPS["elixir2"]
    return STEPS.get(kind, (None, None))


STEPS = {
    "place": (
        _("Choose a red starting space."),
        _("Be first to find the Great Tomato. It is in one of the castle’s five towers."),
    ),
    "trim": (_("Choose a card to give back."), _("Nobody may hold more than five magic cards.")),
    "forfeit": (_("Choose a card to give back."), _("Fate takes a card, but you choose which.")),
    "arm": (_("A duel! Play a duel card, or none."), _("The higher total wins. The red die is the better.")),
    "prize": (_("Take one of the face-up cards."), _("A duel’s winner takes a card and two bottles.")),
    "fly": (_("Fly to a free violet space, or stay."), _("You draw no fate card where you land.")),
    "peek": (_("Choose a tower to peep into."), _("Only you will see what it holds.")),
    "open": (_("Choose a tower to open."), _("The tomato wins. An onion sends you to prison.")),
}


def _turn_advice(table: Table, chosen: tuple[Pick, ...]) -> tuple[Text, Text]:
    if chosen == (box.GLOVE,):
        return _("Choose a rival’s card to steal."), TIPS[box.GLOVE]
    if chosen == (box.BRIDGE,) and len(table.bridges) == box.BRIDGES:
        return _("Choose the bridge to move."), TIPS[box.BRIDGE]
    if chosen:
        return _("Choose the gap to bridge."), TIPS[box.BRIDGE]
    if table.me.at == box.PRISON and not table.unlocked:
        guidance = _("Bail costs a throw of both dice. A bridge over the ditch lets you out for nothing.")
        return _("Find a way out of prison, or restock."), guidance
    if box.COURT in table.fares():
        guidance = _("The toll is a throw of both dice, from 1 to 7 bottles. Pay it, or go to prison.")
        return _("The courtyard is within reach. Choose your move."), guidance
    if table.stride or table.unlocked:
        return _("Choose where to walk."), _("A tag shows how many bottles the walk costs.")
    guidance = _("One step is free; two more cost a bottle each. You will need a bridge for the moat.")
    if set(table.moves()) <= {*table.fares(), RESTOCK}:
        return _("Press a marked space to walk, or restock."), guidance
    return _("Press a marked space to walk, play a card, or restock."), guidance


def _share(magic: int, ketchup: int) -> Text:
    drawn = ngettext("{n} card", "{n} cards", magic)
    if magic and ketchup:
        return _("{cards} + {bottles}", cards=drawn, bottles=bottles(ketchup))
    return drawn if magic else bottles(ketchup)


def buttons(table: Table) -> dict[Pick, Text]:
    kind, _seat, points = table.task
    if kind == "split":
        return {
            f"cards-{n}": _share(n, points - spent)
            for n, spent in enumerate(range(0, points + 1, box.POINTS_A_CARD))
        }
    return {
        RESTOCK: _("Restock"),
        "bribe": _("Bribe: 4 bottles"),
        "bail": _("Throw for bail"),
        NO_CARD: _("No duel card"),
        GIVE_UP: _("Do not pay"),
        STAY: _("Do not fly"),
    }
