"""A session with people round it: whose eyes are on the screen, what they have pressed, what plays next."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from random import Random

from playable.bots import BOTS, allowance, choose
from playable.bots.series import interruption
from playable.core import CHANCE, SILENCE, Event, InputError, Move, Pick, Position, Seat, _
from playable.core.errors import quoted, unknown
from playable.core.notation import read_move
from playable.core.position import WIN
from playable.core.session import Session
from playable.web.luck import Luck
from playable.web.race import Racing
from playable.web.scribe import Scribe

HUMAN = "human"
CURTAIN: Pick = "curtain"
LATER: Pick = "later"  # lets this turn go by, with the hand still up
ALL_HERE: Pick = "all-here"  # gives up playing by link


def hand(seat: Seat) -> str:
    """The switch that is on while this seat waits to interrupt."""
    return f"hand-{seat}"


class Table:
    """`seats` holds HUMAN or a bot's name for each seat. A `quick` table skips the moments of a move."""

    def __init__(self, session: Session, seats: Sequence[str], seed: int = 0, quick: bool = False) -> None:
        for player in seats:
            if player not in (HUMAN, *BOTS):
                raise unknown(_("player"), str(player), (HUMAN, *BOTS))
        if len(seats) != session.setup.players:
            raise InputError(
                _("This game has {n} seats, not {given}.", n=session.setup.players, given=len(seats))
            )
        self.session = session
        self.seats = list(seats)
        self.quick = quick
        self.luck = Luck(seed)
        # What each person is called: a name, or the number that they had in the set-up.
        self.names: list[str | int] = list(range(1, len(seats) + 1))
        self.thread: str | None = None  # tells this game's links from those of another with the same moves
        self.begun = False  # whether someone would miss this game
        self.unclaimed = False  # a finished game from elsewhere, in which nobody is known to be "you"
        self.explaining = False  # the worth of each move is on show, to explain a mistake
        self.holder: Seat | None = None  # the person who last had the screen
        self.wins = [0] * len(seats)  # in earlier games at this table
        self.solved: set[str] = set()  # a solitaire's puzzles, in this game or an earlier one
        self.away: set[Seat] = set()  # people whose moves come by link
        self.scribe = Scribe()
        self.switches: set[str] = set()
        self._biding: set[Seat] = set()  # hands that are up for a later turn than this one
        self.learned: set[str] = set()  # lessons that need no repeating
        self.reading: set[str] = set()  # lessons shown during this move
        self.race = Racing(self, session.game.race, self._make) if session.game.race else None
        self.viewer = self._first_viewer()
        self._forget()

    def _first_viewer(self) -> Seat | None:
        shared = self.race is not None and len(self.people) > 1
        return None if self.curtained or shared else next(iter(self.people), None)

    def _forget(self) -> None:
        """Drop all that belonged to the position just left."""
        self.chosen: tuple[Pick, ...] = ()
        self.hint: Move | None = None
        self.beat: int | None = None  # which event of the last move is on show
        self.cursor: int | None = None  # how far into the game someone is looking
        self._thought: Move | None = None
        self._unasked = self.session.interruptions()
        # Whether the computers have had their chance to interrupt.
        self.polled = all(seat in self.people for seat in self._unasked.values())

    @property
    def people(self) -> list[Seat]:
        return [seat for seat, player in enumerate(self.seats) if player == HUMAN]

    @property
    def present(self) -> list[Seat]:
        """The people at this screen."""
        return [seat for seat in self.people if seat not in self.away]

    @property
    def claimants(self) -> list[Seat]:
        """The seats that may be the reader's."""
        return list(range(len(self.seats))) if self.unclaimed else self.present

    @property
    def curtained(self) -> bool:
        return self.session.game.secrets and self.session.game.curtain and len(self.people) > 1

    @property
    def at_race(self) -> Racing | None:
        """The races, while it is they that take presses: during one, and in a pause."""
        return self.race if self.race and (self.race.stopped or self.race.on) else None

    @property
    def state(self) -> str:
        if race := self.at_race:
            return "ready" if race.stopped or race.open else "busy"
        if self.beat is not None:
            return "busy" if self.owed is None else "ready"
        if self.session.result:
            return "over"
        if self.interrupting is not None:
            return "ready"
        return "ready" if self.polled and self.session.position.mover in self.people else "busy"

    @property
    def interrupting(self) -> Seat | None:
        """A person whose hand is up, at a point where the rules let them speak."""
        able = self._unasked.values() if self.beat is None and not self.session.result else ()
        eager = (seat for seat in able if hand(seat) in self.switches and seat not in self._biding)
        return next((seat for seat in eager if seat in self.present), None)

    @property
    def owed(self) -> Seat | None:
        """A person for whose eyes the next moment is, and who has yet to take the screen."""
        event = None if self.beat is None else self.session.events[-1][self.beat]
        if event is None or event.reaches(self.viewer):
            return None
        return next(filter(event.reaches, self.people))

    @property
    def asked(self) -> Seat:
        if self.owed is not None:
            return self.owed
        return self.session.position.mover if self.interrupting is None else self.interrupting

    @property
    def curtain_down(self) -> bool:
        game = self.session.game
        if not (game.secrets and game.curtain and self.state == "ready" and self.viewer != self.asked):
            return False
        if self.viewer is not None or self.owed is not None:
            return True
        return self.session.position.keeps_secrets(self.asked)

    @property
    def awaiting_link(self) -> bool:
        return self.state == "ready" and self.asked in self.away

    @property
    def asking(self) -> bool:
        """Whether a person is being asked for a move, with nobody racing them."""
        elsewhere = self.curtain_down or self.awaiting_link or self.at_race or self.cursor is not None
        return self.state == "ready" and not elsewhere

    @property
    def reviewable(self) -> bool:
        """Any finished game; and at any time those whose players' files often stop short of the end."""
        return bool(self.session.moves) and (self.state == "over" or bool(self.session.game.formats))

    @property
    def shown(self) -> Position:
        """The position that the picture is of."""
        if self.owed is not None:
            return self.session.positions[-2]
        if self.beat is not None and (moment := self.session.events[-1][self.beat].moment):
            return moment
        return self.session.positions[-1 if self.cursor is None else self.cursor]

    def witnessed(self) -> list[Sequence[Event]]:
        """Move by move, what the viewer has seen up to the picture on show."""
        events = self.session.events[: self.cursor]
        if self.beat is not None:
            events[-1] = events[-1][: self.beat + 1]
        return [[event for event in during if event.reaches(self.viewer)] for during in events]

    def send_away(self, seats: Iterable[Seat]) -> None:
        """These people play by link, so the board faces someone who is left."""
        self.away = set(seats)
        if self.away:
            self.viewer = next(iter(self.present), None)

    def catch_up(self, session: Session) -> None:
        """The same game, with the moves that were made elsewhere."""
        self.session, self.begun = session, True
        self._forget()

    def ways(self) -> dict[tuple[Pick, ...], Move]:
        """The legal moves by their picks, while a person is being asked."""
        if race := self.at_race:
            return {(pick,): move for pick, move in race.ways().items()}
        return {self.session.position.picks(move): move for move in self._moves()} if self.asking else {}

    def _moves(self) -> Sequence[Move]:
        return self.session.legal() if self.interrupting is None else self.session.observe(self.asked).moves

    def pick(self, pick: Pick) -> None:
        """One press. A press that leads nowhere is dropped: it was made on an older picture."""
        if race := self.at_race:
            race.press(pick)
            return
        if self.curtain_down and pick == CURTAIN:
            self.viewer = self.holder = self.asked
            return
        if self.awaiting_link and pick == ALL_HERE:
            self.away = set()
            return
        if pick == LATER and self.asking and self.interrupting is not None:
            self._biding.add(self.interrupting)
            self.chosen, self.hint = (), None
            return
        ways = self.ways()
        for picks in ((*self.chosen, pick), () if pick in self.chosen else (pick,)):
            if picks in ways:
                self.play(ways[picks])
                return
            if any(way[: len(picks)] == picks for way in ways):
                self.chosen = picks
                return

    def play(self, typed: str) -> None:
        """A person's move."""
        if race := self.at_race:
            race.play(typed)
            return
        if self.cursor is not None:
            why = _("You are looking back: press “Play on from here” first, or go to the end.")
            raise InputError(_("“{move}” cannot be played. {why}", move=quoted(typed), why=why))
        if not self.asking and not self.session.result:
            why = _("Lift the curtain first.") if self.curtain_down else _("It is not your turn yet.")
            raise InputError(_("“{move}” cannot be played. {why}", move=quoted(typed), why=why))
        asked, hint = self.asked, self.hint
        move = read_move(self.session.position, typed, self._moves()) if self.asking else typed
        self.holder = asked
        if self.interrupting is not None:
            self.switches.discard(hand(asked))
            self.chosen, self.hint = (), None
        if move != SILENCE:
            self._make(move)
            if not self.session.position.may_raise_hand(asked):
                self.switches.discard(hand(asked))
        self.learned |= self.reading
        if name := self.session.game.puzzles:
            if self.session.result and self.session.result.winners:
                self.solved.add(str(self.session.setup.options[name]))
            # A hint that is followed goes on, through mere handling, until there is something to log.
            if move == hint and all(event.fleeting for event in self.session.events[-1]):
                self.advise()

    def think(self) -> None:
        """Let a computer find its move. It is played by `advance`, unless the game changes first."""
        seat = self.session.position.mover
        if self._thought is not None or self.state != "busy" or self.beat is not None or self.at_race:
            return
        if not self.polled:
            self._thought = interruption(self.session, self.seats, self._side_rng()) or SILENCE
        elif seat != CHANCE:
            game, level = self.session.game, self.seats[seat]
            budget = allowance(game, level, waiting=True)
            self._thought = choose(game, self.session.observe(seat), level, self._side_rng(), budget)

    def advance(self) -> None:
        """Show the next moment, or let chance or a computer move."""
        if race := self.at_race:
            race.advance()
        elif self.state == "busy" and self.beat is not None:
            self.show_from(self.beat + 1)
        elif self.state == "busy":
            self.think()
            if self._thought == SILENCE:
                self.polled, self._thought = True, None
                self.advance()
            else:
                self._make(self._thought or self.luck.throw(self.session.position))

    def advise(self) -> None:
        if self.asking and self.session.game.choices:
            game, seen = self.session.game, self.session.observe(self.asked)
            # The hint must not do a person's remembering.
            seen = replace(seen, events=tuple(event for event in seen.events if not event.fleeting))
            self.hint = choose(game, seen, "hard", self._side_rng(), allowance(game, "hard", waiting=True))
            self.chosen = ()

    @property
    def can_undo(self) -> bool:
        return bool(self.chosen) or self._undo_point() is not None

    def undo(self) -> None:
        if self.chosen:
            self.chosen = ()
        elif (number := self._undo_point()) is not None:
            self.rewind(number)

    def _undo_point(self) -> int | None:
        """Before a person's last move, unless luck or a secret has shown since."""
        session, alone = self.session, len(self.seats) == 1
        if (
            self.race
            or (session.result and session.game.secrets)
            or self.cursor is not None
            or self.unclaimed
        ):
            return None
        if session.resigned is not None:
            return None if session.resigned in self.away else len(session.moves)
        for number in reversed(range(len(session.moves))):
            mover = session.actor(number)
            if not alone and (mover == CHANCE or any(event.reveals for event in session.events[number])):
                return None
            if mover in self.people:
                return None if mover in self.away or (self.curtained and mover != self.viewer) else number
        return None

    def rewind(self, moves: int) -> None:
        self.session.rewind(moves)
        self.explaining = False
        self._biding.clear()
        self._forget()
        if self.race:
            self.race.reset()
        if self.curtained and self.viewer != self.session.position.mover:
            self.viewer = None

    def play_on(self, moves: int, thread: str | None) -> None:
        """Another game branches off here. The one that it leaves stays saved as it was."""
        self.rewind(moves)
        self.thread, self.begun = thread, False
        if self.unclaimed:
            self.unclaimed, turn = (
                False,
                (self.present[0] - max(0, self.session.position.mover)) % len(self.seats),
            )
            self.seats = self.seats[turn:] + self.seats[:turn]
            self.viewer = self._first_viewer()
            self.send_away((seat - turn) % len(self.seats) for seat in self.away)
            self._forget()

    @property
    def can_resign(self) -> bool:
        return self.asking or (self.race is not None and len(self.people) == 1 and not self.session.result)

    def resign(self) -> None:
        """Where other people want to play on at a larger table, a computer takes over the seat."""
        if not self.can_resign:
            return
        seat, curtained = self.asked if self.asking else self.people[0], self.curtained
        if len(self.seats) > 2 and len(self.people) > 1 and not self.away:
            self.seats[seat] = "medium"
            # Whoever resigned still holds the screen, so the next person begins behind the curtain.
            self.viewer = None if curtained else self._first_viewer()
        else:
            self.session.resign(seat)
            self.viewer = None if curtained else self.viewer
        self._forget()

    def tally(self) -> list[int]:
        """Games won at this table, this one included once it is over."""
        result = self.session.result if self.state == "over" and not self.unclaimed else None
        return [wins + bool(result and result.scores[seat] == WIN) for seat, wins in enumerate(self.wins)]

    def rematch(self) -> "Table":
        """The same players and set-up, with the next player starting; or a solitaire's next puzzle."""
        if name := self.session.game.puzzles:
            return self._next_puzzle(name)
        session = Session(self.session.game, replace(self.session.setup, rules=self.session.game.rules))
        table = Table(session, self.seats[1:] + self.seats[:1], self.luck.next_seed(), self.quick)
        tally = self.tally()
        table.wins, table.names = tally[1:] + tally[:1], self.names[1:] + self.names[:1]
        table.send_away((seat - 1) % len(self.seats) for seat in self.away)
        return table

    def _next_puzzle(self, name: str) -> "Table":
        """The first after this one that is still unsolved, if any is."""
        game, setup = self.session.game, self.session.setup
        puzzles = list(map(str, game.options[name].choices))
        after = puzzles.index(str(setup.options[name])) + 1
        puzzle = min(puzzles[after:] + puzzles[:after], key=self.solved.__contains__)
        following = game.setup(setup.players, setup.variant, {**setup.options, name: puzzle})
        return Table(Session(game, following), self.seats, self.luck.seed, self.quick)

    def _make(self, move: str) -> None:
        mover = self.session.position.mover
        self.session.play(move)
        actor = self.session.actor(len(self.session.moves) - 1)
        self.begun |= actor in self.people or self.race is not None or (actor != CHANCE and not self.people)
        if self.session.position.mover != mover:
            self._biding.clear()
        self._forget()
        self.show_from(0)

    def show_from(self, first: int) -> None:
        """Go on to the next moment of the last move, and decide whose screen it is."""
        events = self.session.events[-1]
        ahead = [number for number in range(first, len(events)) if self._stops_at(events[number])]
        self.beat = ahead[0] if ahead else None
        if not self.curtained:
            return
        if any(events[number].audience and events[number].reaches(self.viewer) for number in ahead):
            shared = _is_shared(events[ahead[0]])
        else:
            mover = self.session.position.mover
            moved_on = mover != self.viewer and (mover != CHANCE or any(event.reveals for event in events))
            shared = moved_on or self.owed is not None or any(map(_is_shared, events[first:]))
        if shared:
            self.viewer = None

    def _stops_at(self, event: Event) -> bool:
        session = self.session
        if event.moment and event.fleeting:  # no log will tell it, so whoever it is for is sent for
            return event.reaches(self.viewer) or (
                session.game.curtain and any(map(event.reaches, self.people))
            )
        if self.quick or not event.reaches(self.viewer):
            return False
        if any(each.moment for each in session.events[-1]):
            return event.moment is not None
        # What has just come out must be seen before a curtain falls on it.
        mover = session.position.mover
        leaving = self.curtained and not session.result and mover in self.people and mover != self.viewer
        return leaving and event.reveals and event.audience is None and session.position.keeps_secrets(mover)

    def _side_rng(self) -> Random:
        """Thinking must not use up the table's luck, or a hint would change the dice."""
        return Random(self.luck.seed * 100_003 + len(self.session.moves) + 1)


def _is_shared(event: Event) -> bool:
    """Whether the whole table will want to look at this moment."""
    return event.audience is None and event.moment is not None and (event.reveals or event.fleeting)
