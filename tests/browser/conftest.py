from contextlib import ExitStack
from urllib.parse import urlsplit

import pytest

from catalog.bench.chromium import chromium
from catalog.serve.server import serving
from tests.browser.profiles import DESKTOP, PHONE, Profiles, device_for


@pytest.fixture(scope="session")
def url(site):
    """The site's address, ending in a slash. It is under a sub-path, so that an absolute link fails."""
    with serving(site, prefix="some/where") as address:
        yield address


@pytest.fixture(scope="session")
def browser():
    """Its contexts are too short-lived to repay the optimising of Pyodide, which each would do anew."""
    with chromium("--js-flags=--liftoff-only") as launched:
        yield launched


@pytest.fixture(scope="session")
def profiles(browser, site, url, tmp_path_factory):
    (pyodide,) = site.glob("assets/play/pyodide-*")
    pool = Profiles(browser, lambda: tmp_path_factory.mktemp("profile"), f"{url}assets/play/{pyodide.name}/")
    yield pool
    pool.close()


@pytest.fixture
def faults():
    """What went wrong in this test's pages. A test that causes a fault on purpose checks and clears it."""
    seen = []
    yield seen
    assert not seen, "\n".join(seen)


@pytest.fixture
def new_page(request, browser, faults):
    """Opens a watched page, with empty storage of its own. It takes a context's options.

    Python starts in it as on a later visit, which takes half the work. A profile that has never been used
    goes to a test that is marked `first_visit`, has its own server, or asks for more than a size and touch.
    """
    is_warm = "url" in request.fixturenames and not request.node.get_closest_marker("first_visit")
    profiles = request.getfixturevalue("profiles") if is_warm else None

    def requested(request):
        address = urlsplit(request.url)
        if address.scheme in ("http", "https") and address.hostname != "127.0.0.1":
            faults.append(f"left the host: {request.url}")

    def answered(response):
        if response.status == 404:
            faults.append(f"404: {response.url}")

    listeners = {
        "request": requested,
        "response": answered,
        "weberror": lambda thrown: faults.append(f"uncaught: {thrown.error}"),
    }

    def open_page(**options):
        options = DESKTOP | options
        if profiles and (device := device_for(options)):
            profile = profiles.lend(device)
            closing.callback(profiles.take_back, profile)
            profile.listeners = listeners
            page = profile.context.new_page()
            if options["viewport"] != device["viewport"]:
                page.set_viewport_size(options["viewport"])
            return page
        context = closing.enter_context(browser.new_context(**options))
        for event, listener in listeners.items():
            context.on(event, listener)
        return context.new_page()

    with ExitStack() as closing:
        yield open_page


@pytest.fixture
def page(new_page):
    """A desktop page. The test fails on a request that leaves the host, a 404 or an uncaught error."""
    return new_page()


@pytest.fixture
def phone(new_page):
    """The same, on a 360 px touch screen."""
    return new_page(**PHONE)
