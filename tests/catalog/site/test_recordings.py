"""Every game's lesson, as it is recorded."""

import gzip
import json
import re
from html import unescape

import pytest

from catalog.model import LANGUAGES, Lesson, Words
from catalog.site.boards.recorder import TICK_WAIT, Recording
from catalog.site.boards.recordings import recorded
from playable import games
from playable.core.notation import split_moves


def offered(cell):
    markup = cell.frame["html"]["board"] + cell.frame["html"]["buttons"]
    return {unescape(pick) for pick in re.findall('data-(?:re)?pick="(.*?)"', markup)}


def words_of(value):
    if isinstance(value, Words):
        yield value
    elif isinstance(value, list):
        yield from (words for each in value for words in words_of(each))
    elif hasattr(value, "model_dump"):
        yield from words_of([field for _name, field in value])


def tris(*steps):
    return Recording(Lesson.model_validate({"game": "tris", "steps": steps}), "en")


def after(recording, *picks):
    """The cell that waits for the learner after these presses."""
    cell = recording.cells[recording.steps[0]]
    for pick in picks:
        cell = recording.cells[cell.picks[pick]]
        while cell.next is not None:
            cell = recording.cells[cell.next]
    return cell


@pytest.mark.parametrize("game_id", games.ids())
def test_every_game_has_a_short_lesson_in_both_languages_that_teaches_all_its_mechanisms(
    real_catalog, game_id
):
    lesson, entry = real_catalog.lessons[game_id], next(it for it in real_catalog.entries if it.id == game_id)
    assert 6 <= len(lesson.steps) <= 20
    assert {name for step in lesson.steps for name in step.teaches} == set(entry.found_under("mechanisms"))
    assert all(words.en and words.it for words in words_of(lesson))
    assert lesson.steps[-1].then
    moves_early = False
    for step, place in zip(lesson.steps[:3], lesson.places(), strict=False):
        session = place.opening.session(game_id)
        session.play_all([*place.moves, *split_moves(step.play)])
        moves_early |= place.opening.seat - 1 in session.actors[len(place.moves) :]
    assert moves_early


@pytest.mark.parametrize("game_id", games.ids())
def test_every_press_on_offer_is_answered_and_the_end_is_reached(real_catalog, game_id):
    recording = Recording(real_catalog.lessons[game_id], "it")
    for cell in (cell for cell in recording.cells if cell.next is None):
        assert offered(cell) <= {*cell.picks, *cell.misses}
        assert bool(offered(cell)) == bool(cell.step)
        assert cell.otherwise
    reached, waiting = set(), [recording.steps[0]]
    while waiting:
        reached.add(number := waiting.pop())
        cell = recording.cells[number]
        onward = {cell.next, *(to for pick, to in cell.picks.items() if pick in offered(cell))}
        waiting += onward - reached - {None, -1}
    assert {recording.cells[number].step for number in reached} == set(range(len(recording.steps) + 1))
    last = [cell for cell in recording.cells if cell.step == len(recording.steps)]
    assert any(cell.misses or -1 in cell.picks.values() for cell in last), "the challenge cannot be failed"


@pytest.mark.slow
def test_no_recording_is_over_60_kilobytes(real_catalog):
    files = [recorded(lesson, language) for lesson in real_catalog.lessons.values() for language in LANGUAGES]
    assert max(map(len, files)) <= 60_000
    assert json.loads(gzip.decompress(files[0]))["steps"]


def test_a_guided_step_offers_only_its_move_and_says_why_another_is_not_taken():
    cell = after(
        tris({"say": "Centre.", "play": "b2 a1", "wrong": "Not there."}, {"say": "Go.", "play": "c3"})
    )
    assert (offered(cell), cell.reasons["cell-a1"]) == ({"b2"}, "Not there.")
    assert "fg-pointer" in cell.frame["html"]["board"]


def test_a_challenge_offers_every_move_and_takes_each_right_one():
    recording = tris(
        {"say": "A corner.", "play": "a1", "also": ["c3"], "slips": [{"play": "b2 a1", "why": "No."}]}
    )
    cell = after(recording)
    assert (len(offered(cell)), set(cell.picks), len(cell.misses)) == (9, {"a1", "c3", "b2"}, 6)
    assert "fg-pointer" not in cell.frame["html"]["board"]
    assert offered(recording.cells[cell.help]) == {"a1", "c3"}
    assert [after(recording, pick).step for pick in ("a1", "c3", "b2")] == [0, 0, 1]
    assert after(recording, "b2").frame["html"]["prompt"] == "No."


def test_a_jump_is_announced_and_the_move_before_it_is_seen_first():
    recording = tris({"say": "One.", "play": "b2"}, {"jump": "a1 c3 a2", "say": "Two.", "play": "a3"})
    assert (after(recording, "b2").step, after(recording, "b2").frame["moves"]) == (1, 1)
    assert "Further on" in after(recording, "b2", "next").heading


def test_a_recital_shows_only_the_words_read_so_far(real_catalog):
    recording = Recording(real_catalog.lessons["alle-voegel"], "en")
    heard = [recording.cells[first].frame["html"]["guidance"] for first in recording.steps]
    assert any("Tweet from the nest!…<" in words for words in heard)
    assert any(" / " in words and "sheep.<" in words for words in heard)


def test_the_caption_stays_while_a_race_ticks(real_catalog):
    lesson = real_catalog.lessons["alle-voegel"]
    ticks = [cell for cell in Recording(lesson, "en").cells if cell.frame["wait"] == TICK_WAIT]
    assert ticks
    assert all(unescape(cell.frame["html"]["prompt"]) == lesson.steps[cell.step - 1].say.en for cell in ticks)


def test_a_lessons_words_stay_text():
    choices = [{"say": "<i>{x}"}, {"say": "B", "why": "No."}]
    html = after(tris({"say": "<script>{who}", "choices": choices})).frame["html"]
    assert html["prompt"] == "&lt;script&gt;{who}"
    assert "&lt;i&gt;{x}" in html["buttons"]


def test_the_news_tells_of_no_move_that_was_passed_over():
    recording = tris({"jump": "a1", "say": "Watch.", "play": "c3"}, {"say": "Go.", "play": "b2"})
    news = after(recording, "next").frame["html"]["news"]
    assert ("c3" in news, "a1" in news) == (True, False)
