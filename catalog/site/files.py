"""Every file of a site but its pages: those that no edition changes, and a way to make each of the others."""

import json
import shutil
from collections.abc import Callable
from functools import cache, partial
from pathlib import Path

from catalog.model import LANGUAGES, Language
from catalog.model.schema import entry_schema
from catalog.printing.press import sheets
from catalog.reading.icons import icon_folder
from catalog.sheets.exporting import downloads
from catalog.site import corner, examples, offline, rooms, sources
from catalog.site.addresses import sitemap
from catalog.site.boards import recordings
from catalog.site.fonts import write_fonts
from catalog.site.libraries import write_libraries
from catalog.site.page import Maker
from catalog.site.pictures import picture
from catalog.site.previews import Previews, previews
from catalog.site.site import Site


def write_fixed(root: Path, scratch: Path) -> Callable[[], Previews]:
    """The fonts, libraries and licences. Returns what draws with those fonts, made when first used."""
    assets = root / "assets"
    write_fonts(assets / "fonts")
    write_libraries(assets / "libraries")
    (assets / "licences").mkdir()
    for licence in icon_folder().glob("*/LICENSE*"):  # the icon sets ask that these travel with them
        shutil.copyfile(licence, assets / "licences" / f"icons-{licence.parent.name}.txt")
    return cache(partial(Previews, assets / "fonts", scratch))


def files(site: Site, painter: Callable[[], Previews]) -> dict[str, Maker]:
    """By their paths from the site's root."""
    edition = site.edition
    found: dict[str, Maker] = {
        "entry.schema.json": lambda: f"{json.dumps(entry_schema(), indent=2)}\n".encode(),
        "assets/search.json": lambda: site.search_index.encode(),
        rooms.FILE: partial(rooms.whereabouts, site.rooms),
        rooms.GAMES: partial(rooms.room_games, edition),
        **{f"assets/{file.name}": file.read_bytes for file in sources.STATIC.glob("*.*")},
        **{f"downloads/{name}": maker for name, maker in downloads(edition).items()},
    }
    if site.url:
        found["sitemap.xml"] = _encoded(partial(sitemap, site.url, site.subjects))
    for size in offline.ICON_SIZES:
        found[f"assets/icon-{size}.png"] = partial(offline.icon, sources.STATIC / "favicon.svg", size)
    for problem in edition.problems:
        found[f"assets/problems/{problem.id}.svg"] = _encoded(partial(corner.picture, problem))
    for example in edition.examples:
        found[f"{examples.frames_folder(example.game)}{example.name}.bin"] = partial(examples.frames, example)
    for language in LANGUAGES:
        for lesson in edition.lessons.values():
            found[recordings.address(lesson.game, language)] = partial(recordings.recorded, lesson, language)
        found |= {home_of(language) + name: it for name, it in _in_language(site, language, painter).items()}
    return found


def home_of(language: Language) -> str:
    return "" if language == "en" else f"{language}/"


def _in_language(site: Site, language: Language, painter: Callable[[], Previews]) -> dict[str, Maker]:
    edition = site.edition
    return {
        "manifest.json": partial(offline.manifest, edition.settings, language),
        **{
            f"assets/pictures/{entry.id}.svg": _encoded(
                partial(picture, entry, language, edition.beside[entry.id])
            )
            for entry in edition.entries
        },
        **{f"assets/previews/{name}.png": it for name, it in previews(site, language, painter).items()},
        **sheets(edition, language, lambda: painter().folder),
    }


def _encoded(text: Callable[[], str]) -> Maker:
    return lambda: text().encode()
