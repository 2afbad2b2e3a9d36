"""The problem corner: its index, a page for each problem, and their small diagrams."""

import json
from dataclasses import replace
from itertools import groupby

from markupsafe import escape

from catalog.model import Problem
from catalog.site import boards
from catalog.site.boards.figures import posed
from catalog.site.boards.widget import Corner
from catalog.site.page import Page, unsearched
from catalog.site.templating import filled
from playable import games
from playable.core import Text, _
from playable.scene import Label
from playable.scene.svg import render

LOOK_AHEAD = 12  # problems that a page can skip to; if all are solved, it leads to the index


def index(page: Page) -> str:
    problems = page.problems_of()
    by_game = {game: list(some) for game, some in groupby(problems, lambda problem: problem.game)}
    tasks = {problem.id: posed(problem, page.language).task for problem in problems}
    return filled(page, "problems.md.j2", by_game=by_game, tasks=tasks)


def problem_page(page: Page, problem: Problem) -> str:
    language, entry, problems = page.language, page.game(problem.game), page.problems_of()
    frame, task = posed(problem, language)
    place = problems.index(problem)
    following = [each.id for each in problems[place + 1 :] + problems[:place]][:LOOK_AHEAD]
    href = f"../{following[0]}/" if following else "../"
    board = boards.board(
        problem.game,
        language,
        page.site.runtime,
        page.asset("play/"),
        page.article(entry).how_to_play,
        Corner(
            problem.for_page(language),
            {"href": href, "data-corner": "../", "data-onward": " ".join(following)},
        ),
    )
    meta = {
        "title": str(escape(f"{problem.title.said(language)} · {entry.title}")),
        "description": task,
    }
    return f"---\n{json.dumps(meta, ensure_ascii=False)}\n---\n\n" + filled(
        page,
        "problem.md.j2",
        problem=problem,
        entry=entry,
        siblings=page.problems_of(problem.game),
        variant=frame.voice(games.load(problem.game).variants[problem.variant]) if problem.variant else "",
        playing=unsearched(board, "fg-playing"),
    )


def picture(problem: Problem) -> str:
    """It has no words, so that both languages can show it."""
    frame, _task = posed(problem, "en")
    items = [
        item for item in frame.scene.items if not (isinstance(item, Label) and isinstance(item.words, Text))
    ]
    return render(replace(frame.scene, items=items), frame.voice, _("The board"))
