"""For a game whose moves set off much: the move is written once, and tells what happens as it goes."""

from collections.abc import Callable, Iterable
from typing import ParamSpec, Protocol, Self

from playable.core.position import Event, Move, Position

Facts = ParamSpec("Facts")
News = Event | Iterable[Event]


class Tell(Protocol):
    """`tell(news.draws, seat, card)` stands for the events of `news.draws(seat, card)`.

    The function is called at once if anyone is listening, and in a search never. A lambda will do.
    """

    def __call__(self, say: Callable[Facts, News], /, *facts: Facts.args, **named: Facts.kwargs) -> None: ...


class Narrated(Position):
    """A position that has `apply`, in place of `play` and `events`. See `orbit`."""

    __slots__ = ()

    def apply(self, move: Move, tell: Tell) -> Self:
        """The position after a legal move, having told all that happens on the way."""
        raise NotImplementedError

    def play(self, move: Move) -> Self:
        return self.apply(move, _unheard)

    def events(self, move: Move) -> list[Event]:
        events: list[Event] = []

        def tell(say: Callable[Facts, News], /, *facts: Facts.args, **named: Facts.kwargs) -> None:
            news = say(*facts, **named)
            events.extend([news] if isinstance(news, Event) else news)

        self.apply(move, tell)
        return events


def _unheard(*_facts: object, **_named: object) -> None:
    pass


def hops(positions: Iterable[Position], pause: int) -> list[Event]:
    """A piece on its way: each position is shown for so many milliseconds, and nothing is logged."""
    return [Event(moment=position, pause=pause) for position in positions]
