"""Proved results. Whatever cannot be proved within the limits is reported as unfinished."""

from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext, suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from time import monotonic

from playable.bots.alphabeta import DECIDED, INFINITY, MATE, MAX_DEPTH, Search
from playable.bots.retrograde import Solution, analyse
from playable.bots.tables import MAX_BYTES, packed, save, table_for, worth_of_moves
from playable.core import Budget, Game, InputError, Move, OutOfTimeError, Position, Setup
from playable.core.session import Session
from playable.core.worth import Worth, outcome_for

SMALL = 120_000  # up to here every position is counted; beyond, mirror images count as one
QUICK = 20_000  # a shipped table no larger than this is worked out afresh
MAX_POSITIONS = 6_000_000  # about 3 GB at worst
TABLE_SECONDS = 1_200
SEARCH_SHARE = 0.25  # of the time, spent on looking for a forced win before relying on the listing


class UnsolvedError(InputError):
    """The game is too large for the time or the memory allowed."""


@dataclass(frozen=True, slots=True)
class Verdict:
    worth: Worth  # for the mover
    best: list[Move]
    positions: int
    method: str  # "retrograde", "retrograde by symmetry", "search" or "table"


Listing = AbstractContextManager[Callable[[], Verdict | None]]  # yields a call for `by_listing`'s result


def _when_asked(session: Session, deadline: float) -> Listing:
    return nullcontext(partial(by_listing, session, deadline))


def solve(
    session: Session, seconds: float, begin: Callable[[Session, float], Listing] = _when_asked
) -> Verdict:
    """Perfect play from the session's position. Endless play counts as a draw.

    `begin` may start the listing of every position on another core, while this one searches.
    """
    game, position = session.game, session.position
    if not game.pure or session.setup.players != 2:
        raise InputError(f"{game.id} cannot be solved: that needs two players, no chance and no secrets.")
    if session.result:
        return Verdict(Worth(outcome_for(position.mover, session.result)), [], 1, "retrograde")
    left = _moves_left(session)
    table = table_for(game, session.setup)
    if table and table.header["positions"] > QUICK and table.knows(position):
        return _verdict(worth_of_moves(table, position), left, table.header["positions"], "table")
    deadline = monotonic() + seconds
    if solution := analyse(position, lambda same: same, Budget(SMALL, seconds / 2)):
        return _verdict(worth_of_moves(solution, position), left, len(solution), "retrograde")
    with begin(session, deadline) as listing:
        worths, depth, looked_at = _prove(position, Budget(10**12, seconds * SEARCH_SHARE), left)
        if worths:
            return _verdict(worths, left, looked_at, "search")
        if verdict := listing():
            return verdict
    raise UnsolvedError(
        f"could not finish within {seconds:g} s and {MAX_POSITIONS:,} positions. All that is proved: "
        f"neither side can force a win within {depth} plies. Give a later --position, or more --seconds."
    )


def save_table(game: Game, setup: Setup) -> Path:
    """Solve the whole game, and keep the table with its code."""
    start = game.start(setup)
    if not game.pure or game.move_limit or start.key() is None:
        raise InputError(
            f"{game.id} cannot have a table: that needs `key`, and no chance, secrets or move limit."
        )
    solution = analyse_by_symmetry(start, TABLE_SECONDS)
    if solution and not all(isinstance(key, int) and 0 <= key < 2**64 for key, _code in solution.codes()):
        raise InputError(f"{game.id} cannot have a table: `key` must give a whole number, 0 to 2**64 - 1.")
    data = packed(game, setup, solution) if solution else None
    if data is None or len(data) > MAX_BYTES:
        raise UnsolvedError(f"{game.id} is too large for a table of 1 MB.")
    return save(game, setup.variant, data)


def analyse_by_symmetry(position: Position, seconds: float) -> Solution | None:
    budget = Budget(MAX_POSITIONS, seconds)
    if position.key() is None:
        return analyse(position, lambda same: same, Budget(MAX_POSITIONS // 2, seconds))
    return analyse(position, type(position).key, budget)


def by_listing(session: Session, deadline: float) -> Verdict | None:
    position, left = session.position, _moves_left(session)
    solution = analyse_by_symmetry(position, deadline - monotonic())
    method = "retrograde" if position.key() is None else "retrograde by symmetry"
    return _verdict(worth_of_moves(solution, position), left, len(solution), method) if solution else None


def _moves_left(session: Session) -> int | None:
    return None if session.game.move_limit is None else session.game.move_limit - len(session.moves)


def _prove(position: Position, budget: Budget, left: int | None) -> tuple[dict[Move, Worth], int, int]:
    """The best moves if a search proves the result; the depth that it finished; the positions seen."""
    search, finished = Search(budget, {}, guess=False), 0
    with suppress(OutOfTimeError):
        for depth in range(1, MAX_DEPTH):
            search.cut_short = False
            best, scores = -INFINITY, {}
            for move in position.moves():
                # Just under the best so far, so that every equal move gets its exact score.
                scores[move] = search.after(position, move, depth, best - 0.5, INFINITY, 0)
                best = max(best, scores[move])
            decided = abs(best) > DECIDED and MATE - abs(best) <= depth
            if decided or not search.cut_short or depth == left:
                worth = Worth(1 if best > 0 else -1, round(MATE - abs(best))) if best else Worth(0)
                return {move: worth for move in scores if scores[move] == best}, depth, budget.spent
            finished = depth
    return {}, finished, budget.spent


def _verdict(worths: dict[Move, Worth], left: int | None, count: int, method: str) -> Verdict:
    if left is not None:  # a win that the move limit would cut short is a draw
        worths = {move: worth if worth.plies <= left else Worth(0) for move, worth in worths.items()}
    best = max(worths.values(), key=lambda worth: worth.rank)
    return Verdict(best, [move for move in worths if worths[move] == best], count, method)


def perft(position: Position, depth: int) -> int:
    """The number of move sequences of this length, chance's moves included."""
    if depth == 0 or position.result():
        return int(depth == 0)
    if depth == 1:
        return len(position.moves())
    return sum(perft(position.play(move), depth - 1) for move in position.moves())
