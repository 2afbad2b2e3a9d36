from dataclasses import replace
from random import Random

import pytest

from playable.core.errors import MoveError
from playable.games.spion_und_spion import GAME
from playable.games.spion_und_spion.components import AWAY, DECK, HIDDEN, LETTERS, NOBODY, PRISON, ROUNDS
from playable.match.series import play_out
from playable.scene import Item, Look
from tests.playable.games.seeing import reason, scene_of, thing
from tests.playable.playing import after, log, played

# Everyone's spies wear 1, 2 and 3 in the order of their letters, and every traitor is number 1.
OPENINGS = {players: "numbers-123 " * players + "traitor-1 " * players for players in (2, 4)}
WIN, LOSE = "bomb mallet", "bomb bomb"  # for the attacker


def game(moves="", players=2):
    return played("spion-und-spion", OPENINGS[players] + moves, players=players)


def table(spies="", players=2, carrying="", **changes):
    """`spies` is like "a5 dP": a space, or P for prison. `carrying` has a letter or a dot for each Bazong."""
    start = game(players=players).position
    places = list(start.places)
    for word in spies.split():
        places[LETTERS.index(word[0])] = PRISON if word[1:] == "P" else int(word[1:]) - 1
    carriers = tuple(LETTERS.find(letter) for letter in carrying.ljust(players, "."))
    homes = zip(carriers, start.bazongs, strict=True)
    bazongs = tuple(home if spy == NOBODY else places[spy] for spy, home in homes)
    return replace(start, **{"places": tuple(places), "carriers": carriers, "bazongs": bazongs, **changes})


def where(position, letter):
    place = position.places[LETTERS.index(letter)]
    return place + 1 if place >= 0 else place


def test_each_starts_with_two_spies_at_home_one_in_prison_and_ten_zillions():
    start = table(players=4)
    assert [where(start, letter) for letter in "ghiy"] == [13, 13, PRISON, AWAY]
    assert (start.coins, start.box, start.mover) == ((10,) * 4, 20, 0)


def test_black_goes_clockwise_and_white_the_other_way():
    position = game("go-a go-d").position
    assert (where(position, "a"), where(position, "d")) == (2, 10)


def test_freeing_costs_one_zillion_and_needs_room_in_the_embassy():
    with pytest.raises(MoveError, match="room"):
        game("free-c")
    position = game("go-a go-d free-c").position
    assert (where(position, "c"), position.coins[0], position.mover) == (1, 9, 0)


def test_an_embassy_holds_two_spies_of_its_team():
    assert "go-c" not in table("c20").moves()


def test_a_freed_spy_attacks_an_intruder():
    assert after(table("a3 b3 d1"), "free-c").step == "attack"


def test_the_third_card_must_be_played():
    with pytest.raises(MoveError, match="third"):
        game("draw card-two draw card-two draw card-three draw")


def test_the_deck_of_eleven_comes_round_in_the_same_order():
    order = [card for card, copies in DECK.items() for _copy in range(copies)]
    position = table()
    for card in order:
        position = replace(after(position, f"draw card-{card}"), step="turn", drawn=0)
    assert len(order) == 11
    assert position.decks[0] == tuple(order)
    assert after(position, "draw").card == order[0]


def test_spies_jump_friends_and_foes_and_share_with_friends():
    position = after(table("b2 c5 d3"), "draw card-four go-a")
    assert (where(position, "a"), position.mover) == (5, 1)


def test_the_zero_ends_the_turn_and_the_money_card_pays_three():
    assert game("draw card-zero play draw card-zillions play").position.coins == (10, 13)


def test_the_box_pays_only_what_it_has():
    assert after(table(players=4, coins=(15, 15, 14, 15)), "draw card-zillions play").coins[0] == 16


def test_ansichts_shows_one_number_to_one_player_who_plays_again():
    session = game("draw card-ansichts look-e", 4)
    assert [session.position.view(seat).numbers[5] for seat in (0, 2, None)] == [2, HIDDEN, HIDDEN]
    assert (session.position.mover, session.position.step) == (0, "turn")
    assert not any("spy E wears" in line for line in log(session, 2))


def test_schluchz_sends_a_bazong_home():
    position = after(table("a14", carrying=".a"), "draw card-schluchz play")
    assert position.is_home(1)
    assert not position.sobbing


def test_schluchz_without_a_bazong_costs_the_next_turn():
    assert game("draw card-schluchz play go-d").position.mover == 1
    assert game("draw card-schluchz play go-d go-d").position.mover == 0


