from contextlib import suppress
from random import Random

import pytest
import shogi.KIF

from playable import games
from playable.core import InputError
from playable.core.record import record_of, replay
from playable.formats.files import games_in
from playable.games.shogi import kif, usi
from playable.games.shogi.sfen import START, write_sfen
from playable.match.series import play_out
from tests.playable.playing import played

GAME = games.load("shogi")
MOVES = ["7g7f", "3c3d", "8h2b+", "3a2b", "B*4e"]
HEAD = "手合割：平手　　\n先手：Anna\n後手：Bruno\n手数----指手---------消費時間--\n"
BODY = """*A comment: 1 ２六歩(27)
   1 ７六歩(77)   ( 0:01/00:00:01)
   2 ３四歩(33)   ( 0:02/00:00:02)+
&A bookmark
   3 ２二角成(88) ( 0:03/00:00:04)
   4 同　銀(31)   ( 0:01/00:00:03)
   5 ４五角打     ( 0:09/00:00:13)
"""
VARIATIONS = "変化：2手\n 2 ８四歩(83)\n 3 ６八銀(79)\n\n変化：3手\n 3 ２六歩(27)\n 4 投了\n"
TSUME = """後手の持駒：残り全部
  ９ ８ ７ ６ ５ ４ ３ ２ １
+---------------------------+
| ・ ・ ・ ・v王 ・ ・ ・ ・|一
| ・ ・ ・ ・ ・ ・ ・ ・ ・|二
| ・ ・ ・ ・ 杏 ・ ・ ・ ・|三
{}+---------------------------+
先手の持駒：金　歩十一
""".format("| ・ ・ ・ ・ ・ ・ ・ ・ ・|\n" * 6)


def found(text, encoding="utf-8"):
    return games_in(text.encode(encoding), GAME.formats, lambda record: replay(record, games.load))


def opened(text, encoding="utf-8"):
    return found(text, encoding)[0].replay()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp932", "utf-16"])
def test_a_kif_opens_with_its_times_and_comments(encoding):
    assert opened((HEAD + BODY).replace("\n", "\r\n"), encoding).moves == MOVES


@pytest.mark.parametrize(
    "text",
    [
        "position startpos moves 7g7f 3c3d 8h2b+ 3a2b B*4e",
        f"usinewgame\nposition sfen {START} moves 7g7f 3c3d 8h2b+ 3a2b B*4e\ngo btime 0",
        f"{START}\n7g7f 3c3d\n8h2b+ 3a2b B*4e",
        "1. 7g7f 2. 3c3d 3. 8h2b+ 4. 3a2b 5. b*4e",
        "7g7f,3c3d,8h2b+,3a2b,B*4e",
        "▲７六歩    △３四歩    ▲２二角成  △同　銀    ▲４五角",
        BODY,
    ],
)
def test_usi_bare_moves_and_ki2_open(text):
    assert opened(text).moves == MOVES


def test_ki2_tells_like_pieces_apart_from_the_movers_side():
    assert opened("▲７六歩△５二金右▲５八金左△４二金上").moves == ["7g7f", "6a5b", "6i5h", "4a4b"]
    with pytest.raises(InputError, match=r"Move 2: .* fits 2 pieces"):
        opened("▲７六歩△５二金")


@pytest.mark.parametrize(
    "text", ["position startpos moves h2e2", "e2e4 e7e5", "(;GM[1];B[aa])", "9/9/9/9/9/9/9/9/9/9 w - - 0 1"]
)
def test_other_games_are_left_to_their_readers(text):
    assert usi.read(text) == kif.read(text) == []


def test_games_come_first_and_then_their_variations():
    choices = found(HEAD + BODY + VARIATIONS + HEAD.replace("Anna", "Carla") + "1 ５六歩(57)\n")
    assert [choice.title for choice in choices[:2]] == ["Anna – Bruno", "Carla – Bruno"]
    lines = [MOVES, ["5g5f"], ["7g7f", "8c8d", "7i6h"], ["7g7f", "8c8d", "2g2f"]]
    assert [choice.replay().moves for choice in choices] == lines


