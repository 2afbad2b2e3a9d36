"""Finds the files that a sheet names as pictures: in the entry's folder, or else beside the sheet."""

import posixpath
from collections.abc import Iterable
from functools import cached_property
from pathlib import Path, PureWindowsPath

from catalog.model import limits
from catalog.model.writings import Writings
from catalog.reading.pictures import ENDINGS, is_picture, missing
from catalog.reading.writings import files_in
from catalog.sheets.faults import RefusedError
from playable.core.errors import quoted

_WHERE = "Put it beside the spreadsheet, or in a folder inside that one, and write its name."


def path_of(name: str) -> str:
    """Where a picture of this name goes in the entry's folder."""
    path = posixpath.normpath(name.replace("\\", "/"))
    if "://" in name:
        raise RefusedError(missing(name, Writings())[0], f"Save a copy, if you may. {_WHERE}")
    if PureWindowsPath(path).anchor or any(part.startswith((".", "__", "~$")) for part in path.split("/")):
        raise RefusedError(
            f"the picture “{quoted(name)}” is outside the spreadsheet's folder, or hidden", _WHERE
        )
    if not is_picture(path):
        advice = f"Write the file's whole name, which ends in one of {', '.join(ENDINGS)}."
        raise RefusedError(f"“{quoted(name)}” is not the name of a picture", advice)
    return path


class Surroundings:
    """The pictures in a sheet's folder and below it. It is not looked through until one is wanted."""

    def __init__(self, folder: Path, homes: Iterable[Path]) -> None:
        self._folder, self._homes = folder, {home.resolve() for home in homes}

    def picture(self, name: str, entry_id: str) -> Path:
        path = path_of(name)
        file = self._files.file(path) or self._below(path, entry_id)
        if file.stat().st_size > limits.PICTURE_BYTES:
            cause = f"the picture “{quoted(name)}” is over the limit of {limits.PICTURE_BYTES >> 20} MiB"
            raise RefusedError(cause, "Save a smaller copy.")
        return file

    def _below(self, path: str, entry_id: str) -> Path:
        found = {within: file for within in self._subfolders if (file := self._files.file(path, within))}
        found = {it: file for it, file in found.items() if posixpath.basename(it) == entry_id} or found
        if not found:
            cause, advice = missing(path, self._files)
            raise RefusedError(cause, advice.partition("Put it")[0] + _WHERE)
        first, *others = found
        if others:
            cause = f"there is a picture “{quoted(path)}” in both {first}/ and {others[0]}/"
            raise RefusedError(cause, f"Write its folder too, as in {first}/{path}.")
        return found[first]

    @cached_property
    def _files(self) -> Writings:
        files = files_in(self._folder, [])
        return Writings(
            files={name: file for name, file in files.items() if is_picture(name) and file.is_file()}
        )

    @cached_property
    def _subfolders(self) -> list[str]:
        """But for other entries' own, where the same name is another picture."""
        folders = {parent for name in self._files.files for parent in Path(name).parents[:-1]}
        return sorted(
            it.as_posix()
            for it in folders
            if not self._homes & {(path := (self._folder / it).resolve()), *path.parents}
        )
