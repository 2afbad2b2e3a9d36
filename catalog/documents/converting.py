"""A Word document as an article's Markdown."""

import json
import re
from collections import Counter
from collections.abc import Iterator
from itertools import count, groupby
from pathlib import Path
from textwrap import indent

from catalog.documents.faults import DocumentError
from catalog.documents.inline import Span, markdown, picture, words
from catalog.documents.opening import open_document
from catalog.documents.paragraphs import Block, Paragraph, Reader, Table, paragraphs
from catalog.documents.pictures import Keep, Pictures
from catalog.documents.preparing import TOO_LONG, Counting, Countings
from catalog.model import limits
from catalog.model.names import slug

_ITEMS = ("numbered", "bullet")
_DRAWN = re.compile(r"\S {2,}\S|^ +\S|\t|[-+|=_.─-▟]{2}|\||^(\S ){2}", re.MULTILINE)
_BYLINE = re.compile(r"(?:di|by|a cura di) (\w[\w .,&'’-]{0,80}\w)", re.IGNORECASE)
_WIDEST_DIAGRAM = 100


def convert(file: Path, keep: Keep, notes: list[str]) -> str:
    """Pictures go to `keep`, and whatever is lost or changed to `notes`. Raises DocumentError."""
    document, placements, countings = open_document(file, notes)
    reader = Reader(document, Pictures(placements, keep, notes), notes)
    try:
        blocks = reader.blocks(document.children)
    except KeyError:
        raise DocumentError("the file is damaged: a note is missing. Save a new copy in Word.") from None
    if any(_role(block) == "contents" for block in blocks):
        notes.append("the table of contents was left out.")
        blocks = [block for block in blocks if _role(block) != "contents"]
    if all(paragraph.is_blank for paragraph in paragraphs(blocks)):
        raise DocumentError(" ".join(["the document is empty.", *(f"Note: {it}" for it in notes[:1])]))
    front = _front_matter(blocks, notes)
    writer = _Writer(
        [*blocks, *(block for it in reader.footnotes.values() for block in it)], countings, notes
    )
    parts = [front, writer.write(blocks)]
    for number, body in sorted(reader.footnotes.items()):
        parts.append(f"[^{number}]: {indent(writer.write(body), '    ').lstrip()}")
    text = "\n\n".join(filter(None, parts)) + "\n"
    if len(text.encode()) > limits.ARTICLE_BYTES:
        raise DocumentError(TOO_LONG)
    return text


def yaml_text(text: str) -> str:
    is_plain = re.fullmatch(r"[^\W\d_][\w ,.;'’?!()-]*", text) and not re.fullmatch(
        "(?i)null|true|false|yes|no|on|off", text
    )
    return text if is_plain else json.dumps(text, ensure_ascii=False)


def _front_matter(blocks: list[Block], notes: list[str]) -> str:
    """Takes its words out of the blocks."""
    written = [it for it in blocks if isinstance(it, Paragraph) and words(it.spans)]
    tops = [it for it in written if it.role == "heading" and it.level == 1]
    sole = tops if len(tops) == 1 and tops[0] is next(it for it in written if it.role == "heading") else []
    fields = {
        "title": ([it for it in written if it.role == "title"] or [it for it in sole if it in written[:3]]),
        "standfirst": [it for it in written if it.role == "subtitle"],
    }
    lines = []
    for (key, found), most in zip(
        fields.items(), (limits.NAME_CHARACTERS, limits.TEXT_CHARACTERS), strict=True
    ):
        if found and len(text := words(found[0].spans)) <= most:
            lines.append(f"{key}: {yaml_text(text)}")
            if any(span.kind == "note" or span.link for span in found[0].spans):
                notes.append(f"the {key} cannot hold a note or a link, so these now open the text.")
            found[0].spans = [span for span in found[0].spans if span.kind != "text" or span.link]
            found[0].role = ""
        elif key == "title":
            notes.append(
                "no title was found, so the file's name stands for it. Start the text with “# Title”."
            )
    for opening in [it for it in written if words(it.spans)][:1]:
        if all(span.kind == "text" for span in opening.spans) and (names := _signed(words(opening.spans))):
            lines.append(f"authors: {json.dumps(names, ensure_ascii=False)}")
            notes.append(f"“{words(opening.spans)}” was taken for the byline.")
            opening.spans, opening.role = [], ""
    return "\n".join(["---", *lines, "---"]) if lines else ""