@pytest.mark.parametrize(
    ("ending", "scores"),
    [
        ("6 投了", (1, 0)),
        ("6 切れ負け", (1, 0)),
        ("6 反則勝ち", (0, 1)),
        ("6 持将棋", (0.5, 0.5)),
        ("6 中断", None),
        ("まで5手で先手の勝ち", (1, 0)),
        ("6 ５五金打\n7 反則勝ち", (1, 0)),
    ],
)
def test_the_ending_gives_the_result(ending, scores):
    session = opened(HEAD + BODY + ending)
    assert (session.moves, session.result and session.result.scores) == (MOVES, scores)


@pytest.mark.parametrize(
    "name", ["香落ち", "右香落ち", "角落ち", "飛車落ち", "飛香落ち", "二枚落ち", "六枚落ち", "十枚落ち"]
)
def test_white_starts_a_handicap_game_without_the_pieces_given(name):
    session = opened(f"手合割：{name}\n1 ３四歩(33)")
    assert session.setup.position == shogi.KIF.Parser.HANDYCAP_SFENS[name]
    assert f"手合割：{name}" in kif.write(session)


def test_a_diagram_with_one_king_opens_and_the_defender_may_hold_the_rest():
    session = opened(TSUME + "1 ５二金打\n2 詰み")
    assert session.setup.position == "4k4/9/4+L4/9/9/9/9/9/9 b G11P2r2b3g4s4n3l7p 1"
    assert session.result.winners == (0,)
    assert len(found(TSUME * 3)) == 3


def test_a_diagram_that_no_game_could_reach_still_opens():
    session = opened(TSUME.replace("| ・", "|v歩").replace("歩十一", ""))
    assert replay(record_of(session), games.load).position == session.position


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (HEAD + BODY + "6 ５五歩打", "Move 6: .*no such piece in hand"),
        (HEAD + BODY + "6 ４二金(51)", "Move 6: .*not the one named: gold"),
        (HEAD + BODY + "6 ほげ\n7 ２六歩(27)", "Move 6: .*not a move"),
        ("7g7f 3c3d 7f7d", "Move 3: .*cannot reach 7d"),
        ("手合割：その他\n1 ３四歩(33)", "needs a board diagram"),
        (TSUME.replace(" 杏", ""), "9 squares"),
        (HEAD + BODY + "変化：2手\n" * 1001, "limit of 1000 variations"),
        ("7g7f " * 20_001, "limit of 20000 moves"),
    ],
    ids=range(8),
)
def test_a_fault_is_reported_with_its_place_and_reason(text, message):
    with pytest.raises(InputError, match=message):
        opened(text)


def test_a_record_that_plays_on_past_a_repetition_opens_and_is_kept():
    session = opened("2h3h 8b7b 3h2h 7b8b " * 4 + "7g7f")
    assert (len(session.moves), session.result) == (17, None)
    assert replay(record_of(session), games.load).position == session.position


def test_what_is_written_reads_back():
    sessions = [
        play_out(GAME, GAME.setup(), ["random"] * 2, Random(7)),
        opened(TSUME),
        played("shogi", "7g7f"),
    ]
    sessions[-1].resign(1)
    for session in sessions:
        for write in (kif.write, usi.write_usi):
            again = opened(write(session))
            assert (again.positions, again.result) == (session.positions, session.result)
        assert write_sfen(opened(usi.write_position(session)).position) == write_sfen(session.position)
    assert shogi.KIF.Parser.parse_str(kif.write(sessions[0]))[0]["moves"] == sessions[0].moves


def test_any_text_gives_a_game_or_a_clear_error():
    rng, outcomes = Random(0), []
    samples = [
        HEAD + BODY + VARIATIONS,
        TSUME + "1 ５二金打",
        f"sfen {START} moves {' '.join(MOVES)}",
        "▲７六歩△５二金右",
    ]
    signs = sorted({*"".join(samples), *"0²٣十\0{"})
    for _case in range(600):
        text = list(rng.choice(samples))
        for _change in range(rng.randint(1, 4)):
            at = rng.randrange(len(text) + 1)
            text[at : at + rng.choice([0, 1, 1, 12])] = rng.choices(signs, k=rng.choice([0, 1, 1, 3]))
        outcomes.append(False)
        with suppress(InputError):
            outcomes[-1] = all(choice.replay() for choice in found("".join(text)))
    assert 50 < sum(outcomes) < 550
