"""A diagram in words, for those who do not see it."""

from collections.abc import Iterable, Iterator
from typing import get_args

from catalog.model.base import Language
from catalog.model.diagram.setting import (
    CHEQUERED,
    CIRCLE,
    CROSS,
    ON_POINTS,
    Board,
    Colour,
    Piece,
    Route,
    Setting,
    Spot,
)

LONGEST_LIST = 32  # nobody can follow more by ear, so they are only counted

# English, then Italian. A slash parts the singular from the plural.
WORDS = {
    "squares": ("Board of squares", "Tavoliere a caselle"),
    "chequers": ("Chequered board", "Scacchiera"),
    "dama": ("Draughts board", "Damiera"),
    "points": ("Board of points", "Tavoliere a intersezioni"),
    "go": ("Go board", "Goban"),
    "alquerque": ("Board of points with diagonals", "Tavoliere a intersezioni con diagonali"),
    "lines": ("Board of points and lines", "Tavoliere a punti e linee"),
    "hexagons": ("Board of hexagons", "Tavoliere a esagoni"),
    "hex": ("Hex board", "Tavoliere di Hex"),
    "triangles": ("Board of points on a triangular grid", "Tavoliere a reticolo triangolare"),
    "by": ("{} by {}", "{} per {}"),
    "cells": ("{} cells in {} rows", "{} caselle su {} righe"),
    "spots": ("{} points in {} rows", "{} punti su {} righe"),
    "bare": ("no pieces", "nessun pezzo"),
    "coloured": ("{colour} {thing}", "{thing} {colour}"),
    "at": ("{} at {}", "{} in {}"),
    "span": ("{} to {}", "da {} a {}"),
    "stone": ("stone/stones", "pietra/pietre"),
    "piece": ("piece/pieces", "pedina/pedine"),
    "crowned": ("king/kings", "dama/dame"),
    "K": ("king/kings", "re/re"),
    "Q": ("queen/queens", "donna/donne"),
    "R": ("rook/rooks", "torre/torri"),
    "B": ("bishop/bishops", "alfiere/alfieri"),
    "N": ("knight/knights", "cavallo/cavalli"),
    "P": ("pawn/pawns", "pedone/pedoni"),
    "stack": ("stack/stacks", "pila/pile"),
    "upwards": ("{} (from the bottom: {})", "{} (dal basso: {})"),
    "numbered": ("numbered", "numeri"),
    "line": ("line/lines", "linea/linee"),
    "arrow": ("arrow/arrows", "freccia/frecce"),
    "from": ("from {} to {}", "da {} a {}"),
    "then": (", then ", ", poi "),
    "highlight": ("highlighted", "in evidenza"),
    CIRCLE: ("circle/circles", "cerchio/cerchi"),
    CROSS: ("cross/crosses", "croce/croci"),
    "label": ("mark “{}”", "segno «{}»"),
}
FEMININE = ("stone", "piece", "crowned", "Q", "R")
ITALIAN_COLOURS = {
    "white": ("bianco", "bianchi", "bianca", "bianche"),
    "black": ("nero", "neri", "nera", "nere"),
    "red": ("rosso", "rossi", "rossa", "rosse"),
    "blue": ("blu", "blu", "blu", "blu"),
    "green": ("verde", "verdi", "verde", "verdi"),
    "yellow": ("giallo", "gialli", "gialla", "gialle"),
}


def describe(setting: Setting, language: Language) -> str:
    speaker = _Speaker(setting.board, language)
    sentences = [
        speaker.outline(),
        *speaker.routes("line", setting.lines),
        *speaker.pieces(setting.pieces),
        *speaker.marks(setting.marks, setting.highlights),
        *speaker.routes("arrow", setting.arrows),
    ]
    return " ".join(f"{sentence[0].upper()}{sentence[1:]}." for sentence in sentences)


