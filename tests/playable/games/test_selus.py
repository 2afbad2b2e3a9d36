"""Selus, rule by rule."""

import pytest

from playable.bots.solving import solve
from playable.core import InputError
from playable.core.errors import IllegalMoveError
from playable.games.selus import rules
from playable.games.selus.rules import LOOP, PLACE, Ending
from playable.scene import Item, Look
from tests.playable.games.seeing import refusal
from tests.playable.playing import log, played

ENDLESS = "4,5,0,1,2,3/3,2,1,4,0,1/8,6,5,4,3,2 s"


def sown(moves, variant=None, mover="s", **pits):
    """The seeds not in these pits are North's captures."""
    rows = "/".join(",".join(str(pits.get(file + rank, 0)) for file in "abcdef") for rank in "321")
    rest = 54 - sum(int(str(count).rstrip("sn")) for count in pits.values())
    return played("selus", moves, variant, position=f"{rows} {mover} 0 {rest}")


def pits(session):
    return {name: count for name, count in zip(LOOP, session.position.seeds, strict=True) if count}


def test_each_side_owns_its_row_and_the_right_half_of_the_middle_one():
    assert set(pits(played("selus")).values()) == {3}
    assert " ".join(played("selus").legal()) == "a1 b1 c1 d1 e1 f1 f2 e2 d2"
    north = played("selus", position="3,3,3,3,3,3/3,3,3,3,3,3/3,3,3,3,3,3 n")
    assert " ".join(north.legal()) == "f3 e3 d3 c3 b3 a3 a2 b2 c2"


def test_seeds_follow_one_loop_and_the_turn_ends_in_an_empty_pit():
    session = sown("f1", f1=5)
    assert pits(session) == {"f2": 1, "e2": 1, "d2": 1, "f3": 1, "e3": 1}
    assert session.position.mover == 1
    assert log(session)[-1].startswith("Kwah!")
    assert pits(sown("a3", mover="n", a3=4)) == {"a2": 1, "b2": 1, "c2": 1, "a1": 1}


def test_a_last_seed_among_others_is_sown_on_with_them():
    assert pits(sown("a1", a1=1, b1=2)) == {"c1": 1, "d1": 1, "e1": 1}


def test_a_whole_lap_sows_into_its_own_pit():
    assert pits(sown("b1", b1=18)) == dict.fromkeys(LOOP, 1)


def test_a_four_becomes_the_sowers_wegue_on_either_side_and_ends_the_turn():
    for start, end in (("a1", "b1"), ("d2", "f3")):
        position = sown(start, **{start: 1, end: 3, "c3": 1}).position
        assert (position.owner(PLACE[end]), position.seeds[PLACE[end]], position.mover) == (0, 4, 1)


def test_the_first_move_makes_no_wegue_but_the_second_may():
    assert not any(played("selus", "a1").position.wegues)
    assert any(played("selus", position="3,3,3,3,3,3/3,3,3,3,3,3/3,3,3,3,3,3 n").position.play("f3").wegues)


@pytest.mark.parametrize("wegue", ["4s", "4n"])
def test_a_last_seed_in_anyones_wegue_is_captured_with_one_more(wegue):
    session = sown("b1", b1=1, c1=wegue, e1=1)
    assert (pits(session)["c1"], session.position.captured[0], session.position.mover) == (3, 2, 1)


def test_an_empty_wegue_gives_only_the_last_seed():
    assert sown("b1", b1=1, c1="0n").position.captured[0] == 1


def test_seeds_that_pass_a_wegue_stay_in_it():
    assert pits(sown("b1", b1=2, c1="4n")) == {"c1": 5, "d1": 1}


def test_an_ordinary_ayemi_is_sown_on():
    assert pits(sown("d2", d2=10, a1=1))["c1"] == 1


def test_ones_own_wegue_in_ones_own_ayemi_ends_the_turn_with_no_capture():
    session = sown("d2", d2=10, a1="4s", c1=1)
    assert (pits(session)["a1"], session.position.captured[0], session.position.mover) == (5, 0, 1)


def test_the_rivals_wegue_in_ones_own_ayemi_gives_no_capture_and_one_sows_again():
    session = sown("d2", d2=10, a1="4n", c1=1)
    assert (pits(session)["a1"], session.position.captured[0], session.position.mover) == (5, 0, 0)
    assert sown("d2", d2=10, a1="4n").position.mover == 1


