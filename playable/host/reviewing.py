"""A review at one screen: its progress, the mistake on show, and how far into its better line."""

from playable.core import Move, Seat, Text
from playable.match import verdicts
from playable.match.luck import Luck
from playable.match.match import Match
from playable.match.review import LINE, Mistake, Review
from playable.present.stance import ReviewStance

SLICE = 0.03  # of the whole, between two frames


class Reviewing:
    def __init__(self, match: Match, seat: Seat | None) -> None:
        self._match = match
        self._review = Review(match.session, () if seat is None else (seat,))
        self.mistakes: list[Mistake] = []
        self.running = True
        self._summary: Text | None = None
        self._scores: list[float] = []
        self.aside: Match | None = None  # the game as the better line would have it
        self._line: list[Move] = []

    def work(self) -> None:
        until = self._review.progress + SLICE
        while not self._review.done and self._review.progress < until:
            self._review.step()
        if self._review.done:
            self.stop()

    def stop(self) -> None:
        self.running, self.mistakes = False, self._review.mistakes()
        self._summary = verdicts.summary(self._review, self.mistakes)
        self._scores = [each.score for each in self._review.standings()]

    def at(self, cursor: int | None) -> Mistake | None:
        return next((each for each in self.mistakes if each.number == cursor), None)

    def follow_line(self, mistake: Mistake) -> None:
        """One move further along it; from its end, back to the game."""
        session = self._review.line(mistake, self._line)
        line = session.moves[mistake.number :]
        if len(self._line) == min(LINE, len(line)):
            self.leave_line()
        else:
            self._line, self.aside = line, Match(session, self._match.players, Luck(0))

    def leave_line(self) -> None:
        self._line, self.aside = [], None

    def stance(self, cursor: int | None) -> ReviewStance:
        review, session, mistake = self._review, self._match.session, self.at(cursor)
        return ReviewStance(
            progress=review.progress if self.running else None,
            scores=self._scores,
            first_seen=review.first_seen,
            marked=sorted(each.number for each in self.mistakes),
            verdict=verdicts.verdict(session, mistake) if mistake else self._summary,
            certainty=mistake and verdicts.certainty(mistake.proved),
            starred=session.positions[mistake.number].picks(mistake.better.move) if mistake else (),
            line=len(self._line),
            line_ends=len(self._line) == LINE or bool(self.aside and self.aside.session.result),
        )
