"""A position as a still frame, for figures, thumbnails, print sheets and the terminal."""

from collections.abc import Iterable

from playable.core import Pick, Seat
from playable.core.session import Session
from playable.host.table import Table
from playable.match.actions import HUMAN
from playable.present.frame import Frame, Translations


def still(
    session: Session,
    translations: Translations,
    viewer: Seat | None = 0,
    chosen: tuple[Pick, ...] = (),
    switches: Iterable[str] = (),
) -> Frame:
    """With a person in every seat. `chosen` are the first picks of a move."""
    screen = Table.of(session, [HUMAN] * session.setup.players).screen
    screen.showing.viewer = viewer
    screen.selection.chosen, screen.selection.switches = chosen, set(switches)
    return screen.frame(translations)
