"""An edition's own games: the one part of it that is code."""

import re
from collections.abc import Iterator
from dataclasses import replace
from importlib import import_module
from pathlib import Path
from traceback import format_exception, walk_tb

import playable
from catalog import outside
from catalog.reading.faults import Fault
from catalog.reading.game_files import name_faults, po_faults, source_faults
from catalog.reading.watchdog import Overdue, watched
from playable import games
from playable.core import Game, InputError

GAMES = "games"
_PLACE = re.compile(r'^[ |]*File "(.*)", line (\d+)', re.MULTILINE)
_MISUSE = (AssertionError, AttributeError, LookupError, TypeError, ValueError)


def open_games(edition: Path | None) -> list[Fault]:
    """From now on `games.load` knows this edition's games, as they are now. Returns those that fail."""
    games.use(*([edition / GAMES] if edition else []))
    faults = [fault for folder in outside.folders() for fault in (*name_faults(folder), *po_faults(folder))]
    misnamed = {fault.file for fault in faults}
    for name in outside.names():
        file = outside.module_file(name)
        if file and not misnamed & {file, file.parent}:
            unread = [fault for source in outside.sources(name) for fault in source_faults(source)]
            faults += unread or _loading_faults(name, file)
    # Shared code that is at fault stops each game that imports it, at the same line.
    places = {(fault.file, fault.line): fault for fault in reversed(faults)}
    return [replace(places[place], file=outside.shown(place[0])) for place in sorted(places)]


def blamed(error: BaseException) -> Fault | None:
    """The fault in an edition's own game that this error comes from, if it does."""
    if isinstance(error, InputError | KeyboardInterrupt):  # a game may refuse a move or a position
        return None
    fault = _raised_by_a_game(error) or _caused_by_a_game(error)
    return fault and replace(fault, file=outside.shown(fault.file))


def game_line(file: Path) -> int:
    """Where a module sets GAME."""
    lines = enumerate(file.read_bytes().splitlines(), 1)
    return next((number for number, line in lines if re.match(rb"GAME\b", line)), 1)


def _loading_faults(name: str, file: Path) -> Iterator[Fault]:
    try:
        with watched():
            module = import_module(f"{games.__name__}.{name}")
    except (Exception, SystemExit, Overdue) as error:
        yield _raised_by_a_game(error) or Fault(file, 1, _cause(error), "Correct the module.")
        return
    if name.startswith("_"):
        return
    game, game_id = vars(module).get("GAME"), name.replace("_", "-")
    if not isinstance(game, Game):
        advice = f'Write GAME = Game(id="{game_id}", …), or start its name with _ if it is shared code.'
        yield Fault(file, game_line(file), "this module holds no Game named GAME", advice)
    elif game.id != game_id:
        cause = f"the game's id is “{game.id}”, and its module is named {name}"
        yield Fault(file, game_line(file), cause, f'Write id="{game_id}", or rename the module.')


def _places(error: BaseException) -> list[tuple[str, str]]:
    """Read from the printed traceback, which is all that comes back from another process."""
    return _PLACE.findall("".join(format_exception(error)))


def _raised_by_a_game(error: BaseException) -> Fault | None:
    if not (places := [(file, line) for file, line in _places(error) if outside.holds(file)]):
        return None
    file, line = places[-1]
    advice = "Look for a loop that never ends." if isinstance(error, Overdue) else "Correct the game's code."
    return Fault(Path(file), int(line), _cause(error), advice)


def _caused_by_a_game(error: BaseException) -> Fault | None:
    """The engine fails on what a game gave it, such as a `play` that returns nothing."""
    in_engine = any(Path(file).is_relative_to(playable.__path__[0]) for file, _line in _places(error))
    if not (in_engine and isinstance(error, _MISUSE)):
        return None
    for frame, _line in reversed(list(walk_tb(error.__traceback__))):
        for value in frame.f_locals.values():
            game = value if isinstance(value, Game) else getattr(value, "__dict__", {}).get("game")
            if isinstance(game, Game):
                file = outside.module_file(game.id)
                cause = f"the engine cannot use what the game gave it ({_cause(error)})"
                advice = "Check what its functions return."
                return Fault(file, game_line(file), cause, advice) if file else None
    return None


def _cause(error: BaseException) -> str:
    if isinstance(error, Overdue):
        return "the game's code was still running here, and was stopped"
    return f"{type(error).__name__}: {' '.join(str(error).split())}".rstrip(".: ")
