"""The leak test's one way to the page."""

from playable.match.actions import HUMAN
from playable.present.stance import hand
from tests.playable.conformance.checks import table_of
from tests.playable.tables import frame_of, table_at


def screen(session, seat, shared=False):
    """The frame of one person among computers, with a hand up to interrupt; or of people at one screen."""
    table = table_at(session, [HUMAN] * session.setup.players) if shared else table_of(session, seat)
    if not shared and seat is not None:
        table.screen.selection.switches.add(hand(seat))
    return frame_of(table).as_json()
