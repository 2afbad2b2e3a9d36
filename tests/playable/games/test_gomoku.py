import re
from random import Random

import pyspiel
import pytest

from playable.bots import choose
from playable.core import Budget, InputError
from playable.families.goban import each
from playable.games.gomoku import GAME
from playable.games.gomoku.lines import fives, threats
from playable.match.actions import HUMAN
from tests.playable.games.seeing import refusal
from tests.playable.playing import log, played, reply
from tests.playable.tables import frame_of, table_at

FAR = ["a15", "c15", "e15", "g15", "j15", "l15", "n15"]
BY_FOURS = "15/15/15/15/15/15/15/4oxxx7/15/8x6/8x6/6o2o5/5o9/15/15 x"


def black(stones):
    """White answers far away."""
    moves = [move for pair in zip(stones.split(), FAR, strict=False) for move in pair]
    return played("gomoku", " ".join(moves[:-1]))


def replies(session, level="hard"):
    seen = session.observe(session.position.mover)
    return {choose(GAME, seen, level, Random(seed), Budget(nodes)) for seed, nodes in enumerate((0, 50, 400))}


def test_black_begins_on_any_of_225_points():
    session = played("gomoku")
    assert (session.position.mover, len(session.legal()), session.legal()[-1]) == (0, 225, "o15")


@pytest.mark.parametrize(("moves", "why"), [("h8 h8", "taken"), ("pass", "Nobody"), ("p1", "A1 to O15")])
def test_a_stone_must_go_on_an_empty_point(moves, why):
    with pytest.raises(InputError, match=why):
        played("gomoku", moves)


@pytest.mark.parametrize("row", ["k1 l1 m1 n1 o1", "a1 a2 a3 a5 a4", "a1 b2 c3 d4 e5", "o1 n2 m3 l4 k5"])
def test_five_in_a_row_win_in_every_direction(row):
    assert black(row).result.scores == (1, 0)
    assert black(row.rpartition(" ")[0]).result is None


def test_a_row_does_not_go_round_the_edge():
    assert black("m1 n1 o1 a2 b2").result is None


def test_six_in_a_row_do_not_win_for_either_colour():
    session = played("gomoku", "a1 a3 b1 b3 c1 c3 e1 e3 f1 f3 d1 d3")
    assert session.result is None
    assert log(session)[-1] == "White plays D3: more than five, which does not win."


def test_five_win_even_if_the_stone_also_makes_six():
    assert played("gomoku", "d1", position="3x2/3x2/3x2/3x2/xxx.xx").result.scores == (1, 0)


def test_black_may_make_two_open_threes_at_once():
    assert "h8" in played("gomoku", "f8 a1 g8 a3 h6 a5 h7 a7").legal()


def test_a_full_board_draws():
    assert played("gomoku", "a1", position="xxoox/ooxxo/xxoox/ooxxo/.xoox").result.scores == (0.5, 0.5)


def test_the_log_calls_threes_and_fours():
    assert log(black("f8 g8 h8 i8"))[4::2] == [
        "Black plays H8: three, with both ends open.",
        "Black plays I8, and threatens five.",
    ]


def test_threats_can_be_shown_and_are_spoken():
    table = table_at(black("f8 g8 h8"), [HUMAN] * 2)
    table.screen.selection.switches.add("threats")
    assert "E8, the rival makes an open four here" in frame_of(table).as_json()["html"]["board"]


def test_a_game_stored_with_two_presses_opens_and_takes_one():
    table = table_at(played("gomoku", presses=2), [HUMAN] * 2)
    table.screen.pick("h9")
    assert table.match.session.moves == ["h9"]


def test_openspiel_agrees_on_moves_and_results_until_a_row_of_six():
    rng, positions, sixes = Random(0), 0, 0
    for _game in range(40):
        ours, theirs = played("gomoku").position, pyspiel.load_game("gomoku").new_initial_state()
        names = ours.moves()
        while not theirs.is_terminal():
            assert (ours.result(), ours.mover) == (None, theirs.current_player())
            assert ours.moves() == [names[action] for action in theirs.legal_actions()]
            action = rng.choice(theirs.legal_actions())
            ours, positions = ours.play(names[action]), positions + 1
            theirs.apply_action(action)
        if ours.result():
            assert [2 * score - 1 for score in ours.result().scores] == theirs.returns()
        else:
            sixes += 1
            assert any("x" * 6 in line for line in lines_through(ours))
    assert positions > 3_000
    assert 0 < sixes < 20


def lines_through(position):
    """The four lines through the last stone, with x for its colour."""
    board, stones = position.board, position.sides[1]
    (x, y), held = board.place[position.last], {board.place[point] for point in each(stones)}
    for dx, dy in ((1, 0), (0, 1), (1, 1), (1, -1)):
        yield "".join("x" if (x + n * dx, y + n * dy) in held else "." for n in range(-5, 6))


def test_threats_are_what_trying_every_point_finds():
    rng, board = Random(0), played("gomoku", position="/".join("8" * 8)).position.board
    open_fours = 0
    for _trial in range(40):
        points = rng.sample(list(board.place), 26)
        mine, theirs = sum(points[:17]), sum(points[17:])
        if not fives(board, mine):
            empty, found = list(each(board.all ^ mine ^ theirs)), threats(board, mine, theirs)
            assert found.five == sum(point for point in empty if fives(board, mine | point))
            assert found.open_four == sum(point for point in empty if is_open_four(board, mine, empty, point))
            open_fours += found.open_four.bit_count()
    assert open_fours


def is_open_four(board, mine, empty, point):
    """Whether the point would be one of four in a row that either end makes exactly five."""
    marks = {board.place[other]: "." for other in empty}
    marks |= {board.place[stone]: "x" for stone in each(mine | point)}
    x, y = board.place[point]
    steps = ((1, 0), (0, 1), (1, 1), (1, -1))
    lines = ("".join(marks.get((x + n * dx, y + n * dy), "#") for n in range(-5, 6)) for dx, dy in steps)
    return any(re.search(r"[^x]\.xxxx\.[^x]", line) for line in lines)


@pytest.mark.parametrize("level", ["easy", "medium", "hard"])
def test_every_level_takes_a_win_in_one(level):
    assert replies(played("gomoku", "a1 a3 b1 b3 c1 c3 e1 d3"), level) == {"d1"}


@pytest.mark.parametrize(
    ("stones", "blocks"),
    [("a1 b1 c1 d1", "e1"), ("f8 g8 i8 j8", "h8"), ("f8 g8 h8", "e8 i8"), ("f6 g7 i9", "e5 h8 j10")],
)
def test_hard_blocks_fours_and_open_threes(stones, blocks):
    assert replies(black(stones)) <= set(blocks.split())


def test_hard_finds_the_pages_four_and_three():
    session = played("gomoku", position=BY_FOURS)
    while not session.result:
        session.play(reply(session))
    assert (session.moves[:3], len(session.moves), session.result.scores) == (["i8", "j8", "i7"], 5, (1, 0))


def test_a_taken_point_says_so():
    assert refusal(played("gomoku", "h8"), "cell-h8") == "That point is taken."
