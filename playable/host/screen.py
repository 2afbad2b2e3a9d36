"""One screen on a match: it turns presses into its seats' actions, and their sights into frames."""

from collections.abc import Iterable

from playable.core import SILENCE, InputError, Pick, Seat, Text, _
from playable.core.errors import quoted
from playable.core.notation import read_move
from playable.core.position import WIN
from playable.host.racing import Racing
from playable.host.showing import Showing
from playable.match import analysis
from playable.match.actions import Awaited, Gesture, Play, RefusedError
from playable.match.computers import advice
from playable.match.match import Match
from playable.match.sight import Instant, Ways
from playable.present.frame import Frame, FrameJson, Translations
from playable.present.scribe import Scribe
from playable.present.stance import (
    AGAIN,
    ALL_HERE,
    CURTAIN,
    LATER,
    WORTH,
    Company,
    Doing,
    Selection,
    Stance,
    hand,
)
from playable.present.words import new_tip


class Screen:
    """`held` are the seats that it speaks for: by default every person's, and none for a spectator."""

    def __init__(self, match: Match, held: Iterable[Seat] | None = None, quick: bool = False) -> None:
        seats = range(len(match.players))
        self.match = match
        self.company = Company(
            list(match.people if held is None else held), [seat + 1 for seat in seats], [0 for _seat in seats]
        )
        self.selection = Selection()
        self.showing = Showing(match, self.company.held, quick)
        self.race = Racing(match, self.showing, self.company) if match.race else None
        self.cursor: int | None = None  # how far into the game someone is looking
        self._biding: set[Seat] = set()  # hands that are up for a later turn than this one
        self._reading: set[str] = set()  # tips shown so far, which a move will make learned
        self._scribe = Scribe()

    # How it stands

    @property
    def doing(self) -> Doing:
        if self.race and (self.race.time.stopped or self.race.on):
            return (
                Doing.PAUSED if self.race.time.stopped else Doing.RACING if self.race.open else Doing.SHOWING
            )
        if self.showing.behind:
            return Doing.SHOWING if self.showing.owed is None else Doing.CURTAIN
        if self.match.awaited is Awaited.NOBODY:
            return Doing.OVER
        if (seat := self._wanted) is None:
            return Doing.SHOWING
        if self.match.director and self.match.director.direction().retry:
            return Doing.REFUTED
        if self.showing.hides_from(seat):
            return Doing.CURTAIN
        return Doing.AWAITING_LINK if seat in self.company.away else Doing.ASKING

    @property
    def asking(self) -> bool:
        """Whether a person is being asked for a move, with nobody racing them."""
        return self.cursor is None and self.doing is Doing.ASKING

    @property
    def interrupting(self) -> Seat | None:
        """A person whose hand is up, at a point where the rules let them speak."""
        if self.showing.behind:
            return None
        eager = (seat for seat in self.company.present if hand(seat) in self.selection.switches)
        return next(
            (seat for seat in eager if self.match.may_interrupt(seat) and seat not in self._biding), None
        )

    @property
    def _wanted(self) -> Seat | None:
        if (seat := self.interrupting) is not None:
            return seat
        return next((seat for seat in self.match.deciding if seat in self.company.held), None)

    @property
    def asked(self) -> Seat | None:
        """The seat that the next press is for. Racers at one screen have strips instead."""
        if self.race and (self.race.time.stopped or self.race.on):
            return next(iter(self.company.held), None)
        return self.showing.owed if self.showing.behind else self._wanted

    def ways(self) -> Ways:
        """The legal moves by their picks, while a person is being asked."""
        if self.race and (self.race.time.stopped or self.race.on):
            return {(pick,): move for pick, (_seat, move) in self.race.ways().items()}
        return self.match.sight(self._wanted).ways if self.asking else {}

    @property
    def reviewable(self) -> bool:
        """Any finished game; and at any time those whose players' files often stop short of the end."""
        return self.match.moves > 0 and (self.doing is Doing.OVER or bool(self.match.game.formats))

    @property
    def can_undo(self) -> bool:
        return bool(self.selection.chosen) or self._taker_back is not None

    @property
    def _taker_back(self) -> Seat | None:
        looking_back = self.cursor is not None and not self.match.director
        back = None if looking_back or self.company.unclaimed else self.match.take_back
        if back is None or back.seat not in self.company.present:
            return None
        return None if self.showing.curtained and back.seat != self.showing.viewer else back.seat

    @property
    def can_hint(self) -> bool:
        """A computer can advise the mover, or one who interrupts, but not a bid made ahead of its turn."""
        if self.match.director:
            return self.doing in (Doing.ASKING, Doing.REFUTED)
        in_turn = self.interrupting is not None or self._wanted == self.match.session.position.mover
        return self.asking and in_turn and self.match.game.choices

    @property
    def can_resign(self) -> bool:
        alone_in_a_race = (
            self.race is not None and len(self.company.held) == 1 and not self.match.session.result
        )
        return not self.match.director and (self.asking or alone_in_a_race)

    @property
    def mistaken(self) -> Seat | None:
        """The person to whom a finished game of a solved title can be explained."""
        if self.doing is not Doing.OVER or self.match.director or not analysis.is_solved(self.match.session):
            return None
        return analysis.could_do_better(self.match.session, self.company.claimants)

    def tally(self) -> list[int]:
        """Games won at this table, this one included once it is over."""
        result = (
            self.match.session.result if self.doing is Doing.OVER and not self.company.unclaimed else None
        )
        return [
            wins + bool(result and result.scores[seat] == WIN) for seat, wins in enumerate(self.company.wins)
        ]

    # What it shows

    def frame(self, translations: Translations) -> Frame:
        match, doing, viewer = self.match, self.doing, self.showing.viewer
        sight = match.sight(viewer, self.showing.instant if self.cursor is None else Instant(self.cursor))
        asked = sight.mover if self.asked is None or doing in (Doing.RACING, Doing.PAUSED) else self.asked
        appraisable = not match.director and analysis.is_solved(match.session)
        wanted = (self.asking or self.cursor is not None) and (
            self.selection.hint or WORTH in self.selection.on
        )
        stance = Stance(
            doing=doing,
            selection=self.selection,
            company=self.company,
            moves=self.showing.moves,
            looking_back=self.cursor is not None,
            asked=asked,
            interrupting=self.interrupting,
            again=asked == self.showing.holder,
            ways=sight.ways if self.asking and asked == viewer else self.ways(),
            worths=analysis.worths_by_way(match.session, sight.instant.moves)
            if appraisable and wanted
            else (),
            appraisable=appraisable,
            wins=self.tally(),
            can=self._controls(doing),
            race=self.race.stance() if self.race else None,
        )
        return Frame(sight, stance, translations)

    def shown(self, translations: Translations) -> FrameJson:
        """The frame for a person to see, which counts its tip as read."""
        frame = self.frame(translations)
        if tip := new_tip(frame.sight, frame.stance, frame.scene):
            self._reading.add(tip.message)
        return frame.as_json(self._scribe)

    def _controls(self, doing: Doing) -> dict[str, bool]:
        game, over = self.match.game, doing is Doing.OVER
        return {
            "undo": self.can_undo,
            "hint": self.can_hint,
            "resign": self.can_resign,
            "pause": self.race is not None and not (self.race.time.paused or over),
            "over": over,
            "playing": not over,
            "download": over or not game.secrets,
            "link": game.by_link,
            "review": self.reviewable,
            "resume": self.cursor is not None,
            "mistake": self.mistaken is not None,
        } | ({"solution": doing.state == "ready"} if self.match.director else {})

    # What is pressed

    def pick(self, pick: Pick) -> None:
        """One press. One that leads nowhere is dropped."""
        doing, asked = self.doing, self.asked
        if self.race and (self.race.time.stopped or self.race.on):
            self.race.press(pick)
        elif doing is Doing.CURTAIN and pick == CURTAIN and asked is not None:
            self.showing.lift_for(asked)
        elif doing is Doing.AWAITING_LINK and pick == ALL_HERE:
            self.company.away = set()
        elif doing is Doing.REFUTED and pick == AGAIN:
            self.undo()
        elif pick == LATER and self.asking and self.interrupting is not None:
            self._biding.add(self.interrupting)
            self.drop_selection()
        else:
            self._choose(pick)

    def _choose(self, pick: Pick) -> None:
        ways, chosen = self.ways(), self.selection.chosen
        for picks in ((*chosen, pick), () if pick in chosen else (pick,)):
            if picks in ways:
                self.play(ways[picks])
                return
            if any(way[: len(picks)] == picks for way in ways):
                self.selection.chosen = picks
                return

    def play(self, typed: str) -> None:
        """A person's move, however it is spelled."""
        if self.doing is Doing.REFUTED:
            self.undo()
        if self.race and self.doing is Doing.RACING:
            self.race.play(*self._racers_move(self.race, typed))
            return
        if not self.asking or (seat := self.asked) is None:
            raise RefusedError(_("“{move}” cannot be played. {why}", move=quoted(typed), why=self._why_not()))
        match, selection = self.match, self.selection
        move, hint, spoke_up = match.read(seat, typed), selection.hint, self.interrupting is not None
        match.act(seat, Play(move), match.decision(seat))
        self.showing.holder = seat
        if spoke_up or not match.session.position.may_raise_hand(seat):
            selection.switches.discard(hand(seat))
        self.drop_selection()
        selection.learned |= self._reading
        if move != SILENCE and self.showing.behind:
            self.go_on()
        # A solitaire's hint that is followed goes on, through mere handling, until there is something to log.
        if match.game.puzzles and move == hint and all(event.fleeting for event in match.session.events[-1]):
            self.advise()

    def _racers_move(self, race: Racing, typed: str) -> tuple[Seat, str]:
        """One person alone need not say whose it is."""
        seats = {move: seat for seat in self.company.held for move in self.match.sight(seat).ways.values()}
        if way := race.ways().get(typed.strip().lower()):
            return way
        move = read_move(self.match.session.position, typed, list(seats))
        return seats[move], move

    def _why_not(self) -> Text:
        if self.cursor is not None:
            return _("You are looking back: press “Play on from here” first, or go to the end.")
        reasons = {
            Doing.CURTAIN: _("Lift the curtain first."),
            Doing.PAUSED: _("The race is paused."),
            Doing.OVER: _("The game is over."),
        }
        return reasons.get(self.doing, _("It is not your turn yet."))

    def switch(self, name: str) -> None:
        if name.startswith("hand-") and name not in map(hand, self.company.present):
            raise InputError(_("That seat is not yours."))
        if name == WORTH and self.selection.explaining:
            self.selection.explaining = False
            self.selection.switches.discard(WORTH)
        else:
            self.selection.switches ^= {name}

    def advise(self) -> None:
        match = self.match
        if self.doing is Doing.REFUTED:
            self.undo()
        if not self.can_hint or (seat := self.asked) is None:
            return
        self.selection.chosen = ()
        if match.director:
            self.selection.hint = match.director.advise()
        else:
            self.selection.hint = advice(
                match.game, match.session.observe(seat), match.luck.for_thinking(match.moves)
            )

    def undo(self) -> None:
        if self.selection.chosen:
            self.selection.chosen = ()
        elif (seat := self._taker_back) is not None:
            self.match.act(seat, Gesture.TAKE_BACK, self.match.decision(seat))
            self.rewound()

    def resign(self) -> None:
        """Where other people want to play on at a larger table, a computer takes over the seat."""
        if not self.can_resign:
            return
        match, showing, curtained = self.match, self.showing, self.showing.curtained
        seat = self._wanted if self.asking else self.company.held[0]
        assert seat is not None
        retires = len(match.players) > 2 and len(match.people) > 1 and not self.company.away
        match.act(seat, Gesture.RETIRE if retires else Gesture.RESIGN, match.decision(seat))
        if retires:
            self.company.held.remove(seat)
        # Whoever resigned still holds the screen, so the next person begins behind the curtain.
        showing.viewer = None if curtained else showing.first_viewer() if retires else showing.viewer
        showing.to_the_present()
        self.drop_selection()

    def seek(self, moves: int) -> None:
        if self.reviewable and self.doing is not Doing.SHOWING:
            self.drop_selection()
            self.cursor = max(0, moves) if moves < self.match.moves else None

    def explain_mistake(self) -> Text | None:
        if (seat := self.mistaken) is None:
            return None
        number, comment = analysis.turning_point(self.match.session, seat)
        self.seek(number)
        self.selection.explaining = True
        return comment

    # How it follows the match

    def go_on(self) -> None:
        """Show the next moment, or the next move."""
        if self.showing.beat is None:
            positions, moves = self.match.session.positions, self.showing.moves
            if positions[moves].mover != positions[moves + 1].mover:
                self._biding.clear()
            self.drop_selection()
            self.cursor = None
        self.showing.go_on()

    def rewound(self) -> None:
        """Moves have been taken back."""
        self.showing.to_the_present()
        self.drop_selection()
        self.selection.explaining, self.cursor = False, None
        self._biding.clear()
        if self.showing.curtained and self.showing.viewer != self.match.session.position.mover:
            self.showing.viewer = None

    def drop_selection(self) -> None:
        self.selection.chosen, self.selection.hint = (), None

    def send_away(self, seats: Iterable[Seat]) -> None:
        """These people play by link, so the board faces someone who is left."""
        self.company.away = set(seats)
        if self.company.away:
            self.showing.viewer = next(iter(self.company.present), None)
