import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from playable import games
from playable.core import InputError
from playable.core.formats import MAX_NESTING
from playable.core.record import record_of, replay
from playable.games.go.formats import SGF as GO
from playable.games.gomoku.formats import SGF as GOMOKU
from tests.playable.playing import played

KO = "AB[bb][ac][bd]AW[cb][bc][dc][cd]"
SETTLED = "3xo4/.o.xo4/3xo4/3xo4/3xxo3/4xo.x./4xo3/4xo3/4xo3 x"


def opened(text, form=GO):
    session = form.read(text)[0].replay()
    assert replay(json.loads(json.dumps(record_of(session))), games.load).positions == session.positions
    return session


def stones(position):
    return [position.board.named(colour) for colour in position.stones]


@pytest.mark.parametrize(
    "text",
    [
        "(;GM[1]FF[4]SZ[9];B[aa];W[ii])",
        "From: a friend (by mail)\n\n(\n ;SZ [9]\n ;B\n[aa] ;W[ii]\n)\n-- \nregards",
        "(;GaMe[1]SiZe[9];Black[aa]Comment[old];White[ii])",
        r"(;SZ[9]C[a \] and (;B[bb\]) and \\];B[aa](;W[ii]))",
        "(GM[1]SZ[9]B[aa];;W[II];)",
    ],
)
def test_the_same_game_as_different_programs_write_it(text):
    assert opened(text).moves == ["a9", "j1"]


def test_the_board_is_nineteen_unless_the_file_says():
    assert len(opened("(;B[pd])").legal()) == 361
    assert opened("(;SZ[5:3];B[ec])").moves == ["e1"]


def test_set_up_stones_come_singly_or_in_rectangles():
    session = opened("(;SZ[9]AB[aa:bb][ii]AW[ee]AE[ff];AE[ab]PL[W])")
    assert (stones(session.position), session.position.mover) == ([["j1", "b8", "a9", "b9"], ["e5"]], 1)


def test_stones_may_be_added_and_lifted_between_moves():
    session = opened("(;SZ[9];B[aa];W[bb];AE[aa]AB[bb]AW[cc];W[aa])")
    assert (len(session.moves), stones(session.position)) == (3, [["b8"], ["c7", "a9"]])


@pytest.mark.parametrize("handicap", ["AB[dp][pd][pp]", ";B[dp];B[pd];B[pp]"])
def test_a_handicap_is_set_up_or_played(handicap):
    position = opened(f"(;HA[3]{handicap};W[dd])").position
    assert (stones(position), position.mover) == ([["d4", "q4", "q16"], ["d16"]], 0)


def test_two_moves_running_by_one_colour_stay_two_moves():
    session = opened("(;SZ[9];B[aa];B[bb];W[cc])")
    assert session.moves == ["a9", "b8", "c7"]
    session.rewind(0)
    session.play("e5")
    assert session.position.mover == 1


@pytest.mark.parametrize(
    ("written", "komi"), [("6.50", 6.5), ("5,5", 5.5), ("-3", -3), ("3.75", 7.5), ("375", 7.5), ("", 0)]
)
def test_the_komi_is_the_records(written, komi):
    assert opened(f"(;SZ[9]KM[{written}])").position.komi == komi


def test_both_kinds_of_pass_and_play_after_two():
    assert opened("(;SZ[9];B[];W[tt];B[aa])").moves == ["pass", "pass", "a9"]
    assert opened("(;SZ[9];B[];W[];B[])").position.counting
    assert opened("(;SZ[21];B[tt])").moves == ["u2"]


def test_a_record_may_repeat_a_position_but_not_retake_a_ko_at_once():
    assert len(opened(f"(;SZ[5]{KO};B[cc];W[];B[];W[bc])").moves) == 4
    with pytest.raises(InputError, match=r"Move 2: “b3”.*Ko"):
        opened(f"(;SZ[5]{KO};B[cc];W[bc])")


def test_suicide_opens_only_where_the_records_rules_allow_it():
    game = "(;SZ[5]RU[{}]AB[aa]AW[ab][bb][ca];B[ba])"
    assert opened(game.format("NZ")).position.stones[0] == 0
    with pytest.raises(InputError, match=r"Move 1: .*no liberty"):
        opened(game.format("Japanese"))


def test_main_lines_come_first_and_then_the_variations():
    found = GO.read(
        "(;SZ[9]PB[Ada]PW[Bea]DT[2006];B[aa](;W[bb])(;W[cc]N[Better];B[dd]))(;SZ[9]GN[Two];B[ee])"
    )
    assert [one.title for one in found] == ["Ada – Bea, 2006", "Two", "↳ [2–3] Better Ada – Bea, 2006"]
    assert [one.replay().moves for one in found] == [["a9", "b8"], ["e5"], ["a9", "c7", "d6"]]


