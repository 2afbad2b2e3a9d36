"""`check`, `list` and `schema`, through the command's own entry point."""

import json
import sys

import pytest

from catalog.cli import main
from catalog.model.schema import entry_schema


@pytest.fixture
def run(folder, monkeypatch, capsys):
    """The exit status, the output and the message of a command."""

    def command(*arguments):
        extra = [] if arguments[0] == "schema" else ["--catalog", str(folder.path)]
        monkeypatch.setattr(sys, "argv", ["fogliaccio", *arguments, *extra])
        with pytest.raises(SystemExit) as ended:
            main()
        out, err = capsys.readouterr()
        code = ended.value.code
        return (1, out, code) if isinstance(code, str) else (code, out, err)

    return command


def test_check_passes_a_sound_catalog(folder, run):
    folder.write("a/entry.yaml", "title: A")
    assert run("check") == (
        0,
        "No faults in 2 entries and 4 terms. Issues: 0; articles: 0; lessons: 0.\n",
        "",
    )
    assert json.loads(run("check", "--json")[1]) == {"ok": True, "faults": []}


def test_check_fails_with_a_line_for_each_fault(folder, run):
    file = folder.write("a/entry.yaml", "title: A\nyaer: 1990\nmechanisms: dise\n")
    status, out, err = run("check")
    assert (status, out) == (1, "")
    assert err.splitlines()[1] == f"{file}:2: there is no field called “yaer”. Did you mean “year”?"
    assert err.splitlines()[2].startswith(f"{file}:3: ")
    status, out, _ = run("check", "--json")
    assert status == 1
    assert json.loads(out)["faults"][0] == {
        "file": str(file),
        "line": 2,
        "cause": "there is no field called “yaer”",
        "suggestion": "Did you mean “year”?",
    }


def test_list_says_how_it_read_a_question_why_each_game_fits_and_what_to_drop(folder, run):
    folder.write("a/entry.yaml", "{title: Alfa, players: 2-5, mechanisms: speed, themes: wolves}")
    out = run("list", "--text", "wolves xyzzy senza dadi", "--catalog", str(folder.path))[1]
    for said in ("“wolves” in its themes; not Dice", "Read as: “wolves”; not Dice.", "Left out “xyzzy”"):
        assert said in out
    out = run("list", "--text", "siamo in dieci", "--catalog", str(folder.path))[1]
    assert "Split into two tables of 5: 1 game.\nDrop “10 players”: 2 games." in out


def test_list_as_json_has_every_key_and_the_provenance_of_each_known_fact(folder, run):
    folder.write("a/entry.yaml", "title: Ä\nyear: 1990\nplayers: 2-3\nprovenance: {year: reconstructed}")
    folder.write("a/it.md", "Breve.")
    (entry,) = json.loads(run("list", "--players", "3", "--json")[1])
    origins = {fact: source["origin"] for fact, source in entry.pop("provenance").items()}
    assert origins == {"title": None, "year": "reconstructed", "players": None}
    empty = "other_names designers families objectives mechanisms components editions related references"
    empty += " families_added objectives_added mechanisms_added needs themes"
    empty += " families_printed objectives_printed mechanisms_printed"
    unknown = "age number pseudonym publisher origin players_printed board magazine emblem"
    unknown += " bgg wikidata picture year_approximate"
    assert entry == {
        **{key: [] for key in empty.split()},
        **dict.fromkeys(unknown.split()),
        "id": "a",
        "title": "Ä",
        "year": 1990,
        "players": [2, 3],
        "minutes": {},
        "playable": False,
        "draft": False,
        "summary": {"en": None, "it": "Breve."},
    }


@pytest.mark.parametrize(
    "flags",
    [
        "--family corsa",
        "--objective PUNTI",
        "--mechanism dadi --mechanism Velocità",
        "--year 1989-1991",
        "--publisher acme",
        "--designer rossi",
        "--size micro",
        "--text alhpa",
    ],
)
def test_each_filter_narrows_the_list(folder, run, flags):
    terms = "families: race\nobjectives: points\nmechanisms: [dice, speed]\nboard: 3x3"
    folder.write("a/entry.yaml", f"title: Alpha\nyear: 1990\npublisher: Acme\ndesigners: Ada Rossi\n{terms}")
    folder.write("b/entry.yaml", "title: B\nmechanisms: speed")
    assert [entry["id"] for entry in json.loads(run("list", *flags.split(), "--json")[1])] == ["a"]


def test_the_table_shows_a_title_as_it_was_written(folder, run):
    folder.write("a/entry.yaml", "title: '[red]A[/b] :smile: <|*'\nplayers: 2,3,4,6")
    row = next(line for line in run("list")[1].splitlines() if "[red]A[/b] :smile: <|*" in line)
    assert "2-4,6" in row


def test_nothing_found_is_no_error_but_an_unknown_term_is(folder, run):
    folder.write("a/entry.yaml", "title: A")
    assert run("list", "--players", "9", "--json") == (0, "[]\n", "")
    status, out, err = run("list", "--family", "rase")
    assert (status, out) == (1, "")
    assert "Nearest: race" in err


def test_schema_prints_the_schema(run):
    assert json.loads(run("schema")[1]) == entry_schema()
