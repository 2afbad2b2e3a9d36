"""The one script of others that pages load, from a pinned npm package: uqr, which draws QR codes."""

import sys
from pathlib import Path

from catalog.runtime.download import DownloadError, NpmPackage
from catalog.site.sources import write

UQR = NpmPackage(
    "uqr",
    "0.1.3",
    "sha512-0rjE8iEJe4YmT9TOhwsZtqCMRLc5DXZUI2UEYUUg63ikBkqqE5EYWaI0etFe/5KUcmcYwLih2RND1kq+hrUJXA==",
)


def write_libraries(folder: Path) -> None:
    """As with the fonts, a build with no network goes on. The files then exist, and are empty."""
    try:
        files = UQR.files()
        script, licence = files["dist/index.mjs"].decode(), files["LICENSE"].decode()
    except DownloadError as error:
        print(f"The pages will give addresses without QR codes. {error}", file=sys.stderr)
        script = licence = ""
    write(folder / "uqr.js", script)
    write(folder / "uqr-LICENSE.txt", licence)