def test_an_attacker_who_is_not_matched_wins_and_plays_again():
    position = after(table("d2"), f"go-a {WIN}")
    assert (where(position, "d"), position.coins, position.mover) == (PRISON, (11, 9), 0)
    assert position.view(None).numbers[4] == 1


def test_the_defender_wins_by_matching():
    position = after(table("d2 e2"), f"go-a {LOSE}")
    assert (where(position, "a"), position.coins, position.mover) == (PRISON, (9, 11), 1)


def test_the_defender_cannot_see_the_attack():
    assert len({after(table("d2"), f"go-a {card}").view(1) for card in ("bomb", "dagger")}) == 1


def test_a_bazong_is_stolen_by_beating_every_guard_for_five_zillions_and_another_move():
    halfway = after(table("a10"), f"go-a {WIN}")
    assert (halfway.step, halfway.is_home(1)) == ("attack", True)
    position = after(halfway, WIN)
    assert (position.carriers[1], position.coins, position.mover) == (0, (17, 8), 0)


def test_passing_an_embassy_steals_nothing():
    assert after(table("a10 dP eP"), "draw card-two go-a").is_home(1)


def test_the_winner_of_a_fight_takes_the_bazong_and_may_carry_it_back():
    position = after(table("a12 d13", carrying=".a", turn=1), f"go-d {WIN}")
    assert position.carriers[1] == 4
    assert after(replace(position, places=table("d12 aP").places), "go-d").is_home(1)


def test_the_grey_spy_clears_a_trap_and_attacks_and_the_bazong_stays_where_it_falls():
    start = table("a4 d5", carrying="d", traps=(14, AWAY, AWAY))
    position = after(start, f"draw card-lechz clear-snake grey-5 {WIN}")
    assert (position.traps[0], position.bazongs[0], position.carriers[0]) == (AWAY, 4, NOBODY)
    assert (position.coins, position.mover) == ((11, 9), 0)
    assert after(position, "go-a").carriers[0] == 0


def test_the_grey_spy_keeps_out_of_embassies():
    assert game("draw card-lechz").legal() == ["play", "draw"]


def test_when_the_grey_spy_loses_nobody_goes_to_prison():
    start = table("d5")
    position = after(start, f"draw card-lechz grey-5 {LOSE}")
    assert (position.places, position.coins, position.mover) == (start.places, (9, 11), 1)


def test_a_spy_with_two_bazongs_chooses_one_and_leaves_the_other():
    position = after(table("a14 d15", carrying="da"), f"go-a {WIN}")
    assert position.moves() == ["keep-1", "keep-2"]
    position = after(position, "keep-1")
    assert (position.carriers, position.bazongs) == ((0, NOBODY), (14, 14))


def test_a_trap_costs_two_once_a_turn_on_a_free_space():
    assert not {"snake-1", "snake-11", "snake-4"} & set(table("a4").moves())
    position = game("snake-10").position
    assert position.coins[0] == 8
    assert "magnet-5" not in position.moves()


def test_no_trap_is_laid_while_a_bazong_is_out():
    assert "snake-5" not in table("a14", carrying=".a").moves()


def test_nobody_passes_a_trap():
    with pytest.raises(MoveError, match="trap bars"):
        game("snake-3 draw card-four go-a")


@pytest.mark.parametrize(("face", "trap"), [("snake", 1), ("magnet", 2), ("bottle", 0)])
def test_each_face_of_the_die_removes_the_next_trap(face, trap):
    position = after(table(traps=(3, 4, 5)), f"throw-1 die-{face}")
    assert [n for n, space in enumerate(position.traps) if space == AWAY] == [trap]
    assert (position.coins[0], position.mover, position.step) == (9, 0, "turn")


def test_throws_are_paid_in_advance_with_no_refund():
    start = table(traps=(3, AWAY, AWAY))
    assert after(start, "throw-2 die-snake die-snake").coins[0] == 6
    position = after(start, "throw-3 die-bottle")
    assert (position.coins[0], position.step) == (1, "turn")


def test_alfred_shows_a_number_to_everyone():
    assert after(table("b5"), "go-b").view(1).numbers[1] == 2
    assert after(table("b5"), "draw card-two go-b").view(1).numbers[1] == HIDDEN


def test_an_unmasked_traitor_gives_way_to_the_unnumbered_spy():
    position = after(table("d17", carrying="d"), "unmask-d")
    assert (where(position, "d"), where(position, "w"), position.carriers[0]) == (AWAY, 17, 3)
    assert (position.coins, position.mover, position.suspects()) == ((10, 10), 0, [])


