from http.client import HTTPConnection
from urllib.parse import urlsplit

import pytest

from catalog.serve.server import listening, serving
from playable.core.errors import InputError


@pytest.fixture
def url(tmp_path):
    (tmp_path / "site" / "games").mkdir(parents=True)
    (tmp_path / "site" / "assets").mkdir()
    for name in ("index.html", "404.html", "games/index.html", "a.wasm", "a.mjs", "../outside.txt"):
        (tmp_path / "site" / name).write_text(name)
    with serving(tmp_path / "site", prefix="/sub/") as address:
        yield address


def get(url, path, **headers):
    connection = HTTPConnection(urlsplit(url).netloc)
    connection.request("GET", path, headers=headers)
    response = connection.getresponse()
    body = response.read().decode()
    connection.close()
    return response.status, response.headers, body


@pytest.mark.parametrize(("name", "kind"), [("a.wasm", "application/wasm"), ("a.mjs", "text/javascript")])
def test_modules_get_the_types_that_browsers_insist_on(url, name, kind):
    assert get(url, f"/sub/{name}")[1].get_content_type() == kind


def test_only_files_named_by_their_content_may_be_kept(url, tmp_path):
    (tmp_path / "site/assets/play").mkdir()
    (tmp_path / "site/assets/play/core-1.bin").write_text("")
    paths = ("assets/play/core-1.bin", "assets/play/core-2.bin", "games/")
    kept = [get(url, f"/sub/{path}")[1]["Cache-Control"] for path in paths]
    assert kept == ["max-age=31536000, immutable", "no-cache", "no-cache"]


@pytest.mark.parametrize(("path", "to"), [("/sub", "/sub/"), ("/sub/games?q=go", "/sub/games/?q=go")])
def test_a_missing_slash_is_added_under_the_prefix(url, path, to):
    assert get(url, path)[1]["Location"] == url.removesuffix("/sub/") + to


@pytest.mark.parametrize(
    "path",
    ["/sub/nothing/", "/sub/assets/", "/sub/../outside.txt", "/sub/%00"],
)
def test_anything_else_gets_the_404_page(url, path):
    status, _, body = get(url, path)
    assert (status, body) == (404, "404.html")


@pytest.mark.parametrize(
    ("accepted", "encoding", "sent"), [("gzip, br", "br", "small"), ("gzip", None, "large")]
)
def test_the_brotli_copy_goes_to_a_browser_that_takes_it(url, tmp_path, accepted, encoding, sent):
    (folder := tmp_path / "site/assets/play").mkdir()
    (folder / "a.wasm").write_text("large")
    (folder / "a.wasm.br").write_text("small")
    _status, headers, body = get(url, "/sub/assets/play/a.wasm", **{"Accept-Encoding": accepted})
    assert (headers["Content-Encoding"], headers["Content-Type"], body) == (
        encoding,
        "application/wasm",
        sent,
    )
    assert headers["Vary"] == "Accept-Encoding"


def test_a_busy_port_is_named(url):
    port = urlsplit(url).port
    with pytest.raises(InputError, match=f"Port {port} is already in use"):
        listening(port)


def test_a_stopped_server_does_not_answer_on_a_connection_that_was_open(tmp_path):
    (tmp_path / "index.html").write_text("home")

    def home():
        connection.request("GET", "/")
        return connection.getresponse().read()

    with serving(tmp_path) as url:
        connection = HTTPConnection(urlsplit(url).netloc)
        assert home() == b"home"
    with pytest.raises(ConnectionError):
        home()
    connection.close()
