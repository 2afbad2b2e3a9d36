"""One en.md or it.md: a summary, five lines on how to play, and sections."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path

from markdown_it import MarkdownIt
from markdown_it.token import Token

from catalog.model import Article, Section, limits
from catalog.model.names import fold
from catalog.reading.faults import Fault

HOW_TO_PLAY = ("how to play", "come si gioca")
# Pasted text often has a no-break space after a heading's or a bullet's mark, where Markdown takes none.
MARKER_SPACE = re.compile("^(#{1,6}|[-*+]|[0-9][.)])\xa0", re.MULTILINE)

# With HTML off, a < in a summary stays a <. Only the summary and the five lines need the inline pass.
_BLOCKS = MarkdownIt("commonmark", {"html": False}).disable(["inline", "text_join"])
_INLINE = MarkdownIt("commonmark", {"html": False})


@dataclass(frozen=True, slots=True)
class Figure:
    """The body of a ```figure fence, and the line on which the fence opens."""

    line: int
    source: str


@dataclass
class ArticleFile:
    file: Path
    article: Article | None = None  # None for a blank file
    figures: list[Figure] = field(default_factory=list)
    faults: list[Fault] = field(default_factory=list)
    # The lines of "summary", "how_to_play" and "article". A missing part has an empty span in its place.
    spans: dict[str, list[range]] = field(default_factory=dict)

    def refuse(self, token: Token, cause: str, suggestion: str) -> None:
        self.faults.append(Fault(self.file, _span(token)[0] + 1, cause, suggestion))


@lru_cache(4096)
def parse_article(file: Path, text: str) -> ArticleFile:
    """Callers share the result, and must not change it."""
    text = MARKER_SPACE.sub(r"\1 ", text)
    read, lines, tokens = ArticleFile(file), text.split("\n"), _BLOCKS.parse(text)
    if not tokens:
        return read
    if tokens[0].type == "hr":
        read.refuse(tokens[0], "an article has no front matter", "Move these facts to entry.yaml.")
        return read
    top = 0
    if tokens[0].tag == "h1":  # the page has its title already
        top, tokens = _span(tokens[0])[1], tokens[3:]
    _check_fences(read, tokens, lines)
    opening, *parts = _split_at_headings(tokens)
    how_to_play: list[str] = []
    sections = []
    ends = [_span(part[0])[0] for part in parts[1:]] + [len(lines)]
    first = _span(parts[0][0])[0] if parts else len(lines)
    read.spans = {"summary": _lines_of(opening) or [range(top, top)], "how_to_play": [range(first, first)]}
    for (heading, title, _close, *body), end in zip(parts, ends, strict=False):
        if heading.tag == "h1":
            read.refuse(heading, "a section starts with a first-level heading", "Start it with ##.")
        if fold(title.content) in HOW_TO_PLAY and not how_to_play:
            how_to_play = _how_to_play(read, heading, body)
            read.spans["how_to_play"] = _lines_of([heading, *body])
        else:
            read.spans.setdefault("article", []).append(range(_span(heading)[0], end))
            markdown = "\n".join(lines[_span(heading)[1] : end]).strip("\n").rstrip()
            sections.append(Section(heading=_plain(title), markdown=markdown))
    read.spans.setdefault("article", [range(len(lines), len(lines))])
    read.article = Article(summary=_summary(read, opening), how_to_play=how_to_play, sections=sections)
    return read


def _split_at_headings(tokens: list[Token]) -> list[list[Token]]:
    parts: list[list[Token]] = [[]]
    for token in tokens:
        if token.type == "heading_open" and token.level == 0 and token.tag in ("h1", "h2"):
            parts.append([])
        parts[-1].append(token)
    return parts


def _summary(read: ArticleFile, tokens: list[Token]) -> str:
    for token in _blocks(tokens):
        if token.type != "paragraph_open":
            cause = "only the summary's plain paragraphs may stand before the first ## heading"
            read.refuse(token, cause, "Put a ## heading above this.")
            break
    if sum(len(token.content) for token in tokens) > limits.TEXT_CHARACTERS:
        cause = f"the summary is over the limit of {limits.TEXT_CHARACTERS} characters"
        read.refuse(tokens[0], cause, "Put a ## heading after its first paragraph.")
        return ""
    return " ".join(_plain(token) for token in tokens if token.type == "inline")


def _how_to_play(read: ArticleFile, heading: Token, body: list[Token]) -> list[str]:
    for token in _blocks(body):
        if not token.type.endswith("list_open"):
            read.refuse(token, "only a list may stand under this heading", "Move this to another section.")
    items: list[list[str]] = []
    for token in body:
        if token.type == "list_item_open":
            items.append([])
        elif token.type == "inline" and token.level > 1 and items:
            items[-1].append(_plain(token))
    if not 1 <= len(items) <= limits.HOW_TO_PLAY_LINES:
        cause = f"there are {len(items)} bullets under this heading"
        read.refuse(heading, cause, f"Write up to {limits.HOW_TO_PLAY_LINES}, each starting with “- ”.")
    return [" ".join(item) for item in items]


def _check_fences(read: ArticleFile, tokens: list[Token], lines: list[str]) -> None:
    for token in tokens:
        if token.type != "fence":
            continue
        start, end = _span(token)
        if end - start < 2 or not lines[end - 1].strip(" \t>").startswith(token.markup):
            read.refuse(token, "this fence never closes", f"End it with a line of {token.markup}.")
        elif token.info.strip() == "figure" and not re.search(r"(?m)^ *game *:", token.content):
            read.figures.append(Figure(start + 1, token.content))


def _blocks(tokens: list[Token]) -> Iterator[Token]:
    return (token for token in tokens if token.level == 0 and token.nesting >= 0)


def _lines_of(tokens: list[Token]) -> list[range]:
    return [range(*_span(token)) for token in _blocks(tokens)]


def _plain(inline: Token) -> str:
    parts = _INLINE.parseInline(inline.content)[0].children or []
    return " ".join("".join(" " if part.type.endswith("break") else part.content for part in parts).split())


def _span(token: Token) -> list[int]:
    return token.map or [0, 0]
