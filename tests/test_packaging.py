"""The project as others get it: locked, installed, and far from this checkout."""

import os
import re
import shutil
import subprocess
import sys
import tomllib
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import quote
from urllib.request import ProxyHandler, build_opener

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name
from uv import find_uv_bin

from catalog.runtime.bundles import Sources
from catalog.starter import start

ROOT = Path(__file__).parent.parent
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text())
LOCK = (ROOT / "requirements.lock").read_text()


def run(*command, cwd=ROOT):
    done = subprocess.run(command, cwd=cwd, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout


def wheel(folder):
    """Built from the sdist, so that a file missing from either is missed."""
    run(find_uv_bin(), "build", "--no-build-isolation", "--python", sys.executable, "--out-dir", folder)
    return str(next(folder.glob("*.whl")))


def git_url(folder):
    """A repository of all that `git add` would take, so that an ignored source file is missed."""
    if not (ROOT / ".git").exists():
        pytest.skip("not a git checkout")
    for name in run("git", "ls-files", "-z", "--cached", "--others", "--exclude-standard").split("\0"):
        if (ROOT / name).is_file():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, folder / name)
    git = ["git", "-c", "user.name=Test", "-c", "user.email=test@example.org", "-c", "commit.gpgsign=false"]
    for command in (["init"], ["add", "."], ["commit", "--no-verify", "-m", "All"]):
        run(*git, *command, cwd=folder)
    return f"git+{folder.as_uri()}"


def installed(source, folder):
    """A new environment, with the locked versions, but only of the dependencies that the package declares."""
    uv, venv, pins = find_uv_bin(), folder / "venv", folder / "pins.txt"
    (folder / "source").mkdir(parents=True)
    pins.write_text("\n".join(re.findall(r"^([a-z].*) \\$", LOCK, re.MULTILINE)))
    run(uv, "venv", "--python", sys.executable, venv)
    constraints = ["--constraints", pins, "--build-constraints", pins]
    run(uv, "pip", "install", "--python", venv, *constraints, source(folder / "source"), cwd=folder)
    return venv


def our_files(venv):
    found = (
        path for name in ("catalog", "playable") for path in venv.glob(f"lib/*/site-packages/{name}/**/*")
    )
    return {
        path.relative_to(venv): path.read_bytes()
        for path in found
        if path.is_file() and path.suffix != ".pyc"
    }


@contextmanager
def served(command, folder):
    """Once stopped, it must have left nothing in its folder, which also takes its temporary files."""
    folder.mkdir()
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    environment["TMPDIR"] = str(folder)
    with subprocess.Popen(command, cwd=folder, env=environment, stdout=subprocess.PIPE, text=True) as server:
        try:
            addresses = (re.search(r"http://\S+", line) for line in server.stdout)
            address = next(filter(None, addresses), None)
            assert address, "serve stopped before it served"
            assert address[0].startswith("http://127.0.0.1:")
            yield address[0]
        finally:
            server.terminate()
    assert server.returncode == 0
    assert list(folder.iterdir()) == []


def packed(folder):
    """The copy that `new` leaves for an edition's workflow."""
    start(folder)
    return str(next(folder.glob(".github/*.whl")))


def test_an_install_from_git_or_from_a_new_edition_previews_the_site_that_the_checkout_builds(site, tmp_path):
    """And it leaves nothing behind."""
    ours, fetch = our_files(installed(wheel, tmp_path / "wheel")), build_opener(ProxyHandler({})).open
    assert any(path.name == "tris.po" for path in ours)
    for source in (git_url, packed):
        venv = installed(source, tmp_path / source.__name__)
        theirs = our_files(venv)
        assert [path for path in ours | theirs if ours.get(path) != theirs.get(path)] == []
    files = sorted(path.relative_to(site).as_posix() for path in site.rglob("*") if path.is_file())
    kinds = {(Path(name).parts[:2], Path(name).suffix): name for name in files if "index.html" not in name}
    pages = [
        "index.html",
        "it/games/tris/index.html",
        "issues/37/the-board/index.html",
        "manual/edit/index.html",
    ]
    apart = re.compile(
        r"^\.|\.br$|(offline|rooms)\.json|service-worker|404|search-pages|assets/examples/\w+\.svg"
    )
    with served([venv / "bin/fogliaccio", "serve", "--port", "0"], tmp_path / "elsewhere") as url:
        for name in pages:
            with fetch(url + name) as response:
                shown, built = response.read().decode(), (site / name).read_text("utf-8")
            assert shown.partition("<footer")[0] == built.partition("<footer")[0]
        for name in (name for name in kinds.values() if not apart.search(name)):
            with fetch(url + quote(name)) as response:
                same = response.read() == (site / name).read_bytes()
            assert same, f"{name} differs"


def test_the_lock_meets_every_requirement_and_names_no_host():
    pins = {canonicalize_name(name): version for name, version in re.findall(r"^(\S+)==(\S+)", LOCK, re.M)}
    for requirement in map(
        Requirement, PROJECT["project"]["dependencies"] + PROJECT["dependency-groups"]["dev"]
    ):
        version = pins.get(canonicalize_name(requirement.name))
        assert version, f"{requirement} is not locked: run `make lock`"
        assert version in requirement.specifier, f"{requirement} is locked at {version}: run `make lock`"
    assert "://" not in LOCK


def test_playable_imports_only_the_standard_library():
    imported = {name.split(".")[0] for name in Sources(ROOT / "playable").outside_imports()}
    assert "dataclasses" in imported
    assert imported - sys.stdlib_module_names == set()
