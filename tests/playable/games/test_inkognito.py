"""The rules of Inkognito, its secrets, and its computer agents."""

from dataclasses import replace
from random import Random

import pytest

from playable.bots import choose
from playable.conformance.seating import among_computers
from playable.core import CHANCE
from playable.core.errors import MoveError
from playable.games.inkognito import GAME
from playable.games.inkognito.cards import BUILDS, IDENTITIES, PARTNER, Showing, answers, deduce
from playable.games.inkognito.missions import accomplished, mission_of, mission_text, pair_goals
from playable.games.inkognito.sheet import suspects
from playable.games.inkognito.table import ROUND_LIMIT
from playable.games.inkognito.venice import BY_LAND, BY_WATER, HAVENS, NUMBERED, PLACES, distances
from playable.games.inkognito.walking import AMBASSADOR, SHAKES
from playable.match.series import play_out
from tests.playable.games.seeing import reason, scene_of, thing
from tests.playable.playing import altered, log, played
from tests.playable.tables import frame_of

# Red (Fiddlebottom) and Green (Bubble) must bring Red's tall figure to 5.
DEAL = "F+Z+B+X tall+short+fat+thin alpha+bravo+charlie+delta"
MEET_BLUE = "red+red+yellow tall-misericordia tall-gesuiti tall-apostoli"
MEET_GREEN = "red+red+yellow short-trovaso short-accademia short-stefano"
MEET_AMBASSADOR = "red+black+black short-margherita ambassador-frari ambassador-margherita"
BRIEFED = f"{MEET_GREEN} ask-green-identity B! fat! charlie"


def game(moves="", players=4, deal=DEAL, first="red"):
    return played("inkognito", f"{deal} {first} {moves}", players=players)


def placed(session, figure, place):
    table = session.position.table
    altered(session, table=replace(table, walk=table.walk.put(figure, place)))
    return session


def having_shown(session, *showings):
    return altered(session, showings=showings)


def left(session, seat, teller, cards):
    return suspects(session.position.view(seat).worlds, teller, cards)


