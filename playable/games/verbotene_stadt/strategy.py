"""The computers find an official's shortest way in, and judge a claim by who has been moving whom."""

from collections import Counter
from random import Random
from typing import NamedTuple

from playable.core import Budget, Move, Observation, Seat, Slips
from playable.games.verbotene_stadt import city
from playable.games.verbotene_stadt.city import DOORS, Official, Pavilion, Square, Walk
from playable.games.verbotene_stadt.court import BELIEVE, DECLINE, DOUBT, KEEP, STOP, TAKING, Court, Step
from playable.games.verbotene_stadt.rules import View
from playable.games.verbotene_stadt.wardrobe import score

slips = Slips(easy=0.25, medium=0.04)
SIGHT = {"easy": 6, "medium": 11, "hard": 11}  # slides that it looks ahead
NEAR = 3  # slides that one turn can be hoped to hold
FAR = 12
WORTH_DOUBTING = 0.33  # a caught bluff gains about twice what a wrong doubt loses


class Way(NamedTuple):
    slides: int
    first: Square


NO_WAY = Way(FAR, "")


class History(NamedTuple):
    led: list[list[Official]]  # by each seat, turn by turn, since the boards were last set
    tally: Counter[tuple[str, Seat]]  # honest claims, bluffs, doubts and beliefs


def ways_in(court: Court, walk: Walk, sight: int) -> dict[Pavilion, Way]:
    """The fewest slides into each pavilion, if nobody else moves. Waiting for a new turn counts as one."""
    others = court.officials.keys() - {walk.at}
    found: dict[Pavilion, Way] = {}
    edge, visited = [(walk, "")], set()
    for slides in range(1, sight + 1):
        reached = []
        for here, first in edge:
            for stop, heading in city.slides(here, others).items():
                if stop in DOORS:
                    found.setdefault(DOORS[stop], Way(slides, first or stop))
                elif (stop, heading % 2) not in visited:
                    visited.add((stop, heading % 2))
                    reached.append((Walk(here.origin, stop, heading), first or stop))
        waits = [(Walk(here.at, here.at), first or STOP) for here, first in edge if here.heading is not None]
        edge = reached + waits
    return found


def way_in(court: Court, walk: Walk, sight: int) -> Way:
    assert court.active is not None
    return ways_in(court, walk, sight).get(court.active, NO_WAY)


def history(seen: Observation[View]) -> History:
    past = History([[] for _seat in range(seen.setup.players)], Counter())
    for event in seen.events:
        match event.fact:
            case ("bribe",):
                for led in past.led:
                    led.clear()
            case ("slide", int(seat), str(official), 1):
                past.led[seat].append(official)
            case (str(deed), int(seat)):
                past.tally[deed, seat] += 1
    return past


def bot(seen: Observation[View], level: str, rng: Random, budget: Budget) -> Move:
    view = seen.view
    court, moves = view.court, rng.sample(seen.moves, len(seen.moves))
    harmless = [move for move in moves if move.partition("-")[2] not in DOORS and move != DECLINE] or moves
    if slips(level, rng):
        return harmless[0]
    if court.step in TAKING:
        return harmless[0] if level == "easy" else max(harmless, key=lambda move: _gain(court, move[5:]))
    if court.step is Step.BRIBE:
        return _bribe(court, view.bribes[seen.seat], moves, level, rng)
    if court.step is Step.ASK:
        chance = _suspicion(court, history(seen)) if level != "easy" else rng.random() * 0.45
        return DOUBT if chance + rng.uniform(-0.1, 0.1) > WORTH_DOUBTING else BELIEVE
    move = _go_on(court, court.walk, level) if court.walk else _set_out(seen, view, level, rng)
    return move if move in moves else STOP if court.walk else harmless[0]


def _gain(court: Court, card: str) -> float:
    mine, owner = court.hands[court.asked], court.owner(card)
    assert owner is not None
    theirs = court.hands[owner]
    harm = score(theirs) - score(tuple(other for other in theirs if other != card))
    leads = score(theirs) == max(score(hand) for hand in court.hands if hand != mine)
    return score((*mine, card)) + harm * (1 if leads else 0.4)


def _bribe(court: Court, bribed: Official, moves: list[Move], level: str, rng: Random) -> Move:
    """An official who is close to many pavilions. The very best may be a rival's choice too."""
    if level == "easy":
        return KEEP if KEEP in moves else moves[0]
    noise = 3 if level == "hard" else 6

    def promise(square: Square) -> float:
        ways = ways_in(court, Walk(square, square), NEAR + 1).values()
        return sum(NEAR + 2 - way.slides for way in ways) + noise * rng.random()

    best = court.officials[max(court.officials, key=promise)]
    return KEEP if best == bribed else f"bribe-{best}"


def _suspicion(court: Court, past: History) -> float:
    assert court.walk
    walker, earlier = court.officials[court.walk.at], past.led[court.turn][:-1]
    bluffs, truths = past.tally["bluff", court.turn], past.tally["honest", court.turn]
    habit = (bluffs + 0.7) / (bluffs + truths + 3)
    if walker in earlier:
        return habit / 3
    return min(1, 0.25 + habit * 1.5) if earlier else habit


def _go_on(court: Court, walk: Walk, level: str) -> Move:
    way = way_in(court, walk, SIGHT[level])
    return STOP if way.first in ("", STOP) else f"{walk.at}-{way.first}"


def _set_out(seen: Observation[View], view: View, level: str, rng: Random) -> Move:
    court, past = view.court, history(seen)
    squares = {official: square for square, official in court.standing}
    home = squares[view.bribes[seen.seat]]
    own = way_in(court, Walk(home, home), SIGHT[level])
    if own.slides > NEAR and level != "easy":
        doubts, beliefs = (
            sum(past.tally[said, s] for s in court.clockwise()[1:]) for said in (DOUBT, BELIEVE)
        )
        nerve = 0.9 * (beliefs + 1) / (beliefs + 2 * doubts + 2) if level == "hard" else 0.25
        if court.may_bluff and rng.random() < nerve:
            way, start = min((way_in(court, Walk(at, at), NEAR), at) for at in court.officials)
            if way.first:
                return f"{start}-{way.first}"
        if level == "hard" and (help_ := _buffer(court, home, own, seen.moves)):
            return help_
    return f"{home}-{own.first}"


def _buffer(court: Court, home: Square, own: Way, moves: tuple[Move, ...]) -> Move | None:
    """One slide of another official that leaves a short way in, where there was only a long one."""
    best, shortest = None, min(own.slides - NEAR, NEAR + 1)
    for move in moves if shortest > 1 else ():
        start, _dash, end = move.partition("-")
        if start != home and end not in DOORS:
            standing = tuple((end if at == start else at, official) for at, official in court.standing)
            way = way_in(court._replace(standing=standing), Walk(home, home), shortest)
            if way.first:
                best, shortest = move, way.slides - 1
    return best
