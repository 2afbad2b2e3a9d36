"""Chromium, for the benchmarks and the tests that need a page."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from playable.core import InputError

if TYPE_CHECKING:
    from playwright.sync_api import Browser

# The headless shell comes first: it opens a page with about 40% less work.
NAMES = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")


def executable() -> str | None:
    """The one that CHROMIUM names, or else the one on the PATH. None stands for Playwright's own."""
    return os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, NAMES)), None)


@contextmanager
def chromium(*flags: str) -> "Iterator[Browser]":
    try:
        from playwright.sync_api import Error, sync_playwright
    except ImportError:
        raise InputError(
            "this benchmark needs Playwright, which `make test` installs in a checkout."
        ) from None
    with sync_playwright() as playwright:
        try:
            browser = playwright.chromium.launch(executable_path=executable(), args=flags)
        except Error:
            raise InputError("Chromium did not start. Install it, or name it in CHROMIUM.") from None
        yield browser
        browser.close()
