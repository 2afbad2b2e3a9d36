"""Why a place or a card cannot be pressed now."""

from playable.core import Text, _
from playable.games.inkognito.prompts import advice
from playable.games.inkognito.table import ANSWERING, ASKING, SENDING, Sight
from playable.games.inkognito.venice import NUMBERED, PLACES, Place
from playable.games.inkognito.walking import AMBASSADOR, figures_of
from playable.scene import Item, Look


def refusal(view: Sight, look: Look, item: Item) -> Text | None:
    table = view.table
    if item.pick is None or look.chosen[:1] in (("claim",), ("escape",)):
        return None
    if table.unmasking:
        return _("Name them row by row, identity first, and use each card once.")
    if table.stage == ANSWERING:
        if item.pick in view.picked:
            return _("That card is chosen already. Undo takes it back.")
        return _("The cards must fit the question, and at least one must be true.")
    if item.pick not in PLACES:
        return None
    if table.stage == SENDING:
        return _no_exile(view, item.pick)
    return advice(view, look)[0] if table.stage == ASKING else _no_step(view, look, item.pick)


def _no_exile(view: Sight, place: Place) -> Text:
    if place in view.table.walk.places:
        return _("Someone stands there: choose a free place.")
    if place in NUMBERED:
        return _("Nobody may be sent to a numbered place.")
    return _("The Ambassador goes only to a coloured place, or to the Embassy.")


def _no_step(view: Sight, look: Look, place: Place) -> Text:
    walk = view.table.walk
    if walk.passing is None and any(walk.places[figure] == place for figure in figures_of(walk.seat)):
        return _("No ball that you have left moves that figure from there.")
    if look.chosen or walk.passing is not None or AMBASSADOR in figures_of(walk.seat):
        return _("Go one step at a time, to a lit place.")
    if walk.places[AMBASSADOR] == place:
        return _("The Ambassador needs a black ball, and a place to stop.")
    return _("First press one of your own figures, which are ringed.")
