"""Axe-core on each kind of page, and a game of each kind without a pointer or without sight."""

from dataclasses import replace

import pytest

from catalog.bench import axe
from catalog.bench.access import WAYS, BarrierError, by_keyboard, by_tree
from catalog.bench.itinerary import short_game
from playable import games
from playable.present.stance import CURTAIN, hand

VIEWS = [(axe.PHONE, "light"), (axe.PHONE, "dark")]
KINDS = {
    "place": "tris",
    "move": "dueling-archbishops",
    "dice": "auto-hop",
    "cards and a curtain": "fermate-colombo",
    "interruption": "caramba",
    "race": "orbit",
    "drag puzzle": "holyominoes",
    "tile preview": "schatzinsel",
}


def finish_both_ways(page, url, itinerary):
    for finish in WAYS.values():
        finish(page, url, itinerary)


@pytest.mark.parametrize("kind", KINDS)
def test_a_game_of_each_kind_can_be_finished(page, url, kind):
    itinerary = short_game(games.load(KINDS[kind]))
    assert CURTAIN in itinerary.picks or "curtain" not in kind
    assert hand(0) in itinerary.picks or kind != "interruption"
    finish_both_ways(page, url, itinerary)


def test_dead_stones_can_be_marked(page, url):
    itinerary = short_game(
        games.load("go"), ["e5", "c3", "pass", "pass", "c3", "accept", "accept"], seats="human,human"
    )
    assert itinerary.moves[4:] == ["dead:c3", "accept", "accept"]
    finish_both_ways(page, url, itinerary)


def test_a_board_that_hears_no_keys_or_is_hidden_from_the_tree_is_caught(page, url):
    page.add_init_script("""
      addEventListener("keydown", (event) => event.key.startsWith("Arrow") && event.stopPropagation(), true);
      addEventListener("load", () => (document.querySelector(".fg-board").ariaHidden = "true"));""")
    last_cell = replace(short_game(games.load("tris")), names=["c1"])
    with pytest.raises(BarrierError, match="0 buttons are called “c1”"):
        by_tree(page, url, last_cell)
    # Second, since Chromium will not hide what holds the focus.
    with pytest.raises(BarrierError, match="do not reach “c1”"):
        by_keyboard(page, url, last_cell)


def test_axe_finds_nothing_on_any_kind_of_page(page, url, site):
    found = {}
    for address in axe.kinds_of_page(site):
        page.goto(url + address)
        found[address] = axe.violations(page, VIEWS)
    assert {"", "404.html", "catalog/"} <= set(found)
    assert {address: lines for address, lines in found.items() if lines} == {}


@pytest.mark.parametrize(
    ("game_id", "view"), [*zip(["fermate-colombo", "orbit", "gomoku"], axe.VIEWS, strict=False)]
)
def test_axe_finds_nothing_on_a_board_or_in_its_dialogs(page, url, game_id, view):
    assert axe.board_violations(page, url, games.load(game_id), [view]) == []


def test_axe_finds_a_fault_planted_in_one_theme(page, url):
    page.goto(f"{url}about/")
    page.add_style_tag(content="[data-theme=dark] h1 { color: #333 }")
    (found,) = axe.violations(page, VIEWS, "h1")
    assert "dark: color-contrast" in found
