"""A static server on loopback, for reading the site and for testing it."""

import errno
import socket
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from http import HTTPStatus
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from socketserver import TCPServer
from threading import Thread
from typing import Any, BinaryIO
from urllib.parse import unquote
from weakref import WeakSet

from playable.core.errors import InputError

HOST = "127.0.0.1"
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


class _Handler(SimpleHTTPRequestHandler):
    extensions_map = TYPES
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def __init__(self, *args: Any, folder: Path, prefix: str) -> None:
        self.prefix = prefix
        super().__init__(*args, directory=str(folder))

    def send_head(self) -> BinaryIO | None:
        path = self.path.partition("?")[0]
        if f"{path}/".startswith(f"{self.prefix}/") and "\0" not in unquote(path):
            return super().send_head()
        self.send_error(HTTPStatus.NOT_FOUND)
        return None

    def translate_path(self, path: str) -> str:
        return super().translate_path(path.removeprefix(self.prefix))

    def list_directory(self, path: object) -> None:
        self.send_error(HTTPStatus.NOT_FOUND)

    def send_error(self, code: int, message: str | None = None, explain: str | None = None) -> None:
        page = Path(self.directory, "404.html")
        if code != HTTPStatus.NOT_FOUND or not page.is_file():
            super().send_error(code, message, explain)
            return
        body = page.read_bytes()
        self.send_response(code)
        self.send_header("Content-Type", TYPES[".html"])
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        if self.command != "HEAD":
            self.wfile.write(body)

    def send_response(self, code: int, message: str | None = None) -> None:
        super().send_response(code, message)
        lasting = code == HTTPStatus.OK and self.path.startswith(f"{self.prefix}/{NAMED_BY_CONTENT}")
        self.send_header("Cache-Control", "max-age=31536000, immutable" if lasting else "no-cache")

    def log_message(self, format: str, *args: Any) -> None:
        pass


class _Server(ThreadingHTTPServer):
    request_queue_size = 128
    allow_reuse_address = sys.platform != "win32"  # there it would let two servers share a port

    def __init__(self, *args: Any) -> None:
        self._connections: WeakSet[socket.socket] = WeakSet()
        super().__init__(*args)

    def get_request(self) -> tuple[socket.socket, Any]:
        connection, address = super().get_request()
        self._connections.add(connection)
        return connection, address

    def server_close(self) -> None:
        """A browser keeps its connections open, and their threads would go on answering it."""
        for connection in list(self._connections):
            with suppress(OSError):  # closed already
                connection.shutdown(socket.SHUT_RDWR)
        super().server_close()

    def server_bind(self) -> None:
        TCPServer.server_bind(self)  # HTTPServer would also look the host's name up, which can take seconds

    def handle_error(self, request: socket.socket | tuple[bytes, socket.socket], client_address: Any) -> None:
        # A reader who leaves a page while it loads is no error.
        if not isinstance(sys.exception(), ConnectionError):
            super().handle_error(request, client_address)


def _bind(port: int, handler: Any) -> _Server:
    try:
        return _Server((HOST, port), handler)
    except OSError as error:
        why = "is already in use" if error.errno == errno.EADDRINUSE else f"cannot be used ({error.strerror})"
        raise InputError(f"Port {port} {why}. Choose another with --port, or --port 0 for any.") from None


def check_port(port: int) -> None:
    """Fail now, rather than after a build, if the port is taken."""
    _bind(port, _Handler).server_close()


@contextmanager
def serving(folder: Path, port: int = 0, prefix: str = "") -> Iterator[str]:
    """Serve `folder` under the sub-path `prefix`, and yield its address, which ends in a slash."""
    prefix = f"/{prefix.strip('/')}".rstrip("/")
    with _bind(port, partial(_Handler, folder=folder, prefix=prefix)) as server:
        thread = Thread(target=server.serve_forever, args=(0.05,), daemon=True)
        thread.start()
        try:
            yield f"http://{HOST}:{server.server_address[1]}{prefix}/"
        finally:
            server.shutdown()
            thread.join()
