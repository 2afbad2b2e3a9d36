"""What is said when a press can do nothing."""

from collections.abc import Sequence

from playable.core import Text, _
from playable.core.text import Value
from playable.present.frame import Frame
from playable.present.stance import Doing
from playable.scene import Item
from playable.scene.svg import spots_of


def why_not(doing: Doing, looking_back: bool) -> Text:
    """While nobody is being asked for a move."""
    if looking_back:
        return _("You are looking back: press “Play on from here” first, or go to the end.")
    reasons = {
        Doing.CURTAIN: _("Lift the curtain first."),
        Doing.PAUSED: _("The race is paused."),
        Doing.OVER: _("The game is over."),
        Doing.REFUTED: _("That move fails. Press “Try another move”."),
    }
    return reasons.get(doing, _("It is not your turn yet."))


def answer_to_touch(frame: Frame, touched: str | None) -> Text:
    """Why that spot is not on offer, and what it does. With no spot, the finger found the bare table."""
    scene, stance = frame.scene, frame.stance
    spot = next((spot for spot in spots_of(scene) if spot[0].id == touched), ())
    tips = [item.tip for item in spot if item.tip]
    playing = stance.asking or stance.doing is Doing.RACING
    if spot and playing and scene.refusal and (reason := scene.refusal(spot[0])):
        return _joined(reason, *tips)
    if spot and spot[0].pick is None:  # it is only there to be read
        return _joined(_ended(_name(spot)), *tips)
    if not playing:
        return _joined(why_not(stance.doing, stance.looking_back), *tips)
    refused = [_("Not that one now: {thing}", thing=_ended(_name(spot)))] if spot else []
    return _joined(*refused, *(tips or [_way_on(frame)]))


def _way_on(frame: Frame) -> Text:
    objects = {item.pick for item in frame.scene.items if isinstance(item, Item)}
    if objects.isdisjoint(frame.marks.offered):
        return _("Use the buttons.")
    if frame.marks.chosen:
        return _("Press something that is marked, or Cancel.")
    return _("Press something that is marked.")


def _ended(name: Text) -> Text:
    return name if str(name).endswith(".") else _joined(name, ".", by="")


def _name(spot: Sequence[Item]) -> Text:
    return _joined(*(item.name for item in spot if item.name is not None), by=", ")


def _joined(*parts: Value, by: str = " ") -> Text:
    fields = {f"part{number}": part for number, part in enumerate(parts)}
    return Text(by.join(f"{{{field}}}" for field in fields), tuple(fields.items()))
