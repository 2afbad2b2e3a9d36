"""The game in "Write a game" works as printed, in an editor's folder, with nothing patched."""

import ast
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest
from jinja2 import Environment
from typer.testing import CliRunner

from catalog.cli import app
from catalog.printing.offer import offer_of
from catalog.reading import read_edition, watchdog
from catalog.reading.games import open_games
from catalog.runtime.bundles import Sources
from catalog.runtime.strings import game_translations
from catalog.site import boards, reference
from catalog.site.own_games import game_faults
from playable import games
from playable.bots.tables import table_for

ROOT = Path(__file__).parent.parent
KEY = """
    def key(self) -> int:
        return self.pawns[0] << 10 | self.pawns[1] << 1 | self.mover

    def result("""
GUESS = """
from dataclasses import dataclass, replace
from playable.core import Event, Game, Known, Position, Side, _, won_by
from playable.scene import Palette, Scene, box, cell, circle
from playable.scene.sides import BLACK, WHITE

@dataclass(frozen=True)
class Guess(Position):
    hidden: str = ""
    guessed: str = ""
    mover: int = 0

    def moves(self):
        return ["a", "b"]

    def play(self, move):
        return replace(self, guessed=move) if self.mover else Guess(move, "", 1)

    def result(self):
        return won_by(int(self.hidden == self.guessed), _("Your move.")) if self.guessed else None

    def events(self, move):
        return [Event(_("Your move."))]

    def view(self, seat):
        return self if seat == 0 or self.guessed else Guess("", "", self.mover)

def picture(view, look):
    items = [cell(name, (x, 50), box(90), circle(20, "#000")) for name, x in (("a", 50), ("b", 150))]
    return Scene((200, 100), Palette("#fff", "#000", "#fff"), items, _("Your move."))

GAME = Game(
    "guess", lambda setup: Guess(), picture, [Side(WHITE, ""), Side(BLACK, "")],
    known=lambda at, move, seat: Known(move, at.hidden) if at.mover else Known(move if seat == 0 else ""),
    imagine=lambda seen, rng: replace(seen.view, hidden=rng.choice("ab")) if seen.seat else seen.view,
)
"""


def fence(kind, language="en"):
    page = (ROOT / "docs" / language / "manual" / "write-a-game.md").read_text(encoding="utf-8")
    return re.search(rf"```{kind}\n(.*?)```\n", page, re.DOTALL)[1]


def write(name, content):
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    Path(name).write_bytes(content.encode() if isinstance(content, str) else content)


def edit(old, new, name="games/hexapawn.py"):
    """Returns the line on which the change begins."""
    text = Path(name).read_text("utf-8")
    write(name, text.replace(old, new, 1))
    return text[: text.index(old)].count("\n") + 1


