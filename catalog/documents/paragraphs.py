"""Mammoth's tree as paragraphs and tables of spans, each paragraph with the role that its style gives it."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any

from mammoth import documents

from catalog.documents.inline import Span, words
from catalog.documents.pictures import Pictures
from catalog.documents.preparing import COLUMNS, LIST_MARK
from catalog.model.names import fold

# By a style's name, folded and without spaces.
_ROLES = {
    "title": "title|titolo|titoloprincipale",
    "subtitle": "subtitle|sottotitolo",
    "heading": "(heading|titolo|intestazione)[1-9]",
    "caption": "(image|table)?caption|didascalia|figure|figura|illustration|illustrazione",
    "quote": "(intense|block)?quote|quotations?|blocktext|citazione(intensa)?|testocitato|testodelblocco",
    "contents": r"(toc|contents|sommario|indice)\d|(toc|contents)heading|titolo(sommario|indice)",
    "fixed": ".*preformatt.*|sourcecode|code|codice|plaintext|testonormale",
}
_BOLD = re.compile("strong.*|enfasigrassetto|enfasiforte")
_ITALIC = re.compile("(subtle|intense)?emphasis|enfasi(corsivo|delicata|intensa)?|booktitle|titolodellibro")
_MONOSPACED = re.compile(r"courier|consol|menlo|monaco|mono\b|fixedsys|cascadia", re.IGNORECASE)
_UNSEEN = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\xad\u200b\u2060\ufeff]")
_SHIFTED = {
    "superscript": dict(zip("0123456789+-ao°", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻ªº°", strict=True)),
    "subscript": dict(zip("0123456789+-", "₀₁₂₃₄₅₆₇₈₉₊₋", strict=True)),
}


@dataclass
class Paragraph:
    spans: list[Span] = field(default_factory=list)
    role: str = ""
    level: int = 0  # of a heading, or of an item in a list
    list_id: str = ""
    bookmarks: list[str] = field(default_factory=list)
    caption: str = ""  # of its last picture

    @property
    def pictures(self) -> list[Span]:
        return [span for span in self.spans if span.kind == "picture"]

    @property
    def is_blank(self) -> bool:
        return not any(span.text.strip() for span in self.spans)


@dataclass
class Table:
    rows: list[list[list["Block"]]]  # of equal length
    has_header: bool


Block = Paragraph | Table


class Reader:
    def __init__(self, document: Any, pictures: Pictures, notes: list[str]) -> None:
        self._document, self._pictures, self._notes = document, pictures, notes
        self._numbers: dict[tuple[str, str], int] = {}
        self.footnotes: dict[int, list[Block]] = {}

    def blocks(self, elements: Iterable[Any]) -> list[Block]:
        found: list[Block] = []
        for element in elements:
            if isinstance(element, documents.Table):
                table = self._table(element)
                cells = [cell for row in table.rows for cell in row]
                found += [table] if len(cells) > 1 else [block for cell in cells for block in cell]
            elif isinstance(element, documents.Paragraph):
                found.append(self._paragraph(element))
        return found

    def _paragraph(self, element: Any) -> Paragraph:
        style = _style(element)
        paragraph = Paragraph(role=next((it for it in _ROLES if re.fullmatch(_ROLES[it], style)), ""))
        paragraph.spans = list(
            self._spans(element, Span("", monospaced=paragraph.role == "fixed"), paragraph)
        )
        if paragraph.role == "heading":
            paragraph.level = int(style[-1])
        if element.numbering and paragraph.role == "heading":
            self._notes.append("the headings' automatic numbers were left out.")
        elif element.numbering and paragraph.role in ("", "quote"):
            paragraph.role = "numbered" if element.numbering.is_ordered else "bullet"
            paragraph.level = int(element.numbering.level_index)
        if paragraph.role in ("title", "subtitle", "heading") and not words(paragraph.spans):
            paragraph.role = ""
        return paragraph

    def _spans(self, element: Any, look: Span, paragraph: Paragraph) -> Iterator[Span]:
        match element:
            case documents.Text():
                text = re.sub("[\n\r\u2028\u2029]", " ", element.value)
                yield look._replace(text=unicodedata.normalize("NFC", _UNSEEN.sub("", text)))
            case documents.Tab():
                yield look._replace(text="\t")
            case documents.Break():
                yield look._replace(text="\n" if element.break_type == "line" else " ")
            case documents.Checkbox():
                yield look._replace(text="☒" if element.checked else "☐")
            case documents.Bookmark() if element.name.startswith(LIST_MARK):
                paragraph.list_id = element.name
            case documents.Bookmark():
                paragraph.bookmarks.append(element.name)
            case documents.NoteReference():
                yield Span(str(self._footnote(element)), "note")
            case documents.Image() if taken := self._pictures.take(element):
                yield Span(taken[0], "picture", alt=taken[1])
            case documents.Run():
                yield from self._run(element, look, paragraph)
            case documents.Hyperlink() | documents.Paragraph():
                look = look._replace(link=self._link(element))
                for child in element.children:
                    yield from self._spans(child, look, paragraph)

    def _run(self, run: Any, look: Span, paragraph: Paragraph) -> Iterator[Span]:
        look = look._replace(
            bold=run.is_bold or bool(_BOLD.fullmatch(_style(run))),
            italic=run.is_italic or bool(_ITALIC.fullmatch(_style(run))),
            struck=run.is_strikethrough,
            monospaced=bool(_MONOSPACED.search(run.font)) if run.font else look.monospaced,
        )
        shifted = _SHIFTED.get(run.vertical_alignment)
        for span in (span for child in run.children for span in self._spans(child, look, paragraph)):
            is_text = span.kind == "text" and span.text.strip()
            if is_text and run.is_underline and not span.link:
                self._notes.append("underlined words are now plain.")
            if is_text and shifted and set(span.text) <= {" ", *shifted}:
                yield span._replace(text=span.text.translate(str.maketrans(shifted)))
                continue
            if is_text and shifted:
                self._notes.append(f"the {run.vertical_alignment} “{span.text[:20]}” is now on the line.")
            yield span

    def _link(self, element: Any) -> str:
        if anchor := getattr(element, "anchor", None):
            return f"#{anchor}"
        address = (getattr(element, "href", None) or "").partition('"')[0].strip()  # a field's tip follows
        if not address or re.match("https?://|mailto:|#|/(?!/)", address, re.IGNORECASE):
            return address
        self._notes.append(
            f"the link to {address[:80]} would not work on the site, so only its words remain."
        )
        return ""

    def _footnote(self, reference: Any) -> int:
        key = reference.note_type, reference.note_id
        if key not in self._numbers:
            self._numbers[key] = number = len(self._numbers) + 1
            self.footnotes[number] = self.blocks(self._document.notes.resolve(reference).body)
        return self._numbers[key]

    def _table(self, table: Any) -> Table:
        rows = [row for row in table.children if isinstance(row, documents.TableRow)]
        grid: list[dict[int, list[Block]]] = [{} for _ in rows]
        for top, row in enumerate(rows):
            left = 0
            for cell in (it for it in row.children if isinstance(it, documents.TableCell)):
                while left in grid[top]:
                    left += 1
                for covered in grid[top : top + cell.rowspan]:
                    covered.update({left + across: [] for across in range(min(cell.colspan, COLUMNS))})
                grid[top][left] = self.blocks(cell.children)
                if cell.rowspan > 1 or cell.colspan > 1:
                    self._notes.append("merged cells were split, with their text in the first.")
        width = max((left + 1 for row in grid for left in row), default=0)
        cells = [[row.get(left, []) for left in range(width)] for row in grid]
        first = [span for row in cells[:1] for cell in row for it in paragraphs(cell) for span in it.spans]
        is_bold = all(span.bold for span in first if words([span])) and not any(it.alt for it in first)
        return Table(cells, bool(rows and (rows[0].is_header or (words(first) and is_bold))))


def paragraphs(blocks: Iterable[Block]) -> Iterator[Paragraph]:
    for block in blocks:
        if isinstance(block, Table):
            yield from paragraphs(inner for row in block.rows for cell in row for inner in cell)
        else:
            yield block


def _style(element: Any) -> str:
    return fold(element.style_name or element.style_id or "").replace(" ", "")
