"""Where the site lives. Links between pages are always relative; only what leaves the site needs more."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from urllib.parse import quote, urlsplit
from xml.sax.saxutils import escape

from catalog.model import LANGUAGES, Language
from playable.core.errors import InputError, quoted


def checked_site_url(written: str, flag: str = "--site-url") -> str:
    """The site's address with one closing slash, or nothing if none was given."""
    url = written.strip()
    if not url:
        return ""
    try:
        parts = urlsplit(url)
        sound = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        sound = False
    if not sound or "@" in parts.netloc or re.search(r'[\s\x00-\x1f<>"\\{}?#]', url):
        raise InputError(
            f"{flag} “{quoted(written)}” is not the address of a site. "
            "Write it as in https://example.org/fogliaccio/, with no space, password, ? or #."
        )
    path = quote(parts.path.removesuffix("/index.html").rstrip("/"), safe="/%:@+")
    return f"{parts.scheme}://{parts.netloc}{path}/"


@dataclass(frozen=True)
class Addresses:
    """Addresses as one page gives them: absolute if the site's own is known, else relative to that page."""

    site_url: str
    language: Language
    here: str

    def of(self, address: str) -> str:
        if self.site_url:
            return absolute(self.site_url, self.language, address)
        return "../" * self.here.count("/") + quote(address) or "./"


def absolute(site_url: str, language: Language, address: str) -> str:
    return site_url + ("" if language == "en" else f"{language}/") + quote(address)


def sitemap(site_url: str, addresses: Iterable[str]) -> str:
    """Every page with its twin. It holds no dates, which would differ from build to build."""
    lines = [
        '<?xml version="1.0" encoding="UTF-8"?>',
        '<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9"'
        ' xmlns:xhtml="http://www.w3.org/1999/xhtml">',
    ]
    for address in sorted(addresses):
        twins = {language: escape(absolute(site_url, language, address)) for language in LANGUAGES}
        links = "".join(
            f'<xhtml:link rel="alternate" hreflang="{language}" href="{url}"/>'
            for language, url in twins.items()
        )
        lines += [f"<url><loc>{url}</loc>{links}</url>" for url in twins.values()]
    return "\n".join([*lines, "</urlset>\n"])
