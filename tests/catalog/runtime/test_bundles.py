import gzip
import subprocess
import sys
from pathlib import Path

import pytest

import playable
from catalog.runtime import assets, bytecode, write_runtime
from catalog.runtime.archive import unzipped
from catalog.runtime.bundles import Sources
from playable.core.errors import InputError

TOY = {
    "__init__.py": "",
    "core/__init__.py": "import json",
    "core/__pycache__/stale.cpython-311.pyc": "",
    "core/.DS_Store": "",
    "locale/it/go.po": "",
    "client/runtime.js": "// runs",
    "client/element.js": 'import { Python } from "./runtime.js";',
    "client/board.css": "p {}",
    "host/worker.py": "",
    "games/__init__.py": "",
    "games/_mills.py": "from . import _lines",
    "games/_lines.py": "",
    "games/_cards.py": "",
    "games/go.py": "SUITS = {'a', 'b', 'c'}\ndef late():\n    import playable.games._mills",
    "games/go_moku/__init__.py": "from .rules import *",
    "games/go_moku/rules.py": "from ..go import SUITS",
    "games/go_moku/openings.txt": "h8",
    "tables/go.bin": "1",
    "tables/go.small.bin": "2",
    "tables/go-moku.bin": "3",
}


@pytest.fixture
def package(tmp_path, monkeypatch):
    folder = tmp_path / "playable"
    for path, text in TOY.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_text(text)
    monkeypatch.setattr(assets, "PACKAGE", folder)
    return folder


@pytest.fixture(scope="module")
def ours():
    return Sources(Path(playable.__file__).parent)


def inside(files):
    return {path.removeprefix("playable/") for path in files}


def test_the_core_holds_no_game_table_script_translation_or_litter(package):
    expected = {"__init__.py", "core/__init__.py", "host/worker.py", "games/__init__.py"}
    assert inside(Sources(package).core()) == expected


def test_a_game_brings_its_tables_and_the_neighbours_that_it_imports(package):
    sources = Sources(package)
    code = {"games/go.py", "games/_mills.py", "games/_lines.py"}
    assert sorted(sources.game_ids()) == ["go", "go-moku"]
    assert inside(sources.game("go")) == code | {"tables/go.bin", "tables/go.small.bin"}
    assert inside(sources.game("go-moku")) == code | {path for path in TOY if "moku" in path}


def test_what_a_game_does_not_import_stays_behind_with_all_that_it_needs(package):
    (package / "games/go_moku/kit.py").write_text("import xml.dom\nfrom .. import _cards")
    sources = Sources(package)
    behind = inside(sources.whole_game("go-moku")) - inside(sources.game("go-moku"))
    assert behind == {"games/go_moku/kit.py", "games/_cards.py"}
    assert sources.outside_imports() == {"json"}


def test_no_page_downloads_a_kit_or_a_miner_and_a_problem_finds_its_goals(ours):
    shipped = inside(set(ours.core()).union(*map(ours.game, ours.game_ids())))
    assert not [path for path in shipped if path.endswith(("/kit.py", "/mining.py")) or "/paper/" in path]
    assert {"games/shogi/goals.py", "games/shogi/mate.py"} <= inside(ours.game("shogi"))
    assert {name.split(".")[0] for name in ours.outside_imports()} <= sys.stdlib_module_names


@pytest.mark.parametrize("game", ["xiangqi", "shogi", "othello", "selus", "schatzinsel", "tic-tac-chec"])
def test_a_game_and_its_goals_load_from_its_bundles_alone(ours, game, tmp_path):
    for path, data in (ours.core() | ours.game(game)).items():
        (tmp_path / path).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / path).write_bytes(data)
    code = f"import playable.host.worker; from playable import games; games.load({game!r}).goals()"
    subprocess.run([sys.executable, "-ESB", "-c", code], cwd=tmp_path, check=True)


def test_an_outside_game_takes_the_place_of_ours(package, tmp_path):
    (tmp_path / "mine").mkdir()
    (tmp_path / "mine/go_moku.py").write_text("from . import _cards")
    sources = Sources(package, [tmp_path / "mine"])
    assert inside(sources.whole_game("go-moku")) == {"games/go_moku.py", "games/_cards.py"}