def _signed(line: str) -> list[str]:
    """The names in a byline: a few words after “di” or “by”, with no full stop."""
    byline = _BYLINE.fullmatch(line)
    return re.split(", | e | ed | and | & ", byline[1]) if byline and byline[1][0].isupper() else []


class _Writer:
    def __init__(self, blocks: list[Block], countings: Countings, notes: list[str]) -> None:
        self._countings, self._notes = countings, notes
        self._counts: Counter[tuple[str, int]] = Counter()
        headings = [it for it in blocks if isinstance(it, Paragraph) and it.role in ("title", "heading")]
        self._depths = dict(zip(sorted({it.level for it in headings}), count(2)))
        self._ids: dict[int, str] = {}
        self._link_within(blocks, headings)

    def _link_within(self, blocks: list[Block], headings: list[Paragraph]) -> None:
        """A link to a heading's bookmark stays a link, and one to any other becomes text."""
        targets = {f"#{mark}": heading for heading in headings for mark in heading.bookmarks}
        for paragraph in paragraphs(blocks):
            for place, span in enumerate(paragraph.spans):
                if heading := targets.get(span.link):
                    name = slug(words(heading.spans))
                    free = next(
                        it for it in (name, f"{name}-{len(self._ids)}") if it not in self._ids.values()
                    )
                    paragraph.spans[place] = span._replace(link="#" + self._ids.setdefault(id(heading), free))
                elif span.link.startswith("#"):
                    paragraph.spans[place] = span._replace(link="")

    def write(self, blocks: list[Block]) -> str:
        parts: list[str] = []
        for is_fixed, run in groupby(_captioned(blocks), _is_monospaced):
            stretch = list(run)
            if is_fixed and (fence := _fence(list(paragraphs(stretch)))):
                parts.append(fence)
                continue
            kept = (it for it in stretch if isinstance(it, Table) or not it.is_blank)
            for role, group in groupby(kept, lambda it: "item" if _role(it) in _ITEMS else _role(it)):
                if role == "item":
                    parts.append("\n".join(self._items(list(paragraphs(group)))))
                else:
                    text = "\n\n".join(map(self._block, group))
                    parts.append(
                        re.sub("(?m)^(?=.)", "> ", text).replace("\n\n", "\n>\n") if role == "quote" else text
                    )
        return "\n\n".join(filter(None, parts))

    def _block(self, block: Block) -> str:
        if isinstance(block, Table):
            return self._table(block)
        if block.role not in ("title", "heading"):
            return "\n\n".join(self._pieces(block))
        spans = [span._replace(bold=False) for span in block.spans if span.kind != "picture"]
        text = re.sub(r"(?<!\S)(?=#+$)", r"\\", markdown(spans, self._notes, " "))
        named = f" {{#{self._ids[id(block)]}}}" if id(block) in self._ids else ""
        heading = f"{'#' * min(6, self._depths.get(block.level, 2))} {text}{named}"
        return "\n\n".join([heading, *map(picture, block.pictures)])

    def _pieces(self, paragraph: Paragraph, line_break: str = "\\\n") -> list[str]:
        """Its text in one piece, and each picture in one of its own, before or after it."""
        spans = paragraph.spans
        start = next((at for at, it in enumerate(spans) if it.kind != "picture" and it.text.strip()), 0)
        places = [at for at, it in enumerate(spans) if it.kind == "picture"]
        pieces = [picture(spans[at], paragraph.caption if at == places[-1] else "") for at in places]
        text = markdown([it for it in spans if it.kind != "picture"], self._notes, line_break)
        for at in (at for at in places if at > start and words(spans[at:])):
            self._notes.append(f"{spans[at].text} stood among the words of a paragraph, and now follows it.")
        pieces.insert(sum(at < start for at in places), text)
        return list(filter(None, pieces))

    def _items(self, items: list[Paragraph]) -> Iterator[str]:
        above: list[tuple[int, int]] = []  # the level of each item that is open, and its marker's width
        for place, item in enumerate(items):
            is_first = not any(level == item.level for level, _ in above)
            above = [it for it in above if it[0] < item.level]
            marker, margin = self._marker(item), " " * sum(width for _, width in above)
            text = indent("\n\n".join(self._pieces(item)), margin + " " * len(marker)).lstrip()
            # Only a list that starts at 1 may interrupt a paragraph.
            gap = "\n" if place and is_first and marker not in ("- ", "1. ") else ""
            yield f"{gap}{margin}{marker}{text}"
            above.append((item.level, len(marker)))

    def _marker(self, item: Paragraph) -> str:
        """A list that goes on after other text keeps its count."""
        for deeper in range(item.level + 1, 9):
            del self._counts[item.list_id, deeper]
        key = item.list_id, item.level
        start, is_lettered = self._countings.get(key, Counting())
        if is_lettered:
            self._notes.append("lists with letters or Roman numerals now have plain numbers.")
        self._counts[key] += 1
        return f"{start + self._counts[key] - 1}. " if item.role == "numbered" else "- "

    def _table(self, table: Table) -> str:
        for paragraph in paragraphs(it for cell in table.rows[0] for it in cell if table.has_header):
            paragraph.spans = [span._replace(bold=False) for span in paragraph.spans]
        rows = [[self._cell(cell) for cell in row] for row in table.rows]
        if not table.has_header:
            self._notes.append(
                "a table has no header row, so it was given an empty one. In Word, make its first row bold."
            )
            rows.insert(0, [""] * len(rows[0]))
        rows.insert(1, ["---"] * len(rows[0]))
        return "\n".join(f"| {' | '.join(row)} |" for row in rows)

    def _cell(self, blocks: list[Block]) -> str:
        if any(isinstance(block, Table) for block in blocks):
            self._notes.append("a table inside a cell became lines of that cell.")
        lines = []
        for paragraph in (it for it in paragraphs(_captioned(blocks)) if not it.is_blank):
            marker = self._marker(paragraph).replace("-", "•") if paragraph.role in _ITEMS else ""
            lines.append(marker + "<br>".join(self._pieces(paragraph, "<br>")))
        return "<br>".join(lines).replace("|", "\\|")


