"""Go in SGF. A record made under other rules on ko, suicide or passing still opens."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from playable.core import PASS, Move
from playable.core.errors import IllegalMoveError, RecordError
from playable.core.formats import Format, Found
from playable.core.session import Session
from playable.families import goban_sgf as sgf
from playable.families.goban import GO_LETTERS, Cue, Start
from playable.formats.sgf import Node, declared_encoding
from playable.games import load
from playable.games.go.chains import territories
from playable.games.go.rules import MOVE_LIMIT, OURS, SIMPLE_KO, SUICIDE, USUAL, Go

FULL_SIZE = 19
ALLOWS_SUICIDE = re.compile(r"\b(nz|new.?zealand|goe|ing|tromp|tt)|sui1", re.IGNORECASE)
HUNDREDTHS = 200  # from here up, a komi is as one server writes it: 650 for 6.5
FIGURES = str.maketrans("〇一二三四五六七八九０１２３４５６７８９．－", "0123456789" * 2 + ".-")


def read(text: str) -> list[Found]:
    return sgf.games_in(text, sgf.GO, _replay)


def _replay(line: Sequence[Node], main: bool) -> Session:
    start, moves = sgf.unfolded(line, sgf.board_of(line, FULL_SIZE, GO_LETTERS), MOVE_LIMIT)
    # HA only says how many stones AB has put there. It places none, but White then begins.
    if (
        any(start.stones)
        and not moves
        and not sgf.said(line, "PL")
        and re.fullmatch("[2-9]", sgf.said(line, "HA"))
    ):
        start = replace(start, mover=1)
    start = replace(start, komi=_komi(sgf.said(line, "KM")))
    try:
        session = _played(start, moves, OURS)
    except IllegalMoveError:
        session = _begun(start, SUICIDE if ALLOWS_SUICIDE.search(sgf.said(line, "RU")) else SIMPLE_KO)
        sgf.play(session, moves, line, main)
    if main and not session.result:
        session = _counted(session, line)
    sgf.end_as_recorded(session, line, main)
    return session


def _begun(start: Start, rulings: str) -> Session:
    game = load("go")
    return Session(game, game.setup(extras={"position": sgf.position_of(start, USUAL), "rulings": rulings}))


def _played(start: Start, moves: Sequence[Move], rulings: str) -> Session:
    session = _begun(start, rulings)
    session.play_all(moves)
    return session


def _komi(written: str) -> float:
    """Japanese records may spell it out: 五目半 is five points and a half. Any other word is no komi."""
    written = re.sub("[目点]?半", ".5", written.translate(FIGURES))
    if not (
        number := re.search(r"[-+]?(?<![0-9])(?:[0-9]{1,3}(?![0-9])(?:[.,][0-9]+)?|[.,][0-9]+)", written)
    ):
        return 0
    komi = float(number[0].replace(",", "."))
    komi /= 100 if abs(komi) >= HUNDREDTHS else 1
    # The Chinese count in stones, each worth two points: their 3¾ is our 7½.
    return komi * 2 if komi % 0.5 == 0.25 else round(komi * 2) / 2


def _counted(session: Session, line: Sequence[Node]) -> Session:
    """A game that marks its territory is over, provided that our count names the same winner as its own."""
    end = session.position
    assert isinstance(end, Go)
    if not (session.moves and line[-1].properties.keys() & {"TB", "TW"}):
        return session
    with suppress(RecordError):  # the marks are not needed, so bad ones are no reason to refuse the game
        black, white = (sgf.points_of(end.board, line[-1], name) for name in ("TB", "TW"))
        dead = end.stones[0] & white | end.stones[1] & black
        lead = replace(end, dead=dead).lead(0)
        if re.match(
            r"B\+(?![RTF])" if lead > 0 else r"W\+(?![RTF])" if lead else "[0DJ]",
            sgf.said(line, "RE").upper(),
        ):
            number, move = len(session.moves), session.moves[-1]
            last = replace(end.start.cue(number, move) or Cue(number, move, end.mover), dead=dead)
            cues = (*(cue for cue in end.start.cues if cue.number < number), last)
            return _played(replace(end.start, cues=cues), session.moves, end.rulings)
    return session


def write(session: Session) -> str:
    """The marking of dead stones is no part of SGF: only the territory that was agreed on is kept."""
    positions = [position for position in session.positions if isinstance(position, Go)]
    end = positions[-1]
    head = {
        "GM": sgf.GO,
        "RU": "NZ" if end.rulings == SUICIDE else "Chinese",
        "KM": f"{end.komi:g}",
        "RE": sgf.verdict(session, f"{abs(end.lead(0)):g}"),
    }
    plays = [
        (before.number + 1, before.mover, move)
        for before, move in zip(positions, session.moves, strict=False)
        if move == PASS or move in end.board.bit
    ]
    lands = zip(("TB", "TW"), territories(end.board, end.stones, end.dead), strict=True)
    tail = "".join("\n" + (sgf.listed(end.board, name, land) or f"{name}[]") for name, land in lands)
    return sgf.write(end.start, head, plays, tail if end.result() else "")


SGF = Format("sgf", "SGF", "sgf", read, write, declared=declared_encoding)
