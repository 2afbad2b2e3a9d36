"""A short whole game, worked out beforehand as the names of the things to press."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from random import Random

from playable.bots import choose
from playable.conformance.markup import Markup
from playable.core import SILENCE, Budget, Game, Move, Pick
from playable.host.opening import new_table
from playable.host.table import Table
from playable.match.actions import HUMAN
from playable.present.stance import CURTAIN, START, Doing, hand

# How the person plays in each try. Some games end soon only when someone means to win.
TRIES = ("medium", *["random"] * 6)
EFFORT = 30  # positions that the person looks at for a move
FEWEST_PRESSES, MOST_STEPS = 4, 20_000


@dataclass(frozen=True)
class Itinerary:
    game_id: str
    form: Mapping[str, str]  # the seed in it makes chance and the computers repeat themselves
    picks: Sequence[Pick]
    names: Sequence[str]  # of the same presses, as they are spoken
    moves: Sequence[Move]


def short_game(game: Game, opening: Sequence[Pick] = (), **setup: str) -> Itinerary:
    """The shortest of a few games against random computers. Two people play where there is a curtain."""
    people = min(game.players[0], 2 if game.secrets and game.curtain else 1)
    seats = ",".join([HUMAN] * people + ["random"] * (game.players[0] - people))
    best: tuple[dict[str, str], list[Pick]] | None = None
    fewest = MOST_STEPS
    for seed, style in enumerate(["hard"] if game.puzzles else TRIES):
        form = {"seats": seats, "seed": str(seed), **setup}
        table, picks = _table(game, form), list[Pick]()
        for pick in _presses(table, opening, style, Random(seed)):
            _press(table, pick)
            picks.append(pick)
            if len(picks) + len(table.match.session.moves) >= fewest:
                break
        else:
            if len(picks) >= FEWEST_PRESSES:
                best, fewest = (form, picks), len(picks) + len(table.match.session.moves)
    if best is None:
        raise TimeoutError(f"no game of {game.id} ended within {MOST_STEPS:,} steps")
    form, picks = best
    table, names = _table(game, form), []
    for pick in picks:
        names.append(_names(table)[pick])
        _press(table, pick)
    return Itinerary(game.id, form, picks, names, table.match.session.moves)


def _presses(table: Table, opening: Sequence[Pick], style: str, rng: Random) -> Iterator[Pick]:
    """The caller makes each press before it asks for the next."""
    yield from opening
    screen, session = table.screen, table.match.session
    eager = session.game.interruption is not None
    while screen.doing is not Doing.OVER:
        ways, seat = screen.ways(), screen.asked or 0
        if screen.doing is Doing.CURTAIN:
            yield CURTAIN
        elif screen.doing is Doing.PAUSED:
            yield START
        elif screen.doing is Doing.RACING:
            yield rng.choice([pick for pick in _names(table) if (pick,) in ways])
        elif eager and hand(seat) in _names(table):
            eager = False
            yield hand(seat)
        elif style == "random" or screen.interrupting is not None:
            yield from rng.choice([way for way, move in ways.items() if move != SILENCE])
        else:
            yield from session.position.picks(
                choose(session.game, session.observe(seat), style, rng, Budget(EFFORT))
            )


def _names(table: Table) -> dict[Pick, str]:
    return dict(Markup(table.screen.frame({}).as_json()).pressable)


def _table(game: Game, form: Mapping[str, str]) -> Table:
    table = new_table(game, form)
    table.screen.showing.quick = True
    table.settle()
    return table


def _press(table: Table, pick: Pick) -> None:
    if pick in map(hand, table.match.people):
        table.screen.selection.switches.add(pick)
    else:
        table.screen.pick(pick)
    table.settle()
