import re

import pytest

from catalog.analysis.crowding import crowding, pieces_on_board
from catalog.model.sizes import cells_of
from catalog.reading import read_edition
from playable import games
from playable.core.session import Session

CHARTED = [
    entry
    for entry in read_edition().entries
    if entry.playable and entry.board and entry.magazine and entry.magazine.issue == "37"
]


@pytest.mark.parametrize(
    ("game_id", "moves", "pieces"),
    [
        ("achi", "b2 a1 b1", 3),  # five more are in hand
        ("picaria", "", 0),  # the bar on the centre is no piece
        ("pogo", "a1-b2 b3-b2", 12),  # stacked or not
        ("selus", "d1 d3 a1 b3 b1", 54),  # two wegues, nothing captured
        ("knight-court", "b1-a2 b3-a2", 5),
    ],
)
def test_only_pieces_on_the_board_count(game_id, moves, pieces):
    session = Session(games.load(game_id))
    session.play_all(moves.split())
    assert pieces_on_board(session.game, session.position) == pieces


@pytest.mark.parametrize("entry", CHARTED, ids=lambda entry: entry.id)
def test_the_drawn_board_has_the_cells_that_its_entry_states_and_some_pieces(entry):
    found = crowding(entry.id)
    assert found.cells == cells_of(entry.board)
    assert found.peak > 0


def test_the_games_are_seeded(monkeypatch, tmp_path):
    def played_afresh(cache):
        monkeypatch.setenv("FOGLIACCIO_CACHE", str(tmp_path / cache))
        return crowding("akidada")

    assert played_afresh("one") == played_afresh("two")


def test_each_playable_game_of_the_issue_has_a_chart(site):
    page = (site / "issues/37/small-boards/index.html").read_text("utf-8")
    assert sorted(re.findall(r'<li data-game="([^"]+)"', page)) == sorted(entry.id for entry in CHARTED)


def test_every_figure_of_an_article_has_its_board_on_the_page(site):
    pages = [page.read_text("utf-8") for page in site.glob("**/issues/*/*/index.html")]
    pressed = [set(re.findall(r"data-record=\"[^\"]*?game&quot;: &quot;([\w-]+)", page)) for page in pages]
    assert any(pressed)
    for page, wanted in zip(pages, pressed, strict=True):
        assert wanted <= set(re.findall(r'<fogliaccio-game[^>]*?\sgame="([^"]+)"', page))
