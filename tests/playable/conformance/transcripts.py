"""Stored games, which catch drift in the rules and prove that old records, links and saves still open.

`python -m tests.playable.conformance.transcripts ID` adds what a game's file lacks, and changes nothing.
"""

import json
import sys
import zlib
from pathlib import Path

from playable import games
from playable.conformance.sample import Sample, cut, setups
from playable.conformance.seating import among_computers
from playable.core.link import pack
from playable.core.record import record_of
from playable.host.saves import save

FOLDER = Path(__file__).parent / "transcripts"


def stored(game_id):
    file = FOLDER / f"{game_id}.jsonl"
    return list(map(json.loads, file.read_text(encoding="utf-8").splitlines())) if file.exists() else []


def digest(session):
    """Of who was to move, and what they could play, all game long."""
    steps = [(position.mover, sorted(position.moves())) for position in session.positions[:-1]]
    return f"{zlib.crc32(json.dumps(steps).encode()):08x}"


def missing(game):
    records = [line["record"] for line in stored(game.id) if "record" in line]
    have = {
        (record["players"], record["variant"]) for record in records if record.get("rules", 1) == game.rules
    }
    return [setup for setup in setups(game) if setup not in have]


def complete(game):
    lines = []
    for setup in missing(game):
        session = min(Sample(game, *setup).playouts, key=lambda session: abs(len(session.moves) - 40))
        lines.append(
            {"record": record_of(session), "legal": digest(session), "result": session.result.scores}
        )
        if len(lines) == 1:
            begun = cut(session, min(12, len(session.moves) // 2))
            link = pack(record_of(begun)) if game.by_link else None
            lines.append({"save": save(among_computers(begun, 0)), "link": link, "moves": begun.moves})
    with (FOLDER / f"{game.id}.jsonl").open("a", encoding="utf-8") as file:
        file.writelines(json.dumps(line, separators=(",", ":")) + "\n" for line in lines)


if __name__ == "__main__":
    for name in sys.argv[1:]:
        complete(games.load(name))
