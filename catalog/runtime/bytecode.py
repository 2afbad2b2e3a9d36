"""Sources compiled by `pyodide py-compile`, each file once."""

import os
import subprocess
import sys
from importlib.util import MAGIC_NUMBER, find_spec
from pathlib import Path
from tempfile import TemporaryDirectory

from catalog.cache import digest, recall, store
from catalog.runtime import pyodide
from catalog.runtime.archive import Files, unzipped, zipped
from playable.core.errors import InputError

# No dates in the bytecode, and the same order in its sets on every run.
REPRODUCIBLE = {"SOURCE_DATE_EPOCH": "1000000000", "PYTHONHASHSEED": "0"}
# Columns serve only to underline part of a traceback, and are a quarter of the bytes.
NO_COLUMNS = {"PYTHONNODEBUGRANGES": "1"}


def obstacle() -> str | None:
    """Why this Python cannot compile for Pyodide, if it cannot."""
    if MAGIC_NUMBER != pyodide.MAGIC_NUMBER:
        return f"bytecode needs Python 3.14 and this is {sys.version.split()[0]}"
    if find_spec("pyodide_build") is None:
        return "bytecode needs pyodide-build, which is not installed"
    return None


def compiled(files: Files, *, bare: bool = False) -> Files:
    """The same files, with a `.pyc` in place of each `.py`. If `bare`, with no docstrings or asserts."""
    settings = REPRODUCIBLE | NO_COLUMNS | {"PYTHONOPTIMIZE": "2" if bare else ""}
    keys = {
        path: digest("pyc", sys.version, str(settings), path, files[path])
        for path in files
        if path.endswith(".py")
    }
    done = {f"{path}c": code for path, key in keys.items() if (code := recall(key))}
    if new := {path: files[path] for path in keys if f"{path}c" not in done}:
        done |= _py_compile(new, settings)
        for path in new:
            store(keys[path], done[f"{path}c"])
    return {path: data for path, data in files.items() if path not in keys} | done


def _py_compile(sources: Files, settings: dict[str, str]) -> Files:
    with TemporaryDirectory() as scratch:
        archive = Path(scratch, "sources.zip")
        archive.write_bytes(zipped(sources))
        run = subprocess.run(
            [sys.executable, "-m", "pyodide_cli", "py-compile", "--silent", "--compression-level=0", archive],
            env=os.environ | settings,
            cwd=scratch,
            capture_output=True,
            text=True,
        )
        if run.returncode:
            cause = "\n".join(run.stderr.strip().splitlines()[-4:])
            raise InputError(f"`pyodide py-compile` failed:\n{cause}")
        return unzipped(archive.read_bytes())
