"""One whole build, from an edition's folders to the finished folder."""

from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

from catalog.model import LANGUAGES
from catalog.reading import read_edition
from catalog.site import publishing
from catalog.site.addresses import checked_site_url
from catalog.site.reference import Item
from catalog.site.rendering import finish, render
from catalog.site.staging import stage


def build(
    out: Path,
    catalogs: Sequence[Path] = (),
    pyodide: Path | None = None,
    site_url: str = "",
    *,
    commands: Sequence[Item],
) -> None:
    """Write the site to `out`, which stays as it was unless every step succeeds."""
    site_url = checked_site_url(site_url)
    publishing.check_destination(out)
    edition = read_edition(catalogs, played=True)
    with TemporaryDirectory(prefix="fogliaccio-") as scratch:
        staging, site = Path(scratch, "staging"), Path(scratch, "site")
        stage(edition, staging, pyodide, site_url, commands)
        render(staging, LANGUAGES)
        (staging / "html" / "en").rename(site)
        finish(staging, site)
        publishing.publish(site, out)
