"""Schatzinsel, and the tiles, paths and duels that it shares with Das Geheimnis der Schatzinsel."""

from dataclasses import replace
from fractions import Fraction
from itertools import permutations
from random import Random

import pytest

from playable import games
from playable.core import CHANCE, Budget, put
from playable.core.errors import MoveError
from playable.families.island import art
from playable.families.island.components import KINDS
from playable.families.island.forest import CAMPS, EXITS, HIDDEN, SHIPS, TILES, mirrored
from playable.families.island.rules import ENGLISH, PIRATES, ROUNDS, Phase
from playable.games.geheimnis_der_schatzinsel.rules import Secret
from playable.games.schatzinsel.rules import Race
from playable.games.schatzinsel.strategy import Racer
from playable.match.actions import HUMAN
from playable.match.series import play_out
from tests.playable.families.islands import after, forest, men
from tests.playable.games.seeing import reason, scene_of
from tests.playable.playing import log, played
from tests.playable.tables import frame_of, table_at

# One straight road from the English fort to the English ship, with stops on a3, c3 and e1 only.
ROAD = forest(a3="lane2", b3="star1", c3="lane2", d2="star1", e1="lane2")


def race(english="", pirates="", **fields):
    """The English are to throw."""
    fields = {"camp": (3, 3), "store": (6, 6), "tiles": ROAD, "men": men(english, pirates)} | fields
    return Race(**fields)


def steps(position):
    return {move for move in position.moves() if "-" in move}


def test_the_five_tiles_are_all_the_ways_to_pair_six_sides():
    pairings = {p for p in permutations(range(6)) if all(p[p[side]] == side != p[side] for side in range(6))}
    kinds = [{tuple(exits) for exits in EXITS[6 * n : 6 * n + 6]} for n in range(5)]
    assert set().union(*kinds) == pairings
    assert sum(map(len, kinds)) == len(pairings) == 15
    assert sum(kind.copies for kind in KINDS.values()) == len(TILES) == 19


@pytest.mark.parametrize("island", [Race.ISLAND, Secret.ISLAND])
def test_every_path_meets_one_on_the_board_and_both_crews_have_the_same_coast(island):
    twins = dict(zip(CAMPS + SHIPS, CAMPS[::-1] + SHIPS[::-1], strict=True))
    for edge, other in enumerate(island.beyond):
        assert island.beyond[other] == edge if other >= 0 else edge in island.gates[other]
        assert island.beyond[mirrored(edge)] == (mirrored(other) if other >= 0 else twins[other])


