"""Das Geheimnis der Schatzinsel. The tiles, paths and dice that it shares are tested with Schatzinsel."""

from dataclasses import replace
from random import Random

import pytest

from playable import games
from playable.core import Budget, put
from playable.families.island.forest import HIDDEN, NOWHERE, TILES
from playable.families.island.rules import ENGLISH, PIRATES, ROUNDS, Phase
from playable.games.geheimnis_der_schatzinsel.rules import ISLANDERS, Secret
from playable.games.geheimnis_der_schatzinsel.strategy import Digger, Islander
from playable.match.series import play_out
from tests.playable.families.islands import after, forest, men
from tests.playable.games.seeing import scene_of
from tests.playable.playing import log, played

ID = "geheimnis-der-schatzinsel"
ROAD = forest(a3="lane2", b3="star1", c3="lane2", d2="star1", e1="lane2")
# The tight bends of c3, c4 and b3 close a ring once c4 and b3 are both turned. All else runs straight.
OPEN = forest(**dict.fromkeys(TILES, "star1") | {"c3": "clover1", "c4": "lane3", "b3": "lane2"})
TRAP = "red1 c4 way2 b3 way1"


def secret(english="", pirates="", **fields):
    return Secret(**{"camp": (4, 4), "store": (12, 12), "tiles": ROAD, "men": men(english, pirates)} | fields)


def hunt(english="", pirates="", **fields):
    """The islanders are to throw."""
    return secret(english, pirates, **{"turn": ISLANDERS, "actor": ISLANDERS, "tiles": OPEN} | fields)


def caught():
    """A pirate is in a ring, the English have had no action, and the pirates are to throw."""
    return after(hunt(pirates="c3"), f"{TRAP} done red0")


def test_each_crew_starts_with_six_men_and_twelve_sacks_and_the_forest_face_down():
    position = played(ID).position
    assert (position.camp, position.store, set(position.tiles)) == ((6, 6), (12, 12), {HIDDEN})


def test_the_order_is_english_pirates_islanders():
    session = played(ID, "red1 done red3 done red3 done red1")
    assert [p.mover for p in session.positions if p.phase is Phase.ACT] == [0, 1, 2, 0]


def test_turning_a_tile_face_up_is_an_action_that_nobody_can_refuse():
    session = played(ID, "red2 a3 lane way2")
    assert session.position.actions == 1
    assert "camp-a3" in session.legal()
    assert log(session)[-1] == "Red lays a tile on a3."


def test_a_path_into_a_face_down_tile_is_a_dead_end():
    assert not [move for move in played(ID, "red3 a3 lane way2 camp-a3").legal() if move.startswith("a3")]


def test_actions_may_be_shared_out_among_men_and_tiles():
    position = after(secret(), "red4 camp-a3 a3-c3 camp-a3 c1 allow way2")
    assert (position.men, position.turn) == (men("a3 c3"), PIRATES)


def test_a_man_who_boards_brings_one_sack_and_may_go_back_to_camp_for_nothing():
    position = after(secret("e1"), "red2 e1-ship")
    assert (position.store, position.cargo, position.aboard) == ((11, 12), (1, 0), (1, 0))
    back = after(position, "ship-camp")
    assert (back.camp, back.aboard, back.actions) == ((5, 4), (0, 0), 1)


def test_the_rival_may_say_no_once_a_turn_and_another_tile_may_be_turned():
    position = after(secret(), "red1 c1 object")
    assert (position.actions, position.mover) == (1, ENGLISH)
    assert "c1" not in position.moves()
    assert after(position, "c2").phase is Phase.HOLD


def test_no_tile_is_turned_under_a_man():
    assert "c3" not in after(secret(pirates="c3"), "red1").moves()
    assert "c3" not in after(hunt(pirates="c3"), "red1").moves()


def test_a_duel_gives_the_winner_a_man_a_sack_and_a_step_even_as_defender():
    lost = after(secret("a3", "c3"), "red2 a3-c3 red1 red0")
    assert (lost.camp, lost.store, lost.cargo, lost.mover) == ((4, 5), (11, 12), (0, 1), PIRATES)
    onward = after(lost, "c3-e1")
    assert (onward.men, onward.mover, onward.actions) == (men("", "e1"), ENGLISH, 1)


def test_the_winners_step_may_start_another_duel():
    again = after(secret("a3", "c3 e1"), "red1 a3-c3 red2 c3-e1")
    assert (again.phase, again.actor) == (Phase.DUEL, ENGLISH)


def test_gold_aboard_is_safe():
    poor = {"store": (12, 0), "cargo": (0, 3)}
    assert after(secret("a3", "c3", **poor), "red1 a3-c3 red2").cargo == (0, 3)
    assert after(hunt(**poor), "red0").hoard == 0


def test_on_two_and_two_the_islanders_do_nothing():
    position = after(hunt(), "red2")
    assert (position.turn, position.hoard) == (ENGLISH, 0)


