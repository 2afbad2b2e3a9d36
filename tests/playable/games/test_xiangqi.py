"""Xiangqi's rules, its rulings, its computer and its picture."""

from random import Random

import pyffish
import pytest

from playable.bots import choose
from playable.core import Budget, InputError
from playable.games.xiangqi import GAME, board, mate
from playable.games.xiangqi.fen import fen, read_position
from playable.games.xiangqi.rules import Xiangqi
from tests.playable.games.seeing import refusal
from tests.playable.playing import log, played
from tests.playable.tables import frame_of, table_at


def setting(men, mover="w"):
    """A FEN from words such as `Ke1 kd10`."""
    at = {word[1:]: word[0] for word in men.split()}
    rows = ("".join(at.get(f"{file}{rank}", "1") for file in "abcdefghi") for rank in range(10, 0, -1))
    return f"{'/'.join(rows)} {mover}"


def game(men, moves="", mover="w"):
    return played("xiangqi", moves, position=setting(men, mover))


def ends(men, start):
    position = read_position(setting(men))
    return {end for origin, end in map(position.picks, position.moves()) if origin == start}


def perft(position, depth):
    moves = position.moves()
    return len(moves) if depth == 1 else sum(perft(position.play(move), depth - 1) for move in moves)


@pytest.mark.parametrize(
    ("men", "start", "expected"),
    [
        pytest.param("Kf3 kd10", "f3", "e3 f2", id="the general stays in the palace"),
        pytest.param("Ke1 kd10", "e1", "e2 f1", id="the generals may not face each other"),
        pytest.param("Ke1 ke10 Ne5", "e5", "", id="the only piece between the generals is pinned"),
        pytest.param("Ke1 kd10 Ad3", "d3", "e2", id="an adviser stays in the palace"),
        pytest.param("Ke1 kd10 Bc5", "c5", "a3 e3", id="an elephant never crosses the river"),
        pytest.param("Ke1 kd10 Bc5 pd4", "c5", "a3", id="an elephant is blocked on its eye"),
        pytest.param("Ke1 kd10 Nb1 Bc1", "b1", "a3 c3", id="a horse is blocked on its leg"),
        pytest.param("Ke1 kd10 Ra1 pa3 Bc1", "a1", "a2 a3 b1", id="a chariot stops at the first piece"),
        pytest.param("Ke1 kd10 Ca1 pa3 ra7 ra9 Nb1", "a1", "a2 a7", id="a cannon captures over one screen"),
        pytest.param("Ke1 kd10 Pc5", "c5", "c6", id="a soldier goes only forward at home"),
        pytest.param("Ke1 kd10 Pc6", "c6", "b6 c7 d6", id="over the river a soldier also goes sideways"),
        pytest.param("Ke1 kd10 Pb10", "b10", "a10 c10", id="a soldier is never promoted"),
        pytest.param("Ke1 kd10 ce8 Ad1", "d1", "", id="one may not give a cannon its screen"),
    ],
)
def test_how_the_pieces_move(men, start, expected):
    assert ends(men, start) == set(expected.split())


def test_perft_matches_the_published_counts():
    assert [perft(Xiangqi(), depth) for depth in (1, 2, 3)] == [44, 1920, 79666]


@pytest.mark.slow(game="xiangqi")
def test_moves_checks_and_endings_equal_those_of_fairy_stockfish():
    rng, positions, endings = Random(0), 0, 0
    while positions < 2000:
        position = Xiangqi()
        for ply in range(200):
            moves, written = position.moves(), fen(position)
            if ply % 3 == 0 or position.checked or not moves:
                positions += 1
                assert sorted(moves) == sorted(pyffish.legal_moves("xiangqi", written, [])), written
            if not moves:
                endings += 1
                assert pyffish.game_result("xiangqi", written, []) < 0
                assert position.result().winners == (1 - position.mover,)
                break
            assert position.result() is None
            checks = [move for move in rng.sample(moves, min(6, len(moves))) if position.play(move).checked]
            move = rng.choice(checks or moves)
            if ply % 70 == 0:
                assert (
                    pyffish.get_fen("xiangqi", written, [move]).split()[:2]
                    == fen(position.play(move)).split()[:2]
                )
                assert pyffish.gives_check("xiangqi", written, [move]) == position.play(move).checked
            position = position.play(move)
    assert endings > 3


