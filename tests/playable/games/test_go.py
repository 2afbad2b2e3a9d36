from random import Random

import pyspiel
import pytest

from playable.bots import choose
from playable.core import PASS, Budget, InputError
from playable.games.go import GAME, network
from playable.games.go.reading import Reader
from playable.games.go.shapes import is_shapely
from playable.match.actions import HUMAN
from playable.scene import Look
from tests.playable.games.seeing import art_of, ending, refusal
from tests.playable.playing import log, played
from tests.playable.tables import frame_of, table_at

KO = "5/.xo2/xo.o1/.xo2/5 x"
SETTLED = "3xo4/.o.xo4/3xo4/3xo4/3xxo3/4xo.x./4xo3/4xo3/4xo3 x"  # B8 and H4 are dead
TWO_EYES = ".x.xo.o./xxxxoooo x 0"
LADDER = "9/9/9/9/9/9/.xo6/2xx5/9 x"


def stones(session):
    return [session.position.board.named(colour) for colour in session.position.stones]


def dead(session):
    return session.position.board.named(session.position.dead)


def reply(session, level="hard", seed=0):
    return choose(GAME, session.observe(session.position.mover), level, Random(seed), Budget(250))


def drawn(session):
    return frame_of(table_at(session, [HUMAN] * 2)).as_json()["html"]


def test_black_begins_on_nine_lines_lettered_without_i():
    session = played("go")
    assert (session.position.mover, len(session.legal())) == (0, 82)
    assert session.legal()[:9] == [f"{letter}1" for letter in "abcdefghj"]


def test_a_chain_with_no_liberty_is_captured_whole():
    session = played("go", "a2 a1 b2 b1 c1")
    assert stones(session) == [["c1", "a2", "b2"], []]
    assert log(session)[-1] == "Black plays C1 and captures 2 stones: A1 and B1."
    assert log(played("go", "a2 a1 b1"))[-1] == "Black plays B1 and captures A1."
    assert log(played("go", "e5 a1 b1"))[-1] == "Black plays B1, threatening a capture (atari)."


def test_stones_do_not_join_diagonally():
    assert stones(played("go", "a2 a1 j9 b2 b1"))[1] == ["b2"]


@pytest.mark.parametrize(
    ("moves", "why"),
    [
        ("e5 e5", "taken"),
        ("i5", "no column I"),
        ("k1", "A1 to J9"),
        ("accept", "two passes"),
        ("pass pass e5", "Both have passed"),
    ],
)
def test_a_refusal_gives_its_reason(moves, why):
    with pytest.raises(InputError, match=why):
        played("go", moves)


@pytest.mark.parametrize("moves", ["a2 j9 b1 a1", "a2 a1 b2 j9 c1 b1"])
def test_suicide_is_forbidden(moves):
    with pytest.raises(InputError, match="no liberty"):
        played("go", moves)


def test_captures_come_before_the_stones_own_liberties():
    assert "b3" not in stones(played("go", "c3", position=KO))[1]


def test_a_ko_may_be_retaken_only_after_a_move_elsewhere():
    with pytest.raises(InputError, match="Ko"):
        played("go", "c3 b3", position=KO)
    assert "B3, barred by ko" in drawn(played("go", "c3", position=KO))["board"]
    assert "b3" in played("go", "c3 e5 e1", position=KO).legal()


def test_no_earlier_board_may_come_back_whoever_is_to_move():
    # Black gives up two stones, and taking one back would restore the board.
    sending_two = "5/xoo2/.x.o1 x"
    assert "b1" in played("go", "c1 a1", position=sending_two, rulings="simple-ko").legal()
    with pytest.raises(InputError, match="Ko"):
        played("go", "c1 a1 b1", position=sending_two)


def test_two_passes_begin_the_count_with_the_dead_stones_proposed():
    session = played("go", "pass pass", position=SETTLED)
    assert (session.result, dead(session)) == (None, ["h4", "b8"])
    board = drawn(session)["board"]
    assert "B8, dead white stone, Black’s territory" in board
    assert "J1, White’s territory" in board


def test_area_counts_living_stones_and_territory_and_white_adds_the_komi():
    assert played("go", "pass pass accept", position=SETTLED).result is None
    session = played("go", "pass pass accept accept", position=SETTLED)
    assert (session.position.areas(), session.position.lead(1)) == ((41, 40), 6.5)
    assert session.result.scores == (0, 1)


