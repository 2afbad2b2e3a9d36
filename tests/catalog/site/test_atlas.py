"""A term's page: its line of time, its examples and their frames; and the addresses that they lead to."""

import gzip
import json
import re
from dataclasses import replace
from html import unescape
from random import Random

import pytest

from catalog.model import LANGUAGES, Article, Entry, Example
from catalog.runtime import Runtime
from catalog.site.examples import frames as frames_of
from catalog.site.examples import packed
from catalog.site.lineage import line_of_time
from catalog.site.outline import Outline, written_headings
from catalog.site.reels import Reel, handed_over
from catalog.site.site import Site
from playable import games
from playable.core import CHANCE
from playable.core.session import Session
from tests.catalog.site.rendered import markdown_of

THROW = "space-1 space-4 space-6 space-2 space-7 space-3 die-2 die-3 die-4 die-1 die-5 die-6 clockwise"


@pytest.fixture(scope="module")
def laid_out(real_catalog):
    return Site(real_catalog, Runtime("web", {}, {game: {"path": "x", "size": 1} for game in games.ids()}))


def example(game, moves, play, **more):
    return Example(game=game, kind="mechanisms", term="any", rule="Any", moves=moves, play=play, **more)


def text_of(html):
    return " ".join(unescape(re.sub(r"<[^>]+>", "", html)).split())


def told(reel):
    return [line for shot in reel.shots for line in shot.told]


def pressed(reel):
    return [shot.press["pick"] for shot in reel.shots if shot.press]


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("game", ["auto-hop", "orbit"])
def test_an_example_quotes_the_paragraph_that_it_links_to_and_the_game_links_back(laid_out, game, language):
    rules = markdown_of(laid_out, f"games/{game}/", language)
    dice = markdown_of(laid_out, "mechanisms/dice/", language)
    anchor, sentence = re.search(
        rf'data-example="{game}".*?<blockquote.*?#(.*?)">(.*?)</a>', dice, re.S
    ).groups()
    assert text_of(sentence) in text_of(re.search(rf'<(p|li) id="{anchor}">.*?</\1>', rules, re.S)[0])
    assert text_of(sentence).endswith(".")
    assert f'href="../../mechanisms/dice/#example-{game}"' in rules
    assert f'id="example-{game}"' in dice


def test_a_game_with_no_example_shows_its_card(laid_out):
    page = markdown_of(
        Site(replace(laid_out.edition, examples=()), laid_out.runtime), "mechanisms/dice/", "en"
    )
    assert 'class="fg-card" data-entry="auto-hop"' in page
    assert "data-example" not in page
    assert "<script" not in page


def test_a_terms_page_says_which_games_a_model_gave_it(laid_out):
    page = markdown_of(laid_out, "mechanisms/dice/", "en")
    labelled = re.search("Model-labelled, since.*?</p>", page)[0]
    assert "in-teufels-kueche" in labelled
    assert "auto-hop" not in labelled


def test_a_terms_page_needs_no_python_and_holds_no_frames(laid_out):
    page = markdown_of(laid_out, "mechanisms/dice/", "en")
    assert not re.search("<fogliaccio-game|assets/play/|<svg", page)
    assert all('loading="lazy"' in image for image in re.findall("<img.*?>", page))


def test_kanguruh_becomes_auto_hop_generalowsky_and_mahe(laid_out):
    page = markdown_of(laid_out, "mechanisms/stacking/", "en")
    marks = ["<cite>Kanguruh", 'data-entry="auto-hop"', 'data-entry="generalowsky"', "<cite>Mahé"]
    assert sorted(marks, key=page.index) == marks
    assert page.count("<cite>Kanguruh") == 1


def test_traditional_games_come_first_and_an_undated_ancestor_stays_by_its_game():
    boxes = [{"title": "Old", "kind": "ancestor"}, {"title": "Reprint"}]
    entries = [
        Entry(id="lost", title="Lost"),
        Entry(id="new", title="New", year=1990, editions=boxes),
        Entry(id="folk", title="Folk", origin="Ghana"),
    ]
    line = [
        (
            era.when,
            [it.title for it in (*(box for box, _ in era.before), *era.games, *(b for b, _ in era.after))],
        )
        for era in line_of_time(entries)
    ]
    assert line == [("traditional", ["Folk"]), (1990, ["Old", "New"]), ("undated", ["Lost", "Reprint"])]


