"""Write all that MkDocs needs into one folder.

en/, it/          Markdown, pictures and print sheets
en.yml, it.yml    mkdocs.yml, as each run needs it
theme/            docs/theme/ and its translations
shared/           what both languages load from the site's root
fonts/            the type in which the previews and the print sheets are drawn
"""

import json
import shutil
from pathlib import Path

from ruamel.yaml import YAML

from catalog.model import LANGUAGES, Edition, Language
from catalog.model.schema import entry_schema
from catalog.printing.press import write_sheets
from catalog.runtime import write_runtime
from catalog.sheets.exporting import write_downloads
from catalog.site import fonts, manual, sources, strings
from catalog.site.addresses import sitemap
from catalog.site.metadata import Metadata
from catalog.site.pages import write_pages
from catalog.site.pictures import picture
from catalog.site.previews import Previews
from catalog.site.shelves import Shelves
from catalog.site.sources import write


def stage(catalog: Edition, staging: Path, pyodide: Path | None = None, site_url: str = "") -> None:
    assets = staging / "shared" / "assets"
    shutil.copytree(sources.STATIC, assets, copy_function=shutil.copyfile)
    runtime = write_runtime(assets / "play", pyodide)
    fonts.write_fonts(assets / "fonts")
    _copy_licences(assets / "licences")
    write(staging / "shared" / "entry.schema.json", json.dumps(entry_schema(), indent=2) + "\n")
    write_downloads(catalog, staging / "shared" / "downloads")
    shutil.copytree(sources.DOCS / "theme", staging / "theme", copy_function=shutil.copyfile)

    shelves = Shelves(catalog)
    previews = Previews(assets / "fonts", staging / "fonts")
    write_sheets(catalog, staging, staging / "fonts")
    for language in LANGUAGES:
        pages = staging / language
        write_pages(pages, shelves, language, runtime)
        for entry in catalog.entries:
            write(pages / "assets" / "pictures" / f"{entry.id}.svg", picture(entry, language))
        metadata = Metadata(pages, shelves, language, site_url)
        metadata.draw_previews(previews)
        addresses = metadata.describe_pages()
        strings.compile_for_theme(staging / "theme", language)
        _write_config(staging, language)
    if site_url:
        write(staging / "shared" / "sitemap.xml", sitemap(site_url, addresses))


def theme_values(language: Language) -> dict[str, object]:
    """What docs/theme/ reads from `config.extra`."""
    return {"manual": manual.contents(language), "stamp": sources.stamp()}


def _write_config(staging: Path, language: Language) -> None:
    yaml = YAML(typ="safe")
    config = yaml.load(sources.CONFIG)
    del config["hooks"], config["watch"]
    config |= {"docs_dir": language, "site_dir": f"html/{language}", "extra": theme_values(language)}
    config["theme"] |= {"custom_dir": "theme", "language": language, "locale": language}
    yaml.dump(config, staging / f"{language}.yml")


def _copy_licences(folder: Path) -> None:
    """The icon sets ask that their licences travel with them."""
    for licence in sources.icons().glob("*/LICENSE*"):
        write(folder / f"icons-{licence.parent.name}.txt", licence.read_text("utf-8"))