def test_points_that_touch_both_colours_count_for_nobody_and_a_seki_lives():
    session = played("go", "pass pass", position=".x.x.x.x/xxxxxxxx/oooooooo/.xxxxxx. x")
    assert (dead(session), session.position.areas()) == ([], (22, 8))


def test_pressing_a_stone_marks_its_chain_and_both_must_accept_again():
    table = table_at(played("go", "pass pass accept", position=SETTLED), [HUMAN] * 2)
    for pick in ("b8", "f2", "accept"):
        table.screen.pick(pick)
    assert dead(table.match.session) == ["f1", "f2", "f3", "f4", "h4", "f5"]
    assert (table.match.session.result, table.match.session.position.mover) == (None, 0)


def test_either_player_may_resume_and_the_colours_go_on_alternating():
    for moves in ("pass pass resume", "pass pass accept resume"):
        session = played("go", moves, position=SETTLED)
        assert (session.position.mover, dead(session), "a8" in session.legal()) == (0, [], True)


def test_after_the_second_resumption_two_passes_leave_every_stone_alive():
    session = played("go", "pass pass resume " * 2 + "pass pass", position=SETTLED)
    assert (session.result.scores, session.position.areas()) == ((0, 1), (11, 10))


def test_a_whole_komi_can_draw():
    assert played("go", "pass pass accept accept", position=TWO_EYES).result.scores == (0.5, 0.5)


def test_on_a_large_board_a_stone_takes_one_press_too():
    table = table_at(played("go", position="/".join(["19"] * 19)), [HUMAN] * 2)
    table.screen.pick("t19")
    assert table.match.session.moves == ["t19"]
    assert reply(table.match.session) in table.match.session.legal()


@pytest.mark.parametrize(
    "text", ["", "x", "3/4", "q../3/3", "26/26", "3/3/3 z", "3/3/3 x 1=z9:x", "3/3/3 x 1=a1:x,xpass"]
)
def test_a_bad_position_is_refused(text):
    with pytest.raises(InputError):
        GAME.read_position(text, GAME.setup())


def test_openspiel_agrees_on_moves_and_results_but_for_superko():
    game = pyspiel.load_game("go", {"board_size": 9, "komi": 7.5, "max_game_length": 1000})
    rng, positions = Random(0), 0
    for _game in range(20):
        ours, theirs = played("go", "pass pass resume " * 2).position, game.new_initial_state()
        names = ours.moves()
        while not theirs.is_terminal():
            legal, allowed = ours.moves(), [names[action] for action in theirs.legal_actions()]
            assert (ours.result(), ours.mover) == (None, theirs.current_player())
            assert legal == [move for move in allowed if move in legal]
            assert all(ours.play(move).stones in ours.past for move in set(allowed) - set(legal))
            move = rng.choice(legal)
            ours, positions = ours.play(move), positions + 1
            theirs.apply_action(names.index(move))
        assert [2 * score - 1 for score in ours.result().scores] == theirs.returns()
    assert positions > 2_000


@pytest.mark.parametrize(("breakers", "works"), [("", True), ("g7 f7 g6", False)])
def test_a_ladder_works_unless_a_stone_breaks_it(breakers, works):
    position = played("go", position=LADDER).position
    board, (black, white) = position.board, position.stones
    white |= sum(board.bit[name] for name in breakers.split())
    assert Reader(board, board.bit["c3"]).caught(white, black) == works


def test_a_hane_is_a_shape_and_a_stray_point_is_not():
    position = played("go", "e5 e6 d6").position
    assert is_shapely(position.board, *position.sides, position.board.bit["d5"])
    assert not is_shapely(position.board, *position.sides, position.board.bit["f4"])


def test_hard_captures_cutting_stones():
    fight = "9/9/3oo4/2oxx4/2xoox3/3x5/9/9/9"
    assert reply(played("go", position=f"{fight} x")) == "e4"


def test_hard_does_not_run_in_a_ladder():
    assert reply(played("go", "c4", position=LADDER)) != "d3"


@pytest.mark.parametrize("level", ["easy", "medium", "hard"])
def test_the_computer_keeps_its_eyes(level):
    assert reply(played("go", position=TWO_EYES), level) == PASS


def test_hard_makes_two_eyes_at_the_vital_point_and_kills_there():
    corner = ".o.o.o./ooooooo/xxxxooo/3xo.o"
    assert reply(played("go", position=f"{corner} x")) == reply(played("go", position=f"{corner} o")) == "b1"


