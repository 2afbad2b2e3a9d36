"""One frame of a lesson: the game's own, with the step's caption and lights, and without its controls."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace

from catalog.site.boards.lighting import lit
from playable.core import Pick
from playable.present.frame import Frame, FrameJson
from playable.present.news import news
from playable.scene.art import escape, tag


@dataclass
class Cell:
    """One frame, and where it leads. playable/client/recording.js plays these."""

    frame: FrameJson
    step: int  # from 1; 0 when the lesson is done
    heading: str
    next: int | None = None  # follows by itself
    picks: dict[Pick, int] = field(default_factory=dict)
    misses: dict[Pick, str] = field(default_factory=dict)  # on offer, and wrong for this reason
    reasons: dict[str, str] = field(default_factory=dict)  # by spot, for what is not on offer
    otherwise: str = ""  # for any other spot
    root: int | None = None  # the same decision, with nothing chosen
    help: int | None = None  # the same decision, with the right press lit


@dataclass(frozen=True)
class Drawing:
    """How the frames of one step are drawn."""

    step: int
    heading: str
    lights: Sequence[str]
    start: int  # the moves that come before the step
    unseen: int  # those that the learner has not watched
    unaided: bool

    def cell(self, frame: Frame, caption: str | None = None, pressed: Iterable[Pick] = ()) -> Cell:
        """With a caption it waits for the learner, and without one it is a moment that passes."""
        moves = frame.sight.instant.moves
        frame.scene = lit(frame.scene, self.lights if caption and moves == self.start else (), pressed)
        shown = frame.as_json()
        shown["can"], html = {"cancel": bool(frame.marks.chosen)}, shown["html"]
        html["guidance"], html["switches"] = self._guidance(frame), ""
        watched = replace(frame.sight, witnessed=[*[()] * self.unseen, *frame.sight.witnessed[self.unseen :]])
        html["news"] = news(watched, frame.stance, frame.prompt(), frame.voice)
        if caption is None:
            html["buttons"] = ""
        else:
            shown["state"], shown["fleeting"], html["prompt"] = "ready", False, escape(caption)
            shown["asked"] = shown["viewer"]  # a change of hands would take the keyboard off the targets
            html["buttons"] = "".join(_own_buttons(html["buttons"]))
        return Cell(shown, self.step, self.heading)

    def _guidance(self, frame: Frame) -> str:
        """The caption says how to begin, and the game's own prompt how to go on."""
        scene = frame.scene
        if scene.recital and (words := _heard(frame.voice(scene.recital.words), scene.recital.share)):
            return tag("span", escape(words), class_="fg-recited")
        spoke_up = frame.stance.interrupting is not None
        begun = frame.marks.chosen or frame.sight.instant.moves > self.start or spoke_up or self.unaided
        return escape(frame.voice(scene.prompt or "")) if frame.stance.ways and begun else ""


def _heard(recital: str, share: float) -> str:
    """The words read so far, on one line."""
    words = recital.replace("\n", "/ ").split()
    count = int(share * len(words))
    return " ".join(words[:count]).replace("/", " /").rstrip(",") + "…" * (count < len(words))


def _own_buttons(markup: str) -> list[str]:
    """Those that make a move. A lesson has no use for the standing button, nor for being asked later."""
    return [f"{button}</button>" for button in markup.split("</button>") if " data-pick=" in button]
