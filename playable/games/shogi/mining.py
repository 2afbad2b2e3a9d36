"""Mine tsume: lay out the remains of a castle under attack, and keep what is sound and has a point.

python -m playable.games.shogi.mining SEED TRIES PLIES
"""

import sys
from collections.abc import Iterator
from contextlib import suppress
from functools import reduce
from random import Random

from playable.core import Budget, InputError, Move, OutOfTimeError
from playable.games.shogi import pieces
from playable.games.shogi.mate import Tsume, with_all_pieces
from playable.games.shogi.movement import DROPPED, PARTS, after, can_move, in_check, reach, threats
from playable.games.shogi.pieces import GOTE, HANDS, LETTERED, SQUARE, SQUARES, Board, king_of, owner
from playable.games.shogi.rules import Shogi
from playable.games.shogi.sfen import checked, write_sfen

Line = tuple[Move, ...]

COOK_MARGIN = 4  # no other try may mate, even in so many plies more
QUICK, THOROUGH = 200, 10_000
KINGS = "1a 2a 1b 2b 2b 3a 3b 1c 2c 1d"
# Where such pieces stand when a real castle has been broken into.
DEFENDERS = {
    "L": "1a 1a 1b",
    "N": "2a 2a 3c",
    "P": "1c 1d 2c 2d 3c 3d 4c",
    "S": "2b 3b 3c 2c 3a 4b",
    "G": "3b 4a 3a 4b 2c 4c 2b",
    "B": "2b 3c 4b 3a",
    "R": "4b 5b 3b 4a",
}
ATTACKERS = {
    "P": "1e 2e 3e 1d 2d 3d",
    "+P": "3a 4a 3b 4b 4c 3c",
    "L": "1e 1f 2e 2f 3e",
    "N": "2e 3e 1e 3d 2d 4e 2f 3f",
    "S": "3b 4a 4b 4c 3c 2c 2d 3d 1d",
    "G": "4b 3c 4c 3d 2d 3b",
    "B": "4a 4b 4d 5c 3d 5e 3a 4e 3e",
    "+B": "4a 4b 4c 4d 5c 3d 3e",
    "R": "4a 5a 4b 5b 4c 3d 2e 3e 1e",
    "+R": "4a 5a 4b 5b 4c 3d 2e 4d",
}
HELD = "GGSSSNNLPPBR"
VARIATIONS = 60  # of each mate that turns up, before a fresh start
LAYINGS = 100  # in place of each game that the command asks for


def problems(theme: str | None, size: int | None, seed: int, games: int) -> Iterator[tuple[str, str, Line]]:
    moves = size or 2
    if moves > 3:
        raise InputError("The tsume that are mined have 1, 2 or 3 attacking moves.")
    for position, solution, _points in mine(Random(seed), games * LAYINGS, 2 * moves - 1):
        yield write_sfen(position), "mate", solution


def mine(rng: Random, tries: int, plies: int) -> Iterator[tuple[Shogi, Line, list[str]]]:
    """Each problem with its solution and its themes."""
    seen: set[Line] = set()
    parent, left = b"", 0
    for _try in range(tries):
        board = _varied(parent, rng) if left > 0 else _laid(rng)
        left -= 1
        if not (line := _line(board, plies)):
            continue
        if len(line) >= plies - 2:
            parent, left = board, left if left >= 0 else VARIATIONS
        ends = tuple(move[2:] for move in line)
        # A drop by the defender hides the point behind the choice of a piece.
        if len(line) < plies or ends in seen or any("*" in move for move in line[1::2]):
            continue
        board = _holding_only(board, line)
        if _line(board, plies) == line and themes(board, line) and is_sound(board, line):
            seen.add(ends)
            if found := themes(board := _stripped(board, line), line):
                yield with_all_pieces(Shogi(board, 0)), line, found


def is_sound(board: Board, line: Line, nodes: int = THOROUGH) -> bool:
    """One solution, ending in a plain checkmate with an empty hand."""
    position = with_all_pieces(Shogi(board, 0))
    search = Tsume(0, Budget(nodes))
    with suppress(OutOfTimeError):
        if search.length(position.board, len(line)) != len(line):
            return False
        if search.attack(position.board, len(line)) != (line, 0):
            return False
        for played, move in enumerate(line):
            left = len(line) - played
            # By custom, a slower mate in place of the very last move is no fault.
            margin = COOK_MARGIN if left > 1 or not played else 0
            for plies in range(left, left + margin + 1, 2) if position.mover == 0 else ():
                if list(search.mating_moves(position.board, plies)) != [move]:
                    return False
            position = position.play(move)
        return position.result() is not None
    return False