def test_hard_passes_when_the_game_is_settled_and_not_before():
    settled = "2xxoo3/.x.xo.o2/2xxoo3/3xo4/.xxxooo2/3xo4/2xxoo3/.x.xo.o2/2xxoo3 x"
    assert {reply(played("go", moves, position=settled)) for moves in ("", "pass")} == {PASS}
    assert reply(played("go", "pass", position=settled.replace("/3xo4/.x", "/3x5/.x"))) != PASS
    assert reply(played("go", "e5 pass pass resume pass")) != PASS


def test_the_computer_accepts_a_fair_count_and_disputes_a_false_one():
    assert reply(played("go", "pass pass accept", position=SETTLED)) == "accept"
    assert reply(played("go", "pass pass alive:h4 accept", position=SETTLED)) == "resume"


def test_after_a_dispute_the_computer_captures_what_is_dead():
    session = played("go", "pass pass resume " * 2, position=".x.xo.o.o2x/xxxxooooo3 x -5")
    while not session.result:
        session.play(reply(session, "medium") if session.position.mover else PASS)
    assert (session.position.captures, session.result.scores) == ((0, 1), (0, 1))


def test_no_territory_mark_hides_the_cross_on_a_dead_stone():
    counting = played("go", "pass pass", position=SETTLED)
    assert art_of(counting, "land-a8")
    assert not art_of(counting, "land-b8")


def test_a_refused_point_says_why():
    assert refusal(played("go", "c3", position=KO), "cell-b3").startswith("Ko:")
    assert refusal(played("go", "e5"), "cell-e5") == "That point is taken."
    assert "Play on" in refusal(played("go", "pass pass", position=SETTLED), "cell-a1")


def test_the_ending_adds_up_stones_territory_and_komi():
    assert ending(played("go", "pass pass accept accept", position=SETTLED)) == (
        "White has 47½: 9 in stones, 31 in territory, 7½ of komi. "
        "Black has 41: 10 in stones, 31 in territory."
    )
    assert played("go", "e5").position.reckoning().sums == ()


def test_the_stone_under_the_pointer_changes_colour_only_for_someone_who_is_asked():
    def preview(moves, asked):
        return GAME.picture(played("go", moves).position, Look(seat=0, asked=asked)).items[1].preview

    assert preview("", True) == preview("e5", False) != preview("e5", True)


def plain_guess(board, planes):
    """The network's arithmetic, a point at a time."""
    places = dict(zip(board.place.values(), board.place, strict=True))
    values = skipped = [
        {at: network.ONE * bool(plane & point) for at, point in places.items()} for plane in planes
    ]

    def summed(kernel, x, y):
        around = [each.get((x - dx, y - dy), 0) for each in values for dy in (1, 0, -1) for dx in (1, 0, -1)]
        return kernel.bias + sum(weight * value for weight, value in zip(kernel.weights, around, strict=True))

    *layers, (policy, _owners) = network._layers()
    for number, kernels in enumerate(layers):
        carried = skipped if number and not number % 2 else [dict.fromkeys(places, 0)] * len(kernels)
        values = [
            {
                at: min(max((summed(kernel, *at) >> kernel.shift) + extra[at], 0), network.FULL)
                for at in places
            }
            for kernel, extra in zip(kernels, carried, strict=True)
        ]
        skipped = skipped if number % 2 else values
    return {point: summed(policy, *at) / (network.ONE << policy.shift) for at, point in places.items()}


@pytest.mark.parametrize("diagram", [KO, TWO_EYES, SETTLED])
def test_lanes_in_one_integer_give_what_plain_sums_do(diagram):
    position = played("go", position=diagram).position
    board, seen = position.board, (*position.sides, position.last)
    assert network.guess(board, *seen).urges == plain_guess(board, network.seen(board, *seen))


def test_the_network_sees_who_has_the_ground_and_opens_away_from_the_edge():
    position = played("go", "e5 b2 g3 c2 c7 b3 g7").position
    board, (black, white) = position.board, position.stones
    assert network.guess(board, white, black, 0).lead < -10 < 10 < network.guess(board, black, white, 0).lead
    assert {reply(played("go"), seed=seed) for seed in range(4)} <= {
        file + rank for file in "cdefg" for rank in "34567"
    }
