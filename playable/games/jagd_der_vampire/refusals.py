"""Why a space, a gap, a tower or a card cannot be pressed now."""

from playable.core import Pick, Text, _
from playable.games.jagd_der_vampire import box
from playable.games.jagd_der_vampire.realm import AT
from playable.games.jagd_der_vampire.table import Table
from playable.games.jagd_der_vampire.words import advice
from playable.scene import Item


def refusal(table: Table, chosen: tuple[Pick, ...], item: Item) -> Text | None:
    if (pick := item.pick) is None:
        return None
    if chosen or table.task.kind != "turn":
        return advice(table, chosen)[0]
    if pick in AT:
        return _no_walk(table, pick)
    if pick in box.GAPS:
        return _("To bridge a gap, first press a bridge card in your hand.")
    if pick.startswith("tower-"):
        return _("Towers are opened from the courtyard, over the moat.")
    if pick.startswith("take-"):
        return _("Only a duel’s winner takes one of these.")
    if pick not in box.MAGIC:
        return _("That is a rival’s card: only a velvet glove can take it.")
    return _no_spell(table, pick)


def _no_walk(table: Table, space: box.Space) -> Text:
    if space == table.me.at:
        return _("That is you. Press a marked space to walk there.")
    if table.me.at == box.PRISON and not table.fares():
        return _("You are locked in: bribe, ask for bail, or bridge the ditch.")
    if space == box.COURT and box.MOAT not in table.bridges:
        return _("There is no bridge over the moat.")
    return _("You cannot walk there this turn.")


def _no_spell(table: Table, card: box.Card) -> Text | None:
    if card in box.DUELS:
        return _("A duel card is played only in a duel.")
    if table.played == box.CARDS_A_TURN:
        return _("You have played three magic cards this turn.")
    if card in box.ELIXIRS:
        return _("You have all the bottles that you may hold.")
    return _("No rival has a card that you may steal.") if card == box.GLOVE else None
