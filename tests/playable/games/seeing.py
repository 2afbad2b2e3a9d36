"""What a person at a game's table is shown, and is told on pressing something that is not on offer."""

import re
from html import unescape

from playable import games
from playable.host.serving import voice_at
from playable.match.actions import HUMAN
from playable.present.refusals import answer_to_touch
from playable.present.stance import START
from playable.scene import Item, Look
from tests.playable.tables import frame_of, table_at

# One person among computers


def seated(session, seat=0):
    table = table_at(session, [HUMAN if n == seat else "easy" for n in range(session.setup.players)])
    if session.game.race:
        table.screen.pick(START)
    return table


def shown(table, part):
    return frame_of(table).as_json()["html"][part]


def headline(session, seat=0):
    """The sentence of the news that is the last to give way."""
    sentences = re.findall(r'data-weight="(\d)">(.*?)<', shown(seated(session, seat), "news"))
    return unescape(max(reversed(sentences), key=lambda each: each[0])[1])


def answer(table, spot):
    return voice_at(table.screen, {})(table.screen.touch(spot))


def sums(session):
    voice = voice_at(seated(session).screen, {})
    return list(map(voice, session.position.reckoning().sums))


# A person in every seat


def at_table(session, *picks):
    table = table_at(session, [HUMAN] * session.setup.players)
    for pick in picks:
        table.screen.pick(pick)
    return frame_of(table)


def refusal(session, spot, *picks):
    frame = at_table(session, *picks)
    return frame.voice(answer_to_touch(frame, spot))


def ending(session):
    markup = at_table(session).as_json()["html"]["ending"]
    return " ".join(unescape(re.sub("<svg.*?</svg>|<[^>]*>", " ", markup)).split())


def art_of(session, id):
    return thing(at_table(session).scene, id).art


# A bare position, as its mover sees it


def scene_of(game, position, *chosen):
    return games.load(game).picture(position.view(position.mover), Look(position.mover, chosen, asked=True))


def thing(scene, id):
    return next(item for item in scene.items if isinstance(item, Item) and item.id == id)


def reason(scene, id):
    item = thing(scene, id)
    assert item.name is not None, "it cannot be touched"
    return str(scene.refusal(item))
