"""A still picture of a game. It is written as moves, so it cannot disagree with the rules."""

import re
from dataclasses import dataclass
from typing import Self

from playable import games
from playable.core import InputError, _
from playable.core.errors import quoted, unknown
from playable.core.notation import split_moves
from playable.core.session import Session
from playable.host.opening import new_table
from playable.host.stills import still
from playable.present.frame import Frame, Translations
from playable.scene.marks import Marks
from playable.scene.svg import render

KEYS = ("caption", "moves", "position", "variant", "players", "choose", "switch")


@dataclass(frozen=True)
class Figure:
    session: Session
    caption: str = ""
    picks: tuple[str, ...] = ()  # the beginning of a move
    switches: tuple[str, ...] = ()

    @classmethod
    def written(cls, game_id: str, source: str) -> Self:
        """From the body of a `figure` fence."""
        fields = _fields(source, (*KEYS, *games.load(game_id).options))
        session, picks = _played(game_id, fields), tuple(fields.get("choose", "").split())
        ways = map(session.position.picks, session.legal())
        if picks and not any(way[: len(picks)] == picks != way for way in ways):
            raise InputError(f"“choose: {quoted(fields['choose'])}” does not begin a legal move.")
        return cls(session, fields["caption"], picks, tuple(fields.get("switch", "").split()))

    @classmethod
    def after(cls, game_id: str, moves: str) -> Self:
        return cls(_played(game_id, {"moves": moves}))

    def frame(self, translations: Translations) -> Frame:
        """Seen from the first seat, or from the mover's where a move is under way."""
        viewer = self.session.position.mover if self.session.game.secrets and self.picks else 0
        return still(self.session, translations, viewer, self.picks, self.switches)

    def svg(self, translations: Translations) -> str:
        frame = self.frame(translations)
        marks = frame.marks
        shown = Marks(marks.offered if marks.chosen else (), (), marks.chosen, marks.last, worth=marks.worth)
        return render(frame.scene, frame.voice, self.caption, shown)


def game_of(source: str, usual: str) -> tuple[str, str]:
    """The game that a fence names, or else the usual one; and its other lines."""
    named = re.search(r"(?m)^ *game *:(.*)$", source)
    return (named[1].strip(), source.replace(named[0], "")) if named else (usual, source)


def _fields(source: str, known: tuple[str, ...]) -> dict[str, str]:
    fields = {}
    for line in filter(str.strip, source.splitlines()):
        key, _colon, value = (part.strip() for part in line.partition(":"))
        if key not in known:
            raise unknown(_("figure key"), key, known)
        fields[key] = value
    if not fields.get("caption"):
        raise InputError("A figure needs a caption, which is also read to those who cannot see it.")
    return fields


def _played(game_id: str, fields: dict[str, str]) -> Session:
    session = new_table(games.load(game_id), fields).match.session
    session.play_all(split_moves(fields.get("moves", "")))
    return session