def test_one_captures_in_the_rivals_ayemi():
    assert sown("d2", d2=1, f3="4n").position.captured[0] == 2


@pytest.mark.parametrize(
    ("start", "end", "wegue", "mover"), [("b1", "c1", "4s", 0), ("d2", "f3", "4n", 0), ("b1", "c1", "4n", 1)]
)
def test_massawa_gives_another_move_for_ones_own_wegue_or_the_rivals_ayemi(start, end, wegue, mover):
    table = {start: 1, end: wegue, "e1": 1}
    assert sown(start, "massawa", **table).position.mover == mover
    assert sown(start, **table).position.mover == 1


def test_only_a_player_with_nothing_to_sow_passes():
    assert sown("", b1="4s", c3=1).legal() == ["pass"]
    with pytest.raises(IllegalMoveError, match="only when"):
        played("selus", "pass")


@pytest.mark.parametrize(("move", "why"), [("b1", "is a wegue"), ("c3", "not one of your"), ("e1", "empty")])
def test_a_refused_pit_is_explained(move, why):
    with pytest.raises(IllegalMoveError, match=why):
        sown(move, a1=1, b1="4s", c3=1)


def test_the_end_counts_captures_and_ones_own_wegues():
    result = sown("b1", b1=1, c1="4n", c3="26s").result
    assert (result.winners, str(result.reason)) == ((0,), "Nothing is left to sow: 28 seeds to 26.")
    assert sown("b1", b1=1, c1="4n", c3="25s").result.scores == (0.5, 0.5)


def test_a_relay_that_would_never_end_stops_after_a_hundred_handfuls(monkeypatch):
    session = played("selus", "a1", position=ENDLESS)
    assert log(session)[0] == "South sows 100 handfuls, from a1 on."
    assert (sum(session.position.seeds), session.position.mover) == (54, 1)
    # It truly is endless: after 54 handfuls all is as it was, and a1 is to be lifted again.
    monkeypatch.setattr(rules, "MOST_HANDFULS", 54)
    seeds, stops, ending = session.positions[0].relay(0)
    assert (tuple(seeds), stops[-1], ending) == (session.positions[0].seeds, 0, Ending.ENDLESS)


def test_seeds_fall_one_by_one_and_ever_faster():
    session = played("selus", "a1")
    shown = [event for event in session.events[0] if event.moment]
    assert [event.moment.hand for event in shown[:6]] == [3, 2, 1, 0, 4, 3]
    assert all(sum(event.moment.seeds) + event.moment.hand == 54 for event in shown)
    assert shown[-1].moment.seeds == session.position.seeds
    assert min(event.pause for event in shown) < shown[1].pause / 4


@pytest.mark.parametrize(("text", "why"), [("3,3/3", "three rows"), (ENDLESS + " 1 0", "not 55")])
def test_a_bad_position_is_refused(text, why):
    with pytest.raises(InputError, match=why):
        played("selus", position=text)


def test_the_problem_on_the_page_has_one_solution():
    verdict = solve(played("selus", position="4n,0,0,3n,5n,0/5s,0,0,1,6s,2/7,0,1,0,1,5s s 6 8"), 600)
    assert (verdict.worth.outcome, verdict.worth.plies, verdict.best) == (1, 10, ["a1"])


def test_at_a_shared_screen_the_second_players_pits_are_lit_too():
    session = played("selus")
    session.play(session.legal()[0])
    scene = session.game.picture(session.position, Look(seat=0, asked=True))
    lit = {item.id for item in scene.items if isinstance(item, Item) and item.id.startswith("lit-")}
    assert session.position.mover == 1
    assert lit == {f"lit-{pit}" for pit in session.legal()}


def test_a_refused_pit_says_why():
    assert refusal(played("selus"), "cell-a3") == "a3 is not one of your pits."
    assert "nobody sows" in refusal(played("selus", "d1 d3 a1 b3 b1"), "cell-e3")


def test_a_relay_is_told_in_two_sentences_and_soon_falls_by_the_handful():
    session = played("selus", "d1")
    handfuls = len(session.positions[0].relay(3)[1]) - 1
    assert len(log(session)) == 2
    assert len(session.events[0]) <= 24 + 2 * handfuls


def test_the_computers_pits_are_not_lit():
    session = played("selus", "a1")
    scene = session.game.picture(session.position, Look(seat=0))
    assert not [item for item in scene.items if isinstance(item, Item) and item.id.startswith("lit-")]
