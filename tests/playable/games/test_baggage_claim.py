from dataclasses import replace
from random import Random

import pytest

from catalog.cli import terminal
from playable.bots import choose
from playable.core.errors import MoveError
from playable.games.baggage_claim.rules import SPOTS
from tests.playable.games.seeing import answer, seated
from tests.playable.host.desks import Board
from tests.playable.playing import log, played, reply
from tests.playable.tables import table_at

BLOCKED = "a1 5 b1 4 ask-b"  # Red asks Blue for Berlin


def game(moves="", players=2):
    return played("baggage-claim", moves, players=players)


def test_forty_suitcases_lie_in_ten_airports_and_high_numbers_are_scarce():
    assert len(game().legal()) == 40
    assert game("a1").position.odds() == [6, 6, 5, 4, 4, 4, 4, 3, 3, 1]


def test_the_next_number_is_kept_and_the_turn_goes_on_here_or_elsewhere():
    session = game("a1 1 a2 2 j4 3")
    assert (session.position.found, session.position.mover) == ((3, 0), 0)
    assert not {"a1", "a2", "j4"} & set(session.legal())


def test_any_other_number_is_turned_back_and_ends_the_turn():
    session = game("a1 2")
    assert (session.position.found, session.position.mover) == ((0, 0), 1)


def test_a_suitcase_keeps_its_number():
    assert game("a1 2 b1 5 a1").legal() == ["2"]


def test_an_airport_holds_one_plane():
    with pytest.raises(MoveError, match="Ask it to leave with ask-a"):
        game("a1 2 a2")


@pytest.mark.parametrize(("number", "found"), [(1, (0, 1)), (9, (0, 0))])
def test_whoever_gives_way_turns_one_suitcase_and_the_asker_must_land(number, found):
    session = game(f"{BLOCKED} c1 {number}")
    assert (session.position.found, session.position.mover) == (found, 0)
    assert session.legal() == ["b1", "b2", "b3", "b4"]


def test_giving_way_needs_a_free_airport_but_no_search():
    assert not {"a", "a2", "b", "b2"} & set(game(BLOCKED).legal())
    assert game(f"{BLOCKED} c").position.planes == (0, 2)


def test_the_token_buys_one_refusal_for_one_turn():
    assert "ask-b" not in game(f"{BLOCKED} stay").legal()
    with pytest.raises(MoveError, match="already spent"):
        game(f"{BLOCKED} stay c1 7 b2 7 ask-b stay")


def test_a_player_refused_everywhere_passes():
    assert replace(game(f"{BLOCKED} stay").position, lying=1 << SPOTS.index("b1")).moves() == ["pass"]


def test_the_tenth_suitcase_wins():
    assert game(" ".join(f"{SPOTS[n]} {n + 1}" for n in range(10))).result.winners == (0,)


def test_the_log_tells_neither_which_suitcase_was_turned_nor_its_number():
    assert log(game("a3 7")) == ["Athens: Red misses number 1."]


@pytest.mark.parametrize(("level", "remembers"), [("hard", True), ("easy", False)])
def test_hard_remembers_an_old_glimpse_and_easy_forgets_it(level, remembers):
    session = game("a1 2 " + "b1 5 c1 6 " * 15 + "b1 5 d1 1")
    assert (
        {choose(session.game, session.observe(0), level, Random(n)) for n in range(5)} == {"a1"}
    ) == remembers


def test_people_at_one_screen_share_a_glimpse_with_no_curtain_and_it_leaves_no_trace():
    def after(spot, seed):
        board = Board("baggage-claim", seats="human,human", seed=seed)
        board.send("pick", pick=spot)
        board.send("advance")
        glimpse = board.text("prompt")
        assert board.frame["fleeting"]
        assert board.frame["wait"] > 1500
        return glimpse[-3:], board.settle().frame

    (one, first), (other, second) = after("a1", 2), after("a3", 5)
    assert one != other
    assert first == second
    assert not first["curtain"]
    assert not first["can"]["undo"]


def test_the_terminal_shows_a_glimpse(monkeypatch, capsys):
    typed = iter(["d3", "quit"])
    monkeypatch.setattr("builtins.input", lambda _prompt: next(typed))
    terminal.play(table_at(game(), ["human", "human"], quick=True))
    assert "Delhi, suitcase 3: number" in capsys.readouterr().out


def test_the_hint_does_not_remember_a_suitcase():
    session = game("a1 2 b1 5 c1 1")
    assert reply(session) == "a1"
    tables = [table_at(session, ["human", "easy"], seed) for seed in range(8)]
    for table in tables:
        table.screen.advise()
    assert len({table.screen.selection.hint for table in tables}) > 4


def test_a_suitcase_elsewhere_recalls_the_airport_that_was_asked_for():
    assert "must land there" in answer(seated(game("a2 1 a1 5 b1 4 ask-b c2 1")), "e1")
