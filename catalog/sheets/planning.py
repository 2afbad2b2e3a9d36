"""What an import would do to a folder, worked out and checked in full before anything is written."""

from dataclasses import dataclass, field
from pathlib import Path

from catalog.model import LANGUAGES, Article, Entry, Language, limits
from catalog.model.names import fold
from catalog.model.writings import Writings
from catalog.reading import read_edition
from catalog.reading.article import parse_article
from catalog.reading.entry import EntryReader
from catalog.reading.folders import ARTICLES, FACTS, NO_ENTRIES, REPLACEMENTS, VOCABULARY, Shelf, look_in
from catalog.reading.vocabulary import Vocabulary
from catalog.reading.yamlfile import Document
from catalog.sheets.columns import COLUMNS
from catalog.sheets.faults import RefusedError, Remark, Remarks, SheetError, Spot
from catalog.sheets.matching import match
from catalog.sheets.merging import merged, parted
from catalog.sheets.opening import read_rows
from catalog.sheets.pictures import Surroundings, path_of
from catalog.sheets.records import Record, article_parts, facts_of, files_of, record_of
from catalog.sheets.revising import revised_article, revised_facts
from catalog.sheets.rows import Given, read_row
from catalog.sheets.saving import Content, Copy
from catalog.sheets.terms import sort_terms
from playable.core.errors import InputError

# Makes a catalog of a folder to which an import added nothing.
_NO_TERMS = "# More families, objectives and mechanisms go here. The manual's page on editing has the form.\n"


@dataclass
class Plan:
    added: list[str] = field(default_factory=list)
    replaced: list[str] = field(default_factory=list)
    unchanged: list[str] = field(default_factory=list)
    notes: list[Remark] = field(default_factory=list)
    files: dict[Path, Content] = field(default_factory=dict)  # within the folder


def plan_import(file: Path, folder: Path, *, overwrite: bool = False, is_edition: bool = False) -> Plan:
    """Raises SheetError, which holds all the faults."""
    remarks = Remarks()
    try:
        rows = [read_row(row, remarks) for row in read_rows(file, remarks)]
        plan = _Planner(folder, remarks, overwrite=overwrite, is_edition=is_edition).plan(rows, file.parent)
    except RefusedError as error:
        remarks.refuse(error.spot, error.cause, error.suggestion)
        raise SheetError(file, remarks.faults, remarks.notes) from None
    plan.notes = list(dict.fromkeys(remarks.notes))
    if remarks.faults:
        raise SheetError(file, remarks.faults, plan.notes)
    return plan


