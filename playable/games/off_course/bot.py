"""Off Course's players. Among careful ones the last safe stroke wins, and the ending is a game of Nim."""

from collections.abc import Iterator
from functools import cache, partial, reduce
from itertools import islice
from operator import and_, or_
from random import Random

from playable.core import Appraisal, Budget, Move, Observation, OutOfTimeError
from playable.families.last_move import Endgame
from playable.games.off_course.circuits import Links
from playable.games.off_course.rules import (
    CIRCUITS,
    FATAL_ERROR,
    GIVE_UP,
    STROKES,
    OffCourse,
    is_circuit,
    loose_ends,
    plain_fault,
    ways_on,
)

# What each circuit still lacks, and the Nim heap that stands for the runs that all of them lack.
Ending = tuple[frozenset[Links], int]

CARE = {"easy": 0.6, "medium": 0.95, "hard": 1.0}  # how often it sees more than the plain faults
CIRCUITS_WEIGHED = {"easy": 0, "medium": 2, "hard": 300}
LONGEST_FIRST = sorted(dict.fromkeys(STROKES.values()), key=int.bit_count, reverse=True)
LINES = [links for links in LONGEST_FIRST if links.bit_count() == CIRCUITS.size - 1]


def bot(seen: Observation[OffCourse], level: str, rng: Random, budget: Budget) -> Move:
    sheet = seen.view
    drawn = sheet.drawn
    if sheet.called:
        return _prove(drawn)
    if closing := _closing_stroke(drawn):
        return closing
    strokes = [move for move in rng.sample(seen.moves, len(seen.moves)) if move in STROKES]
    if rng.random() >= CARE[level]:
        return next((move for move in strokes if not plain_fault(drawn | STROKES[move])), FATAL_ERROR)
    if not CIRCUITS.can_close(drawn):
        return FATAL_ERROR
    safe = {STROKES[move]: move for move in strokes if CIRCUITS.can_close(drawn | STROKES[move])}
    quiet = {links: move for links, move in safe.items() if not _closing_stroke(drawn | links)} or safe
    ways = frozenset(way & ~drawn for way in islice(CIRCUITS.through(drawn), CIRCUITS_WEIGHED[level] + 1))
    if len(ways) > CIRCUITS_WEIGHED[level]:
        return rng.choice(list(quiet.values()))
    options = [(move, ending_after(ways, 0, links)) for links, move in quiet.items()]
    return endgame(budget).best(dict(sorted(options, key=lambda option: len(option[1][0]))))


def appraise(seen: Observation[OffCourse], budget: Budget) -> Appraisal:
    """A spoilt sheet loses to the call, and a false call loses to the proof."""
    sheet, drawn = seen.view, seen.view.drawn
    strokes = {STROKES[move]: move for move in seen.moves if move in STROKES}
    if not CIRCUITS.can_close(drawn):
        may_call = FATAL_ERROR in seen.moves
        return Appraisal(1 if may_call else -1, FATAL_ERROR if may_call else seen.moves[-1], proved=True)
    safe = {links: move for links, move in strokes.items() if CIRCUITS.can_close(drawn | links)}
    if not safe:
        return Appraisal(-1, seen.moves[-1], proved=True)
    closing = [move for links, move in safe.items() if is_circuit(drawn | links)]
    if closing or sheet.called:
        return Appraisal(1, [*closing, *safe.values()][0], proved=True)
    ways = frozenset(way & ~drawn for way in islice(CIRCUITS.through(drawn), CIRCUITS_WEIGHED["hard"] + 1))
    if len(ways) > CIRCUITS_WEIGHED["hard"]:
        return Appraisal(
            0, next((it for links, it in safe.items() if not _closing_stroke(drawn | links)), seen.moves[0])
        )
    options = [(move, ending_after(ways, 0, links)) for links, move in safe.items()]
    return endgame(budget).appraisal(dict(sorted(options, key=lambda option: len(option[1][0]))))


def _closing_stroke(drawn: Links) -> Move | None:
    move = "-".join(loose_ends(drawn))
    fits = move in STROKES and not STROKES[move] & drawn
    return move if fits and is_circuit(drawn | STROKES[move]) else None


def _prove(drawn: Links) -> Move:
    """Carry the line on from a loose end, along one of the shorter circuits."""
    circuits = list(islice(CIRCUITS.through(drawn), CIRCUITS_WEIGHED["hard"]))
    if not circuits:
        return _show_why_not(drawn)
    lacking, start = min(circuits, key=int.bit_count) & ~drawn, loose_ends(drawn)[0]
    onwards = [move for move, links in STROKES.items() if move.startswith(start) and not links & ~lacking]
    return onwards[-1]


def _show_why_not(drawn: Links) -> Move:
    """Draw what is forced before giving up, so that the caller sees where the line runs aground."""
    narrowest = min((ways_on(drawn, end) for end in loose_ends(drawn)), key=len)
    return narrowest[0] if len(narrowest) == 1 else GIVE_UP


def endgame(budget: Budget) -> Endgame[Ending]:
    return Endgame(partial(_follow, budget), key=lambda ending: ending)


def ending_after(ways: frozenset[Links], heap: int, stroke: Links) -> Ending:
    """A straight run of n links that every circuit needs plays like a Nim heap of n, so it is set apart."""
    left = [way ^ stroke for way in ways if way & stroke == stroke]
    possible, needed, settled = reduce(or_, left), reduce(and_, left), 0
    for line in LINES:
        if needed & line:
            for run in _runs(possible & line):
                if run & needed == run:
                    settled |= run
                    heap ^= run.bit_count()
    return frozenset([way ^ settled for way in left]), heap


def _follow(budget: Budget, ending: Ending) -> Iterator[Ending]:
    ways, heap = ending
    strokes = {stroke for way in ways for line in LINES for stroke in _strokes(way & line)}
    for stroke in sorted(strokes, key=int.bit_count, reverse=True):
        if not budget.spend(len(ways) + 8):
            raise OutOfTimeError
        yield ending_after(ways, heap, stroke)
    for smaller in range(heap):
        yield ways, smaller


@cache
def _strokes(links: Links) -> list[Links]:
    """The strokes that fit in part of one line."""
    return [stroke for stroke in LONGEST_FIRST if stroke & links == stroke]


@cache
def _runs(links: Links) -> list[Links]:
    if not links:
        return []
    longest = _strokes(links)[0]
    return [longest, *_runs(links ^ longest)]
