"""What the mover should do now, and a line that teaches why."""

from playable.core import Text, Who, _, ngettext
from playable.games.twiddeldum.box import BLANK, PIGLET
from playable.games.twiddeldum.rules import Wonderland
from playable.games.twiddeldum.turn import DONE, END, MINE, SHUFFLE, STAY, Step
from playable.scene import Look

TIPS = {
    BLANK: _("Stay where you are. Take a photo there, or protect one."),
    PIGLET: _("Call red or green. If the die agrees, go anywhere."),
}
BUTTONS = {
    SHUFFLE: _("Shuffle the Alice cards"),
    STAY: _("Stay put"),
    DONE: _("That will do"),
    END: _("Try to end the game"),
    MINE: _("I turn the card"),
    "red": _("● Red"),
    "green": _("▲ Green"),
}


def advice(view: Wonderland, look: Look) -> tuple[Text | None, Text | None]:
    if look.chosen == (END,):
        return _("Call a colour."), _("If the die agrees, the game ends. If not, your turn does.")
    if look.chosen:
        return _("Which photo?"), None
    match view.turn.step:
        case Step.PLACE:
            guidance = _("Each scene has photos worth 5, 3, 1, 1, 0, 0 and 0. Only your best of each counts.")
            return _("Put your camera on a scene."), guidance
        case Step.BEGIN if view.deeds():
            guidance = _(
                "A dark photo is face down, and can be stolen. Once a turn, press one to turn it face up."
            )
            return _("Protect a dark photo in your album, then draw an Alice card."), guidance
        case Step.BEGIN:
            guidance = _("The deck is in the middle. It is not shuffled when it runs out.")
            return _("Draw an Alice card."), guidance
        case Step.USE:
            return _use(view)
        case Step.ROAM:
            return _("Go anywhere you like."), None
        case Step.CHALLENGE:
            guidance = _("Three cards win for whoever turns them, and three lose.")
            return _("Battle! Who turns the Twiddel card?"), guidance
        case Step.SPOILS:
            left = ngettext(
                "Battle won! Choose {n} photo in the albums.",
                "Battle won! Choose {n} photos in the albums.",
                view.battle.spoils,
            )
            guidance = _("Steal a dark photo of the loser’s, turn down a pale one, or protect one of yours.")
            return left, guidance
        case Step.BANISH:
            return _("Send {who} to the outer ring.", who=Who(view.battle.loser)), None
        case Step.LEAP:
            return _("Leap to any empty space."), None
    return None, None


def _use(view: Wonderland) -> tuple[Text, Text]:
    if view.card == PIGLET:
        prompt = _("Chance: call a colour")
    elif view.card == BLANK:
        prompt = _blank(view)
    else:
        prompt = ngettext("Move {n} space", "Move {n} spaces", int(view.card or 0))
    usual = _("A scene gives a photo, an eye a peek at the Twiddel deck, and a rival a battle.")
    again = _("{use}, or draw again.", use=prompt) if view.turn.draws == 1 else _("{use}.", use=prompt)
    return again, TIPS.get(view.card or "", usual)


def _blank(view: Wonderland) -> Text:
    if view.may_snap and view.deeds():
        return _("Blank: press your scene for a photo, or protect one")
    if view.may_snap:
        return _("Blank: press your scene for a photo")
    return _("Blank: protect a photo") if view.deeds() else _("Blank: stay put")
