"""CSA, the records of the Computer Shogi Association and of its servers: `+7776FU`."""

import re
from collections.abc import Sequence
from functools import partial
from typing import cast

from playable.core import InputError, Move, _, verdicts
from playable.core.errors import IllegalMoveError, quoted
from playable.core.formats import JAPANESE, WESTERN, Format, Found
from playable.core.session import Session
from playable.games.shogi import pieces
from playable.games.shogi.pieces import GOTE, KIND, KING, LETTERS, NAMES, PROMOTED, SQUARE, Piece
from playable.games.shogi.replaying import begun, play_on, play_to_foul, stray
from playable.games.shogi.rules import Shogi
from playable.games.shogi.sfen import START, checked, give, read_sfen

SIGNS = "+-"  # of the two seats
KINDS = dict(zip("FU KY KE GI KA HI KI OU TO NY NK NG UM RY".split(), pieces.KINDS, strict=True))  # noqa: SIM905
PIECE = "|".join(KINDS)
MOVE = re.compile(rf"([-+])(00|[1-9]{{2}})([1-9]{{2}})({PIECE})")
SIGNATURE = re.compile(
    rf"^[ \t]*(?:{MOVE.pattern}|V[23]\.[0-9]\s|PI\s+[-+]\s"
    r"|P1 ?(?:\*|[-+][A-Z]{2})|P[-+][0-9]{2}[A-Z]{2})",
    re.MULTILINE,
)
HEADER = re.compile(r"(N[-+]|\$[A-Z_+-]+:)(.*)")
POSITION = re.compile(
    rf"PI(?:[1-9]{{2}}(?:{PIECE}))*|P[-+](?:(?:00|[1-9]{{2}})(?:{PIECE})|00AL)*|P[1-9].*|[-+]"
)
LIKE_A_MOVE = re.compile(r"[-+] ?[0-9]{2}|[0-9]{2} ?[A-Za-z]{2}|^P[-+I]")
DRAWS = ("%SENNICHITE", "%JISHOGI", "%HIKIWAKE", "%MAX_MOVES")
FOUL = "%ILLEGAL_MOVE"
LOSSES = {"%TORYO": None, "%TIME_UP": verdicts.ON_TIME, "%TSUMI": verdicts.FORFEIT, FOUL: verdicts.FORFEIT}

Statement = tuple[int, str]  # with its line's number


def read(text: str) -> list[Found]:
    """A slash parts the games, or else the heading of the next."""
    if not SIGNATURE.search(text):
        return []
    games: list[list[Statement]] = [[]]
    played = False
    for number, line in enumerate(map(str.strip, text.splitlines()), 1):
        if line == "/" or (played and re.match(r"V[0-9]|N[-+]|P[I1]", line)):
            games.append([])
            played = False
        for part in [line] if HEADER.match(line) else line.partition("'")[0].split(","):
            if part.strip(" /"):
                games[-1].append((number, part.strip()))
                played = played or bool(MOVE.match(part.strip()))
    return [Found(_title(game), partial(_replay, game)) for game in games if game]


def _title(statements: Sequence[Statement]) -> str:
    said = {header[1]: header[2].strip() for _line, text in statements if (header := HEADER.match(text))}
    players = " – ".join(filter(None, (said.get("N+"), said.get("N-"))))
    return ", ".join(filter(None, (players, said.get("$EVENT:"), said.get("$START_TIME:")))) or "CSA"


def _replay(statements: Sequence[Statement]) -> Session:
    setting: list[str] = []
    moves: list[str] = []
    ending = ""
    for number, text in statements:
        if MOVE.fullmatch(text):
            moves.append(text)
            ending = ""  # a game that was interrupted goes on
        elif POSITION.fullmatch(text) and not moves:
            setting.append(text)
        elif re.fullmatch("%[-+A-Z_]+", text):
            ending = ending or text
        elif not HEADER.match(text) and LIKE_A_MOVE.search(text):
            raise stray(number, text)
    session = begun(_start(setting, moves))
    play = play_to_foul if "ILLEGAL" in ending else play_on
    play(session, moves, lambda text: _move(text, cast("Shogi", session.position)))
    _end(session, ending)
    return session


