"""A host at the end of a phone's connection. It sends gzip, and all its answers share one slow line."""

import gzip
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Lock, Thread
from time import monotonic, sleep
from urllib.parse import unquote, urlsplit

from catalog.serve.files import TYPES
from catalog.serve.server import HOST

BYTES_A_SECOND = 200_000  # 1.6 Mbit/s
ROUND_TRIP = 0.15  # seconds
PACKET = 4096


class _Line:
    def __init__(self) -> None:
        self._lock, self._free_at = Lock(), 0.0

    def carry(self, size: int) -> None:
        with self._lock:
            self._free_at = arrival = max(self._free_at, monotonic()) + size / BYTES_A_SECOND
        sleep(max(0, arrival - monotonic()))


@cache
def _body(file: Path) -> tuple[bytes, str]:
    data = file.read_bytes()
    packed = gzip.compress(data, 6)
    return (packed, "gzip") if len(packed) < 0.95 * len(data) else (data, "identity")


@contextmanager
def slowly_serving(folder: Path) -> Iterator[str]:
    """It speaks HTTP/1.1, so a browser asks for six files at a time."""
    line = _Line()

    class Handler(BaseHTTPRequestHandler):
        protocol_version = "HTTP/1.1"
        disable_nagle_algorithm = True

        def do_GET(self) -> None:
            path = unquote(urlsplit(self.path).path)
            file = (folder / (path[1:] + "index.html" * path.endswith("/"))).resolve()
            if not (file.is_relative_to(folder.resolve()) and file.is_file()):
                self.send_error(404)
                return
            asked, (body, encoding) = monotonic(), _body(file)
            sleep(max(0, asked + ROUND_TRIP - monotonic()))
            self.send_response(200)
            self.send_header("Content-Type", TYPES.get(file.suffix, "application/octet-stream"))
            self.send_header("Content-Encoding", encoding)
            self.send_header("Content-Length", str(len(body)))
            with suppress(ConnectionError):
                self.end_headers()
                for start in range(0, len(body), PACKET):
                    line.carry(len(packet := body[start : start + PACKET]))
                    self.wfile.write(packet)

        def log_message(self, format: str, *args: object) -> None:
            pass

    with ThreadingHTTPServer((HOST, 0), Handler) as server:
        Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        yield f"http://{HOST}:{server.server_address[1]}/"
        server.shutdown()
