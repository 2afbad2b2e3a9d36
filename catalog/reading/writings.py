"""A folder of pages: NAME.en.md and NAME.it.md, and the files beside them."""

from collections.abc import Iterator
from pathlib import Path
from types import MappingProxyType

from catalog.model import LANGUAGES, Language, limits
from catalog.model.writings import Manuscript, Writings
from catalog.reading.faults import Fault, noting
from catalog.reading.folders import children
from catalog.reading.textfile import read_text

_ENDINGS = {f".{language}": language for language in LANGUAGES}


def read_writings(folder: Path, faults: list[Fault], but: Path | None = None) -> Writings:
    texts: dict[str, dict[Language, Manuscript]] = {}
    files: dict[str, Path] = {}
    for file in _files(folder, faults):
        inner = file.relative_to(folder)
        if file.suffix != ".md":
            files |= {inner.as_posix(): file} if file != but else {}
        elif language := _ENDINGS.get(Path(file.stem).suffix):
            versions = texts.setdefault(inner.as_posix().removesuffix(f".{language}.md"), {})
            with noting(faults):
                versions[language] = Manuscript(file, read_text(file, limits.ARTICLE_BYTES))
        else:
            names = " or ".join(f"{file.stem}{ending}.md" for ending in _ENDINGS)
            faults.append(Fault(file, 1, "the file's name does not say its language", f"Rename it {names}."))
    frozen = {name: MappingProxyType(versions) for name, versions in texts.items()}
    return Writings(MappingProxyType(frozen), MappingProxyType(files))


def _files(folder: Path, faults: list[Fault]) -> Iterator[Path]:
    for path in children(folder, faults):
        if not path.is_dir():
            yield path
        elif not path.is_symlink():  # which could lead back here
            yield from _files(path, faults)
