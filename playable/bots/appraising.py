"""How a position stands, for a review: by an exact table, the game's own judgement, or a search."""

from contextlib import suppress
from dataclasses import replace
from random import Random

from playable.bots.alphabeta import DECIDED, INFINITY, MAX_DEPTH, Search, shifted
from playable.bots.perfect import worth_with_history
from playable.bots.tables import ExactTable
from playable.core import Appraisal, Budget, Game, Move, Observation, OutOfTimeError, Position, Setup

SAMPLED_GAMES, SAMPLED_PLIES = 6, 40


class Appraiser:
    """For one game's positions. What it proves of one helps with the others."""

    def __init__(self, game: Game, setup: Setup, table: ExactTable | None) -> None:
        self._game, self._setup, self._table = game, setup, table
        self._shared = _Remembering(Budget(0), {})
        self._scale: float | None = None

    def best(self, seen: Observation, budget: Budget) -> Appraisal | None:
        """The best of `seen.moves`, which need not be all that are legal. None if none is worth judging."""
        if self._table and self._table.knows(seen.view):
            worths = worth_with_history(self._table, seen.view, seen.visits)
            move = max(seen.moves, key=lambda move: worths[move].rank)
            return Appraisal(worths[move].outcome, move, proved=True)
        own = self._game.appraise(seen, budget) if self._game.appraise else seen
        if not isinstance(own, Observation):
            return own
        moves = [move for move in own.moves if move in seen.moves]
        # A search that sees fewer moves than there are, or not how the game really ends, proves nothing.
        sees_all = type(own.view) is type(seen.view) and not self._game.repetition
        found = self._searched(replace(own, moves=tuple(moves)), budget) if moves else None
        return found if sees_all or not found else found._replace(proved=False)

    def _searched(self, seen: Observation, budget: Budget) -> Appraisal:
        tree, moves = _Remembering(budget, seen.visits), list(seen.moves)
        if not tree.draws:  # which belong to this moment alone
            tree.memos, tree.refutations = self._shared.memos, self._shared.refutations
        scores: list[float] = []
        with suppress(OutOfTimeError):
            for depth in range(1, MAX_DEPTH + 1):
                tree.cut_short = False
                scores.append(_promote_best(tree, seen.view, moves, depth))
                if abs(scores[-1]) > DECIDED or not tree.cut_short:
                    return Appraisal((scores[-1] > 0) - (scores[-1] < 0), moves[0], proved=True)
        # Whoever moved last looks better, so two depths are fairer than one.
        return Appraisal.of_lead(sum(scores[-2:]) / len(scores[-2:]), self._usual_lead(seen.view), moves[0])

    def _usual_lead(self, position: Position) -> float:
        """Each game counts in its own units. Careless play shows how large a clear lead is."""
        if self._scale is None:
            rng, leads = Random(0), []
            for _game in range(SAMPLED_GAMES):
                reached = self._game.start(self._setup)
                for _ply in range(SAMPLED_PLIES):
                    if (reached := reached.play(rng.choice(reached.moves()))).result():
                        break
                    leads.append(abs(self._as_seen(reached).estimate()))
            self._scale = 2 * sum(leads) / len(leads) if any(leads) else 1.0
        return self._scale

    def _as_seen(self, position: Position) -> Position:
        seen = Observation(self._setup, position.mover, position, tuple(position.moves()), (), {})
        own = self._game.appraise(seen, Budget(0)) if self._game.appraise else seen
        view: Position = own.view if isinstance(own, Observation) else position
        return view


class _Remembering(Search):
    """A win that is proved once holds at any depth. It need not be the quickest."""

    def score(self, position: Position, depth: int, alpha: float, beta: float, ply: int) -> float:
        if (memo := self.memos.get(position)) and (memo.low > DECIDED or memo.high < -DECIDED):
            return shifted(memo.low if memo.low > DECIDED else memo.high, -ply)
        return super().score(position, depth, alpha, beta, ply)


def _promote_best(tree: Search, position: Position, moves: list[Move], depth: int) -> float:
    """The list changes only once every move has been looked at, so that it agrees with the score."""
    best, choice = -INFINITY, moves[0]
    for move in moves:
        if best <= DECIDED and (score := tree.after(position, move, depth, best, INFINITY, 0)) > best:
            best, choice = score, move
    moves.insert(0, moves.pop(moves.index(choice)))
    return best
