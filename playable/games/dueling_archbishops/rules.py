"""An archbishop and a fool each on six squares. Checkmate the archbishop."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from playable.core import PASS, Event, Grid, InputError, Move, Result, Seat, Setup, Text, Who, _
from playable.core.board import AROUND, DIAGONAL
from playable.families.chess.kinds import BISHOP, LEAPS, ROOK, Gait, Kind
from playable.families.chess.rules import IN_HAND, Royal, folded, read_men

BOARD = Grid(2, 3)
START = "af/../AF"
ARCHBISHOP = Kind(
    "A", _("archbishop"), _("The archbishop moves as a knight or as a bishop."), Gait(LEAPS, DIAGONAL)
)


@dataclass(frozen=True, eq=False)
class Fool(Kind):
    """The fool, as it is between two of its moves."""

    role: str = field(kw_only=True)  # the letter of the piece that it will move as
    guise: Text = field(kw_only=True)


def fool(role: str, guise: Text, tip: Text, gait: Gait, capturing: Gait | None = None) -> Fool:
    return Fool("F", _("fool"), tip, gait, capturing, role=role, guise=guise)


AS_KING = fool("K", _("a king"), _("The fool now steps one square in any direction."), Gait(AROUND))
AS_BISHOP = fool("B", _("a bishop"), _("The fool now slides along a diagonal."), BISHOP.gait)
AS_ROOK = fool("R", _("a rook"), _("The fool now slides along a rank or a file."), ROOK.gait)
AS_QUEEN = fool("Q", _("a queen"), _("The fool now slides in any direction."), Gait(slides=AROUND))
AS_MAD_KING = fool(
    "K",
    _("a king that captures as a bishop"),
    _("The fool now steps one square in any direction, but captures only diagonally."),
    Gait(AROUND),
    BISHOP.gait,
)
CYCLES: Mapping[str | None, tuple[Fool, ...]] = {
    None: (AS_KING, AS_BISHOP, AS_ROOK, AS_QUEEN),
    "designer": (AS_MAD_KING, AS_ROOK, AS_BISHOP, AS_QUEEN),
}


@dataclass(frozen=True, slots=True)
class DuelingArchbishops(Royal):
    board = BOARD

    cycle: tuple[Fool, ...]

    def stage(self, seat: Seat) -> int:
        """How far round its cycle a side's fool is."""
        return self.cycle.index(self.kinds[self.men(seat)[1]])

    def play(self, move: Move) -> "DuelingArchbishops":
        kinds, squares = list(self.kinds), self.squares
        if move != PASS:
            man, end = self.way(move)
            squares = self.squares_after(man, end)
            # Only the fool's own moves change it: it comes back from a capture as it left.
            if kinds[man] is not ARCHBISHOP and self.squares[man] != IN_HAND:
                kinds[man] = self.cycle[(self.stage(self.mover) + 1) % len(self.cycle)]
        return DuelingArchbishops(tuple(kinds), squares, 1 - self.mover, self.cycle)

    def result(self) -> Result | None:
        # Ruling: a side with no move, and not in check, passes.
        return Royal.result(self) if self.checkers() else None

    def key(self) -> int:
        stages = self.stage(self.mover) << 2 | self.stage(1 - self.mover)
        return folded(BOARD, self.movers_first(), BOARD.symmetries) << 4 | stages

    def events(self, move: Move) -> list[Event]:
        events, stage = Royal.events(self, move), self.play(move).stage(self.mover)
        if stage != self.stage(self.mover):
            guise = self.cycle[stage].guise
            events.insert(
                1, Event(_("{who}’s fool next moves as {guise}.", who=Who(self.mover), guise=guise))
            )
        return events


def read_position(text: str, setup: Setup) -> DuelingArchbishops:
    """Like "af/F./A. b BK": after the mover, what White's fool and Black's will move as."""
    cycle = CYCLES[setup.variant]
    squares, mover, words = read_men(BOARD, (ARCHBISHOP, cycle[0]), text)
    roles, fools = "".join(words).upper() or "KK", {fool.role: fool for fool in cycle}
    if len(roles) != 2 or not set(roles) <= set(fools):
        raise InputError(_("Give the fools’ next moves as two of the letters K, B, R and Q, White’s first."))
    kinds = (ARCHBISHOP, fools[roles[0]], ARCHBISHOP, fools[roles[1]])
    position = DuelingArchbishops(kinds, squares, mover, cycle)
    position.verify()
    return position
