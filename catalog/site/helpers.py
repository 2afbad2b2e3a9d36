"""What templates and hand-written pages may call."""

from functools import partial
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from catalog.analysis.character.likeness import Likenesses
from catalog.analysis.character.portrait import TEMPERS, portrait_of
from catalog.analysis.claims import finding
from catalog.analysis.claims.verdicts import Finding
from catalog.analysis.crowding import crowding
from catalog.analysis.results import worked_out
from catalog.model import Article, Entry, Language, Origin
from catalog.model.names import slug
from catalog.model.sizes import SIZES, size_of
from catalog.model.values import runs
from catalog.printing import offer
from catalog.runtime import Runtime
from catalog.site import boards, corner, errata, lineage, manual, pairings, pictures, sources, strings
from catalog.site.prose import prose, unsearched
from catalog.site.shelves import Shelves
from playable import games
from playable.core.errors import unknown
from playable.core.text import _


class Helpers:
    """One language's view of the catalog. Every method is a global of the templates.

    Links are relative to `here`, the address of the page being written.
    """

    def __init__(self, shelves: Shelves, language: Language, runtime: Runtime) -> None:
        self.shelves = shelves
        self.language: Language = language
        self.runtime = runtime
        self.here = ""

    def url(self, address: str) -> str:
        """A link to a page in this language, such as `games/tris/`."""
        return "../" * self.here.count("/") + address or "./"

    def root(self, address: str) -> str:
        """A link to a file that both languages share, such as `entry.schema.json`."""
        return self.url(address if self.language == "en" else f"../{address}")

    def asset(self, name: str) -> str:
        """A link to a file of catalog/site/static/."""
        return self.root(f"assets/{name}")

    def game(self, game_id: str) -> Entry:
        if game_id not in self.shelves.entries:
            raise unknown(_("game"), game_id, self.shelves.entries)
        return self.shelves.entries[game_id]

    def games(self, ids: list[str]) -> list[Entry]:
        return [self.game(game_id) for game_id in ids]

    def of_issue(self, issue: str) -> list[Entry]:
        entries = self.shelves.catalog.entries
        return [entry for entry in entries if entry.magazine and entry.magazine.issue == issue]

    def article_language(self, entry: Entry) -> Language:
        return self.language if self.language in entry.articles else next(iter(entry.articles), self.language)

    def article(self, entry: Entry) -> Article:
        """The entry's text in this language, or else in the one that it has."""
        return entry.articles.get(self.article_language(entry)) or Article.model_construct(summary="")

    def board(self, game_id: str) -> Markup:
        lines = self.article(self.game(game_id)).how_to_play
        html = boards.board(game_id, self.language, self.runtime, self.asset("play/"), lines)
        return unsearched(html, "fg-playing")

    def figure(self, game_id: str, source: str) -> Markup:
        return unsearched(boards.figure(game_id, source, self.language), "fg-figure")

    def sheets(self, entry: Entry) -> dict[str, str]:
        """A link to the game's print sheet on each size of paper."""
        return {paper: self.url(offer.address(entry.id, paper)) for paper in offer.PAPERS}

    def prose(self, entry: Entry, markdown: str) -> Markup:
        return prose(markdown, lambda source: boards.figure(entry.id, source, self.language))


def counts(players: list[int]) -> str:
    """Player counts as a box prints them: “2–6”, “2, 4”."""
    return runs(sorted(players), "–", ", ")


def with_origin(entries: list[Entry], fact: str, origin: Origin) -> list[Entry]:
    return [entry for entry in entries if entry.provenance_of(fact).origin == origin]


def environment(helpers: Helpers) -> Environment:
    """Jinja for one language. It escapes every value, and every macro of macros.html.j2 is a global."""
    jinja: Any = Environment(
        loader=FileSystemLoader(sources.TEMPLATES),
        extensions=["jinja2.ext.i18n"],
        autoescape=True,
        undefined=StrictUndefined,
        keep_trailing_newline=True,
        auto_reload=False,
    )
    jinja.install_gettext_translations(strings.translations(helpers.language), newstyle=True)
    shelves = helpers.shelves
    places = [entry.magazine for entry in shelves.catalog.entries if entry.magazine]
    methods = [name for name in vars(Helpers) if not name.startswith("_")]
    jinja.globals |= {name: getattr(helpers, name) for name in methods} | {
        "authors": sorted({author for place in places for author in place.authors}),
        "language": helpers.language,
        "catalog": shelves.catalog,
        "entries": shelves.catalog.entries,
        "shelf": shelves.shelf,
        "shelves": partial(shelves.of_kind, language=helpers.language),
        "related": shelves.related,
        "manual": manual.contents(helpers.language),
        "colour": pictures.colour,
        "slug": slug,
        "randolph_games": lineage.randolph_games,
        "timeline": lineage.timeline,
        "family_trees": lineage.family_trees,
        "pairings": pairings.pairings,
        "doubts": errata.doubts,
        "outside_sources": errata.outside_sources,
        "sizes": SIZES,
        "finding": lambda name: Finding(*worked_out(f"claim {name}", lambda: finding(name))),
        "formats": lambda game_id: games.load(game_id).formats,
        "portrait_of": portrait_of,
        "tempers": TEMPERS,
        "games_like": Likenesses(shelves.catalog).of,
        "crowding": crowding,
        "problems_of": corner.problems_of,
        "diagram": partial(corner.diagram, helpers.language),
        "offer_of": offer.offer_of,
        "stamp": sources.stamp(),
    }
    jinja.filters |= {"size_of": size_of, "counts": counts, "with_origin": with_origin, "slug": slug}
    jinja.filters["doubted_outside"] = errata.doubted_outside
    macros = vars(jinja.get_template("macros.html.j2").module)
    jinja.globals |= {name: macro for name, macro in macros.items() if not name.startswith("_")}
    configured: Environment = jinja
    return configured
