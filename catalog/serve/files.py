"""A folder of a site's files, served as the manual asks of any host."""

import os
from pathlib import Path, PurePath
from typing import Any

from starlette.datastructures import Headers
from starlette.responses import Response
from starlette.staticfiles import StaticFiles

from catalog.runtime.assets import BROTLI

NAMED_BY_CONTENT = "assets/play/"  # any other file may change at its address with the next build

# The system's own table is often wrong about these, and browsers are strict.
TYPES = {
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".mjs": "text/javascript; charset=utf-8",
    ".svg": "image/svg+xml",
    ".txt": "text/plain; charset=utf-8",
    ".wasm": "application/wasm",
    ".woff2": "font/woff2",
    ".zip": "application/zip",
}


class SiteFiles(StaticFiles):
    def __init__(self, folder: Path) -> None:
        super().__init__(directory=folder, html=True)

    def lookup_path(self, path: str) -> tuple[str, os.stat_result | None]:
        return ("", None) if "\0" in path else super().lookup_path(path)

    async def get_response(self, path: str, scope: Any) -> Response:
        name, accepted = PurePath(path), Headers(scope=scope).get("accept-encoding", "")
        has_brotli = name.as_posix().startswith(NAMED_BY_CONTENT) and self.lookup_path(path + BROTLI)[1]
        squeezed = has_brotli and "br" in map(str.strip, accepted.split(","))
        response = await super().get_response(path + BROTLI if squeezed else path, scope)
        if has_brotli:
            response.headers.update(
                {"Vary": "Accept-Encoding"} | ({"Content-Encoding": "br"} if squeezed else {})
            )
        lasting = response.status_code == 200 and name.as_posix().startswith(NAMED_BY_CONTENT)
        response.headers["Cache-Control"] = "max-age=31536000, immutable" if lasting else "no-cache"
        if response.status_code == 200 and name.suffix in TYPES:
            response.headers["Content-Type"] = TYPES[name.suffix]
        return response