def test_black_lays_the_first_tile_and_red_makes_the_first_throw():
    session, layers = played("schatzinsel"), []
    assert (session.position.camp, session.position.store, session.position.goal) == ((5, 5), (6, 6), 7)
    while HIDDEN in session.position.tiles:
        layers += [session.position.mover] * (session.position.phase is Phase.PLACE)
        session.play(session.legal()[0])
    assert layers == [PIRATES, ENGLISH] * 9 + [PIRATES]
    assert [sum(face // 6 == n for face in session.position.tiles) for n in range(5)] == [
        kind.copies for kind in KINDS.values()
    ]
    session.play("red2")
    assert session.position.mover == ENGLISH


def test_the_forest_may_be_laid_by_lot():
    session = played("schatzinsel", forest="chance")
    for _tile in TILES:
        assert session.position.mover == CHANCE
        assert len(session.position.odds()) == len(session.legal())
        session.play(session.legal()[-1])
    assert session.position.phase is Phase.THROW
    assert log(session) == ["The forest is laid by lot."]


def test_a_tile_is_previewed_in_place_by_presses_before_it_is_laid():
    table = table_at(played("schatzinsel", "knot c3"), [HUMAN, HUMAN])

    def shown():
        return next(item.art for item in frame_of(table).scene.items if getattr(item, "pick", "") == "c3")

    for face, name in zip(forest(a1="knot3", a2="knot5"), ("way3", "way5"), strict=False):
        table.screen.pick(name)
        assert shown() == art.tile(face, True)
        assert table.match.session.moves == ["knot", "c3"]
    table.screen.pick("lay")
    assert table.match.session.moves[-1] == "way5"


def test_each_face_of_your_colour_is_an_action():
    assert [Fraction(weight, 6**4) * 81 for weight in race().odds()] == [4, 20, 33, 20, 4]
    assert after(race(), "red3").actions == 3
    assert after(race(), "red0").turn == PIRATES
    assert after(race(), "red0 red3").actions == 1


def test_a_step_goes_to_the_next_stop_either_way_over_tiles_with_no_stop_on_its_path():
    assert steps(after(race("c3", camp=(0, 3)), "red1")) == {"c3-a3", "c3-e1"}


def test_a_man_never_walks_back_into_a_camp():
    assert "a3-camp" not in steps(after(race("a3"), "red1"))


def test_only_the_man_put_on_the_arrow_leaves_camp_in_a_turn():
    position = after(race(), "red3 camp-a3 a3-c3")
    assert position.camp == (2, 3)
    assert "camp-a3" not in position.moves()
    assert "camp-a3" in after(position, "done red4 red1").moves()


def test_a_path_from_camp_to_ship_needs_a_stop():
    tiles = forest(a3="star1", b3="star1", c3="star1", d2="star1", e1="star1")
    assert SHIPS[ENGLISH] in [walk.end for walk in Race.ISLAND.walks(tiles, CAMPS[ENGLISH])]
    assert "camp-ship" not in after(race(tiles=tiles), "red2").moves()


def test_at_least_one_man_must_move():
    position = after(race(), "red2")
    assert "done" not in position.moves()
    assert set(after(position, "c1 allow way2").moves()) == {"camp-a3", "camp-b3"}
    assert {"done", "c1"} <= set(after(position, "camp-a3").moves())


def test_moving_is_not_compulsory_where_no_man_can():
    assert {"done", "c1"} <= set(after(race(camp=(0, 5)), "red1").moves())


def test_a_man_who_boards_brings_two_chests_and_stays_aboard():
    position = after(race("e1"), "red2 e1-ship")
    assert (position.store, position.cargo, position.aboard) == ((4, 6), (2, 0), (1, 0))
    assert "ship-e1" not in position.moves()


def test_a_tile_under_a_man_cannot_be_turned():
    session = played("schatzinsel")
    session.positions[0] = after(race(pirates="c3"), "red2")
    with pytest.raises(MoveError, match="with a man on it"):
        session.play("c3")


def test_giving_way_to_an_objection_keeps_the_action_and_there_is_one_objection_a_turn():
    position = after(race(), "red2 c1 object yield")
    assert position.actions == 2
    assert "c1" not in position.moves()
    assert after(position, "c2").phase is Phase.HOLD
    assert after(position, "camp-a3 done red4 red2 c1").mover == PIRATES


def test_a_contested_objection_is_thrown_in_turn_with_two_unlike_dice_until_a_double():
    quarrel = after(race(), "red2 c1 object contest")
    assert quarrel.odds() == [8, 20, 8]
    assert after(quarrel, "red1").actor == PIRATES
    won, lost = after(quarrel, "red1 red2"), after(quarrel, "red0")
    assert (won.phase, won.mover) == (Phase.HOLD, ENGLISH)
    assert (lost.phase, lost.actions, lost.tiles) == (Phase.ACT, 1, ROAD)


def test_the_attacker_wins_a_duel_eight_times_in_thirteen():
    duel = after(race("a3", "c3"), "red2 a3-c3")
    lose, tie, win = (Fraction(weight, 36) for weight in duel.odds())
    answer_wins, _tie, answer_loses = (Fraction(weight, 36) for weight in after(duel, "red1").odds())
    assert (lose, answer_wins) == (Fraction(1, 9), Fraction(4, 9))
    assert (win + tie * answer_loses) / (1 - tie * tie) == Fraction(8, 13)


def test_the_loser_changes_flag_and_pays_a_chest_and_a_winning_attacker_steps_again_for_free():
    won = after(race("a3", "c3"), "red1 a3-c3 red2")
    assert (won.camp, won.store, won.cargo) == ((4, 3), (6, 5), (1, 0))
    assert set(won.moves()) == {"c3-a3", "c3-e1", "done"}
    assert after(won, "c3-e1").men == men("e1")


def test_a_winning_defender_does_not_step():
    lost = after(race("a3", "c3"), "red2 a3-c3 red1 red0")
    assert (lost.camp, lost.cargo, lost.men) == ((3, 4), (0, 1), men("", "c3"))
    assert (lost.phase, lost.mover) == (Phase.ACT, ENGLISH)


def test_there_is_no_duel_in_a_camp_or_at_a_ship():
    position = after(race(pirates="a3 e1", camp=(3, 0), aboard=(1, 0)), "red0 red2")
    assert steps(position) == {"a3-c3", "e1-c3"}


def test_seven_chests_aboard_win_and_nine_in_the_long_game():
    assert after(race("e1", cargo=(5, 0)), "red1 e1-ship").result().winners == (ENGLISH,)
    long = played("schatzinsel", variant="long").position
    assert (long.store, long.goal) == ((8, 8), 9)
    assert replace(long, cargo=(8, 7)).result() is None


def test_faq_with_one_chest_left_a_man_brings_one():
    position = after(race("e1", store=(1, 6)), "red1 e1-ship")
    assert (position.store, position.cargo) == ((0, 6), (1, 0))


def test_faq_with_no_chest_left_he_takes_one_from_the_enemys_camp():
    position = after(race("e1", store=(0, 6)), "red1 e1-ship")
    assert (position.store, position.cargo) == ((0, 5), (1, 0))


def test_faq_with_both_camps_empty_he_takes_one_from_the_enemys_ship_and_the_game_ends():
    position = after(race("e1", store=(0, 0), cargo=(6, 6)), "red1 e1-ship")
    assert (position.cargo, position.result().winners) == ((7, 5), (ENGLISH,))


def test_faq_a_loser_with_no_chest_in_camp_pays_from_the_ship():
    assert after(race("a3", "c3", store=(6, 0), cargo=(0, 6)), "red1 a3-c3 red2").cargo == (1, 5)


def test_faq_two_friends_cannot_share_a_stop():
    assert steps(after(race("a3 c3", camp=(0, 3)), "red1")) == {"c3-e1"}


def test_faq_a_tile_that_the_rival_allows_must_be_turned():
    held = after(race(), "red2 c3 allow")
    assert {held.play(move).tiles[TILES["c3"]] == ROAD[TILES["c3"]] for move in held.moves()} == {False}


def test_faq_with_nobody_on_the_island_one_man_at_a_time_leaves_the_ship():
    assert "ship-e1" not in after(race("a3", camp=(0, 3), aboard=(2, 0)), "red3").moves()
    position = after(race(camp=(0, 3), aboard=(2, 0)), "red3 ship-e1 e1-c3")
    assert position.aboard == (1, 0)
    assert "ship-e1" not in position.moves()


def test_faq_the_captive_of_a_man_from_the_ship_goes_to_the_ship():
    position = after(race(pirates="c3", camp=(0, 3), aboard=(2, 0)), "red3 ship-e1 e1-c3 red2")
    assert (position.camp, position.aboard) == ((0, 3), (2, 0))


def test_a_game_that_stalls_is_scored_by_the_chests_aboard():
    result = after(race(cargo=(2, 3), rounds=ROUNDS - 1), "red0 red4").result()
    assert (result.winners, result.ending) == ((PIRATES,), "limit")


def test_the_computer_mends_its_road_and_objects_to_a_winning_turn():
    broken = put(ROAD, TILES["e1"], ROAD[TILES["e1"]] + 1)
    position = after(race("c3", tiles=broken, cargo=(5, 0), objected=True), "red3")
    racer = Racer("hard", Random(0), Budget(2000))
    asking = after(replace(position, objected=False), racer.choose(position))
    while position.turn == ENGLISH and position.mover != CHANCE and not position.result():
        position = position.play(racer.choose(position))
    assert position.result().winners == (ENGLISH,)
    assert racer.choose(asking) == "object"


def test_medium_computers_finish_by_the_games_own_rule():
    game = games.load("schatzinsel")
    assert {play_out(game, game.setup(), ["medium"] * 2, Random(n)).result.ending for n in range(2)} == {
        "rule"
    }


@pytest.mark.parametrize(
    ("moves", "pressed", "said"),
    [
        ("red3", "ledger-camp0", "the man who waits"),
        ("red3 camp-a3", "ledger-camp0", "Only one man leaves camp"),
        ("red3", "ledger-camp1", "your rival’s men"),
    ],
)
def test_the_men_in_a_camp_answer_a_press(moves, pressed, said):
    assert said in reason(scene_of("schatzinsel", after(race(), moves)), pressed)
