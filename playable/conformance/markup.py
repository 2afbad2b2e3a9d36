"""What can be pressed in a frame, and whether a finger or a screen reader can find it."""

import re
from html import unescape
from itertools import permutations
from xml.etree.ElementTree import Element, fromstring

from playable.conformance.errors import ConformanceError
from playable.core import Pick
from playable.present.frame import FrameJson

PHONE, SMALLEST_TARGET = 360, 24  # pixels


def picks_in(frame: FrameJson) -> list[Pick]:
    """Much quicker than parsing it."""
    return [unescape(pick) for pick in re.findall(r'data-pick="([^"]*)"', _playing_area(frame))]


def _playing_area(frame: FrameJson) -> str:
    """The board, the buttons beside it and a race's strips."""
    strips = frame["race"]["strips"] if "race" in frame else ""
    return f"<p>{frame['html']['board']}{frame['html']['buttons']}{strips}</p>"


class Markup:
    def __init__(self, frame: FrameJson) -> None:
        self._page = fromstring(_playing_area(frame))
        self._board = self._page[0]

    @property
    def picks(self) -> dict[Pick, Element]:
        """Those that lead on from what has been chosen."""
        return {pick: node for node in self._page.iter() if (pick := node.get("data-pick"))}

    @property
    def pressable(self) -> list[tuple[Pick, str]]:
        """Switches and changes of mind too, each with its spoken name."""
        return [
            (pick, node.get("aria-label", "".join(node.itertext())))
            for node in self._page.iter()
            if (pick := node.get("data-pick") or node.get("data-repick") or node.get("data-switch"))
        ]

    def check_names(self) -> None:
        """Someone who goes by spoken names alone must find one thing under each."""
        picks: dict[str, Pick] = {}
        for pick, name in self.pressable:
            if not re.search(r"\w", name):
                raise ConformanceError(f"{pick} has no name")
            if (other := picks.setdefault(name.casefold(), pick)) != pick:
                raise ConformanceError(f"{other} and {pick} are both called “{name}”")
        for spot in self._board.findall("*[@data-spot]"):
            if not spot.get("aria-label"):
                raise ConformanceError(f"{spot.get('data-spot')} has no name")

    def check_targets(self) -> None:
        """On a phone, a finger must be able to hit each."""
        _left, _top, wide, high = map(float, self._board.attrib["viewBox"].split())
        boxes = {
            pick: [float(node.attrib[name]) for name in ("x", "y", "width", "height")]
            for pick, node in self.picks.items()
            if node.get("width")
        }
        for pick, (x, y, width, height) in boxes.items():
            if (size := min(width, height) * PHONE / wide) < SMALLEST_TARGET - 1:
                raise ConformanceError(f"{pick} is {size:.0f} px on a phone, and must be {SMALLEST_TARGET}")
            if not (0 < x + width / 2 < wide and 0 < y + height / 2 < high):
                raise ConformanceError(f"{pick} lies outside the picture")
        for (pick, (x, y, width, height)), (other, (left, top, wide, high)) in permutations(boxes.items(), 2):
            if left < x + width / 2 < left + wide and top < y + height / 2 < top + high:
                raise ConformanceError(f"{other} covers the middle of {pick}")
