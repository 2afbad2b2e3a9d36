"""What the mover should do now, and a line that teaches why."""

from playable.core import Text, Who, _, ngettext
from playable.games.twiddeldum.box import BLANK, PIGLET, SCENES, SPACES
from playable.games.twiddeldum.rules import Wonderland
from playable.games.twiddeldum.turn import DONE, DRAW, END, MINE, SHUFFLE, STAY, Step
from playable.scene import Item, Look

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
            guidance = _(
                "Photos are worth 0 to 5. Your best one of each scene counts, and the highest total wins."
            )
            return _("Press one of the seven scenes to photograph it."), guidance
        case Step.BEGIN if view.deeds():
            guidance = _(
                "A dark photo is face down, and can be stolen. Once a turn, press one to turn it face up."
            )
            return _("Press the deck to draw. First you may protect a dark photo of yours."), guidance
        case Step.BEGIN:
            guidance = _("The card says how far you move. The deck is not shuffled when it runs out.")
            return _("Press the deck in the middle to draw."), guidance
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


def refusal(view: Wonderland, look: Look, item: Item) -> Text | None:
    pick, step = item.pick, view.turn.step
    if pick is None or look.chosen:
        return None
    if step == Step.PLACE and pick in SCENES:
        return _("That scene is taken.")
    if step not in (Step.BEGIN, Step.USE):
        return advice(view, look)[0]
    if pick.startswith("album"):
        return _no_deed(view, pick)
    if pick in SPACES and step == Step.USE and view.card not in (BLANK, PIGLET):
        return _("You must go the card’s full number of steps: press a lit place.")
    return view.objection(pick) if pick == DRAW or step == Step.BEGIN else advice(view, look)[0]


def _no_deed(view: Wonderland, page: str) -> Text:
    if not page.startswith(f"album{view.turn.actor}-"):
        return _("To touch a rival’s photos, win a battle.")
    if view.deeds():
        return _("Those photos are safe already.")
    return _("You may protect one dark photo a turn, before you draw.")
