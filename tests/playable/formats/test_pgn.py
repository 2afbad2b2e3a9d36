"""The PGN splitter that several games share."""

import re
from random import Random

import pytest

from playable.core import InputError
from playable.core.formats import MAX_NESTING
from playable.formats import pgn


def split(text):
    return pgn.split(text, re.compile(r"[A-Za-z].?[0-9]"))


def test_numbers_comments_variations_and_glyphs_are_not_moves():
    (score,) = split('[Event "?"]\n1.f5 {a (b} d6!? (1... f6 (1... f4) 2. e6) $3 ; c4\n2 c3, 2... d3 34-30')
    assert (score.main_line(), score.result) == (["f5", "d6", "c3", "d3"], "34-30")


def test_tags_or_a_result_part_the_games():
    scores = split('[Event "A"]\n1. f5\n[Event "B"]\n[Event "C"][Red "R"]\n1. e6 *\n1. d3 1-0')
    assert [score.moves for score in scores] == [["f5"], [], ["e6"], ["d3"]]
    assert [score.title("Red", "Black") for score in scores] == ["A", "B", "R – ?, C", ""]


def test_full_width_signs_become_plain_and_a_dot_may_be_part_of_a_move():
    assert split("１． Ｃ２＝５　Ｈ８＋７ 2. C8.5 +R-1")[0].moves == ["C2=5", "H8+7", "C8.5", "+R-1"]


@pytest.mark.parametrize(
    ("text", "cause"),
    [("f5 {d6", "comment"), ("f5 (d6", "variation"), ("f5" + "(" * (MAX_NESTING + 1), "limit of 1000")],
    ids=["comment", "variation", "nesting"],
)
def test_a_broken_game_says_why_only_when_its_moves_are_asked_for(text, cause):
    (score,) = split(text)
    with pytest.raises(InputError, match=cause):
        score.main_line()


def test_what_is_written_reads_back():
    moves = ["h2-e2", "+R=4"] * 40
    text = pgn.write({"Event": 'A "B" \\'}, moves, "1-0", second_begins=True)
    assert split(text) == [pgn.Score({"event": 'A "B" \\'}, moves, "1-0")]
    assert "1... h2-e2 2. +R=4" in text


def test_any_text_splits_into_words_that_it_holds():
    rng = Random(0)
    for _case in range(500):
        text = "".join(rng.choices([*'[]{}()";.*$ \n1-0f5', '[A "'], k=40))
        assert all(move in text for score in split(text) for move in score.moves)
