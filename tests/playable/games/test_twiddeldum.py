from dataclasses import replace
from random import Random

import pytest

from playable import games
from playable.bots import choose
from playable.core.errors import IllegalMoveError
from playable.games.twiddeldum.box import EVERYONE, GATES, OUTER, SCENES, TWIDDEL_SPACES, UNSEEN, Photo
from playable.games.twiddeldum.rules import ROUNDS
from playable.games.twiddeldum.turn import Step, Turn
from playable.scene import Label
from tests.playable.games.seeing import reason, scene_of
from tests.playable.playing import log, lots, played
from tests.playable.tables import table_at

OPENING = "hatter worth-5 cat worth-3 "
WAIT = "draw alice-blank stay "
ATTACK = OPENING + "draw alice-1 cat "


def after(moves, **setup):
    return played("twiddeldum", moves, **setup).position


def albums(position):
    return [(photo.owner, photo.scene, photo.value, photo.safe) for photo in position.photos]


def ended(*photos):
    """Three players, of whom the first has ended the game. A photo is an owner, a scene and a value."""
    photos = tuple(Photo(scene, value, owner, EVERYONE) for owner, scene, value in photos)
    return replace(after("", players=3), photos=photos, turn=Turn(9, 0, Step.OVER)).result().scores


def test_the_outer_ring_has_seven_gates_and_seven_twiddel_spaces():
    assert (len(OUTER), len(GATES), len(set(TWIDDEL_SPACES) - set(GATES.values()))) == (28, 7, 7)


def test_the_first_turn_takes_a_free_scene_and_its_top_photo():
    assert lots(after("hatter")) == {"worth-5": 1, "worth-3": 1, "worth-1": 2, "worth-0": 3}
    assert set(after("hatter worth-5").moves()) == set(SCENES) - {"hatter"}


def test_only_its_owner_sees_a_new_photo():
    assert [photo.value for photo in after(OPENING).view(1).photos] == [None, 3]
    assert "It is worth 5." not in log(played("twiddeldum", OPENING), 1)


@pytest.mark.parametrize(("variant", "counts"), [(None, [3, 3, 2, 2, 1]), ("gibson", [1, 2, 2, 2, 4])])
def test_the_alice_deck_has_eleven_cards(variant, counts):
    names = [f"alice-{card}" for card in ("blank", 1, 2, 3, "chance")]
    assert lots(after(OPENING + "draw", variant=variant)) == dict(zip(names, counts, strict=True))


def test_a_move_goes_either_way_and_a_gate_is_one_step():
    assert set(after(OPENING + "draw alice-1").moves()) == {"cat", "queen", "13", "draw"}
    assert set(after(OPENING + "draw alice-2").moves()) == {
        "caterpillar",
        "twins",
        "9",
        "12",
        "14",
        "17",
        "draw",
    }


def test_the_second_card_must_be_used():
    with pytest.raises(IllegalMoveError, match="must be used"):
        after(OPENING + "draw alice-1 draw alice-2 draw")


def test_a_blank_takes_a_photo_or_protects_one():
    assert after(OPENING + "draw alice-blank").moves() == ["photo", "protect-hatter-1", "stay", "draw"]
    assert "worth-5" not in after(OPENING + "draw alice-blank photo").moves()
    assert after(OPENING + "draw alice-blank protect-hatter-1").mover == 1


def test_chance_frees_the_camera_only_if_the_die_matches_the_bottle():
    assert len(after(OPENING + "draw alice-chance red die-red").moves()) == 35
    assert after(OPENING + "draw alice-chance red die-green").mover == 1


def test_a_scene_has_only_seven_photos():
    position = after(OPENING + "draw alice-1")
    taken = tuple(Photo("queen", value, 1, EVERYONE) for value in (5, 3, 1, 1, 0, 0, 0))
    assert replace(position, photos=taken).play("queen").mover == 1


def test_the_alice_deck_turns_over_in_order_and_only_the_next_player_may_shuffle():
    session = played("twiddeldum", OPENING + "draw alice-3")
    while session.position.dealt or session.position.turn.step != Step.BEGIN:
        session.play("draw" if "draw" in session.legal() else session.legal()[-1])
    turned = session.position
    assert turned.play("draw").moves() == ["alice-3"]
    assert len(turned.play("shuffle").play("draw").moves()) == 5
    while session.position.turn.number == turned.turn.number:
        session.play("draw" if "draw" in session.legal() else session.legal()[-1])
    assert "shuffle" not in session.legal()


def test_one_photo_is_protected_a_turn():
    moves = OPENING + "draw alice-1 queen worth-1 " + WAIT + "protect-queen-1 "
    assert after(moves).view(1).photos[-1].value == 1
    with pytest.raises(IllegalMoveError, match="already protected"):
        after(moves + "protect-hatter-1")


@pytest.mark.parametrize(
    ("battle", "winner"), [("me good1", 0), ("me bad1", 1), ("rival good1", 1), ("rival bad1", 0)]
)
def test_the_attacker_says_who_draws_and_good_luck_wins(battle, winner):
    assert after(ATTACK + battle).mover == winner


