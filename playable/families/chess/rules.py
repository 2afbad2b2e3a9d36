"""Chess in which a captured man goes back to its owner, who may drop it in place of a move.

A move is written `a1-b3`, and a drop `R@b2`.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache
from typing import ClassVar

from playable.core import (
    NO_CELLS,
    PASS,
    Cell,
    Cells,
    Event,
    Grid,
    InputError,
    Move,
    Pick,
    Position,
    Result,
    Seat,
    Text,
    Who,
    _,
    drawn,
    members,
    won_by,
)
from playable.core.errors import quoted
from playable.families.chess.kinds import Kind, reach

Man = int  # an index into a position's squares and kinds
Squares = tuple[Cell, ...]
Way = tuple[Man, Cell]  # who moves, and where to

IN_HAND: Cell = 16  # beyond the largest board
DIGITS = b"0123456789abcdefg"
CHECKMATE, STALEMATE = _("Checkmate."), _("Stalemate: no move, and no check.")


@dataclass(frozen=True, slots=True)
class Chessmen(Position):
    """White's men come first, then Black's in the same order."""

    board: ClassVar[Grid]

    kinds: tuple[Kind, ...]
    squares: Squares
    mover: Seat

    def men(self, seat: Seat) -> range:
        each = len(self.squares) // 2
        return range(seat * each, seat * each + each)

    def held(self, seat: Seat) -> Cells:
        """The squares that a side stands on."""
        cells = NO_CELLS
        for man in self.men(seat):
            cells |= 1 << self.squares[man]
        return cells & self.board.all

    def in_hand(self, seat: Seat) -> list[Man]:
        return [man for man in self.men(seat) if self.squares[man] == IN_HAND]

    def targets(self, man: Man, taken: Cells, prey: Cells) -> Cells:
        """Where a man could go, given the taken squares and those that it may capture on."""
        kind, square = self.kinds[man], self.squares[man]
        if square == IN_HAND:
            return self.board.all & ~taken
        seen = reach(self.board, kind.gait, square, taken)
        struck = reach(self.board, kind.capturing, square, taken) if kind.capturing else seen
        return seen & ~taken | struck & prey

    def written(self, man: Man, end: Cell) -> Move:
        names, start = self.board.names, self.squares[man]
        return (
            f"{self.kinds[man].letter}@{names[end]}" if start == IN_HAND else f"{names[start]}-{names[end]}"
        )

    def way(self, move: Move) -> Way:
        end = self.board.index[move[-2:]]
        if move[1] == "@":
            return next(man for man in self.men(self.mover) if self.kinds[man].letter == move[0]), end
        return self.squares.index(self.board.index[move[:2]]), end

    def squares_after(self, man: Man, end: Cell) -> Squares:
        squares = list(self.squares)
        if end in squares:
            squares[squares.index(end)] = IN_HAND
        squares[man] = end
        return tuple(squares)

    def checkers(self) -> list[Man]:
        """The men that give check to the mover."""
        return []

    def picks(self, move: Move) -> tuple[Pick, ...]:
        return tuple(move.replace("@", "-").split("-"))

    def movers_first(self) -> Squares:
        """The squares, with the mover's men ahead: colours do not matter to a key."""
        each = len(self.squares) // 2
        return self.squares[each:] + self.squares[:each] if self.mover else self.squares

    def events(self, move: Move) -> list[Event]:
        if move == PASS:
            return list(Position.events(self, move))
        man, square = self.way(move)
        who, piece, start, end = Who(self.mover), self.kinds[man].name, move[:2], move[-2:]
        if self.squares[man] == IN_HAND:
            return [Event(_("{who} drops the {piece} on {end}.", who=who, piece=piece, end=end), (end,))]
        if square in self.squares:
            prey = self.kinds[self.squares.index(square)].name
            text = _(
                "{who} captures the {prey} on {end} with the {piece}.",
                who=who,
                prey=prey,
                end=end,
                piece=piece,
            )
        else:
            text = _(
                "{who} moves the {piece} from {start} to {end}.", who=who, piece=piece, start=start, end=end
            )
        return [Event(text, (start, end))]

    def objection(self, move: Move) -> Text | None:
        way = self.meant(move)
        if not isinstance(way, tuple):
            return way
        man, end = way
        mine, theirs = self.held(self.mover), self.held(1 - self.mover)
        if self.targets(man, mine | theirs, theirs) >> end & 1:
            return self.rule_against(man, end)
        if self.squares[man] == IN_HAND or mine >> end & 1:
            return _("{square} is taken.", square=move[-2:])
        return _("The {piece} cannot get to {end} from there.", piece=self.kinds[man].name, end=move[-2:])

    def meant(self, move: Move) -> Way | Text | None:
        """The way that a typed move names, or why it names none."""
        index, start, end = self.board.index, move[:-2].rstrip("-"), move[-2:]
        if end in index and start in index:
            if self.held(self.mover) >> index[start] & 1:
                return self.squares.index(index[start]), index[end]
            return _("You have no piece on {square}.", square=start)
        if end in index and start[1:] == "@":
            if start[0].upper() in [self.kinds[man].letter for man in self.in_hand(self.mover)]:
                return self.way(start.upper() + end)
            return _("You have no such piece in hand.")
        return None

    def rule_against(self, man: Man, end: Cell) -> Text | None:
        """Why a man may not go to a square that it can reach."""
        raise NotImplementedError

    def why_stuck(self, man: Man) -> Text | None:
        """Why one of the mover's men has no move at all."""
        return _("That piece has nowhere to go.")


