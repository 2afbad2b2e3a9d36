"""What is wrong with the files in an edition's games/, found without running them."""

import re
import sys
import unicodedata
from collections.abc import Iterator
from pathlib import Path

from catalog import outside
from catalog.imports import imports
from catalog.po import PoError, read_catalog
from catalog.reading.faults import Fault

_NAME = re.compile("_?[a-z0-9]+(_[a-z0-9]+)*")
# Standard modules that Pyodide lacks, or that the page leaves out.
_NOT_IN_THE_PAGE = {
    *("asyncio", "curses", "dbm", "ensurepip", "fcntl", "grp", "idlelib", "msvcrt", "pwd", "readline"),
    *("resource", "syslog", "termios", "tkinter", "turtle", "turtledemo", "venv", "winreg", "winsound"),
}


def name_faults(folder: Path) -> Iterator[Fault]:
    for path in sorted(folder.glob("*")):
        is_code = any(path.glob("*.py")) if path.is_dir() else path.suffix.lower() == ".py"
        if not is_code or outside.is_litter(path.name) or path.name == "__init__.py":
            continue
        name, suffix = (path.name, "") if path.is_dir() else (path.stem, ".py")
        if not _NAME.fullmatch(name) or not path.name.endswith(suffix):
            plain = unicodedata.normalize("NFKD", name).encode("ascii", "ignore").decode().lower()
            better = "_".join(re.findall("[a-z0-9]+", plain)) or "my_game"
            cause = "a game's name may hold only a to z, digits and _"
            yield Fault(path, 1, cause, f"Rename it {better}{suffix}.")
        elif name == outside.TABLES:
            yield Fault(path, 1, "this name is kept for the games' exact tables", "Rename it.")
        elif path.is_dir() and not (path / "__init__.py").is_file():
            yield Fault(path, 1, "this folder has no __init__.py", "Add one, which holds GAME.")
        elif path.is_dir() and (twin := folder / f"{name}.py").exists():
            yield Fault(twin, 1, f"the folder {name} has the same name", "Keep one of the two.")


def source_faults(file: Path) -> Iterator[Fault]:
    try:
        data = file.read_bytes()
        data.decode("utf-8")
        if b"\0" in data:
            yield Fault(file, 1, "the text is not in UTF-8", "Save the file in UTF-8.")
            return
        compile(data, file, "exec", dont_inherit=True)
    except OSError as error:
        yield Fault(file, 1, f"the file cannot be read ({error.strerror})", "Check its permissions.")
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        yield Fault(file, line, "the text is not in UTF-8", "Save the file in UTF-8.")
    except SyntaxError as error:
        yield Fault(file, error.lineno or 1, f"{type(error).__name__}: {error.msg}", "Correct this line.")
    else:
        yield from _import_faults(file, data)


def _import_faults(file: Path, data: bytes) -> Iterator[Fault]:
    # Deep enough that every relative import stays inside the package.
    for each in imports(f"playable/games/{file.as_posix().lstrip('/')}", data):
        name = each.module
        standard = name in sys.stdlib_module_names and name not in _NOT_IN_THE_PAGE
        if name == "playable.conformance" or not ("." in name or standard or name == "playable"):
            advice = "Import only from playable and from Python's standard library."
            if outside.module_file(name) or file.with_name(f"{name}.py").exists():
                advice = f"Write `from . import {name}`."
            elif name in _NOT_IN_THE_PAGE:
                advice = "Do without it."
            yield Fault(file, each.line, f"the page cannot import {name}", advice)


def po_faults(folder: Path) -> Iterator[Fault]:
    for file in sorted(folder.glob("[!.]*.po")):
        try:
            read_catalog(file)
        except PoError as error:
            yield Fault(file, error.line, error.cause, error.suggestion)
        except OSError as error:
            yield Fault(file, 1, f"the file cannot be read ({error.strerror})", "Check its permissions.")
