"""Transcripts such as f5d6c3, and PGN. Players leave passes unwritten, so reading puts them back."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import partial

from playable.core import PASS, Move, _, verdicts
from playable.core.errors import MoveError, RecordError, at_move, quoted
from playable.core.formats import Format, Found
from playable.core.session import Session
from playable.formats import pgn
from playable.games import load
from playable.games.othello.rules import SIZES, Othello, start, write_position

OPENINGS, CENTRE = ("d3", "c4", "f5", "e6"), ("d4", "e4", "d5", "e5")
PASSES = ("pass", "passo", "pa", "ps", "--", "@@")
TELLING = 4  # so many bare squares make no game of chess
TITLE_MOVES = 10
SQUARE = re.compile(r"[a-h][1-8]")
WRITTEN = re.compile(r"[a-z][0-9]|passo?|pa|ps|--|@@")
RUN = re.compile(rf"(?:{WRITTEN.pattern})+")
DIAGRAM = re.compile(r"\s*([-.xo*_/]{16,71})(?:\s*([xobw*])(?![0-9]))?(?=[\s;]|$)")
NUMBERING = re.compile(r"(?<![a-z0-9])[0-9]+\s*[.)]|[\s,;\"'+.]|(?<!-)-(?!-)")
SCORE = re.compile(r"(?:\s|:)[\s:(]{0,9}(?:[0-9]{1,2} ?[-:] ?[0-9]{1,2}|[-+]?[0-9]{1,2}(?: [0-9]{1,2})?)\)?$")
REMARK = re.compile(r"\([^()]*\)|\{[^{}]*\}")
LIKE_A_MOVE = re.compile(r"[a-h][1-8]|(?<![a-z0-9])(?:[a-h] ?[0-9]|[1-8][a-h])(?![a-z0-9])", re.IGNORECASE)
# Two moves apart, or moves under several numbers, are a line of a longer game.
PART_OF_A_GAME = re.compile(
    r"[^a-z]*[a-z][0-9][\s,;]+[a-z][0-9][^a-z]*$|(?!1\D)[0-9]+ ?[.)].*[\s,;][0-9]+ ?[.)]"
)
VARIANTS = {size * size: variant for variant, size in SIZES.items()}


def _replay(written: Sequence[str], variant: str | None, position: str | None) -> Session:
    game = load("othello")
    session = Session(game, game.setup(variant=variant, extras={"position": position}))
    for number, move in enumerate(written, 1):
        forced = session.legal() == [PASS]
        if move in PASSES and session.result:  # some programs close a game with two passes
            continue
        if forced and move not in PASSES:
            session.play(PASS)
        try:
            session.play(PASS if move in PASSES else move)
        except MoveError as error:  # numbered as in the file, not as in the session
            raise at_move(number, error) from None
    return session


def _variant_of(diagram: str) -> str | None:
    count = len(diagram.replace("/", ""))
    if count not in VARIANTS:
        raise RecordError(_("A position has 64, 36 or 16 squares, not {n}.", n=count))
    return VARIANTS[count]


def _is_othello(moves: Sequence[str]) -> bool:
    """Chess and xiangqi, too, may be written in bare squares."""
    if not moves or set(moves[:2]) & set(CENTRE):
        return False
    if moves[0] in OPENINGS:
        return all(map(RUN.fullmatch, moves[:TELLING]))
    # A wrong first move is worth reporting only where the rest is plainly Othello.
    squares = {move for move in moves if SQUARE.fullmatch(move) and move not in CENTRE}
    return len(squares) == len(moves) >= 2 * TELLING


def _run_of(line: str) -> list[str] | None:
    """The moves of a line that holds nothing else, but for numbers and a score."""
    bare = NUMBERING.sub("", SCORE.sub("", line))
    moves = WRITTEN.findall(bare)
    return moves if "".join(moves) == bare else None


@dataclass
class Transcript:
    position: str | None = None  # to start from
    lines: list[list[str]] = field(default_factory=list)
    moves: list[str] = field(default_factory=list)
    listed: bool = True  # whether each line so far looks like a game of its own

    def add(self, moves: list[str], line: str) -> None:
        self.lines.append(moves)
        self.moves += moves
        self.listed &= moves[0] in OPENINGS and not PART_OF_A_GAME.match(line)

    def games(self) -> list[list[str]]:
        """Lines that are each a legal game are a list of openings, though they share no square."""
        apart = self.listed and not self.position and len(self.lines) > 1 and all(map(_is_legal, self.lines))
        return self.lines if apart else [self.moves]


def _is_legal(moves: Sequence[str]) -> bool:
    try:
        _replay(moves, None, None)
    except MoveError:
        return False
    return True


def read_transcripts(text: str) -> list[Found]:
    games: list[Transcript] = []
    stray: tuple[int, str] | None = None
    for number, whole in enumerate(text.translate(pgn.PLAIN).lower().split("\n"), 1):
        line = re.split("[#%]", whole)[0].strip()
        if line.startswith(("[", "(", "{")):
            return []
        if (diagram := DIAGRAM.match(line)) and len(diagram[1].replace("/", "")) in VARIANTS:
            games.append(Transcript(f"{diagram[1]} {diagram[2] or ''}"))
            line = line[diagram.end() :].partition(";")[0]  # after which test suites give the answers
            if not set(diagram[1]) & set("xo"):  # a ruled line
                games.pop()
        line = REMARK.sub("", line).strip()
        if not any(map(str.isalnum, line)) and line not in PASSES:
            continue
        if (moves := _run_of(line)) is None:
            # A heading is passed over, but not a line that may hold a move.
            squares = SQUARE.findall(line)
            if LIKE_A_MOVE.search(line) if games else len(squares) >= TELLING or set(squares) & set(OPENINGS):
                stray = stray or (number, whole.strip())
            if not games and len(squares) >= TELLING:
                games = [Transcript(moves=squares if line.startswith(OPENINGS) else [])]
        elif moves:
            # No square is played twice, so a line that opens and repeats one is another game.
            if not games or (moves[0] in OPENINGS and set(moves) & set(games[-1].moves) - set(PASSES)):
                games.append(Transcript())
            games[-1].add(moves, line)
        if games and len(games[-1].moves) > 2 * max(VARIANTS):
            stray = stray or (number, whole.strip())
            break
    if not games or not (games[0].position or _is_othello(games[0].moves)):
        return []
    if stray:
        raise RecordError(
            _(
                "Line {n} is no part of a transcript such as f5d6c3: “{line}”.",
                n=stray[0],
                line=quoted(stray[1]),
            )
        )
    return [
        Found(
            "".join(moves[:TITLE_MOVES]) + "…" * (len(moves) > TITLE_MOVES) or str(position).strip(),
            partial(_replay, moves, position and _variant_of(position.split()[0]), position),
        )
        for position, moves in ((game.position, moves) for game in games for moves in game.games())
    ]


def _moves_of(words: Sequence[str]) -> list[str]:
    """Moves may be run together, as in a transcript."""
    lowered = map(str.lower, words)
    return [move for word in lowered for move in (WRITTEN.findall(word) if RUN.fullmatch(word) else [word])]


def _ours(score: pgn.Score) -> bool:
    named = f"{score.tags.get('game', '')} {score.tags.get('variant', '')}".lower()
    if "othello" in named or "reversi" in named:
        return True
    if "red" in score.tags or "chess" in named or "xiangqi" in named:
        return False
    if "fen" in score.tags:
        return bool(DIAGRAM.match(score.tags["fen"].lower()))
    return _is_othello(_moves_of(score.moves[: 2 * TELLING]))


def _replay_score(score: pgn.Score) -> Session:
    variant = next((name for name in SIZES if name and name in score.tags.get("variant", "")), None)
    if position := score.tags.get("fen"):
        diagram = DIAGRAM.match(position.lower())
        variant = _variant_of(diagram[1]) if diagram else variant
    session = _replay(_moves_of(score.main_line()), variant, position or None)
    outcome = score.result or score.tags.get("result", "")
    loser = {"1-0": 1, "0-1": 0}.get(outcome)
    if loser is not None and pgn.lost_on_time(score):
        verdicts.lose(session, loser, verdicts.ON_TIME)
    elif loser is not None and "resign" in score.tags.get("termination", "").lower():
        verdicts.lose(session, loser)
    elif outcome == pgn.RESULTS[0.5]:
        verdicts.draw(session)
    return session


def read_pgn(text: str) -> list[Found]:
    if not re.search(r"[\[{(]", text):  # bare moves are a transcript
        return []
    scores = pgn.split(text, LIKE_A_MOVE)
    if not any(map(_ours, scores)):
        return []
    return [Found(score.title("Black", "White"), partial(_replay_score, score)) for score in scores]


def _written(session: Session) -> tuple[str | None, list[Move]]:
    """The first position unless it is the usual one, and the moves without the passes."""
    first = session.positions[0]
    assert isinstance(first, Othello)
    usual = first == start(SIZES[None]) and session.moves
    return None if usual else write_position(first), [move for move in session.moves if move != PASS]


def write_transcript(session: Session) -> str:
    position, moves = _written(session)
    return "".join(f"{line}\n" for line in (position, "".join(moves)) if line)


def write_pgn(session: Session) -> str:
    (position, moves), last = _written(session), session.position
    assert isinstance(last, Othello)
    tags = {"Event": "?", "Date": "????.??.??", "Black": "?", "White": "?", "Result": pgn.UNFINISHED}
    if session.result and session.resigned is not None:
        tags |= {"Result": pgn.RESULTS[session.result.scores[0]], "Termination": "resignation"}
        tags |= pgn.termination(session)
    elif verdicts.verdict_of(session):
        tags["Result"] = pgn.RESULTS[0.5]
    elif session.result:
        tags["Result"] = "{}-{}".format(*last.score())
    tags |= {"Game": "Othello"} | ({"FEN": position} if position else {})
    return pgn.write(tags, [move.upper() for move in moves], tags["Result"], session.positions[0].mover == 1)


FORMATS = (
    Format("transcript", _("Transcript"), "txt", read_transcripts, write_transcript),
    Format("pgn", "PGN", "pgn", read_pgn, write_pgn),
)
