"""KIF and KIFU, the records of Kakinoki's programs. Their shorter form KI2 is read too."""

import re
from dataclasses import dataclass, field
from functools import partial
from typing import cast

from playable.core import InputError, Move, Result, _, verdicts
from playable.core.errors import RecordError, quoted
from playable.core.formats import JAPANESE, MAX_NESTING, Format, Found
from playable.core.record import MAX_MOVES
from playable.core.session import Session
from playable.games.shogi import japanese
from playable.games.shogi.japanese import MARKS, NUMERALS
from playable.games.shogi.movement import PARTS
from playable.games.shogi.pieces import BARE_BOARD, EMPTY, SQUARE, Square, spare
from playable.games.shogi.replaying import begun, play_on, play_to_foul
from playable.games.shogi.rules import Shogi
from playable.games.shogi.sfen import START, checked, give, read_sfen

SIGNATURE = re.compile(
    rf"手数-{{2}}|手合割 *:|の持ち?駒 *:"
    rf"|^(?:[0-9]{{1,5}} *[1-9][{NUMERALS}]|[{MARKS}][1-9][1-9{NUMERALS}])[歩香桂銀角飛金玉王]"
)
LIKE_A_MOVE = re.compile(
    rf"(?:[1-9][1-9{NUMERALS}]|[同仝]) ?(?:{'|'.join(japanese.KINDS)})"
    rf"|[1-9][{NUMERALS}]|\([1-9]{{2}}\)|[1-9][a-i][1-9][a-i]"
)
# No move can be written without one of these, so a numbered word that has none is an ending.
PART_OF_A_MOVE = re.compile(rf"[0-9{NUMERALS}同仝打歩香桂銀角飛金玉王馬龍竜]|パス|pass")
MAX_VALUE = 300  # characters of a header that are looked through for moves
SEATS = {"先手": 0, "下手": 0, "攻方": 0, "後手": 1, "上手": 1, "玉方": 1, "受方": 1}
HAND = re.compile(f"(?:{'|'.join(SEATS)})の?持ち?駒")
# The squares that White, who then starts, leaves empty.
TWO, FOUR, SIX, EIGHT = "8b 2b", "8b 2b 9a 1a", "8b 2b 9a 1a 8a 2a", "8b 2b 9a 1a 8a 2a 7a 3a"
HANDICAPS = {
    "平手": "",
    "香": "1a",
    "左香": "1a",
    "右香": "9a",
    "両香": "9a 1a",
    "角": "2b",
    "飛車": "8b",
    "飛": "8b",
    "飛香": "8b 1a",
    "二枚": TWO,
    "飛車角": TWO,
    "三枚": f"{TWO} 1a",
    "四枚": FOUR,
    "五枚": f"{FOUR} 8a",
    "左五枚": f"{FOUR} 2a",
    "六枚": SIX,
    "左七枚": f"{SIX} 3a",
    "右七枚": f"{SIX} 7a",
    "八枚": EIGHT,
    "七枚": f"{SIX} 3a",
    "十枚": f"{EIGHT} 6a 4a",
}
RESIGNS, MATED, FOUL = "投了", "詰み", "反則勝ち"
ON_TIME = ("切れ負け", "時間切れ", "Time-up")
DRAWS = ("千日手", "持将棋", "引き分け", "最大手数")
LOSSES = (MATED, *ON_TIME, "反則負け", "不戦敗")
WINS = (FOUL, "入玉勝ち", "宣言勝ち", "不戦勝")
ENDINGS = (RESIGNS, *DRAWS, *LOSSES, *WINS, "中断", "封じ手", "不詰", "詰")


@dataclass
class Line:
    """The main line of a game, or a variation with the moves that lead to it."""

    moves: list[str] = field(default_factory=list)
    ending: str = ""
    unknown: list[str] = field(default_factory=list)  # closing words that we do not know
    fork: int = 0  # the number of the move at which it leaves an earlier line


@dataclass
class Sheet:
    """One game as written, not yet checked."""

    headers: dict[str, str] = field(default_factory=dict)
    ranks: list[str] = field(default_factory=list)
    mover: int | None = None
    first: int = 1  # the number of its first move
    lines: list[Line] = field(default_factory=lambda: [Line()])
    tabled: bool = False  # whether its table of moves has begun

    @property
    def has_game(self) -> bool:
        return bool(self.tabled or self.ranks or self.lines[0].moves or "手合割" in self.headers)

    @property
    def title(self) -> str:
        players = [self.headers.get(side, "") for side in SEATS]
        about = (self.headers.get(key) for key in ("作品名", "作者", "棋戦", "開始日時"))
        return ", ".join(filter(None, (" – ".join(filter(None, players)), *about))) or "KIF"


