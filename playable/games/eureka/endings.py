"""How a round should end between sensible players."""

from collections.abc import Iterator, Sequence

from playable.core import Session

BY_GENIUS = 0.5


def endings(played: Sequence[Session]) -> Iterator[tuple[str, list[bool], float]]:
    facts = (event.fact for session in played for during in session.events for event in during)
    ends = [fact[1] for fact in facts if isinstance(fact, tuple) and fact[:1] == ("round",)]
    yield "rounds end by a correct candidate", [end == "genius" for end in ends], BY_GENIUS