def run(command):
    result = CliRunner().invoke(app, command, catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return result.stdout


def in_a_process(command):
    program = [sys.executable, "-c", "from catalog.cli import main; main()", *command.split()]
    return subprocess.run(program, capture_output=True, text=True, env=os.environ | {"PYTHONPATH": str(ROOT)})


def translate():
    run("strings")
    po = Path("games/hexapawn.it.po")
    write(po, re.sub(r'msgid "(.+)"\nmsgstr ""', r'msgid "\1"\nmsgstr "È \1"', po.read_text("utf-8")))


def checked():
    return [(str(it.file), it.line, it.cause) for it in game_faults(read_edition(folder=Path(), played=True))]


def finds_its_table_from_its_bundles_alone():
    sources = Sources(ROOT / "playable", [Path("games")])
    for path, data in (sources.core() | sources.game("hexapawn")).items():
        write(Path("page", path), data)
    code = "from playable import games; from playable.bots.tables import table_for as table\n"
    code += "game = games.load('hexapawn'); assert table(game, game.setup())"
    return subprocess.run([sys.executable, "-ESB", "-c", code], cwd="page").returncode == 0


@pytest.fixture(autouse=True)
def edition(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "dont_write_bytecode", False)
    write("edition.yaml", "title: Il Pedone\neditor: Anna Rossi\nlanguages: [it, en]\nalone: true\n")
    write("games/hexapawn.py", fence("python"))
    write("entries/hexapawn/entry.yaml", fence("yaml"))
    for language in ("en", "it"):
        write(f"entries/hexapawn/{language}.md", f"## Rules\n\n```figure\n{fence('figure', language)}```\n")
    yield
    games.use()


def test_both_languages_print_the_same_code():
    assert fence("python", "it") == fence("python")


def test_every_name_that_the_example_uses_is_in_the_reference():
    template = next((ROOT / "catalog").rglob("reference.html.j2")).read_text("utf-8")
    page = Environment().from_string(template, {"reference": reference}).module.python()
    nodes = list(ast.walk(ast.parse(fence("python"))))
    ours = [it for it in nodes if isinstance(it, ast.ImportFrom) and it.module.startswith("playable")]
    used = {alias.name for node in ours for alias in node.names}
    used |= {node.attr for node in nodes if isinstance(node, ast.Attribute)} - {"pawns", "split"}
    assert {"reach", "at", "BLACK"} <= used
    assert used - set(re.findall(r"<code>(\w+)</code>(?=</th>|, <code>|</td>|</p>)", page)) == set()


def test_once_translated_it_has_no_fault_and_has_its_figure_and_sheet():
    translate()
    assert checked() == []
    assert "capture on b2" in boards.figure("hexapawn", fence("figure"), "en")
    assert offer_of(read_edition(folder=Path()).entries[0]).printable
    assert game_translations("hexapawn", "it")["white pawn"] == ["È white pawn"]
    assert sorted(file.name for file in Path("games").iterdir()) == ["hexapawn.it.po", "hexapawn.py"]


def test_it_is_played_solved_and_measured():
    assert "White moves from" in run("play hexapawn --seats easy,hard --seed 1")
    assert "A loss for the side to move, in 6 plies." in run("solve hexapawn")
    translate()
    run("measure --games 4 --duels 2")
    assert Path("portraits/hexapawn.json").is_file()
    assert "today's rules" in run("measure --check")
    edit('won_by(rival, _("The other', 'won_by(self.mover, _("The other')
    assert [cause for *_place, cause in checked()] == ["the game's charts were measured with other rules"]


def test_other_processes_know_the_game_and_its_errors_come_back_with_their_line():
    write("games/twin.py", fence("python").replace('id="hexapawn"', 'id="twin"'))
    assert in_a_process("measure --games 2 --duels 2").returncode == 0
    line = edit("rival = 1 - self.mover", "rival = 1 // 0")
    for command in ("measure hexapawn twin --games 2 --duels 2", "match hexapawn"):
        said = in_a_process(command).stderr
        assert said.startswith(f"fogliaccio: games/hexapawn.py:{line}: ZeroDivisionError")
        assert said.count("\n") == 1


def test_what_the_engine_cannot_use_is_blamed_on_the_game():
    edit("return Hexapawn((white", "Hexapawn((white")
    assert re.fullmatch(
        r"fogliaccio: games/hexapawn.py:\d+: .*NoneType.*\n", in_a_process("match hexapawn").stderr
    )


def test_a_table_stays_in_the_edition_and_is_used_only_while_the_rules_stand():
    def table():
        open_games(Path())
        return table_for(game := games.load("hexapawn"), game.setup())

    translate()
    edit("\n    def result(", KEY)
    assert run("solve hexapawn --save-table") == f"Wrote {Path('games/tables/hexapawn.bin')}\n"
    assert table()
    assert finds_its_table_from_its_bundles_alone()
    assert checked() == []
    edit('won_by(rival, _("The other', 'won_by(self.mover, _("The other')
    assert table() is None
    assert not finds_its_table_from_its_bundles_alone()
    assert [file for file, *_rest in checked()] == ["games/tables/hexapawn.bin"]
    write("games/tables/hexapawn.bin", "damaged")
    assert table() is None


def test_an_edit_of_the_same_size_in_the_same_second_is_seen_in_a_package_too():
    Path("games/hexapawn.py").unlink()
    write("games/hexapawn/__init__.py", "from .rules import GAME")
    for move in ("a1-a2", "c1-c2"):
        write("games/hexapawn/rules.py", fence("python").replace("a1-a2 b3-b2", move))
        os.utime("games/hexapawn/rules.py", (1, 1))
        assert open_games(Path()) == []
        assert games.load("hexapawn").showcase == move
    assert not list(Path().rglob("__pycache__"))


def test_a_deleted_game_is_gone():
    open_games(Path())
    Path("games/hexapawn.py").unlink()
    open_games(Path())
    with pytest.raises(ValueError, match="no playable game"):
        games.load("hexapawn")


@pytest.mark.parametrize(
    ("name", "content", "line", "words"),
    [
        ("a.py", "\ndef broken(:", 2, "SyntaxError"),
        ("a.py", "from playable.core import Grid\nGrid(3, 3).cells('z9')", 2, "KeyError: 'z9'"),
        ("a.py", "\nraise SystemExit", 2, "SystemExit"),
        ("a.py", "\nwhile True: pass", 2, "still running"),
        ("a.py", "game = 1", 1, "no Game named GAME"),
        ("a.py", "from .hexapawn import GAME as G\nGAME = G", 2, 'Write id="a"'),
        ("a.py", "def late():\n    import yaml", 2, "cannot import yaml"),
        ("a.py", "import tkinter", 1, "cannot import tkinter"),
        ("a.py", "import hexapawn", 1, "from . import hexapawn"),
        ("a.py", "\n# città".encode("cp1252"), 2, "not in UTF-8"),
        ("a.py", "x = 1".encode("utf-16"), 1, "not in UTF-8"),
        ("a.py", "x = 1".encode("utf-16-le"), 1, "not in UTF-8"),
        ("La Città.py", "", 1, "la_citta.py"),
        ("my-game.py", "", 1, "my_game.py"),
        ("Mine.py", "", 1, "mine.py"),
        ("hexapawn.it.po", 'msgid "a"\nmsgstr "b', 2, "cannot be read"),
        ("hexapawn.it.po", 'msgid "a"\nmsgstr "il "re""', 2, "cannot be read"),
        ("hexapawn.it.po", '\nmsgid "a"\n\nmsgid "b"\nmsgstr ""', 2, "no msgstr"),
        ("hexapawn.it.po", 'msgid "a"\nmsgstr ""\nmsgstr "b"', 3, "no msgid"),
        ("hexapawn.it.po", 'msgid "a"\nmsgstr ""\nmsgid "a"\nmsgstr "b"', 3, "comes twice"),
        ("hexapawn.it.po", '\nmsgid "{who} wins"\nmsgstr "Vince {chi}"', 2, "no {chi}"),
    ],
)
def test_a_file_that_cannot_be_used_is_a_fault_with_its_line(name, content, line, words, monkeypatch):
    if words == "still running":
        monkeypatch.setattr(watchdog, "CALL_SECONDS", 1)
    write(f"games/{name}", content)
    (fault,) = open_games(Path())
    assert (fault.file, fault.line) == (Path("games", name), line)
    assert words in str(fault)


def test_an_untranslated_string_is_found_in_the_module_and_then_in_the_gettext_file():
    line = edit('"white pawn"', '"pale pawn"')
    assert ("games/hexapawn.py", line, "“pale pawn” has no Italian") in checked()
    edit('_("Choose a pawn.")', '_("Your move.")')
    run("strings")
    lines = Path("games/hexapawn.it.po").read_text("utf-8").splitlines()
    assert (
        "games/hexapawn.it.po",
        lines.index('msgid "pale pawn"') + 1,
        "“pale pawn” has no Italian",
    ) in checked()
    assert 'msgid "Your move."' not in lines
    edit("[it, en]", "[en]", "edition.yaml")
    assert checked() == []


def test_a_translation_outlives_a_rewording_that_is_undone():
    translate()
    for old, new in (("white pawn", "pale pawn"), ("pale pawn", "white pawn")):
        edit(old, new)
        run("strings")
    assert game_translations("hexapawn", "it")["white pawn"] == ["È white pawn"]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "cp1252", "utf-16"])