def test_a_traitor_in_prison_changes_prisons():
    assert where(after(table("dP"), "unmask-d"), "w") == PRISON


def test_a_wrong_accusation_puts_a_player_out_and_the_partner_plays_on():
    assert game("unmask-e").result.winners == (1,)
    position = game("unmask-e go-d go-g go-j", 4).position
    assert (position.mover, position.bazongs[0], where(position, "a")) == (1, AWAY, AWAY)
    assert game("unmask-e go-d unmask-k", 4).result.winners == (1, 3)


def test_a_player_who_cannot_pay_is_out():
    assert after(table("d2", coins=(10, 0)), f"go-a {WIN}").result().winners == (0,)


def test_an_enemy_bazong_in_either_embassy_wins_for_the_team():
    assert after(table("a12 hP", 4, carrying=".a"), "go-a").result().winners == (0, 2)


@pytest.mark.parametrize(
    ("coins", "wins"), [((22, 9), True), ((21, 9), False), ((17, 5, 17, 5), True), ((17, 5, 16, 5), False)]
)
def test_twenty_five_zillions_win_for_one_player_and_thirty_seven_for_a_team(coins, wins):
    assert bool(after(table(players=len(coins), coins=coins), "draw card-zillions play").result()) == wins


def test_at_the_round_limit_the_richer_side_wins_and_all_is_shown():
    position = table(rounds=ROUNDS, coins=(3, 4))
    assert (position.result().winners, position.result().ending) == ((1,), "limit")
    assert position.view(None) == position


@pytest.mark.parametrize("players", [2, 4])
def test_purposeful_games_end_by_rule_and_every_press_has_its_object(players):
    """Random players accuse at once, so the battery seldom sees the middle of a game."""
    session = play_out(GAME, GAME.setup(players), ["hard", "medium"] * (players // 2), Random(3))
    assert session.result.ending == "rule"
    for position in session.positions[:-1]:
        assert min(*position.coins, position.box) >= 0
        if position.mover >= 0:
            scene = GAME.picture(position.view(position.mover), Look(position.mover))
            objects = {item.pick for item in scene.items if isinstance(item, Item)} | set(scene.buttons)
            assert {pick for move in position.moves() for pick in position.picks(move)} <= objects


def test_a_freed_spy_who_wins_leaves_the_usual_move_and_one_who_loses_ends_the_turn():
    fight = after(table("a3 b3 d1"), "free-c")
    assert (after(fight, WIN).mover, after(fight, f"{WIN} go-a").mover) == (0, 1)
    assert after(fight, LOSE).mover == 1


@pytest.mark.parametrize(("seat", "letters"), list(enumerate(["def", "abc", "jkl", "ghi"])))
def test_black_and_white_have_traitors_in_each_other_and_so_have_their_partners(seat, letters):
    assert [LETTERS[spy] for spy in table(players=4, turn=seat).suspects()] == list(letters)


def test_a_defender_who_wins_takes_the_attackers_bazong():
    position = after(table("a14 d15", carrying=".a"), f"go-a {LOSE}")
    assert (position.carriers[1], position.bazongs[1]) == (LETTERS.index("d"), 14)


def test_two_numbers_give_away_the_third():
    position = after(table("d2 e2"), f"go-a {WIN}")
    assert position.view(0).numbers[4:7] == (1, HIDDEN, HIDDEN)
    assert after(position, WIN).view(0).numbers[4:7] == (1, 2, 3)


def test_a_trapped_spy_says_why_he_cannot_move():
    position = table("a5", traps=(5, AWAY, AWAY))
    assert reason(scene_of("spion-und-spion", position), "spy-0") == "A trap bars the way."


def test_the_prompt_offers_a_step_only_while_a_spy_can_take_one():
    assert "Press a spy" in str(scene_of(GAME.id, table("aP bP c5")).prompt)
    assert "None of your spies" in str(scene_of(GAME.id, table("aP bP cP")).prompt)


def test_the_die_shows_no_face_until_it_is_thrown():
    start = table(traps=(3, 4, 5))
    before, since = (
        thing(scene_of("spion-und-spion", it), "die") for it in (start, after(start, "throw-1 die-snake"))
    )
    assert (str(before.name), ">?<" in before.art) == ("trap die", True)
    assert (str(since.name), ">?<" in since.art) == ("trap die, showing the snake", False)


def test_the_end_names_each_traitor():
    assert str(game().position.reckoning().secrets[0]) == "Player 1’s traitor was spy D, number 1."
