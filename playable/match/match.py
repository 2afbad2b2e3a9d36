"""The match. Every action names its seat, and each seat is told only what it may know."""

from collections.abc import Iterator, Sequence
from itertools import takewhile
from operator import eq
from typing import NamedTuple

from playable.bots import BOTS
from playable.core import CHANCE, SILENCE, InputError, Move, Position, Seat, _
from playable.core.errors import quoted, unknown
from playable.core.notation import read_move
from playable.core.session import Session
from playable.match.actions import HUMAN, Action, Awaited, Gesture, Play, RefusedError, StaleError
from playable.match.computers import Answer, Question
from playable.match.director import Director
from playable.match.luck import Luck
from playable.match.race import RaceTime
from playable.match.risks import Gamble, gambles
from playable.match.sight import Instant, Sight, Ways, Witness

STAND_IN = "medium"  # takes the seat of a person who retires


class TakeBack(NamedTuple):
    seat: Seat  # whose it is to take back
    moves: int  # how many stay


class Unrecorded(NamedTuple):
    """What a match knows beyond its record. A host that keeps no match in memory stores this too."""

    changes: int
    sealings: tuple[int, ...]
    sealed: dict[Seat, Move]
    polled: bool
    window: bool
    paused: bool
    passed: tuple[Seat, ...]


