"""What lets a browser install the site and keep it: its manifest, its icons and a list of every file."""

import json
import shutil
from hashlib import sha256
from pathlib import Path
from urllib.parse import quote

from resvg_py import svg_to_bytes

from catalog.model import Language, Settings
from catalog.runtime.assets import BROTLI
from catalog.site import rooms

WORKER = Path(__file__).with_name("service-worker.js")
LIST = "offline.json"
ICON_SIZES = (192, 512)
PAPER = "#f8f1e3"


def icon(svg: Path, size: int) -> bytes:
    return bytes(svg_to_bytes(svg.read_text("utf-8"), width=size, height=size))


def manifest(settings: Settings, language: Language) -> bytes:
    root = "./" if language == "en" else "../"
    described = {
        "name": settings.title,
        "short_name": settings.name,
        "lang": language,
        "start_url": "./",
        "scope": root,
        "display": "standalone",
        "background_color": PAPER,
        "theme_color": PAPER,
        "icons": [
            {"src": f"{root}assets/icon-{size}.png", "sizes": f"{size}x{size}", "type": "image/png"}
            for size in ICON_SIZES
        ],
    }
    return json.dumps(described).encode()


def list_files(site: Path) -> None:
    """Write the service worker, and each file's address, hash and size. The version is a hash of them all."""
    shutil.copyfile(WORKER, site / WORKER.name)
    names = sorted(path.relative_to(site).as_posix() for path in site.rglob("*") if path.is_file())
    files = []
    for name in filter(_is_read, names):
        data = (site / name).read_bytes()
        address = name.removesuffix("index.html") if Path(name).name == "index.html" else name
        files.append((quote(address), digest(data), len(data)))
    listing = {"version": digest(json.dumps(files).encode()), "files": files}
    (site / LIST).write_bytes(json.dumps(listing, separators=(",", ":")).encode())


def _is_read(name: str) -> bool:
    """Previews and the sitemap are for other sites' robots, and a Brotli copy is for the host.

    The room server is always asked afresh.
    """
    robots = "assets/previews/" in name or name == "sitemap.xml" or name.endswith(BROTLI)
    return not (robots or name.startswith(".") or name in (LIST, WORKER.name, rooms.FILE))


def digest(data: bytes) -> str:
    return sha256(data).hexdigest()[:16]
