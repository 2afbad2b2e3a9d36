from itertools import product
from random import Random

import pyspiel
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from playable.bots import choose
from playable.bots.solving import perft
from playable.bots.tables import table_for
from playable.core import PASS, Budget, InputError, members
from playable.games.othello import GAME
from playable.games.othello.endgame import Solver, margins
from playable.games.othello.formats import read_pgn, read_transcripts, write_pgn, write_transcript
from playable.games.othello.patterns import Patterns
from playable.games.othello.rules import start, write_position
from playable.match.actions import HUMAN
from playable.match.series import play_out
from tests.playable.games.seeing import ending, refusal
from tests.playable.playing import log, played, reply
from tests.playable.tables import frame_of, table_at

STUCK = "d3 c3 b3 b2 f5 a3 a1 c1"  # Black must pass
WIPE_OUT = "d3 c3 b3 d2 e1 d6 d7 e3 f4"
STAR = "x..x..x./.o.o.o../..ooo.../xoo.ooox/..ooo.../.o.o.o../x..o..o./...x...x x"
ENDING = ".xxxxxxx/.oooooox/xxoxooxx/xxxooxox/xxoxxoxx/xxoxxoxx/..xooxox/oooooooo x"


def discs(session):
    return [session.position.board.named(cells) for cells in session.position.discs]


def random_game(seed, variant=None):
    return play_out(GAME, GAME.setup(variant=variant), ["random"] * 2, Random(seed))


def test_black_begins_with_d5_and_e4_and_a1_is_at_the_top_left():
    session = played("othello")
    assert discs(session) == [["e4", "d5"], ["d4", "e5"]]
    assert session.legal() == ["d3", "c4", "f5", "e6"]
    cells = frame_of(table_at(session, [HUMAN] * 2)).scene.items[1:65]
    assert min(cells, key=lambda item: sum(item.at)).pick == "a1"


def test_trapped_lines_turn_in_all_eight_directions():
    assert played("othello", "d4", position=STAR).position.discs[1] == 0


def test_a_turned_disc_turns_no_others():
    session = played("othello", "a1", variant="4x4", position=".ox./.o../.x../.... x")
    assert discs(session)[1] == ["b2"]


def test_a_line_stops_at_the_first_disc_of_the_movers():
    session = played("othello", "a1", variant="6x6", position=".oxox./....../....../....../....../...... x")
    assert discs(session)[1] == ["d1"]


@pytest.mark.parametrize(
    ("move", "why"), [("a1", "turn nothing"), ("d4", "taken"), ("pass", "may not pass"), ("i9", "a1 to h8")]
)
def test_a_move_must_turn_a_disc(move, why):
    with pytest.raises(InputError, match=why):
        played("othello", move)


def test_a_player_with_no_move_passes_in_plain_sight():
    assert played("othello", STUCK).legal() == [PASS]
    assert log(played("othello", f"{STUCK} pass"))[-1] == "Black has no move, and must pass."


def test_the_game_ends_when_neither_can_move_and_the_empty_squares_go_to_the_winner():
    session = played("othello", WIPE_OUT)
    assert (session.result.scores, session.position.score()) == ((1, 0), (64, 0))


def test_equal_discs_draw_and_share_the_empty_squares():
    session = played("othello", variant="4x4", position="x.../..../..../...o")
    assert (session.result.scores, session.position.score()) == ((0.5, 0.5), (8, 8))


def test_the_small_boards_start_in_their_own_centres():
    assert discs(played("othello", variant="6x6")) == [["d3", "c4"], ["c3", "d4"]]
    assert write_position(start(4)) == "..../.ox./.xo./.... x"


def test_perft_is_as_published():
    counts = [4, 12, 56, 244, 1396, 8200, 55092, 390216]
    assert [perft(start(8), depth) for depth in range(1, 9)] == counts


def test_openspiel_agrees_on_moves_and_results():
    rng, passes = Random(0), 0
    for _game in range(60):
        ours, theirs = start(8), pyspiel.load_game("othello").new_initial_state()
        while not theirs.is_terminal():
            actions = {theirs.action_to_string(action): action for action in theirs.legal_actions()}
            assert (ours.result(), ours.mover, ours.moves()) == (None, theirs.current_player(), list(actions))
            move = rng.choice(ours.moves())
            passes += move == PASS
            ours = ours.play(move)
            theirs.apply_action(actions[move])
        assert [2 * score - 1 for score in ours.result().scores] == theirs.returns()
    assert passes


