"""The one Pyodide that the site serves, from the cache or from a local copy."""

import os
from pathlib import Path

from catalog.cache import digest
from catalog.runtime.download import MAX_BYTES, DownloadError, NpmPackage, unpack
from playable.core.errors import InputError

PYODIDE = NpmPackage(
    "pyodide",
    "314.0.8",
    "sha512-74Wq1kXOC+CCEzAfxuRAO701nAcCMLjf8NrwvWpu8S41dVMXwXmLQ05dYB+F4e46AdnGo0oq7YHSVUpHsoarLQ==",
)
# The first bytes of the bytecode that this Pyodide runs: those of every final CPython 3.14.
MAGIC_NUMBER = (3627).to_bytes(2, "little") + b"\r\n"
# The files in use, each with its `digest`, by which an unpacked copy is checked.
FILES = {
    "pyodide.mjs": "7d81a8ef6fb262a4",
    "pyodide.asm.mjs": "5413265b11f3b716",
    "pyodide.asm.wasm": "5b15a9170576fe93",
    "python_stdlib.zip": "1fda1aa14fbd4a4d",
    "pyodide-lock.json": "ed7394246fac4862",
}
NOTICE = f"""\
Pyodide {PYODIDE.version}, unmodified but for the files' names: Mozilla Public License 2.0.
Source and licence: https://github.com/pyodide/pyodide
Its library, in stdlib-*.bin, may be cut down, with stand-ins for the event loop and the package loader.
It includes CPython and its standard library: Python Software Foundation License.
Source and licence: https://github.com/python/cpython
"""


def pyodide_files(local: Path | None = None) -> dict[str, bytes]:
    """Pyodide's files by name. `local`, or else FOGLIACCIO_PYODIDE, names a tarball or a folder."""
    if local is None and (named := os.environ.get("FOGLIACCIO_PYODIDE")):
        local = Path(named)
    if local is None:
        files = _fetched()
    else:
        local = local.expanduser()
        files = _from_folder(local) if local.is_dir() else _from_tarball(local)
    return {name: files[name] for name in FILES}


def _fetched() -> dict[str, bytes]:
    try:
        return PYODIDE.files()
    except DownloadError as error:
        raise DownloadError(f"{error} --pyodide or FOGLIACCIO_PYODIDE can name a local copy.") from None


def _from_tarball(path: Path) -> dict[str, bytes]:
    if not path.is_file():
        raise _not_pyodide(path, "there is no such file or folder")
    if path.stat().st_size > MAX_BYTES or not PYODIDE.matches(tarball := path.read_bytes()):
        raise _not_pyodide(path, "its checksum is wrong")
    return unpack(tarball)


def _from_folder(folder: Path) -> dict[str, bytes]:
    inner = folder / "package" if (folder / "package" / "pyodide.mjs").is_file() else folder
    if missing := [name for name in FILES if not (inner / name).is_file()]:
        raise _not_pyodide(folder, f"it lacks {', '.join(missing)}")
    files = {name: (inner / name).read_bytes() for name in FILES}
    if changed := [name for name in FILES if digest(files[name]) != FILES[name]]:
        raise _not_pyodide(folder, f"{changed[0]} is damaged or from another version")
    return files


def _not_pyodide(path: Path, cause: str) -> InputError:
    return InputError(
        f"{path} is not a copy of Pyodide {PYODIDE.version}: {cause}. "
        f"Name the tarball that `npm pack pyodide@{PYODIDE.version}` saves, or a folder with its files."
    )
