"""The computer: alpha-beta with captures played out, and a search for mate for both sides.

It knows what pieces are worth, that generals belong near their king, and that the rest belong near the
other king. What a move gains is known before it is made, so most quiet moves are never made at all.
"""

from contextlib import suppress
from random import Random

from playable.core import Appraisal, Budget, Move, Observation, OutOfTimeError, Seat
from playable.games.shogi import pieces
from playable.games.shogi.mate import Tsume
from playable.games.shogi.movement import (
    DROPPED,
    PARTS,
    Table,
    after,
    can_move,
    checking_moves,
    in_check,
    king_moves,
    legal_moves,
    piece_moves,
    threats,
)
from playable.games.shogi.pieces import GOTE, KIND, Board, Piece, Square, king_of, ranks_to_go, unpromoted
from playable.games.shogi.rules import Shogi

MATE = 100_000
DEPTHS = {"medium": 1, "hard": 8}
WHIMS = {"medium": 60, "hard": 8}  # the most that is added by lot to a move's score
MATE_PLIES = {"medium": 1, "hard": 7}
MATE_NODES, SAFETY_NODES = 4_000, 150
CLEAR_LEAD = 1_800
EXCHANGE_PLIES = 2  # beyond these, only recaptures are tried
QUIET, LATE = 180, 10  # a move that gains less is passed over, or looked at less, so far into the list

Memo = tuple[Move | None, int, int, int]  # the best move, the depth, and the least and most that it is worth
UNKNOWN: Memo = None, -MATE, -MATE, MATE

# In hundredths of a pawn. The lists go by distance from a king.
WORTH = (0, 100, 300, 380, 520, 820, 980, 580, 0, 480, 520, 540, 570, 1080, 1260)
HELD = (0, 115, 340, 420, 570, 900, 1080, 640)
GUARDING = (0, 70, 50, 15, 0, -10, -20, -30, -40)
BESIEGING = (0, 110, 120, 65, 30, 10, 0, 0, 0)
SHELTER = (25, 45, 35, 15, 0, 15, 35, 45, 25)  # by the king's file
GENERALS = (pieces.SILVER, pieces.GOLD, *range(pieces.TOKIN, pieces.DRAGON))


