"""One page being written. Its methods are what templates may call."""

from collections.abc import Callable
from dataclasses import dataclass, field
from itertools import pairwise

from markupsafe import Markup

from catalog.cache import digest
from catalog.model import Article, Entry, Example, Language, Lesson, Portrait, Problem
from catalog.model.names import slug
from catalog.printing import offer
from catalog.reading.faults import Fault
from catalog.site import boards
from catalog.site.boards import recordings
from catalog.site.boards.widget import Course
from catalog.site.outline import Outline
from catalog.site.site import Site
from playable.core.errors import unknown
from playable.core.text import _

Maker = Callable[[], bytes]


def unsearched(html: str, css_class: str) -> Markup:
    """A block that the masthead's search leaves out."""
    return Markup('<div class="{}" data-search-exclude>{}</div>').format(css_class, Markup(html))


@dataclass(frozen=True)
class Page:
    site: Site
    address: str  # its links are relative to this
    language: Language
    # What writing it has turned up: the files that it needs, by their paths from the site's root, and faults.
    files: dict[str, Maker] = field(default_factory=dict)
    faults: list[Fault] = field(default_factory=list)

    def has(self, address: str) -> bool:
        return address in self.site.subjects

    def is_ours(self, name: str) -> bool:
        """Whether that page is still the one that comes with the program, and so has its anchors."""
        return any(it.is_template for it in self.site.edition.pages.texts.get(name, {}).values())

    def url(self, address: str) -> str:
        """A link to a page in this language, such as `games/tris/`."""
        return "../" * self.address.count("/") + address or "./"

    def root(self, address: str) -> str:
        """A link to a file that both languages share, such as `entry.schema.json`."""
        return self.url(address if self.language == "en" else f"../{address}")

    def asset(self, name: str) -> str:
        """A link to a file of catalog/site/static/."""
        return self.root(f"assets/{name}")

    def game(self, game_id: str) -> Entry:
        if game_id not in self.site.shelves.entries:
            raise unknown(_("game"), game_id, self.site.shelves.entries)
        return self.site.shelves.entries[game_id]

    def games(self, ids: list[str]) -> list[Entry]:
        return [self.game(game_id) for game_id in ids]

    def of_issue(self, issue: str) -> list[Entry]:
        entries = self.site.edition.entries
        return [entry for entry in entries if entry.magazine and slug(entry.magazine.issue) == issue]

    def problems_of(self, game_id: str | None = None) -> list[Problem]:
        return [problem for problem in self.site.edition.problems if game_id in (None, problem.game)]

    def portrait_of(self, game_id: str) -> Portrait | None:
        return self.site.edition.portraits.get(game_id)

    def colour(self, entry: Entry) -> str:
        return self.site.colours[entry.id]

    def article_language(self, entry: Entry) -> Language:
        return self.language if self.language in entry.articles else next(iter(entry.articles), self.language)

    def article(self, entry: Entry) -> Article:
        """The entry's text in this language, or else in the one that it has."""
        return entry.articles.get(self.article_language(entry)) or Article.model_construct(summary="")

    def board(self, game_id: str, heading: Markup | None = None) -> Markup:
        """A game's own page gives its `heading`, which goes beside the board where the screen is wide."""
        lines, headings = (
            self.article(self.game(game_id)).how_to_play,
            self.outline(self.game(game_id)).headings,
        )
        rules = headings[0].anchor if headings else None
        assets, course = self.asset("play/"), self._course(game_id)
        html = boards.board(
            game_id, self.language, self.site.runtime, assets, lines, None, course, heading, rules
        )
        return unsearched(html, "fg-playing")

    def lesson_of(self, game_id: str) -> Lesson | None:
        return self.site.edition.lessons.get(game_id)

    def path(self) -> list[Entry]:
        """The games of the edition's path that have a lesson."""
        return self.games([it for it in self.site.edition.settings.path if self.lesson_of(it)])

    def _course(self, game_id: str) -> Course | None:
        if not (lesson := self.lesson_of(game_id)):
            return None
        stamp = digest(
            lesson.model_dump_json(), self.site.runtime.manifest(game_id)["game"]["path"], self.site.stamp
        )
        following = next((after for entry, after in pairwise(self.path()) if entry.id == game_id), None)
        recording = f"{self.root(recordings.address(game_id, self.language))}?{stamp}"
        return Course(recording, lesson.start.switch.split(), following)

    def figure(self, game_id: str, source: str, *, still: bool = False) -> Markup:
        return unsearched(boards.figure(game_id, source, self.language, still=still), "fg-figure")

    def sheets(self, entry: Entry) -> dict[str, str]:
        """A link to the game's print sheet on each size of paper."""
        return {paper: self.url(offer.address(entry.id, paper)) for paper in offer.PAPERS}

    def outline(self, entry: Entry) -> Outline:
        examples = (example for example in self.site.edition.examples if example.game == entry.id)
        return Outline(self.article(entry), self.article_language(entry), examples)

    def examples_of(self, kind: str, term: str) -> dict[str, Example]:
        """By game."""
        return {it.game: it for it in self.site.edition.examples if (it.kind, it.term) == (kind, term)}
