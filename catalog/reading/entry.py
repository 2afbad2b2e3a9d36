"""One entry's folder, read and checked against the vocabulary, the other entries and its game."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any

from catalog.model import PROVENANCE_KEYS, Article, Box, Entry, Facts, Language, Portrait, Provenance, limits
from catalog.model.entry import ADDED
from catalog.model.term import PARTS, Part
from catalog.model.values import ANY_TABLE
from catalog.model.writings import Manuscript, Writings
from catalog.reading.article import ArticleFile, parse_article
from catalog.reading.faults import Fault, UnreadableError, did_you_mean
from catalog.reading.folders import ARTICLES, FACTS, REPLACEMENTS
from catalog.reading.icons import is_icon, nearest_icons
from catalog.reading.links import EntryIds
from catalog.reading.pictures import check_picture
from catalog.reading.textfile import read_text
from catalog.reading.validation import sound_part, validated
from catalog.reading.vocabulary import Vocabulary
from catalog.reading.writings import files_in
from catalog.reading.yamlfile import Document, read_yaml
from playable import games
from playable.core.errors import InputError, nearest, quoted

_RENAME = f"Rename this folder, or move it into {REPLACEMENTS}/ to replace a built-in entry."


class EntryReader:
    """Reads entries one by one, and gathers their faults."""

    def __init__(
        self,
        vocabulary: Vocabulary,
        ids: Iterable[str],
        portraits: Mapping[str, Portrait],
        *,
        figures: Callable[[Path], bool] = lambda _folder: False,
        links: bool = True,
    ) -> None:
        self.faults: list[Fault] = []
        self.beside: dict[str, Writings] = {}
        self._vocabulary = vocabulary
        self._portraits = portraits
        self._ids = EntryIds(ids)
        self._playable = set(games.ids())
        self._figures, self._links = figures, links
        self._folders: dict[str, Path] = {}
        self._numbers: dict[int, str] = {}

    def read(self, folder: Path) -> Entry | None:
        """The entry in this folder. It is fit for use only if no fault was added."""
        first = self._folders.setdefault(folder.name, folder)
        if first != folder:
            cause = f"the id “{folder.name}” is already taken by {first}"
            self.faults.append(Fault(folder / FACTS, 1, cause, _RENAME))
        texts: dict[Language, Manuscript] = {}
        articles = self._articles(folder, texts)
        beside = self.beside[folder.name] = Writings({folder.name: texts}, files_in(folder, self.faults))
        try:
            document = read_yaml(folder / FACTS, limits.ENTRY_BYTES)
        except UnreadableError as error:
            self.faults.append(error.fault)
            return None
        entry = self.check(folder.name, document, against_rules=first == folder)
        check_picture(document, ("picture",), entry.picture, beside)
        for index, box in enumerate(entry.editions):
            check_picture(document, ("editions", index, "picture"), box.picture, beside)
        self.faults += document.faults
        return entry.model_copy(update={"articles": articles})

    def check(self, entry_id: str, document: Document, *, against_rules: bool = True) -> Entry:
        """The entry with these facts and no articles. Its faults go to the document."""
        facts = validated(Facts, document.fields, document)
        entry = self._entry(entry_id, facts or sound_part(Facts, document.fields, {"title": "?"}), document)
        if entry.playable and against_rules and (entry.players or not document.fields.get("players")):
            _check_players(entry, document)
        return entry

    def reserve(self, number: int, entry_id: str) -> None:
        """Keep a number for an entry, whether or not this reader comes to it."""
        self._numbers[number] = entry_id

    def _entry(self, entry_id: str, facts: Facts, document: Document) -> Entry:
        if self._links:
            self._check_number(entry_id, facts, document)
            self._check_related(entry_id, facts, document)
        _check_emblem(facts, document)
        _check_minutes(facts, document)
        _check_provenance_keys(document)
        fields: dict[str, Any] = dict(facts)
        for kind, added in ADDED.items():
            fields[kind] = self._term_ids(kind, kind, facts, document)
            fields[added] = [
                it for it in self._term_ids(kind, added, facts, document) if it not in fields[kind]
            ]
        fields["needs"] = self._term_ids("needs", "needs", facts, document)
        fields["editions"] = [_with_provenance(edition, facts) for edition in facts.editions]
        for name in ("other_names", "designers", "related"):
            fields[name] = list(dict.fromkeys(fields[name]))
        if not facts.minutes and (minutes := self._measured_minutes(entry_id, facts)):
            fields["minutes"] = minutes
            fields["provenance"] = facts.provenance | {"minutes": Provenance(origin="model-labelled")}
        return Entry.model_construct(id=entry_id, playable=entry_id in self._playable, **fields)

    def _measured_minutes(self, entry_id: str, facts: Facts) -> dict[str, int]:
        measured = self._portraits[entry_id].minutes if entry_id in self._portraits else {}
        return {table: minutes for table, minutes in measured.items() if int(table) in facts.players}

    def _term_ids(self, kind: Part, field: str, facts: Facts, document: Document) -> list[str]:
        ids = []
        for index, name in enumerate(getattr(facts, field)):
            if found := self._vocabulary.id_of(kind, name):
                ids.append(found)
            elif all(listed := [self._vocabulary.id_of(kind, part) for part in name.split(",")]):
                ids += filter(None, listed)  # `mechanisms: dice, stacking`, with no brackets
            elif self._vocabulary.complete:
                cause = f"there is no {PARTS[kind]} called “{quoted(name)}”"
                document.refuse((field, index), cause, self._vocabulary.suggestion(kind, name))
        return list(dict.fromkeys(ids))

    def _check_number(self, entry_id: str, facts: Facts, document: Document) -> None:
        if facts.number and (owner := self._numbers.setdefault(facts.number, entry_id)) != entry_id:
            cause = f"the number {facts.number} is already taken by “{owner}”"
            document.refuse(("number",), cause, "Give it another, or leave the number out.")

    def _check_related(self, entry_id: str, facts: Facts, document: Document) -> None:
        for index, other in enumerate(facts.related):
            if other == entry_id:
                document.refuse(("related", index), "the entry is related to itself", "Remove its own id.")
            else:
                self._ids.check(document, ("related", index), other)

    def _articles(self, folder: Path, texts: dict[Language, Manuscript]) -> dict[Language, Article]:
        articles = {}
        for name, language in ARTICLES.items():
            if not (folder / name).exists() and not (folder / name).is_symlink():
                continue
            try:
                text = read_text(folder / name, limits.ARTICLE_BYTES)
            except UnreadableError as error:
                self.faults.append(error.fault)
                continue
            read, texts[language] = parse_article(folder / name, text), Manuscript(folder / name, text)
            self.faults += self.figure_faults(folder.name, read, drawn=self._figures(folder))
            self.faults += read.faults
            if read.article:
                articles[language] = read.article
        return articles

    def figure_faults(self, entry_id: str, read: ArticleFile, *, drawn: bool) -> Iterator[Fault]:
        for figure in read.figures:
            if entry_id not in self._playable:
                cause = f"a figure is drawn by the game's rules, and “{entry_id}” is not playable"
                yield Fault(read.file, figure.line, cause, "Remove the figure.")
            elif drawn and (problem := _figure_problem(entry_id, figure.source)):
                cause = f"the figure cannot be drawn: {problem.rstrip('.')}"
                yield Fault(read.file, figure.line, cause, "Correct the lines in this fence.")


def _with_provenance(edition: Box, facts: Facts) -> Box:
    """An edition that names no source has that of the list. The list's note stays with the list."""
    provenance = edition.provenance.falling_back_on(facts.provenance_of("editions"))
    return edition.model_copy(update={"provenance": provenance})


