"""One page through MkDocs, in this process, exactly as a build's own run would write it."""

import json
import logging
from io import StringIO
from pathlib import Path
from typing import Any

from mkdocs.commands.build import get_context
from mkdocs.config import load_config
from mkdocs.structure.files import File, Files
from mkdocs.structure.nav import Navigation
from mkdocs.structure.pages import Page

from catalog.model import Language
from catalog.site.pages import file_of
from catalog.site.site import Site
from catalog.site.theme import config_for


class Theme:
    """`folder` holds `theme/`."""

    def __init__(self, site: Site, language: Language, folder: Path) -> None:
        (folder / language).mkdir(exist_ok=True)
        settings = config_for(site, language)
        settings["extra"]["preview"] = True
        logging.getLogger("mkdocs").setLevel(logging.ERROR)
        self._config = load_config(
            StringIO(json.dumps(settings)), config_file_path=str(folder / "mkdocs.yml")
        )
        self._jinja = self._config.theme.get_env()
        where = self._config.docs_dir, self._config.site_dir
        self._by_address = {
            it: File(file_of(site, it), *where, use_directory_urls=True) for it in site.subjects
        }
        self._files = Files(self._by_address.values())

    def page(self, address: str, markdown: str) -> str:
        file = self._by_address[address]
        file.content_string = markdown
        page = Page(None, file, self._config)
        page.read_source(self._config)
        page.render(self._config, self._files)
        return self._filled("main.html", page=page)

    def not_found(self) -> str:
        return self._filled("404.html", base_url="/")

    def _filled(self, template: str, **values: Any) -> str:
        context = get_context(Navigation([], []), self._files, self._config, **values)
        return self._jinja.get_template(template).render(context)