def read(text: str) -> list[Found]:
    """The file's games, and after them their variations."""
    if text.isascii():
        return []
    lines = [" ".join(line.translate(japanese.NARROW).split()) for line in text.splitlines() if line]
    if not any(map(SIGNATURE.search, lines)):
        return []
    sheets = [Sheet()]
    for line in lines:
        if _begins_another(sheets[-1], line):
            sheets.append(Sheet())
        elif (
            len(sheets) > 1
            and not sheets[-1].has_game
            and re.match("[0-9]+ ", line)
            and not re.match("1 |9 8 7", line)
        ):
            sheets.pop()  # a note among the moves, and no heading after all
        if line and line[0] not in "#*&'":
            _take(sheets[-1], line)
    sheets = [sheet for sheet in sheets if sheet.has_game]
    found = [Found(sheet.title, partial(_replay, sheet, sheet.lines[0])) for sheet in sheets]
    return found + [
        Found(
            f"{sheet.title} ({line.fork}: {line.moves[line.fork - sheet.first].split('(')[0]}…)",
            partial(_replay, sheet, line),
        )
        for sheet in sheets
        for line in sheet.lines[1:]
        if len(line.moves) > line.fork - sheet.first
    ]


def _begins_another(sheet: Sheet, line: str) -> bool:
    if line.startswith("|"):
        return len(sheet.ranks) == 9
    if re.match(r"(先|後|上|下)手の持ち?駒", line) and line.split(":")[0] in sheet.headers:
        return True
    played = bool(sheet.lines[0].moves or sheet.lines[0].ending)
    if line.startswith("手数--") or re.match(r"1 ", line):
        return played and (len(sheet.lines) == 1 or sheet.lines[-1].fork > 1 or bool(sheet.lines[-1].moves))
    return sheet.tabled and (line.startswith("#KIF") or _is_header(line))


def _is_header(line: str) -> bool:
    """An opening may be named after a move, but a value that is nothing but moves is no header."""
    header = re.match(rf"(?!変化|まで)([^ 0-9#*&'{MARKS}:(][^:(]*):(.*)", line)
    if not header or LIKE_A_MOVE.search(header[1]):
        return False
    return header[1].strip() == "戦型" or not re.fullmatch(
        rf"(?> ?{japanese.MOVE} ?)+", header[2][:MAX_VALUE]
    )


def _take(sheet: Sheet, text: str) -> None:
    line = sheet.lines[-1]
    if fork := re.match(r"変化 *: *([0-9]{1,5})", text):
        _fork(sheet, int(fork[1]))
    elif numbered := re.match(r"([0-9]{1,5})(?:[ \t.]+|(?=[1-9][一二三四五六七八九]|同))(.+)", text):
        _add(sheet, int(numbered[1]), " ".join(numbered[2].split()))
    elif text[0] in MARKS:
        for move in re.split(f"[{MARKS}]", text)[1:]:
            _add(sheet, None, move.strip())
    elif text.startswith("まで"):
        line.ending = line.ending or _summed_up(text)
    elif text.startswith("手数--"):
        sheet.tabled = True
    elif text.startswith("|"):
        sheet.ranks.append(text)
    elif text[:2] in SEATS and text[2:] == "番":
        sheet.mover = SEATS[text[:2]]
    elif _is_header(text):
        key, _colon, value = text.partition(":")
        sheet.headers[key.strip()] = value.strip()
    elif LIKE_A_MOVE.search(text) and not text.startswith("手数="):  # which names a diagram's last move
        line.moves.append(text)  # to be played, or else refused by its number


def _add(sheet: Sheet, number: int | None, text: str) -> None:
    line = sheet.lines[-1]
    if number is not None and not sheet.tabled and text.startswith("8 7 6"):  # a diagram's file numbers
        return
    sheet.tabled = True
    if ending := next((word for word in ENDINGS if text.startswith(word)), None):
        line.ending = line.ending or ending
        return
    if number is not None and not PART_OF_A_MOVE.search(re.sub(r"\( ?[0-9]+:.*", "", text)):
        line.unknown.append(text)
        return
    line.moves += line.unknown  # they were no endings, since the game goes on
    line.unknown.clear()
    if number is not None and not line.moves and not line.fork and sheet.ranks:
        sheet.first = number
    if len(line.moves) <= MAX_MOVES:
        line.moves.append(text)


