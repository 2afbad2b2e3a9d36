"""Moves, hands and board diagrams as Japanese records write them."""

import re

from playable.core import InputError, Move, Seat, _
from playable.core.errors import AmbiguousMoveError, IllegalMoveError, UnreadableMoveError, quoted
from playable.games.shogi import pieces
from playable.games.shogi.movement import DROPPED, PARTS
from playable.games.shogi.pieces import GOTE, KIND, LETTERS, NAMES, SQUARE, SQUARE_NAMES, Piece, Square
from playable.games.shogi.rules import Shogi
from playable.games.shogi.sfen import give

NUMERALS = "一二三四五六七八九"
WIDE_DIGITS = "１２３４５６７８９"
NARROW = {wide: wide - 0xFEE0 for wide in range(0xFF01, 0xFF5F)} | {0x3000: 32, 0xA0: 32}
SIGNS = dict(enumerate("歩香桂銀角飛金玉と杏圭全馬龍", pieces.PAWN))
IN_MOVES = SIGNS | {kind + pieces.PROMOTED: "成" + SIGNS[kind] for kind in range(pieces.LANCE, pieces.BISHOP)}
KINDS = {sign: kind for signs in (SIGNS, IN_MOVES) for kind, sign in signs.items()}
KINDS |= {"王": pieces.KING, "竜": pieces.DRAGON}
MARKS = "▲△▼▽☗☖⛊⛉"  # of the side that moves
MOVE = (
    rf"[{MARKS}]? *(?:(?P<file>[1-9])(?P<rank>[1-9{NUMERALS}]) *同?|[同仝]) *(?P<piece>{'|'.join(KINDS)})"
    r"(?P<way>[右左直上引寄行入]*)(?P<deed>不成|成|打|生)? *(?:\((?P<start>[0-9]{2})\))?"
)
TIME = r" *(\([0-9 :./]*\)?)? *\+?"
ALL_THE_REST = "残り全部"


def read_move(text: str, position: Shogi, last: Square | None) -> Move:
    """In USI. `last` is where the previous move ended, which 同 stands for."""
    parts = re.fullmatch(MOVE + TIME, text)
    if not parts or (not parts["file"] and last is None):
        raise UnreadableMoveError(_("“{move}” is not a move in Japanese notation.", move=quoted(text)))
    kind, plus = KINDS[parts["piece"]], "+" * (parts["deed"] == "成")
    end = _square(parts["file"], parts["rank"]) if parts["file"] else last or 0
    drop = f"{LETTERS[kind]}*{SQUARE_NAMES[end]}{plus}"
    if parts["deed"] == "打" or "0" in (parts["start"] or ""):
        return drop
    if parts["start"]:
        start = _square(*parts["start"])
        if position.board[start] and position.board[start] & KIND != kind:
            why = _(
                "The piece on {square} is not the one named: {piece}.",
                square=SQUARE_NAMES[start],
                piece=NAMES[kind],
            )
            raise IllegalMoveError(why)
        return SQUARE_NAMES[start] + SQUARE_NAMES[end] + plus
    steps = [PARTS[move][:2] for move in position.moves() if move[1] != "*"]
    starts = sorted({start for start, to in steps if to == end and position.board[start] & KIND == kind})
    if not starts and not plus and kind < pieces.KING:
        return drop
    starts = _narrowed(starts, end, parts["way"], position.mover)
    if len(starts) != 1:
        error = AmbiguousMoveError if starts else IllegalMoveError
        raise error(_("“{move}” fits {n} pieces, not one.", move=quoted(text), n=len(starts)))
    return SQUARE_NAMES[starts[0]] + SQUARE_NAMES[end] + plus


def write_move(move: Move, position: Shogi, last: Square | None) -> str:
    start, end, extra = PARTS[move]
    place = "同　" if end == last else WIDE_DIGITS[8 - end % 9] + NUMERALS[end // 9]
    if start == DROPPED:
        return f"{place}{SIGNS[extra]}打"
    return f"{place}{IN_MOVES[position.board[start] & KIND]}{'成' * bool(extra)}({move[0]}{start // 9 + 1})"


def read_rank(line: str) -> bytes:
    """One line of a diagram, from between its bars."""
    cells = re.findall(r"([vV^]?) ?([^ vV^])", line.strip("|").split("|")[0])
    if len(cells) != 9 or any(sign not in KINDS and sign not in "・･.·" for _side, sign in cells):
        raise InputError(_("The rank “{text}” does not have 9 squares.", text=quoted(line)))
    return bytes(KINDS[sign] + GOTE * (side.lower() == "v") if sign in KINDS else 0 for side, sign in cells)


def read_hand(text: str, board: bytearray, seat: Seat) -> None:
    text = text.replace("なし", "").replace(" ", "").replace("、", "")
    held = rf"([歩香桂銀角飛金])([0-9]{{1,2}}|十?[{NUMERALS}]?)"
    if re.sub(held, "", text):
        raise InputError(_("“{text}” is not a list of pieces in hand.", text=quoted(text)))
    for sign, count in re.findall(held, text):
        numerals = sum(f" {NUMERALS}十".find(numeral) for numeral in count)
        give(board, seat, KINDS[sign], int(count) if count.isdecimal() else numerals or 1)


def write_diagram(position: Shogi) -> list[str]:
    def hand(seat: Seat) -> str:
        held = pieces.hand(position.board, seat).items()
        return "　".join(SIGNS[kind] + _count(count) for kind, count in held) or "なし"

    def cell(piece: Piece) -> str:
        return " v"[pieces.owner(piece)] + SIGNS.get(piece & KIND, "・")

    edge = f"+{'-' * 27}+"
    ranks = [f"|{''.join(map(cell, position.board[9 * n : 9 * n + 9]))}|{NUMERALS[n]}" for n in range(9)]
    files = "  " + " ".join(reversed(WIDE_DIGITS))
    turn = ["後手番"] * position.mover
    return [f"後手の持駒：{hand(1)}", files, edge, *ranks, edge, f"先手の持駒：{hand(0)}", *turn]


def _count(count: int) -> str:
    return "十" * (count >= 10) + ("" if count in (1, 10) else NUMERALS[count % 10 - 1])


def _square(file: str, rank: str) -> Square:
    return SQUARE[file + "abcdefghi"[NUMERALS.index(rank) if rank in NUMERALS else int(rank) - 1]]


def _narrowed(starts: list[Square], end: Square, way: str, mover: Seat) -> list[Square]:
    """By the words that tell like pieces apart: up, back, across, straight up, left, right."""
    sign = -1 if mover else 1
    for words, rise in (("上行入直", 1), ("寄", 0), ("引", -1)):
        if set(way) & set(words):
            starts = [start for start in starts if sign * max(-1, min(1, start // 9 - end // 9)) == rise]
    if "直" in way:
        return [start for start in starts if start % 9 == end % 9]
    for word, side in (("右", sign), ("左", -sign)):
        if word in way and starts:
            return [max(starts, key=lambda start: side * (start % 9))]
    return starts
