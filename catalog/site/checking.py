"""The faults that show only once an edition is laid out as a site: in links, pictures and fences."""

from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

from catalog.model import Entry, Issue
from catalog.reading.faults import Fault
from catalog.site.page import Page
from catalog.site.pages import entry_setting, render_page
from catalog.site.prose import Setting, article_html
from catalog.site.prose.figures import pictured
from catalog.site.site import Site, Written


class Findings(NamedTuple):
    faults: list[Fault]  # they stop a build
    lapses: list[Fault]  # in an entry's text, which is published all the same


def examine(site: Site, wanted: Callable[[Path], bool] = lambda _file: True) -> Findings:
    """Of the texts and YAML files that are `wanted`."""
    found = Findings(list(clashes(site)), [])
    for address, subject in site.subjects.items():
        match subject:
            case Written():
                for language, text in subject.versions.items():
                    if not text.is_template and wanted(text.file):
                        page = Page(site, address, language)
                        article_html(Setting(page, text.file, subject.folder, text.within), text.markdown)
                        found.faults.extend(page.faults)
            case Issue() if subject.picture and wanted(subject.articles.files["issue.yaml"]):
                found.faults.extend(render_page(site, address, "en").faults)
            case Entry():
                found.faults.extend(_in_facts(site, subject, wanted))
                found.lapses.extend(lapses(site, subject, wanted))
    return found


def lapses(site: Site, entry: Entry, wanted: Callable[[Path], bool]) -> Iterator[Fault]:
    for language, text in site.edition.beside[entry.id].texts[entry.id].items():
        if wanted(text.file):
            page = Page(site, f"games/{entry.id}/", language)
            article_html(entry_setting(page, entry, language), text.markdown)
            yield from page.faults


def clashes(site: Site) -> Iterator[Fault]:
    for name, versions in site.edition.pages.texts.items():
        if name in ("index", "it", "manual", "assets", "print") or isinstance(site.subjects[f"{name}/"], str):
            file = next(iter(versions.values())).file
            yield Fault(file, 1, f"the site has a page of its own at /{name}/", "Rename this file.")


def _in_facts(site: Site, entry: Entry, wanted: Callable[[Path], bool]) -> list[Fault]:
    setting = entry_setting(Page(site, f"games/{entry.id}/", "en"), entry)
    for picture in filter(None, (entry.picture, *(box.picture for box in entry.editions))):
        if wanted(setting.file):
            pictured(setting, picture, entry.title)
    return setting.page.faults
