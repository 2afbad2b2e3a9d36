"""The hand-written pages of docs/, and the manual's table of contents. A page joins by existing."""

import re
from pathlib import Path

from catalog.model import LANGUAGES, Language
from catalog.site.sources import DOCS

# From the reader's pages to the developer's. Any other page follows these, by name.
ORDER = ("play", "edit", "write-a-game", "host", "architecture", "reference")


def handwritten(language: Language) -> dict[str, Path]:
    """Each file by its path in the site. An untranslated one serves both languages."""
    folders = [DOCS / each for each in sorted(LANGUAGES, key=lambda each: each == language)]
    return {
        path.relative_to(folder).as_posix(): path
        for folder in folders
        for path in sorted(folder.rglob("*"))
        if path.is_file() and not path.name.startswith(".")
    }


def contents(language: Language) -> list[dict[str, str]]:
    pages = [
        path
        for name, path in handwritten(language).items()
        if re.fullmatch(r"manual/[^/]+\.md", name) and path.stem != "index"
    ]
    pages.sort(key=lambda path: (ORDER.index(path.stem) if path.stem in ORDER else len(ORDER), path.stem))
    return [{"title": _title(path), "address": f"manual/{path.stem}/"} for path in pages]


def _title(page: Path) -> str:
    heading = re.search(r"^# +(.+)", page.read_text("utf-8-sig"), re.MULTILINE)
    return heading[1].replace("`", "").strip() if heading else page.stem
