"""All that `check` asks of an edition's own games, once they load."""

import re
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from catalog import outside
from catalog.analysis.character import selfplay
from catalog.model import Edition
from catalog.po import read_catalog, texts
from catalog.reading.faults import Fault
from catalog.reading.games import blamed, game_line
from catalog.reading.watchdog import Overdue, watched
from catalog.runtime.own_strings import untranslated
from playable import conformance, games
from playable.bots import tables
from playable.core import Game

BATTERY_SECONDS = 600.0
_RAISED_AT = re.compile(r" \(((?:/|\w:).*), line (\d+), in \S+\)")
_LEAKS = {"the view leaks": "view", "an event leaks": "events", "the moves on offer leak": "moves"}


def game_faults(edition: Edition) -> list[Fault]:
    """Of the edition that was read last, whose games are the ones in use."""
    if edition.games is None:
        return []
    faults = [fault for game_id in outside.ids() for fault in _of_game(games.load(game_id), edition)]
    if "it" in edition.settings.languages:
        faults += [fault for name in outside.names() for fault in _untranslated(name)]
    return [replace(fault, file=outside.shown(fault.file)) for fault in faults]


def _of_game(game: Game, edition: Edition) -> Iterator[Fault]:
    file = outside.module_file(game.id)
    assert file
    if all(entry.id != game.id for entry in edition.entries):
        advice = f"Write entries/{game.id}/entry.yaml, or delete the game's files from games/."
        yield Fault(file, 1, "this game has no entry, and so no page", advice)
    try:
        with watched(BATTERY_SECONDS):
            found = [_placed(each, game, file) for each in conformance.faults(game)]
            found = found or [*_stale_tables(game), *_stale_portrait(game, file, edition)]
    except (Exception, SystemExit, Overdue) as error:
        why = f"took over {BATTERY_SECONDS:g} s" if isinstance(error, Overdue) else f"stopped: {error}"
        found = [blamed(error) or Fault(file, game_line(file), f"the battery {why}", "Correct the game.")]
    # One wrong line fails many checks.
    yield from {(each.file, each.line, each.cause.partition("): ")[2]): each for each in found[::-1]}.values()


def _placed(failed: conformance.Fault, game: Game, file: Path) -> Fault:
    line, cause = game_line(file), str(failed)
    if (raised := _RAISED_AT.search(cause)) and outside.holds(raised[1]):
        file, line, cause = Path(raised[1]), int(raised[2]), cause[: raised.start()]
    for words, method in _LEAKS.items():
        if failed.cause.startswith(words):
            code = getattr(type(game.start(game.setup())), method).__code__
            if outside.holds(code.co_filename):
                file, line = Path(code.co_filename), code.co_firstlineno
    return Fault(file, line, f"the game fails {cause}".rstrip("."), "Correct the game's code.")


def _stale_tables(game: Game) -> Iterator[Fault]:
    for variant in (None, *game.variants):
        file = tables.file_of(game, variant)
        if file.exists() and not tables.table_for(game, game.setup(variant=variant)):
            cause = "this table is not of today's rules, so it is not used"
            yield Fault(file, 1, cause, f"Run `{tables.command(game, variant)}`, or delete it.")


def _stale_portrait(game: Game, file: Path, edition: Edition) -> Iterator[Fault]:
    if (portrait := edition.portraits.get(game.id)) and selfplay.is_stale(game.id, portrait):
        cause = "the game's charts were measured with other rules"
        yield Fault(file, game_line(file), cause, f"Run `fogliaccio measure {game.id}`.")


def _untranslated(name: str) -> Iterator[Fault]:
    po = outside.po_file(name, "it")
    assert po
    listed = {texts(message.id)[0]: message for message in read_catalog(po)}
    for said in untranslated(name, "it"):
        english = texts(said.english)[0]
        cause = f"“{english}” has no Italian"
        if message := listed.get(english):
            advice = "Check it, and remove “fuzzy”." if message.fuzzy else "Fill in its msgstr."
            yield Fault(po, message.lineno or 1, cause, advice)
        else:
            yield Fault(said.file, said.line, cause, f"Run `fogliaccio strings`, and fill in {po.name}.")
