"""What MkDocs is told for one language: mkdocs.yml, and what docs/theme/ reads from it."""

import shutil
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML

from catalog.model import LANGUAGES, Language, limits
from catalog.model.issue import newest_first
from catalog.site import sources, strings
from catalog.site.site import Site, Written

IN_THE_MASTHEAD = 2  # issues


def write_theme(folder: Path) -> None:
    """docs/theme/ and its translations."""
    shutil.copytree(sources.DOCS / "theme", folder, copy_function=shutil.copyfile)
    for language in LANGUAGES:
        strings.compile_for_theme(folder, language)


def config_for(site: Site, language: Language) -> dict[str, Any]:
    """With paths relative to a folder that holds `theme/` and one for each language."""
    config: dict[str, Any] = YAML(typ="safe").load(sources.CONFIG)
    del config["hooks"], config["watch"]
    config |= {"site_name": site.edition.settings.title, "extra": theme_values(site, language)}
    config |= {"docs_dir": language, "site_dir": f"html/{language}"}
    config["theme"] |= {"custom_dir": "theme", "language": language, "locale": language}
    return config


def theme_values(site: Site, language: Language) -> dict[str, object]:
    edition, settings = site.edition, site.edition.settings
    issues, about = newest_first(edition.issues), edition.pages.texts.get("about", {})
    elsewhere = {"about/", *(issue.overview for issue in issues)}
    pages = (Written(name, versions) for name, versions in edition.pages.texts.items())
    return {
        "wordmark": list(settings.wordmark),
        "title_language": settings.languages[0],
        "only_italian": "en" not in settings.languages,
        "editor": settings.editor,
        "independent": settings.independent,
        "issues": [
            [it.address, (it.short_name or it.name).said(language)]
            for it in issues[: IN_THE_MASTHEAD - (len(issues) > IN_THE_MASTHEAD)]
        ],
        "more_issues": len(issues) > IN_THE_MASTHEAD,
        "pages": [[it.address, site.title_of(it, language)] for it in pages if it.address not in elsewhere],
        "about": bool(about),
        "credits": any(it.is_template for it in about.values()),
        "manual": site.manual[language],
        "stamp": site.stamp,
        "lessons": bool(edition.lessons),
        "problems": bool(edition.problems),
        "modules": sources.imported_modules(),
        "longest_query": limits.QUERY_CHARACTERS,
    }
