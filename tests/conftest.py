import os
from pathlib import Path

import pytest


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