def test_white_wins_on_four_by_four():
    assert table_for(GAME, GAME.setup(variant="4x4")).worth(start(4)).outcome == -1
    assert set(margins(start(4)).values()) == {-10}


def test_the_solver_counts_as_plain_minimax_does():
    def minimax(position):
        if position.result():
            return position.board.margin(position.mine, position.theirs)
        return max(-minimax(position.play(move)) for move in position.moves())

    for seed in range(8):
        position = random_game(seed, "6x6" if seed % 2 else None).positions[-9]
        exact = margins(position)
        assert exact == {move: -minimax(position.play(move)) for move in position.moves()}
        last = position
        for move in Solver(position.board).line(position):
            last = last.play(move)
        assert last.score()[position.mover] - last.score()[1 - position.mover] == max(exact.values())


def test_the_pages_ending_has_one_winning_move():
    exact = margins(played("othello", position=ENDING).position)
    assert exact == {"a1": -6, "a2": 2, "b7": 0}


def test_hard_takes_a_win_in_one_with_no_time_to_think():
    seen = played("othello", WIPE_OUT[:-3]).observe(0)
    assert {choose(GAME, seen, "hard", Random(seed), Budget(0)) for seed in range(5)} == {"f4"}


def test_hard_plays_the_last_ten_squares_perfectly():
    for seed in range(4):
        session = random_game(seed)
        session.rewind(next(n for n, position in enumerate(session.positions) if position.empties == 10))
        exact = margins(session.position)
        assert exact[reply(session)] == max(exact.values())


@pytest.mark.parametrize(
    "text",
    [
        "d3c3b3b2f5a3a1c1e3",
        "D3 C3 B3 B2 F5 A3 A1 C1 PA E3\n",
        "# A short one\nClub night\n1. d3 c3\n2. b3 b2\n3. f5 a3\n4. a1 c1\n5. -- e3",
        "d3,c3,b3,b2,f5,a3,a1,c1,pass,e3 30-34",
        "+d3-c3+b3-b2+f5-a3+a1-c1-e3: -04 10",
        "ｄ３ｃ３ｂ３ｂ２\nｆ５ａ３ａ１ｃ１ｅ３",
        "---------------------------OX------XO--------------------------- X\nd3c3b3b2f5a3a1c1e3",
    ],
)
def test_a_transcript_gets_its_passes_back(text):
    (found,) = read_transcripts(text)
    assert found.replay().moves == [*STUCK.split(), PASS, "e3"]


def test_each_line_that_opens_again_is_another_game():
    assert [found.replay().moves[-1] for found in read_transcripts("f5d6c3\nf5f6\ne6f4e3\nf2")] == [
        "c3",
        "f2",
    ]


def test_a_pgn_offers_each_game_by_its_players():
    game = (
        '[Event "Club"]\n[Black "{}"]\n[White "Bea"]\n[Result "0-0"]\n1. F5 {{usual}} D6 (1... F6) 2. C3\n\n'
    )
    found = read_pgn(game.format("Ada") + game.format("Ugo"))
    assert [one.title for one in found] == ["Ada – Bea, Club", "Ugo – Bea, Club"]
    assert found[1].replay().moves == ["f5", "d6", "c3"]


@pytest.mark.parametrize(("read", "head"), [(read_transcripts, ""), (read_pgn, '[Event "?"]\n')])
def test_an_illegal_move_has_the_files_number_and_a_reason(read, head):
    with pytest.raises(InputError, match=r"Move 9: “h8”.*turn nothing"):
        read(f"{head}{STUCK} h8")[0].replay()


def test_a_wrong_first_move_is_reported():
    with pytest.raises(InputError, match="Move 1"):
        read_transcripts("f4d6c3d3c4f5f6f3")[0].replay()


def test_a_slip_in_a_transcript_is_not_passed_over():
    for text in ("f5d6c3d3\nc4ff4", "f5d6c3d3c4ff4"):
        with pytest.raises(InputError, match="is no part of a transcript"):
            read_transcripts(text)


