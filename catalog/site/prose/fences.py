"""What a fence draws: a board, cards, a figure, a diagram, a problem or a chart."""

import re
from collections.abc import Callable, Collection
from difflib import get_close_matches

from markupsafe import Markup

from catalog.model import TERM_KINDS, Entry
from catalog.model.diagram import Diagram, DiagramError
from catalog.model.figure import game_of
from catalog.model.names import slug
from catalog.reading.faults import Suggester, did_you_mean
from catalog.site.prose.figures import figure
from catalog.site.prose.setting import Setting
from catalog.site.templating import filled
from playable.core.errors import InputError, quoted

PLATED = ("figure", "diagram")  # next to others of these, or to pictures, they stand side by side
CHARTS = (
    "board-sizes", "board-places", "crowding", "timeline", "tree-key", "ancestors", "editions", "mechanisms",
    "terms",
)  # fmt: skip
_ITALIAN = {"diagramma": "diagram", "figura": "figure", "tavoliere": "board", "problema": "problem"}


class FenceError(Exception):
    def __init__(self, cause: str, suggestion: str, line: int = 0) -> None:
        super().__init__(cause)
        self.cause, self.suggestion, self.line = cause, suggestion, line


def drawn(setting: Setting, info: str, body: str, line: int) -> Markup | None:
    """None for a fence of code or plain text. What follows a fence's name counts as its first line."""
    name, _space, rest = info.strip().partition(" ")
    if name not in FENCES:
        meant = get_close_matches(_ITALIAN.get(name.lower(), name.lower()), FENCES, 1, 0.8)
        if meant and not setting.entry:
            setting.refuse(line, f"there is no fence called “{quoted(name)}”", did_you_mean(meant))
        return None
    try:
        return FENCES[name](setting, f"{rest}\n{body}" if rest else body)
    except (FenceError, DiagramError) as error:
        where = line + max(0, error.line - bool(rest))
        setting.refuse(where, f"{name}: {error.cause}", error.suggestion)
    except InputError as error:
        cause = f"the {name} cannot be drawn: {str(error).rstrip('.')}"
        setting.refuse(line, cause, "Correct the lines in this fence.")
    return Markup()


def _board(setting: Setting, body: str) -> Markup:
    return setting.page.board(_playable(setting, _fields(body, "game")["game"]).id)


def _cards(setting: Setting, body: str) -> Markup:
    ids = re.findall(r"[^\s,\[\]]+", re.sub(r"(?m)^\s*(games *:|- )", "", body))
    if not ids:
        raise FenceError("it names no game", "Write their ids, such as achi.")
    return _macro(setting, "cards", games=[_entry(setting, each) for each in ids])


def _figure(setting: Setting, body: str) -> Markup:
    game_id, source = game_of(body, setting.entry.id if setting.entry else "")
    if not game_id:
        raise FenceError("it names no game", "Add “game:” and an id, or write a diagram, which needs none.")
    entry = _playable(setting, game_id)
    return setting.page.figure(
        entry.id, source, still=entry != setting.entry and entry.id not in setting.boards
    )


def _diagram(setting: Setting, body: str) -> Markup:
    diagram = Diagram.written(body)
    sized = Markup('<div style="width:{}px" data-search-exclude>{}</div>')
    return figure(sized.format(diagram.width, Markup(diagram.svg(setting.page.language))), diagram.caption)


def _problem(setting: Setting, body: str) -> Markup:
    fields, problems = _fields(body, "id", "caption"), {it.id: it for it in setting.page.problems_of()}
    problem = problems[_known("problem", fields["id"], problems)]
    caption = fields.get("caption") or problem.title.said(setting.page.language)
    return _macro(setting, "problem", problem=problem, caption=caption)


def _chart(setting: Setting, body: str) -> Markup:
    fields, site = _fields(body, "name", "issue", *TERM_KINDS), setting.page.site
    name, issue = _known("chart", fields["name"], CHARTS), ""
    if name == "crowding":
        own = setting.page.address.split("/")[1] if setting.page.address.startswith("issues/") else ""
        issue = _known("issue", slug(fields["issue"]) if "issue" in fields else own, site.issues)
    terms = {
        kind: [
            _known(TERM_KINDS[kind], each, [term.id for term in site.edition.terms if term.kind == kind])
            for each in re.findall(r"[^\s,\[\]]+", fields.get(kind, ""))
        ]
        for kind in TERM_KINDS
    }
    return _macro(setting, name, issue=issue, terms=terms)


def _macro(setting: Setting, name: str, **values: object) -> Markup:
    return Markup(filled(setting.page, "fences.html.j2", fence=name, given=values).strip())


def _fields(body: str, first: str, *others: str) -> dict[str, str]:
    """Lines of “key: value”. The `first` is required, and needs no key."""
    fields: dict[str, str] = {}
    for number, line in enumerate(body.splitlines(), 1):
        key, colon, value = (part.strip() for part in line.partition(":"))
        if colon and key in (first, *others):
            fields[key] = value
        elif key and not colon and first not in fields:
            fields[first] = key
        elif key:
            known = ", ".join(f"“{each}:”" for each in (first, *others))
            raise FenceError(
                f"“{quoted(line.strip())}” is not expected", f"A line may begin with {known}.", number
            )
    if not fields.get(first):
        raise FenceError(f"“{first}” is missing", f"Add “{first}:” and its value.")
    return fields


def _known(kind: str, name: str, known: Collection[str]) -> str:
    if name not in known:
        raise FenceError(f"there is no {kind} called “{quoted(name)}”", did_you_mean(Suggester(known)(name)))
    return name


def _entry(setting: Setting, game_id: str) -> Entry:
    entries = setting.page.site.shelves.entries
    return entries[_known("game", game_id, entries)]


def _playable(setting: Setting, game_id: str) -> Entry:
    if not (entry := _entry(setting, game_id)).playable:
        raise FenceError(f"“{game_id}” is not playable", "Write a diagram, which needs no game.")
    return entry


FENCES: dict[str, Callable[[Setting, str], Markup]] = {
    "board": _board,
    "cards": _cards,
    "figure": _figure,
    "diagram": _diagram,
    "problem": _problem,
    "chart": _chart,
}
