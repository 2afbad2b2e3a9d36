"""One screen on a match. It turns what is pressed into its seats' actions."""

from collections.abc import Iterable

from playable.core import SILENCE, InputError, Pick, Seat, Text, _
from playable.core.errors import quoted
from playable.core.notation import read_move
from playable.host.racing import Racing
from playable.host.standing import Standing
from playable.match import analysis
from playable.match.actions import Gesture, Play, RefusedError
from playable.match.computers import advice
from playable.present.easel import Easel
from playable.present.refusals import answer_to_touch, why_not
from playable.present.stance import (
    AGAIN,
    ALL_HERE,
    CURTAIN,
    LATER,
    WORTH,
    Doing,
    hand,
)


class Screen(Standing):
    """A press that is refused raises InputError, and changes nothing."""

    def pick(self, pick: Pick) -> None:
        """One press. One that leads nowhere is dropped."""
        doing, asked = self.doing, self.asked
        if self.race and self.race.takes_presses:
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
        # A pick that cannot come next takes back as far as itself, or else begins another move.
        for picks in ((*chosen, pick), chosen[: chosen.index(pick)] if pick in chosen else (pick,)):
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
            why = why_not(self.doing, self.cursor is not None)
            raise RefusedError(_("“{move}” cannot be played. {why}", move=quoted(typed), why=why))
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

    def touch(self, spot: str | None) -> Text:
        """A press on what is not on offer changes nothing, and is told why."""
        return answer_to_touch(self.frame({}), spot)

    def show_again(self) -> None:
        if (first := self.repeatable) is not None:
            self.drop_selection()
            self.showing.repeat(first)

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
            self.follow_rewinds()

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
            if self.reviewing:
                self.reviewing.leave_line()

    def begin_review(self) -> None:
        from playable.host.reviewing import Reviewing  # which a game's page starts without

        if self.can_analyse:
            self.reviewing = Reviewing(self.match, self.mistaken)

    def review_on(self, *, stop: bool = False) -> None:
        """A little further, or no further. At the end it turns to the move that decided the game."""
        if not (self.reviewing and self.reviewing.running):
            return
        (self.reviewing.stop if stop else self.reviewing.work)()
        if self.reviewing.mistakes:
            self.seek(self.reviewing.mistakes[0].number)
            self.selection.explaining = analysis.is_solved(self.match.session)

    def follow_line(self) -> None:
        if self.reviewing and (mistake := self.reviewing.at(self.cursor)):
            self.reviewing.follow_line(mistake)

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

    def follow_rewinds(self) -> None:
        """Moves may have been taken back, at this screen or another."""
        if self._rewinds == self.match.rewinds:
            return
        self._rewinds, self._easel = self.match.rewinds, Easel()
        self.showing.to_the_present()
        self.drop_selection()
        self.selection.explaining, self.cursor, self.reviewing = False, None, None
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
