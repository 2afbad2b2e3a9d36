"""The prompts that both islands share, and the forest in words for those who cannot see it."""

from functools import cache

from playable.core import PASS, Text, _, ngettext
from playable.core.text import Value
from playable.families.island.forest import NAMES, PATHS, Face, Island, Place, Tile, Tiles
from playable.families.island.rules import Expedition, Phase
from playable.families.island.telling import place_name
from playable.scene import Look

SIDES = (_("east"), _("south-east"), _("south-west"), _("west"), _("north-west"), _("north-east"))


@cache
def face_name(face: Face) -> Text:
    first, second, third = (_("{a} to {b}", a=SIDES[a], b=SIDES[b]) for a, b in PATHS[face])
    return _("paths {first} with the stop, {second}, {third}", first=first, second=second, third=third)


@cache
def coast_name(island: Island, tile: Tile) -> tuple[Text, ...]:
    """Where the paths go that leave the forest from this tile."""
    names = []
    for side in range(6):
        other = island.beyond[6 * tile + side]
        if other < 0:
            names.append(_("{side} leads to {place}", side=SIDES[side], place=place_name(other)))
        elif other % 6 != (side + 3) % 6:
            back = _("{tile} from the {side}", tile=NAMES[other // 6], side=SIDES[other % 6])
            names.append(_("{side} leads to {place}", side=SIDES[side], place=back))
    return tuple(names)


def leads(island: Island, tiles: Tiles, start: Place) -> Value:
    ends = tuple(dict.fromkeys(place_name(walk.end) for walk in island.walks(tiles, start)))
    if start >= 0 and island.ring(tiles, start):
        return _("on a ring, next to {places}", places=ends)
    return _("next to {places}", places=ends)


def guidance(view: Expedition, look: Look) -> tuple[Text, Text | None]:
    """The prompt, and its guidance."""
    tile = NAMES[view.tile]
    if view.phase is Phase.HOLD:
        if look.chosen:
            return _("Lay it like this, or try another way round."), _(
                "The golden line shows where a man on its stop could walk."
            )
        return _("Press a picture in the tray to try the tile on {tile}.", tile=tile), _(
            "Try as many ways round as you like. Nothing is settled until you lay the tile."
        )
    if view.phase is Phase.ANSWER:
        return _("Your rival wants to turn {tile}. Do you object?", tile=tile), _(
            "You may object once in each of your rival’s turns."
        )
    if look.chosen:
        return _("Press the place that he walks to."), _(
            "A step goes to the next stop. An enemy there means a duel, which favours the attacker."
        )
    if view.phase is Phase.ADVANCE and PASS in view.moves():
        return _("You won the duel, but your man has nowhere to step."), None
    if view.phase is Phase.ADVANCE:
        return _("You won the duel: your man may take a free step."), None
    return ngettext(
        "{n} action left: press a man or a tile.",
        "{n} actions left: press a man or a tile.",
        view.actions,
    ), _("Walk men from your arrow to the X by your ship, to load treasure. Dashes mark the paths to it.")
