"""What a room server costs: a press, a full house, a thinking computer, and idle rooms. It uses SQLite."""

import asyncio
import json
import subprocess
from collections.abc import Iterator
from random import Random
from statistics import median, quantiles
from time import perf_counter

from catalog.bench import Bench, Figure
from catalog.bench.guests import Party, Served, dial, room_server
from playable import games
from playable.conformance.seating import Apart
from playable.core import CHANCE
from playable.core.position import throw
from playable.core.session import Session

GAME, SEATS = "hols-der-geier", ("human", "guest", "guest", "guest")
PRESSES, GAP = 200, 0.05  # in one room alone; seconds between them
HOUSE, EVERY, TURNS = 200, 5.0, 6  # rooms; seconds between the moves of each; moves of each
IDLE = (200, 2_000)
THINKERS = 2  # rooms in which `hard` plays Go against a guest who answers at once


def measure(bench: Bench) -> Iterator[Figure]:
    with room_server(bench.scratch / "busy.sqlite") as served:
        yield from asyncio.run(_speeds(served))
    with room_server(bench.scratch / "idle.sqlite") as served:
        few, many = asyncio.run(_idle(served))
    yield _beside(f"Memory at {IDLE[1]:,} idle rooms, against {IDLE[0]}", many, few, "MB", 2)


async def _speeds(served: Served) -> list[Figure]:
    url = served.url
    await _alone(url, 20)  # the game is imported
    alone, echo, drawing = await _alone(url, PRESSES), await _echo(url), _drawing()
    empty = _megabytes(served)
    parties = [await Party.gathered(url, GAME, SEATS) for _room in range(HOUSE)]
    in_step = await _house(parties)
    for number, party in enumerate(parties):
        for _bid in range(number % len(SEATS)):
            await party.press_on(Random(number))
    scattered = await _house(parties)
    each = (_megabytes(served) - empty) * 1000 / HOUSE
    await asyncio.gather(*(party.leave() for party in parties))
    thinkers = [await Party.gathered(url, "go", ["guest", "hard"]) for _room in range(THINKERS)]
    playing = [asyncio.create_task(_for_ever(party)) for party in thinkers]
    beside = await _alone(url, PRESSES)
    for task in playing:
        task.cancel()
    await asyncio.gather(*(party.leave() for party in thinkers))
    return [
        _beside(
            f"A press, against an echo ({echo:.2f} ms) and drawing its frames",
            median(alone),
            echo + drawing,
            "ms",
            3,
        ),
        _beside(
            f"95th percentile in {HOUSE} rooms, all at one point of the game", in_step, _p95(alone), "ms", 3
        ),
        _beside("The same, with each at its own point", scattered, _p95(alone), "ms", 3),
        _beside(f"95th percentile while {THINKERS} computers think", _p95(beside), _p95(alone), "ms", 3),
        Figure("Memory of a room with four connections", f"{each:.0f} kB"),
    ]


async def _alone(url: str, presses: int) -> list[float]:
    party, rng, times = await Party.gathered(url, GAME, SEATS), Random(0), []
    for _press in range(presses):
        await asyncio.sleep(GAP)
        times.append(await party.press_on(rng))
    await party.leave()
    return times


async def _house(parties: list[Party]) -> float:
    times = await asyncio.gather(*(_steadily(party, Random(n)) for n, party in enumerate(parties)))
    return _p95([took for room in times for took in room])


async def _steadily(party: Party, rng: Random) -> list[float]:
    """People keep no common beat, so each move falls by lot within its five seconds."""
    began, times = perf_counter(), []
    for turn in range(TURNS):
        await asyncio.sleep(began + (turn + rng.random()) * EVERY - perf_counter())
        times.append(await party.press_on(rng))
    return times


async def _for_ever(party: Party) -> None:
    rng = Random(0)
    while True:
        await party.press_on(rng)


async def _echo(url: str) -> float:
    times = []
    async with await dial(url, "echo") as line:
        for _press in range(PRESSES // 4):
            await asyncio.sleep(GAP)
            began = perf_counter()
            await line.send(json.dumps({"n": 1, "do": "pick", "pick": "1", "seat": 0, "decision": 1}))
            await line.recv()
            times.append((perf_counter() - began) * 1000)
    return median(times)


def _drawing() -> float:
    """Of one frame for each seat, after a bid."""
    game, rng, times = games.load(GAME), Random(0), []
    table = Apart(Session(game, game.setup(len(SEATS))))
    while not table.session.result:
        seat, position = table.session.position.mover, table.session.position
        table.play(seat, throw(position, rng) if seat == CHANCE else rng.choice(position.moves()))
        began = perf_counter()
        for each in range(len(SEATS)):
            table.screens[each].showing.to_the_present()
            table.message(each)
        times += [(perf_counter() - began) * 1000] * (seat != CHANCE)
    return median(times)


async def _idle(served: Served) -> list[float]:
    """Each room has had a move, and everyone has then put their phone away."""
    sizes = []
    for number in range(1, max(IDLE) + 1):
        party = await Party.gathered(served.url, GAME, SEATS)
        await party.press(Random(number))
        await party.leave()
        sizes += [_megabytes(served)] if number in IDLE else []
    return sizes


def _megabytes(served: Served) -> float:
    return int(subprocess.check_output(["ps", "-o", "rss=", "-p", str(served.pid)])) / 1000


def _p95(times: list[float]) -> float:
    return quantiles(times, n=20)[-1]


def _beside(what: str, ours: float, theirs: float, unit: str, most: float) -> Figure:
    value = f"{ours / theirs:.2f} times: {ours:.1f} against {theirs:.1f} {unit}"
    return Figure(what, value, f"≤ {most}", ours / theirs <= most)
