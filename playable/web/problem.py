"""A problem on the board: the reader tries; the computer defends, refutes, hints and shows the way."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from playable.core import PASS, Game, InputError, Move, Pick, Text, Who, _
from playable.core.goal import turns_in
from playable.core.session import Session
from playable.web.frame import WORTH, Frame
from playable.web.goals import goal_of
from playable.web.table import HUMAN, Table

AGAIN: Pick = "try-again"
DEFENDER = "hard"
SHOWING_PAUSE = 1_100  # milliseconds for each move of a line that the reader only watches


class ProblemTable(Table):
    """`problem` is as the catalog gives it to a page. Along its solution, nothing is searched."""

    def __init__(self, game: Game, problem: Mapping[str, Any]) -> None:
        before = Session(game, game.setup(None, problem["variant"], {"position": problem["position"]}))
        before.play_all(problem["moves"])
        start, setup = before.position, replace(before.setup, position=None)
        session = Session(replace(game, start=lambda _setup: start), setup)
        session.play_all(problem["solution"])
        self.problem, self.solution = problem, list(session.moves)
        self.goal = goal_of(game, problem["goal"], start, turns_in(session.positions))
        session.rewind(0)
        super().__init__(session, [HUMAN if seat == start.mover else DEFENDER for seat in range(2)])
        self.switches = set(problem.get("switches", ())) - {WORTH}
        self.hinted = False
        self._begin()

    def _begin(self) -> None:
        self.script: list[Move] = []  # moves still to be played for the reader to watch
        self.slip: int | None = None  # the number of the wrong move
        self.why: Text | None = None
        self.showing = False  # the solution
        self.done = False

    @property
    def left(self) -> int:
        positions, solver = self.session.positions, self.goal.solver
        ended = sum(positions[n].mover == solver != each.mover for n, each in enumerate(positions[1:]))
        return self.goal.turns - ended

    @property
    def state(self) -> str:
        if self.beat is not None or self.script:
            return "busy"
        if self.done:
            return "over"
        if self.slip is not None:
            return "ready" if self.why else "busy"
        return "ready" if self.session.position.mover == self.goal.solver else "busy"

    @property
    def refuted(self) -> bool:
        return self.slip is not None and self.state == "ready"

    @property
    def asking(self) -> bool:
        return self.state == "ready" and self.slip is None

    def _written(self) -> Sequence[Move] | None:
        """The rest of the solution, while play has kept to it."""
        played = self.session.moves
        return self.solution[len(played) :] if self.solution[: len(played)] == played else None

    def pick(self, pick: Pick) -> None:
        if pick == AGAIN and self.refuted:
            self.undo()
        else:
            super().pick(pick)

    def play(self, typed: str) -> None:
        if self.refuted:
            self.undo()
        if not self.asking:
            raise InputError(_("There is no move to make now."))
        super().play(typed)
        self._judge()

    def _judge(self) -> None:
        if self._written() is None and not self.goal.holds(self.session.position, self.left):
            self.slip = len(self.session.moves) - 1
        elif self._written() == [] or (self._written() is None and self.goal.reached(self.session.position)):
            self.done = True
            self.solved.add(self.problem["id"])

    def think(self) -> None:
        if self.slip is not None and self.why is None:
            refutation = self.goal.refutation(self.session.position, self.left)
            self.script, self.why = list(refutation.line), refutation.why

    def advance(self) -> None:
        self.think()
        if self.beat is not None:
            self.show_from(self.beat + 1)
        elif self.script:
            self._make(self.script.pop(0))
        elif self.state == "busy":
            written = self._written()
            self._make(written[0] if written else self.goal.defence(self.session.position, self.left))
            self._judge()

    def advise(self) -> None:
        """Words first, where play stands at the start; then the move."""
        if self.refuted:
            self.undo()
        if self.asking and (self.hinted or self.session.moves):
            written = self._written()
            self.hint = written[0] if written else next(self.goal.keys(self.session.position, self.left))
            self.chosen = ()
        self.hinted = True

    def show_solution(self) -> None:
        self.rewind(0)
        self.script, self.showing, self.done = list(self.solution), True, True

    def _undo_point(self) -> int | None:
        if self.slip is not None:
            return self.slip
        return 0 if self.done else super()._undo_point()

    def rewind(self, moves: int) -> None:
        super().rewind(moves)
        self._begin()

    @property
    def can_resign(self) -> bool:
        return False

    def rematch(self) -> Table:
        self.rewind(0)
        return self


class ProblemFrame(Frame):
    table: ProblemTable
    appraises = False  # that would give the answer away

    def as_json(self) -> dict[str, Any]:
        frame, table = super().as_json(), self.table
        if table.script and table.beat is None:
            frame["wait"] = max(frame["wait"], SHOWING_PAUSE)
        return frame

    def prompt(self) -> Text:
        table = self.table
        if table.cursor is not None:
            return super().prompt()
        if table.state == "over":
            return _("That is the solution.") if table.showing else _("Solved!")
        if table.refuted and table.why:
            return table.why
        if table.slip is not None:
            return _("Watch what happens…")
        if table.showing:
            return _("Watch the solution…")
        if not table.asking:
            return (
                _("{who} is thinking…", who=Who(1 - table.goal.solver))
                if table.beat is None
                else super().prompt()
            )
        if table.chosen or list(self.session.legal()) == [PASS]:
            return super().prompt()
        return _("Right so far. Go on.") if self.session.moves else table.goal.task()

    def lesson(self) -> Text | None:
        table = self.table
        if table.state == "over":
            return _as_text(table.problem["point"])
        if not table.asking:
            return None
        if table.hint:
            return _("Hint: follow the star.")
        if table.hinted and not self.session.moves:
            return _("{hint} Ask again to see the move.", hint=table.problem["hint"])
        return table.goal.task() if self.session.moves or table.chosen else self.scene.prompt

    def buttons(self) -> dict[Pick, Text]:
        return {AGAIN: _("Try another move")} if self.table.refuted else super().buttons()

    def _player(self, seat: int) -> Text:
        return _("you") if seat == self.table.goal.solver else _("computer")

    def _abilities(self) -> dict[str, bool]:
        table = self.table
        return super()._abilities() | {
            "hint": table.state == "ready",
            "solution": table.state == "ready",
            "mistake": False,
        }


def _as_text(words: str) -> Text:
    """The page gives these in its own language."""
    return Text("{words}", (("words", words),))
