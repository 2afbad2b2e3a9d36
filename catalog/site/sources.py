"""Where the generator's own templates, theme and manual lie, in a checkout and in an installed wheel."""

import re
from hashlib import sha256
from pathlib import Path

HERE = Path(__file__).resolve().parent
TEMPLATES = HERE / "templates"
STATIC = HERE / "static"
LOCALE = HERE / "locale"

_PACKAGED = HERE / "_source"
_PROJECT = _PACKAGED if (_PACKAGED / "mkdocs.yml").is_file() else HERE.parents[1]
DOCS = _PROJECT / "docs"
CONFIG = _PROJECT / "mkdocs.yml"


def stamp() -> str:
    """Goes after the address of a static file, so that a cached old one never meets a new page."""
    return sha256(b"".join(path.read_bytes() for path in sorted(STATIC.glob("*.*")))).hexdigest()[:10]


def imported_modules() -> list[str]:
    """The scripts that others import by their bare names, and that an import map therefore stamps."""
    scripts = "".join(path.read_text("utf-8") for path in STATIC.glob("*.js"))
    return sorted(set(re.findall(r'from "\./([\w-]+\.js)"', scripts)))


def write(path: Path, text: str) -> None:
    """Write the same bytes on every system."""
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8", newline="\n")