class Match:
    """`players` holds HUMAN or a computer's level for each seat. People who are `apart` have a screen each.

    `session` and `luck` hold every secret. They are for the host that stores the game, never for a seat.
    """

    def __init__(
        self,
        session: Session,
        players: Sequence[str],
        luck: Luck,
        director: Director | None = None,
        *,
        apart: bool = False,
    ) -> None:
        for player in players:
            if player not in (HUMAN, *BOTS):
                raise unknown(_("player"), str(player), (HUMAN, *BOTS))
        if len(players) != session.setup.players:
            raise InputError(
                _("This game has {n} seats, not {given}.", n=session.setup.players, given=len(players))
            )
        self.session, self.players, self.luck, self.director = session, list(players), luck, director
        self.game, self.setup, self.apart = session.game, session.setup, apart
        self.sealed: dict[Seat, Move] = {}
        self.race = self._new_race()
        self.rewinds = 0
        self._changes = 0  # those that concern every seat
        self._sealings = [0] * len(players)
        self._ways: tuple[Position | None, Sequence[Move], Ways] = (None, (), {})
        self._witnesses: dict[Seat | None, Witness] = {}
        self._gambles: list[Gamble] | None = None
        self._unpolled: list[Seat] = []
        self._changed()

    @property
    def people(self) -> list[Seat]:
        return [seat for seat, player in enumerate(self.players) if player == HUMAN]

    @property
    def moves(self) -> int:
        return len(self.session.moves)

    @property
    def awaited(self) -> Awaited:
        if self.director:
            return self.director.awaited()
        if self.session.result:
            return Awaited.NOBODY
        if self.race and (self.race.paused or self.race.on):
            return Awaited.PEOPLE if self.race.paused else Awaited.CLOCK
        if self.window:
            return Awaited.INTERRUPTIONS
        mover = self.session.position.mover
        if self._unpolled or (mover != CHANCE and self.players[mover] != HUMAN):
            return Awaited.COMPUTERS
        return Awaited.CHANCE if mover == CHANCE else Awaited.PEOPLE

    @property
    def deciding(self) -> list[Seat]:
        """The people without whose move play cannot go on: the mover, then those who may seal theirs."""
        awaited, mover = self.awaited, self.session.position.mover
        if not (awaited is Awaited.PEOPLE or (self.apart and awaited is Awaited.COMPUTERS)):
            return []
        if self.director:
            return self.people
        asked = mover in self.people and awaited is Awaited.PEOPLE
        return [mover] * asked + [seat for seat in self.people if self._sealable(seat)]

    def may_interrupt(self, seat: Seat) -> bool:
        return seat in self._unasked.values()

    def decision(self, seat: Seat | None) -> int:
        """It goes up when the position changes, but not within a race, nor at another seat's sealed move."""
        return self._changes + (0 if seat is None else self._sealings[seat])

    def check(self, seat: Seat, decision: int) -> None:
        """Refuse a seat that is no person's, and a press made on an earlier position."""
        if seat not in self.people:
            raise RefusedError(_("That seat is not yours."))
        if decision != self.decision(seat):
            raise StaleError(_("The game has moved on since that was pressed."))

    def act(self, seat: Seat, action: Action, decision: int) -> None:
        """A person's action. One that is refused changes nothing."""
        self.check(seat, decision)
        if isinstance(action, Play):
            self._move(seat, action.move)
        elif action is Gesture.TAKE_BACK:
            back = self.take_back
            if back is None or back.seat != seat:
                raise RefusedError(_("There is no move of yours to take back."))
            self.rewind(back.moves)
        elif self.session.result or self.director:
            raise RefusedError(_("There is no game to resign."))
        else:
            if action is Gesture.RETIRE:
                self.players[seat] = STAND_IN
            else:
                self.session.resign(seat)
            self._changed()

    def sight(self, seat: Seat | None, instant: Instant | None = None) -> Sight:
        """What a seat, or with None a spectator, knows now or knew at an earlier instant."""
        session, now = self.session, Instant(self.moves)
        instant = instant or now
        moves, event = instant
        position = shown = session.positions[moves]
        if event is not None:
            happening = session.events[moves - 1][event]
            shown = (
                (happening.moment or position) if happening.reaches(seat) else session.positions[moves - 1]
            )
        legal = self._legal(seat) if seat is not None and instant == now else ()
        return Sight(
            game=self.game,
            setup=self.setup,
            players=tuple(self.players),
            seat=seat,
            decision=self.decision(seat),
            instant=instant,
            view=shown.view(seat),
            witnessed=self._witnesses.setdefault(seat, Witness(seat)).up_to(session.events, instant),
            actors=session.actors[:moves],
            ways=self._ways_of(position, legal),
            sealed=None if seat is None else self.sealed.get(seat),
            mover=position.mover,
            turn=self._turn(moves - (event is not None)),
            hands=list(filter(shown.may_raise_hand, self.people)) if self.game.interruption else (),
            result=session.result if instant == now else None,
            reckoning=position.reckoning() if session.result and instant == now else None,
            gambles=self._risks_run() if session.result and instant == now else (),
            direction=self.director.direction() if self.director else None,
        )

    @property
    def take_back(self) -> TakeBack | None:
        """The last person's move, unless luck or a secret has shown since."""
        session, alone = self.session, len(self.players) == 1
        if self.director and (moves := self.director.take_back_to()) is not None:
            return TakeBack(self.people[0], moves)
        if self.race or (session.result and self.game.secrets):
            return None
        if session.resigned is not None:
            return TakeBack(session.resigned, self.moves)
        for number in reversed(range(self.moves)):
            actor = session.actors[number]
            if not alone and (actor == CHANCE or any(event.reveals for event in session.events[number])):
                return None
            if actor in self.people:
                return TakeBack(actor, number)
        return None

    # What follows is the host's to call, and no seat's.

    def question(self) -> Question:
        """While the computers are awaited."""
        seats = self._unpolled or [self.session.position.mover]
        return Question(
            self.game,
            self._changes,
            [(seat, self.players[seat]) for seat in seats],
            bool(self._unpolled),
            self.session.legal(),
            self.session.observe,
            self.luck.for_thinking(self.moves),
        )

    def hear(self, answer: Answer) -> bool:
        """Says whether the computers' answer was still of use."""
        if answer.number != self._changes or self.awaited is not Awaited.COMPUTERS:
            return False
        if answer.move == SILENCE:
            self._unpolled.clear()
        else:
            self._play(answer.move)
        return True

    def throw(self) -> None:
        self._play(self.luck.throw(self.session.position))

    def tick(self) -> Move:
        """In a race, go straight on to the next tick or computer's move."""
        assert self.race
        self._play(move := self.race.step())
        return move

    def elapse(self, milliseconds: float) -> Iterator[Move]:
        """Real time has passed while a person could move. Plays what fell due, one move at a time."""
        assert self.race
        left: float | None = self.race.scaled(milliseconds)
        while self.race.open and left is not None:
            if (left := self.race.spend(left)) is not None:
                yield self.tick()

    def follow_director(self) -> None:
        assert self.director
        self.director.think()
        if move := self.director.lead():
            self._play(move)

    def rewind(self, moves: int) -> None:
        self.session.rewind(moves)
        self.rewinds += 1
        self.sealed.clear()
        self.race = self._new_race()
        for witness in self._witnesses.values():
            witness.forget_from(moves)
        if self.director:
            self.director.rewound()
        self._changed()

    def reseat(self, seat: Seat, player: str) -> None:
        self.players[seat] = player
        self._changed(concerns_all=False)
        if self.race:
            self.race.forget_plans()

    @property
    def unrecorded(self) -> Unrecorded:
        race = self.race
        return Unrecorded(
            self._changes,
            tuple(self._sealings),
            dict(self.sealed),
            polled=not self._unpolled,
            window=self.window,
            paused=bool(race and race.paused),
            passed=tuple(sorted(race.passed)) if race else (),
        )

    def follow(
        self, moves: Sequence[Move], resigned: Seat | None, players: Sequence[str], rest: Unrecorded
    ) -> None:
        """Become the match that was stored, here or by another host."""
        session = self.session
        shared = sum(1 for _same in takewhile(bool, map(eq, session.moves, moves)))
        if shared < self.moves or session.resigned not in (None, resigned):
            self.rewind(shared)
        if self.race and (shared < len(moves) or self.players != list(players)):
            self.race.forget_plans()
        session.play_all(moves[shared:])
        if resigned is not None and session.resigned is None:
            session.resign(resigned)
        self.players[:] = players
        self._changed()
        self._changes, self._sealings, self.sealed = rest.changes, list(rest.sealings), dict(rest.sealed)
        self._unpolled, self.window = [] if rest.polled else self._unpolled, rest.window
        if self.race:
            self.race.paused, self.race.passed = rest.paused, set(rest.passed)

    def _legal(self, seat: Seat) -> Sequence[Move]:
        """Out of turn, and not in a race, they begin with SILENCE."""
        if self.race and self.race.paused:
            return ()
        if self.may_interrupt(seat):
            unasked = [move for move, whose in self._unasked.items() if whose == seat]
            if self.director:
                return self.director.allowed(unasked)
            return unasked if self.race else [SILENCE, *unasked]
        if seat != self.session.position.mover:
            return self._sealable(seat)
        legal = self.session.legal() if self.awaited is Awaited.PEOPLE else ()
        return self.director.allowed(legal) if self.director else legal

    def _ways_of(self, position: Position, legal: Sequence[Move]) -> Ways:
        """Each press of a move asks again, and there may be thousands."""
        if legal and not (position is self._ways[0] and legal == self._ways[1]):
            self._ways = position, legal, {position.picks(move): move for move in legal}
        return self._ways[2] if legal else {}

    def _risks_run(self) -> list[Gamble]:
        """Worked out once, when the end is first shown. A director's throws are scripted, and had no odds."""
        if self._gambles is None:
            self._gambles = list(gambles(self.session)) if self.game.luck and not self.director else []
        return self._gambles

    def _sealable(self, seat: Seat) -> Sequence[Move]:
        position = self.session.position
        waits = seat in self.sealed or seat == position.mover or self.session.result or self.director
        return () if waits else position.sealed_moves(seat)

    def read(self, seat: Seat, typed: str) -> Move:
        """The move of this seat's that a text means."""
        if not (legal := self._legal(seat)):
            why = _("The game is over.") if self.session.result else _("It is not your turn yet.")
            raise RefusedError(_("“{move}” cannot be played. {why}", move=quoted(typed), why=why))
        # A position's own objections are worded for its mover.
        return read_move(Position() if self._sealable(seat) else self.session.position, typed, legal)

    def _move(self, seat: Seat, typed: str) -> None:
        move = self.read(seat, typed)
        if self._sealable(seat):
            self.sealed[seat] = move
            self._sealings[seat] += 1
        elif move != SILENCE:
            self._play(move)

    def _play(self, move: Move) -> None:
        """Sealed moves follow as their turns come, so a record has them in seat order."""
        before = self.session.position
        waiting = [seat for seat in self.people if self._sealable(seat)]
        self.session.play(move)
        while not self.session.result and self.session.position.mover in self.sealed:
            self.session.play(self.sealed.pop(self.session.position.mover))
        if self.race:
            self.race.moved()
        self._changed(concerns_all=not (before.racing and self.session.position.racing))
        for seat in waiting:  # they are still making the same decision
            self._sealings[seat] -= 1
        if self.director:
            self.director.moved()

    def _changed(self, concerns_all: bool = True) -> None:
        self._changes += concerns_all
        self._unasked = self.session.interruptions()
        self._gambles = None
        # Play waits for people who may interrupt, until the host closes it.
        self.window = self.apart and not self.race and any(map(self.may_interrupt, self.people))
        # The computers that have yet to be given their chance to interrupt.
        self._unpolled = sorted({seat for seat in self._unasked.values() if self.players[seat] != HUMAN})

    def _turn(self, moves: int) -> Seat:
        positions = self.session.positions
        if self.race:
            return positions[moves].mover
        movers = (positions[number].mover for number in range(moves, -1, -1))
        return next((mover for mover in movers if mover != CHANCE), CHANCE)

    def _new_race(self) -> RaceTime | None:
        """Under a director no clock runs: ticks come when it says."""
        return (
            RaceTime(self.session, self.players, self.luck) if self.game.race and not self.director else None
        )