def test_a_sideways_chariot_mates_because_the_generals_may_not_face():
    session = game("Ke1 kf10 Rg5", "g5f5")
    assert (session.result.winners, str(session.result.reason)) == ((0,), "Checkmate.")
    assert log(session) == ["Red: chariot from g5 to f5 (R3=4).", "Check!"]


def test_stalemate_loses():
    session = game("Kf1 kd10 Pc9", "f1e1")
    assert not session.position.checked
    assert session.result.winners == (0,)


CHECKING = "Kf1 kd10 Ra9 ri5", "a9a10 d10d9 a10a9 d9d10 " * 2
CHASING = "Ke1 kd10 Ra5 cb8", "a5b5 b8a8 b5a5 a8b8 " * 2


@pytest.mark.parametrize(
    ("men", "moves", "scores", "reason"),
    [
        pytest.param(*CHECKING, (0, 1), "perpetual check", id="perpetual check loses"),
        pytest.param(*CHASING, (0, 1), "chased", id="chasing an unprotected piece loses"),
        pytest.param(
            CHASING[0] + " rh8", CHASING[1], (0.5, 0.5), "three times", id="a protected piece may be chased"
        ),
        pytest.param(
            "Ke1 kd10 Ca3 Pa4 Nb4 rb8 rh8",
            "a3b3 b8a8 b3a3 a8b8 " * 2,
            (0, 1),
            "chased",
            id="a cannon may not chase even a protected chariot",
        ),
        pytest.param(
            "Ke1 kd10 Pa7 cb8",
            "a7b7 b8a8 b7a7 a8b8 " * 2,
            (0.5, 0.5),
            "three times",
            id="a soldier may chase",
        ),
        pytest.param(
            "Ke1 kd10 Ra5 rb8", CHASING[1], (0.5, 0.5), "three times", id="offering an exchange is no chase"
        ),
        pytest.param(
            "Ke1 kd10 Ra1 ri10",
            "a1a2 i10i9 a2a1 i9i10 " * 2,
            (0.5, 0.5),
            "three times",
            id="idle repetition draws",
        ),
    ],
)
def test_the_third_repetition(men, moves, scores, reason):
    result = game(men, moves).result
    assert result.scores == scores
    assert reason in str(result.reason)
    assert pyffish.is_optional_game_end("xiangqi", fen(read_position(setting(men))), moves.split())[
        1
    ] * 1.0 == pytest.approx((scores[0] - scores[1]) * pyffish.VALUE_MATE)


def test_it_is_a_draw_when_no_piece_can_cross_the_river():
    assert game("Ke1 kd10 Ad1 pe2", "d1e2").result.scores == (0.5, 0.5)


def test_fifty_moves_each_without_a_capture_draw():
    session, rng = game("Ke1 kd10 Na1 Ae2 ni10 ae9"), Random(0)
    while not session.result:
        after = {move: session.position.play(move) for move in session.legal()}
        quiet = [move for move, at in after.items() if at.board.count(".") == 84 and not at.checked]
        session.play(rng.choice([move for move in quiet if after[move] not in session.positions]))
    assert (len(session.moves), session.result.scores) == (100, (0.5, 0.5))


@pytest.mark.parametrize(
    ("moves", "reason"),
    [
        ("b1d2", "horse is blocked on c1"),
        ("h3h8", "jumping exactly one piece"),
        ("e5e6", "no piece on e5"),
        ("a7a6", "other side’s"),
        ("a1a4", "same side stands on a4"),
        ("h3e3 a7a6 e3e7 f10e9", "check from the cannon on e7"),
    ],
)
def test_a_refusal_gives_the_reason(moves, reason):
    with pytest.raises(InputError, match=reason):
        played("xiangqi", moves)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("9/9 w", "ten ranks"),
        (setting("Ke1 kd10", "x"), "side to move"),
        ("3k5/9/9/9/9/9/9/9/8/4K4", "Rank 2 must have 9 points"),
        (setting("Ke1 kd10 Qa1"), "“Q”, on rank 1"),
        (setting("Ke1"), "needs a general"),
        (setting("Ke1 kd10 Ra1 Ra2 Ra3"), "too many"),
        (setting("Ke1 kd10 Bc6"), "No elephant can ever reach c6"),
        (setting("Ke1 ke10"), "face each other"),
    ],
)
def test_a_bad_fen_gives_the_cause(text, cause):
    with pytest.raises(InputError, match=cause):
        read_position(text)


