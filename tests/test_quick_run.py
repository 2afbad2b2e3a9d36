"""What `make check` runs, in a small project laid out like ours."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest

pytestmark = pytest.mark.slow

ROOT = Path(__file__).parent.parent
TESTS = """
import pytest

def test_plain(): ...
@pytest.fixture
def page(site): ...
def test_page(page): ...
@pytest.mark.slow
def test_slow(): ...
@pytest.mark.parametrize("id", [pytest.param(id, marks=pytest.mark.slow(game=id)) for id in "abcd"])
def test_game(id): ...
"""


@pytest.fixture
def project(tmp_path):
    files = {
        "games/a.py": "import playable.families.rows",
        "games/b.py": "",
        "games/c.py": "",
        "families/rows.py": "",
    }
    for name, text in files.items():
        (tmp_path / "playable" / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / "playable" / name).write_text(text)
    shutil.copy(ROOT / "pyproject.toml", tmp_path)
    (tmp_path / "test_all.py").write_text(TESTS)
    return tmp_path


def git(project, *command):
    settings = ["-c", "user.name=Test", "-c", "user.email=test@example.org", "-c", "commit.gpgsign=false"]
    subprocess.run(["git", *settings, *command], cwd=project, check=True, capture_output=True)


def chosen(project):
    command = [
        "-p",
        "tests.conftest",
        "-o",
        f"pythonpath={ROOT}",
        "--quick",
        "--co",
        "-q",
        project / "test_all.py",
    ]
    listed = subprocess.check_output([sys.executable, "-m", "pytest", *command], cwd=ROOT, text=True)
    return [line.partition("::test_")[2] for line in listed.splitlines() if "::" in line]


def test_it_leaves_out_the_site_and_slow_tests_but_those_of_games_that_changed(project):
    for command in (["init", "-b", "main"], ["add", "."], ["commit", "-m", "All"], ["switch", "-c", "work"]):
        git(project, *command)
    assert chosen(project) == ["plain"]
    (project / "playable/families/rows.py").write_text("# committed")
    git(project, "commit", "-am", "Rows")
    (project / "playable/games/b.py").write_text("# edited")
    (project / "playable/games/d.py").write_text("# new")
    assert chosen(project) == ["plain", "game[a]", "game[b]", "game[d]"]


def test_outside_git_every_game_counts_as_changed(project):
    assert chosen(project) == ["plain", "game[a]", "game[b]", "game[c]", "game[d]"]
