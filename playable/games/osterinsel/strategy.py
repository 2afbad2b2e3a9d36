"""The computers count what they remember of the stones, try out whole turns, and judge who is best placed."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import combinations
from math import exp
from random import Random

from playable.core import CHANCE, Budget, Move, Observation, Seat, Slips
from playable.games.osterinsel.components import FINISH, MOST, PLACES, WILD, Drop
from playable.games.osterinsel.rules import Island

slips = Slips(easy=0.55, medium=0.15)
STONE_IN_HAND = 0.45  # against one inside the statue
TURNS_DOUBTED = 6  # the best few, which `hard` checks for a winning reply


def imagine(seen: Observation[Island], _rng: Random) -> Island:
    """The statues weigh what this seat remembers. A forgotten stone counts for none of them."""
    drops = [event.fact for event in seen.events if isinstance(event.fact, Drop)]
    statues = range(seen.view.players)
    weights = tuple(sum(drop.stones for drop in drops if drop.statue == statue) for statue in statues)
    return replace(seen.view, weights=weights)


def bot(seen: Observation[Island], level: str, rng: Random, budget: Budget) -> Move:
    island, me = imagine(seen, rng), seen.seat
    moves = list(_sensible(island))
    if island.place is None and slips(level, rng):
        card = rng.choice(moves)[0]  # it grabs a card, and only then thinks what to do with it
        moves = rng.sample(uses := [move for move in moves if move[0] == card], min(2, len(uses)))
    turns = [(_outlook(end, me), move, end) for move in moves for end in _ends(island, move)]
    budget.spend(len(turns))
    turns.sort(key=lambda turn: -turn[0])
    if level == "hard":
        best = turns[:TURNS_DOUBTED] + [turn for turn in turns[TURNS_DOUBTED:] if "+" not in turn[1]]
        for _outlook_of_it, move, end in best[: 3 * TURNS_DOUBTED]:
            if not budget.spend() or not _hands_over_the_race(end, me):
                return move
    return turns[0][1]


def _sensible(island: Island) -> Iterator[Move]:
    """One of two like cards, all the stones into one statue, and no more than two statues advancing."""
    for move in island.moves():
        place = PLACES.index(move[0]) if island.place is None else island.place
        card = island.display[place]
        if island.place is None and island.display.index(card) != place:
            continue
        if "+" in move:
            if (not island.dropped) if card == WILD else int(move[-1]) == card - island.dropped:
                yield move
        elif not island.advanced or _takes_every_step(island, move):
            yield move


def _takes_every_step(island: Island, move: Move) -> bool:
    after = island.play(move)
    return after.place is None or after.is_over


def _ends(island: Island, move: Move) -> Iterator[Island]:
    """The ways in which a turn can end after this move."""
    after = island.play(move)
    if after.place is None or after.is_over:
        yield after
        return
    for then in _sensible(after):
        # A short advance is worth a look only to reach a rock, or near the finish.
        if "+" in then or max(after.spaces) >= FINISH - MOST or _is_plain(after, then):
            yield from _ends(after, then)


def _is_plain(island: Island, move: Move) -> bool:
    return int(move.rpartition("-")[2]) in island.rocks or _takes_every_step(island, move)


def _hands_over_the_race(island: Island, me: Seat) -> bool:
    """Whether the next player can finish it and win."""
    rival = island.mover
    if (
        island.is_over
        or rival in (me, CHANCE)
        or FINISH - max(island.spaces) > min(MOST, island.reserves[rival])
    ):
        return False
    ends = (end for move in _sensible(island) for end in _ends(island, move))
    return any(end.is_over and _outlook(end, rival) >= 1 for end in ends)


def _outlook(island: Island, me: Seat) -> float:
    """Roughly the chance of being one of the first two, and the heavier of them."""
    if result := island.result():
        return result.scores[me]
    to_go = FINISH - max(island.spaces)
    doubt = 1.5 + to_go / 4
    useful = [min(reserve, 4 + to_go) for reserve in island.reserves]
    pace = [exp((space + 0.3 * stones) / doubt) for space, stones in zip(island.spaces, useful, strict=True)]
    bulk = [
        exp((weight + STONE_IN_HAND * stones) / (1.3 * doubt))
        for weight, stones in zip(island.weights, useful, strict=True)
    ]
    pairs = sum(one * other for one, other in combinations(pace, 2))
    rivals = (rival for rival in range(island.players) if rival != me)
    return sum(pace[me] * pace[rival] * bulk[me] / (bulk[me] + bulk[rival]) for rival in rivals) / pairs
