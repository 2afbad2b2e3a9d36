"""Xiangqi players' files: PGN and bare move lists in any notation, WXF files, and FEN."""

import re
from collections.abc import Callable, Sequence
from functools import partial
from typing import cast

from playable import games
from playable.core import InputError, _, verdicts
from playable.core.errors import (
    AmbiguousMoveError,
    IllegalMoveError,
    MoveError,
    UnreadableMoveError,
    at_move,
    quoted,
)
from playable.core.formats import CHINESE, TIDY, WESTERN, Format, Found
from playable.core.session import Session
from playable.formats import pgn
from playable.games.xiangqi import notation
from playable.games.xiangqi.board import START, Board, Step, name_of, step_of, steps
from playable.games.xiangqi.fen import fen
from playable.games.xiangqi.notation import COORDINATES, MAGAZINE, WXF, is_relative, meanings
from playable.games.xiangqi.rules import Xiangqi
from playable.games.xiangqi.texts import LIKE_A_MOVE, PLACING, as_pgn

MAGAZINE_TAG = "Fogliaccio"
# How a game ended, as a result or in words. The first two are by the seat that lost.
LOSSES = (
    re.compile(r"0-[12](?!\d)|黑[方棋先]?[胜勝]|[红紅][方棋先]?(?:[负負]|认输|認輸|超[时時])"),
    re.compile(r"[12]-0|[红紅][方棋先]?[胜勝]|黑[方棋先]?(?:[负負]|认输|認輸|超[时時])"),
)
DRAWN = re.compile(r"1/2|½|1-1|和[棋局]|[先议議成]和|(?<!\S)和(?!\S)|^drawn?\b", re.IGNORECASE)
ON_TIME = re.compile("超[时時]")
CLOSING = re.compile(r"[红紅黑和][^0-9一二三四五六七八九]*|resigns?|drawn?", re.IGNORECASE)
OURS = re.compile(r"xiang ?qi|chinese.?chess|象棋|wxf|iccs|^chinese$|^fogliaccio$", re.IGNORECASE)
CHESS_OPENING = re.compile(r"([a-h])2-?\1[34]|b1-?[ac]3", re.IGNORECASE)


def read(text: str, letters: str = WXF) -> list[Found]:
    scores = pgn.split(as_pgn(text), LIKE_A_MOVE)
    if not any(map(_is_xiangqi, scores)):
        return []
    return [Found(_title(score), partial(_replay, score, letters)) for score in scores]


def _title(score: pgn.Score) -> str:
    return score.title("red" if "red" in score.tags else "white", "black") or quoted(
        score.tags.get("fen") or " ".join(score.moves[:6]), 90
    )


def _is_move(word: str) -> bool:
    return is_relative(word.translate(pgn.PLAIN)) or bool(COORDINATES.fullmatch(word))


def _is_xiangqi(score: pgn.Score) -> bool:
    tags, words = score.tags, score.moves[:20]
    if any(OURS.search(tags.get(name, "")) for name in ("game", "variant", "format")):
        return True
    if "variant" in tags or "fen" in tags:
        return "variant" not in tags and bool(re.match(PLACING, tags["fen"]))
    if not words or 2 * sum(map(_is_move, words)) < len(words):
        return "red" in tags and "white" not in tags
    if "red" in tags or any(map(is_relative, words)):
        return True
    # Bare coordinates could be another game's.
    if "white" in tags or (CHESS_OPENING.fullmatch(words[0]) and not re.search("[iI09]", "".join(words))):
        return False
    legal = set(steps(START, 0))
    return any(legal.intersection(meanings(START, 0, words[0], WXF, rank) or ()) for rank in (0, 1))


def _replay(score: pgn.Score, letters: str) -> Session:
    words, form = list(score.main_line()), score.tags.get("format", "").lower()
    closing = list(score.closing)
    while words and CLOSING.fullmatch(words[-1]):
        closing.insert(0, words.pop())
    game, written = games.load("xiangqi"), score.tags.get("fen") or None
    start = cast(Xiangqi, game.first_position(game.setup(extras={"position": written})))
    letters = MAGAZINE if form == MAGAZINE_TAG.lower() else letters
    moves = _either_ranks(start, words, letters, form == "iccs")
    for rulings in ("on", "off"):  # a record may play on past one of ours
        position = None if start == Xiangqi() else fen(start)
        session = Session(game, game.setup(extras={"position": position, "rulings": rulings}))
        for move in moves:
            if not session.result:
                session.play(move)
        if len(session.moves) == len(moves):
            break
    if moves:
        _end(session, score, " ".join(closing))
    return session


