"""Runs an application on a port: in the foreground for a person, or in a thread for a test or a benchmark."""

import errno
import gc
import ipaddress
import socket
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from threading import Thread

import uvicorn
from starlette.applications import Starlette
from starlette.middleware.trustedhost import TrustedHostMiddleware
from starlette.routing import Mount
from starlette.types import ASGIApp

from catalog.serve.files import SiteFiles
from playable.core.errors import InputError, quoted

HOST = "127.0.0.1"
LARGEST_MESSAGE = 65_536  # bytes: a larger one is not even read


def listening(port: int, host: str = HOST) -> socket.socket:
    """It takes connections from now on, and they wait until it is run."""
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        listener = socket.create_server((host, port), family=family, backlog=256)
    except OSError as error:
        if error.errno in (errno.EADDRINUSE, errno.EACCES):
            why = "is already in use" if error.errno == errno.EADDRINUSE else "cannot be used"
            raise InputError(f"Port {port} {why}. Choose another with --port, or --port 0 for any.") from None
        advice = "Give an address of this computer, or 0.0.0.0 for all of them."
        raise InputError(f"--host “{quoted(host)}” cannot be listened on. {advice}") from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def address_of(listener: socket.socket) -> str:
    host, port = listener.getsockname()[:2]
    return f"http://{f'[{host}]' if ':' in host else host}:{port}/"


def for_this_computer(app: ASGIApp, listener: socket.socket) -> ASGIApp:
    """On loopback, a site elsewhere cannot read it by pointing a name of its own at this computer."""
    host = listener.getsockname()[0]
    if ":" in host or not ipaddress.ip_address(host).is_loopback:
        return app
    return TrustedHostMiddleware(app, [host, "localhost", "*.localhost"], www_redirect=False)


def run(app: ASGIApp, listener: socket.socket) -> None:
    """Until Ctrl+C or SIGTERM, which is then raised again."""
    sys.setswitchinterval(0.0002)  # the thread that stores a move must not wait for frames to be drawn
    # Every room waits while garbage is sought, and drawing makes next to none that counting does not free.
    gc.freeze()
    gc.set_threshold(50_000, 20, 100)
    _server(app).run([listener])


@contextmanager
def running(app: ASGIApp, port: int = 0) -> Iterator[str]:
    """Yields its address, which ends in a slash."""
    with listening(port) as listener:
        server = _server(app)
        thread = Thread(target=server.run, args=([listener],), daemon=True)
        address = address_of(listener)
        thread.start()
        try:
            yield address
        finally:
            server.should_exit = True
            thread.join()


@contextmanager
def serving(folder: Path, port: int = 0, prefix: str = "") -> Iterator[str]:
    """A built site, under the sub-path `prefix`."""
    prefix = prefix.strip("/")
    with running(Starlette(routes=[Mount(f"/{prefix}", SiteFiles(folder))]), port) as address:
        yield address + (prefix and f"{prefix}/")


def _server(app: ASGIApp) -> uvicorn.Server:
    config = uvicorn.Config(
        app,
        log_config=None,
        access_log=False,
        ws="websockets-sansio",
        ws_max_size=LARGEST_MESSAGE,
        timeout_keep_alive=60,
        timeout_graceful_shutdown=1,
    )
    return uvicorn.Server(config)
