"""SFEN positions and USI moves, as engines write them: `position startpos moves 7g7f 3c3d`."""

import re
from functools import partial
from typing import cast

from playable.core import _, verdicts
from playable.core.formats import JAPANESE, WESTERN, Format, Found
from playable.core.session import Session
from playable.games.shogi.replaying import begun, play_on, stray
from playable.games.shogi.rules import Shogi
from playable.games.shogi.sfen import START, read_sfen, write_sfen

MOVE = r"([1-9][a-i]-?|[plnsgbr]\*)[1-9][a-i]\+?"
# Nine ranks tell it from chess and xiangqi, and so does a first move that begins with a digit.
OPENING = r"(position +)?(sfen |startpos( *$| +moves *$| +(moves +)?([0-9]|.\*))|([^/ ]+/){8}[^/ ]+ +[bw]\b)"
CHATTER = (
    r"#|//|(usi|usiok|usinewgame|isready|readyok|id|option|setoption|go|stop|info|bestmove|gameover|quit)\b"
)
TITLE_LENGTH = 90
DRAWS = ("rep_draw", "draw")
ENDINGS = ("resign", "win", "timeout", "break", *DRAWS)


def read(text: str) -> list[Found]:
    """A game to each line that sets a position. Lines of bare moves continue it."""
    found: list[list[str]] = []
    unread: list[tuple[int, str]] = []
    for number, raw in enumerate(text.splitlines(), 1):
        line = " ".join(re.sub(r"(?<!\S)[0-9]{1,5}\.|[,;\"]", " ", raw).split())
        if re.match(OPENING, line, re.IGNORECASE):
            found.append(line.split())
        elif found and not re.match(CHATTER, line):
            found[-1] += line.split()
        elif not found and re.match(rf"(moves )?{MOVE}( |$)", line, re.IGNORECASE):
            found.append(["startpos", *line.split()])
        elif not found and not re.match(CHATTER, line) and re.search(rf"(?<!\w){MOVE}", line, re.IGNORECASE):
            unread.append((number, raw))
    if found and unread:
        raise stray(*unread[0])
    return [Found(" ".join(words[:20])[:TITLE_LENGTH], partial(_replay, words)) for words in found]


def _replay(words: list[str]) -> Session:
    words = words[words[0].lower() == "position" :]
    if words[0].lower() == "startpos":
        sfen, moves = START, words[1:]
    else:
        ends = (n for n, word in enumerate(words) if re.fullmatch(f"moves|{MOVE}", word, re.IGNORECASE))
        end = next(ends, len(words))
        sfen, moves = " ".join(words[:end]), words[end:]
    moves = moves[1:] if moves and moves[0].lower() == "moves" else moves
    last = next((n for n, word in enumerate(moves) if word.lower() in ENDINGS), len(moves))
    ending = None
    if moves[last:] and not re.search(r"[1-9][a-i]", " ".join(moves[last:]), re.IGNORECASE):
        moves, ending = moves[:last], moves[last].lower()  # words after it are a remark
    session = begun(read_sfen(sfen))
    play_on(session, moves)
    mover = session.position.mover
    if ending in ("resign", "timeout"):
        verdicts.lose(session, mover, verdicts.ON_TIME if ending == "timeout" else None)
    elif ending == "win":
        verdicts.lose(session, 1 - mover, verdicts.FORFEIT, _("The record ends with a declared impasse."))
    elif ending in DRAWS:
        verdicts.draw(session)
    return session


def write_usi(session: Session) -> str:
    first = write_sfen(cast("Shogi", session.positions[0]))
    moves, verdict = list(session.moves), verdicts.verdict_of(session)
    if session.resigned == session.position.mover:
        moves.append("timeout" if verdict == verdicts.ON_TIME else "resign")
    elif verdict == verdicts.AGREED:
        moves.append("draw")
    words = ["position", "startpos" if first == START else f"sfen {first}", *["moves"] * bool(moves), *moves]
    return " ".join(words) + "\n"


def write_position(session: Session) -> str:
    return write_sfen(cast("Shogi", session.position), len(session.moves) + 1) + "\n"


USI = Format("usi", "USI", "usi", read, write_usi, encodings=JAPANESE + WESTERN)
SFEN = Format("sfen", "SFEN", "sfen", read, write_position, positional=True, encodings=JAPANESE + WESTERN)
