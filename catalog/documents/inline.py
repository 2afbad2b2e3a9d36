"""A paragraph's words as Markdown that reads back the same, with few backslashes."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Literal, NamedTuple
from urllib.parse import quote

from catalog.model.markdown import MARKDOWN

_SPECIAL = re.compile(
    r"[\\*`~\[\]]|(?<![^\W_])_|_(?![^\W_])|<(?=[^\s<>]*>)|&(?=#?\w+;)"
    r"|(?<=\])\(|(?<=[”»])\)|(?<=\{)#|(?<=\{[: ])#|(?<=\{: )#"
)
_STARTS_A_BLOCK = re.compile(
    r"^(?:\d{1,9}(?=[.)](?:\s|$))|(?=[#>+=:|-]|!!!|\?\?\?)|\[\^\d+\](?=:))", re.MULTILINE
)
_SPACE_AROUND = re.compile(r"(\s*)(.*\S|)(\s*)", re.DOTALL)
_SIGNS_AROUND = re.compile(r"((?:\\.|[^\w\\*~\[])*)(.*?)((?:\\.|[^\w\\*~\])])*)", re.DOTALL)


class Span(NamedTuple):
    text: str
    kind: Literal["text", "note", "picture"] = "text"  # a note's text is its number; a picture's, its file
    link: str = ""
    bold: bool = False
    italic: bool = False
    struck: bool = False
    monospaced: bool = False
    alt: str = ""


def words(spans: Sequence[Span]) -> str:
    return " ".join("".join(span.text for span in spans if span.kind == "text").split())


def picture(span: Span, caption: str = "") -> str:
    title = re.sub(r'["\\]|&(?=#?\w+;)|(?<=[”»])\)|(?<=\])\(', r"\\\g<0>", caption)
    return f"![{_escaped(' '.join(span.alt.split()))}]({span.text}" + (f' "{title}")' if title else ")")


def markdown(spans: Sequence[Span], notes: list[str], line_break: str = "\\\n") -> str:
    """Markdown cannot emphasise every stretch of text, so each way to write it is read back."""
    bare = _written(spans, {}, _SPACE_AROUND)
    for italic in "*_":
        for edges in (_SPACE_AROUND, _SIGNS_AROUND):
            text = _written(spans, {"struck": "~~", "bold": "**", "italic": italic}, edges)
            if text == bare or _read(text) == _read(bare):
                return _lines(text, line_break)
    notes.append(f"bold and italics were left out of “{words(spans)[:40]}…”.")
    return _lines(bare, line_break)


def _lines(text: str, line_break: str) -> str:
    lines = [re.sub(r"[ \t]+", " ", line).strip() for line in text.strip().split("\n")]
    if "\n" in line_break:
        lines = [_STARTS_A_BLOCK.sub(r"\g<0>\\", line) for line in lines]
    return line_break.join(filter(None, lines))


def _read(text: str) -> str:
    tokens = MARKDOWN.parseInline(text)[0].children or ()
    return "".join("".join(token.content for token in tokens).split())


def _written(spans: Sequence[Span], marks: dict[str, str], edges: re.Pattern[str]) -> str:
    pieces = []
    for link, group in groupby(spans, lambda span: span.link):
        text = _joined(_marked(list(group), marks, edges))
        address = quote(link, safe="%/:?#@!$&'*+,;=~")
        pieces.append(_wrapped(text, "[", f"]({address})", _SPACE_AROUND) if link else text)
    return _joined(iter(pieces))


def _marked(spans: list[Span], marks: dict[str, str], edges: re.Pattern[str]) -> Iterator[str]:
    if not marks:
        for kind, group in groupby(spans, lambda span: span.kind):
            texts = [span.text for span in group]
            yield _escaped("".join(texts)) if kind == "text" else "".join(f"[^{it}]" for it in texts)
        return
    # The mark that changes least often goes outermost.
    outer = min(marks, key=lambda mark: len(list(groupby(getattr(span, mark) for span in spans))))
    inner = {mark: sign for mark, sign in marks.items() if mark != outer}
    for is_on, group in groupby(spans, lambda span: getattr(span, outer)):
        text = _joined(_marked(list(group), inner, edges))
        yield _wrapped(text, marks[outer], marks[outer], edges) if is_on else text


def _wrapped(text: str, opening: str, closing: str, edges: re.Pattern[str]) -> str:
    parts = edges.fullmatch(text)
    return f"{parts[1]}{opening}{parts[2]}{closing}{parts[3]}" if parts and parts[2] else text


def _joined(pieces: Iterator[str]) -> str:
    """Two harmless pieces may meet as a picture or a link."""
    text = ""
    for piece in pieces:
        if text.endswith("!") and piece.startswith("["):
            text = text[:-1] + "\\!"
        text += "\\" + piece if text.endswith("]") and piece.startswith("(") else piece
    return text


def _escaped(text: str) -> str:
    return _SPECIAL.sub(r"\\\g<0>", text)
