"""An editor's entry.yaml with new facts in it, and every comment still there."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from typing import Any

from ruamel.yaml import YAML, events

from catalog.sheets.records import Record, yaml_of


@dataclass(frozen=True, slots=True)
class _Line:
    text: str
    comment: str  # from its # on

    @property
    def code(self) -> str:
        return self.text.removesuffix(self.comment).strip()


def with_fields(lines: list[str], facts: Record, changed: Collection[str]) -> str:
    """Only the changed fields are written again. A removed field leaves its comments behind."""
    old, starts = _read(lines)
    revised: list[str] = []
    done = 0
    for key, start in starts.items():
        if key not in changed:
            continue
        end = min((other for other in starts.values() if other > start), default=len(old))
        while end > start and not old[end - 1].code:  # these lines lead into the next field
            end -= 1
        revised += [*lines[done:start], *_field(old[start:end], _lines_of(facts, [key]))]
        done = end
    added = _lines_of(facts, [key for key in facts if key in changed and key not in starts])
    return "".join(f"{line}\n" for line in (*revised, *lines[done:], *added))


def under_comments(lines: list[str], facts: Record) -> str:
    """For a file whose fields cannot be changed one by one, as when they share an anchor or a line."""
    return "".join(f"{line.comment}\n" for line in _read(lines)[0] if line.comment) + yaml_of(facts)


def _lines_of(facts: Record, keys: list[str]) -> list[str]:
    fields = {key: facts[key] for key in keys if key in facts}
    return yaml_of(fields).rstrip("\n").split("\n") if fields else []


def _field(old: list[_Line], new: list[str]) -> Iterator[str]:
    """A comment stays with its line if that line is still there, and otherwise goes above the field."""
    places = {line.strip(): place for place, line in reversed(list(enumerate(new)))}
    above: dict[int, list[str]] = {}
    beside: dict[int, str] = {}
    for number, line in enumerate(old):
        if not line.comment:
            continue
        place = places.get(next(it.code for it in old[number:] if it.code)) if number else 0
        # Our reader takes “#2” after a title for a part of it.
        if new and line.code and place is not None and place not in beside and line.comment.startswith("# "):
            beside[place] = line.comment
        else:
            above.setdefault(place or 0, []).append(line.comment)
    if not new:
        yield from above.get(0, ())
    for place, text in enumerate(new):
        indent = text.removesuffix(text.lstrip())
        yield from (indent + comment for comment in above.get(place, ()))
        yield f"{text}  {beside[place]}" if place in beside else text


def _read(lines: list[str]) -> tuple[list[_Line], dict[str, int]]:
    """Each line with its comment, and the line on which each field starts."""
    text = "\n".join(lines) + "\n"
    bare, top, depth = list(text), list[Any](), 0
    for event in YAML(typ="safe", pure=True).parse(text):
        if depth == 1 and isinstance(event, events.NodeEvent):
            top.append(event)
        depth += isinstance(event, events.CollectionStartEvent) - isinstance(event, events.CollectionEndEvent)
        if isinstance(event, events.ScalarEvent):
            start, end = event.start_mark.index, event.end_mark.index
            if event.style in ("|", ">"):  # a comment may follow the sign
                start = text.index("\n", start)
            bare[start:end] = text[start:end].replace("#", " ")
    hashes = [line.find("#") for line in "".join(bare).split("\n")]
    read = [_Line(line, line[at:] if at >= 0 else "") for line, at in zip(lines, hashes, strict=False)]
    return read, {key.value: key.start_mark.line for key in top[::2]}
