"""How a game should end between sensible players."""

from collections.abc import Iterator, Sequence

from playable.core import Session

BY_CLAIM = 0.8


def endings(played: Sequence[Session]) -> Iterator[tuple[str, list[bool], float]]:
    ends = [session.result.ending for session in played if session.result]
    yield "of those, by a correct claim", [end == "claim" for end in ends if end != "limit"], BY_CLAIM
