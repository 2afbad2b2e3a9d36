"""A problem on the board: the reader tries; the director defends, refutes, hints and shows the way."""

from collections.abc import Sequence
from dataclasses import replace

from playable.core import PASS, Game, Move, Text, _
from playable.core.goal import goal_of, turns_in
from playable.core.session import Session
from playable.match.actions import HUMAN, Awaited
from playable.match.director import Posed
from playable.match.luck import Luck
from playable.match.match import Match
from playable.match.sight import Direction

DEFENDER = "hard"
SHOWING_PAUSE = 1_100  # milliseconds for each move of a line that the reader only watches


class ProblemDirector:
    """Along its solution, nothing is searched."""

    def __init__(self, game: Game, posed: Posed) -> None:
        before = Session(game, game.setup(None, posed["variant"], {"position": posed["position"]}))
        before.play_all(posed["moves"])
        self.session = Session(game, replace(before.setup, position=None), before.position)
        self.session.play_all(posed["solution"])
        self.posed, self.solution = posed, list(self.session.moves)
        self.goal = goal_of(game.goals(), posed["goal"], before.position, turns_in(self.session.positions))
        self.session.rewind(0)
        self._hinted = False
        self.rewound()

    def match(self) -> Match:
        seats = range(self.session.setup.players)
        players = [HUMAN if seat == self.goal.solver else DEFENDER for seat in seats]
        return Match(self.session, players, Luck(0), self)

    def rewound(self) -> None:
        self._script: list[Move] = []  # moves still to be played for the reader to watch
        self._slip: int | None = None  # the number of the wrong move
        self._why: Text | None = None
        self._showing = False  # the solution
        self._done = False

    @property
    def achieved(self) -> str | None:
        return self.posed["id"] if self._done and not self._showing else None

    def awaited(self) -> Awaited:
        if self._script:
            return Awaited.DIRECTOR
        if self._done:
            return Awaited.NOBODY
        waits = self._why if self._slip is not None else self.session.position.mover == self.goal.solver
        return Awaited.PEOPLE if waits else Awaited.DIRECTOR

    def allowed(self, legal: Sequence[Move]) -> Sequence[Move]:
        return legal if self._slip is None else ()

    def think(self) -> None:
        if self._slip is not None and self._why is None:
            refutation = self.goal.refutation(self.session.position, self._left)
            self._script, self._why = list(refutation.line), refutation.why

    def lead(self) -> Move | None:
        if self._script or self._slip is not None:
            return self._script.pop(0) if self._script else None
        written = self._written()
        return written[0] if written else self.goal.defence(self.session.position, self._left)

    def moved(self) -> None:
        if self._slip is not None or self._showing:
            return
        written, position = self._written(), self.session.position
        if written is None and not self.goal.holds(position, self._left):
            self._slip = len(self.session.moves) - 1
        else:
            self._done = self.goal.reached(position) if written is None else not written

    def advise(self) -> Move | None:
        """Words first, where play stands at the start; then the move."""
        worded, self._hinted = self._hinted or self.session.moves, True
        if not worded:
            return None
        written = self._written()
        return written[0] if written else next(self.goal.keys(self.session.position, self._left))

    def demonstrate(self) -> None:
        self._script, self._showing, self._done = list(self.solution), True, True

    def take_back_to(self) -> int | None:
        return 0 if self._done else self._slip

    def direction(self) -> Direction:
        said = Direction(self.goal.task(), pause=SHOWING_PAUSE if self._script else 0)
        if self._showing:
            watching = _("Watch the solution…")
            return said._replace(at_rest=_("That is the solution."), meanwhile=watching, aside=self._point)
        if self._done:
            return said._replace(at_rest=_("Solved!"), aside=self._point)
        if self._slip is not None:
            return said._replace(at_rest=self._why, meanwhile=_("Watch what happens…"), retry=True)
        if self._hinted and not self.session.moves:
            said = said._replace(aside=_("{hint} Ask again to see the move.", hint=self.posed["hint"]))
        if list(self.session.legal()) == [PASS]:
            return said
        return said._replace(at_rest=_("Right so far. Go on.") if self.session.moves else said.task)

    @property
    def _point(self) -> Text:
        return Text("{words}", (("words", self.posed["point"]),))

    @property
    def _left(self) -> int:
        """The solver's turns."""
        positions, solver = self.session.positions, self.goal.solver
        ended = sum(positions[n].mover == solver != each.mover for n, each in enumerate(positions[1:]))
        return self.goal.turns - ended

    def _written(self) -> Sequence[Move] | None:
        """The rest of the solution, while play has kept to it."""
        played = self.session.moves
        return self.solution[len(played) :] if self.solution[: len(played)] == played else None
