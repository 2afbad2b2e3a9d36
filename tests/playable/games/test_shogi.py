from random import Random

import pytest

from playable import games
from playable.bots import choose
from playable.bots.solving import perft
from playable.core import Budget, InputError
from playable.games.shogi.sfen import START, read_sfen, write_sfen
from playable.match.actions import HUMAN
from playable.scene import Item, Look
from tests.playable.games import seeing
from tests.playable.playing import log, played, reply
from tests.playable.tables import frame_of, table_at

GAME = games.load("shogi")
SHUFFLE = "2h3h 8b7b 3h2h 7b8b "


def at(position, moves=""):
    return played("shogi", moves, position=position)


def refusal(position, move):
    with pytest.raises(InputError) as error:
        at(position, move)
    return str(error.value)


@pytest.mark.parametrize(
    ("position", "counts"),
    [
        (START, [30, 900, 25470]),
        ("l6nl/5+P1gk/2np1S3/p1p4Pp/3P2Sp1/1PPb2P1P/P5GS1/R8/LN4bKL w RGgsn5p 1", [207, 28684]),
        ("R8/2K1S1SSk/4B4/9/9/9/9/9/1L1L1L3 b RBGSNLP3g3n17p 1", [593, 105677]),
    ],
)
def test_perft_matches_the_published_counts(position, counts):
    assert [perft(read_sfen(position), depth + 1) for depth in range(len(counts))] == counts
    assert write_sfen(read_sfen(position)) == position


GOLD = "6d 5d 4d 6e 4e 5f"
BISHOP = "9a 8b 7c 6d 4f 3g 2h 1i 1a 2b 3c 4d 6f 7g 8h 9i"
ROOK = "5a 5b 5c 5d 5f 5g 5h 5i 9e 8e 7e 6e 4e 3e 2e 1e"


@pytest.mark.parametrize(
    ("piece", "ends"),
    {
        "P": "5d",
        "L": "5d 5c 5b 5a",
        "N": "6c 4c",
        "S": "6d 5d 4d 6f 4f",
        "B": BISHOP,
        "R": ROOK,
        "K": f"{GOLD} 6f 4f",
        "+B": f"{BISHOP} 5d 5f 6e 4e",
        "+R": f"{ROOK} 6d 4d 6f 4f",
        **dict.fromkeys(["G", "+P", "+L", "+N", "+S"], GOLD),
    }.items(),
)
def test_each_piece_has_its_own_move(piece, ends):
    assert {move[2:4] for move in at(f"9/9/9/9/4{piece}4/9/9/9/9 b -").legal()} == set(ends.split())


def test_a_captured_piece_changes_sides_and_loses_its_promotion():
    session = played("shogi", "7g7f 3c3d 8h2b+ 3a2b B*4e")
    assert write_sfen(session.positions[4]).endswith(" b Bb 1")
    assert log(session)[2:] == [
        "Black: bishop from 8h to 2b. Captured: bishop. It promotes.",
        "White: silver from 3a to 2b. Captured: bishop.",
        "Black: bishop dropped on 4e.",
    ]
    assert [position.material() for position in session.positions[2:5]] == [0, -18, 0]


def test_promotion_is_a_choice_on_entering_or_leaving_the_camp():
    assert {"5d5c", "5d5c+", "3c2d", "3c2d+"} <= set(at("k8/9/6S2/4S4/9/9/9/9/8K b -").legal())
    assert "three far ranks" in refusal(START, "7g7f+")
    assert "do not promote" in refusal("k8/9/9/4G4/9/9/9/9/8K b -", "5d5c+")


@pytest.mark.parametrize("move", ["5b5a", "4d3b", "1e1a"])
def test_a_piece_that_could_never_move_again_must_promote(move):
    position = "k8/4P4/9/5N3/8L/9/9/9/8K b -"
    assert "must promote" in refusal(position, move)
    assert at(position).position.picks(move + "+") == (move[:2], move[2:])


