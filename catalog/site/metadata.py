"""What a page tells the world outside: its structured data, its preview and its citation.

It all goes into the page's front matter, as `sharing`, and docs/theme/ prints it.
"""

import json
import re
from html import unescape
from textwrap import shorten
from typing import Any

from markdown_it import MarkdownIt
from ruamel.yaml import YAML
from ruamel.yaml.error import YAMLError

from catalog.model import LANGUAGES, TERM_KINDS, Entry, Issue
from catalog.site import citing, previews
from catalog.site.addresses import Addresses, absolute
from catalog.site.citing import Original
from catalog.site.linked_data import LinkedData, Node, script_text
from catalog.site.page import Page
from catalog.site.shelves import KINDS, Shelf
from catalog.site.site import Written
from playable.core.errors import InputError

INDEXES = {
    f"{name}/" for name in ("games", "issues", "ludography", "catalog", "glossary", "problems", *KINDS)
}
SEARCHES = ("catalog/", "compare/")  # what they show depends on their query
_MARKDOWN = MarkdownIt("commonmark")


def described(page: Page, markdown: str) -> str:
    """The same Markdown, with its front matter filled out."""
    settings, subject = page.site.edition.settings, page.site.subjects[page.address]
    source = subject.manuscript(page.language).file if isinstance(subject, Written) else page.address
    meta, body = _split(markdown, str(source))
    title = unescape(str(meta.get("title", ""))) or _heading(body)
    title = title if title and page.address else settings.title
    opening = _opening(body) if page.address else ""
    about = settings.description or settings.motto
    meta["description"] = meta.get("description") or opening or about.said(page.language)
    meta["sharing"] = _sharing(page, title, str(meta["description"]))
    return f"---\n{json.dumps(meta, ensure_ascii=False, default=str)}\n---\n{body}"


def _sharing(page: Page, title: str, description: str) -> dict[str, object]:
    site, address, language = page.site, page.address, page.language
    settings, subject = site.edition.settings, site.subjects[address]
    entry = subject if isinstance(subject, Entry) else None
    original = citing.original_of(entry, next(iter(site.leaves_of(address)), None), site.issues)
    original = Original(subject.id, subject) if isinstance(subject, Issue) else original
    addresses = Addresses(site.url, language, address)
    image = addresses.of(f"assets/previews/{_preview(entry, original)}.png")
    facts = {"name": title, "description": description, "url": addresses.of(address), "image": image}
    data = LinkedData(settings, site.shelves, addresses, facts | {"inLanguage": language})
    return {
        "title": title,
        "type": "article" if entry or address in site.leaves else "website",
        "image": image,
        "size": [previews.WIDTH, previews.HEIGHT],
        "twins": {each: absolute(site.url, each, address) for each in LANGUAGES if site.url},
        "data": script_text(_about(page, data, original)),
        "citation": citing.citation(settings, title, original, language),
        "search": address in SEARCHES,
        "bibtex": citing.bibtex(settings, title, original, language, address),
    }


def _about(page: Page, data: LinkedData, original: Original | None) -> Node:
    site, address = page.site, page.address
    match site.subjects[address]:
        case Entry() as entry:
            return data.game(entry, original)
        case Issue() as issue:
            return data.cover(issue)
        case Shelf() as shelf:
            return data.shelf(shelf)
        case str() as kind if kind in TERM_KINDS:
            return data.term_set(site.shelves.of_kind(kind, page.language))
    if original:
        return data.article(original)
    if address.startswith("manual/"):
        return data.plain("TechArticle")
    is_index = address in INDEXES or any(address == issue.overview for issue in site.edition.issues)
    return data.plain("CollectionPage" if is_index else "WebPage") if address else data.home()


def _preview(entry: Entry | None, original: Original | None) -> str:
    if entry and entry.playable:
        return f"games/{entry.id}"
    return f"issues/{original.issue.id}" if original and original.issue else "site"


def _split(page: str, name: str) -> tuple[dict[str, Any], str]:
    """A page's front matter, and the rest."""
    found = re.match(r"---[ \t]*\n(.*?\n)---[ \t]*\n", page, re.DOTALL)
    if not found:
        return {}, page
    try:
        meta = json.loads(found[1])  # most pages are generated, and JSON reads far faster than YAML
    except ValueError:
        try:
            meta = YAML(typ="safe").load(found[1])
        except YAMLError as error:
            raise InputError(f"{name}: its front matter is not valid YAML. {error}") from None
    return (meta, page[found.end() :]) if isinstance(meta, dict) else ({}, page)


def _heading(body: str) -> str:
    found = re.search(r"^# +(.+?)(?: *\{.*\})?$|<h1[^>]*>(.*?)</h1>", body, re.MULTILINE)
    return _text(found[2] or _MARKDOWN.renderInline(found[1] or "")) if found else ""


def _opening(body: str) -> str:
    """The standfirst, or else the paragraph under the title."""
    if standfirst := re.search(r'<p class="fg-standfirst[^>]*>(.*?)</p>', body, re.DOTALL):
        html = standfirst[1]
    else:
        paragraph = re.search(r"^# .+\n\n(?![#|<-]|```)(.+(?:\n.+)*)", body, re.MULTILINE)
        html = _MARKDOWN.renderInline(paragraph[1]) if paragraph else ""
    return shorten(_text(html), 300, placeholder="…")


def _text(html: str) -> str:
    return " ".join(unescape(re.sub(r"<[^>]+>", "", html)).split())
