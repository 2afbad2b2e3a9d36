"""Sets the sheets as PDFs. The same sources give the same bytes, so each is made once and cached."""

import json
import re
from collections.abc import Callable
from functools import cache, partial
from importlib.metadata import version
from pathlib import Path

import typst

import playable
from catalog.cache import cached, digest
from catalog.model import Edition, Entry, Language, Settings
from catalog.printing import sheet
from catalog.printing.offer import PAPERS, address, offer_of
from catalog.runtime.strings import game_translations
from catalog.runtime.units import files_of, units_of
from playable.scene import SERIF
from playable.scene.art import SANS

HERE = Path(__file__).parent
PLAYABLE = Path(playable.__file__).parent
A4_EDGES = re.compile(rb"/MediaBox ?\[0 0 595\.\d+ 841\.\d+\]")
LETTER_EDGES = b"/MediaBox[-8 25 604 817]"  # 612 by 792 points, round the same middle


def sheets(edition: Edition, language: Language, fonts: Callable[[], Path]) -> dict[str, Callable[[], bytes]]:
    """Every PDF, by its address. `fonts` gives the folder of the site's type, unpacked."""
    settings = edition.settings

    @cache
    def common() -> str:
        faces = [file.read_bytes() for file in sorted(fonts().glob("*.ttf"))]
        return digest(version("typst"), settings.title, settings.editor, *faces, *_common_sources())

    def pdf(entry: Entry, paper: str) -> bytes:
        a4 = cached(_key(entry, language, common()), lambda: typeset(entry, language, settings, fonts()))
        return a4 if paper == "A4" else on_letter(a4)

    printable = (entry for entry in edition.entries if offer_of(entry).printable)
    return {address(entry.id, paper): partial(pdf, entry, paper) for entry in printable for paper in PAPERS}


def typeset(entry: Entry, language: Language, settings: Settings, fonts: Path) -> bytes:
    """The A4 file."""
    data = json.dumps(sheet.contents(entry, language, settings), ensure_ascii=False)
    data = data.replace(SERIF, "Fraunces,Libertinus Serif").replace(SANS, "'Source Sans 3',Libertinus Serif")
    pdf = _compiler(fonts).compile(format="pdf", sys_inputs={"sheet": data}, pdf_tags=False)
    assert isinstance(pdf, bytes)
    return pdf


def on_letter(a4: bytes) -> bytes:
    """The same pages with other edges, which halves the work. Padding keeps the file's offsets true."""
    letter, pages = A4_EDGES.subn(lambda found: LETTER_EDGES.ljust(len(found[0])), a4)
    if not pages:
        raise RuntimeError(f"typst {version('typst')} writes page sizes in a way that is not known here.")
    return letter


@cache
def _compiler(fonts: Path) -> typst.Compiler:
    faces = typst.Fonts(include_system_fonts=False, font_paths=[str(fonts)])
    return typst.Compiler(str(HERE / "sheet.typ"), font_paths=faces)


def _common_sources() -> list[bytes]:
    files = [
        *HERE.glob("*.py"),
        *HERE.glob("*.typ"),
        *(HERE.parent / "model" / name for name in ("figure.py", "markdown.py")),
        *(HERE.parent / "model/diagram").glob("*.py"),
    ]
    files += [
        file
        for folder in (
            "core",
            "scene",
            "families",
            "families/chess",
            "families/paper",
            "match",
            "present",
            "host",
        )
        for file in (PLAYABLE / folder).glob("*.py")
    ]
    return [file.read_bytes() for file in sorted(files)]


def _key(entry: Entry, language: Language, common: str) -> str:
    code = [source for unit in units_of(entry.id) for source in files_of(unit).values()]
    words = json.dumps(game_translations(entry.id, language), sort_keys=True)
    return f"print-{digest(common, language, entry.model_dump_json(), words, *code)}"