def test_the_reader_presses_only_their_own_bid_and_the_others_follow():
    reel = Reel(example("hols-der-geier", "+10", "2 15 15"), {})
    assert pressed(reel) == ["2"]
    assert told(reel)[-1] == "Blue and Yellow cancel out on 15. Red takes a mouse worth 10."


def test_an_example_shows_no_secret_before_its_time():
    one, other = (Reel(example("hols-der-geier", f"+10 {bid}", "2 9"), {}) for bid in (7, 15))
    assert one.seat == 1
    assert one.shots[:3] == other.shots[:3]
    assert one.shots[-1].parts != other.shots[-1].parts


def test_a_race_may_begin_with_a_rivals_move_and_hold_its_last_moment():
    raced = example("orbit", THROW, "tick moon-red sun-yellow star-green", seat=1)
    whole, held = Reel(raced, {}), Reel(raced.model_copy(update={"hold": True}), {})
    assert pressed(whole) == ["yellow"]
    assert "Moon claims" in told(whole)[0]
    assert held.shots == whole.shots[:-1]
    assert "Sun empties the bank" in held.shots[-1].told[-1]


def test_a_winning_move_ends_with_the_verdict_and_hands_over_the_position_before_it():
    won = example("tris", "a1 b1 a2 b2", "a3")
    reel = Reel(won, {})
    assert reel.shots[-1].prompt.startswith("You win!")
    assert handed_over(reel.played, won, reel.seat).moves == ["a1", "b1", "a2", "b2"]


@pytest.mark.parametrize("game", games.ids())
def test_any_games_move_can_be_an_example_with_a_named_target_for_each_press(game):
    session, rng = Session(games.load(game)), Random(1)
    while not session.moves or session.actors[-1] == CHANCE:
        claims = [*session.interruptions()] if session.position.racing else None
        session.play(rng.choice(claims or session.legal()))
    *before, move = session.moves
    reel = Reel(example(game, " ".join(before), move, players=session.setup.players), {})
    assert tuple(pressed(reel)) == session.positions[-2].picks(move)
    assert all(shot.press["name"] for shot in reel.shots if shot.press)


def test_one_figure_and_one_small_file_serve_both_languages():
    raced = example("orbit", THROW, "sun-yellow moon-red star-green")
    stored = frames_of(raced)
    frames = json.loads(gzip.decompress(stored))
    assert [frames["told"][language]["sides"][0] for language in LANGUAGES] == ["Sun", "Sole"]
    assert len(stored) < 8_000
    figure = packed(raced).figure
    assert re.search(r'<g class="en">.*?Bank</text></g><g class="it">.*?Banca</text>', figure)


def test_every_heading_of_the_rules_has_an_address_of_its_own_and_is_in_the_contents(laid_out):
    page = markdown_of(laid_out, "games/hols-der-geier/", "en")
    contents = re.search('<nav class="fg-onpage".*?</nav>', page, re.S)[0]
    listed = re.findall('href="#(.*?)"', contents)
    assert {"rules", "equal-bids", "mystery-hand", "history", "sources"} <= set(listed)
    assert all(page.count(f' id="{anchor}"') == 1 for anchor in listed)
    rules = page[page.index('<h2 id="rules"') : page.index('<h2 id="history"')]
    assert not re.search("<h[2-6]>", rules)


def test_headings_with_the_same_words_get_different_addresses():
    sections = [
        {"heading": name, "markdown": "### End\n\n### End\n\n#### Facts"} for name in ("End", "Sources")
    ]
    outline = Outline(Article(summary="", sections=sections), "en")
    anchors = [it.anchor for it in outline.headings] + [it for ids in outline.ids for it in ids.values()]
    assert len({*anchors, "facts", "sources"}) == 10


def test_a_long_article_has_contents_and_a_short_one_has_none(laid_out):
    assert 'href="#tsoro-yematatu"' in markdown_of(laid_out, "issues/37/three-in-a-row/", "it")
    assert 'href="#provenance">' in markdown_of(laid_out, "about/", "en")
    for address in ("issues/37/oulu/", "manual/edit/", ""):
        assert "fg-onpage" not in markdown_of(laid_out, address, "en")


def test_a_written_heading_is_listed_under_the_id_that_mkdocs_gives_it():
    headings = written_headings("## Perché *no*?\n\n## Two { #second }\n")
    assert [(it.anchor, it.text) for it in headings] == [
        ("perche-no", "Perché no?"),
        ("second", "Two"),
    ]
