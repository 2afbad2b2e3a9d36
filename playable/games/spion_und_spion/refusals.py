"""Why a spy, a trap or a card cannot be pressed now."""

from playable.core import Pick, Text, _
from playable.games.spion_und_spion.components import AWAY, LETTERS, PRISON, STRIDES, TRAPS, Spy, owner
from playable.games.spion_und_spion.rules import DIE, ENVELOPE, Intrigue
from playable.games.spion_und_spion.words import instructions
from playable.scene import Item

ERRANDS = {DIE: "throw", ENVELOPE: "unmask", **{trap: trap for trap in TRAPS}}  # the move that each begins


def refusal(view: Intrigue, chosen: tuple[Pick, ...], item: Item) -> Text | None:
    if (pick := item.pick) is None:
        return None
    if chosen:
        if chosen[0] in TRAPS and pick.isdigit():
            return _("A trap needs an empty space outside the embassies.")
        return view.objection("unmask") if chosen == (ENVELOPE,) and pick in LETTERS else None
    if view.step not in ("turn", "card"):
        return instructions(view, chosen)[0]
    if pick in LETTERS:
        return _held_back(view, LETTERS.index(pick))
    if pick in TRAPS and view.traps[TRAPS.index(pick)] != AWAY:
        return _("A trap that is laid stays until the die or the grey spy removes it.")
    if pick in ERRANDS and view.step == "card":
        return _("That must be done before you draw.")
    if pick == "play" and view.step == "turn":
        return _("That card has been played. Press your deck for a new one.")
    return view.objection(ERRANDS.get(pick, pick)) or instructions(view, chosen)[0]


def _held_back(view: Intrigue, spy: Spy) -> Text | None:
    if view.step == "card" and view.card not in STRIDES:
        return instructions(view, ())[0]
    if owner(spy) != view.turn:
        return _("That spy is not yours.")
    if view.places[spy] != PRISON:
        return view.objection(f"go-{LETTERS[spy]}")
    return view.objection("free") or _("He is in prison, and can be freed only before you draw.")