@dataclass(frozen=True, slots=True)
class Royal(Chessmen):
    """Each side's first man plays the king's part: it may not be left in check, and mating it wins."""

    def attackers(self, squares: Squares) -> Iterator[Man]:
        """The enemies that could take the mover's royal man, if the men stood so."""
        royal, taken = squares[self.men(self.mover)[0]], NO_CELLS
        for square in squares:
            taken |= 1 << square
        for man in self.men(1 - self.mover):
            kind, square = self.kinds[man], squares[man]
            if (
                square != IN_HAND
                and reach(self.board, kind.capturing or kind.gait, square, taken) >> royal & 1
            ):
                yield man

    def checkers(self) -> list[Man]:
        return list(self.attackers(self.squares))

    def is_safe(self, man: Man, end: Cell) -> bool:
        return next(self.attackers(self.squares_after(man, end)), None) is None

    def legal(self) -> Iterator[Move]:
        mine, theirs = self.held(self.mover), self.held(1 - self.mover)
        for man in self.men(self.mover):
            for end in members(self.targets(man, mine | theirs, theirs)):
                if self.is_safe(man, end):
                    yield self.written(man, end)

    def moves(self) -> list[Move]:
        return list(self.legal()) or [PASS]

    def result(self) -> Result | None:
        if any(self.legal()):
            return None
        return won_by(1 - self.mover, CHECKMATE) if self.checkers() else drawn(STALEMATE)

    def estimate(self) -> float:
        return len(self.in_hand(1 - self.mover)) - len(self.in_hand(self.mover)) - len(self.checkers())

    def events(self, move: Move) -> list[Event]:
        events, after = Chessmen.events(self, move), self.play(move)
        if after.checkers():
            events.append(Event(CHECKMATE if after.result() else _("Check!")))
        return events

    def rule_against(self, man: Man, end: Cell) -> Text | None:
        return _("That would leave your {piece} in check.", piece=self.kinds[0].name)

    def why_stuck(self, man: Man) -> Text | None:
        mine, theirs = self.held(self.mover), self.held(1 - self.mover)
        ends = members(self.targets(man, mine | theirs, theirs))
        if safe := [end for end in ends if self.is_safe(man, end)]:
            return self.rule_against(man, safe[0])
        if ends:
            return _("Any move with that piece would leave your {piece} in check.", piece=self.kinds[0].name)
        return Chessmen.why_stuck(self, man)

    def verify(self) -> None:
        """Refuse a position that was set up by hand and cannot be played from."""
        royals = [self.squares[self.men(seat)[0]] for seat in (0, 1)]
        if IN_HAND in royals:
            raise InputError(_("Each side’s {piece} must be on the board.", piece=self.kinds[0].name))
        if replace(self, mover=1 - self.mover).checkers():
            raise InputError(_("The side that has just moved cannot be in check."))


def folded(board: Grid, squares: Squares, images: Iterable[Squares]) -> int:
    """Squares as the digits of one number, the same for each of these images of the board."""
    written = bytes(squares)
    return int(min([written.translate(_digits(image)) for image in images]), len(board.names) + 1)


@cache
def _digits(image: Squares) -> bytes:
    return bytes(DIGITS[cell] for cell in image).ljust(256, DIGITS[len(image) : len(image) + 1])


def read_men(board: Grid, kinds: Sequence[Kind], text: str) -> tuple[Squares, Seat, list[str]]:
    """Like "nbr/.../NBR w": the squares, the mover and any further words. A missing man is in hand."""
    diagram, *words = text.split() or [""]
    signs = "".join(kind.letter for kind in kinds)
    layers = board.read_diagram(diagram, signs + signs.lower())
    if any(cells.bit_count() > 1 for cells in layers):
        raise InputError(_("A side has only one piece of each kind. White’s are the capitals."))
    mover = words[0].lower() if words else "w"
    if mover not in ("w", "b"):
        raise InputError(
            _("After the diagram comes the side to move, w or b, not “{word}”.", word=quoted(mover))
        )
    return tuple(members(cells)[0] if cells else IN_HAND for cells in layers), "wb".index(mover), words[1:]
