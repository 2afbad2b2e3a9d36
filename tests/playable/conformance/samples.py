"""Each set-up's random games are played once for all the tests."""

from functools import cache

from playable.conformance.sample import Sample


@cache
def sample_of(game, players, variant):
    return Sample(game, players, variant)
