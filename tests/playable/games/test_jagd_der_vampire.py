from dataclasses import replace
from random import Random

import pytest

from playable.bots import choose
from playable.core import CHANCE
from playable.core.errors import MoveError
from playable.games.jagd_der_vampire import GAME, box
from playable.games.jagd_der_vampire.roads import exiles, routes
from playable.games.jagd_der_vampire.rules import Hunt
from playable.games.jagd_der_vampire.table import Table, Task, Vampire
from playable.games.jagd_der_vampire.words import advice
from playable.scene import Item, Look
from tests.playable.games.seeing import reason, scene_of
from tests.playable.playing import after, log, played

DEAL = "tomato-2 bridge move elixir2 glove duel1 duel2 elixir3 elixir4 duel3"
SHOWN = ("elixir3", "elixir4", "duel3")
GAIN_ONE, MOAT = "bottles+1", ("moat",)


def vampire(at, cards="", bottles=4, **more):
    return Vampire(at, bottles, tuple(sorted(cards.split())), **more)


def hunt(me, rival=None, **table):
    """The first player's turn, with the tomato in tower 2."""
    vampires = (me, rival or vampire("s5"))
    return Hunt(Table(vampires, (Task("turn"),), **{"round": 1, "shown": SHOWN, **table}), 2)


def red(position):
    return position.table.vampires[0]


def blue(position):
    return position.table.vampires[1]


def walks(position):
    return position.table.fares()


def test_the_box_has_thirty_magic_cards_and_fifteen_of_fate():
    kinds = ("elixir", "glove", "move", "bridge", "duel")
    counts = [sum(n for card, n in box.MAGIC.items() if card.startswith(kind)) for kind in kinds]
    assert counts == [9, 4, 3, 6, 8]
    assert [len(set(deck)) for deck in box.FATES] == [5, 5, 5]


def test_everyone_starts_with_three_open_cards_and_four_bottles():
    table = played("jagd-der-vampire", f"{DEAL} s2 s4").position.view(None).table
    assert table.vampires == (vampire("s2", "bridge move elixir2"), vampire("s4", "glove duel1 duel2"))
    assert (table.shown, table.bridges) == (SHOWN, ())


@pytest.mark.parametrize(("players", "starts"), [(4, box.STARTS[1:-1]), (5, box.STARTS)])
def test_the_outer_starts_are_used_only_by_more_than_four(players, starts):
    position = played("jagd-der-vampire", players=players).position
    while position.mover == CHANCE:
        position = position.play(position.moves()[0])
    assert tuple(position.moves()) == starts


def test_one_step_is_free_and_two_more_cost_a_bottle_each():
    assert walks(hunt(vampire("s2"))) == {"1": 0, "4": 1, "5": 2}
    assert walks(hunt(vampire("s2", bottles=1))) == {"1": 0, "4": 1}
    assert red(after(hunt(vampire("s2")), "5")).bottles == 2


def test_a_move_card_adds_up_to_three_free_steps():
    fares = walks(after(hunt(vampire("s2", "move")), "move"))
    assert [fares[space] for space in ("1", "5", "11", "10", "9")] == [0, 0, 0, 1, 2]


def test_a_gap_is_crossed_only_by_a_bridge():
    assert "18" not in walks(hunt(vampire("11")))
    assert walks(after(hunt(vampire("11", "bridge")), "bridge-west"))["18"] == 0
    assert box.COURT not in routes("s2", ("east", "west"))


def test_a_bridge_moves_only_once_both_are_out():
    one = hunt(vampire("11", "bridge bridge"), bridges=("east",))
    assert "bridge-east-west" not in one.moves()
    assert after(one, "bridge-moat bridge-east-west").table.bridges == ("moat", "west")


def test_a_glove_steals_any_card_but_a_glove():
    position = hunt(vampire("5", "glove"), vampire("7", "glove move"))
    assert [move for move in position.moves() if "glove" in move] == ["glove-2-move"]
    position = after(position, "glove-2-move")
    assert (red(position).cards, blue(position).cards) == (("move",), ("glove",))


def test_an_elixir_turns_into_bottles_but_never_more_than_eight():
    assert red(after(hunt(vampire("5", "elixir2")), "elixir2")).bottles == 6
    assert red(after(hunt(vampire("5", "elixir4", 7)), "elixir4")).bottles == 8


def test_at_most_three_magic_cards_are_played_in_a_turn():
    position = after(hunt(vampire("5", "elixir2 elixir2 elixir2 move", 0)), "elixir2 elixir2")
    assert "move" in position.moves()
    assert "move" not in after(position, "elixir2").moves()


