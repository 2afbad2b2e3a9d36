"""An article's text block by block, and the sentence in it that opens with given words."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from markdown_it.token import Token

from catalog.model.entry import Article
from catalog.model.markdown import MARKDOWN, plain

_STOP = r"[.!?][”»\")]*"
_BEGINNING = re.compile(rf"^|{_STOP} ")
_END = re.compile(rf"{_STOP}(?= [^a-zà-ÿ])|$")
_ELLIPSIS = re.compile(r" *(?:…|\.\.\.) *")
_AS_TYPED = str.maketrans("’‘“”«»−–", '\'\'""""--')


class Block(NamedTuple):
    """A heading, a paragraph, an item of a list or a cell of a table."""

    token: int  # the one that opens it, among those of its section
    tag: str
    text: str
    anchor: str  # the id that its writer gave it, if any

    @property
    def is_heading(self) -> bool:
        return self.tag.startswith("h")


class Passage(NamedTuple):
    section: int
    token: int
    heading: str  # the nearest above it
    text: str


@lru_cache(4096)
def blocks(markdown: str) -> tuple[Block, ...]:
    tokens, found = MARKDOWN.parse(markdown), []
    for number, token in enumerate(tokens):
        if token.type == "inline":
            # The paragraph of a short item is never written, so the item stands for it.
            opening = next(above for above in range(number - 1, -1, -1) if _is_written(tokens[above]))
            above = tokens[opening]
            found.append(Block(opening, above.tag, plain(token), str(above.attrs.get("id", ""))))
    return tuple(found)


def _is_written(token: Token) -> bool:
    return token.nesting == 1 and not token.hidden


def passages(article: Article, opening: str) -> list[Passage]:
    """Each sentence that opens so. With “first words … later words” it runs on to the end of a later one."""
    words = re.compile(".*?".join(map(re.escape, _ELLIPSIS.split(opening.translate(_AS_TYPED)))))
    return [
        rest._replace(text=rest.text[: end.end()])
        for rest in _from_each_sentence(article)
        if (found := words.match(rest.text.translate(_AS_TYPED)))
        and (end := _END.search(rest.text, len(found[0].rstrip('.!?")'))))
    ]


def openings(article: Article, length: int) -> list[str]:
    """How each sentence opens, in whole words of about so many characters."""
    rests = (rest.text for rest in _from_each_sentence(article))
    return [text[:length] + text[length:].partition(" ")[0] for text in rests]


def _from_each_sentence(article: Article) -> Iterator[Passage]:
    """From where each begins to the end of its block."""
    for number, section in enumerate(article.sections):
        heading = section.heading
        for block in blocks(section.markdown):
            if block.is_heading:
                heading = block.text
            else:
                for beginning in _BEGINNING.finditer(block.text):
                    yield Passage(number, block.token, heading, block.text[beginning.end() :])
