import json
from dataclasses import replace

import pytest
from typer.testing import CliRunner

from catalog.analysis.character import selfplay
from catalog.analysis.character.likeness import Likenesses
from catalog.cli import app
from catalog.reading import read_edition
from catalog.search import Query, select
from playable import games

PORTRAITS = read_edition().portraits


@pytest.mark.parametrize("game_id", selfplay.measurable())
def test_stored_measurements_are_of_todays_rules(game_id):
    assert not selfplay.is_stale(game_id, PORTRAITS.get(game_id)), "run `fogliaccio measure`"


def test_a_change_of_rules_changes_the_hash_and_a_change_of_picture_does_not():
    tris = games.load("tris")
    misere = replace(tris, start=lambda setup: tris.start(replace(setup, variant="misere")))
    assert selfplay.fingerprint(misere) != selfplay.fingerprint(tris)
    assert selfplay.fingerprint(replace(tris, picture=None)) == selfplay.fingerprint(tris)


def test_the_stored_command_remakes_the_file():
    stored = PORTRAITS["tris"]
    assert stored.command == f"fogliaccio measure tris --games {stored.games} --duels {stored.duels}"
    assert selfplay.measure("tris", stored.games, stored.duels) == stored


def test_check_names_what_is_out_of_date(monkeypatch):
    monkeypatch.setattr(selfplay, "fingerprint", lambda game: "other")
    result = CliRunner().invoke(app, ["measure", "achi", "--check"])
    assert "changed since: achi" in str(result.exception)


def test_figures_follow_from_the_counts():
    counts = {"turns": list(range(1, 101)), "choices": [2, 4] * 50, "draws": 10, "seat_wins": [70, 30]}
    found = PORTRAITS["tris"].model_copy(update=counts | {"duels": 100, "hard_wins": 60, "pure": False})
    assert found.length == (50.5, 40, 61)
    assert sum(games for _start, games in found.histogram) == 100
    assert found.breadth == pytest.approx((3, 2.8, 3.2), abs=0.01)
    assert found.drawn == pytest.approx((0.1, 0.055, 0.174), abs=0.001)
    assert (found.favoured, found.length_class, found.temper) == (0, "medium", "luck")
    assert found.model_copy(update={"seat_wins": [55, 45]}).favoured is None


def test_one_can_ask_for_a_short_game_of_luck_for_five():
    found = select(read_edition(), Query(lengths=["Breve"], luck=["fortuna"], players=5))
    assert "auto-hop" in [entry.id for entry in found]
    assert "inkognito" not in [entry.id for entry in found]
    listed = CliRunner().invoke(
        app, ["list", "--length", "short", "--luck", "luck", "--players", "5", "--json"]
    )
    assert [entry["id"] for entry in json.loads(listed.output)] == [entry.id for entry in found]


def test_games_like_this_one_say_what_they_share():
    catalog = read_edition()
    achi = next(entry for entry in catalog.entries if entry.id == "achi")
    alike = Likenesses(catalog).of(achi)
    assert "tapatan" in [like.entry.id for like in alike]
    for like in alike:
        assert like.terms
        assert all(term in achi.terms(kind) and term in like.entry.terms(kind) for kind, term in like.terms)


def test_a_page_shows_the_charts_with_their_counts_and_command(site):
    stored = PORTRAITS["auto-hop"]
    page = (site / "it/games/auto-hop/index.html").read_text("utf-8")
    assert stored.command in page
    assert f"Dati da {stored.games} partite" in page
    assert "Giochi simili" in page
