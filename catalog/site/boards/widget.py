"""The `<fogliaccio-game>` element as it stands in a page, with its board drawn before any Python loads."""

import re
from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

from jinja2 import Environment, FileSystemLoader, StrictUndefined, Template
from markupsafe import Markup

from catalog.model import Entry, Language
from catalog.runtime import Runtime
from catalog.runtime.strings import game_translations
from catalog.site.boards.strings import widget_translations
from playable import games
from playable.core import _
from playable.core.text import Voice
from playable.host.opening import MAX_NAME, new_table, usual_level
from playable.host.table import Table
from playable.match.actions import HUMAN
from playable.match.director import Posed
from playable.match.problem import ProblemDirector
from playable.scene import Scene

ASSETS = "assets/play/"


class Corner(NamedTuple):
    """A problem, set in place of a new game."""

    problem: Posed
    onward: Mapping[str, str]  # the attributes of the link to the next problem


class Course(NamedTuple):
    """A game's lesson."""

    recording: str  # its address
    switches: list[str]  # those that are on in it, and so in the first game after it
    following: Entry | None  # the next game on the edition's path


def board(
    game_id: str,
    language: Language,
    runtime: Runtime,
    assets_url: str,
    how_to_play: Sequence[str],
    corner: Corner | None = None,
    course: Course | None = None,
    heading: Markup | None = None,
    rules: str | None = None,
) -> str:
    """`assets_url` leads from the page to `assets/play/`. `rules` is their anchor in the game's page."""
    game = games.load(game_id)
    translations = game_translations(game_id, language)
    table = Table(ProblemDirector(game, corner.problem).match()) if corner else new_table(game, {})
    frame, seats = table.screen.frame(translations), table.match.players
    easy = ",".join([HUMAN, *[usual_level(game) if game.together else "easy"] * (len(seats) - 1)])
    home = assets_url.removesuffix(ASSETS) + ("" if language == "en" else f"{language}/")
    say = Voice(widget_translations(language))
    html = _template().render(
        _=lambda message, **values: say(_(message, **values)),
        say=frame.voice,
        game=game,
        seats=seats,
        frame=frame.as_json(),
        recital=frame.scene.recital,
        shapes=_shapes(frame.scene),
        banded=frame.scene.band is not None,
        how_to_play=how_to_play,
        corner=corner,
        course=course,
        heading=heading,
        rules=rules,
        modules=runtime.modules,
        home=home,
        max_name=MAX_NAME,
        web=f"{assets_url}{runtime.web}/",
        config={
            "runtime": runtime.manifest(game_id),
            "assets": assets_url,
            "page": f"{home}games/{game_id}/",
            "options": list(game.options),
            "translations": translations,
            "problem": corner and corner.problem,
            "lesson": course and course.recording,
            "easy": course and {"form": {"seats": easy}, "switches": course.switches},
        },
    )
    return re.sub(r"\n\s*", "\n", html).strip()  # Markdown must find no blank or indented line in it


def _shapes(scene: Scene) -> str:
    """The proportions of the picture and of its two parts, as the client's layout.js keeps them."""
    width, height = scene.size
    board = scene.band[1] - scene.band[0] if scene.band else height
    heights = {"shape": height, "band": board, "annex": height - board or 1}
    return "; ".join(f"--fg-{name}: {width / each:.3f}" for name, each in heights.items())


@cache
def _template() -> Template:
    loader = FileSystemLoader(Path(__file__).parent)
    return Environment(loader=loader, autoescape=True, undefined=StrictUndefined).get_template(
        "board.html.j2"
    )