class _Planner:
    def __init__(self, folder: Path, remarks: Remarks, *, overwrite: bool, is_edition: bool) -> None:
        self.folder, self.remarks, self.overwrite = folder, remarks, overwrite
        shelf = _shelf(folder)
        self.is_edition = is_edition
        self.is_new = not (is_edition or shelf.entries or shelf.vocabularies or shelf.faults)
        # An import that was killed may have left a link to an entry that it had yet to write.
        catalogs = [] if self.is_new or is_edition else [folder]
        edition = read_edition(catalogs, folder=folder if is_edition else None, links=False, drafts=True)
        self.entries = {it.id: it for it in edition.entries}
        self.designer = edition.settings.ludography
        self.homes = {path.name: path.relative_to(folder) for path in shelf.entries}
        self.vocabulary = Vocabulary(edition)
        self.portraits = edition.portraits
        self.proofreader = EntryReader(self.vocabulary, (), self.portraits, links=False)
        self.beside = edition.beside
        self.result = Plan()

    def plan(self, rows: list[Given], sheet_folder: Path) -> Plan:
        around = Surroundings(sheet_folder, (self.folder / home for home in self.homes.values()))
        ids = match(rows, list(self.entries.values()), self.remarks)
        named = {entry_id: row for entry_id, row in zip(ids, rows, strict=True) if entry_id}
        if len(self.entries.keys() | named.keys()) > limits.ENTRIES:
            cause = f"the catalog would be over the limit of {limits.ENTRIES:,} entries"
            raise RefusedError(cause, "Split the file between several catalogs.")
        titles = {fold(entry.title): entry.id for entry in self.entries.values()}
        titles |= {fold(row.values.get("title") or ""): entry_id for entry_id, row in named.items()}
        known = {it: it for it in (*self.entries, *named)}
        reader = EntryReader(self.vocabulary, known, self.portraits)
        # An entry keeps its number unless its row gives it another, so a clash is the newcomer's fault.
        for entry in self.entries.values():
            given = named[entry.id].values if entry.id in named else {}
            if entry.number and given.get("number", str(entry.number)) == str(entry.number):
                reader.reserve(entry.number, entry.id)
        for entry_id, row in zip(ids, rows, strict=True):
            if "related" in row.values:
                row.values["related"] = parted(
                    row.values["related"], lambda it: known.get(it) or titles.get(fold(it))
                )
            self._row(reader, entry_id, row, around)
        if not rows and not self.remarks.faults:
            self.remarks.note(Spot(), "the file holds no games", "Write one in each row under the header.")
        if self.is_new and not self.result.files:
            self.result.files[Path(VOCABULARY)] = _NO_TERMS
        return self.result

    def _row(self, reader: EntryReader, entry_id: str | None, row: Given, around: Surroundings) -> None:
        before = self.entries.get(entry_id or "")
        old = record_of(before) if before else {}
        faults = len(self.remarks.faults)
        record = merged(
            row, old, self.designer, playable=bool(before and before.playable), remarks=self.remarks
        )
        sort_terms(record, row, self.vocabulary, self.remarks)
        if "title" not in record and "title" not in row.unread:
            self.remarks.refuse(row.spot_of("title"), "the title is missing", "Write one, or remove the row.")
        entry = self._checked(reader, entry_id or str(row.spot), {"title": "?"} | record, old, row)
        pictures = self._pictures(entry, row, around)
        if entry_id and len(self.remarks.faults) == faults and not row.unread:
            self._decide(entry_id, record_of(entry), old, row, pictures)

    def _pictures(self, entry: Entry, row: Given, around: Surroundings) -> dict[str, Path]:
        """The files that its folder lacks, by the path that each will have there."""
        found = {}
        beside = self.beside.get(entry.id) or Writings()
        for key, picture in (
            ("picture", entry.picture),
            *(("editions", it.picture) for it in entry.editions),
        ):
            if not picture or ((known := beside.file(picture.file)) and entry.id in self.homes):
                continue
            try:
                found[path_of(picture.file)] = known or around.picture(picture.file, entry.id)
            except RefusedError as error:
                self.remarks.refuse(row.spot_of(key), error.cause, error.suggestion)
        return found

    def _checked(self, reader: EntryReader, entry_id: str, record: Record, old: Record, row: Given) -> Entry:
        """The checks of `fogliaccio check`. A fault's “line” is its field's place in the record."""
        fields = facts_of(record)
        keys = ["", "", *fields]
        document = Document(Path(FACTS), fields, {(key,): line for line, key in enumerate(keys) if key})
        entry = reader.check(entry_id, document)
        for fault in document.faults:
            key = keys[fault.line]
            self.remarks.refuse(
                row.spot_of(key), fault.cause.removeprefix(f"{key}: "), _for_sheets(fault.suggestion)
            )
        articles = {
            language: article
            for language in LANGUAGES
            if (article := self._article(reader, entry_id, language, record, old, row))
        }
        return entry.model_copy(update={"articles": articles})

    def _article(
        self, reader: EntryReader, entry_id: str, language: Language, record: Record, old: Record, row: Given
    ) -> Article | None:
        parts = article_parts(record, language)
        if parts == article_parts(old, language):
            return self.entries[entry_id].articles.get(language) if parts else None
        read = parse_article(Path(f"{language}.md"), "\n\n".join(parts.values()))
        keys = [key for key, text in parts.items() for _ in range(text.count("\n") + 2)]  # by line
        for fault in (*read.faults, *reader.figure_faults(entry_id, read, drawn=True)):
            self.remarks.refuse(row.spot_of(keys[fault.line - 1]), fault.cause, fault.suggestion)
        return read.article

    def _decide(self, entry_id: str, new: Record, old: Record, row: Given, pictures: dict[str, Path]) -> None:
        changed = [key for key in COLUMNS if new.get(key) != old.get(key)]
        if not changed:
            self.result.unchanged.append(entry_id)
        elif old and not self.overwrite:
            whose = "the entry" if entry_id in self.homes else "the built-in entry"
            cause = f"this row would change {', '.join(changed)} in {whose} “{entry_id}”"
            advice = "Add --overwrite to apply it. If it is another game, give it an id of its own."
            self.remarks.refuse(row.spot_of(changed[0]), cause, advice)
        else:
            (self.result.replaced if old else self.result.added).append(entry_id)
            self._write(entry_id, new, old, row, pictures)

    def _write(self, entry_id: str, new: Record, old: Record, row: Given, pictures: dict[str, Path]) -> None:
        files = files_of(new)
        # A file that would say the same is left alone, with its comments and its layout.
        present = files_of(old) if entry_id in self.homes else {}
        home = self.homes.get(entry_id) or Path(REPLACEMENTS if old else self._place_for_new(), entry_id)
        self.result.files |= {home / name: Copy(file, home) for name, file in pictures.items()}
        for name in (FACTS, *ARTICLES):
            if (text := files.get(name)) == present.get(name):
                continue
            if text and name in present:
                text = self._revised(self.folder / home / name, old, new)
            most = limits.ENTRY_BYTES if name == FACTS else limits.ARTICLE_BYTES
            if text and len(text.encode()) > most:
                cause = f"the entry's {name} would be over the limit of {most // 1024} KiB"
                self.remarks.refuse(row.spot, cause, "Shorten its longest cells.")
            self.result.files[home / name] = text

    def _revised(self, file: Path, old: Record, new: Record) -> str:
        def is_right(document: Document) -> bool:
            entry = self.proofreader.check(file.parent.name, document)
            return not document.faults and facts_of(record_of(entry)) == facts_of(new)

        if file.name == FACTS:
            return revised_facts(file, old, new, is_right)
        return revised_article(file, ARTICLES[file.name], old, new)

    def _place_for_new(self) -> str:
        inner = self.folder / "entries"
        return (
            inner.name
            if self.is_edition
            or (inner.is_dir() and not (inner / FACTS).exists() and self.folder.name != inner.name)
            else ""
        )


def _shelf(folder: Path) -> Shelf:
    """Unlike other commands, an import may name a folder that is empty or not there yet."""
    if not folder.exists():
        return Shelf()
    if not folder.is_dir():
        raise InputError(f"{folder} is a file. Give --catalog the folder where the entries go.")
    shelf = look_in(folder)
    shelf.faults = [fault for fault in shelf.faults if fault.cause != NO_ENTRIES]
    return shelf


def _for_sheets(suggestion: str) -> str:
    """The reader's advice is for someone who writes YAML."""
    return (
        suggestion.replace("leave the field out", "leave the cell empty")
        .replace("{origin: outside, source: its name}", "outside | source: its name")
        .replace("goes in vocabulary.yaml", "goes in vocabulary.yaml, in the --catalog folder")
        .replace(' and in quotes, as in "#d9482b"', ", as in #d9482b")
    )
