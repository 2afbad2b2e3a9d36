"""Any page of the site, as Markdown for MkDocs."""

import json
from textwrap import shorten

from jinja2 import TemplateError, TemplateSyntaxError
from markupsafe import escape

from catalog.model import Entry, Issue, Language, Problem, limits
from catalog.model.names import slug
from catalog.site import corner
from catalog.site.comparing import compare_page
from catalog.site.metadata import described
from catalog.site.my_games import my_games
from catalog.site.outline import written_headings
from catalog.site.page import Page
from catalog.site.shelves import Shelf
from catalog.site.site import Site, Written
from catalog.site.templating import environment, filled
from playable.core.errors import InputError

FEWEST_HEADINGS = 3  # for which a page gets contents


def render_page(site: Site, address: str, language: Language) -> str:
    """It writes nothing, and needs no other page."""
    if address not in site.subjects:
        raise InputError(f"There is no page at “{address}”.")
    page = Page(site, address, language)
    return described(page, _markdown(page))


def file_of(site: Site, address: str) -> str:
    """A written page keeps its file's name, by which others link to it."""
    subject = site.subjects[address]
    return f"{subject.name}.md" if isinstance(subject, Written) else f"{address}index.md"


def _markdown(page: Page) -> str:
    edition = page.site.edition
    match page.site.subjects[page.address]:
        case Written() as written:
            return _written(page, written)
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
        case "compare":
            return compare_page(page)
        case "learn":
            taught = (entry for entry in edition.entries if entry.id in edition.lessons)
            return filled(page, "learn.md.j2", by_title=sorted(taught, key=lambda it: slug(it.title)))
        case "my-games":
            return my_games(page)
        case "glossary":
            return filled(page, "glossary.md.j2")
        case "catalog":
            return _finder(page)
        case kind:
            return filled(page, "shelves.md.j2", kind=kind)


def _game(page: Page, entry: Entry) -> str:
    article, leaf = page.article(entry), next(iter(page.site.leaves.get(page.address, ())), None)
    head = _front_matter(entry.title, article.summary)
    return head + filled(page, "game.md.j2", entry=entry, leaf=leaf)


def _cover(page: Page, issue: Issue) -> str:
    title = f"{issue.name.said(page.language)}: {issue.title.said(page.language)}"
    head = _front_matter(title, issue.standfirst.said(page.language) if issue.standfirst else "")
    return head + filled(page, "issue.md.j2", issue=issue)


def _shelf(page: Page, shelf: Shelf) -> str:
    language, term = page.language, shelf.term
    head = _front_matter(shelf.name(language), term.definition.said(language) if term else "")
    return head + filled(page, "shelf.md.j2", this=shelf)


def _written(page: Page, written: Written) -> str:
    """An issue's article gets its title, byline and neighbours. Any long page gets contents."""
    language, manuscript = page.language, written.manuscript(page.language)
    try:
        body = environment(page).from_string(manuscript.markdown).render()
    except (TemplateError, InputError) as error:
        line = f":{error.lineno}" if isinstance(error, TemplateSyntaxError) else ""
        hint = " (Literal braces need {% raw %}.)" if isinstance(error, TemplateError) else ""
        raise InputError(f"{manuscript.file}{line}: {error}{hint}") from None
    leaf = next(iter(page.site.leaves.get(page.address, ())), None)
    contents = _contents(page, body)
    if not (leaf and leaf.page.title and leaf.page.standfirst):
        return body.replace("\n## ", f"\n{contents}\n\n## ", 1) if contents else body
    head = _front_matter(leaf.page.title.said(language), leaf.page.standfirst.said(language))
    return head + filled(page, "article.md.j2", leaf=leaf, contents=contents, body=body)


def _contents(page: Page, markdown: str) -> str:
    """For a long page. The manual has its own, and home is a cover."""
    headings = written_headings(markdown) if page.address and not page.address.startswith("manual/") else []
    if sum(1 + len(heading.under) for heading in headings) < FEWEST_HEADINGS:
        return ""
    return filled(page, "contents.html.j2", headings=headings).strip()


def _finder(page: Page) -> str:
    groups = [(group.id, group.name.said(page.language)) for group in page.site.edition.groups]
    index, longest = page.site.search_index, limits.QUERY_CHARACTERS
    return filled(page, "finder.md.j2", index=index, groups=groups, longest_query=longest)


def _front_matter(title: str, description: str) -> str:
    """MkDocs takes a title for HTML. JSON is YAML with no surprises in it."""
    meta = {
        "title": str(escape(title)),
        "description": shorten(description, 300, placeholder="…"),
    }
    return f"---\n{json.dumps(meta, ensure_ascii=False)}\n---\n\n"
