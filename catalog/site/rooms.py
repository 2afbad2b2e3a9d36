"""What a site knows of rooms: where their server is, and which games can be played in one."""

import json

from catalog.model import Edition
from playable import games

FILE = "rooms.json"  # `serve` answers for it with its own
GAMES = "assets/room-games.json"


def whereabouts(server: str) -> bytes:
    return json.dumps({"server": server or None}).encode()


def room_games(edition: Edition) -> bytes:
    """For choosing a room's next game."""
    most = {entry.id: games.load(entry.id).players[-1] for entry in edition.entries if entry.playable}
    listed = [
        {"id": entry.id, "title": entry.title, "most": most[entry.id]}
        for entry in edition.entries
        if most.get(entry.id, 0) > 1
    ]
    return json.dumps(listed).encode()