def test_a_stray_file_replaces_no_game_and_translations_are_not_shipped(package, tmp_path):
    (tmp_path / "mine/tables").mkdir(parents=True)
    for name in ("go.txt", "go.it.po", "new.py", "new.it.po", "tables/new.bin", "tables/go.bin"):
        (tmp_path / "mine" / name).write_text("")
    sources = Sources(package, [tmp_path / "mine"])
    assert sources.game("go") == Sources(package).game("go")
    assert sources.core() == Sources(package).core()
    assert inside(sources.game("new")) == {"games/new.py", "games/tables/new.bin"}


@pytest.mark.slow
def test_an_edition_ships_its_games_with_their_library_and_may_leave_ours_out(package, tmp_path):
    def opened(download):
        return unzipped(gzip.decompress((tmp_path / "play" / download["path"]).read_bytes()))

    (tmp_path / "mine").mkdir()
    (tmp_path / "mine/new.py").write_text("import colorsys")
    whole = write_runtime(tmp_path / "play", games=tmp_path / "mine")
    alone = write_runtime(tmp_path / "play", games=tmp_path / "mine", only=["new", "unplayable"], quick=True)
    assert (sorted(whole.games), list(alone.games)) == (["go", "go-moku", "new"], ["new"])
    assert alone.shared == whole.shared
    assert any(path.startswith("colorsys.py") for path in opened(alone.shared["stdlib"]))
    assert list(opened(alone.games["new"])) == ["playable/games/new.py"]


def test_a_syntax_error_names_its_file_and_line(package):
    (package / "games/go.py").write_text("\ndef broken(:")
    with pytest.raises(InputError, match=r"playable/games/go\.py:2"):
        Sources(package)


@pytest.mark.parametrize(
    ("edited", "renamed"),
    [
        ("games/_lines.py", {"game"}),
        ("tables/go.bin", {"game"}),
        ("tables/go-moku.bin", set()),
        ("host/worker.py", {"core", "snapshot"}),
        ("client/board.css", {"web"}),
        ("client/runtime.js", {"web", "snapshot"}),
    ],
)
@pytest.mark.slow
def test_an_edit_renames_just_the_files_that_hold_it(package, tmp_path, edited, renamed):
    def names():
        runtime = write_runtime(tmp_path / "play")
        return runtime.manifest("go") | {"web": runtime.web}

    before = names()
    (package / edited).write_text("changed = 1")
    assert {key for key, name in names().items() if name != before[key]} == renamed


def test_an_unknown_game_gets_the_nearest(package, tmp_path):
    with pytest.raises(InputError, match="Nearest: go-moku"):
        write_runtime(tmp_path / "play").manifest("gomoku")


def test_another_python_ships_sources_and_says_so_in_one_line(package, tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(bytecode, "MAGIC_NUMBER", b"else")
    manifest = write_runtime(tmp_path).manifest("go")
    assert "playable/games/go.py" in unzipped(
        gzip.decompress((tmp_path / manifest["game"]["path"]).read_bytes())
    )
    assert capsys.readouterr().err.count("Shipping Python sources") == 1


@pytest.mark.skipif(sys.version_info[:2] != (3, 14), reason="bytecode needs Python 3.14")
@pytest.mark.slow
def test_bytecode_is_the_same_from_any_cache_and_in_any_company(tmp_path, monkeypatch):
    files = Sources(assets.PACKAGE).core()
    monkeypatch.setenv("FOGLIACCIO_CACHE", str(tmp_path / "together"))
    together = bytecode.compiled(files)
    assert not [path for path in together if path.endswith(".py")]
    assert bytecode.compiled(files) == together

    monkeypatch.setenv("FOGLIACCIO_CACHE", str(tmp_path / "apart"))
    monkeypatch.setenv("PYTHONOPTIMIZE", "2")
    bytecode.compiled(dict(list(files.items())[::2]))
    assert bytecode.compiled(files) == together
