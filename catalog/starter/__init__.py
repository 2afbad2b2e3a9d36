"""A new edition: the sample in edition/, and a copy of this program for the workflow that publishes it."""

from pathlib import Path

from catalog.starter.packing import wheel
from catalog.writing import changing
from playable.core.errors import InputError

SAMPLE = Path(__file__).with_name("edition")
HIDDEN = "dot-"  # for the dot of a name that packaging tools would act on, or leave out


def start(folder: Path) -> None:
    """Other files may be in the folder already, but none of ours replaces one."""
    files = {
        folder / path.relative_to(SAMPLE).as_posix().replace(HIDDEN, "."): path.read_bytes()
        for path in sorted(SAMPLE.rglob("*"))
        if path.is_file() and "__pycache__" not in path.parts
    }
    if folder.exists() and not folder.is_dir():
        raise InputError(f"{folder} is a file. Name a new or empty folder.")
    if taken := next((file for file in files if file.exists() or file.is_symlink()), None):
        raise InputError(f"{taken} exists already, so nothing was written. Name a new or empty folder.")
    name, packed = wheel()
    files[folder / ".github" / name] = packed
    with changing(folder) as changes:
        for file, data in files.items():
            (ready := changes.spare()).write_bytes(data)
            changes.put(ready, file)