def test_a_sixth_card_is_given_back_at_its_owners_choice():
    position = after(hunt(vampire("s2", "move move glove glove duel1")), "1 cards+1 bridge")
    assert len(position.moves()) == 4
    assert red(after(position, "discard-duel1")).cards == ("bridge", "glove", "glove", "move", "move")


def test_a_walk_ends_with_a_fate_card_of_the_spaces_colour():
    assert after(hunt(vampire("1")), "4").moves() == list(box.FATES[box.GOLD])
    assert red(after(hunt(vampire("1")), "4 bottles+3")).bottles == 7


def test_fate_decks_cycle_and_are_never_shuffled():
    order = ("bottles-1", "bottles+2", "cards+1", "cards-1", GAIN_ONE)
    position = hunt(vampire("s2"), fates=(order, (), ()))
    assert red(after(position, "1")).bottles == 3
    assert after(position, "1").table.fates[box.GREEN] == (*order[1:], order[0])
    assert any(event.reveals for event in position.events("1")), "no taking back after a look at it"


def test_the_next_fate_card_is_shown_only_to_those_who_ask():
    view = hunt(vampire("s2"), fates=(box.FATES[0], (), ())).view(0)

    def tip(*switches):
        items = GAME.picture(view, Look(0, switches=frozenset(switches))).items
        return str(next(item.tip for item in items if isinstance(item, Item) and item.id == "fate-0"))

    assert "lose" in tip()
    assert tip("count") == "The next card is among these: gain 2 bottles."


def test_a_debtor_pays_what_he_can_and_keeps_his_elixirs():
    assert red(after(hunt(vampire("1", "elixir4", 1)), "4 bottles-2")) == vampire("4", "elixir4", 0)
    assert red(after(hunt(vampire("11", "move")), "12 cards-2")).cards == ()


def test_the_flying_vampire_goes_to_a_free_space_of_its_colour_and_peeps_in_secret():
    position = after(hunt(vampire("11"), vampire("24")), "12 flight")
    assert position.moves() == ["16", "19", "22", "28", "stay"]
    position = after(position, "28 tower-2")
    assert (red(position).at, position.result()) == ("28", None)
    assert [position.view(seat).tomato for seat in (0, 1, None)] == [2, None, None]


def test_restocking_buys_a_card_for_two_points_and_a_bottle_for_one():
    position = after(hunt(vampire("5", bottles=0)), "restock 3+2")
    assert position.moves() == ["cards-0", "cards-1", "cards-2"]
    position = after(position, "cards-2 move glove")
    assert (red(position), position.mover) == (vampire("5", "glove move", 1), 1)


def test_passing_a_rival_is_free_but_stopping_on_him_is_a_duel():
    position = hunt(vampire("4"), vampire("5"))
    assert after(position, "6").table.duel is None
    assert after(position, "5").table.duel[:2] == (0, 1)


def test_there_are_no_duels_beside_the_starts():
    assert after(hunt(vampire("s2"), vampire("1")), "1").table.duel is None


def test_the_attackers_red_die_is_the_better():
    assert sum(box.RED_DIE) > sum(box.BLACK_DIE)


def test_the_winner_takes_two_bottles_and_an_open_card_and_moves_the_loser():
    position = after(hunt(vampire("4"), vampire("5")), "5 3+1 take-duel3 move 9")
    assert (red(position), blue(position)) == (vampire("5", "duel3", 6), vampire("9", bottles=2))
    assert position.table.shown == ("elixir3", "elixir4", "move")


def test_a_duel_card_adds_to_the_die_and_is_not_among_the_three():
    position = after(hunt(vampire("4", "duel1"), vampire("5", "duel3"), played=3), "5 duel1 duel3 2+1")
    assert (position.mover, red(position).bottles, blue(position).bottles) == (1, 2, 6)


def test_after_a_tie_the_dice_change_hands_and_a_new_card_may_be_played():
    position = after(hunt(vampire("4"), vampire("5", "duel1 duel2")), "5 duel1 2+1")
    assert (position.table.duel, position.moves()) == ((1, 0, 0, 0), ["duel2", "no-card"])
    assert after(position, "no-card 2+1").mover == 1


