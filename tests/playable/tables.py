"""A table for a test, from a session that the test has made."""

from playable.core import SILENCE
from playable.host.table import Table
from playable.match.actions import HUMAN, Awaited
from playable.match.computers import Answer


def table_at(session, players=None, seed=0, quick=False, switches=()):
    """By default with a person in every seat."""
    table = Table.of(session, players or [HUMAN] * session.setup.players, seed)
    table.screen.showing.quick, table.screen.selection.switches = quick, set(switches)
    return table


def unpolled(table):
    """With no computer speaking out of turn."""
    if table.match.awaited is Awaited.COMPUTERS and (question := table.match.question()).out_of_turn:
        table.match.hear(Answer(question.number, SILENCE))
    return table


def frame_of(table, translations=None):
    return table.screen.frame(translations or {})
