import os
from pathlib import Path

import pytest

SLOW_FIXTURES = {"build_once", "browser"}


def pytest_addoption(parser):
    parser.addoption("--quick", action="store_true", help="no site, no browser, and no test marked slow")
    parser.addoption(
        "--since", default="main", help="with --quick: a game changed since this is tested in full"
    )


@pytest.hookimpl(optionalhook=True)
def pytest_xdist_auto_num_workers(config):
    """A test of a browser or a server waits for much of its time, so a whole run has a worker to spare."""
    return None if config.getoption("--quick") else (os.cpu_count() or 1) + 1


def pytest_collection_modifyitems(config, items):
    if not config.getoption("--quick"):
        return
    from tests.changes import changed_files, games_holding

    files = changed_files(config.rootpath, config.getoption("--since"))
    changed = None if files is None else games_holding(config.rootpath, files)

    def is_quick(item):
        games = [mark.kwargs.get("game") for mark in item.iter_markers("slow")]
        wanted = all(game and (changed is None or game in changed) for game in games)
        return wanted and SLOW_FIXTURES.isdisjoint(item.fixturenames)

    config.hook.pytest_deselected(items=[item for item in items if not is_quick(item)])
    items[:] = filter(is_quick, items)


@pytest.fixture(scope="session")
def build_once(tmp_path_factory):
    """Gives the site of that name, which the first worker to ask for it builds for them all."""
    from filelock import FileLock
    from typer.main import get_command

    from catalog.cli import app
    from catalog.site.building import build
    from catalog.site.reference import commands

    shared = tmp_path_factory.getbasetemp()
    if "PYTEST_XDIST_WORKER" in os.environ:
        shared = shared.parent

    def built(name, *folders, **options):
        with FileLock(shared / f"{name}.lock"):
            if not (shared / name).exists():
                build(shared / name, folders, commands=commands(get_command(app)), **options)
        return shared / name

    return built


@pytest.fixture(scope="session")
def site(build_once):
    """The built site: the folder that FOGLIACCIO_SITE names, or else one build for the whole run."""
    if ready := os.environ.get("FOGLIACCIO_SITE"):
        assert Path(ready, "index.html").is_file(), f"FOGLIACCIO_SITE: no built site in {ready}"
        return Path(ready).resolve()
    return build_once("built-site")
