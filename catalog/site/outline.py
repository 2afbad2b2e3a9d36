"""The places on a page that have an address, and the contents that list them."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from markdown.extensions.toc import slugify  # type: ignore[import-untyped]
from markdown_it.token import Token

from catalog.model import Article, Example, Language
from catalog.model.markdown import NAMED, plain
from catalog.model.names import slug
from catalog.model.passages import Passage, blocks, passages

# The ids that a game's page has of its own.
TAKEN = {"content", "sections", "facts", "how-to-play", "editions", "related", "sources", "character"}
TAKEN |= {"alike", "print", "cite-this-page"}
_IN_EVERY_PAGE = {"content", "sections", "cite-this-page"}


@dataclass
class Heading:
    anchor: str
    text: str
    under: list["Heading"] = field(default_factory=list)


class Quotation(NamedTuple):
    text: str
    heading: str
    anchor: str


class Outline:
    """A game's text. Each heading has an id, and so has each paragraph that an example quotes."""

    def __init__(self, article: Article, language: Language, examples: Iterable[Example] = ()) -> None:
        self._taken = set(TAKEN)
        numbered = list(enumerate(article.sections, 1))
        self.headings = [self._heading(it.heading, number) for number, it in numbered]
        self.ids: list[dict[int, str]] = [{} for _section in numbered]  # by section, then by token
        self.quotations: dict[str, Quotation] = {}  # by the name of the example
        for (number, section), heading, ids in zip(numbered, self.headings, self.ids, strict=True):
            for block in (block for block in blocks(section.markdown) if block.is_heading):
                ids[block.token] = self._anchor(block.anchor or block.text, number)
                if block.tag <= "h3":
                    heading.under.append(Heading(ids[block.token], block.text))
        for example in examples:
            for passage in passages(article, example.rule.said(language))[:1]:
                self._quote(example, passage)

    def _heading(self, written: str, section: int) -> Heading:
        text, anchor = named.groups() if (named := NAMED.fullmatch(written)) else (written, written)
        return Heading(self._anchor(anchor, section), text)

    def _quote(self, example: Example, passage: Passage) -> None:
        anchor = self._anchor(f"rule {example.term}", passage.section + 1)
        anchor = self.ids[passage.section].setdefault(passage.token, anchor)
        self.quotations[example.name] = Quotation(passage.text, passage.heading, anchor)

    def _anchor(self, words: str, section: int) -> str:
        anchor = slug(words)
        while anchor in self._taken:
            anchor += f"--{section}"
        self._taken.add(anchor)
        return anchor


def name_headings(tokens: list[Token]) -> list[Heading]:
    """Give each heading of an article an id of its own, and a level below the page's title."""
    taken, found = set(_IN_EVERY_PAGE), []
    for opening, words, closing in zip(tokens, tokens[1:], tokens[2:], strict=False):
        if opening.type == "heading_open":
            opening.tag = closing.tag = max(opening.tag, "h2")
            wanted = str(opening.attrs.get("id") or slug(plain(words)))
            anchor = f"{wanted}--{len(taken)}" if wanted in taken else wanted
            taken.add(anchor)
            opening.attrSet("id", anchor)
            if opening.tag <= "h3" and plain(words):
                found.append((opening.tag, Heading(anchor, plain(words))))
    return _nested(found)


def written_headings(markdown: str) -> list[Heading]:
    """Those of a page that MkDocs will read, under the ids that it will give them."""
    return _nested(_written(markdown))


def _nested(found: Iterable[tuple[str, Heading]]) -> list[Heading]:
    headings: list[Heading] = []
    for tag, heading in found:
        (headings[-1].under if tag == "h3" and headings else headings).append(heading)
    return headings


def _written(markdown: str) -> Iterator[tuple[str, Heading]]:
    for block in blocks(markdown):
        if block.tag in ("h2", "h3"):
            text = re.sub(r"<[^>]+>", "", block.text)
            yield block.tag, Heading(block.anchor or slugify(text, "-"), text)
