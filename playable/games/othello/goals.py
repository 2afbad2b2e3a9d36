"""What Othello's problems ask: to win an ending, or to force a corner."""

from playable.core import Forced, Goal, Goals, Move, Refutation, Text, Who, _, ngettext
from playable.games.othello.endgame import Solver
from playable.games.othello.rules import Othello


class Ending(Goal[Othello]):
    """Any win will do, however many moves it takes."""

    timed = False

    def __init__(self, start: Othello, turns: int) -> None:
        super().__init__(start, turns)
        self._exact = Solver(start.board)

    def task(self) -> Text:
        return _("{who} to play and win.", who=Who(self.solver))

    def reached(self, position: Othello) -> bool:
        return position.result() is not None and self.holds(position, 0)

    def holds(self, position: Othello, left: int) -> bool:
        margin = self._exact.margin(position, -1, 1)
        return margin > 0 if position.mover == self.solver else margin < 0

    def defence(self, position: Othello, left: int) -> Move:
        return self._exact.best(position)

    def refutation(self, position: Othello, left: int) -> Refutation:
        line = self._exact.line(position)
        for move in line:
            position = position.play(move)
        ours, theirs = position.score()[self.solver], position.score()[1 - self.solver]
        if ours == theirs:
            return Refutation(line, _("With the best play after that, it is only a draw."))
        why = _("With the best play after that, you lose by {ours} to {theirs}.", ours=ours, theirs=theirs)
        return Refutation(line, why)


class Corner(Forced[Othello]):
    """A corner that was empty at the start. What the other side takes meanwhile does not count."""

    def task(self) -> Text:
        return ngettext(
            "{who} to play and take a corner in {n} move.",
            "{who} to play and take a corner in {n} moves.",
            self.turns,
            who=Who(self.solver),
        )

    def reached(self, position: Othello) -> bool:
        return bool(position.discs[self.solver] & ~self.start.mine & position.board.corners)

    def _search(self, position: Othello, left: int) -> bool:
        if position.mover == self.solver and left == 1:
            return bool(position.board.playable(position.mine, position.theirs) & position.board.corners)
        return super()._search(position, left)

    def refutation(self, position: Othello, left: int) -> Refutation:
        if not left:
            return Refutation((), _("That was the last move, and it takes no corner."))
        why = ngettext(
            "After this answer no corner can be taken with the move that is left.",
            "After this answer no corner can be forced in the {n} moves that are left.",
            left,
        )
        return Refutation(self.escape(position, left), why)


GOALS: Goals = {"ending": Ending, "corner": Corner}
