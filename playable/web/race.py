"""The races at one table: real time, the pause, and which person a press belongs to."""

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Any

from playable.bots.clock import Clock
from playable.core import TICK, WAIT, InputError, Move, Pick, Race, Seat, _
from playable.core.errors import quoted
from playable.core.notation import read_move
from playable.core.race import SLOWNESS

if TYPE_CHECKING:
    from playable.web.table import Table

START: Pick = "start"
HURRY = 0.3  # the clock's pace once no person can move
LONGEST_STEP = 2_000  # milliseconds: a device that stalls must not hand the race to the computers
IDLE_TICKS = 300  # with no press for so long, the people have left


def on_strip(seat: Seat, pick: Pick) -> Pick:
    return f"{seat}:{pick}"


class Racing:
    """`make` plays a move at the table. A table with people at it starts paused."""

    def __init__(self, table: "Table", rules: Race, make: Callable[[Move], None]) -> None:
        self._table, self.rules, self._make = table, rules, make
        self.slowness = SLOWNESS[str(table.session.setup.options["speed"])]
        self.reset()

    def reset(self) -> None:
        self.paused = bool(self._table.people)
        self.peeking: set[Seat] = set()
        self._clock: Clock | None = None
        self._idle = 0

    @property
    def stopped(self) -> bool:
        return self.paused and not self._table.session.result

    @property
    def on(self) -> bool:
        """Whether a race is on show, paused or not."""
        table = self._table
        return table.session.position.racing and table.beat is None and not table.session.result

    @property
    def open(self) -> bool:
        """Whether a person may move in a race now."""
        return bool(self._moves())

    @property
    def clock(self) -> Clock:
        table = self._table
        self._clock = self._clock or Clock(table.session, table.seats, table.luck.seed)
        return self._clock

    @property
    def due(self) -> float:
        """Real milliseconds until the next tick or computer's move."""
        pace = self.slowness if self.open or not self._table.people else HURRY
        return (self.clock.coming().at - self.clock.now) * pace

    def _moves(self) -> dict[Move, Seat]:
        unasked = self._table.session.interruptions() if self.on and not self.paused else {}
        people = self._table.people
        return {move: seat for move, seat in unasked.items() if seat in people}

    def ways(self) -> dict[Pick, Move]:
        """Each person has a strip. The board itself answers only when it is plain whose finger it is."""
        position, moves = self._table.session.position, self._moves()
        picks = {move: position.picks(move)[0] for move in moves}
        pads = {on_strip(moves[move], pick): move for move, pick in picks.items() if pick in self.rules.pads}
        plain = len(self._table.people) == 1 or (len(set(moves.values())) == 1 and not pads)
        return pads | ({pick: move for move, pick in picks.items()} if plain else {})

    @property
    def may_wait(self) -> bool:
        """Where several people race in real time, none may hurry the others."""
        return self.open and (len(self._table.people) == 1 or self._table.quick)

    def press(self, pick: Pick) -> None:
        self._idle = 0
        if self.stopped:
            self.paused = pick != START
        elif pick == WAIT and self.may_wait:
            self.run_on()
        elif move := self.ways().get(pick):
            self._play(move)

    def play(self, typed: str) -> None:
        """A typed move. One person alone need not say whose it is."""
        if not self.open:
            why = _("The race is paused.") if self.paused else _("It is not your turn yet.")
            raise InputError(_("“{move}” cannot be played. {why}", move=quoted(typed), why=why))
        self._idle = 0
        move = self.ways().get(typed.strip().lower())
        self._play(move or read_move(self._table.session.position, typed, list(self._moves())))

    def elapse(self, milliseconds: float) -> None:
        """Real time has passed while a person could move."""
        left = min(milliseconds, LONGEST_STEP) / self.slowness
        while self.open:
            clock = self.clock
            if (gap := clock.coming().at - clock.now) > left:
                clock.now += left
                return
            left -= gap
            self.step()

    def step(self) -> Move:
        move = self.clock.step()
        self._idle += move == TICK and self.open
        self._play(move)
        if self._idle >= IDLE_TICKS:
            self.paused, self._idle = True, 0
        return move

    def advance(self) -> None:
        """The clock goes by itself only when no person can move."""
        if self.paused or self.open:
            return
        if self._table.quick:
            self.run_on()
        else:
            self.step()

    def hear(self, news: Mapping[str, Any]) -> None:
        """A message from the page. Time and presses count only for the race that they were meant for."""
        if self.on and news.get("number") == self.clock.began:
            self.elapse(news["elapsed"])
            if "pick" in news and self.open:
                self.press(news["pick"])
        self.paused |= news.get("pause", False)
        self.peeking = set(news.get("peeking", self.peeking))

    def run_on(self) -> None:
        """Skip to a computer's move, or the end of this race."""
        while self.on and not self.paused and self.step() == TICK:
            continue

    def _play(self, move: Move) -> None:
        self._make(move)
        if not self._table.session.position.racing:
            self._clock = None
