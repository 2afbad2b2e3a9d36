"""How one screen on a match stands: whom it is asking, what it offers, and the frame that shows it."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from playable.core import Seat
from playable.core.position import WIN
from playable.host.racing import Racing
from playable.host.showing import Showing
from playable.match import analysis
from playable.match.actions import Awaited
from playable.match.match import Match
from playable.match.sight import Instant, Ways
from playable.present.easel import Easel
from playable.present.frame import Frame, FrameJson, Translations
from playable.present.news import since
from playable.present.scribe import Scribe
from playable.present.stance import (
    WORTH,
    Company,
    Doing,
    Selection,
    Stance,
    hand,
)
from playable.present.words import new_guidance

if TYPE_CHECKING:  # a game's page starts without it
    from playable.host.reviewing import Reviewing


class Standing:
    """`held` are the seats that it speaks for: by default every person's, and none for a spectator."""

    def __init__(self, match: Match, held: Iterable[Seat] | None = None, quick: bool = False) -> None:
        seats = range(len(match.players))
        self.match = match
        self.company = Company(
            list(match.people if held is None else held), [seat + 1 for seat in seats], [0 for _seat in seats]
        )
        self.selection = Selection()
        self.showing = Showing(match, self.company.held, quick)
        self.race = Racing(match, self.showing, self.company) if match.race else None
        self.cursor: int | None = None  # how far into the game someone is looking
        self.reviewing: Reviewing | None = None
        self._biding: set[Seat] = set()  # hands that are up for a later turn than this one
        self._reading: set[str] = set()  # tips shown so far, which a move will make learned
        self._scribe, self._easel = Scribe(), Easel()
        self._rewinds = match.rewinds  # those that this screen has allowed for

    @property
    def doing(self) -> Doing:
        if self.race and self.race.takes_presses:
            return (
                Doing.PAUSED if self.race.time.stopped else Doing.RACING if self.race.open else Doing.SHOWING
            )
        if self.showing.behind:
            return Doing.SHOWING if self.showing.owed is None else Doing.CURTAIN
        if self.match.awaited is Awaited.NOBODY:
            return Doing.OVER
        if (seat := self._wanted) is None:
            return Doing.SHOWING
        if self.match.director and self.match.director.direction().retry:
            return Doing.REFUTED
        if self.showing.hides_from(seat):
            return Doing.CURTAIN
        return Doing.AWAITING_LINK if seat in self.company.away else Doing.ASKING

    @property
    def asking(self) -> bool:
        """Whether a person is being asked for a move, with nobody racing them."""
        return self.cursor is None and self.doing is Doing.ASKING

    @property
    def interrupting(self) -> Seat | None:
        """A person whose hand is up, at a point where the rules let them speak."""
        if self.showing.behind:
            return None
        eager = (seat for seat in self.company.present if hand(seat) in self.selection.switches)
        return next(
            (seat for seat in eager if self.match.may_interrupt(seat) and seat not in self._biding), None
        )

    @property
    def _wanted(self) -> Seat | None:
        if (seat := self.interrupting) is not None:
            return seat
        return next((seat for seat in self.match.deciding if seat in self.company.held), None)

    @property
    def asked(self) -> Seat | None:
        """The seat that the next press is for. Racers at one screen have strips instead."""
        if self.race and self.race.takes_presses:
            return next(iter(self.company.held), None)
        return self.showing.owed if self.showing.behind else self._wanted

    def ways(self) -> Ways:
        """The legal moves by their picks, while a person is being asked."""
        if self.race and self.race.takes_presses:
            return {(pick,): move for pick, (_seat, move) in self.race.ways().items()}
        return self.match.sight(self._wanted).ways if self.asking else {}

    @property
    def reviewable(self) -> bool:
        """Any finished game; and at any time those whose players' files often stop short of the end."""
        return self.match.moves > 0 and (self.doing is Doing.OVER or bool(self.match.game.formats))

    @property
    def can_undo(self) -> bool:
        return bool(self.selection.chosen) or self._taker_back is not None

    @property
    def _taker_back(self) -> Seat | None:
        looking_back = self.cursor is not None and not self.match.director
        back = None if looking_back or self.company.unclaimed else self.match.take_back
        if back is None or back.seat not in self.company.present:
            return None
        return None if self.showing.curtained and back.seat != self.showing.viewer else back.seat

    @property
    def repeatable(self) -> int | None:
        """The move from which all that the reader has just watched can be shown again."""
        if self.cursor is not None or self.doing not in (Doing.ASKING, Doing.OVER):
            return None
        readers = self.company.present if self.asked is None else [self.asked]
        first = since(self.match.session.actors, readers)
        return first if readers and self.showing.can_repeat(first) else None

    @property
    def can_hint(self) -> bool:
        """A computer can advise the mover, or one who interrupts, but not a bid made ahead of its turn."""
        if self.match.director:
            return self.doing in (Doing.ASKING, Doing.REFUTED)
        in_turn = self.interrupting is not None or self._wanted == self.match.session.position.mover
        return self.asking and in_turn and self.match.game.choices and self._aided

    @property
    def _aided(self) -> bool:
        """Where people cannot see each other, no computer advises them."""
        return not self.match.apart

    @property
    def can_resign(self) -> bool:
        alone_in_a_race = (
            self.race is not None and len(self.company.held) == 1 and not self.match.session.result
        )
        return not self.match.director and (self.asking or alone_in_a_race)

    @property
    def mistaken(self) -> Seat | None:
        """The person whose mistakes a review would look for."""
        return analysis.could_do_better(self.match.session, self.company.claimants)

    @property
    def can_analyse(self) -> bool:
        is_played = self.doing is Doing.OVER and bool(self.match.moves) and not self.match.director
        return is_played and self._aided and not self.reviewing and analysis.is_duel(self.match.session)

    def tally(self) -> list[int]:
        """Games won at this table, this one included once it is over."""
        result = (
            self.match.session.result if self.doing is Doing.OVER and not self.company.unclaimed else None
        )
        return [
            wins + bool(result and result.scores[seat] == WIN) for seat, wins in enumerate(self.company.wins)
        ]

    def frame(self, translations: Translations) -> Frame:
        match, doing, viewer = self.match, self.doing, self.showing.viewer
        sight = match.sight(viewer, self.showing.instant if self.cursor is None else Instant(self.cursor))
        if aside := self.reviewing and self.reviewing.aside:
            sight = aside.sight(viewer)
        asked = sight.mover if self.asked is None or doing in (Doing.RACING, Doing.PAUSED) else self.asked
        appraisable = self._aided and not match.director and analysis.is_solved(match.session)
        wanted = (self.asking or self.cursor is not None) and (
            self.selection.hint or WORTH in self.selection.on
        )
        stance = Stance(
            doing=doing,
            selection=self.selection,
            company=self.company,
            moves=self.showing.furthest,
            looking_back=self.cursor is not None,
            asked=asked,
            interrupting=self.interrupting,
            private=self.showing.curtained and viewer is not None,
            again=asked == self.showing.holder,
            ways=sight.ways if self.asking and asked == viewer else self.ways(),
            worths=analysis.worths_by_way(match.session, sight.instant.moves)
            if appraisable and wanted and not aside
            else (),
            appraisable=appraisable,
            wins=self.tally(),
            can=self._controls(doing),
            race=self.race.stance() if self.race else None,
            review=self.reviewing.stance(self.cursor) if self.reviewing else None,
        )
        if self._rewinds != match.rewinds or aside:  # the same instant is of other moves
            return Frame(sight, stance, translations)
        return Frame(sight, stance, translations, self._easel)

    def shown(self, translations: Translations) -> FrameJson:
        """The frame for a person to see, which counts its tip as read."""
        frame = self.frame(translations)
        if tip := new_guidance(frame.sight, frame.stance, frame.scene):
            self._reading.add(tip.message)
        return frame.as_json(self._scribe)

    def _controls(self, doing: Doing) -> dict[str, bool]:
        game, over = self.match.game, doing is Doing.OVER
        return {
            "undo": self.can_undo,
            "cancel": bool(self.selection.chosen),
            "again": self.repeatable is not None,
            "hint": self.can_hint,
            "resign": self.can_resign,
            "pause": bool(self.company.held)
            and self.race is not None
            and not (self.race.time.paused or over),
            "over": over,
            "playing": not over,
            "download": over or not game.secrets,
            "link": game.by_link and not self.match.apart,
            "review": self.reviewable,
            "resume": self.cursor is not None and not (self.reviewing and self.reviewing.at(self.cursor)),
            "mistake": self.can_analyse and self.mistaken is not None,
            "analyse": self.can_analyse and self.mistaken is None,
        } | ({"solution": doing.state == "ready"} if self.match.director else {})