def _end(session: Session, score: pgn.Score, closing: str) -> None:
    """An ending that the moves do not explain. A loss is a resignation, unless it was on time."""
    tagged = score.tags.get("result", "")
    on_time = pgn.lost_on_time(score) or ON_TIME.search(closing + tagged + score.tags.get("termination", ""))
    for outcome in (score.result or "", tagged, closing):
        for loser, loss in enumerate(LOSSES):
            if (loss.search if not outcome.isascii() else loss.fullmatch)(outcome):
                verdicts.lose(session, loser, verdicts.ON_TIME if on_time else None)
        if DRAWN.search(outcome) if not outcome.isascii() else DRAWN.match(outcome):
            verdicts.draw(session)


def _either_ranks(start: Xiangqi, words: Sequence[str], letters: str, iccs: bool) -> list[str]:
    """ICCS counts ranks from 0, and we from 1. The count that reads further is the one meant."""
    faults: list[tuple[int, InputError]] = []
    zero_first = iccs or any(re.fullmatch(r"[A-I]\d-[A-I]\d", word) for word in words[:1])
    for first_rank in (0,) if iccs else (0, 1) if zero_first else (1, 0):
        position, moves = start, []
        try:
            for word in words:
                moves.append(name_of(_step(position, word, letters, first_rank)))
                position = position.play(moves[-1])
        except MoveError as error:
            faults.append((len(moves), at_move(len(moves) + 1, error)))
        else:
            return moves
    raise max(faults, key=lambda fault: fault[0])[1]


def _step(position: Xiangqi, word: str, letters: str, first_rank: int) -> Step:
    meant, shown = meanings(position.board, position.mover, word, letters, first_rank), quoted(word)
    if meant is None:
        raise UnreadableMoveError(_("“{move}” is not a move in WXF, Chinese or coordinates.", move=shown))
    allowed = set(steps(position.board, position.mover))
    legal = [step for step in meant if step in allowed]
    if len(legal) > 1:
        options = ", ".join(notation.relative(position.board, step, letters) for step in legal)
        raise AmbiguousMoveError(_("“{move}” could be any of: {moves}.", move=shown, moves=options))
    if legal:
        return legal[0]
    if not allowed:
        why = _("The game is over.")
    elif meant:
        why = position.fault(meant[0])
    elif letters == WXF and word[0] in "Kk" and word[1:2] in "123789":
        why = _("K is the general here. If it means the horse, ask for the format “magazine”.")
    else:
        why = _("No such piece stands there, or it would leave the board.")
    raise IllegalMoveError(_("“{move}” cannot be played. {why}", move=shown, why=why))


def _write(form: str, spell: Callable[[Board, Step], str], session: Session) -> str:
    positions = cast(list[Xiangqi], session.positions)
    result = pgn.RESULTS[session.result.scores[0]] if session.result else pgn.UNFINISHED
    tags = {"Game": "Chinese Chess", "Event": "?", "Red": "?", "Black": "?", "Result": result}
    tags |= pgn.termination(session)
    if positions[0] != Xiangqi():
        tags["FEN"] = fen(positions[0])
    words = [spell(at.board, step_of(move)) for at, move in zip(positions, session.moves, strict=False)]
    return pgn.write({**tags, "Format": form}, words, result, second_begins=bool(positions[0].mover))


def _write_fen(session: Session) -> str:
    return fen(cast(Xiangqi, session.position)) + "\n"


# Full-width letters in UTF-8 look worse than their misreading as GB 18030, so that must be ruled out.
_format = partial(Format, encodings=CHINESE + WESTERN, mess=TIDY)
FORMATS = (
    _format("wxf", "WXF", "pgn", read, partial(_write, "WXF", notation.relative)),
    _format("iccs", "ICCS", "pgn", read, partial(_write, "ICCS", notation.iccs)),
    _format("chinese", _("Chinese notation"), "pgn", read, partial(_write, "Chinese", notation.chinese)),
    _format("fen", "FEN", "fen", read, _write_fen, positional=True),
    _format(
        "magazine",
        _("the magazine’s notation"),
        "txt",
        partial(read, letters=MAGAZINE),
        partial(_write, MAGAZINE_TAG, partial(notation.relative, letters=MAGAZINE)),
        guessed=False,
    ),
)
