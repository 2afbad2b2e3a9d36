"""What `serve --host` tells the phones of a home network. The computer's adapters are made up."""

import asyncio
import json
import signal
from types import SimpleNamespace

import ifaddr
import pytest
from typer.testing import CliRunner

from catalog.cli import app
from catalog.serve import network, server
from tests.catalog.serve.rooms.devices import on_a_thread

ADAPTERS = [
    "127.0.0.1",
    "172.17.0.1",
    "169.254.3.4",
    "10.8.0.2",
    "192.168.1.5",
    ("fe80::1", 0, 2),
    ("fd00::5", 0, 0),
]


@pytest.fixture(autouse=True)
def adapters(monkeypatch):
    ips = [SimpleNamespace(ip=each) for each in ADAPTERS]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: [SimpleNamespace(ips=ips)])


class Listener:
    def __init__(self, port, host):
        self.getsockname = lambda: (host, port)

    def __enter__(self):
        return self

    def __exit__(self, *_error):
        return None


@pytest.mark.parametrize(
    ("host", "reached"),
    [
        ("127.0.0.1", []),
        ("::1", []),
        ("10.8.0.2", ["10.8.0.2"]),
        ("0.0.0.0", ["192.168.1.5", "10.8.0.2", "172.17.0.1"]),
        ("::", ["[fd00::5]"]),
    ],
)
def test_the_home_routers_address_comes_first_and_none_that_a_phone_cannot_reach(host, reached):
    assert network.home_addresses(Listener(8000, host)) == [f"http://{each}:8000/" for each in reached]


@pytest.mark.parametrize(("flags", "home"), [([], None), (["--host", "0.0.0.0"], "http://192.168.1.5:8000/")])
def test_serve_prints_that_address_with_its_code_and_invites_to_it(tmp_path, monkeypatch, flags, home):
    (tmp_path / "site").mkdir()
    (tmp_path / "site/index.html").write_text("home")
    answers = []

    def run(served, _listener):
        answers.append(json.loads(asyncio.run(served.routes[0].endpoint(None)).body))

    monkeypatch.setattr(server, "listening", Listener)
    monkeypatch.setattr(server, "run", run)
    monkeypatch.setattr(signal, "signal", lambda *_handler: None)
    words = ["serve", "--site", str(tmp_path / "site"), "--database", str(tmp_path / "rooms"), *flags]
    printed = on_a_thread(CliRunner().invoke, app, words).output
    assert answers == [{"server": "./", "home": home}]
    assert ("On your network" in printed) == bool(home)
    assert not home or (f"network: {home} or" in printed and printed.endswith(network.qr_code(home)))
