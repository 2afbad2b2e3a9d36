"""The generic search plays oware, but it takes a repetition for a draw. Here a cycle is counted out."""

from random import Random

from playable.core import Budget, Move, Observation
from playable.games.oware.rules import SEEDS, Oware


def mind_cycles(seen: Observation[Oware], level: str, _rng: Random, _budget: Budget) -> Move | None:
    """Close a cycle that wins. Where one would lose, at once or by the reply, play the best other move."""
    if level == "easy":
        return None
    after = {move: seen.view.play(move) for move in seen.moves}

    def lead(position: Oware) -> int:
        return 2 * position.totals()[seen.seat] - SEEDS if position in seen.visits else 0

    def replies(move: Move) -> list[Oware]:
        position = after[move]
        over = position in seen.visits or position.result()
        return [position] if over else [position.play(reply) for reply in position.moves()]

    def outlook(position: Oware) -> float:
        if result := position.result():
            return SEEDS * (2 * result.scores[seen.seat] - 1)
        return lead(position) if position in seen.visits else position.estimate()

    if winning := [move for move in after if lead(after[move]) > 0]:
        return winning[0]
    safe = [move for move in after if min(map(lead, replies(move))) >= 0]
    if len(safe) in (0, len(after)):
        return None
    return max(safe, key=lambda move: min(map(outlook, replies(move))))
