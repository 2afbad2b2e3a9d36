import pytest

from playable import games
from playable.families.paper import bounds, is_simple, pale
from playable.scene import circle, group, rect


def test_art_is_measured_through_its_transforms():
    assert bounds(group(rect(10, 4), 20, 0, turn=90, scale=2)) == pytest.approx((16, -10, 8, 20))


def test_a_dark_area_is_paled_and_a_light_line_on_it_is_darkened():
    paled = pale(rect(100, 100, "#000000") + circle(40, stroke="#ffffff", stroke_width=2))
    assert 'fill="#d6d6d6"' in paled
    assert 'stroke="#666666"' in paled


@pytest.mark.parametrize(("game", "simple"), [("achi", True), ("auto-hop", False), ("eureka", False)])
def test_only_a_simple_game_does_without_a_kit(game, simple):
    assert is_simple(games.load(game)) == simple