def test_a_loser_goes_four_free_spaces_at_most_and_never_to_a_start_the_castle_or_over_a_gap():
    assert exiles("1", (), ["1"]) == ["2", "4", "5", "6", "7", "10", "11", "12"]
    assert {"9", "13"} <= set(exiles("1", (), ["1", "5"]))
    assert not {box.COURT, box.PRISON, "26"} & set(exiles("26", ("ditch", "moat"), ["26"]))


def test_the_toll_is_both_dice_and_buys_one_tower():
    position = after(hunt(vampire("26"), bridges=MOAT), "court 2+1")
    assert (red(position).bottles, len(position.moves())) == (1, 5)
    assert after(position, "tower-2").result().winners == (0,)


def test_whoever_cannot_pay_the_toll_goes_to_prison():
    assert red(after(hunt(vampire("26"), bridges=MOAT), "court 4+1")) == vampire("prison")


def test_an_elixir_may_be_drunk_for_the_toll_but_need_not_be():
    position = after(hunt(vampire("26", "elixir2"), bridges=MOAT), "court 4+1")
    assert "tower-1" in after(position, "elixir2").moves()
    assert red(after(position, "give-up")) == vampire("prison", "elixir2")


def test_an_onion_means_prison_and_a_card_before_every_turn():
    position = after(hunt(vampire("26"), bridges=MOAT), "court 2+1 tower-1")
    assert (red(position).at, position.view(1).onions) == ("prison", (1,))
    position = after(position, f"3 {GAIN_ONE} move")
    assert (position.mover, red(position).cards) == (0, ("move",))


def test_prison_is_left_by_a_bridge_a_bribe_or_bail():
    jailed = hunt(vampire("prison", "bridge"))
    assert not walks(jailed)
    assert "restock" in jailed.moves()
    assert walks(after(jailed, "bridge-ditch"))["28"] == 0
    assert walks(after(jailed, "bribe")) == {"29": 0}
    assert red(after(jailed, "bail 2+1 29")).bottles == 1
    assert after(jailed, "bail 4+3").mover == 1


def test_prisoners_do_not_duel():
    position = after(hunt(vampire("26"), vampire("prison"), bridges=MOAT), "court 4+3")
    assert (position.table.taken, position.table.duel) == (["prison", "prison"], None)


def test_an_empty_deck_is_remade_from_the_discards():
    position = hunt(vampire("s2"))
    rest = tuple(card for card, count in position.table.deck().items() for _copy in range(count))
    position = after(replace(position, table=position.table._replace(discards=rest)), "1 cards+1")
    assert sum(position.odds()) == 27


def test_at_dawn_the_most_onions_win_and_the_towers_are_shown():
    position = after(hunt(vampire("s2", onions=1), round=box.LAST_ROUND), f"1 {GAIN_ONE} 3 bottles+2")
    assert (position.result().winners, position.result().ending) == ((0,), "limit")
    assert position.view(None).tomato == 2


def test_only_the_peeper_is_told_and_his_computer_opens_the_right_tower():
    session = played("jagd-der-vampire")
    session.positions = [hunt(vampire("25"), bridges=MOAT)]
    session.play_all(f"24 flight stay tower-2 3 {GAIN_ONE} court 1+0".split())
    assert ["You see the Great Tomato!" in log(session, seat) for seat in (0, 1)] == [True, False]
    assert {choose(GAME, session.observe(0), "easy", Random(seed)) for seed in range(9)} == {"tower-2"}


def test_a_refusal_names_its_cause():
    with pytest.raises(MoveError, match="no bridge over the moat"):
        played("jagd-der-vampire", f"{DEAL} s2 s4 court")


def test_a_debt_of_one_bottle_is_asked_for_in_the_singular():
    position = after(hunt(vampire("26", "elixir2", bottles=0), bridges=MOAT), "court 1+0")
    assert str(advice(position.table, ())[0]) == "You owe 1 bottle: drink an elixir?"


def test_the_prompt_offers_a_card_only_when_one_can_be_played():
    prompts = [str(advice(hunt(vampire("5", cards)).table, ())[0]) for cards in ("duel1", "move")]
    assert prompts == [
        "Press a marked space to walk, or restock.",
        "Press a marked space to walk, play a card, or restock.",
    ]


def test_a_gap_and_a_tower_say_how_they_are_used():
    scene = scene_of("jagd-der-vampire", hunt(vampire("s2", "bridge")))
    assert "bridge card" in reason(scene, "gap-moat")
    assert "from the courtyard" in reason(scene, "tower-1")


def test_the_end_tells_where_the_tomato_was():
    assert str(hunt(vampire("s2")).reckoning().secrets[0]) == "The Great Tomato was in tower 2."
