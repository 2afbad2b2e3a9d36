"""Where an article and its pictures go in an edition, worked out in full before anything is written."""

import re
from collections import Counter
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path

from catalog import reading
from catalog.documents.contents import with_article
from catalog.documents.converting import convert
from catalog.documents.faults import DocumentError
from catalog.model import LANGUAGES
from catalog.model.names import article_name, slug
from catalog.reading import CatalogError
from catalog.reading.faults import UnreadableError
from catalog.reading.folders import children
from catalog.reading.issues import CONTENTS
from catalog.reading.settings import read_settings
from catalog.reading.writings import files_in
from catalog.writing import changing
from playable.core.errors import InputError, unknown
from playable.core.text import _


@dataclass
class Plan:
    issue: Path
    article: Path
    files: dict[Path, bytes] = field(default_factory=dict)  # in the order in which they are to be written
    notes: list[str] = field(default_factory=list)


def plan_article(
    file: Path,
    edition: Path,
    *,
    issue: str | None = None,
    language: str | None = None,
    name: str | None = None,
    overwrite: bool = False,
) -> Plan:
    settings = read_settings(edition, read_settings(reading.BUILT_IN)[0])[0]
    stem, _dot, ending = file.stem.rpartition(".")
    stem, said = (stem, ending.lower()) if stem and ending.lower() in LANGUAGES else (file.stem, None)
    if (language := (language or said or settings.languages[0]).lower()) not in LANGUAGES:
        raise unknown(_("language"), language, LANGUAGES)
    name, notes = article_name(name or stem), list[str]()
    folder = _issue_folder(file, edition, issue, notes)
    ours = None if settings.alone else reading.BUILT_IN / "issues" / slug(folder.name)
    plan = Plan(folder, _text_in(folder, name, language) or folder / f"{name}.{language}.md")
    album = _Album(plan, name, overwrite=overwrite)
    try:
        text = convert(file, album.keep, notes).encode()
    except DocumentError as error:
        raise InputError(f"{file}: {error}") from None
    old = plan.article if plan.article.exists() else ours and _text_in(ours, name, language)
    if old and old.read_bytes() != text and not overwrite:
        raise InputError(f"{old} exists already. Add --overwrite to replace it, or choose another --name.")
    if old != plan.article or old.read_bytes() != text:
        plan.files[plan.article] = text
    contents = folder / CONTENTS
    # An issue.yaml of the editor's takes the place of ours, so it starts as a copy.
    source = ours / CONTENTS if ours and not contents.exists() and (ours / CONTENTS).exists() else contents
    try:
        if revised := with_article(source, name):
            plan.files[contents] = revised.encode()
    except UnreadableError as error:
        raise CatalogError([error.fault]) from None
    plan.notes = [
        f"{note} ({times} times)" if times > 1 and note.startswith(("a ", "an ")) else note
        for note, times in Counter(notes).items()
    ]
    return plan


def save_article(plan: Plan) -> None:
    if not plan.files:
        return
    with changing(plan.issue) as changes:
        ready = {target: changes.spare() for target in plan.files}
        for target, data in plan.files.items():
            ready[target].write_bytes(data)
        for target, spare in ready.items():
            changes.put(spare, target)


def _issue_folder(file: Path, edition: Path, issue: str | None, notes: list[str]) -> Path:
    folders = {slug(it.name): it for it in children(edition / "issues", []) if it.is_dir()}
    if issue is not None:
        if not re.search(r"[^\W_]", issue):
            raise InputError("--issue needs the issue's number or name, as in --issue 38.")
        return folders.get(slug(issue), edition / "issues" / slug(issue))
    for folder in folders.values():
        if file.resolve().is_relative_to(folder.resolve()):
            return folder
    if not (last := max(filter(str.isdecimal, folders), key=int, default=None)):
        raise InputError("say which issue the article is for, as in --issue 38.")
    notes.append(f"the article goes in issue {last}, the latest. --issue chooses another.")
    return folders[last]


def _text_in(folder: Path, name: str, language: str) -> Path | None:
    """The article, however its file's name is spelled."""
    texts = (it for it in children(folder, []) if it.name.lower().endswith(f".{language}.md"))
    return next((it for it in texts if article_name(it.name) == name), None)


class _Album:
    """Names an article's pictures. Only one that no other text uses is ever replaced."""

    def __init__(self, plan: Plan, name: str, *, overwrite: bool) -> None:
        self._plan, self._name = plan, name
        self._present = {it.name.lower(): it for it in children(plan.issue, [])}
        self._chosen: dict[bytes, str] = {}
        texts = {
            file: file.read_text("utf-8", "replace").replace("\0", "").lower()
            for file in files_in(plan.issue, []).values()
            if overwrite and file.suffix.lower() in (".md", ".yaml")
        }
        own = texts.pop(plan.article, "")
        self._replaceable = {
            it for it in self._present if f"({it}" in own and not any(it in text for text in texts.values())
        }

    def keep(self, data: bytes, ending: str) -> str:
        if data not in self._chosen:
            self._chosen[data] = self._twin(data) or self._added(data, ending)
        return self._chosen[data]

    def _twin(self, data: bytes) -> str | None:
        for name, file in self._present.items():
            is_free = re.fullmatch(rf"{self._name}-\d+\.\w+", name) and file not in self._plan.files
            is_plain = file.is_file() and not file.is_symlink()
            if is_free and is_plain and file.stat().st_size == len(data) and file.read_bytes() == data:
                return file.name
        return None

    def _added(self, data: bytes, ending: str) -> str:
        taken = (self._present.keys() - self._replaceable) | {it.lower() for it in self._chosen.values()}
        stems = {Path(name).stem for name in taken}
        name = next(it for number in count(1) if (it := f"{self._name}-{number}") not in stems) + ending
        file = self._present.get(name, self._plan.issue / name)
        self._plan.files[file] = data
        return file.name
