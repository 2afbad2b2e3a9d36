"""A diagram's text, as people type and paste it: `key: value` lines, and rows of signs."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from itertools import pairwise
from typing import TypeVar
from unicodedata import normalize

from catalog.model.diagram import signs
from catalog.model.diagram.layout import lay_out, without_coordinates
from catalog.model.diagram.setting import (
    CHEQUERED,
    CIRCLE,
    CROSS,
    Board,
    DiagramError,
    Piece,
    Route,
    Setting,
    Spot,
    Style,
    quoted,
)
from playable.core.errors import nearest

T = TypeVar("T")

LONGEST_TEXT = 10_000  # characters
JOINER = "\u200d"  # unseen, but part of some emoji
ITALIAN_KEYS = {
    "tavoliere": "board",
    "didascalia": "caption",
    "descrizione": "alt",
    "coordinate": "coordinates",
    "frecce": "arrows",
    "linee": "lines",
    "segni": "marks",
    "evidenzia": "highlight",
}
KEYS = {key: key for key in ITALIAN_KEYS.values()} | ITALIAN_KEYS
LISTS = ("arrows", "lines", "marks", "highlight")  # these may take several lines
_STYLES: dict[Style, str] = {
    "squares": "caselle quadrati",
    "chequers": "checkers chess draughts scacchiera scacchi",
    "dama": "damiera",
    "points": "gomoku punti intersezioni",
    "go": "goban",
    "alquerque": "",
    "lines": "linee",
    "hexagons": "esagoni",
    "hex": "",
    "triangles": "triangoli",
}
STYLES = {word: style for style, words in _STYLES.items() for word in (style, *words.split())}
ANSWERS = dict.fromkeys(("yes", "sì", "si", "on", "true"), True) | dict.fromkeys(
    ("no", "off", "false"), False
)
MARKS = dict.fromkeys(("", "o", "*", "circle", "cerchio"), CIRCLE) | dict.fromkeys(
    ("x", "cross", "croce"), CROSS
)

_KEYED = re.compile(r"\s*([^\W\d_]{2,})\s*:(.*)")
_DASHES = str.maketrans(dict.fromkeys("‐‑‒–—−", "-"))


@dataclass(frozen=True, slots=True)
class Said:
    line: int
    key: str  # as it was written
    words: str


def read(source: str) -> Setting:
    keyed, drawn = _sorted_lines(source)
    rows = without_coordinates([row for line, text in drawn for row in signs.rows_in(line, text)])
    if not rows:
        raise DiagramError(1, "the diagram has no rows", "Add a line for each row, such as “. x o”.")
    _refuse_two_blanks(rows)
    used = {sign for row in rows for sign in row.signs}
    said = {key: lines[0] for key, lines in keyed.items() if lines}
    style: Style = "chequers" if _is_chess(used) or signs.is_fen(drawn[0][1]) else "squares"
    if "board" in said:
        style = _one_of(STYLES, said["board"].words, said["board"].line, "a kind of board")
    italian = any(line.key in ITALIAN_KEYS for line in said.values())
    alphabet = signs.chess_alphabet(used, italian=italian) if style in CHEQUERED else ""
    board, cells = lay_out(style, rows)
    shown = {spot: signs.meaning(sign, line, alphabet) for spot, (sign, line) in cells.items()}
    marks = {spot: mark for spot, mark in shown.items() if mark and isinstance(mark, str)}
    asked = said.get("coordinates", Said(1, "coordinates", "yes"))
    return Setting(
        board,
        pieces={spot: piece for spot, piece in shown.items() if isinstance(piece, Piece)},
        marks=marks | dict(_mark(board, *item) for item in _items(keyed["marks"])),
        highlights=list(dict.fromkeys(_spot(board, *item) for item in _items(keyed["highlight"]))),
        arrows=[_route(board, *item) for item in _items(keyed["arrows"])],
        lines=[_route(board, *item) for item in _items(keyed["lines"])],
        coordinates=_one_of(ANSWERS, asked.words, asked.line, "“yes” or “no”"),
        caption=said["caption"].words if "caption" in said else "",
        alt=said["alt"].words if "alt" in said else "",
    )


def _sorted_lines(source: str) -> tuple[dict[str, list[Said]], list[tuple[int, str]]]:
    """The lines under each key, and the others with their numbers."""
    if len(source) > LONGEST_TEXT:
        raise DiagramError(1, f"the diagram is over {LONGEST_TEXT:,} characters long", "Close it with “```”.")
    keyed: dict[str, list[Said]] = {key: [] for key in KEYS.values()}
    drawn = []
    # A word processor's soft break ends a row, but no line of the file.
    lines = enumerate(source.split("\n"), 1)
    for line, typed in ((line, part) for line, whole in lines for part in whole.splitlines()):
        text = "".join(char for char in typed if char.isprintable() or char.isspace() or char == JOINER)
        if found := _KEYED.fullmatch(text):
            key = _one_of(KEYS, found[1], line, "a key of a diagram")
            if keyed[key] and key not in LISTS:
                raise DiagramError(line, f"{quoted(found[1])} is given twice", "Keep one of the two lines.")
            keyed[key].append(Said(line, found[1].lower(), _unquoted(" ".join(found[2].split()))))
        elif text.strip():
            drawn.append((line, _plain(text)))
    return keyed, drawn


def _unquoted(words: str) -> str:
    """Those who know YAML put a value in quotes."""
    return words[1:-1] if re.fullmatch(r'"[^"]*"', words) else words


def _plain(text: str) -> str:
    """Without a word processor's ellipses, dashes and spaces, or the selectors that follow an emoji."""
    return re.sub(f"[\ufe0e\ufe0f{JOINER}]", "", normalize("NFKC", text)).translate(_DASHES)


