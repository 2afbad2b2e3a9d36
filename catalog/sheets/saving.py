"""Writes an import. However it is stopped, each entry is the old one or the new one."""

import shutil
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from catalog.writing import Changes, changing, duplicate


@dataclass(frozen=True)
class Copy:
    """A file to bring into an entry's folder, or into one inside it."""

    source: Path
    home: Path


Content = str | Copy | None  # None removes the file
Texts = dict[str, Content]  # by path within the entry's folder


def save_files(folder: Path, files: Mapping[Path, Content]) -> None:
    if not files:
        return
    folder = folder.resolve()  # the working directory may be an entry that is about to be moved
    homes: defaultdict[Path, Texts] = defaultdict(dict)
    for path, text in files.items():
        home = text.home if isinstance(text, Copy) else path.parent
        homes[folder / home][path.relative_to(home).as_posix()] = text
    with changing(folder) as changes:
        # All is written before anything is moved, so a full disk stops the import before it starts.
        ready = {home: _written(changes.spare(), texts) for home, texts in homes.items()}
        for home, texts in homes.items():
            _move_in(changes, ready[home], home, texts)


def _written(folder: Path, texts: Texts) -> Path:
    folder.mkdir()
    for name, text in texts.items():
        if isinstance(text, Copy):
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(text.source, folder / name)
        elif text is not None:
            (folder / name).write_text(text, encoding="utf-8", newline="\n")
    return folder


def _move_in(changes: Changes, ready: Path, home: Path, texts: Texts) -> None:
    """One rename brings a new entry or one changed file. Several files need a whole second folder."""
    if not home.is_dir():
        changes.put(ready, home)
    elif len(texts) == 1 or not changes.exchange(_twin(changes.spare(), home, ready, texts), home.resolve()):
        for name, text in texts.items():
            if text is None:
                changes.remove(home / name)
            else:
                changes.put(ready / name, home / name)


def _twin(twin: Path, home: Path, ready: Path, texts: Texts) -> Path:
    """The entry's folder as it will be, with the editor's other files in it."""
    shutil.copytree(home, twin, symlinks=True, copy_function=duplicate)
    for name, text in texts.items():
        if text is not None and (home / name).exists():
            shutil.copymode(home / name, ready / name)
        (twin / name).unlink(missing_ok=True)
        if text is not None:
            (twin / name).parent.mkdir(parents=True, exist_ok=True)
            duplicate(ready / name, twin / name)
    return twin