@pytest.mark.parametrize("move", ["P*5a", "L*5a", "N*5a", "N*5b"])
def test_no_piece_is_dropped_where_it_could_never_move(move):
    assert "never move" in refusal("k8/9/9/9/9/9/9/9/8K b NLP", move)


def test_two_unpromoted_pawns_may_not_share_a_file():
    position = "k8/9/5+P3/9/9/9/4P4/9/8K b P"
    assert "two unpromoted pawns" in refusal(position, "P*5e")
    assert "P*4e" in at(position).legal()


def test_a_dropped_pawn_may_check_but_not_mate_and_a_pushed_pawn_may_mate():
    assert "give checkmate" in refusal("7nk/9/7G1/9/9/9/9/9/K8 b P", "P*1b")
    assert at("8k/9/7G1/9/9/9/9/9/K8 b P", "P*1b").result is None
    assert at("7nk/9/7GP/9/9/9/9/9/K8 b -", "1c1b").result.winners == (0,)


def test_a_pawn_drop_is_mate_and_so_banned_when_the_only_taker_is_pinned():
    assert "P*1b" in at("7sk/9/7G1/9/9/9/9/9/K8 b P").legal()
    assert "give checkmate" in refusal("R6sk/9/7G1/9/9/9/9/9/K8 b P", "P*1b")


def test_the_king_may_not_be_left_in_check():
    assert "in check" in refusal("k3r4/9/9/9/9/9/9/4G4/4K4 b -", "5h4h")
    assert "in check" in refusal("k3r4/9/9/9/9/9/9/9/4K4 b P", "P*4e")


def test_a_player_with_no_legal_move_loses():
    assert at("8k/6G2/7G1/9/9/9/9/9/K8 w -").result.winners == (0,)


def test_the_fourth_repetition_draws_and_the_third_does_not():
    assert played("shogi", SHUFFLE * 2).result is None
    assert played("shogi", SHUFFLE * 3).result.scores == (0.5, 0.5)


def test_a_repetition_counts_the_hands_and_the_side_to_move():
    assert len({read_sfen(f"k8/9/9/9/9/9/9/9/8K {rest}") for rest in ("b P", "b p", "w P")}) == 3


def test_perpetual_check_loses_whoever_completes_the_repetition():
    assert at("8k/9/9/9/7R1/9/9/9/K8 b -", "2e1e 1a2a 1e2e 2a1a " * 3).result.winners == (1,)
    assert at("8k/9/9/9/8R/9/9/9/K8 w -", "1a2a 1e2e 2a1a 2e1e " * 3).result.winners == (1,)


def test_one_quiet_move_makes_the_repetition_a_draw():
    moves = "2e3e 1a1b 3e2e 1b1a " + "2e1e 1a2a 1e2e 2a1a " * 2
    assert at("8k/9/9/9/7R1/9/9/9/K8 b -", moves).result.scores == (0.5, 0.5)


@pytest.mark.parametrize(("held", "winners"), [("10P", (0,)), ("9P", None)])
def test_an_entered_king_with_ten_pieces_and_28_points_wins(held, winners):
    result = at(f"GGGGKSSSS/RB7/9/9/9/9/9/9/8k w {held}", "1i1h").result
    assert (result and result.winners) == winners


@pytest.mark.parametrize(("hands", "scores"), [("RB14Prb4g4s4n2p", (0.5, 0.5)), ("RB13Prb4g4s4n5p", (0, 1))])
def test_two_entered_kings_are_an_impasse_settled_by_24_points(hands, scores):
    session = at(f"K8/9/9/9/9/9/9/9/8k b {hands}")
    while not session.result:
        steps = (move for move in session.legal() if move[3] in ("ghi" if session.position.mover else "abc"))
        fresh = (move for move in steps if session.position.play(move) not in session.positions)
        session.play(next(move for move in fresh if "*" not in move))
    assert (len(session.moves), session.result.scores) == (40, scores)