def _placings(key: tuple[Piece, Square, Square]) -> list[int]:
    """What a piece is worth on each square, given its own king's and the other's."""
    piece, home, target = key
    kind, seat = piece & KIND, pieces.owner(piece)

    def distance(square: Square, king: Square) -> int:
        return 8 if king < 0 else max(abs(square // 9 - king // 9), abs(square % 9 - king % 9))

    def worth(square: Square) -> int:
        advance = 8 - ranks_to_go(seat, square)
        if kind == pieces.KING:
            return SHELTER[square % 9] - 30 * min(3, max(0, advance - 1))
        siege = BESIEGING[distance(square, target)]
        if kind in GENERALS:
            return WORTH[kind] + GUARDING[distance(square, home)] + siege + 6 * min(advance, 4)
        if kind == pieces.PAWN:
            shield = distance(square, home) <= 2
            return WORTH[kind] + siege // 3 + (advance - 2) * (2 if shield else 9) * (advance < 6)
        return WORTH[kind] + siege // 2 - (12 * advance if kind in (pieces.LANCE, pieces.KNIGHT) else 0)

    return [worth(square) for square in pieces.SQUARES]


class Search:
    """Scores are for the side to move. Pieces are judged against where the kings stood at the outset."""

    def __init__(self, board: Board, budget: Budget) -> None:
        kings = king_of(board, 0), king_of(board, 1)
        self.placings: Table[Piece, list[int]] = Table(
            lambda piece: _placings((piece, kings[piece // GOTE], kings[1 - piece // GOTE]))
        )
        self.budget = budget
        self.memos: dict[tuple[Board, Seat], Memo] = {}
        self.merit: dict[Move, int] = {}
        self.killers: dict[int, Move] = {}

    def gain(self, board: Board, seat: Seat, move: Move) -> int:
        start, end, extra = PARTS[move]
        placings = self.placings
        if start == DROPPED:
            return placings[extra + GOTE * seat][end] - HELD[extra]
        gain = placings[board[start] + extra][end] - placings[board[start]][start]
        return gain + placings[taken][end] + HELD[unpromoted(taken)] if (taken := board[end]) else gain

    def score(
        self, board: Board, seat: Seat, lead: int, depth: int, alpha: int, beta: int, last: Square
    ) -> int:
        checked = depth > -EXCHANGE_PLIES and in_check(board, seat)
        best, (known, reached, low, high) = -MATE - depth, self.memos.get((board, seat), UNKNOWN)
        if reached >= depth and (low >= beta or high <= alpha or low == high):
            return low if low >= beta else high
        if depth <= 0 and not checked:
            if lead >= beta:
                return lead
            best, moves = lead, self._captures(board, seat, last if depth <= -EXCHANGE_PLIES else None)
        elif not checked and lead >= beta > -MATE // 4 and self._can_idle(board, seat, lead, depth, beta):
            return beta
        else:
            moves = legal_moves(board, seat)
        if not self.budget.spend(1 + len(moves) // 25):
            raise OutOfTimeError
        gains = {move: self.gain(board, seat, move) for move in moves}
        killer, merit = self.killers.get(depth), self.merit
        order = {move: gain + merit.get(move, 0) for move, gain in gains.items()} if depth > 0 else gains
        moves.sort(key=order.__getitem__, reverse=True)
        for favourite, place in ((killer, 1), (known, 0)):
            if favourite in gains and favourite:
                moves.remove(favourite)
                moves.insert(place, favourite)
        for tried, move in enumerate(moves):
            floor, hope = max(alpha, best), lead + gains[move]
            if depth <= 1 and hope <= floor:  # the other side could simply stop there
                best = max(best, hope)
                continue
            following, end = after(board, seat, move), PARTS[move][1]
            late = tried > 2 and gains[move] < QUIET and not checked and floor > -MATE // 4
            late = late and depth > 0 and not in_check(following, 1 - seat)
            if late and depth <= 2 and (tried > LATE * depth or hope + QUIET <= floor):
                continue
            # It is quicker to show that a later move is no better than to find what it is worth.
            shorter = depth - 1 - (late and depth >= 3) - (late and depth >= 4 and tried > LATE)
            ceiling = floor + 1 if tried and depth > 1 else beta
            score = -self.score(following, 1 - seat, -hope, shorter, -ceiling, -floor, end)
            if score > floor and (shorter < depth - 1 or ceiling <= score < beta):
                score = -self.score(following, 1 - seat, -hope, depth - 1, -beta, -floor, end)
            best, known = max(best, score), move if score > floor else known
            if best >= beta:
                if depth > 0 and not board[end]:
                    self.killers[depth], merit[move] = (
                        move,
                        min(QUIET, merit.get(move, 0) + 4 * depth * depth),
                    )
                break
        if abs(best) < MATE // 4:
            self.memos[board, seat] = (
                known,
                depth,
                best if best > alpha else -MATE,
                best if best < beta else MATE,
            )
        return best

    def _can_idle(self, board: Board, seat: Seat, lead: int, depth: int, beta: int) -> bool:
        """If even a pass would do, so will some move."""
        return (
            depth > 1 and -self.score(board, 1 - seat, -lead, max(0, depth - 3), -beta, 1 - beta, -1) >= beta
        )

    @staticmethod
    def _captures(board: Board, seat: Seat, only: Square | None) -> list[Move]:
        checks, pins = threats(board, seat)
        moves = legal_moves(board, seat) if checks else piece_moves(board, seat, pins)
        if not checks:
            moves += king_moves(board, seat)
        if only is not None:
            return [move for move in moves if PARTS[move][1] == only]
        return [move for move in moves if board[PARTS[move][1]] or len(move) > 4]


def choose(seen: Observation[Shogi], level: str, rng: Random, budget: Budget) -> Move | None:
    if level not in DEPTHS:
        return None
    position = seen.view
    board, seat = position
    for move in checking_moves(board, seat):  # whatever the budget
        if not can_move(after(board, seat, move), 1 - seat):
            return move
    # Going round again gains nothing, and with checks it loses.
    stale = {move for move in seen.moves if seen.visits.get(position.play(move), 0) >= 2}
    mate = _mate(board, seat, MATE_PLIES[level], budget, MATE_NODES)
    if mate and mate not in stale:
        return mate
    moves = [move for move in seen.moves if move not in stale] or list(seen.moves)
    return _best(position, {move: rng.randrange(WHIMS[level]) for move in moves}, level, budget)[0]


def appraise(seen: Observation[Shogi], budget: Budget) -> Appraisal:
    """Only a mate by checks is proved."""
    board, seat = seen.view
    if (mate := _mate(board, seat, MATE_PLIES["hard"], budget, MATE_NODES)) and mate in seen.moves:
        return Appraisal(1, mate, proved=True)
    move, gain = _best(seen.view, dict.fromkeys(seen.moves, 0), "hard", budget)
    return Appraisal.of_lead(gain + 100 * seen.view.material(), CLEAR_LEAD, move)


def _best(position: Shogi, whims: dict[Move, int], level: str, budget: Budget) -> tuple[Move, int]:
    """With what it gains on the position as it stands."""
    board, seat = position
    search = Search(board, budget)
    gains = {move: search.gain(board, seat, move) + whim for move, whim in whims.items()}
    moves = sorted(gains, key=lambda move: -gains[move])
    fatal: Table[Move, bool] = Table(
        lambda move: bool(
            _mate(after(board, seat, move), 1 - seat, min(3, MATE_PLIES[level]), budget, SAFETY_NODES)
        )
    )
    found = 0
    with suppress(OutOfTimeError):
        for depth in range(DEPTHS[level]):
            best = -2 * MATE
            for move in list(moves):
                following, end = after(board, seat, move), PARTS[move][1]
                reply = following, 1 - seat, -gains[move], depth
                doubted = depth > 1 and best > -MATE // 4
                score = -search.score(*reply, -best - 1 if doubted else -2 * MATE, -best, end)
                if doubted and score > best:
                    score = -search.score(*reply, -2 * MATE, -best, end)
                if score > best and fatal[move]:
                    score = min(score, gains[move] - MATE // 2)
                # The last choice comes first, so a move that beats it is better even if time runs out.
                if score > best:
                    best = score
                    moves.remove(move)
                    moves.insert(0, move)
            if abs(found := best) > MATE // 4:
                break
    return moves[0], found


def _mate(board: Board, seat: Seat, plies: int, budget: Budget, nodes: int) -> Move | None:
    """The first move of a mate by checks, if a short search finds one."""
    share = Budget(min(nodes, budget.nodes // 4))
    search, found = Tsume(seat, share), None
    with suppress(OutOfTimeError):
        found = next(search.mating_moves(board, search.length(board, plies) or 0), None)
    budget.spend(share.spent)
    return found
