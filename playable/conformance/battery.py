"""Which checks a game must pass, and the one call that runs them."""

from collections.abc import Callable, Iterator
from traceback import extract_tb
from typing import NamedTuple

from playable.conformance import computers, leaks, rules, screens, wire
from playable.conformance.errors import ConformanceError
from playable.conformance.sample import Sample, setups
from playable.core import Game

Check = Callable[[Sample], None]


class Fault(NamedTuple):
    check: str
    players: int
    variant: str | None
    cause: str

    def __str__(self) -> str:
        variant = f", {self.variant}" if self.variant else ""
        return f"{self.check} (table of {self.players}{variant}): {self.cause}"


def faults(game: Game) -> list[Fault]:
    """Each check that the game fails, with the first set-up at which it does. It is repeatable."""
    found: dict[str, Fault] = {}
    for players, variant in setups(game):
        sample = Sample(game, players, variant)
        for check in checks_for(sample):
            try:
                check(sample)
            except Exception as error:  # whatever the game's own code raises is a fault too
                found.setdefault(check.__name__, Fault(check.__name__, players, variant, _cause(error)))
                if check is rules.playouts_end:  # the others all start from the playouts
                    break
    return list(found.values())


def checks_for(sample: Sample) -> Iterator[Check]:
    game = sample.game
    yield rules.playouts_end
    yield rules.every_seat_has_a_side
    yield rules.records_replay
    yield rules.illegal_moves_are_refused
    yield rules.sealed_moves_stay_legal
    yield rules.risks_rest_on_legal_moves
    yield screens.every_move_can_be_picked
    yield screens.every_moment_can_be_drawn
    yield screens.every_seat_can_play_at_its_own_screen
    yield screens.people_can_share_one_screen
    yield computers.computers_move_legally
    if game.race:
        yield screens.races_are_open_to_everyone
    elif (sample.players, sample.variant) == (game.players[-1], None):
        yield computers.hard_stops_when_its_time_is_up
    if game.secrets:
        yield leaks.no_secret_leaks
        yield leaks.every_secret_is_declared
        yield computers.imagined_worlds_fit
    yield wire.no_sealed_move_leaks


def _cause(error: Exception) -> str:
    if isinstance(error, ConformanceError):
        return str(error)
    place = extract_tb(error.__traceback__)[-1]
    raised = f"{type(error).__name__}: {error} ({place.filename}, line {place.lineno}, in {place.name})"
    return ", ".join([raised, *getattr(error, "__notes__", ())])