def test_venice_has_58_places_66_land_routes_and_33_by_water():
    assert len(distances("embassy")) == len(PLACES) == 58
    assert [sum(map(len, near.values())) // 2 for near in (BY_LAND, BY_WATER)] == [66, 33]


def test_three_of_the_ten_balls_come_out():
    assert SHAKES.total() == 120
    assert (SHAKES["white+white+white"], SHAKES["red+blue+white"]) == (1, 12)


def test_whoever_has_the_start_card_begins():
    assert game("red+red+blue", first="green").position.mover == 2


def test_red_goes_by_land_blue_by_water_and_yellow_by_either():
    def ends(balls):
        return {move[5:] for move in game(f"{balls}+white+white").legal() if move.startswith("tall-")}

    assert ends("red") == {"ghetto", "misericordia"}
    assert ends("blue") == {"murano", "giobbe"}
    assert ends("yellow") == ends("red") | ends("blue")


def test_black_moves_only_the_ambassador():
    assert set(game("black+white+white").legal()) == {"ambassador-frari", "ambassador-polo", "end"}


def test_three_white_balls_allow_no_move():
    session = game("white+white+white")
    assert session.legal() == ["end"]
    assert log(session)[-1] == "Red cannot move."


def test_where_both_balls_would_do_the_player_chooses():
    session = game("red+blue+white")
    with pytest.raises(MoveError, match="which ball"):
        session.play("fat-zitelle")
    session.play("fat-zitelle-water")
    assert session.position.table.walk.balls == ("red", "white")


def test_a_figure_may_pass_its_own_colour_but_not_stop_there():
    with pytest.raises(MoveError, match="one place"):
        placed(game("red+white+white"), 1, "ghetto").play("tall-ghetto")
    session = placed(game("red+red+white"), 1, "ghetto")
    session.play("tall-ghetto")
    assert set(session.legal()) == {"tall-alvise", "tall-guglie", "tall-marcuola"}


def test_each_player_may_be_met_only_once_in_a_turn():
    session = placed(placed(game("red+red+white"), 4, "ghetto"), 5, "trovaso")
    session.play("tall-ghetto")
    with pytest.raises(MoveError, match="only once"):
        session.play("short-trovaso")


def test_the_ambassador_may_not_stop_on_another_players_figure():
    with pytest.raises(MoveError, match="Ambassador may not"):
        placed(game("black+white+white"), 4, "polo").play("ambassador-polo")


def test_several_meetings_are_held_in_the_order_that_the_mover_likes():
    session = placed(placed(game("red+red+white"), 4, "ghetto"), 8, "trovaso")
    session.play_all(["tall-ghetto", "short-trovaso", "skip-green", "send-murano"])
    assert session.legal() == ["ask-blue-identity", "ask-blue-build", "skip-blue"]


@pytest.mark.parametrize(("topic", "cards"), [("identity", IDENTITIES), ("build", BUILDS)])
def test_an_answer_is_two_cards_on_the_topic_and_one_other_with_one_true(topic, cards):
    hands = [
        hand for hand in answers(("Z", "short", "bravo"), topic, 3) if set(hand) <= {*IDENTITIES, *BUILDS}
    ]
    assert len(hands) == 24 - 9
    assert all(len(set(hand) & set(cards)) == 2 and {"Z", "short"} & set(hand) for hand in hands)


def test_the_message_replaces_a_card_but_is_not_the_true_one():
    session = game(f"{MEET_BLUE} ask-blue-identity bravo F")
    assert set(session.legal()) == {"Z", "Z!", "short", "short!"}
    with pytest.raises(MoveError, match="must be true"):
        session.play("tall")


def test_a_card_from_the_envelope_is_proof():
    assert left(game(f"{MEET_BLUE} ask-blue-identity Z X tall"), 0, 1, IDENTITIES) == ["Z", "X"]
    assert left(game(f"{MEET_BLUE} ask-blue-identity Z! X tall"), 0, 1, IDENTITIES) == ["Z"]


def test_through_the_ambassador_anyone_shows_two_cards():
    session = game(f"{MEET_AMBASSADOR} via-yellow-build fat thin")
    assert left(session, 0, 3, BUILDS) == ["fat", "thin"]
    assert {move[5:] for move in session.legal()} == {"embassy", "barnaba"} <= set(HAVENS)


def test_a_figure_is_sent_to_a_free_place_with_no_number():
    session = game(f"{MEET_BLUE} ask-blue-identity Z X tall")
    free = set(PLACES) - set(NUMBERED) - set(session.position.table.walk.places)
    assert {move[5:] for move in session.legal()} == free
    session.play("send-murano")
    assert (session.position.mover, session.position.table.walk.seat) == (CHANCE, 1)


@pytest.mark.parametrize(("second_try", "confessed"), [("Z X fat", ("Z",)), ("Z B fat", ())])
def test_a_repeated_hand_is_given_back_and_insisting_gives_the_truth_away(second_try, confessed):
    session = having_shown(game(f"{MEET_BLUE} ask-blue-identity"), Showing(1, 0, ("Z", "X", "fat")))
    session.play_all(["fat", "X", "Z"])
    assert (session.position.mover, len(session.position.showings)) == (1, 1)
    session.play_all(second_try.split())
    assert session.position.view(0).showings[-1].confessed == confessed


def test_only_the_asker_sees_the_cards():
    one, other = (
        game(f"{MEET_BLUE} ask-blue-identity {hand}", 5) for hand in ("Z X tall", "Z! short! bravo")
    )
    for seat in (2, 3, 4, None):
        assert (
            frame_of(among_computers(one, seat)).as_json() == frame_of(among_computers(other, seat)).as_json()
        )
    assert log(one, 0)[-1] == "Blue shows Red: Madame Zsa Zsa, Agent X and tall."


def test_the_first_letter_is_fiddlebottoms_or_zsa_zsas():
    assert (
        mission_of(("F", "tall", "alpha"), "charlie")
        == mission_of(("B", "fat", "charlie"), "alpha")
        == ("F", 5)
    )
    assert mission_of(("X", "tall", "alpha"), "delta")[1] == 3


def test_bravo_delta_sends_bubble_to_the_arsenal():
    assert (
        str(mission_text(mission_of(("F", "tall", "bravo"), "delta")))
        == "Colonel Bubble must reach Arsenale (1)"
    )


def test_no_claim_without_a_message():
    with pytest.raises(MoveError, match="message first"):
        game("red+red+blue claim-green")


@pytest.mark.parametrize(
    ("figure", "scores", "ending"), [(0, (1, 0, 1, 0, 0), "claim"), (2, (0, 1, 0, 1, 0), "wrong-claim")]
)
def test_a_claim_wins_only_with_the_true_figure_in_place(figure, scores, ending):
    session = placed(game(BRIEFED, 5), figure, "panfilo")
    session.play("claim-green")
    assert (session.result.scores, session.result.ending) == (scores, ending)
    assert session.position.view(None).envelopes == session.position.envelopes


def test_the_last_step_onto_a_number_leaves_time_to_claim():
    session = having_shown(placed(game("blue+white+white"), 0, "fenice"), Showing(2, 0, ("B", "charlie")))
    session.play_all(["tall-panfilo", "claim-green"])
    assert session.result.winners == (0, 2)


def test_escorting_the_ambassador_home_leaves_time_to_claim():
    session = game(MEET_AMBASSADOR, deal="F+Z+B+X tall+short+fat+thin charlie+bravo+delta+alpha")
    session.play_all(["via-green-identity", "B!", "delta", "send-embassy", "claim-green"])
    assert session.result.winners == (0, 2)


def test_shaking_hands_with_an_enemy_loses():
    session = placed(game(f"{MEET_BLUE} ask-blue-identity Z B bravo"), 0, "panfilo")
    session.play("claim-blue")
    assert session.result.winners == (1, 3)


@pytest.mark.parametrize(("players", "target"), [(4, 15), (3, 5)])
def test_a_mission_about_the_absent_agent_is_about_that_ones_partner(players, target):
    position = game(players=players).position
    goals = pair_goals(("F", "tall", "alpha"), 0, 2, "bravo", players)  # reach X
    hits = [
        figure
        for figure, place in enumerate(position.table.walk.places[: AMBASSADOR + 1])
        if place
        and deduce(position.envelopes) & accomplished(goals, position.table.walk.put(1, place).places)
    ]
    assert hits == [target]


@pytest.mark.parametrize(
    ("first", "figure", "place", "ending"),
    [("blue", 5, "basilio", "claim"), ("red", 0, "panfilo", "wrong-claim")],
)
def test_only_the_agent_with_no_partner_wins_by_escaping(first, figure, place, ending):
    session = game("red+red+blue", 3, first=first)
    assert "claim-alone" not in session.legal()
    placed(session, figure, place).play("claim-alone")
    assert (session.result.winners, session.result.ending) == ((1,), ending)


def test_the_fifth_player_sees_what_passes_through_the_ambassador():
    session = game(f"{MEET_AMBASSADOR} via-yellow-build fat thin", 5)
    assert left(session, 4, 3, BUILDS) == ["fat", "thin"]
    assert left(session, 1, 3, BUILDS) == ["tall", "fat", "thin"]


def test_the_fifth_player_takes_two_steps_and_questions_whom_he_meets():
    session = placed(game("red+white+white end", 5, first="yellow"), 0, "pescheria")
    session.play_all(
        ["ambassador-polo", "ambassador-pescheria", "ask-red-identity", "F", "X", "tall", "send-murano"]
    )
    assert log(session, 4)[-2] == "Red shows Ambassador: Lord Fiddlebottom, Agent X and tall."
    assert session.position.table.walk.seat == 0


def test_the_fifth_player_wins_by_naming_everyone():
    session = game("red+white+white end unmask F+tall+Z+short+B+fat+X+thin", 5, first="yellow")
    assert (session.result.winners, session.result.ending) == ((4,), "claim")


def test_the_fifth_player_is_out_if_he_is_wrong():
    session = game("red+white+white end unmask F+tall+Z+short+B+thin+X+fat", 5, first="yellow")
    session.play_all(["red+white+white", "end"] * 4)
    assert (session.result, session.position.table.walk.seat) == (None, 0)


def test_the_carnival_ends_at_the_round_limit():
    session = game("red+white+white end " * 3 * ROUND_LIMIT, 3)
    assert (session.result.scores, session.result.ending) == ((0.5,) * 3, "limit")


def test_a_computer_opens_its_envelope_to_a_proven_partner_and_not_to_an_enemy():
    def hand(proof, deal):
        session = having_shown(game(f"{MEET_GREEN} ask-green-identity", deal=deal), Showing(0, 2, proof))
        while session.position.mover == 2:
            session.play(choose(GAME, session.observe(2), "medium", Random(0)))
        return session.position.showings[-1].cards

    assert hand(("F!", "B"), DEAL) == ("B!", "fat!", "charlie")
    assert set(hand(("Z!", "B"), DEAL.replace("F+Z", "Z+F"))) <= {*IDENTITIES, *BUILDS}


@pytest.mark.parametrize("players", GAME.players)
def test_computers_find_their_partners_and_claim_rightly(players):
    for seed in range(2):
        session = play_out(GAME, GAME.setup(players), ["medium"] * players, Random(seed))
        assert session.result.ending == "claim"
        names = [session.position.envelopes[seat][0] for seat in session.result.winners if seat < 4]
        assert len(names) < 2 or PARTNER[names[0]] == names[1]


# The two passports in the magazine, line by line: Fiddlebottom's and Bubble's, then Zsa Zsa's and X's.
PASSPORTS = """
    alpha bravo: reach Agent X; reach the Ambassador
    alpha charlie: Lord Fiddlebottom must reach Panfilo (5); reach Colonel Bubble
    alpha delta: reach Madame Zsa Zsa; Madame Zsa Zsa must meet the Ambassador
    bravo alpha: reach Agent X; reach the Ambassador
    bravo charlie: reach the Ambassador; Madame Zsa Zsa must meet Agent X
    bravo delta: Colonel Bubble must reach Arsenale (1); reach Lord Fiddlebottom
    charlie alpha: Lord Fiddlebottom must reach Gritti (7); reach Colonel Bubble
    charlie bravo: reach the Ambassador; Madame Zsa Zsa must reach Basilio (4)
    charlie delta: the Ambassador must reach the Embassy; Agent X must reach Misericordia (2)
    delta alpha: reach Madame Zsa Zsa; the Ambassador must reach Ferrovia (3)
    delta bravo: Colonel Bubble must meet Lord Fiddlebottom; reach Lord Fiddlebottom
    delta charlie: the Ambassador must reach Giudecca (8); Agent X must reach Giardini (6)
"""


@pytest.mark.parametrize("line", PASSPORTS.strip().splitlines(), ids=lambda line: line.split(":")[0].strip())
def test_both_partners_read_the_mission_of_the_magazines_passport(line):
    messages, missions = line.split(": ")
    first, second = messages.split()
    for leader, mission in zip("FZ", missions.split("; "), strict=True):
        assert str(mission_text(mission_of((leader, "tall", first), second))) == mission
        assert str(mission_text(mission_of((PARTNER[leader], "fat", second), first))) == mission


@pytest.mark.parametrize(("figure", "scores"), [(12, (1, 0, 1, 0)), (13, (0, 1, 0, 1))])
def test_any_figure_of_the_pair_may_reach_a_character_but_only_the_true_one_counts(figure, scores):
    deal = "F+Z+B+X thin+short+fat+tall alpha+charlie+bravo+delta"  # Red and Green must reach Yellow's tall X
    session = game(f"{MEET_GREEN} ask-green-identity B! fat! bravo", deal=deal)
    session = placed(session, figure, "alvise")  # where a decoy of Red's stands
    session.play("claim-green")
    assert session.result.scores == scores


def test_the_map_stays_as_it_is_while_a_figure_is_chosen():
    position = game("red+blue+black").position
    assert thing(scene_of("inkognito", position, "alvise"), "city") == thing(
        scene_of("inkognito", position), "city"
    )


def test_an_answer_is_passed_only_when_it_is_confirmed():
    asked = f"{MEET_BLUE} ask-blue-identity"
    assert game(f"{asked} Z").position.picks("X") == ("X",)
    assert game(f"{asked} Z X").position.picks("tall") == ("tall", "show")


def test_the_ambassador_confirms_his_names():
    position = game(f"{'white+white+white end ' * 4} unmask", players=5).position
    assert {position.picks(move)[-1] for move in position.moves()} == {"announce"}


def test_a_seat_says_what_is_known_of_its_identity():
    scene = scene_of("inkognito", game(f"{MEET_BLUE} ask-blue-identity Z X tall").position)
    assert list(map(str, scene.scores)) == ["Lord F.", "Zsa Zsa or X", "in disguise", "in disguise"]


def test_a_figure_that_no_ball_moves_says_so():
    assert "No ball" in reason(scene_of("inkognito", game("blue+white+white").position), "cell-barnaba")


def test_the_end_opens_every_envelope_that_has_been_dealt():
    assert str(game().position.reckoning().secrets[3]) == "Player 4 was Agent X, thin and Delta."
    assert not played("inkognito", players=4).position.reckoning().secrets