def test_hard_takes_a_mate_in_one_with_no_time_to_think():
    session = game("Ke1 kf10 Rg5 pg6")
    assert choose(GAME, session.observe(0), "hard", Random(0), Budget(0)) == "g5f5"


def test_hard_gives_up_a_perpetual_check_even_when_behind():
    session = game(CHECKING[0] + " ci4", CHECKING[1])
    session.rewind(6)
    session.play(choose(GAME, session.observe(0), "hard", Random(0), Budget(2000)))
    session.play_all([move for move in ["d9d10"] if move in session.legal()])
    assert session.result is None


def test_the_shortest_mate_may_be_quiet_and_second_solutions_are_told():
    assert mate.shortest(game("Kf1 kd10 Pc9").position, Budget(1000)).line == ("f1e1",)
    found = mate.shortest(game("Ke1 kf10 Rg5 Rh4").position, Budget(1000))
    assert {("g5f5",), ("h4f4",)} <= {found.line, *found.others}


def test_the_solver_overlooks_no_stalemate_or_mate_in_one():
    rng, stalemates = Random(0), 0
    for _game in range(25):
        position = game("Ke1 kd10 Ra1 Nb5 Ch3 Pe7 be8").position
        while len(moves := position.moves()) and position.board.count(".") < 87:
            if position.mover == 0 and (found := mate.shortest(position, Budget(6))).depth:
                wins = {move for move in moves if position.play(move).result()}
                stalemates += sum(not position.play(move).checked for move in wins)
                assert wins == {line[0] for line in (found.line, *found.others) if len(line) == 1}
                if wins:
                    break
            position = position.play(rng.choice(moves))
    assert stalemates


def test_a_search_for_mate_that_cannot_finish_says_so():
    found = mate.shortest(Xiangqi(), Budget(300))
    assert (found.plies, found.finished, found.depth) == (None, False, 3)


def test_the_best_defence_escapes_or_else_lasts():
    assert mate.best_defence(game("Ke1 kf10 Rg5", "g5f5").position, 0, Budget(99)).move is None
    escape = mate.best_defence(game("Ke1 kf10 Rg5 rg8", "g5g6").position, 2, Budget(999))
    assert (escape.move, escape.plies) == ("g8g6", None)
    assert mate.best_defence(game("Ke1 kf10 Rg5", "g5a5").position, 2, Budget(999)).plies == 2


def test_check_is_spoken_and_the_pieces_need_no_font():
    table = table_at(game("Ke1 kd10 Ra5", "a5a10"), ["human", "human"])
    characters = frame_of(table).as_json()["html"]["board"]
    table.screen.selection.switches.add("western")
    symbols = frame_of(table).as_json()["html"]["board"]
    assert "Black’s general, in check" in characters
    assert symbols != characters
    assert max(characters + symbols) < "\u3000"


def test_a_move_may_be_typed_in_wxf():
    assert played("xiangqi", "C2=5 h8+7").moves == ["h3e3", "h10g8"]


def test_a_refused_press_says_why():
    assert refusal(played("xiangqi"), "cell-d2", "b1") == "The horse is blocked on c1."
    assert refusal(played("xiangqi"), "cell-b8").startswith("That is your opponent’s cannon. A cannon moves")


def test_the_searchs_captures_are_all_the_moves_that_take_something():
    rng, session, found = Random(0), played("xiangqi"), 0
    while not session.result and len(session.moves) < 150:
        men = session.position.board
        for seat in (0, 1):
            own = [start for start, man in enumerate(men) if man in board.ARMIES[seat]]
            taking = [
                (start, end) for start in own for end in board.reach(men, start) if men[end] != board.EMPTY
            ]
            assert sorted(board.captures(men, seat)) == sorted(taking)
            found += len(taking)
        session.play(rng.choice(session.legal()))
    assert found > 100
