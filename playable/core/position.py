"""What every game's position answers: who moves, which moves, what follows, who has won."""

from collections.abc import Collection, Container, Hashable, Sequence
from dataclasses import dataclass
from random import Random
from typing import TYPE_CHECKING, NamedTuple, Self

from playable.core.text import Text, Value, Who, _

Seat = int
Move = str
Pick = str  # one press: a cell, a card, a button

CHANCE: Seat = -1
PASS: Move = "pass"
SILENCE: Move = "silence"  # not interrupting after all; never recorded
WIN, DRAW, LOSS = 1.0, 0.5, 0.0


@dataclass(frozen=True, slots=True)
class Result:
    """A score for each seat, and a sentence that says why. Partners all score a win."""

    scores: tuple[float, ...]
    reason: Text
    ending: str = "rule"  # "limit" if our limit stopped the game; a game may name other kinds

    @property
    def winners(self) -> tuple[Seat, ...]:
        return tuple(seat for seat, score in enumerate(self.scores) if score == WIN)


class Reckoning(NamedTuple):
    """What the table is told once a game is over."""

    sums: Sequence[Value] = ()
    """For each seat, how its score adds up. See `hols_der_geier`."""
    secrets: Sequence[Text] = ()
    """What was hidden, in a few sentences. See `inkognito`."""


class Risk(NamedTuple):
    """What the next move may bring on a seat. The end of the game tells the odds, and how it went."""

    seat: Seat
    mishap: Text
    """It completes “Red risked …”. See `drago_rosso`."""
    moves: Collection[Move]
    """Those that bring it about. See `drago_rosso`."""
    among: Collection[Move] = ()
    """A guess's equally likely moves; or chance's that need no further throw. See `jagd_der_vampire`."""


def won_by(winner: Seat, reason: Text, players: int = 2) -> Result:
    return Result((LOSS,) * winner + (WIN,) + (LOSS,) * (players - winner - 1), reason)


def won_by_all(winners: Container[Seat], reason: Text, players: int, ending: str = "rule") -> Result:
    """Partners win together, and so do seats level at the top where the rules say so."""
    return Result(tuple([WIN if seat in winners else LOSS for seat in range(players)]), reason, ending)


def drawn(reason: Text, players: int = 2) -> Result:
    return Result((DRAW,) * players, reason)


def unmatched(values: Sequence[int]) -> list[int]:
    """What is left when ties cancel."""
    return [value for value in values if values.count(value) == 1]


def most_points(points: Sequence[float], reason: Text) -> Result:
    """The highest total wins; seats level at the top draw with each other."""
    best = max(points)
    prize = WIN if points.count(best) == 1 else DRAW
    return Result(tuple(prize if total == best else LOSS for total in points), reason)


@dataclass(frozen=True, slots=True)
class Event:
    """Something that happens during a move, and who sees it. The log is made of these."""

    text: Text | None = None
    """Its line in the log; None logs nothing. See `hols_der_geier`."""
    spots: tuple[Pick, ...] = ()
    """Marked on the board as the last move. See `pogo`."""
    audience: tuple[Seat, ...] | None = None
    """The only seats that see it; None is the whole table. See `hols_der_geier`."""
    moment: "Position | None" = None
    """The table at this instant, shown before the move goes on. See `auto_hop`."""
    pause: int = 650
    """Milliseconds to take it in. See `auto_hop`."""
    fleeting: bool = False
    """Shown once and never logged: remembering it is the players' job. See `baggage_claim`."""
    reveals: bool = False
    """A secret comes out, so the move cannot be taken back. See `hols_der_geier`."""
    fact: Hashable = None
    """The same news in a form that a computer can use. See `baggage_claim`."""

    def reaches(self, seat: Seat | None) -> bool:
        return self.audience is None or seat in self.audience


