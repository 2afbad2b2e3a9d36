"""Write all that MkDocs needs into one folder.

en/, it/          Markdown, pictures and print sheets
en.yml, it.yml    mkdocs.yml, as each run needs it
theme/            docs/theme/ and its translations
shared/           what both languages load from the site's root
fonts/            the type in which the previews and the print sheets are drawn
"""

import json
import shutil
from collections.abc import Sequence
from pathlib import Path

from ruamel.yaml import YAML

from catalog.model import LANGUAGES, Edition, Language, limits
from catalog.model.schema import entry_schema
from catalog.printing.press import write_sheets
from catalog.reading.icons import icon_folder
from catalog.runtime import write_runtime
from catalog.sheets.exporting import downloads
from catalog.site import corner, fonts, sources, strings
from catalog.site.addresses import sitemap
from catalog.site.boards.recordings import write_recordings
from catalog.site.examples import write_examples
from catalog.site.libraries import write_libraries
from catalog.site.offline import make_installable
from catalog.site.pages import file_of, render_page
from catalog.site.pictures import picture
from catalog.site.previews import Previews, draw_previews
from catalog.site.reference import Item
from catalog.site.site import Site
from catalog.site.sources import write


def stage(
    edition: Edition,
    staging: Path,
    pyodide: Path | None = None,
    site_url: str = "",
    commands: Sequence[Item] = (),
) -> Site:
    shared, assets = staging / "shared", staging / "shared" / "assets"
    shutil.copytree(sources.STATIC, assets, copy_function=shutil.copyfile)
    site = Site(edition, write_runtime(assets / "play", pyodide), site_url, commands)
    fonts.write_fonts(assets / "fonts")
    write_libraries(assets / "libraries")
    _copy_licences(assets / "licences")
    write(shared / "entry.schema.json", json.dumps(entry_schema(), indent=2) + "\n")
    write(assets / "search.json", site.search_index)
    (shared / "downloads").mkdir()
    for name, make in downloads(edition).items():
        (shared / "downloads" / name).write_bytes(make())
    make_installable(shared, edition.settings)
    if site_url:
        write(shared / "sitemap.xml", sitemap(site_url, site.subjects))
    for problem in edition.problems:
        write(assets / "problems" / f"{problem.id}.svg", corner.picture(problem))
    write_examples(edition.examples, shared)
    write_recordings(edition.lessons.values(), shared)
    shutil.copytree(sources.DOCS / "theme", staging / "theme", copy_function=shutil.copyfile)

    painter = Previews(edition.settings.wordmark, assets / "fonts", staging / "fonts")
    write_sheets(edition, staging, staging / "fonts")
    for language in LANGUAGES:
        _write_pages(site, language, staging / language)
        draw_previews(site, language, painter, staging / language / "assets" / "previews")
        strings.compile_for_theme(staging / "theme", language)
        _write_config(site, language, staging)
    return site


def theme_values(site: Site, language: Language) -> dict[str, object]:
    """What docs/theme/ reads from `config.extra`."""
    settings = site.edition.settings
    return {
        "wordmark": list(settings.wordmark),
        "title_language": settings.languages[0],
        "editor": settings.editor,
        "issues": [[it.address, (it.short_name or it.name).said(language)] for it in site.edition.issues],
        "manual": site.manual[language],
        "stamp": site.stamp,
        "lessons": bool(site.edition.lessons),
        "modules": sources.imported_modules(),
        "longest_query": limits.QUERY_CHARACTERS,
    }


def _write_pages(site: Site, language: Language, folder: Path) -> None:
    for address in site.subjects:
        write(folder / file_of(site, address), render_page(site, address, language))
    for name, file in site.files(language).items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(file, folder / name)
    for entry in site.edition.entries:
        write(folder / "assets" / "pictures" / f"{entry.id}.svg", picture(entry, language))


def _write_config(site: Site, language: Language, staging: Path) -> None:
    yaml = YAML(typ="safe")
    config = yaml.load(sources.CONFIG)
    del config["hooks"], config["watch"]
    config |= {"site_name": site.edition.settings.title, "extra": theme_values(site, language)}
    config |= {"docs_dir": language, "site_dir": f"html/{language}"}
    config["theme"] |= {"custom_dir": "theme", "language": language, "locale": language}
    yaml.dump(config, staging / f"{language}.yml")


def _copy_licences(folder: Path) -> None:
    """The icon sets ask that their licences travel with them."""
    for licence in icon_folder().glob("*/LICENSE*"):
        write(folder / f"icons-{licence.parent.name}.txt", licence.read_text("utf-8"))
