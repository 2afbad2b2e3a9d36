"""Gomoku in SGF, where it is game 4."""

from collections.abc import Sequence
from dataclasses import replace

from playable.core import PASS
from playable.core.formats import Format, Found
from playable.core.session import Session
from playable.families import goban_sgf as sgf
from playable.families.goban import ALL_LETTERS, LARGEST, Cue
from playable.formats.sgf import Node, declared_encoding
from playable.games import load
from playable.games.gomoku.rules import USUAL, Gomoku


def read(text: str) -> list[Found]:
    return sgf.games_in(text, sgf.GOMOKU, _replay)


def _replay(line: Sequence[Node], main: bool) -> Session:
    start, moves = sgf.unfolded(line, sgf.board_of(line, USUAL.board.width, ALL_LETTERS), LARGEST**2)
    # Our rules have no pass, so each of the record's needs a cue to allow it.
    mover, cues = start.mover, []
    for number, move in enumerate(moves, 1):
        cue = start.cue(number, move)
        mover = cue.mover if cue else 1 - mover
        if cue or move == PASS:
            cues.append(cue or Cue(number, move, mover))
    game, position = load("gomoku"), sgf.position_of(replace(start, cues=tuple(cues)), USUAL)
    session = Session(game, game.setup(extras={"position": position}))
    sgf.play(session, moves, line, main)
    sgf.end_as_recorded(session, line, main)
    return session


def write(session: Session) -> str:
    first = session.positions[0]
    assert isinstance(first, Gomoku)
    plays = [(n + 1, session.positions[n].mover, move) for n, move in enumerate(session.moves)]
    return sgf.write(first.start, {"GM": sgf.GOMOKU, "RE": sgf.verdict(session)}, plays)


SGF = Format("sgf", "SGF", "sgf", read, write, declared=declared_encoding)