@pytest.mark.parametrize(
    ("throw", "english", "store"),
    [
        ("red3", "", (11, 12)),
        ("red3", "c3", (12, 12)),
        ("red1", "c3", (12, 11)),
        ("red4", "c3", (11, 12)),
        ("red4", "", (10, 12)),
    ],
)
def test_the_islanders_take_a_sack_from_a_crew_that_is_not_in_the_forest_and_one_for_four_alike(
    throw, english, store
):
    position = after(hunt(english), throw)
    assert (position.store, position.hoard, position.actions) == (store, 24 - sum(store), 3)


def test_two_turns_shut_a_pirate_in_a_ring_as_in_randolphs_example():
    assert after(hunt(pirates="c3"), TRAP.rsplit(" ", 2)[0]).prisoner == NOWHERE
    position = after(hunt(pirates="c3"), TRAP)
    assert (position.prisoner, position.hoard, position.store) == (TILES["c3"], 1, (12, 11))


def test_only_the_colour_thrown_can_be_trapped():
    assert after(hunt("c3", "a1"), TRAP).prisoner == NOWHERE


def test_a_prisoner_is_eaten_unless_two_dice_show_his_colour():
    assert after(caught(), "red3").men == men()
    assert after(caught(), "red3").points(PIRATES) == caught().points(PIRATES) - 1
    assert after(caught(), "red2").men == men("", "c3")


def test_a_prisoner_escapes_by_opening_the_ring_and_stepping_away():
    opened = after(caught(), "red2 c4 allow way1")
    assert after(opened, "done").men == men()
    free = after(opened, next(move for move in opened.moves() if move.startswith("c3-")))
    assert (free.prisoner, free.in_forest(PIRATES)) == (NOWHERE, 1)


def test_a_prisoner_whose_ring_another_has_opened_is_free():
    position = after(hunt(pirates="c3"), f"{TRAP} c4 way1 red0 red3")
    assert (position.prisoner, position.men) == (NOWHERE, men("", "c3"))


def test_thirteen_points_of_men_and_sacks_end_the_game():
    position = after(secret("e1", camp=(5, 6), store=(6, 6), cargo=(6, 6)), "red1 e1-ship")
    assert (position.totals(), position.result().winners) == ((13, 12, 11), (ENGLISH,))


def test_the_islanders_claim_what_is_left_in_the_camps_and_may_win_by_it():
    position = after(secret("e1", camp=(5, 6), store=(6, 12), cargo=(6, 0)), "red1 e1-ship")
    assert (position.totals(), position.result().winners) == ((13, 6, 17), (ISLANDERS,))


def test_the_islanders_count_only_captured_sacks_towards_thirteen():
    assert after(hunt(hoard=11, store=(6, 7)), "red3").result() is None
    assert after(hunt(hoard=12, store=(6, 6)), "red3").result().winners == (ISLANDERS,)


def test_two_empty_camps_end_the_game():
    assert after(hunt(hoard=9, store=(1, 0), cargo=(8, 6)), "red3").result().winners == (ENGLISH,)


def test_a_game_that_stalls_is_scored_as_it_stands():
    assert after(hunt(rounds=ROUNDS - 1), "red2").result().ending == "limit"


def test_in_three_games_everyone_plays_every_role_and_points_add_up():
    position, english = played(ID, variant="three-games").position, []
    for cargo in (7, 8, 9):
        assert position.result() is None
        position = after(position, "next") if english else position
        english.append(after(position, "red1").mover)
        position = after(replace(position, store=(0, 12), cargo=(cargo, 0)), "red0")
    assert english == [0, 1, 2]
    assert (position.totals(), position.result().winners) == ((31, 32, 33), (2,))


def turn_by(player, position):
    role = position.turn
    while position.turn == role:
        position = position.play("allow" if position.phase is Phase.ANSWER else player.choose(position))
    return position


def test_the_computer_islanders_spring_a_trap():
    position = turn_by(Islander("hard", Random(0), Budget(2000)), after(hunt(pirates="c3"), "red1"))
    assert position.ring(position.prisoner)
    assert position.hoard == 1


def test_the_computer_islanders_break_a_road_when_there_is_nobody_to_trap():
    tiles = put(ROAD, TILES["a1"], HIDDEN)
    position = turn_by(Islander("hard", Random(0), Budget(2000)), after(hunt("c3", tiles=tiles), "red1"))
    assert "c3-e1" not in position.steps(ENGLISH, [TILES["c3"]])


def test_a_computer_crew_frees_its_prisoner():
    position = turn_by(Digger("medium", Random(0), Budget(2000)), after(caught(), "red2"))
    assert position.points(PIRATES) >= caught().points(PIRATES)


def test_medium_computers_finish_by_the_games_own_rule():
    game = games.load(ID)
    assert play_out(game, game.setup(), ["medium"] * 3, Random(0)).result.ending == "rule"


def test_the_scores_count_the_gold_that_the_islanders_would_take_and_show_no_race_to_thirteen():
    scores = scene_of(ID, after(secret(), "red3")).scores
    assert list(map(str, scores)) == ["English: 4", "Pirates: 4", "Islanders: 0+24"]


def test_the_end_tells_how_each_score_adds_up():
    sums = secret(cargo=(3, 0), hoard=2, store=(7, 12)).reckoning().sums
    assert str(sums[0]) == "has 7: 4 in men, 3 in sacks aboard."
    assert str(sums[2]) == "has 21: 2 in sacks taken, 19 left in the camps."
