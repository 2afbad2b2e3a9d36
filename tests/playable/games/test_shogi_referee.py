"""Seeded games, refereed move by move by python-shogi."""

from random import Random

import pytest
import shogi

from playable.games.shogi.movement import checking_moves
from playable.games.shogi.sfen import START, read_sfen, write_sfen

STARTS = [
    START,
    "l6nl/5+P1gk/2np1S3/p1p4Pp/3P2Sp1/1PPb2P1P/P5GS1/R8/LN4bKL w RGgsn5p 1",
    "7nk/9/7G1/9/9/9/1g7/9/KN7 b RB3Prb3p 1",
]
POSITIONS = 700


@pytest.mark.parametrize("start", STARTS)
@pytest.mark.slow(game="shogi")
def test_moves_checks_and_mates_equal_python_shogis(start):
    rng, position, board = Random(start), read_sfen(start), shogi.Board(start)
    for step in range(POSITIONS):
        moves, sfen = position.moves(), write_sfen(position, board.move_number)
        assert sfen == board.sfen()
        assert sorted(moves) == sorted(move.usi() for move in board.legal_moves), sfen
        assert position.in_check == board.is_check(), sfen
        assert (position.result() is None) == bool(moves), sfen
        checks = checking_moves(*position)
        if step % 4 == 0:
            assert sorted(checks) == sorted(move for move in moves if position.play(move).in_check), sfen
        if not moves or step % 175 == 174:
            position, board = read_sfen(start), shogi.Board(start)
            continue
        # Checks are favoured, since pins, blocks and mates are where move generators go wrong.
        move = rng.choice(checks if checks and rng.random() < 0.4 else moves)
        position = position.play(move)
        board.push_usi(move)
