"""One playing of a game. The session owns history: undo, repetition, move limits, resigning."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace

from playable.core.errors import IllegalMoveError, InputError, MoveError, at_move, quoted
from playable.core.game import Game, hides
from playable.core.notation import read_move
from playable.core.position import DRAW, LOSS, SILENCE, WIN, Event, Move, Position, Result, Seat, drawn
from playable.core.setup import Setup
from playable.core.text import Who, _
from playable.core.thinking import Observation

REPETITIONS = 3


class Session:
    """`positions[n]` is the position after n moves; `events[n]` is what `moves[n]` made happen."""

    def __init__(self, game: Game, setup: Setup | None = None, start: Position | None = None) -> None:
        """`start` is for an exercise that begins in mid-game. A record cannot hold it."""
        self.game = game
        self.setup = setup or game.setup()
        self.positions: list[Position] = [game.first_position(self.setup) if start is None else start]
        self._check_declared(self.position)
        self.moves: list[Move] = []
        self.events: list[Sequence[Event]] = []
        self.actors: list[Seat] = []  # who made each move: the mover, unless it was an interruption
        self.resigned: Seat | None = None
        self._visits = Counter(self.positions if game.pure else ())
        self.result: Result | None = self._judge()

    @property
    def position(self) -> Position:
        return self.positions[-1]

    @property
    def visits(self) -> int:
        """How often this position has come up, in a game with no chance and no secrets."""
        return self._visits[self.position]

    def legal(self) -> Sequence[Move]:
        """The mover's moves."""
        return () if self.result else self.position.moves()

    def interruptions(self) -> dict[Move, Seat]:
        """What the other seats may do out of turn."""
        position = self.position
        others = () if self.result else (seat for seat in range(self.setup.players) if seat != position.mover)
        return {move: seat for seat in others for move in position.interruptions(seat)}

    def play(self, typed: str) -> Move:
        """Play a move, however it is spelled. A refused move changes nothing."""
        if self.result:
            raise IllegalMoveError(_("“{move}” cannot be played. The game is over.", move=quoted(typed)))
        unasked = self.interruptions()
        move = read_move(self.position, typed, [*self.legal(), *unasked])
        events, after = self.position.events(move), self.position.play(move)
        self._check_declared(after)
        self.moves.append(move)
        self.actors.append(unasked.get(move, self.position.mover))
        self.events.append(events)
        self.positions.append(after)
        if self.game.pure:
            self._visits[after] += 1
        self.result = self._judge()
        return move

    def play_all(self, moves: Iterable[str]) -> None:
        """Play moves in turn. An error gives the number of the move at fault."""
        for move in moves:
            try:
                self.play(move)
            except MoveError as error:
                raise at_move(len(self.moves) + 1, error) from None

    def resign(self, seat: Seat) -> None:
        """The seat loses, with its partner or team. One rival side wins; several draw with each other."""
        if self.result:
            raise IllegalMoveError(_("There is no game to resign."))
        players = self.setup.players
        losers = {seat, seat ^ 2} if self.game.partners and players == 4 else {seat}
        losers = set(range(players)) if self.game.together else losers
        rest = WIN if players == 2 * len(losers) else DRAW
        scores = tuple(LOSS if other in losers else rest for other in range(players))
        self.resigned = seat
        self.result = Result(scores, _("{who} resigns.", who=Who(seat)))

    def rewind(self, moves: int) -> None:
        """Go back to the position after so many moves."""
        del self.moves[moves:], self.events[moves:], self.actors[moves:], self.positions[moves + 1 :]
        self._visits = Counter(self.positions if self.game.pure else ())
        self.resigned = None
        self.result = self._judge()

    def observe(self, seat: Seat) -> Observation:
        events = tuple(
            replace(event, moment=None) if event.moment else event
            for during in self.events
            for event in during
            if event.reaches(seat) and (event.text or event.fact is not None)
        )
        if self.position.mover == seat:
            moves = tuple(self.legal())
        else:
            unasked = [move for move, other in self.interruptions().items() if other == seat]
            moves = (SILENCE, *unasked) if unasked else ()
        return Observation(self.setup, seat, self.position.view(seat), moves, events, dict(self._visits))

    def _check_declared(self, position: Position) -> None:
        """A game sees only its usual first position, and another kind may come with a variant or a phase."""
        if not self.game.secrets and hides(position):
            kind = type(position).__name__
            raise InputError(f"{self.game.id}: {kind} has a view of its own, so its Game needs secrets=True.")

    def _judge(self) -> Result | None:
        if result := self.position.result():
            return result
        if self.game.repetition:
            if result := self.game.repetition(self):
                return result
        elif self.game.pure and self.visits >= REPETITIONS:
            return drawn(_("The same position has come up three times."), self.setup.players)
        if self.game.move_limit is not None and len(self.moves) >= self.game.move_limit:
            return replace(self.position.result_at_limit(), ending="limit")
        return None
