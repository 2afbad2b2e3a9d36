"""What a person at the table is shown, and is told on pressing something that is not on offer."""

from html import unescape
from re import sub

from playable.match.actions import HUMAN
from playable.present.refusals import answer_to_touch
from tests.playable.tables import frame_of, table_at


def at_table(session, *picks):
    table = table_at(session, [HUMAN] * session.setup.players)
    for pick in picks:
        table.screen.pick(pick)
    return frame_of(table)


def refusal(session, spot, *picks):
    frame = at_table(session, *picks)
    return frame.voice(answer_to_touch(frame, spot))


def ending(session):
    return " ".join(
        unescape(sub("<svg.*?</svg>|<[^>]*>", " ", at_table(session).as_json()["html"]["ending"])).split()
    )


def art_of(session, id):
    return next(item.art for item in at_table(session).scene.items if getattr(item, "id", None) == id)
