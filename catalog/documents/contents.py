"""An editor's issue.yaml with one more article in its pages, and every other character as it was."""

import re
import unicodedata
from contextlib import suppress
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML, nodes
from ruamel.yaml.error import YAMLError

from catalog.documents.converting import yaml_text
from catalog.model import limits
from catalog.model.names import article_name
from catalog.reading.faults import UnreadableError
from catalog.reading.textfile import decode
from catalog.reading.yamlfile import parse_yaml, read_yaml
from playable.core.errors import InputError


def with_article(file: Path, name: str) -> str | None:
    """None if the article is listed already. The file need not exist."""
    item, data = f"article: {yaml_text(name)}", file.read_bytes() if file.exists() else b""
    text = decode(file, data).lstrip("\ufeff") if data else ""
    text = re.sub(r"\r(?!\r?\n)", "\n", text)
    if not re.search(r"(?m)^\s*[^#\s]", text):
        return _ended(text) + f"pages:\n  - {item}\n".replace("\n", _line_end(text))
    document = read_yaml(file, limits.ISSUE_BYTES)
    pages = document.fields.get("pages") or []
    if isinstance(pages, list):
        listed = (page.get("article") if isinstance(page, dict) else page for page in pages)
        if name in (article_name(str(it)) for it in listed if it):
            return None
        with suppress(YAMLError, UnreadableError):
            revised = _appended(text, item)
            if _fields(file, revised) == document.fields | {"pages": [*pages, {"article": name}]}:
                return "\ufeff" * data.startswith(b"\xef\xbb\xbf") + revised
    raise InputError(
        f"{file}: the article could not be added to “pages”. Add “- {item}” there, and import again."
    )


def _appended(text: str, item: str) -> str:
    root, end = YAML(typ="safe", pure=True).compose(re.sub("[\t\xa0]", " ", text)), _line_end(text)
    key, pages = next(((key, value) for key, value in root.value if key.value == "pages"), (None, None))
    if key is None and root.flow_style:
        return _put(text, _end(root.value[-1][1]), f", pages: [{{{item}}}]")
    if key is None or pages is None:
        margin = " " * root.start_mark.column
        return _after_line(text, _end(root), f"{margin}pages:{end}{margin}  - {item}")
    if not isinstance(pages, nodes.SequenceNode):
        return _after_line(text, key.end_mark.index, f"{' ' * key.start_mark.column}  - {item}")
    if pages.flow_style and pages.value:
        return _put(text, _end(pages.value[-1]), f", {{{item}}}")
    if pages.flow_style and root.flow_style:
        return _put(text, pages.start_mark.index + 1, f"{{{item}}}")
    if pages.flow_style:
        text = text[: pages.start_mark.index].rstrip() + text[pages.end_mark.index :]
        return _after_line(text, key.end_mark.index, f"{' ' * key.start_mark.column}  - {item}")
    dash = re.search(r"(?m)^[ \t]*-(?=\s)", text[key.end_mark.index :])
    return _after_line(text, _end(pages), f"{dash[0] if dash else '-'} {item}")


def _end(node: Any) -> int:
    """Where its last value ends. A block's own end lies past the comments that follow it."""
    if isinstance(node, nodes.ScalarNode) or node.flow_style:
        return int(node.end_mark.index)
    key, last = node.value[-1] if isinstance(node, nodes.MappingNode) else (None, node.value[-1])
    return _end(key if key and last.value == "" else last)


def _after_line(text: str, within: int, line: str) -> str:
    rest = re.compile(r"[^\r\n]*(\r?\n|\r|)").match(text, len(text[:within].rstrip()))
    place = rest.end() if rest else len(text)
    return _ended(text[:place]) + line + _line_end(text) + text[place:]


def _put(text: str, place: int, more: str) -> str:
    return text[:place] + more + text[place:]


def _ended(text: str) -> str:
    return text + _line_end(text) if text and not text.endswith(("\n", "\r")) else text


def _line_end(text: str) -> str:
    return "\r\n" if "\r\n" in text else "\n"


def _fields(file: Path, text: str) -> object:
    text = unicodedata.normalize("NFC", text)
    lines = [re.sub(r"^\s+", lambda it: it[0].expandtabs(2), line) for line in text.rstrip().splitlines()]
    return parse_yaml(file, lines, limits.ISSUE_BYTES).fields