def _end(session: Session, ending: str) -> None:
    mover = session.position.mover
    if ending in LOSSES:
        verdicts.lose(session, mover, LOSSES[ending])
    elif ending in ("%+ILLEGAL_ACTION", "%-ILLEGAL_ACTION"):
        verdicts.lose(session, SIGNS.index(ending[1]), verdicts.FORFEIT)
    elif ending == "%KACHI":
        verdicts.lose(session, 1 - mover, verdicts.FORFEIT, _("The record ends with a declared impasse."))
    elif ending in DRAWS:
        verdicts.draw(session)


def _start(setting: Sequence[str], moves: Sequence[str]) -> Shogi:
    usual = not any(text.startswith("P") for text in setting) or any(
        text.startswith("PI") for text in setting
    )
    board = bytearray(read_sfen(START).board if usual else pieces.BARE_BOARD)
    mover = SIGNS.index(moves[0][0]) if moves else 0
    ranks = {text[1] for text in setting if text[1:2].isdecimal()}
    if 0 < len(ranks) < 9:
        raise InputError(_("A shogi board has 9 ranks, not {n}.", n=len(ranks)))
    for text in sorted(setting, key=lambda text: "00AL" in text):
        if text in SIGNS:
            mover = SIGNS.index(text)
        elif text[1].isdecimal():
            board[9 * int(text[1]) - 9 : 9 * int(text[1])] = _rank(text)
        else:
            for place, name in re.findall("(..)(..)", text[2:]):
                _place(board, text[1], place, name)
    return checked(board, mover, strict=False)


def _rank(text: str) -> bytes:
    cells = re.findall(rf"\*|[-+](?:{PIECE})", text)
    if len(cells) != 9 or "".join(cells) != "".join(text[2:].split()):
        raise InputError(_("The rank “{text}” does not have 9 squares.", text=quoted(text)))
    return bytes(KINDS[cell[1:]] + GOTE * SIGNS.index(cell[0]) if cell != "*" else 0 for cell in cells)


def _place(board: bytearray, sign: str, place: str, name: str) -> None:
    """PI lists the pieces that a handicap takes away. Square 00 is the hand, and AL all that is left."""
    if sign == "I":
        board[SQUARE[_square(place)]] = pieces.EMPTY
    elif place != "00":
        board[SQUARE[_square(place)]] = KINDS[name] + GOTE * SIGNS.index(sign)
    elif name == "AL":
        for kind, count in pieces.spare(board).items():
            give(board, SIGNS.index(sign), kind, max(0, count))
    elif KINDS[name] < KING:
        give(board, SIGNS.index(sign), KINDS[name], 1)
    else:
        raise InputError(_("“{text}” is not a list of pieces in hand.", text=place + name))


def _move(text: str, position: Shogi) -> Move:
    """CSA names the piece as it is after the move, which is how it shows a promotion."""
    start, end, kind = text[1:3], _square(text[3:5]), KINDS[text[5:]]
    if SIGNS.index(text[0]) != position.mover:
        raise IllegalMoveError(_("“{move}” is played out of turn.", move=text))
    if start == "00":
        return f"{LETTERS[kind]}*{end}"
    there: Piece = position.board[SQUARE[_square(start)]] & KIND
    if there and kind not in (there, there + PROMOTED):
        why = _(
            "The piece on {square} is not the one named: {piece}.", square=_square(start), piece=NAMES[kind]
        )
        raise IllegalMoveError(why)
    return _square(start) + end + "+" * (kind == there + PROMOTED)


def _square(figures: str) -> str:
    return figures[0] + "abcdefghi"[int(figures[1]) - 1]


CSA = Format("csa", "CSA", "csa", read, encodings=JAPANESE + WESTERN)
