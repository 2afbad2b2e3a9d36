"""Every game for more than one is played to its end in a room, at its largest table, with one computer."""

import asyncio
from collections.abc import Iterator
from random import Random

from catalog.bench import Bench, Figure
from catalog.bench.guests import Party, room_server
from catalog.progress import tracked
from playable import games
from playable.core import Game

MOST_PRESSES = 20_000
OVERTAKEN = "The game has moved on since that was pressed."  # by another device, which is no fault


def measure(bench: Bench) -> Iterator[Figure]:
    wanted = [game for game in map(games.load, bench.games) if game.players[-1] > 1]
    with room_server(bench.scratch / "gatherings.sqlite") as served:
        faults = {
            game.id: asyncio.run(_faults(served.url, game)) for game in tracked(wanted, len(wanted), "Rooms")
        }
    failed = "".join(f"; {game}: {' '.join(found)}" for game, found in faults.items() if found)
    value = f"{sum(not found for found in faults.values())} of {len(wanted)}{failed}"
    yield Figure("Games finished in a room with no fault", value, "all", not failed)


async def _faults(url: str, game: Game) -> set[str]:
    count, rng = game.players[-1], Random(1)
    party = await Party.gathered(url, game.id, ["human", "guest", "easy", *["guest"] * count][:count])
    try:
        for _press in range(MOST_PRESSES):
            if await party.press(rng) is None:
                return {error for guest in party.guests for error in guest.errors} - {OVERTAKEN}
        return {"It did not end."}
    except TimeoutError:
        return {"It stopped."}
    finally:
        await party.leave()