class _Speaker:
    def __init__(self, board: Board, language: Language) -> None:
        self.board, self.italian = board, language == "it"

    def word(self, key: str, count: int = 1) -> str:
        return WORDS[key][self.italian].split("/")[count > 1]

    def colour(self, colour: Colour, thing: str, count: int = 1) -> str:
        return ITALIAN_COLOURS[colour][2 * (thing in FEMININE) + (count > 1)] if self.italian else colour

    def outline(self) -> str:
        board = self.board
        if board.is_whole:
            size = self.word("by").format(board.columns, board.rows)
        else:
            size = self.word("spots" if board.style in ON_POINTS else "cells")
            size = size.format(len(board.letters), board.rows)
        return f"{self.word(board.style)}, {size}"

    def places(self, spots: Iterable[Spot]) -> list[str]:
        """Row by row from the bottom. Three or more side by side are said as one span."""
        runs: list[list[Spot]] = []
        for x, y in sorted(spots, key=lambda spot: spot[::-1]):
            if runs and runs[-1][-1] == (x - 2, y):
                runs[-1].append((x, y))
            else:
                runs.append([(x, y)])
        places = []
        for names in (list(map(self.board.name, run)) for run in runs):
            places += [self.word("span").format(names[0], names[-1])] if len(names) > 2 else names
        return places

    def placed(self, things: str, spots: list[Spot]) -> str:
        places = self.places(spots)
        if len(spots) == 1:
            return self.word("at").format(things, places[0])
        return f"{len(spots)} {things}" + f": {', '.join(places)}" * (len(places) <= LONGEST_LIST)

    def pieces(self, pieces: dict[Spot, Piece]) -> Iterator[str]:
        if not pieces:
            yield self.word("bare")
        numbered = sorted((int(piece.number), spot) for spot, piece in pieces.items() if piece.number)
        told = {spot for _, spot in numbered[:LONGEST_LIST]}
        kinds: dict[Piece, list[Spot]] = {}
        for spot, piece in pieces.items():
            if spot not in told:
                kinds.setdefault(Piece(piece.colours, piece.chessman), []).append(spot)
        for piece in sorted(kinds, key=_precedence):
            yield self.placed(self.kind(piece, len(kinds[piece])), kinds[piece])
        if numbered:
            moves = (
                self.placed(f"{number}, {self.kind(pieces[spot], 1)}", [spot])
                for number, spot in numbered[:LONGEST_LIST]
            )
            yield f"{self.word('numbered')}: {'; '.join(moves)}"

    def kind(self, piece: Piece, count: int) -> str:
        style, (colour, *above) = self.board.style, piece.colours
        thing = piece.chessman or ("stone" if style in ("go", "points", "hex") else "piece")
        if above == [colour] and style in CHEQUERED:
            thing = "crowned"
        elif above:
            colours = ", ".join(self.colour(each, thing) for each in piece.colours)
            return self.word("upwards").format(self.word("stack", count), colours)
        words = self.word("coloured")
        return words.format(colour=self.colour(colour, thing, count), thing=self.word(thing, count))

    def marks(self, marks: dict[Spot, str], highlights: list[Spot]) -> Iterator[str]:
        for mark in sorted(set(marks.values()), key=lambda mark: (len(mark), mark)):
            spots = [spot for spot in marks if marks[spot] == mark]
            if mark in (CIRCLE, CROSS):
                yield self.placed(self.word(mark, len(spots)), spots)
            else:
                yield f"{self.word('label').format(mark)}: {', '.join(self.places(spots))}"
        if highlights:
            yield f"{self.word('highlight')}: {', '.join(self.places(highlights))}"

    def routes(self, kind: str, routes: list[Route]) -> Iterator[str]:
        told = []
        for first, second, *others in (map(self.board.name, route) for route in routes):
            told.append(self.word("then").join([self.word("from").format(first, second), *others]))
        if told:
            yield f"{self.word(kind, len(told))} {'; '.join(told)}"


def _precedence(piece: Piece) -> tuple[int, int, int]:
    return get_args(Colour).index(piece.colours[-1]), "KQRBNP".index(piece.chessman), len(piece.colours)