def test_a_resignation_ends_the_main_line_alone():
    found = GO.read("(;SZ[9]RE[W+Resign];B[aa](;W[bb])(;W[cc]))")
    assert [one.replay().resigned for one in found] == [0, None]


def test_nesting_has_a_limit_and_needs_no_recursion():
    def nested(depth):
        return "(;SZ[9]" + "(;C[]" * depth + ")" * (depth + 1)

    assert opened(nested(MAX_NESTING)).moves == []
    with pytest.raises(InputError, match="limit of 1000"):
        GO.read(nested(MAX_NESTING + 1))


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("(;SZ[9];B[aa];W[aa])", "Move 2: .*taken"),
        ("(;SZ[9];B[aa];W[jj])", "Move 2: .*not on the board"),
        ("(;SZ[9]AB[aa:zz])", "AB.*not on the board"),
        ("(;SZ[9]\n;B[aa];W[b", "cut short at line 2"),
        ("(;SZ[9];B[aa]", "cut short"),
        ("(;SZ[9]\n\n;B[aa]?;W[bb])", "line 3"),
        ("(;SZ[52])", "from 2 to 25"),
        ("(;SZ[big])", "not the size"),
        pytest.param("(;SZ[9]" + ";B[]" * 2001 + ")", "limit of 2000 moves", id="long"),
        pytest.param("(;SZ[9]" + ";B[]" * 500 + ")", "skips turns too often", id="irregular"),
    ],
)
def test_a_broken_file_says_what_is_wrong(text, why):
    with pytest.raises(InputError, match=why):
        opened(text)


def test_each_game_reads_only_its_own():
    go, gomoku = "(;GM[1];B[hh])", "(;GM[4];B[hh];W[];B[ih])"
    with pytest.raises(InputError, match="game of “gomoku”"):
        opened(gomoku)
    with pytest.raises(InputError, match="game of “go”"):
        opened(go, GOMOKU)
    assert GO.read('[Event "?"]\n1. e4 (1. d4) e5') == []
    assert opened(gomoku, GOMOKU).moves == ["h8", "pass", "i8"]


def test_what_is_written_reads_back():
    resigned = played("gomoku", "h8 i9")
    resigned.resign(0)
    sessions = [
        resigned,
        played("go", "e5 pass d4"),
        played("gomoku", "a1 a3 b1 b3 c1 c3 d1 d3 e1"),
        opened("(;SZ[7:5]KM[-2]AB[aa];W[bb];W[cc];AE[aa]AB[dd];B[ee];W[];B[];W[aa])"),
        opened("(;SZ[5]RU[NZ]AB[aa]AW[ab][bb][ca];B[ba])"),
    ]
    for session in sessions:
        (form,) = session.game.formats
        again = opened(form.write(session), form)
        assert (again.positions, again.result) == (session.positions, session.result)


def test_a_counted_game_keeps_its_dead_stones_and_its_result():
    session = played("go", "pass pass resume a1 pass pass accept accept", position=SETTLED)
    text = GO.write(session)
    assert "RE[W+6.5]" in text
    again = opened(text)
    assert (again.position.dead, again.result) == (session.position.dead, session.result)
    assert opened(text.replace("W+6.5", "B+0.5")).result is None


NODES = [
    ";B[aa]",
    ";W[ab]",
    ";W[ba]",
    ";B[bb]",
    ";B[]",
    ";W[]",
    ";AB[aa:cc]",
    ";AE[bb]",
    "AW[cc]",
    "PL[W]",
    "(",
    ")",
]
NODES += ["HA[4]", "RE[B+R]", "RE[W+1]", "TW[aa]", "RU[NZ]", "KM[999]", "[", "]", "\\", ";"]
HEADS = ["", "(;SZ[3]", "(;SZ[7]", "(;GM[4]SZ[5]"]


@settings(derandomize=True, max_examples=200, deadline=None)
@given(
    st.sampled_from(HEADS),
    st.lists(st.sampled_from(NODES), max_size=12),
    st.text(max_size=2),
    st.integers(0, 40),
)
def test_any_text_gives_games_or_an_input_error(head, nodes, noise, where):
    text = head + "".join(nodes[:where]) + noise * (where < len(nodes)) + "".join(nodes[where:]) + "))"
    for form in (GO, GOMOKU):
        try:
            sessions = [found.replay() for found in form.read(text)]
        except InputError:
            continue
        assert all(opened(form.write(session), form).moves == session.moves for session in sessions)