def _refuse_two_blanks(rows: list[signs.Row]) -> None:
    dashed = [row for row in rows if signs.DASHES.intersection(row.signs)]
    if dashed and any("." in row.signs for row in rows):
        advice = "Write “.” for an empty cell, and “#” where the board has no cell."
        raise DiagramError(dashed[0].line, "dots and dashes both stand for an empty cell", advice)


def _is_chess(used: set[str]) -> bool:
    """Lone letters such as a, b and c are likelier to be marks."""
    letters = signs.letters_among(used)
    return (
        any(signs.DRAWN[sign].chessman for sign in used & signs.DRAWN.keys())
        or (bool(letters - {"B"}) and letters <= set(signs.ENGLISH))
        or ("R" in letters and letters <= set(signs.ITALIAN))
    )


def _one_of(known: Mapping[str, T], word: str, line: int, what: str) -> T:
    if (wanted := _plain(word).lower()) not in known:
        likely = " or ".join(map(quoted, nearest(wanted, known)[:2]))
        raise DiagramError(line, f"{quoted(word)} is not {what}", f"Did you mean {likely}?")
    return known[wanted]


def _items(lines: list[Said]) -> list[tuple[str, int]]:
    """Commas or spaces part the items of a list."""
    items = []
    for said in lines:
        words = re.sub(r" ?(?:-*>|[-→➔]+) ?", "-", _plain(said.words).strip("[]."))
        items += [(item, said.line) for item in re.findall(r"[^\s,;]+", re.sub(" ?= ?", "=", words))]
    return items


def _spot(board: Board, name: str, line: int) -> Spot:
    if name.lower() in board.spots:
        return board.spots[name.lower()]
    names = list(board.spots)
    advice = f"Its cells go from {names[0]}, at the lower left, to {names[-1]}."
    raise DiagramError(line, f"the board has no cell {quoted(name)}", advice)


def _route(board: Board, item: str, line: int) -> Route:
    names = re.split(r"(?<=[0-9])[-x×:](?=[A-Za-z])", item)
    route = tuple(_spot(board, name, line) for name in names)
    if len(route) < 2 or any(here == there for here, there in pairwise(route)):
        advice = "Join cells with dashes, as in “a1-b2” or “a1-c3-e1”."
        raise DiagramError(line, f"{quoted(item)} does not go from one cell to another", advice)
    return route


def _mark(board: Board, item: str, line: int) -> tuple[Spot, str]:
    name, _, label = item.partition("=")
    if name.lower() in MARKS or len(mark := MARKS.get(label.lower(), label)) > 3:
        advice = "Write “a1” for a circle, “a1=x” for a cross, or up to three characters, as in “a1=A”."
        raise DiagramError(line, f"{quoted(item)} is not a mark", advice)
    return _spot(board, name, line), mark
