"""A hash of every game's frames over seeded play, which notices any change in what players are shown.

After a change that is meant, `python -m tests.playable.host.frames [ID…]` stores the new hashes.
"""

import json
import re
import sys
from hashlib import sha256
from html import unescape
from pathlib import Path
from random import Random

from playable import games
from tests.playable.host.desks import Board

FILE = Path(__file__).with_name("frames.json")
STEPS = 40


def wander(board, rng, steps):
    """Each frame of a person who presses at random, and now and then tries a control."""
    for step in range(steps):
        frame, can = board.frame, board.can
        markup = "".join([*frame["html"].values(), frame.get("race", {}).get("strips", "")])
        switches, picks = (re.findall(f'data-{kind}="(.*?)"', markup) for kind in ("switch", "(?:re)?pick"))
        if frame["state"] == "busy":
            board.send("advance")
        elif frame["state"] == "over":
            board.send("seek", move=rng.randrange(frame["moves"] + 1))
            yield board.frame
            board.send("resume" if "resume" in board.can and rng.random() < 0.5 else "rematch")
        elif step >= steps - 6 and "resign" in can:
            board.send("resign")
        elif (whim := rng.random()) < 0.08 and "undo" in can:
            board.send("undo")
        elif whim < 0.2 and switches:
            board.send("switch", name=unescape(rng.choice(switches)))
        elif frame.get("race", {}).get("open") and (whim < 0.8 or not picks):
            board.send("race", number=frame["race"]["number"], elapsed=700)
        else:
            board.send("pick", pick=unescape(rng.choice(picks)))
        yield board.frame


def frames(game, steps=STEPS):
    """One person among computers, paced and in English; then people at the largest table, in Italian."""
    alone = ",".join(["human", *["random"] * (game.players[0] - 1)])
    yield from wander(Board(game.id, quick=False, seats=alone), Random(1), steps)
    yield from wander(Board(game.id, "it", seats=",".join(["human"] * game.players[-1])), Random(2), steps)


def digest(game):
    return sha256(json.dumps(list(frames(game)), sort_keys=True).encode()).hexdigest()[:16]


def stored():
    return json.loads(FILE.read_text(encoding="utf-8")) if FILE.exists() else {}


if __name__ == "__main__":
    hashes = stored() | {name: digest(games.load(name)) for name in sys.argv[1:] or games.ids()}
    FILE.write_text(json.dumps(hashes, indent=1, sort_keys=True) + "\n", encoding="utf-8")
