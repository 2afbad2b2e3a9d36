"""The places on a page that have an address, and the contents that list them."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from markdown.extensions.toc import slugify  # type: ignore[import-untyped]

from catalog.model import Article, Example, Language
from catalog.model.names import slug
from catalog.model.passages import Passage, blocks, passages

# The ids that a game's page has of its own.
TAKEN = {"content", "sections", "facts", "how-to-play", "editions", "related", "sources", "character"}
TAKEN |= {"alike", "print", "cite-this-page"}
_ATTRIBUTES = re.compile(r"(.*?)(?: +\{:? *(?:[^}]* )?#([^ }]+)[^}]*\}| +\{[^}]*\})?")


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
        self.headings = [Heading(self._anchor(it.heading, number), it.heading) for number, it in numbered]
        self.ids: list[dict[int, str]] = [{} for _section in numbered]  # by section, then by token
        self.quotations: dict[str, Quotation] = {}  # by the name of the example
        for (number, section), heading, ids in zip(numbered, self.headings, self.ids, strict=True):
            for block in (block for block in blocks(section.markdown) if block.is_heading):
                ids[block.token] = self._anchor(block.text, number)
                if block.tag <= "h3":
                    heading.under.append(Heading(ids[block.token], block.text))
        for example in examples:
            for passage in passages(article, example.rule.said(language))[:1]:
                self._quote(example, passage)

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


def written_headings(markdown: str) -> list[Heading]:
    """Those of a page that MkDocs will read, under the ids that it will give them."""
    headings: list[Heading] = []
    for tag, heading in _written(markdown):
        (headings[-1].under if tag == "h3" and headings else headings).append(heading)
    return headings


def _written(markdown: str) -> Iterator[tuple[str, Heading]]:
    for block in blocks(markdown):
        if block.tag in ("h2", "h3") and (found := _ATTRIBUTES.fullmatch(block.text)):
            text = re.sub(r"<[^>]+>", "", found[1])
            yield block.tag, Heading(found[2] or slugify(text, "-"), text)
