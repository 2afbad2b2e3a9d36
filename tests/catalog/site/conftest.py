import pytest

from catalog.site.sources import write
from tests.catalog.site.odd_entries import FILES, URL


@pytest.fixture(scope="session")
def odd_site(build_once, tmp_path_factory):
    """A site that knows its address, with the odd entries."""
    folder = tmp_path_factory.mktemp("more")
    for name, text in FILES.items():
        write(folder / name, text)
    return build_once("odd-site", folder, site_url=URL.rstrip("/"))
