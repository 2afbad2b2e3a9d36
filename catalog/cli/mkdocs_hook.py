"""Lets `mkdocs build` and `mkdocs serve` work in a checkout. MkDocs itself renders the English pages."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import Abort
from mkdocs.livereload import LiveReloadServer
from typer.main import get_command

from catalog.cli import app
from catalog.reading import read_edition
from catalog.site.publishing import check_destination, publish
from catalog.site.reference import commands
from catalog.site.rendering import finish, render
from catalog.site.staging import stage
from catalog.site.theme import theme_values
from playable.core.errors import InputError

_scratch = TemporaryDirectory(prefix="fogliaccio-")
STAGING = Path(_scratch.name, "staging")
SITE = STAGING / "site"


def on_config(config: MkDocsConfig) -> None:
    shutil.rmtree(STAGING, ignore_errors=True)
    with _faults_told():
        check_destination(Path(config.site_dir))
        site = stage(read_edition(played=True), STAGING, commands=commands(get_command(app)))
        render(STAGING, ["it"])
    # MkDocs empties the folder that it writes to, so it gets one of ours.
    config.extra["destination"], config.site_dir = config.site_dir, str(SITE)
    config.docs_dir = str(STAGING / "en")
    config.site_name = site.edition.settings.title
    config.extra.update(theme_values(site, "en"))


def on_post_build(config: MkDocsConfig) -> None:
    config.site_dir = config.extra.pop("destination")
    finish(STAGING, SITE)
    with _faults_told():
        publish(SITE, Path(config.site_dir))


def on_serve(server: LiveReloadServer, config: MkDocsConfig, builder: object) -> None:
    server.unwatch(config.docs_dir)  # each build rewrites it, which would start another


@contextmanager
def _faults_told() -> Iterator[None]:
    try:
        yield
    except InputError as error:
        raise Abort(str(error)) from None  # MkDocs prints this one without a traceback
