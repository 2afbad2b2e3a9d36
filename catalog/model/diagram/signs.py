"""The signs of a diagram's rows, and what each stands for."""

import re
from collections.abc import Collection
from dataclasses import dataclass

from catalog.model.diagram.setting import CIRCLE, CROSS, TALLEST_STACK, Colour, DiagramError, Piece, quoted

NO_CELL = "#"
DOTS, DASHES = set(".,+·"), set("-_")
_STONES: dict[Colour, str] = {
    "black": "xX●•⬤⚫⛂",
    "white": "oO0○◯⚪⛀",
    "red": "@🔴",
    "blue": "%🔵",
    "green": "🟢",
    "yellow": "🟡",
}
COLOURS = {sign: colour for colour, signs in _STONES.items() for sign in signs}
ENGLISH, ITALIAN = "KQRBNP", "RDTACP"
DRAWN = {
    **{sign: Piece((colour,)) for sign, colour in COLOURS.items()},
    **{sign: Piece(("white",), man) for sign, man in zip("♔♕♖♗♘♙", ENGLISH, strict=True)},
    **{sign: Piece(("black",), man) for sign, man in zip("♚♛♜♝♞♟", ENGLISH, strict=True)},
    "⛁": Piece(("white", "white")),
    "⛃": Piece(("black", "black")),
}
MARKS = {"*": CIRCLE, "×": CROSS, "?": "?", "!": "!"}

_NUMBERED = re.compile(r"([xXoO@%]?)([1-9][0-9]{0,2})")
_SIGN = re.compile(r"\([^()]*\)|\S")
_FEN = re.compile(r"((?:[A-Za-z0-9]+/)+[A-Za-z0-9]+)(?: +[wb](?: .*)?)?")


@dataclass(frozen=True, slots=True)
class Row:
    line: int
    indent: int
    signs: list[str]


def is_fen(text: str) -> bool:
    return bool(_FEN.fullmatch(text.strip()))


def rows_in(line: int, text: str) -> list[Row]:
    """One row, or all those of a FEN, or none for the ruled edge of a board typed as a table."""
    if fen := _FEN.fullmatch(text.strip()):
        ranks = re.sub(r"[0-9]{1,2}", lambda gap: "." * int(gap[0]), fen[1]).split("/")
        return [Row(line, 0, list(rank)) for rank in ranks]
    if "--" in text and set(text) & set("+|") and set(text) <= set("+|-: \t"):
        return []
    if re.search(r"\t\t|\| *\|", text.strip()):
        raise DiagramError(line, "a cell of this row is blank", "Write “.” for an empty cell.")
    words = re.sub(r"(?<=\S)[,;]|\|", " ", text).split()
    signs = [
        sign
        for word in words
        for sign in ([word] if len(words) > 1 and _NUMBERED.fullmatch(word) else _SIGN.findall(word))
    ]
    return [Row(line, len(text) - len(text.lstrip()), signs)] if signs else []


def letters_among(signs: Collection[str]) -> set[str]:
    return {sign.upper() for sign in signs if sign.isalpha() and sign not in DRAWN}


def chess_alphabet(signs: Collection[str], *, italian: bool) -> str:
    """R is a rook or a king (re): the other letters tell which, or else the language of the keys."""
    letters = letters_among(signs)
    if letters & set("KQBN"):
        return ENGLISH
    return ITALIAN if italian or letters & set("DTAC") else ENGLISH


def meaning(sign: str, line: int, alphabet: str) -> Piece | str:
    """A piece, a mark, or nothing. Letters are chessmen where there is an `alphabet`, and marks elsewhere."""
    if sign in DOTS | DASHES:
        return ""
    if known := DRAWN.get(sign) or MARKS.get(sign):
        return known
    if numbered := _NUMBERED.fullmatch(sign):
        colour = COLOURS[numbered[1] or "ox"[int(numbered[2]) % 2]]
        return Piece((colour,), number=numbered[2])
    if sign.startswith("("):
        return _stack(sign, line)
    if not (sign.isascii() and sign.isalpha()):
        raise DiagramError(
            line,
            f"{quoted(sign)} is not a sign that a row can hold",
            "Write “.” for an empty cell, “x” and “o” for black and white, and “#” for no cell.",
        )
    if not alphabet:
        return sign
    if sign.upper() not in alphabet:
        raise DiagramError(
            line,
            f"{quoted(sign)} is not one of the chessmen {' '.join(alphabet)}",
            f"To show a letter, add a line such as “marks: a1={sign}”.",
        )
    return Piece(("white" if sign.isupper() else "black",), ENGLISH[alphabet.index(sign.upper())])


def _stack(sign: str, line: int) -> Piece:
    stones = sign[1:-1]
    if not stones or not set(stones) <= COLOURS.keys():
        advice = "Write its pieces from the bottom up, with no spaces, as in “(xxo)”."
        raise DiagramError(line, f"{quoted(sign)} is not a stack", advice)
    if len(stones) > TALLEST_STACK:
        advice = f"Show {TALLEST_STACK} at most, or one piece with a number, as in “x{len(stones)}”."
        raise DiagramError(line, f"a stack has {len(stones)} pieces", advice)
    return Piece(tuple(COLOURS[stone] for stone in stones))
