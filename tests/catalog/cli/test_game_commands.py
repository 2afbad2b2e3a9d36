import io
import json
import sys

import pytest

from catalog.cli import main
from playable import games
from playable.bots import solving


@pytest.fixture
def run(monkeypatch, capsys):
    """Runs a command. Returns its output, or raises with its message."""

    def command(*words, typing=""):
        monkeypatch.setattr(sys, "argv", ["fogliaccio", *map(str, words)])
        monkeypatch.setattr(sys, "stdin", io.StringIO(typing))
        with pytest.raises(SystemExit) as stop:
            main()
        if stop.value.code:
            raise stop.value
        return "".join(capsys.readouterr())

    return command


def test_perft_counts_sequences(run):
    assert run("perft", "tris", 6) == "54720\n"
    assert run("perft", "auto-hop", 4, "--players", 6) == "36\n"
    assert run("perft", "tris", 1, "--position", "b2, a1") == run(
        "perft", "tris", 1, "--position", ".../.x./o.."
    )


def test_what_a_search_cannot_prove_is_listed_on_another_core(run, monkeypatch):
    asked = ("solve", "picaria", "--variant", "nine-points", "--position", "a1", "--json")
    here = json.loads(run(*asked))
    monkeypatch.setattr(solving, "SMALL", 0)
    monkeypatch.setattr(solving, "SEARCH_SHARE", 0)
    aside = json.loads(run(*asked))
    assert (here["method"], aside["method"]) == ("retrograde", "retrograde by symmetry")
    assert all(aside[key] == here[key] for key in ("value", "plies", "best"))


def test_solve_gives_the_value_the_plies_and_the_best_moves(run):
    achi, tris = (json.loads(run("solve", game, "--json")) for game in ("achi", "tris"))
    assert (achi["value"], achi["plies"], achi["best"]) == ("win", 11, ["b2"])
    assert (tris["value"], tris["plies"], tris["positions"]) == ("draw", None, 5478)
    assert "A loss for the side to move, in 10 plies" in run("solve", "achi", "--position", "b2")


def test_a_match_is_repeatable_and_its_records_replay(run, tmp_path):
    words = ("match", "hols-der-geier", "--bots", "easy,random,random", "--games", 6, "--seed", 3, "--json")
    report = json.loads(run(*words, "--records", tmp_path / "games"))
    assert report == json.loads(run(*words))
    assert (sum(report["wins"]) + report["draws"], len(report["wins"]), report["mean_moves"]) == (6, 3, 60)
    replays = [json.loads(run("replay", file, "--json")) for file in (tmp_path / "games").iterdir()]
    assert [(seen["moves"], seen["legal"], len(seen["result"])) for seen in replays] == [(60, [], 3)] * 6


def test_a_game_in_the_terminal_survives_mistakes_and_is_recorded(run, tmp_path):
    record = tmp_path / "game.json"
    typing = "a1\na1\nc3\nundo\nhint\nb2\nb1\nc2\nc1\n"
    said = run("play", "tris", "--seats", "human,human", "--record", record, typing=typing)
    assert "a1 is already marked" in said
    assert "Hint: b2" in said
    assert "Blue wins." in said
    assert json.loads(run("replay", record, "--json")) == {"moves": 5, "legal": [], "result": [1, 0]}
    assert "[C]" in run("replay", record)


def test_the_terminal_keeps_a_bid_secret_from_the_next_person(run):
    said = run("play", "hols-der-geier", "--seats", "human,human", "--seed", 1, typing="\n13\n\nquit\n")
    assert "Red: a card face down" in said
    assert "bids 13" not in said


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (("perft", "ahci", 1), "Nearest: achi"),
        (("solve", "tris", "--variant", "wlid"), "Nearest: wild"),
        (("solve", "tris", "--position", "b2 b2"), "Move 2"),
        (("solve", "hols-der-geier"), "cannot be solved"),
        (("match", "tris", "--bots", "hard,hrad"), "Nearest: hard"),
        (("match", "tris", "--bots", "hard"), "for 2 players"),
        (("match", "auto-hop", "--players", 3), "one name a seat"),
        (("play", "tris", "--seats", "human,robot"), "robot"),
        (("replay", "missing.json"), "missing.json: No such file"),
        (("bench", "--only", "strenght"), "Nearest: strength"),
    ],
)
def test_bad_input_gets_one_message(run, words, message):
    with pytest.raises(SystemExit, match=message):
        run(*words)


def test_a_match_spread_over_the_cores_is_the_same_match(run, monkeypatch):
    words = "match", "achi", "--bots", "easy,random", "--games", 30, "--seed", 4, "--json"
    alone = run(*words)
    monkeypatch.setattr("catalog.analysis.parallel.WORTH_SPREADING", 0)
    monkeypatch.setattr("catalog.analysis.parallel.cores", lambda: 2)
    assert run(*words) == alone


def test_a_game_that_the_table_loses_together_is_no_draw(run):
    found = json.loads(run("match", "rattenfaenger", "--bots", "random,random", "--games", 3, "--json"))
    assert (found["wins"], found["draws"]) == ([0, 0], 0)


def test_at_a_keyboard_a_second_enter_lifts_no_curtain_and_resigning_clears_the_screen(run, monkeypatch):
    class Keyboard(io.StringIO):
        def isatty(self):
            return True

    monkeypatch.setattr(io, "StringIO", Keyboard)
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    play = ("play", "hols-der-geier", "--seats", "human,human,easy", "--seed", 1)
    assert "Blue: " not in run(*play, typing="y\n7\n\n\n").partition("Pass the screen to Blue")[2]
    after = run(*play, typing="y\nresign\n").partition("> ")[2]
    assert after.index("\033[2J") < after.index("Pass the screen to Blue")


def test_no_record_is_replaced_by_another_match_or_by_a_game_never_begun(run, tmp_path):
    match = ("match", "tris", "--games", 3, "--records", tmp_path)
    for _again in range(2):
        run(*match, "--bots", "random,random")
    kept = {file: file.read_bytes() for file in tmp_path.iterdir()}
    with pytest.raises(SystemExit, match="holds another game"):
        run(*match, "--bots", "hard,hard")
    run("play", "tris", "--record", min(kept), typing="quit\n")
    assert {file: file.read_bytes() for file in tmp_path.iterdir()} == kept


def test_replaying_a_record_loads_only_its_game(run, tmp_path, monkeypatch):
    loaded, load = [], games.load
    monkeypatch.setattr(games, "load", lambda game_id: loaded.append(game_id) or load(game_id))
    (record := tmp_path / "a.json").write_text('{"format": 1, "game": "achi", "moves": ["b2"]}')
    run("replay", record)
    assert loaded == ["achi"]


def test_review_names_the_move_that_lost(run, tmp_path):
    file = tmp_path / "game.json"
    file.write_text(json.dumps({"format": 1, "game": "tris", "moves": ["a1", "b1", "a2", "b2", "a3"]}))
    first = {"move": 2, "seat": 1, "played": "b1", "better": "b2", "proved": True}
    assert json.loads(run("review", file, "--json")) == {"mistakes": [first]}
    assert run("review", file).startswith("Move 2. Proved: What was played here loses in 6 moves")
    file.write_text(json.dumps({"format": 1, "game": "auto-hop", "moves": []}))
    with pytest.raises(SystemExit, match="no chance and no secrets"):
        run("review", file)
