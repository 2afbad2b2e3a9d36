"""Why a man, a camp or a tile cannot be pressed now."""

from playable.core import Text, _
from playable.families.island.forest import CAMPS, HIDDEN, NAMES, SHIPS, TILES, Place
from playable.families.island.rules import CREWS, Expedition, Phase, pick_of
from playable.scene import Item, Look

PLACES = {pick_of(place): place for place in (*range(len(NAMES)), *CAMPS, *SHIPS)}


def refusal(view: Expedition, look: Look, prompt: Text, item: Item) -> Text | None:
    """A camp's or a ship's list of men answers for that place."""
    place, tile = PLACES.get(item.id.removeprefix("ledger-")), TILES.get(item.pick or "")
    if look.chosen and view.phase is not Phase.HOLD and (place is not None or item.id.startswith("tile-")):
        return _("He walks only along the golden path: press the ring at its end.")
    if place is None and tile is None:
        return None
    if view.phase is Phase.PLACE and tile is not None and view.tiles[tile] != HIDDEN:
        return _("A tile lies there already.")
    if view.phase is not Phase.ACT:
        return prompt
    return view.objection(item.pick or "") if place is None else _no_walk(view, place)


def _no_walk(view: Expedition, place: Place) -> Text:
    crew = view.turn
    if crew not in CREWS:
        return _("The islanders have no men: they only turn tiles.")
    if (view.men[place] != crew) if place >= 0 else place not in (CAMPS[crew], SHIPS[crew]):
        return _("Those are your rival’s men.")
    if view.steps(crew, [place] if place in view.starts(crew) else []):
        return _("Press the man who waits on the beach, by the forest.")
    if place in view.starts(crew):
        return _("No path leads from there to a free stop. Turn a tile to open one.")
    if place in SHIPS:
        return _("That is your ship. Walk your men to the X beside it.")
    if view.camp[crew]:
        return _("Only one man leaves camp in a turn.")
    return _("No man is left in your camp.")