def test_a_gettext_file_is_read_as_windows_saves_it(encoding):
    open_games(Path())
    write("games/hexapawn.it.po", 'msgid "white pawn"\r\nmsgstr "Però è lì"\r\n'.encode(encoding))
    assert game_translations("hexapawn", "it")["white pawn"] == ["Però è lì"]


def test_a_game_that_replaces_ours_has_its_own_words_and_not_our_table(monkeypatch):
    ours = game_translations("picaria", "it")
    games.load("picaria")
    monkeypatch.setitem(sys.modules, "playable.games.picaria", sys.modules["playable.games.picaria"])
    write("games/picaria.py", fence("python").replace('id="hexapawn"', 'id="picaria"'))
    write("games/picaria.it.po", 'msgid "white pawn"\nmsgstr "soldatino"')
    assert open_games(Path()) == []
    assert game_translations("picaria", "it")["white pawn"] == ["soldatino"]
    game = games.load("picaria")
    assert table_for(game, game.setup()) is None
    open_games(None)
    assert game_translations("picaria", "it") == ours


def test_a_game_gets_the_words_of_the_code_that_it_shares():
    write("games/cousin/__init__.py", "from . import rules")
    write("games/cousin/rules.py", "from playable.games.tapatan import GAME")
    games.use("games")
    assert game_translations("cousin", "it") == game_translations("tapatan", "it")


def test_a_game_without_an_entry_and_a_planted_leak_are_faults():
    translate()
    write("games/guess.py", GUESS)
    assert checked() == [("games/guess.py", 1, "this game has no entry, and so no page")]
    line = edit("return self if seat == 0 or", "return self if seat != 1 or", "games/guess.py")
    assert any(it[:2] == ("games/guess.py", line - 1) and "the view leaks" in it[2] for it in checked())


@pytest.mark.parametrize(
    ("code", "words"), [("1 // 0", "ZeroDivisionError"), ("while True: pass", "running")]
)
def test_the_battery_names_the_line_that_fails_or_never_ends(code, words, monkeypatch):
    translate()
    Path("entries/hexapawn/en.md").unlink()
    Path("entries/hexapawn/it.md").unlink()
    line = edit("rival = 1 - self.mover", code)
    monkeypatch.setattr(watchdog, "CALL_SECONDS", 1)
    ((file, at, cause),) = checked()
    assert (file, at) == ("games/hexapawn.py", line)
    assert words in cause
