"""Where a game for two, with no chance and no secrets, was won and lost.

At each turn it asks what the best *other* move was worth. What the move played was worth follows from the
turns after it, back from the end, so the review knows all that the game itself went on to show.
"""

from collections import Counter
from collections.abc import Sequence
from time import monotonic
from typing import NamedTuple

from playable.bots import DEADLINE, PATIENCE
from playable.bots.appraising import Appraiser
from playable.bots.tables import table_for
from playable.core import Appraisal, Budget, Move, Observation, Seat
from playable.core.session import Session
from playable.core.worth import outcome_for

SECONDS = 13.0  # of thinking, in the page
FIRST_LOOKS = 0.35  # the share of it that goes on every turn alike
LONGEST_LOOK, LINE_LOOK = 0.1, 0.025  # shares, for one position
MISTAKES, LINE = 3, 5
SLIP, LOST = 0.25, -0.45  # a loss of so much is a mistake, and a score below this a lost game


class Mistake(NamedTuple):
    number: int  # of moves made before it
    seat: Seat
    played: Appraisal
    better: Appraisal

    @property
    def proved(self) -> bool:
        return self.played.proved and self.better.proved

    @property
    def cost(self) -> float:
        return self.better.score - self.played.score


class Review:
    """`step` does a little more, until `done`. With no `seconds` it counts positions, and so repeats."""

    def __init__(
        self,
        session: Session,
        seats: Sequence[Seat] = (),
        *,
        seconds: float | None = SECONDS,
        exact: bool = True,
    ) -> None:
        """It seeks the mistakes of `seats`, or else of those who did not win. `exact` allows a table."""
        self.session, result = session, session.result
        self.seats = list(seats) or [seat for seat in (0, 1) if not (result and seat in result.winners)]
        game, self._seconds = session.game, seconds
        self._appraiser = Appraiser(game, session.setup, table_for(game, session.setup) if exact else None)
        is_ended = result is not None and session.resigned is None
        self._unseen = list(range(len(session.moves) + (not is_ended)))
        self._first_look = min(LONGEST_LOOK, FIRST_LOOKS / max(1, len(self._unseen)))
        self._others: dict[int, Appraisal] = {}
        self._looks: dict[int, float] = {}  # the share that each was last given
        self._spent = 0.0
        self.done = not self._unseen

    @property
    def progress(self) -> float:
        return 1.0 if self.done else min(0.99, self._spent)

    @property
    def first_seen(self) -> int:
        """One that was stopped early knows nothing of the moves before this."""
        return len(self._unseen)

    def step(self) -> None:
        if self._unseen:
            self._look(self._unseen.pop(), self._first_look)
        elif self._spent < 1 and (number := self._most_in_doubt()) is not None:
            self._look(number, min(LONGEST_LOOK, 3 * self._looks[number]))
        else:
            self.done = True

    def standings(self) -> list[Appraisal]:
        """After each number of moves, for the first seat."""
        return [each._replace(score=each.score * self._sign(n)) for n, each in enumerate(self._chain()[0])]

    def mistakes(self) -> list[Mistake]:
        """The one that decided the game, then the worst of the others."""
        slips = [each for each in self._slips() if each.cost >= SLIP]
        scores = [each.score for each in self.standings()]

        def sinks(slip: Mistake, line: float) -> bool:
            """Whether it took its player below the line, never to rise above it again."""
            after = (score * (1 - 2 * slip.seat) for score in scores[slip.number + 1 :])
            return slip.better.score >= line > max(after)

        # A proved loss comes after the estimates have given up: what decides is falling behind for good.
        slips.sort(key=lambda it: (sinks(it, -SLIP), sinks(it, LOST), it.cost, it.number), reverse=True)
        return slips[:MISTAKES]

    def line(self, mistake: Mistake, so_far: Sequence[Move] = ()) -> Session:
        """The game with the better move, and one more move of best play than `so_far` unless it ends."""
        session = Session(self.session.game, self.session.setup)
        session.play_all([*self.session.moves[: mistake.number], *(so_far or [mistake.better.move])])
        if so_far and not session.result:
            seen = session.observe(session.position.mover)
            if found := self._appraiser.best(seen, self._budget(LINE_LOOK)):
                session.play(found.move)
        return session

    def whole_line(self, mistake: Mistake) -> list[Move]:
        line: list[Move] = []
        while len(line) < LINE and (longer := self.line(mistake, line).moves[mistake.number :]) != line:
            line = longer
        return line

    def _look(self, number: int, share: float) -> None:
        session, position = self.session, self.session.positions[number]
        others = tuple(move for move in position.moves() if [move] != session.moves[number : number + 1])
        visits = Counter(session.positions[: number + 1])
        seen = Observation(session.setup, position.mover, position, others, (), visits)
        budget, began = self._budget(share), monotonic()
        if others and (found := self._appraiser.best(seen, budget)):
            self._others[number] = found
        self._looks[number] = share
        by_count = share * min(1.0, max(0.05, budget.spent / budget.nodes))
        self._spent += max(by_count, (monotonic() - began) / self._seconds if self._seconds else 0)

    def _budget(self, share: float) -> Budget:
        """As many positions as `hard` would be allowed in that time."""
        nodes = self.session.game.effort * PATIENCE * share * (self._seconds or SECONDS) / DEADLINE
        return Budget(max(1, round(nodes)), self._seconds and share * self._seconds)

    def _sign(self, number: int) -> int:
        return 1 - 2 * self.session.positions[number].mover

    def _chain(self) -> tuple[list[Appraisal], list[Appraisal]]:
        """What each position was worth to its mover, and what each move that was played was."""
        session, last = self.session, len(self.session.moves)
        worth = self._others.get(last, Appraisal(0, ""))
        if session.result and session.resigned is None:
            worth = Appraisal(outcome_for(session.position.mover, session.result), "", proved=True)
        worths, played = [worth], []
        for number in reversed(range(last)):
            score = worth.score * self._sign(number) * self._sign(number + 1)
            played.append(worth := Appraisal(score, session.moves[number], worth.proved))
            if other := self._others.get(number):
                best = max(worth, other, key=lambda each: (each.score, each.proved))
                worth = best._replace(
                    proved=best.proved and (best.score == 1 or worth.proved == other.proved)
                )
            elif number < self.first_seen or len(session.positions[number].moves()) > 1:
                worth = worth._replace(proved=worth.proved and worth.score == 1)
            worths.append(worth)
        return worths[::-1], played[::-1]

    def _slips(self) -> list[Mistake]:
        turns = ((number, self.session.actors[number], it) for number, it in enumerate(self._chain()[1]))
        return [
            Mistake(number, seat, played, other)
            for number, seat, played in turns
            if seat in self.seats and (other := self._others.get(number)) and other.score > played.score
        ]

    def _most_in_doubt(self) -> int | None:
        """The mistakes so far, and the replies on which their verdicts rest, are looked at hardest."""
        doubtful = [
            it for it, found in self._others.items() if not found.proved and self._looks[it] < LONGEST_LOOK
        ]
        weights = dict.fromkeys(doubtful, 1.0)
        for rank, mistake in enumerate(self.mistakes()):
            for number in range(mistake.number, mistake.number + 4):
                if number in weights:
                    weights[number] += (12 if number == mistake.number else 4) / (1 + rank)
        return max(weights, key=lambda it: (weights[it] / self._looks[it], it), default=None)
