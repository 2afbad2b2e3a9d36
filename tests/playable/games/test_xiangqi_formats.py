"""Xiangqi records as its players write them."""

from contextlib import suppress
from random import Random

import pytest

from playable.core import InputError
from playable.core.session import Session
from playable.games.xiangqi import GAME, notation
from playable.games.xiangqi.board import step_of
from playable.games.xiangqi.fen import read_position
from tests.playable.games.test_xiangqi import CHECKING, game, setting
from tests.playable.playing import played

FORMATS = {each.name: each for each in GAME.formats}
read = FORMATS["wxf"].read
OPENING = ["h3e3", "h10g8", "h1g3", "i10h10"]
START = "rheakaehr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RHEAKAEHR"


def opened(text, name="wxf"):
    (found,) = FORMATS[name].read(text)
    return found.replay()


@pytest.mark.parametrize(
    "text",
    [
        "C2=5 H8+7 H2+3 R9=8",
        "A friendly game\n\n1. C2.5 n8+7\n2. N2+3! r9.8\n",
        '[Red "A"]\n1. Ｃ２＝５ Ｈ８＋７ 2. Ｈ２＋３ {a note} Ｒ９＝８ (2... Ｐ７＋１) *',
        "1.炮二平五马8进72.傌二進三 車 ９ 平 ８",
        '[Format "ICCS"]\n1. H2-E2 H9-G7 2. H0-G2 I9-H9',
        "h2e2 h9g7 h0g2 i9h9",
        "h3e3, h10g8, h1g3, i10h10",
        '[White "A"]\n[Variant "xiangqi"]\n1. Che2 Hg7 2. Hg2 Rh9',
        f"position fen {START} r - - 0 1 moves h2e2 h9g7 h0g2 i9h9",
        "position startpos moves h2e2 h9g7 h0g2 i9h9",
        "FORMAT WXF\nRED A ; 1800\nSTART{\n 1. C2.5 h8+7 2. H2+3 r9.8\n}END\n",
    ],
)
def test_every_notation_gives_the_same_game(text):
    assert opened(text).moves == OPENING


def test_the_magazine_writes_the_horse_as_k_and_must_be_asked_for():
    text = "C2=5 K8+7 K2+3 R9=8"
    assert opened(text, "magazine").moves == OPENING
    assert not FORMATS["magazine"].guessed
    with pytest.raises(InputError, match=r"Move 2: .*magazine"):
        opened(text)


@pytest.mark.parametrize(
    ("men", "move", "words"),
    [
        ("Rc3 Rc7", "c7d7", "+R=6 前车平六 R+=6 R+.6"),
        ("Rc3 Rc7", "c3c2", "-R-1 后车退一 R--1 後俥退一"),
        ("Pc6 Pc7 Pc8", "c7b7", "=P=8 中兵平八 Pb.8 二兵平八"),
        ("Pc6 Pc7 Pg6 Pg7", "c7c8", "17+1 前七进一 前兵七进一 +7+1"),
        ("Pc6 Pc7 Pg6 Pg7", "c7b7", "17=8 前七平八"),
        ("Pc6 Pc7 Pg6 Pg7", "g6h6", "23=2 后三平二"),
        ("Pc6 Pc7 Pc8 Pc9", "c7d7", "37=6 三兵平六 Pc=6"),
        ("Ad1 Ad3", "d3e2", "A6-5 仕六退五 +A-5 G6-5"),
    ],
)
def test_pieces_on_one_file_are_told_apart(men, move, words):
    position = setting(f"Ke1 kf10 {men}")
    board, words = read_position(position).board, words.split()
    assert [notation.relative(board, step_of(move)), notation.chinese(board, step_of(move))] == words[:2]
    for word in words:
        assert opened(f"{position}\n{word}").moves == [move]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("C2=5 H8+7 H2+4", "Move 3: “H2\\+4” cannot be played. The horse is blocked on g1"),
        ("C2=5 R5+1", "Move 2: .*No such piece"),
        ("h2e2 h9g7 e2e7", "Move 3: .*exactly one piece"),
        ("C2=5 H8+7 hello R9=8", "Move 3: “hello” is not a move"),
        (setting("Ke1 kf10 Rc3 Rc7") + "\nR7=6", "Move 1: .*could be any of: \\+R=6, -R=6"),
        (setting("Ke1 kf10 Rg5") + "\nR3=4 K6=5", "Move 2: .*over"),
        (setting("Ke1 ke10 Ne5") + "\nH5+4", "Move 1: .*face each other on the e-file"),
    ],
)
def test_a_bad_move_is_reported_with_its_number_and_the_reason(text, message):
    with pytest.raises(InputError, match=message):
        opened(text)


def test_each_game_of_a_file_is_checked_only_when_chosen():
    first, second = read('[Red "A"]\n[Black "B"]\n1. C2=9\n\n[Red "C"]\n[Black "D"]\n1. C2=5 0-1')
    assert (first.title, second.title) == ("A – B", "C – D")
    assert second.replay().result.winners == (1,)
    assert len(read(f"{START} w\n{setting('Ke1 kd10 Ra1')} - - 0 1\n")) == 2


@pytest.mark.parametrize(
    "text",
    [
        '[Black "A"]\n[White "B"]\n[Result "34-30"]\n1. F5 D6 2. C3 F3',
        "f5d6 c3d3",
        '[White "A"]\n1. e4 e5 2. Nf3 Nc6',
        '[FEN "8/8/8/8/8/8/k7/7K w - - 0 1"]\n1. Kh2',
        "b1c3 e7e5",
        "position startpos moves e2e4 e7e5",
        "position startpos moves 7g7f",
        "(;GM[1]SZ[9];B[ee])",
    ],
)
def test_other_games_files_are_not_ours(text):
    assert not read(text)


def test_a_record_that_plays_on_past_a_ruling_opens():
    men, moves = CHECKING
    assert opened(f"{setting(men)} moves {moves}").result.winners == (1,)
    session = opened(f"{setting(men)} moves {moves} a9a8")
    assert (len(session.moves), session.result) == (9, None)


@pytest.mark.parametrize("name", FORMATS)
def test_what_is_saved_opens_again(name):
    rng = Random(name)
    for session in (Session(GAME), game("Ke1 kd10 Pc6 Pc7 Pg6 Pg7 Pg8 pa4 pa5 pa3 pa2 ci8 ci9", mover="b")):
        while not session.result and len(session.moves) < 90:
            session.play(rng.choice(session.legal()))
        again = opened(FORMATS[name].write(session), name)
        assert again.position == session.position
        assert name == "fen" or (again.moves, again.result) == (session.moves, session.result)


def test_any_text_gives_a_game_or_a_clear_error():
    rng, session = Random(0), played("xiangqi", " ".join(OPENING))
    texts = [each.write(session) for each in GAME.formats]
    signs = [*'[]{}()"/ \n.+-=019aiGKP前中平五²İı٣', "START{", "}END", "10"]
    outcomes = set()
    for _case in range(600):
        letters = list(rng.choice(texts))
        for _slip in range(rng.randint(1, 4)):
            at = rng.randrange(len(letters))
            letters[at : at + rng.randint(0, 2)] = rng.choices(signs, k=rng.randint(0, 2))
        for found in read("".join(letters)):
            outcome = None
            with suppress(InputError):
                outcome = type(found.replay())
            outcomes.add(outcome)
    assert outcomes == {Session, None}
