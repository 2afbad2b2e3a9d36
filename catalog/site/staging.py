"""Write all that MkDocs needs into one folder.

en/, it/          Markdown
en.yml, it.yml    mkdocs.yml, as each run needs it
theme/            docs/theme/ and its translations
shared/           every other file, by its path from the site's root
fonts/            the type in which the previews and the print sheets are drawn
"""

import sys
from collections.abc import Sequence
from itertools import product
from pathlib import Path

from ruamel.yaml import YAML

from catalog.model import LANGUAGES, Edition
from catalog.progress import stage_of, tracked
from catalog.reading.faults import CatalogError
from catalog.runtime import write_runtime
from catalog.site.checking import examine
from catalog.site.files import files, write_fixed
from catalog.site.pages import file_of, render_page
from catalog.site.reference import Item
from catalog.site.site import Site
from catalog.site.sources import HERE, write
from catalog.site.theme import config_for, write_theme


def stage(
    edition: Edition,
    staging: Path,
    pyodide: Path | None = None,
    site_url: str = "",
    commands: Sequence[Item] = (),
    rooms: str = "",
) -> Site:
    shared = staging / "shared"
    with stage_of("Packing Python for the page"):
        playable = [entry.id for entry in edition.entries if entry.playable]
        runtime = write_runtime(shared / "assets" / "play", pyodide, edition.games, playable)
    site = Site(edition, runtime, site_url, commands, rooms)
    with stage_of("Checking links and pictures"):
        faults, lapses = examine(site, lambda file: not file.is_relative_to(HERE.parent))
    if faults:
        raise CatalogError(faults)
    for lapse in lapses:
        print(f"Note: {lapse}", file=sys.stderr)
    makers = files(site, write_fixed(shared, staging / "fonts"))
    pages = list(product(LANGUAGES, site.subjects))
    with stage_of("Writing the pages"):
        for language, address in tracked(pages, len(pages), "Pages"):
            page = render_page(site, address, language)
            write(staging / language / file_of(site, address), page.markdown)
            makers |= page.files
            faults += page.faults
    if faults:
        raise CatalogError(faults)
    with stage_of("Making pictures, lessons and print sheets"):
        for name, make in tracked(makers.items(), len(makers), "Files"):
            (shared / name).parent.mkdir(parents=True, exist_ok=True)
            (shared / name).write_bytes(make())
    write_theme(staging / "theme")
    for language in LANGUAGES:
        config = config_for(site, language) | {"hooks": [str(HERE / "thrift.py")]}
        YAML(typ="safe").dump(config, staging / f"{language}.yml")
    return site
