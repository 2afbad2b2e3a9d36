import os
from pathlib import Path

import pytest

SLOW_FIXTURES = {"site", "browser"}


def pytest_addoption(parser):
    parser.addoption("--quick", action="store_true", help="no site, no browser, and no test marked slow")
    parser.addoption(
        "--since", default="main", help="with --quick: a game changed since this is tested in full"
    )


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
def site(tmp_path_factory):
    """The built site: the folder that FOGLIACCIO_SITE names, or else one build for the whole run."""
    if ready := os.environ.get("FOGLIACCIO_SITE"):
        assert Path(ready, "index.html").is_file(), f"FOGLIACCIO_SITE: no built site in {ready}"
        return Path(ready).resolve()

    from filelock import FileLock

    from catalog.site.building import build

    shared = tmp_path_factory.getbasetemp()
    if "PYTEST_XDIST_WORKER" in os.environ:
        shared = shared.parent
    with FileLock(shared / "built-site.lock"):
        if not (shared / "built-site").exists():
            build(shared / "built-site")
    return shared / "built-site"
