"""The boxed island: round tiles in hollows, and chests."""

from functools import partial

from playable.core import Side, Text, _
from playable.families.island import art
from playable.families.island.forest import NAMES
from playable.families.island.picture import BAND, PALETTE, SIZE, Box, Chart, buttons
from playable.families.island.refusals import refusal
from playable.families.island.rules import Phase
from playable.families.island.speech import guidance
from playable.games.schatzinsel.rules import CONTEST, YIELD, Race
from playable.scene import Look, Scene, group, shape
from playable.scene.sides import BLACK, RED

EDITION = Box(True, art.CHEST, _("chests"), _("an empty hollow"))
SIDES = [Side(name, group(man, y=-2, scale=1.5)) for name, man in zip((RED, BLACK), art.MEN, strict=True)]


def picture(view: Race, look: Look) -> Scene:
    items = [*Chart(view, look, EDITION).items(), shape("compass", art.COMPASS, (180, 398))]
    scores = [_("{n} of {goal} chests", n=chests, goal=view.goal) for chests in view.cargo]
    answers = {YIELD: _("Give way"), CONTEST: _("Contest it with the dice")}
    prompt, tip = _guidance(view, look)
    refused = partial(refusal, view, look, prompt)
    return Scene(
        SIZE, PALETTE, items, prompt, tip, scores, buttons(view) | answers, band=BAND, refusal=refused
    )


def _guidance(view: Race, look: Look) -> tuple[Text, Text | None]:
    if view.phase is Phase.PLACE:
        return _("Press an empty hollow for the tile that you drew."), _(
            "First you lay the forest. Build a way from your arrow to your X, in the opposite corner."
        )
    if view.phase is Phase.INSIST:
        return _("Your rival objects to turning {tile}.", tile=NAMES[view.tile]), _(
            "Give way to keep the action. Contest, and at even odds you turn the tile or lose the action."
        )
    if view.phase is Phase.ACT and not look.chosen and all("-" in move for move in view.moves()):
        return _("Your last action must move a man: press one."), None
    return guidance(view, look)