def test_the_cards_number_is_how_many_photos_the_winner_may_touch():
    assert after(ATTACK + "me good1 steal-cat-1").turn.step == Step.BANISH
    position = after(ATTACK + "me good2 steal-cat-1 protect-cat-1")
    assert albums(position) == [(0, "hatter", 5, False), (0, "cat", 3, True)]
    assert position.turn.step == Step.BANISH


def test_a_protected_photo_must_be_turned_down_before_it_is_stolen():
    moves = OPENING + "protect-hatter-1 " + WAIT + "draw alice-1 hatter me good2 "
    assert "steal-hatter-1" not in after(moves).moves()
    assert (1, "hatter", 5, False) in albums(after(moves + "expose-hatter-1 steal-hatter-1"))


def test_the_loser_on_a_scene_is_sent_to_an_outer_space_that_is_not_a_twiddel_space():
    assert set(after(ATTACK + "me good1 done").moves()) == set(OUTER) - set(TWIDDEL_SPACES)
    assert after(ATTACK + "me good1 done 2").spaces == ("cat", "2")


def test_a_winning_attacker_takes_a_photo_and_a_winning_defender_does_not():
    assert after(ATTACK + "me good1 done 2").turn.step == Step.SNAPPING
    assert after(ATTACK + "me bad1 done 2").turn.step == Step.BEGIN


def test_the_winner_on_the_outer_ring_leaps_to_any_empty_space():
    position = replace(after(OPENING), spaces=("12", "13"))
    for move in ("draw", "alice-1", "13", "me", "good1", "done"):
        position = position.play(move)
    assert set(position.moves()) == {*SCENES, *OUTER} - {"13"}
    assert position.play("cat").turn.step == Step.SNAPPING
    assert "good1" not in " ".join(position.play("3").moves())


def test_twiddel_cards_go_under_the_deck_until_bad_luck_3_shuffles_it():
    assert after(ATTACK + "me bad2 done 2").twiddel == (*[UNSEEN] * 5, "bad2")
    assert after(ATTACK + "me bad3 done 2").twiddel == (UNSEEN,) * 6


def test_a_twiddel_space_shows_two_cards_once_and_is_shared_in_peace():
    session = played("twiddeldum", OPENING + "draw alice-3 11 bad1+good2 draw alice-3 11")
    assert session.legal() == ["bad1+good2"]
    assert not any("luck" in line for line in log(session, 0))


def test_the_computer_uses_its_peek():
    moves = OPENING + "draw alice-3 11 bad1+good2 " + WAIT + "draw alice-3 cat"
    seen = played("twiddeldum", moves).observe(0)
    assert {choose(games.load("twiddeldum"), seen, "hard", Random(seed)) for seed in range(8)} == {"rival"}


def test_ending_needs_a_protected_photo_of_every_scene_and_a_matching_throw():
    photos = tuple(Photo(scene, 0, 0, EVERYONE, safe=True) for scene in SCENES)
    assert "end-red" not in replace(after(OPENING), photos=photos[1:]).moves()
    ready = replace(after(OPENING), photos=photos)
    assert "end-red" in ready.moves()
    assert ready.play("end-red").play("die-red").result().winners == (0,)
    assert ready.play("end-red").play("die-green").mover == 1


def test_only_the_best_photo_of_each_scene_scores():
    assert ended((0, "cat", 3), (0, "cat", 1), (0, "cat", 1), (1, "queen", 3), (1, "twins", 1)) == (0, 1, 0)


def test_a_tie_goes_to_the_ender_then_to_most_photos_and_then_to_both():
    assert ended((0, "cat", 3), (1, "queen", 3), (1, "queen", 0)) == (1, 0, 0)
    assert ended((2, "cat", 3), (1, "queen", 3), (1, "queen", 0)) == (0, 1, 0)
    assert ended((2, "cat", 3), (1, "queen", 3)) == (0, 1, 1)


def test_the_game_is_scored_when_the_rounds_are_up():
    position = after(OPENING)
    assert replace(position, turn=Turn(2 * ROUNDS - 1, 1, Step.BEGIN)).result() is None
    assert replace(position, turn=Turn(2 * ROUNDS, 0, Step.BEGIN)).result().winners == (0,)


def test_the_hint_does_not_recall_a_peek():
    session = played("twiddeldum", OPENING + "draw alice-3 11 bad1+good2 " + WAIT + "draw alice-3 cat")
    tables = [table_at(session, ["human", "easy"], seed) for seed in range(12)]
    for table in tables:
        table.screen.advise()
    assert {table.screen.selection.hint for table in tables} == {"me", "rival"}


def test_the_table_always_says_that_the_highest_total_wins():
    labels = [
        item for item in scene_of("twiddeldum", after(OPENING, players=2)).items if isinstance(item, Label)
    ]
    assert "Highest total wins" in [str(label.words) for label in labels]


def test_a_rivals_photo_says_how_to_get_it():
    assert "win a battle" in reason(scene_of("twiddeldum", after(OPENING, players=2)), "album1-cat")


def test_the_end_adds_up_the_best_photo_of_each_scene():
    assert str(after(OPENING, players=2).reckoning().sums[0]) == "has 5: 0 + 0 + 0 + 5 + 0 + 0 + 0."
