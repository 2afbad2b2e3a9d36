"""What a position or a move is worth with perfect play."""

from typing import NamedTuple

from playable.core.position import Result, Seat
from playable.core.text import Text, _, ngettext


class Worth(NamedTuple):
    """`plies` counts both sides' moves, the winner hurrying and the loser delaying."""

    outcome: int  # 1 a win, 0 a draw, -1 a loss
    plies: int = 0

    @property
    def rank(self) -> tuple[int, int]:
        """Higher is better: quick wins first, quick losses last."""
        return (self.outcome, -self.outcome * self.plies)

    def one_move_earlier(self, same_mover: bool) -> "Worth":
        return Worth(self.outcome if same_mover else -self.outcome, self.plies + 1) if self.outcome else self


def outcome_for(seat: Seat, result: Result) -> int:
    return round(2 * result.scores[seat] - 1)


def say_worth(worth: Worth) -> Text:
    if worth.outcome > 0:
        return ngettext("wins in {n} move", "wins in {n} moves", worth.plies)
    if worth.outcome < 0:
        return ngettext("loses in {n} move", "loses in {n} moves", worth.plies)
    return _("draws")
