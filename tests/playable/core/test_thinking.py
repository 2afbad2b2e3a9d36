from random import Random

import pytest

from playable.core import Slips


@pytest.mark.parametrize(("level", "share"), [("easy", 0.5), ("medium", 0.1), ("hard", 0)])
def test_each_level_slips_as_often_as_it_is_told(level, share):
    slips, rng = Slips(easy=0.5, medium=0.1), Random(0)
    assert sum(slips(level, rng) for _try in range(2000)) / 2000 == pytest.approx(share, rel=0.2)
