"""A screen's part in a race: whose finger a press is, and the time that the page says has passed."""

from playable.core import TICK, WAIT, Move, Pick, Seat
from playable.host.showing import Showing
from playable.match.actions import Play
from playable.match.match import Match
from playable.match.race import RaceTime
from playable.present.stance import START, Company, RaceStance, on_strip


class Racing:
    def __init__(self, match: Match, showing: Showing, company: Company) -> None:
        self._match, self._showing, self._company = match, showing, company
        self.peeking: set[Seat] = set()

    @property
    def time(self) -> RaceTime:
        assert self._match.race
        return self._match.race

    @property
    def on(self) -> bool:
        """Whether a race is on show, paused or not."""
        return self.time.on and not self._showing.behind

    @property
    def takes_presses(self) -> bool:
        """During a race, and in a pause."""
        return self.time.stopped or self.on

    @property
    def open(self) -> bool:
        """Whether a person at this screen may move in a race now."""
        return self.on and not self.time.paused and any(map(self._match.may_interrupt, self._company.held))

    @property
    def may_wait(self) -> bool:
        """Where several people race in real time, none may hurry the others."""
        return self.open and (len(self._match.people) == 1 or self._showing.quick)

    @property
    def _racers(self) -> list[Seat]:
        return list(filter(self._match.may_interrupt, self._company.held)) if self.open else []

    def stance(self) -> RaceStance:
        on, time = self.on, self.time
        peeked = {seat: self._match.sight(seat, self._showing.instant).view for seat in self.peeking}
        return RaceStance(
            on=on,
            paused=time.paused,
            number=time.number if on else None,
            due=time.due if on and not time.paused else 0,
            slowness=time.slowness,
            quick=self._showing.quick,
            may_wait=self.may_wait,
            passing={seat: seat in time.passed for seat in self._racers},
            peeked=peeked,
        )

    def ways(self) -> dict[Pick, tuple[Seat, Move]]:
        """Each person has a strip. The board itself answers only when it is plain whose finger it is."""
        held, rules = self._company.held, self._match.game.race
        assert rules
        offers = [
            (way[0], seat, move)
            for seat in self._racers
            for way, move in self._match.sight(seat).ways.items()
        ]
        pads = {on_strip(seat, pick): (seat, move) for pick, seat, move in offers if pick in rules.pads}
        plain = len(held) == 1 or (len({seat for _pick, seat, _move in offers}) == 1 and not pads)
        return pads | ({pick: (seat, move) for pick, seat, move in offers} if plain else {})

    def press(self, pick: Pick) -> None:
        if not self._company.held:
            return
        self.time.stirred()
        if self.time.stopped:
            self.time.paused = pick != START
        elif pick == WAIT and self.may_wait:
            self.run_on()
        elif passer := {seat for seat in self._racers if pick == on_strip(seat, WAIT)}:
            self.time.passed ^= passer
            self._run_on_if_given_up()
        elif way := self.ways().get(pick):
            self.play(*way)

    def play(self, seat: Seat, move: Move) -> None:
        self.time.stirred()
        self._match.act(seat, Play(move), self._match.decision(seat))
        self.time.passed.discard(seat)
        self._showing.go_on()
        self._run_on_if_given_up()

    def elapse(self, milliseconds: float) -> None:
        """It stops at a move that has something to show."""
        for _move in self._match.elapse(milliseconds) if self.open else ():
            self._showing.go_on()
            if not self.open:
                return
        self._run_on_if_given_up()

    def _run_on_if_given_up(self) -> None:
        while self.on and self.time.given_up:
            self.step()

    def step(self) -> Move:
        move = self._match.tick()
        self._showing.go_on()
        return move

    def advance(self) -> None:
        """The clock goes by itself only when no person can move."""
        if self.time.paused or self.time.open:
            return
        if self._showing.quick:
            self.run_on()
        else:
            self.step()

    def run_on(self) -> None:
        """Skip to a computer's move, or the end of this race."""
        while self.on and not self.time.paused and self.step() == TICK:
            continue
