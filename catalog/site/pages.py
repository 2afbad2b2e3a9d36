"""Any page of the site, as Markdown for MkDocs."""

import json
from functools import partial
from textwrap import shorten
from typing import NamedTuple

from markupsafe import Markup, escape

from catalog.model import Entry, Issue, Language, Problem, limits
from catalog.model.issue import newest_first
from catalog.model.names import slug
from catalog.model.writings import Manuscript
from catalog.reading.faults import Fault
from catalog.site import corner
from catalog.site.comparing import compare_page
from catalog.site.ludography import ludography_page
from catalog.site.metadata import described
from catalog.site.my_games import my_games
from catalog.site.outline import Heading, written_headings
from catalog.site.page import Maker, Page
from catalog.site.prose import Setting, article_html, sections_html
from catalog.site.prose.figures import image, pictured
from catalog.site.shelves import Shelf
from catalog.site.site import Site, Written
from catalog.site.templating import environment, filled
from playable.core.errors import InputError

FEWEST_HEADINGS = 3  # for which a page gets contents
THUMBNAIL = "16rem"


class Rendered(NamedTuple):
    markdown: str
    files: dict[str, Maker]  # that it needs beyond those of every site, by their paths from the root
    faults: list[Fault]


def render_page(site: Site, address: str, language: Language) -> Rendered:
    """It writes nothing, and needs no other page."""
    if address not in site.subjects:
        raise InputError(f"There is no page at “{address}”.")
    page = Page(site, address, language)
    return Rendered(described(page, _markdown(page)), page.files, page.faults)


def file_of(site: Site, address: str) -> str:
    """A written page keeps its file's name, by which the manual links to it."""
    subject = site.subjects[address]
    return f"{subject.name}.md" if isinstance(subject, Written) else f"{address}index.md"


def _markdown(page: Page) -> str:
    edition = page.site.edition
    match page.site.subjects[page.address]:
        case Written() as written:
            manuscript = written.manuscript(page.language)
            return _templated(page, manuscript) if manuscript.is_template else _article(page, written)
        case Issue() as issue:
            return _cover(page, issue)
        case Entry() as entry:
            return _game(page, entry)
        case Shelf() as shelf:
            return _shelf(page, shelf)
        case Problem() as problem:
            return corner.problem_page(page, problem)
        case "problems":
            return corner.index(page)
        case "games":
            return filled(
                page, "games.md.j2", by_title=sorted(edition.entries, key=lambda it: slug(it.title))
            )
        case "issues":
            return filled(page, "issues.md.j2", **_of_issues(page))
        case "ludography":
            return ludography_page(page)
        case "compare":
            return compare_page(page)
        case "learn":
            taught = (entry for entry in edition.entries if entry.id in edition.lessons)
            return filled(page, "learn.md.j2", by_title=sorted(taught, key=lambda it: slug(it.title)))
        case "my-games":
            return my_games(page)
        case "join":
            return filled(page, "join.md.j2")
        case "glossary":
            return filled(page, "glossary.md.j2")
        case "catalog":
            return _finder(page)
        case kind:
            return filled(page, "shelves.md.j2", kind=kind)


def entry_setting(page: Page, entry: Entry, language: Language | None = None) -> Setting:
    """Of its text in that language, or else of its facts."""
    folder = page.site.edition.beside[entry.id]
    text = folder.texts[entry.id].get(language) if language else None
    return Setting(page, text.file if text else folder.files["entry.yaml"], folder, entry=entry)


def _game(page: Page, entry: Entry) -> str:
    article, outline = page.article(entry), page.outline(entry)
    # Its sections have lost their lines, so their faults are found apart, in the whole file.
    aside = Page(page.site, page.address, page.language, page.files)
    sections = sections_html(entry_setting(aside, entry, page.article_language(entry)), article, outline)
    return _front_matter(entry.title, article.summary) + filled(
        page,
        "game.md.j2",
        entry=entry,
        places=outline,
        sections=sections,
        leaves=page.site.leaves_of(page.address),
        photo=partial(pictured, entry_setting(page, entry)),
    )


def _issue_setting(page: Page, issue: Issue) -> Setting:
    return Setting(page, issue.articles.files["issue.yaml"], issue.articles)


def _of_issues(page: Page) -> dict[str, object]:
    """What a page needs to show the issues."""

    def thumbnail(issue: Issue) -> Markup:
        return (
            image(_issue_setting(page, issue), issue.picture.file, "", sizes=THUMBNAIL)
            if issue.picture
            else Markup()
        )

    return {"newest": newest_first(page.site.edition.issues), "thumbnail": thumbnail}


def _cover(page: Page, issue: Issue) -> str:
    name, title = issue.name.said(page.language), issue.title.said(page.language)
    standfirst = issue.standfirst.said(page.language) if issue.standfirst else ""
    photo = issue.picture and pictured(_issue_setting(page, issue), issue.picture, title)
    head = _front_matter(name if name == title else f"{name}: {title}", standfirst)
    return head + filled(page, "issue.md.j2", issue=issue, photo=photo)


def _shelf(page: Page, shelf: Shelf) -> str:
    language, term = page.language, shelf.term
    head = _front_matter(shelf.name(language), term.definition.said(language) if term else "")
    return head + filled(page, "shelf.md.j2", this=shelf)


def _article(page: Page, written: Written) -> str:
    """In an issue it gets a byline and neighbours."""
    language, manuscript = page.language, written.manuscript(page.language)
    written_in = language if language in written.versions else next(iter(written.versions))
    setting = Setting(page, manuscript.file, written.folder, manuscript.within)
    body = article_html(setting, manuscript.markdown, written_in)
    leaf = next(iter(page.site.leaves_of(page.address)), None)
    listed = leaf and leaf.page.standfirst
    title = page.site.title_of(written, language)
    standfirst = listed.said(language) if listed else manuscript.front.standfirst or ""
    return _front_matter(title, standfirst or body.opening, article=True) + filled(
        page,
        "article.md.j2",
        leaf=leaf,
        title=title,
        standfirst=standfirst,
        written_in=written_in,
        contents=_contents(page, body.headings),
        body=body.html,
    )


def _templated(page: Page, manuscript: Manuscript) -> str:
    """The home page, the manual and the other pages that come with the program."""
    body = environment(page).from_string(manuscript.markdown).render(_of_issues(page))
    has_its_own = not page.address or page.address.startswith("manual/")
    contents = "" if has_its_own else _contents(page, written_headings(body))
    return body.replace("\n## ", f"\n{contents}\n\n## ", 1) if contents else body


def _contents(page: Page, headings: list[Heading]) -> str:
    """For a long page."""
    if sum(1 + len(heading.under) for heading in headings) < FEWEST_HEADINGS:
        return ""
    return filled(page, "contents.html.j2", headings=headings).strip()


def _finder(page: Page) -> str:
    groups = [(group.id, group.name.said(page.language)) for group in page.site.edition.groups]
    index, longest = page.site.search_index, limits.QUERY_CHARACTERS
    return filled(page, "finder.md.j2", index=index, groups=groups, longest_query=longest)


def _front_matter(title: str, description: str, **more: object) -> str:
    """MkDocs takes a title for HTML. JSON is YAML with no surprises in it."""
    meta = {"title": str(escape(title)), "description": shorten(description, 300, placeholder="…"), **more}
    return f"---\n{json.dumps(meta, ensure_ascii=False)}\n---\n\n"