@pytest.mark.parametrize(
    "text",
    [
        '[White "A"]\n[Black "B"]\n1. e4 e5 2. Nf3 Nc6 *',
        '[White "A"]\n[Black "B"]\n1. c4 c5 2. Nf3 Nf6 *',
        '[White "A"]\n[Black "B"]\n1. c4 e5 2. g3 d6 *',
        '[Red "A"]\n[Black "B"]\n1. C2=5 H8+7 *',
        "1. C4=5 C8=5",
        "h2e2 h9g7 h0g2 i9h9",
        "c3c4 g6g5 h2e2 b7e7 h0g2",
        "position startpos moves 7g7f 3c3d 2g2f",
        "(;GM[1]SZ[9];B[ee])",
        "",
    ],
)
def test_other_games_are_left_to_their_own_readers(text):
    assert read_pgn(text) == read_transcripts(text) == []


@pytest.mark.parametrize(("read", "write"), [(read_transcripts, write_transcript), (read_pgn, write_pgn)])
def test_what_is_written_reads_back(read, write):
    sessions = [random_game(1), random_game(2, "6x6"), random_game(3, "4x4"), played("othello")]
    for session in [*sessions, played("othello", "d4", position=STAR), played("othello", "f5")]:
        assert "pass" not in write(session).lower()
        assert read(write(session))[0].replay().positions == session.positions


def test_pgn_keeps_a_resignation():
    session = played("othello", "f5 d6")
    session.resign(0)
    assert read_pgn(write_pgn(session))[0].replay().resigned == 0


SCRAPS = [
    "f5",
    "d6",
    "c3",
    "F6",
    "z9",
    "pass",
    "--",
    " ",
    "\n",
    "1.",
    "{",
    "}",
    "(",
    ")",
    "34-30",
    ";",
    "x",
    "/",
]
SCRAPS += ['[Game "Othello"]', '[FEN "', '"]', ".....ox..xo.....", '[Variant "6x6"]', "-" * 20]


@settings(derandomize=True, max_examples=200, deadline=None)
@given(st.lists(st.sampled_from(SCRAPS) | st.text(max_size=3), max_size=14).map("".join))
def test_any_text_gives_games_or_an_input_error(text):
    for form in GAME.formats:
        try:
            sessions = [found.replay() for found in form.read(text)]
        except InputError as error:
            assert str(error.message)  # noqa: PT017
        else:
            assert all(session.game is GAME for session in sessions)


def test_a_refused_square_says_why():
    assert refusal(played("othello"), "cell-a1") == "A disc there would turn nothing over."


def test_the_ending_tells_discs_from_empty_squares():
    wipeout = played("othello", "d3 c3 b3 d2 e1 d6 d7 e3 f4")
    assert ending(wipeout).startswith("Black has 64: 13 in discs, 51 in empty squares.")


def test_the_patterns_like_a_corner_and_not_the_square_that_gives_it_away():
    position = played("othello", "f5 d6 c3 d3 c4 f4").position
    squares, (mine, theirs) = position.board, position.discs

    def worth(extra):
        own = mine | squares.bit[extra]
        return Patterns(squares).judge(own, theirs, squares.playable(own, theirs))

    for corner, beside in (("a1", "b2"), ("h8", "g7"), ("a8", "b7"), ("h1", "g2")):
        assert worth(corner) > worth(beside)


def test_the_patterns_judge_a_board_alike_from_every_side(monkeypatch):
    monkeypatch.setattr("playable.games.othello.patterns.judge", lambda *_any: 0)
    position = played("othello", "f5 d6 c3 d3 c4 f4 f6 f3 e6 e7 d7 g6 d8 c5 c6 c7 c8 b6").position
    squares, worths = position.board, set()
    for across, down, swapped in product((0, 7), (0, 56), (False, True)):
        places = [(n % 8 * 8 + n // 8 if swapped else n) ^ across ^ down for n in range(64)]
        mine, theirs = (sum(1 << places[n] for n in members(discs)) for discs in position.discs)
        worths.add(Patterns(squares).judge(mine, theirs, 0))
    assert len(worths) == 1
    assert worths != {0}
