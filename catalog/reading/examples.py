"""An entry's examples.yaml: under each kind of term, for each term, the moment at which it shows."""

from collections.abc import Iterator
from difflib import get_close_matches
from pathlib import Path

from catalog.model import TERM_KINDS, Entry, Example, TermKind, limits
from catalog.model.example import Script
from catalog.model.passages import openings, passages
from catalog.reading.faults import Fault, did_you_mean, noting
from catalog.reading.folders import EXAMPLES, FACTS
from catalog.reading.validation import validated
from catalog.reading.vocabulary import Vocabulary
from catalog.reading.yamlfile import Document, Where, read_yaml
from playable import games
from playable.core.errors import InputError, nearest, quoted
from playable.core.notation import split_moves

Flaw = tuple[Where, str, str]  # a place within an example, the cause and a suggestion


def read_examples(
    folder: Path, entry: Entry, vocabulary: Vocabulary, faults: list[Fault], *, played: bool
) -> list[Example]:
    """With `played`, only those whose term, sentence and moves all hold."""
    examples: dict[str, Example] = {}
    if not (folder / EXAMPLES).exists():
        return []
    with noting(faults):
        document = read_yaml(folder / EXAMPLES, limits.EXAMPLES_BYTES)
        for where, example in _written(document, entry, vocabulary):
            flaws = list(_flaws(example, entry)) if played else []
            if not flaws and examples.setdefault(example.name, example) is not example:
                flaws = [((), f"“{example.term}” has an example already", "Keep one of the two.")]
            for place, cause, suggestion in flaws:
                document.refuse((*where, *place), cause, suggestion)
        faults += document.faults
    return list(examples.values())


def _written(document: Document, entry: Entry, vocabulary: Vocabulary) -> Iterator[tuple[Where, Example]]:
    if not entry.playable:
        cause = f"an example is played by the game's rules, and “{entry.id}” is not playable"
        document.refuse((), cause, "Remove this file.")
        return
    for key in document.fields.keys() - TERM_KINDS.keys():
        cause = f"there is no kind of term called “{quoted(key)}”"
        document.refuse((key,), cause, f"Put each term under one of: {', '.join(TERM_KINDS)}.")
    for kind in TERM_KINDS:
        scripts = document.fields.get(kind) or {}
        if not isinstance(scripts, dict):
            document.refuse((kind,), f"{kind}: a map of terms is expected", "Write each as “its-id:”.")
            continue
        for name, fields in scripts.items():
            if term := vocabulary.id_of(kind, name):
                if example := _example(entry.id, kind, term, fields, document, (kind, name)):
                    yield (kind, name), example
            elif vocabulary.complete:
                cause = f"there is no {TERM_KINDS[kind]} called “{quoted(name)}”"
                document.refuse((kind, name), cause, vocabulary.suggestion(kind, name))


def _example(
    game: str, kind: TermKind, term: str, fields: object, document: Document, where: Where
) -> Example | None:
    given = dict(fields) if isinstance(fields, dict) else {}
    options = {name: str(given.pop(name)) for name in games.load(game).options if given.get(name)}
    script = validated(Script, given, document, where)
    return Example(game=game, kind=kind, term=term, options=options, **dict(script)) if script else None


def _flaws(example: Example, entry: Entry) -> Iterator[Flaw]:
    if example.term not in entry.found_under(example.kind):
        cause = f"“{example.term}” is not among the {example.kind} of this game"
        yield (), cause, f"Add it to {FACTS}, or remove its example."
    yield from _misquotations(example, entry)
    yield from _misplays(example)


def _misquotations(example: Example, entry: Entry) -> Iterator[Flaw]:
    if not entry.articles:
        yield ("rule",), "rule: the entry has no text to quote", "Write the rules in en.md or it.md."
    for language, article in entry.articles.items():
        opening = example.rule.said(language)
        found, words = len(passages(article, opening)), f"“{quoted(opening)}”"
        if found > 1:
            cause = f"rule: {found} sentences of {language}.md open with {words}"
            yield ("rule", language), cause, "Give more of its words."
        elif not found:
            near = get_close_matches(opening, openings(article, len(opening)), 1)
            advice = did_you_mean(near) if near else f"After “{language}:”, copy a sentence's first words."
            yield ("rule", language), f"rule: no sentence of {language}.md opens with {words}", advice


def _misplays(example: Example) -> Iterator[Flaw]:
    from playable.host.stills import still  # `list` draws nothing, and starts faster without it

    key = ""
    try:
        session = example.set_up()
        key = "moves"
        session.play_all(split_moves(example.moves))
        switches = still(session, {}).scene.switches if example.switch else {}
        key = "play"
        session.play_all(split_moves(example.play))
    except InputError as error:
        yield (key,), f"{key or 'the set-up'}: {str(error).rstrip('.')}", "Correct it."
        return
    for name in set(example.switch.split()) - switches.keys():
        cause = f"switch: the board has none called “{quoted(name)}”"
        yield ("switch",), cause, did_you_mean(nearest(name, switches))
    if example.reader(session) is None:
        whose = f"seat {example.seat}" if example.seat else "a player"
        yield ("play",), f"play: no move here is made by {whose}", "Begin with a move for the reader to make."