class Position:
    """The whole state of a game. A subclass is a frozen dataclass; only three methods are required."""

    __slots__ = ()

    if TYPE_CHECKING:

        @property
        def mover(self) -> Seat:
            """The seat to move, or CHANCE: a field or a property of the subclass. See `auto_hop`."""

    def moves(self) -> Sequence[Move]:
        """The legal moves, in a fixed order. Asked only while there is no result; never empty. See `tris`."""
        raise NotImplementedError

    def play(self, move: Move) -> Self:
        """The position after a legal move. See `tris`."""
        raise NotImplementedError

    def result(self) -> Result | None:
        """How the game has ended, or None while it goes on. See `tris`."""
        raise NotImplementedError

    def odds(self) -> Sequence[int] | None:
        """When chance moves, a weight for each move. None makes them equally likely. See `caramba`."""
        return None

    def interruptions(self, seat: Seat) -> Sequence[Move]:
        """What a seat other than the mover may do now, unasked. Each move names its seat. See `caramba`."""
        return ()

    def sealed_moves(self, seat: Seat) -> Sequence[Move]:
        """Where seats choose at once and in secret: what one whose turn is still to come may choose now.

        Each must be legal when that turn comes, whatever the seats before it choose. See `hols_der_geier`.
        """
        return ()

    @property
    def racing(self) -> bool:
        """Whether a race is on. Two races have at least one other position between them. See `orbit`."""
        return False

    def may_raise_hand(self, seat: Seat) -> bool:
        """Whether the standing button is of use to this seat now. It must rest on no secret. See `eureka`."""
        return True

    def keeps_secrets(self, seat: Seat) -> bool:
        """False for a seat known to see no more than an onlooker, which needs no curtain. See `eureka`."""
        return True

    def picks(self, move: Move) -> tuple[Pick, ...]:
        """What a person presses to make the move. No move's picks may begin another's. See `orbit`."""
        return tuple(move.split("-"))

    def events(self, move: Move) -> Sequence[Event]:
        """What the move, played from here, makes happen: the log, and its stages. See `auto_hop`."""
        if move == PASS:
            return [Event(_("{who} cannot move, and passes.", who=Who(self.mover)))]
        return [Event(_("{who} plays {move}.", who=Who(self.mover), move=move), self.picks(move))]

    def spelled(self, text: str) -> Move | None:
        """The legal move that this text means in another notation, if it means just one. See `xiangqi`."""
        return None

    def objection(self, move: Move) -> Text | None:
        """Why a text that is no legal move cannot be played. It must give away no secret. See `pogo`."""
        return None

    def view(self, seat: Seat | None) -> Hashable:
        """What a seat, or with None an onlooker, may know. Build it from nothing. See `hols_der_geier`."""
        return self

    def reckoning(self) -> Reckoning:
        """Asked only when the game is over, which a resignation may make it anywhere. See `inkognito`."""
        return Reckoning()

    def risks(self) -> Sequence[Risk]:
        """What hung on the next move, at odds known to the seat. Asked at the end. See `drago_rosso`."""
        return ()

    def result_at_limit(self) -> Result:
        """The result if `Game.move_limit` stops play here. See `farook`."""
        return drawn(_("The move limit is reached."))

    def estimate(self) -> float:
        """For search: how good this looks for the mover, well within ±1000. See `othello`."""
        return 0.0

    def material(self) -> float | None:
        """The mover's lead, in a game that counts one. `bench` then tries `hard` against a greedy player."""
        return None

    def key(self) -> int | None:
        """For exact tables: a number below 2**64, shared only by positions that play alike. See `tris`."""
        return None


def throw(position: Position, rng: Random) -> Move:
    """Chance's move."""
    return rng.choices(position.moves(), position.odds())[0]


def in_words(position: Position, move: Move) -> Value:
    """A move as the log would tell it. Only for a game with no secrets."""
    return next((event.text for event in position.events(move) if event.text), move)


def whom(seats: Sequence[Seat]) -> Value:
    """Several seats inside a sentence."""
    return tuple(Who(seat) for seat in seats)
