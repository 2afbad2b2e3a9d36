"""Every page of one language, as Markdown."""

import json
import re
import shutil
from pathlib import Path
from textwrap import shorten

from jinja2 import TemplateError, TemplateSyntaxError
from markupsafe import escape

from catalog.model import LANGUAGES, Article, Entry, Language
from catalog.model.names import slug
from catalog.runtime import Runtime
from catalog.search import finder_index
from catalog.site.corner import write_corner
from catalog.site.helpers import Helpers, environment
from catalog.site.issues import Issue, Leaf, leaves, load_issues
from catalog.site.keywords import keywords, titles
from catalog.site.manual import handwritten
from catalog.site.my_games import write_my_games
from catalog.site.shelves import KINDS, Shelf, Shelves
from catalog.site.sources import stamp, write
from playable.core.errors import InputError


def write_pages(folder: Path, shelves: Shelves, language: Language, runtime: Runtime) -> None:
    issues = load_issues()
    pages = Pages(folder, Helpers(shelves, language, runtime), leaves(issues))
    for issue in issues:
        pages.cover(issue)
    for name, source in handwritten(language).items():
        pages.handwritten(name, source)
    for entry in shelves.catalog.entries:
        pages.game(entry)
    for kind in KINDS:
        pages.generated(f"{kind}/", "shelves.md.j2", kind=kind)
        for shelf in shelves.of_kind(kind, language):
            pages.shelf(shelf)
    by_title = sorted(shelves.catalog.entries, key=lambda entry: slug(entry.title))
    pages.generated("games/", "games.md.j2", by_title=by_title)
    write_corner(pages)
    write_my_games(pages)
    pages.generated("glossary/", "glossary.md.j2")
    pages.generated("catalog/", "finder.md.j2", index=finder_index(shelves.catalog), stamp=stamp())


class Pages:
    def __init__(self, folder: Path, helpers: Helpers, leaves: dict[str, Leaf]) -> None:
        self.folder = folder
        self.leaves = leaves
        self.helpers = helpers
        self.jinja = environment(helpers)

    def generated(self, address: str, template: str, head: str = "", **values: object) -> None:
        self.helpers.here = address
        write(self.folder / address / "index.md", head + self.jinja.get_template(template).render(values))

    def game(self, entry: Entry) -> None:
        article = self.helpers.article(entry)
        head = _front_matter(entry.title, article.summary, titles(entry), _boost(entry))
        address = f"games/{entry.id}/"
        leaf = self.leaves.get(address)
        self.generated(address, "game.md.j2", head, entry=entry, anchors=_anchors(article), leaf=leaf)

    def cover(self, issue: Issue) -> None:
        language = self.helpers.language
        written = handwritten(language)
        for page in issue.pages:
            name = f"{issue.address}{page.article}.md"
            if page.article and name not in written:
                raise InputError(
                    f"docs/issues/{issue.id}.yaml lists an article with no docs/{language}/{name}."
                )
        title = f"{issue.name.said(language)}: {issue.title.said(language)}"
        head = _front_matter(title, issue.standfirst.said(language), [])
        self.generated(issue.address, "issue.md.j2", head, issue=issue)

    def shelf(self, shelf: Shelf) -> None:
        language, term = self.helpers.language, shelf.term
        names = [*map(shelf.name, LANGUAGES), *(term.synonyms if term else ())]
        head = _front_matter(shelf.name(language), term.definition.said(language) if term else "", names)
        self.generated(shelf.address, "shelf.md.j2", head, this=shelf)

    def handwritten(self, name: str, source: Path) -> None:
        target = self.folder / name
        if source.suffix != ".md":
            target.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(source, target)
            return
        self.helpers.here = re.sub(r"(^|(?<=/))index/$", "", name.removesuffix(".md") + "/")
        try:
            write(target, self._dressed(self.jinja.from_string(source.read_text("utf-8-sig")).render()))
        except (TemplateError, InputError) as error:
            line = f":{error.lineno}" if isinstance(error, TemplateSyntaxError) else ""
            hint = " (Literal braces need {% raw %}.)" if isinstance(error, TemplateError) else ""
            raise InputError(f"{source}{line}: {error}{hint}") from None

    def _dressed(self, body: str) -> str:
        """An issue's article gets its title, byline and neighbours. Any other page stays as written."""
        leaf, language = self.leaves.get(self.helpers.here), self.helpers.language
        if not (leaf and leaf.page.title and leaf.page.standfirst):
            return body
        head = _front_matter(leaf.page.title.said(language), leaf.page.standfirst.said(language), [])
        return head + self.jinja.get_template("article.md.j2").render(leaf=leaf, body=body)


def _boost(entry: Entry) -> int:
    """In the search box a game outranks other pages. The box matches beginnings of words, so a short
    title gets more: “go” is all that one can type for Go, while Gomoku has letters left."""
    return 4 + 100 // len(entry.title) ** 2


def _anchors(article: Article) -> list[str]:
    """An id for each section, unlike any other on the page."""
    taken = {"content", "sections", "facts", "how-to-play", "editions", "related", "sources"}
    taken |= {"character", "alike", "print"}
    anchors = []
    for number, section in enumerate(article.sections, 1):
        anchor = slug(section.heading)
        anchors.append(f"{anchor}--{number}" if anchor in taken else anchor)
        taken.add(anchor)
    return anchors


def _front_matter(title: str, description: str, names: list[str], boost: int = 1) -> str:
    """MkDocs takes a title for HTML. JSON is YAML with no surprises in it."""
    meta = {
        "title": str(escape(title)),
        "description": shorten(description, 300, placeholder="…"),
        "tags": keywords(names),
        "search": {"boost": boost},
    }
    return f"---\n{json.dumps(meta, ensure_ascii=False)}\n---\n\n"
