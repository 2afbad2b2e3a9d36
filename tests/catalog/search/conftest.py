import pytest

from catalog.search import finder_index


@pytest.fixture(scope="session")
def real_index(real_catalog):
    return finder_index(real_catalog)
