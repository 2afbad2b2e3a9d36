"""Prompts, guidance, tips and spoken names."""

from playable.core import Pick, Seat, Text, Who, _, ngettext
from playable.games.spion_und_spion.components import (
    DRAWS,
    HIDDEN,
    NOBODY,
    PRISON,
    STRIDES,
    THROWS,
    TRAPS,
    Space,
    Spy,
    named,
    owner,
    rival,
    team,
)
from playable.games.spion_und_spion.rules import RISK, Intrigue

ALFRED = _("A spy who stops here shows his number to everyone.")
DIE = _("The snake removes the magnet, the magnet the bottle, and the bottle the snake.")
ENVELOPE = _("Accuse the enemy spy who wears this number, and he is yours. Accuse another, and you are out.")
FIGHT = _(
    "The defender wins by playing the same card as the attacker. The loser pays 1 Zillion and goes to prison."
)
TIPS = {
    **dict.fromkeys(STRIDES, _("One spy goes exactly so many spaces. He may jump spies, but not traps.")),
    "zero": _("Nothing happens, and your turn ends."),
    "zillions": _("Take 3 Zillions from the box."),
    "lechz": _("The grey spy may remove one trap, and then attack any space outside the embassies."),
    "ansichts": _("Look at the number of one enemy spy, then play again."),
    "schluchz": _("A Bazong that you carry goes back to its embassy. If you have none, you miss a turn."),
}
BUTTONS = {
    RISK: _("Accuse him, and risk it all"),
    "done": _("Send the grey spy away"),
    "stop": _("Stop throwing"),
    **{
        f"throw-{throws}": ngettext(
            "{n} throw for {price} Zillion", "{n} throws for {price} Zillions", throws, price=price
        )
        for throws, price in THROWS.items()
    },
}


def instructions(view: Intrigue, chosen: tuple[Pick, ...]) -> tuple[Text | None, Text | None]:
    """The prompt, and the guidance that goes with it."""
    match view.step:
        case "traitor":
            return _(
                "One of {who}’s spies is your traitor: choose his number.", who=Who(rival(view.turn))
            ), _("You do not know yet which spy wears it. Fights, Alfred spaces and a card will show you.")
        case "turn":
            return _errand(view, chosen) if chosen else _turn(view)
        case "card":
            prompt = _use(view)
            if view.drawn < DRAWS:
                prompt = _("{use} Or draw again.", use=prompt)
            return prompt, TIPS[view.card]
        case "grey":
            return _("Choose a space for the grey spy to attack."), None
        case "rethrow":
            return _("Press the die to throw again, or stop."), DIE
        case "attack":
            return _("You attack: choose a fight card."), FIGHT
        case "defend":
            return _("You are attacked: guess the attacker’s card."), FIGHT
        case "keep":
            return _("A spy carries only one Bazong: choose which."), None
    return None, None


def _turn(view: Intrigue) -> tuple[Text, Text]:
    prompt = (
        _("Press a spy to move him one space, or the deck to draw.")
        if any(move.startswith("go-") for move in view.moves())
        else _("None of your spies can take a step. Press the deck to draw.")
    )
    if len(view.suspects()) == 1:
        return prompt, _(
            "You have found your traitor! Press the envelope to unmask him, now or on a later turn."
        )
    way = _("Your spies go anticlockwise.") if team(view.turn) else _("Your spies go clockwise.")
    return prompt, _(
        "{way} First you may pay to free a prisoner, lay a trap or throw the die.",
        way=way,
    )


def _errand(view: Intrigue, chosen: tuple[Pick, ...]) -> tuple[Text, Text]:
    if chosen[0] in TRAPS:
        return _("Choose a free space for the trap. It costs 2 Zillions."), _(
            "A trap stops your own spies too."
        )
    if chosen[0] != "envelope":
        return _("Pay in advance for your throws."), DIE
    if len(chosen) == 1:
        return _("Choose the spy to accuse."), ENVELOPE
    return _(
        "It is a guess: 1 chance in {n}. If you are wrong, you are out.", n=len(view.suspects())
    ), ENVELOPE


def _use(view: Intrigue) -> Text:
    if "play" in view.moves():
        return _("Press the card to play it.")
    if view.card in STRIDES:
        return _("Press a spy to move him {n} spaces.", n=STRIDES[view.card])
    if view.card == "ansichts":
        return _("Press an enemy spy to see his number.")
    return _("Grey spy: press a trap to remove, or a space to attack.")


def holding(view: Intrigue, seat: Seat) -> Text:
    if seat in view.out:
        return _("out of the game")
    coins = ngettext("{n} Zillion", "{n} Zillions", view.coins[seat])
    return _("{coins}, misses a turn", coins=coins) if seat in view.sobbing else coins


def place_name(place: Space) -> Text:
    if place >= 0:
        return _("on space {n}", n=place + 1)
    return _("in prison") if place == PRISON else _("not laid")


def space_name(view: Intrigue, space: Space) -> Text:
    if space in view.town.embassies:
        return _("space {n}, {who}’s embassy", n=space + 1, who=Who(view.town.embassies.index(space)))
    return _("space {n}, Alfred", n=space + 1) if space in view.town.alfreds else _("space {n}", n=space + 1)


def spy_name(view: Intrigue, spy: Spy, traitor: bool) -> Text:
    number = view.numbers[spy]
    if traitor:
        badge = _("number {n}, the traitor", n=number)
    elif number == HIDDEN:
        badge = _("number unknown")
    else:
        badge = _("number {n}", n=number) if number else _("no number")
    place = place_name(view.places[spy])
    return _(
        "{who}’s {spy}, {number}, {place}", who=Who(owner(spy)), spy=named(spy), number=badge, place=place
    )


def bazong_name(view: Intrigue, seat: Seat) -> Text:
    carrier = view.carriers[seat]
    place = place_name(view.bazongs[seat]) if carrier == NOBODY else _("carried by {spy}", spy=named(carrier))
    return _("{who}’s Bazong, {place}", who=Who(seat), place=place)