def _captioned(blocks: list[Block]) -> list[Block]:
    """A caption joins the picture above it, unless it has a note or a link, which it would lose."""
    kept: list[Block] = []
    for block in blocks:
        if isinstance(block, Paragraph) and block.role == "caption" and words(block.spans):
            above = next((it for it in reversed(kept) if isinstance(it, Table) or not it.is_blank), None)
            owner = block if block.pictures else above
            is_plain = not any(span.kind == "note" or span.link for span in block.spans)
            if is_plain and isinstance(owner, Paragraph) and owner.pictures and not owner.caption:
                owner.caption, block.spans = words(block.spans), block.pictures
        kept.append(block)
    return kept


def _is_monospaced(block: Block) -> bool:
    if isinstance(block, Table) or block.role not in ("", "fixed"):
        return False
    spans: list[Span] = [span for span in block.spans if span.text.strip()] or block.spans
    is_fixed = all(span.monospaced and not span.link for span in spans)
    return (
        is_fixed
        and bool(spans or block.role)
        and len(words(spans)) <= _WIDEST_DIAGRAM * (1 + sum(span.text.count("\n") for span in block.spans))
    )


def _fence(lines: list[Paragraph]) -> str | None:
    """Prose that was merely typed in Courier gets none."""
    text = "\n".join("".join(span.text for span in line.spans) for line in lines).replace("\xa0", " ")
    text = "\n".join(line.expandtabs().rstrip() for line in text.split("\n")).strip("\n")
    if "\n" not in text or not _DRAWN.search(text):
        return None
    ticks = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", text))])
    return f"{ticks}\n{text}\n{ticks}"


def _role(block: Block) -> str:
    return block.role if isinstance(block, Paragraph) else ""
