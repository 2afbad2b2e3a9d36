"""`new`, `check` and `build`, as an editor runs them."""

import re
import shutil
from importlib.metadata import version
from pathlib import Path

import pytest
from PIL import Image
from ruamel.yaml import YAML
from typer.testing import CliRunner

from catalog.cli import app
from catalog.site.sources import DOCS
from catalog.starter import SAMPLE
from playable import games
from tests.catalog.site.test_links import broken_links
from tests.test_manual import missing_commands


@pytest.fixture(autouse=True)
def _only_our_games():
    yield
    games.use()


def run(*words):
    return CliRunner().invoke(app, list(map(str, words)))


def test_the_version_is_the_packages():
    assert run("--version").output == f"fogliaccio {version('fogliaccio')}\n"


def test_the_sample_game_is_the_manuals():
    assert (SAMPLE / "games/hexapawn.py").read_text("utf-8") in (
        DOCS / "en/manual/write-a-game.md"
    ).read_text("utf-8")


@pytest.mark.slow
def test_a_new_edition_has_no_faults_and_a_workflow_that_names_what_exists(tmp_path):
    folder = tmp_path / "la mia rivista"
    assert run("new", folder).exit_code == 0
    checked = run("check", "--edition", folder)
    assert "No faults in 51 entries" in checked.output, checked.exception
    steps = YAML(typ="safe").load(folder / ".github/workflows/pages.yml")["jobs"]["build"]["steps"]
    install, *lines = (step["run"] for step in steps if "run" in step)
    assert len(list(folder.glob(install.split()[-1]))) == 1
    assert len(lines) == 2
    assert missing_commands(" ".join(f"`{line}`" for line in lines)) == []


def test_new_replaces_nothing(tmp_path):
    (tmp_path / "edition.yaml").write_text("mine")
    assert "edition.yaml exists already" in str(run("new", tmp_path).exception)
    assert [(it.name, it.read_text()) for it in tmp_path.iterdir()] == [("edition.yaml", "mine")]


@pytest.mark.slow
def test_a_build_publishes_only_what_a_page_uses(tmp_path, monkeypatch):
    folder = Path(shutil.copytree(SAMPLE, tmp_path / "edition"))
    monkeypatch.chdir(folder)

    def add(name, text):
        with (folder / name).open("a", encoding="utf-8") as file:
            file.write(text)

    for name in ("issues/38/copertina.jpg", "entries/hexapawn/scatola.jpg", "issues/38/scarto.jpg"):
        Image.new("RGB", (len(name), 9)).save(name)
    for article in folder.glob("issues/38/*.md"):
        article.write_text(article.read_text("utf-8").replace("knight-court", "hexapawn"), "utf-8")
    add("edition.yaml", "alone: true\n")
    add("issues/38/issue.yaml", "picture: copertina.jpg\n")
    add("entries/hexapawn/entry.yaml", "editions: [{title: Sei, picture: scatola.jpg}]\n")
    add("issues/38/sei-pedoni.it.md", "\n[Le regole](Le regole.pdf)\n")
    add("issues/38/Le regole.pdf", "%PDF")
    add("issues/38/bozza.docx", "Riservatissimo")
    add("issues/38/bozza.it.md", "Riservatissimo ![a](scarto.jpg)")
    built = run("build", "--rooms", "wss://rooms.example.org")
    assert built.exit_code == 0, built.exception
    assert "issues/38/bozza/ is a draft" in built.output
    assert "Writing the pages…" in built.output
    assert "WARNING" not in built.output
    files = [path for path in (folder / "site").rglob("*") if path.is_file()]
    assert [path for path in files if b"Riservatissimo" in path.read_bytes()] == []
    photos = sorted(re.sub(r".*-", "", path.name) for path in files if path.parent.name == "photos")
    assert photos == ["23x9.jpg", "28x9.jpg", "480x260.svg"]
    assert [path.name for path in files if "files" in path.parts] == ["le-regole.pdf"]
    assert (folder / "site/it/print/hexapawn-a4.pdf").is_file()
    assert (folder / "site/rooms.json").read_text() == '{"server": "https://rooms.example.org/"}'
    assert list(broken_links(folder / "site")) == []