def _fork(sheet: Sheet, number: int) -> None:
    """A variation leaves the line that was written last."""
    if len(sheet.lines) > MAX_NESTING:
        raise RecordError(_("A game has more than the limit of {n} variations.", n=MAX_NESTING))
    before = sheet.lines[-1].moves
    kept = min(max(0, number - sheet.first), len(before))
    sheet.lines.append(Line(before[:kept], fork=sheet.first + kept))


def _summed_up(text: str) -> str:
    """The ending in a last line such as まで64手で後手の勝ち, where no move gave it."""
    named = next((word for word in (*DRAWS, "時間切れ", "反則負け", FOUL, "入玉勝ち") if word in text), "")
    winner = re.search(f"({'|'.join(SEATS)})の勝ち", text)
    return named or (winner[1] if winner else "")


def _start(sheet: Sheet) -> Shogi:
    if sheet.ranks:
        if len(sheet.ranks) != 9:
            raise InputError(_("A shogi board has 9 ranks, not {n}.", n=len(sheet.ranks)))
        board = bytearray(BARE_BOARD)
        board[:81] = b"".join(map(japanese.read_rank, sheet.ranks))
        mover = int(any(key.startswith("上手") and HAND.fullmatch(key) for key in sheet.headers))
    else:
        name = sheet.headers.get("手合割") or "平手"
        removed = HANDICAPS.get(name.removesuffix("ち").removesuffix("落"))
        if removed is None:
            raise InputError(_("The handicap “{name}” needs a board diagram.", name=quoted(name)))
        board, mover = bytearray(read_sfen(START).board), int(bool(removed))
        for square in removed.split():
            board[SQUARE[square]] = EMPTY
    hands = {SEATS[key[:2]]: text for key, text in sheet.headers.items() if HAND.fullmatch(key)}
    for seat, text in sorted(hands.items(), key=lambda hand: japanese.ALL_THE_REST in hand[1]):
        if japanese.ALL_THE_REST in text:
            for kind, count in spare(board).items():
                give(board, seat, kind, max(0, count))
        else:
            japanese.read_hand(text, board, seat)
    return checked(board, mover if sheet.mover is None else sheet.mover, strict=False)


def _replay(sheet: Sheet, line: Line) -> Session:
    session = begun(_start(sheet))

    def spell(text: str) -> Move:
        return japanese.read_move(text, cast("Shogi", session.position), _last(session.moves))

    (play_to_foul if line.ending in (FOUL, "反則負け") else play_on)(session, line.moves, spell, sheet.first)
    mover = session.position.mover
    if line.ending == RESIGNS or line.ending in SEATS:
        verdicts.lose(session, 1 - SEATS[line.ending] if line.ending in SEATS else mover)
    elif line.ending in (*LOSSES, *WINS):
        how = verdicts.ON_TIME if line.ending in ON_TIME else verdicts.FORFEIT
        verdicts.lose(session, mover if line.ending in LOSSES else 1 - mover, how)
    elif line.ending in DRAWS:
        verdicts.draw(session)
    return session


def _last(moves: list[Move]) -> Square | None:
    return PARTS[moves[-1]][1] if moves else None


def write(session: Session) -> str:
    positions = cast("list[Shogi]", session.positions)
    lines = ["#KIF version=2.0 encoding=UTF-8", *_setting(positions[0]), "手数----指手---------消費時間--"]
    moves = [
        japanese.write_move(move, positions[n], _last(session.moves[max(0, n - 1) : n]))
        for n, move in enumerate(session.moves)
    ]
    moves += [_ending(session, session.result)] if session.result else []
    return "\n".join([*lines, *(f"{n:>4} {move}" for n, move in enumerate(moves, 1))]) + "\n"


def _setting(start: Shogi) -> list[str]:
    for name, removed in HANDICAPS.items():
        header = f"{name}落ち" if removed else name
        if _start(Sheet({"手合割": header})) == start:
            return [f"手合割：{header}", *(["下手：", "上手："] if removed else ["先手：", "後手："])]
    return [*japanese.write_diagram(start), "先手：", "後手："]


def _ending(session: Session, result: Result) -> str:
    winners, mover = result.winners, session.position.mover
    repeated = session.visits >= 4
    if not winners:
        return "千日手" if repeated else "持将棋"
    if session.position.result():
        return MATED
    if mover not in winners:
        if result.ending == verdicts.ON_TIME:
            return ON_TIME[0]
        return "反則負け" if repeated or result.ending == verdicts.FORFEIT else RESIGNS
    # KIF has no word for resigning out of turn.
    return FOUL if repeated else "入玉勝ち" if session.resigned is None else "不戦勝"


KIF = Format("kif", "KIF", "kifu", read, write, encodings=JAPANESE)
