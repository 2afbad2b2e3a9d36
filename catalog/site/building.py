"""One whole build, from an edition's folders to the finished folder."""

import re
import sys
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

from catalog.model import LANGUAGES
from catalog.progress import stage_of
from catalog.reading import read_edition
from catalog.reading.drafts import drafts, published
from catalog.site import publishing
from catalog.site.addresses import checked_site_url
from catalog.site.reference import Item
from catalog.site.rendering import finish, render
from catalog.site.staging import stage
from playable.core.errors import InputError


def build(
    out: Path,
    catalogs: Sequence[Path] = (),
    pyodide: Path | None = None,
    site_url: str = "",
    *,
    commands: Sequence[Item],
    folder: Path | None = None,
    rooms: str = "",
) -> None:
    """Write the site to `out`, which stays as it was unless every step succeeds."""
    site_url, rooms = checked_site_url(site_url), checked_site_url(re.sub("^ws", "http", rooms), "--rooms")
    if site_url.startswith("https:") and rooms.startswith("http:"):
        raise InputError(
            "--rooms must be an https:// address, or browsers will not let an https site use it."
        )
    publishing.check_destination(out)
    with stage_of("Reading the edition"):
        whole = read_edition(catalogs, folder=folder, played=True, drafts=True)
    for address in drafts(whole):
        print(f"Note: {address} is a draft or is not listed in its issue, and is left out.", file=sys.stderr)
    edition = published(whole)
    with TemporaryDirectory(prefix="fogliaccio-") as scratch:
        staging, site = Path(scratch, "staging"), Path(scratch, "site")
        stage(edition, staging, pyodide, site_url, commands, rooms)
        with stage_of("Running MkDocs"):
            render(staging, LANGUAGES)
        with stage_of(f"Putting the site in {out}"):
            (staging / "html" / "en").rename(site)
            finish(staging, site)
            publishing.publish(site, out)
