"""A folder of pages: NAME.en.md and NAME.it.md, and the files beside them."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from pathlib import Path
from types import MappingProxyType

from catalog.model import LANGUAGES, Language, limits
from catalog.model.markdown import MARKDOWN, plain
from catalog.model.names import slug
from catalog.model.writings import FrontMatter, Manuscript, Writings
from catalog.reading.article import MARKER_SPACE
from catalog.reading.faults import Fault, noting
from catalog.reading.folders import children
from catalog.reading.textfile import read_text
from catalog.reading.validation import validated
from catalog.reading.yamlfile import parse_yaml

TEMPLATE = ".j2"
_TEXT = re.compile(rf"(.+)\.({'|'.join(LANGUAGES)})\.md(\{TEMPLATE})?", re.IGNORECASE)
_MISNAMED = re.compile(rf"(.+?)(?:[-_. ]({'|'.join(LANGUAGES)}))?(\.md(\.txt)?|\.markdown)", re.IGNORECASE)
_FRONT_MATTER = re.compile(
    r"\s*---[ \t]*\n(?=\s*\w+ *:)(.*?\n)(?:---|\.\.\.)[ \t]*$", re.DOTALL | re.MULTILINE
)
_TITLE = re.compile(r"\s*(# +\S.*|\S.*\n=+ *)$", re.MULTILINE)


def read_writings(folder: Path, faults: list[Fault], *, templates: bool = False) -> Writings:
    """Only the pages that come with the program may be `templates`."""
    texts: dict[str, dict[Language, Manuscript]] = {}
    files = {}
    for name, file in files_in(folder, faults).items():
        named = _TEXT.fullmatch(name)
        if named and (templates or not named[3]):
            language = next(it for it in LANGUAGES if it == named[2].lower())
            versions = texts.setdefault(slug(named[1]), {})
            if twin := versions.get(language):
                faults.append(Fault(file, 1, f"{twin.file.name} has the same address", "Rename one of them."))
            versions[language] = Manuscript(file, "", FrontMatter())  # so that its own fault is the only one
            with noting(faults):
                versions[language] = _manuscript(file, name.rpartition("/")[0], faults)
        elif (misnamed := _MISNAMED.fullmatch(file.name)) and misnamed[1].lower() != "readme":
            stem, languages = misnamed[1], [misnamed[2].lower()] if misnamed[2] else LANGUAGES
            names = " or ".join(f"{stem}.{language}.md" for language in languages)
            cause = (
                "the file would not be read" if misnamed[2] else "the file's name does not say its language"
            )
            faults.append(Fault(file, 1, cause, f"Rename it {names}."))
        else:
            files[name] = file
    frozen = {name: MappingProxyType(versions) for name, versions in texts.items()}
    return Writings(MappingProxyType(frozen), MappingProxyType(files))


def files_in(folder: Path, faults: list[Fault]) -> dict[str, Path]:
    """By their paths in it, at any depth."""
    return {file.relative_to(folder).as_posix(): file for file in _files(folder, folder, faults)}


def _files(folder: Path, top: Path, faults: list[Fault]) -> Iterator[Path]:
    for path in children(folder, faults):
        if path.is_symlink() and not (path.is_file() and path.resolve().is_relative_to(top.resolve())):
            continue  # a contributor's link could publish any file of the editor's computer
        if path.is_dir():
            yield from _files(path, top, faults)
        else:
            yield path


def _manuscript(file: Path, within: str, faults: list[Fault]) -> Manuscript:
    manuscript, found = _parsed(file, read_text(file, limits.ARTICLE_BYTES))
    faults += found
    return replace(manuscript, within=within)


@lru_cache(4096)
def _parsed(file: Path, text: str) -> tuple[Manuscript, list[Fault]]:
    if file.suffix == TEMPLATE:
        title = re.search(r"^(?:# +|title: )(.+)", text, re.MULTILINE)
        return Manuscript(file, text, FrontMatter(title=title and title[1]), is_template=True), []
    text, front, faults = MARKER_SPACE.sub(r"\1 ", text), FrontMatter(), []
    if found := _FRONT_MATTER.match(text):
        above = [""] * text.count("\n", 0, found.start(1))
        document = parse_yaml(file, above + found[1].rstrip().split("\n"), limits.ARTICLE_BYTES)
        front, faults = validated(FrontMatter, document.fields, document) or front, document.faults
        text = _blanked(text, found.end())
    if found := _TITLE.match(text):
        heading = plain(MARKDOWN.parse(found[1])[1])[: limits.NAME_CHARACTERS]
        if heading and front.title in (None, heading):
            front, text = front.model_copy(update={"title": heading}), _blanked(text, found.end())
    return Manuscript(file, text, front), faults


def _blanked(text: str, end: int) -> str:
    return "\n" * text.count("\n", 0, end) + text[end:]