def needless(board: Board, line: Line) -> Iterator[Board]:
    """The boards with one piece fewer on which the same solution is still the only one."""
    for square in SQUARES:
        if board[square] and board[square] != pieces.KING + GOTE:
            fewer = board[:square] + bytes(1) + board[square + 1 :]
            if _line(fewer, len(line)) == line and is_sound(fewer, line):
                yield fewer


def themes(board: Board, line: Line) -> list[str]:
    found: list[str] = []
    position = with_all_pieces(Shogi(board, 0))
    if position.board[PARTS[line[0]][1]]:  # to begin with a capture is thought crude
        return []
    for played, move in enumerate(line):
        if position.mover == 0:
            found += _themes_of(position, move, line[played + 1 : played + 2])
        position = position.play(move)
    return found


def _themes_of(position: Shogi, move: Move, answer: Line) -> Iterator[str]:
    end = PARTS[move][1]
    board, following = position.board, position.play(move).board
    checks, pins = threats(following, 1)
    if answer and PARTS[answer[0]][1] == end and not board[end]:
        yield "sacrifice"
    if any(line[-1] != end for line in checks):
        yield "double check" if len(checks) > 1 else "discovered check"
    if PARTS[move][0] != DROPPED and move + "+" in position.moves():
        yield "non-promotion"
        promoted = position.play(move + "+")
        if answer and answer[0] in promoted.moves() and _pawn_would_mate(promoted.play(answer[0]).board):
            yield "pawn-drop ban"
    if not answer and any(owner(following[at]) and end in reach(following, following[at], at) for at in pins):
        yield "pin"
    if _pawn_would_mate(board):
        yield "pawn-drop ban"


def _pawn_would_mate(board: Board) -> bool:
    front = king_of(board, 1) + 9
    if not board[HANDS[0] + pieces.PAWN] or board[front] or pieces.PAWN in board[front % 9 : 81 : 9]:
        return False
    return not can_move(after(board, 0, f"P*{pieces.SQUARE_NAMES[front]}"), 1)


def _line(board: Board, most: int) -> Line:
    if in_check(board, 1):
        return ()
    search, full = Tsume(0, Budget(QUICK)), board[: HANDS[1] + 1] + bytes([1] * 7)
    with suppress(OutOfTimeError, InputError):
        if search.length(full, most):  # a rough look, with one of each kind to interpose
            full = with_all_pieces(checked(bytearray(board), 0)).board
            search = Tsume(0, Budget(4 * QUICK))
            return search.attack(full, plies)[0] if (plies := search.length(full, most)) else ()
    return ()


def _holding_only(board: Board, line: Line) -> Board:
    """Without whatever the line leaves in the attacker's hand."""
    end = reduce(Shogi.play, line, with_all_pieces(Shogi(board, 0))).board
    return board[:81] + bytes(max(0, board[place] - end[place]) for place in range(81, len(board)))


def _stripped(board: Board, line: Line) -> Board:
    while fewer := next(needless(board, line), None):
        board = fewer
    return board


def _laid(rng: Random) -> Board:
    board = bytearray(pieces.BARE_BOARD)
    board[SQUARE[rng.choice(KINGS.split())]] = pieces.KING + GOTE
    for seat, count in ((1, rng.randint(1, 4)), (0, rng.randint(1, 3))):
        for _piece in range(count):
            _place(board, seat, rng)
    for letter in rng.choices(HELD, k=rng.randint(0, 2)):
        board[HANDS[0] + LETTERED[letter]] += 1
    return bytes(board)


def _varied(parent: Board, rng: Random) -> Board:
    board = bytearray(parent)
    others = [square for square in SQUARES if board[square] not in (pieces.EMPTY, pieces.KING + GOTE)]
    if others and rng.random() < len(others) / 8:
        board[rng.choice(others)] = pieces.EMPTY
    if rng.random() < 0.3:
        board[81:] = bytes(len(board) - 81)
        for letter in rng.choices(HELD, k=rng.randint(1, 2)):
            board[HANDS[0] + LETTERED[letter]] += 1
    _place(board, rng.randrange(2), rng)
    return bytes(board)


def _place(board: bytearray, seat: int, rng: Random) -> None:
    letter, squares = rng.choice(list((DEFENDERS if seat else ATTACKERS).items()))
    square = SQUARE[rng.choice(squares.split())]
    board[square] = board[square] or LETTERED[letter] + GOTE * seat


if __name__ == "__main__":
    seed, count, length = map(int, sys.argv[1:4])
    for problem, solution, points in mine(Random(seed), count, length):
        print(
            len(solution), write_sfen(problem), " ".join(solution), ", ".join(points), sep=" | ", flush=True
        )
