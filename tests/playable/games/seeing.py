"""What a person at a game's table is shown and told."""

import re
from html import unescape

from playable.host.serving import voice_at
from playable.present.stance import START
from tests.playable.tables import frame_of, table_at


def seated(session, seat=0):
    table = table_at(session, ["human" if n == seat else "easy" for n in range(session.setup.players)])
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
    """To a press on something that is not on offer."""
    return voice_at(table.screen, {})(table.screen.touch(spot))


def sums(session):
    voice = voice_at(seated(session).screen, {})
    return list(map(voice, session.position.reckoning().sums))
