"""What the masthead's search knows of the pages that are not games: their text, section by section."""

import json
import re
from collections.abc import Iterable
from html.parser import HTMLParser
from pathlib import Path

from catalog.site.sources import write

FILE = "assets/search-pages.json"
# Games are in the finder's index, and a problem would come back for its game's name.
_UNLISTED = re.compile(r"(games|problems)/.+|")
_SILENT = ("script", "style", "svg", "template", "fogliaccio-game")
_UNCLOSED = ("br", "hr", "img", "input", "link")
_INLINE = ("a", "b", "cite", "code", "em", "i", "kbd", "strong", "sub", "sup")


class _Reader(HTMLParser):
    """Reads a page's <article>, but for what is marked `data-search-exclude`."""

    def __init__(self) -> None:
        super().__init__()
        self.title = ""
        self.sections = [["", "", ""]]  # anchor, heading, text
        self._in_article = False
        self._heading = ""
        self._skipped: list[str] = []  # the tag that is left out, once for each that is open

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        named = dict(attrs)
        if tag == "meta" and named.get("property") == "og:title":
            self.title = named.get("content") or ""
        self._in_article |= named.get("id") == "content"
        if self._skipped:
            self._skipped += [tag] * (tag == self._skipped[0])
        elif tag in (*_SILENT, "h1") or ("data-search-exclude" in named and tag not in _UNCLOSED):
            self._skipped = [tag]
        elif self._in_article and tag in ("h2", "h3") and named.get("id"):
            self._heading = tag
            self.sections.append([named["id"] or "", "", ""])
        elif tag not in _INLINE:
            self.handle_data(" ")

    def handle_endtag(self, tag: str) -> None:
        if self._skipped[-1:] == [tag]:
            self._skipped.pop()
        elif tag == self._heading:
            self._heading = ""

    def handle_data(self, data: str) -> None:
        if self._in_article and not self._skipped:
            self.sections[-1][1 if self._heading else 2] += data


def page_entry(address: str, html: str) -> dict[str, object]:
    reader = _Reader()
    reader.feed(html.rpartition("</article>")[0])
    sections = [[" ".join(part.split()) for part in section] for section in reader.sections]
    return {"address": address, "title": reader.title, "sections": sections}


def listed(addresses: Iterable[str]) -> list[str]:
    return sorted(address for address in addresses if not _UNLISTED.fullmatch(address))


def write_page_index(folder: Path) -> None:
    """Of one language's built pages."""
    built = (f"{file.parent.relative_to(folder).as_posix()}/" for file in folder.glob("*/**/index.html"))
    pages = [page_entry(it, (folder / it / "index.html").read_text("utf-8")) for it in listed(built)]
    write(folder / FILE, json.dumps(pages, ensure_ascii=False, separators=(",", ":")))
