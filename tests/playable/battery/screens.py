"""The leak test's one way to the page."""

from playable.web.frame import Frame
from playable.web.table import HUMAN, Table, hand
from tests.playable.battery.checks import table_of


def screen(session, seat, shared=False):
    """The frame of one person among computers, with a hand up to interrupt; or of people at one screen."""
    table = Table(session, [HUMAN] * session.setup.players) if shared else table_of(session, seat)
    if not shared and seat is not None:
        table.switches.add(hand(seat))
    return Frame(table, {}).as_json()