def test_a_game_stops_at_500_moves():
    session, rng = at("4k4/9/9/9/9/9/9/9/4K4 b -"), Random(1)
    while not session.result:
        home = [move for move in session.legal() if move[3] in ("abcd" if session.position.mover else "fghi")]
        session.play(
            min(home, key=lambda move: (session.positions.count(session.position.play(move)), rng.random()))
        )
    assert (len(session.moves), session.result.ending, session.result.scores) == (500, "limit", (0.5, 0.5))


@pytest.mark.parametrize(
    ("position", "why"),
    [
        ("9/9 b -", "9 ranks"),
        ("9/9/9/9/9/9/9/9/8 b -", "9 squares"),
        ("9/9/9/9/9/9/9/9/8+G b -", "not a shogi piece"),
        ("9/9/9/9/9/9/9/9/9 x -", "b or w"),
        ("9/9/9/9/9/9/9/9/9 b K", "pieces in hand"),
        ("9/9/9/9/9/9/9/9/9 b 3R", "too many"),
        ("kk7/9/9/9/9/9/9/9/9 b -", "too many"),
        ("P8/9/9/9/9/9/9/9/9 b -", "never move"),
        ("9/P8/P8/9/9/9/9/9/9 b -", "two unpromoted pawns"),
        ("k8/G8/9/9/9/9/9/9/9 b -", "in check"),
    ],
)
def test_an_impossible_position_is_refused_with_its_cause(position, why):
    assert why in refusal(position, "")


@pytest.mark.parametrize("level", ["easy", "medium", "hard"])
def test_no_computer_misses_a_mate_in_one_even_with_no_time(level):
    seen = at("4k4/9/4P4/9/9/9/1r7/2R6/K8 b G").observe(0)
    assert {choose(GAME, seen, level, Random(seed), Budget(0)) for seed in range(4)} == {"G*5b"}


def test_hard_finds_a_mate_in_seven():
    seen = at("6+Pnl/6Sk1/6sp1/9/8P/9/9/9/K8 b GS").observe(0)
    assert choose(GAME, seen, "hard", Random(0), Budget(16_000)) == "S*1c"


def test_hard_parries_a_mate_before_it_takes_a_free_rook():
    session = at("4k4/9/9/9/r8/9/4p4/L8/4K4 b g")
    session.play(reply(session))
    assert not any(session.position.play(move).result() for move in session.legal())


def test_the_pieces_need_no_asian_font_and_a_check_is_spoken():
    table = table_at(played("shogi", "7g7f 3c3d 8h3c+"), [HUMAN, HUMAN])
    pictures = []
    for table.screen.selection.switches in (set(), {"western"}):
        pictures.append(frame_of(table).as_json()["html"]["board"])
        assert max(pictures[-1]) < "\u2e80"
        assert "5a, in check, king of White" in pictures[-1]
    assert ">+B<" not in pictures[0]
    assert ">+B<" in pictures[1]


def test_both_faces_are_offered_on_the_board_where_promotion_is_a_choice():
    scene = GAME.picture(played("shogi", "7g7f 3c3d").position, Look(0, ("8h", "2b")))
    assert {"promote", "stay"} <= {item.pick for item in scene.items if isinstance(item, Item)}


@pytest.mark.parametrize(
    ("moves", "picks", "spot", "why"),
    [
        ("", (), "cell-8i", "That piece has no legal move."),
        ("", (), "cell-7c", "That piece is your opponent’s"),
        ("", ("7g",), "cell-7e", "The piece on 7g cannot reach 7e."),
        ("7g7f 3c3d", ("8h", "2b"), "cell-5e", "First choose whether to promote"),
        ("7g7f 3c3d 8h3c+", (), "cell-1c", "That piece cannot answer the check."),
        ("2g2f 2c2d 2f2e 2d2e 2h2e 1c1d", ("P*",), "cell-5e", "A player may not have two unpromoted pawns"),
    ],
)
def test_a_refused_press_says_why(moves, picks, spot, why):
    assert seeing.refusal(played("shogi", moves), spot, *picks).startswith(why)
