"""A room's match, kept in step with its document: what it does by itself, and when. It does no I/O."""

from collections.abc import Sequence
from dataclasses import asdict, replace
from random import SystemRandom
from secrets import randbits

from catalog.serve.rooms.document import Chair, Document, Holder, Progress
from playable import games
from playable.core import TICK, Event, Move, Position
from playable.core.position import throw
from playable.core.record import Record, record_of, replay
from playable.core.session import Session
from playable.match.actions import Awaited
from playable.match.computers import Answer
from playable.match.luck import Luck
from playable.match.match import Match, Unrecorded
from playable.present.strips import SLOWEST_PAUSES

# In seconds.
WINDOW = 2.0  # in which to raise a hand, at each point where a person may interrupt
HOLD = 20.0  # for which a raised hand then holds play
LAG = 0.25  # the round trip that every racer's is made up to


class SystemLuck(Luck):
    """No throw can be foreseen, even from the store."""

    def throw(self, position: Position) -> Move:
        return throw(position, SystemRandom())


def first_document(session: Session, chairs: tuple[Chair, ...], host: Holder, code: str) -> Document:
    match = Match(session, [chair.player for chair in chairs], Luck(0), apart=True)
    return Document(code, host, chairs, _record(session), _progress(match), randbits(48), moved=0)


class Referee:
    """Actions change `match` and `draft`. `taken` gives the resulting document, and `follow` adopts one."""

    def __init__(self, document: Document) -> None:
        self._spent = 0.0  # seconds since `due` that a race's clock has been told of
        self.stored = document
        self._sit_down(document)
        self.follow(document)

    def _sit_down(self, document: Document) -> None:
        session = replay(document.record, games.load)
        players = [chair.player for chair in document.chairs]
        self.match = Match(session, players, SystemLuck(document.seed), apart=True)

    def follow(self, document: Document) -> None:
        if document.round != self.stored.round:
            self._sit_down(document)
        record, players = document.record, [chair.player for chair in document.chairs]
        rest = Unrecorded(**asdict(document.progress))
        self.match.follow(record["moves"], record.get("resigned"), players, rest)
        self._note(document)

    def confirm(self, document: Document) -> None:
        """What was `taken` has been stored."""
        (self._note if document.round == self.stored.round else self.follow)(document)

    def _note(self, document: Document) -> None:
        self._spent *= document.due == self.stored.due
        self.stored = self.draft = document

    def begin(self, session: Session, chairs: tuple[Chair, ...]) -> None:
        """The room's next game. Its decisions are numbered on, so that no old press fits one."""
        old, new = self.draft, first_document(session, chairs, self.draft.host, self.draft.code)
        latest = max(map(self.match.decision, [None, *range(len(old.chairs))]))
        self.draft = replace(
            new,
            progress=replace(new.progress, changes=latest + 1),
            quick=old.quick,
            round=old.round + 1,
            proposals=old.proposals,
            earlier=old.record if old.over else old.earlier,
        )

    def taken(self, now: float) -> Document:
        match, draft, stored = self.match, self.draft, self.stored
        if draft.round != stored.round:
            return replace(draft, moved=now, due=now)
        record, players = _record(match.session), zip(draft.chairs, match.players, strict=True)
        moved = record != stored.record
        draft = replace(draft, chairs=tuple(replace(chair, player=player) for chair, player in players))
        if moved or (draft.full and not stored.full):
            draft = replace(draft, moved=now, due=now + self._pause(), held_until=None)
        elif stored.progress.paused and match.race and not match.race.paused:
            draft = replace(draft, due=now + LAG * (not draft.quick))
        elif match.sealed != stored.progress.sealed:
            draft = replace(draft, moved=now)
        hands = () if match.session.result else tuple(sorted(set(draft.hands) & set(match.people)))
        if draft.held_until is None and any(map(match.may_interrupt, hands)):
            draft, match.window = replace(draft, held_until=max(now, draft.due) + HOLD), True
        proposal, back = draft.proposal, match.take_back if draft.proposal else None
        if proposal and proposal.what == "undo":
            stands = back and back.moves == proposal.moves and back.seat in draft.seats_of(proposal.by)
            proposal = proposal if stands else None
        return replace(
            draft,
            record=record,
            progress=_progress(match),
            hands=hands,
            proposal=proposal,
            awaited=tuple(match.deciding),
            over=match.session.result is not None,
        )

    def _pause(self) -> float:
        """The time that every screen takes to show the latest moves, and then to allow for lag in a race."""
        match, session, first = self.match, self.match.session, len(self.stored.record["moves"])
        if self.draft.quick:
            return 0
        was_racing = first < len(session.moves) and session.positions[first].racing
        racing = session.position.racing
        pause = sum(_showing_time(events, was_racing and racing) for events in session.events[first:])
        slowness = min(match.race.slowness, SLOWEST_PAUSES) if match.race else 1
        return pause * slowness + LAG * (racing and not was_racing)

    @property
    def speaking(self) -> list[int]:
        """The seats for whose raised hands play is held."""
        return list(filter(self.match.may_interrupt, self.stored.hands)) if self.match.window else []

    def next_step(self) -> float | None:
        """When the match goes on by itself, if it does."""
        document, race = self.stored, self.match.race
        if not document.full:
            return None
        match self.match.awaited:
            case Awaited.CHANCE | Awaited.COMPUTERS:
                return document.due
            case Awaited.INTERRUPTIONS if self.speaking:
                return document.held_until or document.due
            case Awaited.INTERRUPTIONS:
                return document.due + WINDOW * (not document.quick)
            case Awaited.CLOCK if race and document.quick:
                return None if race.open and not race.given_up else document.due
            case Awaited.CLOCK if race:
                return document.due + self._spent + race.due / 1000 * (not race.given_up)
        return None

    def step(self, answer: Answer | None) -> None:
        """`answer` is the computers', if they are awaited."""
        match, race = self.match, self.match.race
        match match.awaited:
            case Awaited.CHANCE:
                match.throw()
            case Awaited.COMPUTERS if answer:
                match.hear(answer)
            case Awaited.INTERRUPTIONS:
                hands = tuple(seat for seat in self.draft.hands if seat not in self.speaking)
                self.draft, match.window = replace(self.draft, hands=hands), False
            case Awaited.CLOCK if race:
                hurried = self.draft.quick or race.given_up
                while match.tick() == TICK and hurried and race.on and not race.paused:
                    continue

    def keep_time(self, now: float) -> None:
        """Before a racer's press, so that the computers react to it no sooner than a person could."""
        race, passed = self.match.race, now - self.stored.due - self._spent
        runs = race and race.open and not self.stored.quick and passed > 0
        if race and runs and race.spend(race.scaled(passed * 1000)) is None:
            self._spent += passed


def _showing_time(events: Sequence[Event], in_a_race: bool) -> float:
    """Only what is public counts, or the wait itself would tell of a secret."""
    public = [event for event in events if event.audience is None]
    held = [event for event in public if event.moment] + ([] if in_a_race else public[-1:])
    return sum(event.pause for event in held) / 1000


def _record(session: Session) -> Record:
    return record_of(session) | {"rules": session.setup.rules}


def _progress(match: Match) -> Progress:
    return Progress(**match.unrecorded._asdict())
