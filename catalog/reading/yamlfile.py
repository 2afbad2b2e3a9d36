"""YAML as plain data with line numbers. Every scalar stays the text that was typed: `no`, `007`, `1e3`."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import lru_cache
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML, events
from ruamel.yaml.error import MarkedYAMLError, YAMLError

from catalog.model import limits
from catalog.reading.faults import Fault, UnreadableError
from catalog.reading.textfile import read_text
from playable.core.errors import quoted

Where = tuple[str | int, ...]  # the keys and indexes that lead to a value

QUOTE_IT = "Put the whole text in quotes."
_BLANKS = ("~", "null", "Null", "NULL")
_PROSE_KEYS = frozenset(
    "other_names designers pseudonym publisher components section authors source note en it synonyms".split()  # noqa: SIM905
)
_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff]")


@dataclass
class Document:
    """The fields of one file, and where each stands."""

    file: Path
    fields: dict[str, Any] = field(default_factory=dict)
    lines: dict[Where, int] = field(default_factory=dict)
    faults: list[Fault] = field(default_factory=list)
    items: list[Any] = field(default_factory=list)  # in place of fields, where the file is a list

    def line_of(self, where: Where) -> int:
        while where and where not in self.lines:
            where = where[:-1]
        return self.lines.get(where, 1)

    def refuse(self, where: Where, cause: str, suggestion: str) -> None:
        self.faults.append(Fault(self.file, self.line_of(where), cause, suggestion))


def read_yaml(file: Path, most_bytes: int, *, listed: bool = False) -> Document:
    """Raises UnreadableError if the file is no map (no list, if `listed`). Lesser faults are in it."""
    parsed = _parsed(file, read_text(file, most_bytes), most_bytes, listed)
    return replace(parsed, faults=list(parsed.faults))


@lru_cache(4096)
def _parsed(file: Path, text: str, most_bytes: int, listed: bool) -> Document:
    """A preview reads the whole edition at every edit. The values are shared, and nobody changes them."""
    return parse_yaml(file, _untabbed(file, text.rstrip().split("\n")), most_bytes, listed=listed)


def yaml_lines(file: Path, most_bytes: int) -> list[str]:
    return _untabbed(file, read_text(file, most_bytes).rstrip().split("\n"))


def parse_yaml(file: Path, lines: list[str], most_bytes: int, *, listed: bool = False) -> Document:
    try:
        return _Builder(Document(file), lines, most_bytes, listed).build()
    except MarkedYAMLError as error:
        raise _syntax_fault(file, lines, error) from None
    except (YAMLError, ValueError, OverflowError, AssertionError) as error:  # a bad escape or %YAML line
        cause = f"this is not valid YAML ({quoted(error, 80)})"
        raise UnreadableError(file, 1, cause, "Write one “field: value” a line.") from None


def _untabbed(file: Path, lines: list[str]) -> list[str]:
    """Tabs and no-break spaces as spaces, where that leaves no doubt about the indentation."""
    indents = [line[: len(line) - len(line.lstrip())] if line.strip() else "" for line in lines]
    tabbed = [number for number, indent in enumerate(indents, 1) if "\t" in indent]
    if tabbed and any(" " in indent for indent in indents):
        cause = "this line is indented with a tab, in a file that also indents with spaces"
        raise UnreadableError(file, tabbed[0], cause, "Indent with spaces only.")
    return [
        " " * len(indent.expandtabs(2)) + re.sub("\t|(?<=[:-])\xa0", " ", line.strip())
        for indent, line in zip(indents, lines, strict=True)
    ]


def _syntax_fault(file: Path, lines: list[str], error: MarkedYAMLError) -> UnreadableError:
    context, problem = error.context or "", error.problem or ""
    # An open quote or bracket is noticed lines later, but is mended where it opens.
    opened = error.context_mark and re.search("quoted|flow|simple key", context)
    mark = error.context_mark if opened else error.problem_mark
    number = min(mark.line + 1, len(lines)) if mark else 1
    value = lines[number - 1].partition(": ")[2].strip()
    if lines[number - 1].startswith("```"):
        cause, suggestion = "a Markdown fence was pasted in with the fields", "Remove the lines of ```."
    elif "simple key" in context:
        cause, suggestion = "this line is not “field: value”", "Put a colon and a space after the field."
    elif "escape" in problem:
        cause, suggestion = "a backslash in double quotes starts an escape", "Use single quotes."
    elif "quoted" in context:
        cause, suggestion = "a quote opens here and never closes", "Close it."
    elif "flow" in context:
        number = next((n for n in range(number, 0, -1) if re.search(r"[\[{]", lines[n - 1])), number)
        cause = "a bracket opens here and does not close as it should"
        suggestion = "Close it, and put quotes round any text that holds , : # [ ] { or }."
    elif "mapping values" in problem and re.search(":( |$)", value):
        cause, suggestion = "a colon inside a text starts a new field", QUOTE_IT
    elif value and value[0] in "@`%*&!|>[]{}'\"-?,":
        cause, suggestion = f"YAML gives a meaning to the {value[0]} that starts this text", QUOTE_IT
    else:
        cause = f"this is not valid YAML ({quoted(problem, 80)})"
        suggestion = "Check the indentation here, and that the line above has a space after its colon."
    return UnreadableError(file, number, cause, suggestion)


class _Builder:
    """Builds the data from the parser's events, so that a limit stops it before the work is done."""

    def __init__(self, document: Document, lines: list[str], most_bytes: int, listed: bool) -> None:
        self.document, self.listed = document, listed
        self.lines = lines
        self.events: Iterator[Any] = YAML(typ="safe", pure=True).parse("\n".join(lines) + "\n")
        self.size, self.most = 0, 2 * most_bytes  # characters and values, with aliases written out
        self.anchors: dict[str, tuple[object, int]] = {}
        self.unused_anchors: dict[str, Any] = {}

    def build(self) -> Document:
        for event in self.events:
            if isinstance(event, events.NodeEvent):
                self._take_root(event)
        for name, event in self.unused_anchors.items():
            self._refuse(event, f"YAML reads “&{quoted(name)}” as an anchor and drops it", QUOTE_IT)
        return self.document

    def _take_root(self, event: Any) -> None:
        if isinstance(event, events.ScalarEvent) and not event.value:
            return
        if self.document.fields or self.document.items:
            raise self._stop(event, "a second document starts here", "Remove the --- line above it.")
        root = self._value(event, ())
        if self.listed:
            if not isinstance(root, list):
                raise self._stop(event, "a list is expected", "Begin each item with a hyphen and a space.")
            self.document.items = root
            return
        if not isinstance(root, dict):
            cause = "the file holds a list" if isinstance(root, list) else "the file holds no fields"
            raise self._stop(event, cause, "Write one “field: value” a line, with a space after the colon.")
        self.document.fields = root

    def _value(self, event: Any, where: Where) -> object:
        if len(where) > limits.NESTING:
            raise self._stop(event, f"values nest past the limit of {limits.NESTING} levels", "Flatten them.")
        if isinstance(event, events.AliasEvent):
            return self._alias(event)
        if event.tag and not event.tag.startswith("tag:yaml.org,2002:str"):
            self._refuse(event, "YAML reads a word that starts with ! as a tag and drops it", QUOTE_IT)
        before = self.size
        self._grow(event, 1)
        if isinstance(event, events.ScalarEvent):
            value: object = self._scalar(event, where)
        else:
            value = self._map(where) if isinstance(event, events.MappingStartEvent) else self._list(where)
        if event.anchor:
            self.anchors[event.anchor] = value, self.size - before
            self.unused_anchors[event.anchor] = event
        return value

    def _alias(self, event: Any) -> object:
        if event.anchor not in self.anchors:
            raise self._stop(event, f"YAML reads “*{quoted(event.anchor)}” as an alias of nothing", QUOTE_IT)
        value, size = self.anchors[event.anchor]
        self.unused_anchors.pop(event.anchor, None)
        self._grow(event, size)
        return value

    def _grow(self, event: Any, size: int) -> None:
        self.size += size
        if self.size > self.most:
            cause = f"aliases expand the file past the limit of {self.most // 1024} KiB"
            raise self._stop(event, cause, "Write the values out.")

    def _list(self, where: Where) -> list[object]:
        items: list[object] = []
        while not isinstance(event := next(self.events), events.SequenceEndEvent):
            place = (*where, len(items))
            self.document.lines[place] = event.start_mark.line + 1
            if (item := self._value(event, place)) is not None:
                items.append(item)
        return items

    def _map(self, where: Where) -> dict[str, object]:
        fields: dict[str, object] = {}
        while not isinstance(event := next(self.events), events.MappingEndEvent):
            if not isinstance(event, events.ScalarEvent):
                raise self._stop(event, "YAML reads the brackets here as a field's name", QUOTE_IT)
            key, place = event.value, (*where, event.value)
            self._grow(event, len(key))
            if key in fields:
                cause = f"“{quoted(key)}” is given twice, first on line {self.document.lines[place]}"
                self._refuse(event, cause, "Keep one of the two.")
                self._value(next(self.events), (*where, "", key))
            else:
                self.document.lines[place] = event.start_mark.line + 1
                fields[key] = self._value(next(self.events), place)
        return fields

    def _scalar(self, event: Any, where: Where) -> str | None:
        text: str = event.value
        self._grow(event, len(text))
        key = next((step for step in reversed(where) if isinstance(step, str)), "")
        if _UNPRINTABLE.search(text):
            self._refuse(event, "a backslash here makes a character that is not text", "Use single quotes.")
            return _UNPRINTABLE.sub("?", text)
        if not event.style and (cut := self._cut_by_hash(event, where, key)):
            cause = f"YAML reads “{quoted(cut)}” as a comment, and drops it from “{key}”"
            advice = f"{QUOTE_IT} For a real comment, put two spaces before # and one after."
            self.document.refuse(where, cause, advice)
            return f"{text} {cut}".strip()
        is_blank = not text.strip() or (not event.style and text in _BLANKS and key != "title")
        return None if is_blank else text

    def _cut_by_hash(self, event: Any, where: Where, key: str) -> str | None:
        """What follows a value after a #, if it looks like more of the value and not like a comment."""
        if event.value:
            rest = self.lines[event.end_mark.line][event.end_mark.column :]
        else:
            rest = self.lines[self.document.line_of(where) - 1].partition(f"{key}:")[2]
        if not rest.lstrip().startswith("#") or re.match(r" {2,}#( |$)", rest):
            return None
        if key in ("title", "colour") or (key in _PROSE_KEYS and re.match(r" *#(\S| \d)", rest)):
            return str(rest.strip())
        return None

    def _refuse(self, event: Any, cause: str, suggestion: str) -> None:
        self.document.faults.append(self._stop(event, cause, suggestion).fault)

    def _stop(self, event: Any, cause: str, suggestion: str) -> UnreadableError:
        return UnreadableError(self.document.file, event.start_mark.line + 1, cause, suggestion)
