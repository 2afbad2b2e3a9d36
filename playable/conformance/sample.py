"""Random games of one set-up, from which every check takes its positions."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from random import Random

from playable.core import CHANCE, Game, Seat
from playable.core.record import MAX_MOVES
from playable.core.session import Session
from playable.match.series import play_out

PLAYOUTS = 3


def setups(game: Game) -> list[tuple[int, str | None]]:
    """Every player count, and every variant at the smallest and the largest table."""
    ends = sorted({game.players[0], game.players[-1]})
    return [(players, None) for players in game.players] + [(n, name) for name in game.variants for n in ends]


class Sample:
    def __init__(self, game: Game, players: int, variant: str | None = None) -> None:
        self.game, self.players, self.variant = game, players, variant
        self.setup = game.setup(players, variant)

    @cached_property
    def playouts(self) -> Sequence[Session]:
        """Whole games, which no check may change: it plays on in a `cut` of one."""
        return [self._playout(seed) for seed in range(PLAYOUTS)]

    def turns(self, count: int, racing: bool = False) -> list[Session]:
        """Sessions at a seat's turn, or else during a race: the first, and so many more by lot."""
        stops = [
            (session, number)
            for session in self.playouts
            for number, position in enumerate(session.positions[:-1])
            if (position.racing if racing else position.mover != CHANCE)
        ]
        return [cut(*stop) for stop in [*stops[:1], *Random(0).sample(stops, min(count, len(stops)))]]

    def _playout(self, seed: int) -> Session:
        """A game that would never end is stopped where a record is full."""
        bounded = replace(self.game, move_limit=min(self.game.move_limit or MAX_MOVES, MAX_MOVES))
        session = play_out(bounded, self.setup, ["random"] * self.players, Random(seed))
        session.game = self.game
        return session


def cut(session: Session, moves: int) -> Session:
    """A copy of a session, as it stood after so many moves."""
    copy = Session(session.game, session.setup, session.positions[0])
    copy.positions, copy.moves, copy.events = [*session.positions], [*session.moves], [*session.events]
    copy.actors = [*session.actors]
    copy.rewind(moves)
    return copy


def everyone(session: Session) -> tuple[Seat | None, ...]:
    """The seats, and a spectator."""
    return (*range(session.setup.players), None)


def name_of(seat: Seat | None) -> str:
    return "a spectator" if seat is None else f"seat {seat}"


def where(session: Session, moves: int | None = None) -> str:
    """Enough to find a position again."""
    made = session.moves[:moves]
    return (
        f"after move {len(made)} ({'… ' * (len(made) > 8)}{' '.join(made[-8:])})" if made else "at the start"
    )
