"""The problem corner: its index, a page for each problem, and their small diagrams."""

import json
from dataclasses import replace
from itertools import groupby
from typing import TYPE_CHECKING

from markupsafe import Markup, escape

from catalog.model import Language
from catalog.problems import Problem, load_problems
from catalog.runtime.strings import game_translations
from catalog.site import boards
from catalog.site.boards.widget import Corner
from catalog.site.prose import unsearched
from catalog.site.sources import write
from playable import games
from playable.core import Text, _
from playable.core.session import Session
from playable.host.screen import Screen
from playable.host.stills import still
from playable.present.frame import Frame
from playable.scene import Label
from playable.scene.marks import Marks
from playable.scene.svg import render

if TYPE_CHECKING:
    from catalog.site.pages import Pages

ADDRESS = "problems/"
LOOK_AHEAD = 12  # problems that a page can skip to; if all are solved, it leads to the index


def problems_of(game_id: str | None = None) -> list[Problem]:
    return [problem for problem in load_problems() if game_id in (None, problem.game)]


def diagram(language: Language, game_id: str, moves: str) -> Markup:
    """A still picture for an article, with the last move marked."""
    session = Session(games.load(game_id))
    session.play_all(moves.split())
    frame = still(session, game_translations(game_id, language))
    return Markup(render(frame.scene, frame.voice, _("The board"), Marks(last=frame.marks.last)))


def write_corner(pages: "Pages") -> None:
    helpers, problems = pages.helpers, problems_of()
    language, tasks = helpers.language, {}
    by_game = {game: list(some) for game, some in groupby(problems, lambda problem: problem.game)}
    for place, problem in enumerate(problems):
        director, entry = problem.director(language), helpers.game(problem.game)
        frame = Screen(director.match()).frame(game_translations(problem.game, language))
        task = tasks[problem.id] = frame.voice(director.goal.task())
        if language == "en":  # whose pages are at the site's root
            write(pages.folder / f"assets/problems/{problem.id}.svg", _wordless(frame))

        helpers.here = address = f"{ADDRESS}{problem.id}/"
        following = [each.id for each in problems[place + 1 :] + problems[:place]][:LOOK_AHEAD]
        onward = {"href": f"../{following[0]}/", "data-corner": "../", "data-onward": " ".join(following)}
        board = boards.board(
            problem.game,
            language,
            helpers.runtime,
            helpers.asset("play/"),
            helpers.article(entry).how_to_play,
            Corner(problem.for_page(language), onward),
        )
        meta = {
            "title": str(escape(f"{problem.title.said(language)} · {entry.title}")),
            "description": task,
            "search": {"exclude": True},  # or a game's name would find its problems before the game
        }
        variants = director.session.game.variants
        pages.generated(
            address,
            "problem.md.j2",
            f"---\n{json.dumps(meta, ensure_ascii=False)}\n---\n\n",
            problem=problem,
            entry=entry,
            siblings=by_game[problem.game],
            variant=frame.voice(variants[problem.variant]) if problem.variant else "",
            playing=unsearched(board, "fg-playing"),
            web=helpers.runtime.web,
        )
    pages.generated(ADDRESS, "problems.md.j2", by_game=by_game, tasks=tasks, web=helpers.runtime.web)


def _wordless(frame: Frame) -> str:
    """One picture for both languages."""
    items = [
        item for item in frame.scene.items if not (isinstance(item, Label) and isinstance(item.words, Text))
    ]
    return render(replace(frame.scene, items=items), frame.voice, _("The board"))
