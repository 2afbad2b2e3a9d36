"""The rules of Off Course."""

from dataclasses import dataclass, replace
from itertools import pairwise

from playable.core import Event, Move, Pick, Position, Result, Seat, Text, Who, _, won_by
from playable.core.board import ORTHOGONAL, Cell
from playable.families.pencil import POINTS, no_such_point
from playable.games.off_course.circuits import Circuits, Links

CIRCUITS = Circuits(POINTS.files)
FATAL_ERROR: Move = "fatal-error"
GIVE_UP: Move = "give-up"


def _links(way: tuple[Cell, ...]) -> Links:
    return sum(
        CIRCUITS.link(low % POINTS.files, low // POINTS.files, upwards=high - low > 1)
        for low, high in map(sorted, pairwise(way))
    )


# A stroke runs along a rank or a file, between two or more points. Either end may come first.
STROKES: dict[Move, Links] = {
    f"{name}-{POINTS.names[ray[far]]}": _links((start, *ray[: far + 1]))
    for start, name in enumerate(POINTS.names)
    for ray in (POINTS.ray(start, step) for step in ORTHOGONAL)
    for far in range(len(ray))
}
LINKS_AT: dict[str, dict[str, Links]] = {
    name: {other: STROKES[f"{name}-{other}"] for other in POINTS.named(near)}
    for name, near in zip(POINTS.names, POINTS.reach(ORTHOGONAL), strict=True)
}
AROUND = {name: sum(links.values()) for name, links in LINKS_AT.items()}


def loose_ends(drawn: Links) -> list[str]:
    return [name for name, links in AROUND.items() if (drawn & links).bit_count() == 1]


def forks(drawn: Links) -> list[str]:
    """Ruling: a circuit passes each point once at most, so it has no fork and no crossing."""
    return [name for name, links in AROUND.items() if (drawn & links).bit_count() > 2]


def is_circuit(drawn: Links) -> bool:
    return bool(drawn) and not loose_ends(drawn) and CIRCUITS.can_close(drawn)


def plain_fault(drawn: Links) -> Text | None:
    """What anyone can see to be beyond repair. A sheet may be hopeless without showing it."""
    if points := forks(drawn):
        return _("The line forks at {point}.", point=points[0])
    loops = drawn
    while ends := loose_ends(loops):
        for end in ends:
            loops &= ~AROUND[end]
    return _("A loop has closed and left strokes out.") if loops and not is_circuit(drawn) else None


def ways_on(drawn: Links, end: str) -> list[Move]:
    """The shortest strokes that carry the line on from a loose end without plainly spoiling it."""
    free = {other: link for other, link in LINKS_AT[end].items() if not link & drawn}
    return [f"{end}-{other}" for other, link in free.items() if not plain_fault(drawn | link)]


@dataclass(frozen=True, slots=True)
class OffCourse(Position):
    strokes: tuple[tuple[Seat, Move], ...] = ()
    drawn: Links = 0
    mover: Seat = 0
    called: bool = False  # “fatal error”: from then on the mover draws alone
    given_up: bool = False
    pencil_down: bool = False  # only in the moment that shows a stroke being drawn

    def moves(self) -> list[Move]:
        # Ruling: a stroke may start anywhere and may ruin the circuit, but never overlaps another.
        strokes = [move for move, links in STROKES.items() if not links & self.drawn]
        if self.called:
            return [*strokes, GIVE_UP]
        # Ruling: the call takes the place of a stroke, and needs a stroke to find fault with.
        return [*strokes, FATAL_ERROR] if self.drawn else strokes

    def play(self, move: Move) -> "OffCourse":
        if move == FATAL_ERROR:
            return replace(self, mover=1 - self.mover, called=True)
        if move == GIVE_UP:
            return replace(self, given_up=True)
        mover = self.mover if self.called else 1 - self.mover
        return OffCourse((*self.strokes, (self.mover, move)), self.drawn | STROKES[move], mover, self.called)

    def result(self) -> Result | None:
        caller = 1 - self.mover
        if is_circuit(self.drawn):
            if self.called:
                return won_by(self.mover, _("The circuit is closed: there was no fatal error."))
            return won_by(self.strokes[-1][0], _("The circuit is closed, and takes in every stroke."))
        if self.given_up and CIRCUITS.can_close(self.drawn):
            return won_by(caller, _("The call stands, though the dashes show that there was a way."))
        if self.given_up:
            return won_by(caller, _("The call stands: no circuit takes in all these strokes."))
        # Ruling: the proof has failed as soon as the sheet is plainly spoilt.
        if self.called and (fault := plain_fault(self.drawn)):
            return won_by(caller, _("The call of “fatal error” stands. {fault}", fault=fault))
        return None

    def picks(self, move: Move) -> tuple[Pick, ...]:
        return tuple(move.split("-")) if move in STROKES else (move,)

    def events(self, move: Move) -> list[Event]:
        who, after = Who(self.mover), self.play(move)
        if move == GIVE_UP:
            return [Event(_("{who} finds no way to close the circuit, and gives up.", who=who))]
        if move == FATAL_ERROR:
            call = Event(_("{who} calls “fatal error”!", who=who), moment=after, pause=1100)
            task = Event(_("{who} must now close the circuit alone.", who=Who(after.mover)))
            return [call] if after.result() else [call, task]
        start, end = ends = self.picks(move)
        told = _("{who} draws from {start} to {end}.", who=who, start=start, end=end)
        return [Event(told, ends, moment=replace(after, mover=self.mover, pencil_down=True), pause=450)]

    def objection(self, move: Move) -> Text | None:
        if move == FATAL_ERROR:
            return _("The call has been made already.") if self.called else _("Nothing is drawn yet.")
        if move == GIVE_UP:
            return _("Nobody has called “fatal error”.")
        if move in STROKES:
            return _("A stroke may not run over one already drawn.")
        ends = move.split("-")
        if len(ends) != 2:
            return _("Give the two ends of a stroke, as in a1-a4.")
        return no_such_point(ends) or _("A stroke joins two points of the same row or column.")
