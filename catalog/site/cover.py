"""What the home page takes from the edition. Nothing here depends on the day of the build."""

from collections.abc import Iterable
from hashlib import sha256
from itertools import zip_longest
from typing import TypeVar

from catalog.model import Edition, Entry, Problem

PICTURED = 5

Daily = TypeVar("Daily", Entry, Problem)


def pictured(edition: Edition) -> list[str]:
    """The games that edition.yaml names, or else some from each issue's cover."""
    in_turn = [
        game for row in zip_longest(*(issue.cover for issue in edition.issues)) for game in row if game
    ]
    return list(dict.fromkeys(edition.settings.home.cover or in_turn))[:PICTURED]


def rota(candidates: Iterable[Daily]) -> list[Daily]:
    """The order in which they come round, one a day. It is mixed, so that like ones seldom follow."""
    return sorted(candidates, key=lambda each: sha256(each.id.encode()).digest())
