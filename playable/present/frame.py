"""A frame: all that the page shows at one instant, as named pieces of markup."""

from collections.abc import Mapping, Sequence
from typing import NotRequired, TypedDict

from playable.core import CHANCE, Pick, Seat, Text, _
from playable.core.text import Voice
from playable.core.worth import Worth
from playable.match.sight import Sight
from playable.present import controls, words
from playable.present.easel import Easel
from playable.present.news import news
from playable.present.scribe import Scribe
from playable.present.stance import WORTH, Doing, Stance
from playable.present.strips import RaceJson, race_json, race_wait
from playable.scene import Look, Scene
from playable.scene.art import escape
from playable.scene.marks import Marks
from playable.scene.svg import render

Translations = Mapping[str, Sequence[str]]

LOG_LINES = 300


class FrameJson(TypedDict):
    state: str
    wait: float  # milliseconds to leave it on show, while the state is "busy"
    asked: Seat | None
    viewer: Seat | None
    stems: list[Pick]  # picks that begin a longer move, so that their pieces can be dragged
    chosen: Sequence[Pick]
    curtain: bool
    private: bool  # others at this screen are looking away, and must hear nothing
    others: bool  # the turn is of a seat that is not played here
    fleeting: bool  # the prompt must not be kept
    html: dict[str, str]
    log: list[str]
    can: Mapping[str, bool]
    cursor: int
    moves: int
    race: NotRequired[RaceJson]


class Frame:
    """A pure function of what it is given."""

    def __init__(
        self, sight: Sight, stance: Stance, translations: Translations, easel: Easel | None = None
    ) -> None:
        """An `easel` that drew the last frame, of the same moves, spares drawing an unchanged picture."""
        self._easel = easel or Easel()
        self.sight, self.stance, selection = sight, stance, stance.selection
        self.voice = Voice(translations, [side.name for side in sight.game.sides_at(sight.setup)])
        look = Look(
            sight.seat,
            selection.chosen,
            frozenset(selection.switches),
            stance.interrupting,
            hint=selection.hint,
            solved=frozenset(selection.solved),
            sealed=sight.sealed,
            asked=bool(stance.ways),
        )
        self.scene: Scene = self._easel.scene(
            sight.instant, look, lambda: sight.game.picture(sight.view, look)
        )
        self.marks = self._marks()

    def prompt(self) -> Text:
        return words.prompt(self.sight, self.stance, self.scene)

    def log(self) -> list[Text]:
        return words.log(self.sight)

    def as_json(self, scribe: Scribe | None = None) -> FrameJson:
        """A `scribe` that wrote the last frame's log composes only the new lines."""
        sight, stance, scene, voice = self.sight, self.stance, self.scene, self.voice
        state, prompt = stance.doing.state, self.prompt()
        frame: FrameJson = {
            "state": state,
            "wait": self._wait(),
            "asked": stance.asked if state == "ready" else None,
            "viewer": sight.seat,
            "stems": sorted({way[0] for way in stance.ways if len(way) > 1}),
            "chosen": stance.selection.chosen,
            "curtain": stance.doing is Doing.CURTAIN,
            "private": stance.private,
            "others": sight.turn != CHANCE and sight.turn not in stance.company.present,
            "fleeting": state == "busy" and any(event.fleeting for event in words.told(sight)[-1:]),
            "html": {
                "board": self._easel.markup(scene, self.marks, voice.translations, self._render),
                "seats": controls.seats(sight, stance, scene, voice),
                "prompt": escape(voice(prompt)),
                "news": news(sight, stance, prompt, voice),
                "ending": controls.ending(sight, stance, voice),
                "guidance": escape(voice(words.aside(sight, stance, scene) or "")),
                "buttons": controls.buttons(sight, stance, scene, self.marks, voice),
                "switches": controls.switches(stance, scene, voice),
            },
            "log": (scribe or Scribe()).written(self.log()[-LOG_LINES:], voice),
            "can": stance.can,
            "cursor": sight.instant.moves,
            "moves": stance.moves,
        }
        if stance.review:
            from playable.present.review import review  # which a game's page starts without

            frame["cursor"] -= stance.review.line
            frame["html"]["review"] = review(sight, stance.review, frame["cursor"], voice)
            if stance.review.progress is not None:
                frame["state"], frame["wait"] = "busy", 0
        if stance.race:
            frame["race"] = race_json(sight, stance, stance.race, scene, voice)
        return frame

    def _render(self) -> str:
        return render(self.scene, self.voice, _("The board"), self.marks, live=True)

    def _wait(self) -> float:
        sight, wait = self.sight, self.sight.pause
        if sight.direction and sight.instant.event is None:
            return max(wait, sight.direction.pause)
        return race_wait(self.stance.race, wait) if self.stance.race else wait

    def _marks(self) -> Marks:
        ways, chosen, hint = self.stance.ways, self.stance.selection.chosen, self.stance.selection.hint
        depth, review = len(chosen), self.stance.review
        better = review.starred if review and not review.line else ()
        spots = (
            {spot for event in during for spot in event.spots} for during in reversed(self.sight.witnessed)
        )
        return Marks(
            offered=dict.fromkeys(way[depth] for way in ways if way[:depth] == chosen),
            # A stray press must not make a whole other move, nor throw away one that is well under way.
            instead={way[0] for way in ways if len(way) > 1} if depth == 1 else (),
            chosen=chosen,
            last=next(filter(None, spots), set()),
            hint=next(
                (way[depth : self.scene.starred] for way, move in ways.items() if move == hint), better
            ),
            worth=self._worths(),
        )

    def _worths(self) -> dict[Pick, Worth]:
        """For each next pick, the best that can be made of it."""
        chosen = self.stance.selection.chosen
        if WORTH not in self.stance.selection.on:
            return {}
        best_last = sorted(self.stance.worths, key=lambda each: each[2].rank)
        return {way[len(chosen)]: worth for way, _move, worth in best_last if way[: len(chosen)] == chosen}
