"""An editor's file after a row has changed it. What the row leaves alone stays as it was typed."""

from collections.abc import Callable
from pathlib import Path

from catalog.model import Language, limits
from catalog.reading.article import parse_article
from catalog.reading.faults import UnreadableError
from catalog.reading.textfile import read_text
from catalog.reading.yamlfile import Document, parse_yaml, yaml_lines
from catalog.sheets.commented import under_comments, with_fields
from catalog.sheets.records import Record, article_parts, facts_of


def revised_facts(file: Path, old: Record, new: Record, is_right: Callable[[Document], bool]) -> str:
    lines, facts = yaml_lines(file, limits.ENTRY_BYTES), facts_of(new)
    changed = {key for key in facts_of(old | new) if old.get(key) != new.get(key)}
    text = with_fields(lines, facts, changed)
    try:
        if is_right(parse_yaml(file, text.split("\n"), limits.ENTRY_BYTES)):
            return text
    except UnreadableError:
        pass
    return under_comments(lines, facts)


def revised_article(file: Path, language: Language, old: Record, new: Record) -> str:
    text = read_text(file, limits.ARTICLE_BYTES)
    before, after = article_parts(old, language), article_parts(new, language)
    cuts = sorted(
        (span.start, span.stop, order, "" if index else after.get(key, ""))
        for order, (part, spans) in enumerate(parse_article(file, text).spans.items())
        if before.get(key := f"{part}_{language}") != after.get(key)
        for index, span in enumerate(spans)
    )
    lines, pieces, done = text.split("\n"), [], 0
    for start, stop, _order, replacement in cuts:
        pieces += ["\n".join(lines[done:start]), replacement]
        done = stop
    pieces.append("\n".join(lines[done:]))
    revised = "\n\n".join(piece.strip("\n") for piece in pieces if piece.strip()) + "\n"
    plain = "\n\n".join(after.values()) + "\n"
    check = parse_article(file, revised)
    return revised if not check.faults and check.article == parse_article(file, plain).article else plain
