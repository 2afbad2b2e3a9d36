import base64
import hashlib
import io
import re
import socket
import tarfile

import pytest

from catalog import cache
from catalog.runtime import download
from catalog.runtime.download import NpmPackage
from catalog.runtime.pyodide import PYODIDE, pyodide_files
from catalog.serve.server import serving
from playable.core.errors import InputError


@pytest.fixture
def published(tmp_path, monkeypatch):
    """A package, and its tarball on a registry of our own."""
    path = tmp_path / "registry/@fonts/serif/-/serif-1.0.0.tgz"
    path.parent.mkdir(parents=True)
    with tarfile.open(path, "w:gz") as archive:
        entry = tarfile.TarInfo("package/files/a.txt")
        entry.size = 5
        archive.addfile(entry, io.BytesIO(b"hello"))
    integrity = "sha512-" + base64.b64encode(hashlib.sha512(path.read_bytes()).digest()).decode()
    monkeypatch.setenv("FOGLIACCIO_CACHE", str(tmp_path / "cache"))
    monkeypatch.delenv("FOGLIACCIO_PYODIDE", raising=False)
    with serving(tmp_path / "registry") as url:
        monkeypatch.setenv("npm_config_registry", url)
        yield NpmPackage("@fonts/serif", "1.0.0", integrity), path


def test_a_package_is_fetched_once(published):
    package, path = published
    assert package.files() == {"files/a.txt": b"hello"}
    path.unlink()
    assert package.files() == {"files/a.txt": b"hello"}


def test_a_damaged_copy_in_the_cache_is_fetched_again(published):
    package, path = published
    package.files()
    package.cache_path.write_bytes(b"half")
    package.files()
    assert package.cache_path.read_bytes() == path.read_bytes()


def test_a_wrong_checksum_is_refused_and_nothing_is_kept(published):
    package, path = published
    path.write_bytes(b"<html>Log in to use this network")
    with pytest.raises(InputError, match="checksum is wrong"):
        package.files()
    assert not cache.cache_folder().exists()


def test_an_endless_download_is_refused(published, monkeypatch):
    monkeypatch.setattr(download, "MAX_BYTES", 10)
    with pytest.raises(InputError, match="larger than"):
        published[0].files()


def test_a_missing_pyodide_says_how_to_build_offline(published):
    with pytest.raises(InputError, match=r"answered 404.*offline.*FOGLIACCIO_PYODIDE"):
        pyodide_files()


def test_no_connection_is_named_without_the_registrys_password(published, monkeypatch):
    with socket.socket() as reserved:
        reserved.bind(("127.0.0.1", 0))
        address = f"127.0.0.1:{reserved.getsockname()[1]}"
        monkeypatch.setenv("npm_config_registry", f"http://me:word@{address}")
        monkeypatch.setattr(download, "SILENCE_SECONDS", 1)
        with pytest.raises(InputError, match=f"from {re.escape(f'http://{address}')}.*connection failed"):
            published[0].files()


def test_a_registry_that_is_no_address_is_named(published, monkeypatch):
    monkeypatch.setenv("npm_config_registry", "mirror")
    with pytest.raises(InputError, match="npm_config_registry is not a web address"):
        published[0].files()


def test_a_local_folder_serves_without_the_cache_unless_it_is_damaged(tmp_path, monkeypatch):
    files = pyodide_files()
    for name, data in files.items():
        (tmp_path / name).write_bytes(data)
    monkeypatch.setenv("FOGLIACCIO_CACHE", str(tmp_path / "cache"))
    monkeypatch.setenv("FOGLIACCIO_PYODIDE", str(tmp_path))
    assert pyodide_files() == files
    (tmp_path / "pyodide.asm.wasm").write_bytes(b"\0asm")
    with pytest.raises(InputError, match=r"pyodide\.asm\.wasm is damaged"):
        pyodide_files()


def test_a_local_tarball_outranks_the_variable(monkeypatch):
    files = pyodide_files()
    if not PYODIDE.cache_path.exists():
        pytest.skip("this run uses a local copy of Pyodide")
    monkeypatch.setenv("FOGLIACCIO_PYODIDE", "nowhere")
    assert pyodide_files(PYODIDE.cache_path) == files


@pytest.mark.parametrize(
    ("name", "cause"), [("absent", "no such file"), ("other.tgz", "checksum"), (".", r"lacks pyodide\.mjs")]
)
def test_a_wrong_local_copy_is_named_with_its_fault(tmp_path, name, cause):
    (tmp_path / "other.tgz").write_bytes(b"other")
    with pytest.raises(InputError, match=f"not a copy of Pyodide.*{cause}"):
        pyodide_files(tmp_path / name)


def test_a_damaged_or_unwritable_cache_only_costs_time(tmp_path, monkeypatch):
    monkeypatch.setenv("FOGLIACCIO_CACHE", str(tmp_path))
    assert cache.cached("key", lambda: b"first\n") == b"first\n"
    assert cache.cached("key", lambda: b"second") == b"first\n"
    stored = tmp_path / "built/key"
    stored.write_bytes(stored.read_bytes()[:-1])
    assert cache.cached("key", lambda: b"third") == b"third"
    monkeypatch.setenv("FOGLIACCIO_CACHE", str(stored))
    assert cache.cached("key", lambda: b"fourth") == b"fourth"
