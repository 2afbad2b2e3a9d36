"""Players' files, through `fogliaccio replay`."""

import json

import pytest
from typer.testing import CliRunner

from catalog.cli.records import app
from playable.core import InputError
from tests.playable.players_files import CANNONS, KIF, OPENS, REFUSED, as_bytes


@pytest.fixture
def replay(tmp_path):
    def run(data, *flags):
        (file := tmp_path / "file").write_bytes(data.encode() if isinstance(data, str) else data)
        printed = (
            CliRunner().invoke(app, ["replay", str(file), "--json", *flags], catch_exceptions=False).output
        )
        return json.loads(printed) if printed.startswith("{") else printed

    return run


@pytest.mark.parametrize("case", OPENS.values(), ids=OPENS)
def test_a_file_gives_its_moves_and_its_result_and_our_record_keeps_them(replay, case):
    standing = replay(as_bytes(case))
    assert (standing["moves"], standing["result"], standing.get("titles")) == (case.moves, case.result, None)
    record = replay(as_bytes(case), "--as", "json")
    assert record["game"] == case.game
    assert replay(json.dumps(record)) == standing


@pytest.mark.parametrize("case", REFUSED.values(), ids=REFUSED)
def test_a_refusal_names_its_cause(replay, case):
    with pytest.raises(InputError) as refusal:
        replay(as_bytes(case))
    assert case.cause in str(refusal.value)


@pytest.mark.parametrize(
    ("text", "lengths"),
    [
        ("f5d6c3\nc4e3\ne6f4e3f6\n", [3, 2, 4]),
        ("f5d6c3d3 (one)\nc4e3f6 (two)\n", [4, 3]),
        ("position startpos moves b2e2 b9c7\nposition startpos moves c3c4\n", [2, 1]),
        (f"红方: 甲\n{CANNONS}完\n红方: 乙\n1. 兵七进一\n", [4, 1]),
        ("C8=5 H2+3 1-0 P7+1", [2, 1]),
        ("PI\n+\n+5756FU\n/\nPI\n+\n+2726FU\n-8384FU\n", [1, 2]),
        ("(;GM[4];B[hh])(;SZ[9];B[aa];W[bb])(;GM[4];B[aa];W[bb];B[cc])", [1, 2, 3]),
    ],
    ids=["othello", "othello-named", "ucci", "chinese", "after-a-result", "csa", "go-and-gomoku"],
)
def test_every_game_of_a_file_is_offered_and_none_is_joined_to_another(replay, text, lengths):
    count = len(replay(text)["titles"])
    assert [replay(text, "--game", str(n + 1))["moves"] for n in range(count)] == lengths


@pytest.mark.parametrize(
    ("declared", "encoding", "name"),
    [
        ("CA[EUC-JP]", "euc_jp", "本因坊"),
        ("CA[KOI8-R]", "koi8_r", "Иван"),
        ("CA[ISO-8859-2]", "iso8859_2", "Dvořák"),
        ("CA[gb2312]", "gbk", "范廷钰與"),
        ("CA[EUC-KR]", "cp949", "이창호"),
        ("CA[Shift_JIS]", "utf-8-sig", "本因坊"),
        ("CA[hex]", "utf-8", "Niccolò"),
        ("", "cp1252", "Niccolò"),
        ("", "cp932", "本因坊しゅうさく"),
        *(("", each, "Zoë") for each in ("utf-8", "utf-16", "utf-16-be", "utf-32")),
    ],
)
def test_names_are_read_in_the_encoding_that_they_were_saved_in(replay, declared, encoding, name):
    text = f"(;{declared}SZ[9]GN[{name}];B[dd];W[ff])\r\n(;SZ[9]GN[2];B[ee])\r\n"
    assert replay(text.encode(encoding))["titles"] == [name, "2"]


def test_a_stray_byte_does_not_spoil_a_file_that_names_its_encoding(replay):
    assert replay(b"(;CA[UTF-8]GN[Zo\xc3\xab \xe7];B[dd])(;GN[2])")["titles"][0] == "Zoë \ufffd"


@pytest.mark.parametrize(
    ("text", "name", "kept"),
    [
        ("(;SZ[9]RE[B+T];B[dd])", "sgf", "RE[B+T]"),
        ("(;SZ[9]RE[Draw];B[dd])", "sgf", "RE[0]"),
        ('[Red "A"]\n[Termination "Time forfeit"]\n1. C8=5 1-0', "wxf", '"time forfeit"'),
        (CANNONS + "红方超时", "chinese", '"time forfeit"'),
        (CANNONS + "和棋", "iccs", '[Result "1/2-1/2"]'),
        (KIF + "3 切れ負け", "usi", "timeout"),
        ("position startpos moves 5g5f timeout", "kif", "切れ負け"),
        ('[Game "Othello"]\n[Termination "time"]\n1. F5 1-0', "pgn", '"time forfeit"'),
    ],
)
def test_a_draw_or_a_loss_on_time_is_written_again_as_such(replay, text, name, kept):
    assert kept in replay(json.dumps(replay(text, "--as", "json")), "--as", name)


def test_a_verdict_that_does_not_fit_its_record_is_refused(replay):
    with pytest.raises(InputError, match="adjudged"):
        replay('{"format": 1, "game": "go", "moves": [], "adjudged": "lost-on-time"}')


@pytest.mark.parametrize(("written", "komi"), [("六目半", "6.5"), ("4目半", "4.5"), ("?", "0")])
def test_a_komi_may_be_in_words(replay, written, komi):
    assert f"KM[{komi}]" in replay(f"(;SZ[9]KM[{written}];B[dd])", "--as", "sgf")


def test_a_handicap_that_lists_no_stones_adds_none(replay):
    assert "AB" not in replay("(;HA[4];W[cc])", "--as", "sgf")
