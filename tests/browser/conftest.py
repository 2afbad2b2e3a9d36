from urllib.parse import urlsplit

import pytest

from catalog.bench.chromium import chromium
from catalog.serve.server import serving


@pytest.fixture(scope="session")
def url(site):
    """The site's address, ending in a slash. It is under a sub-path, so that an absolute link fails."""
    with serving(site, prefix="some/where") as address:
        yield address


@pytest.fixture(scope="session")
def browser():
    with chromium() as launched:
        yield launched


@pytest.fixture
def faults():
    """What went wrong in this test's pages. A test that causes a fault on purpose checks and clears it."""
    seen = []
    yield seen
    assert not seen, "\n".join(seen)


@pytest.fixture
def new_page(browser, faults):
    """Opens a watched page in a fresh profile. It takes a context's options: `new_page(has_touch=True)`."""
    contexts = []

    def requested(request):
        address = urlsplit(request.url)
        if address.scheme in ("http", "https") and address.hostname != "127.0.0.1":
            faults.append(f"left the host: {request.url}")

    def answered(response):
        if response.status == 404:
            faults.append(f"404: {response.url}")

    def open_page(**options):
        context = browser.new_context(**{"viewport": {"width": 1280, "height": 800}} | options)
        contexts.append(context)
        context.on("request", requested)
        context.on("response", answered)
        context.on("weberror", lambda thrown: faults.append(f"uncaught: {thrown.error}"))
        return context.new_page()

    yield open_page
    for context in contexts:
        context.close()


@pytest.fixture
def page(new_page):
    """A desktop page. The test fails on a request that leaves the host, a 404 or an uncaught error."""
    return new_page()


@pytest.fixture
def phone(new_page):
    """The same, on a 360 px touch screen."""
    return new_page(viewport={"width": 360, "height": 740}, has_touch=True, is_mobile=True)