def _figure_problem(game_id: str, source: str) -> str | None:
    from catalog.model.figure import Figure  # `list` draws nothing, and starts faster without it

    try:
        Figure.written(game_id, source).svg({})
    except InputError as error:
        return str(error)
    return None


def _check_players(entry: Entry, document: Document) -> None:
    counts = sorted(games.load(entry.id).players)
    if entry.players != counts:
        cause = f"players: the entry says {entry.players or 'nothing'}, but the game plays with {counts}"
        suggestion = f"Write “players: {counts}”. The magazine's own range goes in players_printed."
        document.refuse(("players",), cause, suggestion)


def _check_minutes(facts: Facts, document: Document) -> None:
    for table in facts.minutes:
        if facts.players and table != ANY_TABLE and int(table) not in facts.players:
            cause = f"minutes: there is a time for {table} players, but the game plays with {facts.players}"
            document.refuse(("minutes", table), cause, "Remove that time, or correct the players.")


def _check_emblem(facts: Facts, document: Document) -> None:
    # From the raw fields, so that a bad colour does not hide a bad icon.
    emblem = document.fields.get("emblem")
    icon = facts.emblem.icon if facts.emblem else isinstance(emblem, dict) and emblem.get("icon")
    if isinstance(icon, str) and len(icon) <= limits.NAME_CHARACTERS and not is_icon(icon):
        cause = f"Material has no icon called “{quoted(icon)}”"
        document.refuse(("emblem", "icon"), cause, did_you_mean(nearest_icons(icon)))


def _check_provenance_keys(document: Document) -> None:
    provenance = document.fields.get("provenance")
    for key in provenance if isinstance(provenance, dict) else ():
        if key not in PROVENANCE_KEYS:
            cause = f"provenance: there is no fact called “{quoted(key)}”"
            document.refuse(("provenance", key), cause, did_you_mean(nearest(key, PROVENANCE_KEYS)[:3]))
