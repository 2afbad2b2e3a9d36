import re
from xml.etree.ElementTree import fromstring

import pytest

from catalog.model import LANGUAGES
from catalog.site.boards.cropping import cropped
from catalog.site.boards.extents import Box, shapes
from catalog.site.boards.figures import showcase
from catalog.site.teaser import teaser
from playable import games
from playable.core import Crop
from playable.core.text import Voice
from playable.scene import Item, Label, Palette, Scene, box, cell, circle, group, lettering, path, rect, shape

SQUARE = Crop(0, 0, 200, 200, words=True)


def card(crop, *items):
    scene = Scene((360, 480), Palette("#table", "#000", "#fff"), items)
    return cropped(scene, Voice({}), crop)


def stone(name, x, y):
    return Item(name, (x, y), circle(20, name), kind="piece")


def test_a_thing_that_the_edge_would_cut_is_left_out_with_what_lies_beyond():
    svg = card(SQUARE, stone("whole", 180, 100), stone("halved", 200, 100), stone("beyond", 100, 400))
    assert re.findall(r'<circle[^>]*fill="(\w+)"', svg) == ["whole"]


def test_the_backdrop_runs_off_the_edge_but_its_words_do_not():
    ground = rect(360, 480, "sand", 180, 240) + lettering("Rome", 12, "#000", 100, 50)
    svg = card(SQUARE, shape("ground", ground + lettering("Paris", 12, "#000", 195, 50)))
    assert "sand" in svg
    assert re.findall(r">(\w+)</text>", svg) == ["Rome"]


def test_a_label_is_shown_whole_or_not_at_all():
    labels = Label((100, 100), "Harbour"), Label((170, 120), "Lighthouse", anchor="start")
    assert re.findall(r">(\w+)</text>", card(SQUARE, *labels)) == ["Harbour"]
    assert "<text" not in card(Crop(0, 0, 200, 200), *labels)


def test_a_crop_leaves_out_the_items_that_it_names():
    svg = card(Crop(0, 0, 200, 200, without=("score",)), stone("score0", 50, 50), stone("man", 100, 100))
    assert re.findall(r'<circle[^>]*fill="(\w+)"', svg) == ["man"]


def test_with_no_crop_the_card_shows_the_cells_and_no_hand():
    cells = [cell(f"a{n}", (100 + 40 * n, 200), box(40)) for n in range(3)]
    svg = card(None, *cells, stone("hand", 100, 440))
    assert re.findall(r'viewBox="([^"]+)"', svg) == ["0 0 140 140", "70 170 140 60"]
    assert "hand" not in svg


def test_with_no_cells_either_it_shows_all():
    assert 'viewBox="0 0 360 480"' in card(None, stone("hand", 100, 440))


def test_a_box_follows_curves_turns_and_scales():
    art = group(path("M0 0h10q10 5 0 10z"), 100, 50, turn=90, scale=2)
    [(_shape, found)] = shapes(fromstring(f"<g>{art}</g>"))
    assert found == pytest.approx(Box(80, 50, 100, 80))


@pytest.mark.parametrize("game_id", [each for each in games.ids() if games.load(each).crop])
def test_every_crop_still_fits_its_picture(game_id):
    scene, crop = showcase(game_id, "en").scene, games.load(game_id).crop
    whole = Box(0, 0, *scene.size)
    assert whole.holds(Box(crop.left, crop.top, crop.left + crop.width, crop.top + crop.height))
    items = [item for item in scene.items if isinstance(item, Item)]
    assert [start for start in crop.without if not any(item.id.startswith(start) for item in items)] == []


@pytest.mark.parametrize(
    ("summary", "said"),
    [
        ("Two frogs race round a pond of eleven leaves. They pay tolls.", "eleven leaves."),
        ("Eureka! Pupils lay tiles until they guess the rule. È un gioco.", "guess the rule."),
        ("A little war game for the floor, first told by H. G. Wells in 1913", "Wells in 1913"),
        ("The game that the magazine lists as no. 74, with some ecc. after it. More.", "after it."),
        ("Rattenfänger " * 30, " Rattenfänger…"),
    ],
)
def test_a_card_ends_on_a_whole_sentence_or_at_least_a_whole_word(summary, said):
    assert teaser(summary).endswith(said)


def test_every_card_of_ours_has_a_whole_sentence(real_catalog):
    said = [
        teaser(entry.articles[language].summary) for entry in real_catalog.entries for language in LANGUAGES
    ]
    assert [words for words in said if words[-1] not in ".!?"] == []
