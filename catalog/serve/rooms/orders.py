"""What people may do to a room, beside playing: sit, leave, stand in, take back, and begin another game."""

from collections.abc import Collection
from dataclasses import replace
from typing import Any

from catalog.serve.rooms.document import Chair, Document, Holder, Proposal
from catalog.serve.rooms.limits import Limits
from catalog.serve.rooms.referee import Referee
from catalog.serve.rooms.requests import Agree, Another, Name, OfSeat, Order, Plain, Rematch, Undo
from catalog.serve.rooms.seating import form_for, laid
from playable.core import Seat, _
from playable.core.position import WIN
from playable.core.session import Session
from playable.host.opening import read_name, usual_level
from playable.match.actions import HUMAN, RefusedError, StaleError
from playable.match.match import Match

GONE_BY = _("The game has moved on since that was pressed.")


def may_change_hands(match: Match) -> bool:
    """Whether a seat can go to someone new, who must not be shown another person's secrets."""
    return not (match.game.secrets and (match.moves or match.sealed)) or match.session.result is not None


def yet_to_agree(document: Document) -> set[Holder]:
    proposal = document.proposal
    return document.people - {proposal.by, *proposal.agreed} if proposal else set()


class Orders:
    """Those of one device. `present` are the holders who are connected."""

    def __init__(self, referee: Referee, holder: Holder, present: Collection[Holder], limits: Limits) -> None:
        self._referee, self._match, self._limits = referee, referee.match, limits
        self._holder, self._present = holder, present

    @property
    def _room(self) -> Document:
        return self._referee.draft

    def carry_out(self, order: Order) -> None:
        mine = self._room.seats_of(self._holder)
        match order:
            case Plain(do="sit"):
                if not self.sit(""):
                    raise RefusedError(_("Every seat is taken."))
            case Name(name=name) if len(mine) == 1:
                self._alter(mine[0], name=read_name(name))
            case Plain(do="reclaim") if mine:
                for seat in set(mine) - set(self._match.people):
                    self._match.reseat(seat, HUMAN)
            case OfSeat(seat=seat) if seat in range(len(self._room.chairs)):
                (self._vacate if order.do == "vacate" else self._relieve)(seat)
            case Undo() if mine:
                self._undo(order)
            case Agree() if mine or self._is_host:
                self._agree(order)
            case Rematch() | Another() if order.round != self._room.round:
                raise StaleError(GONE_BY)
            case Rematch() if mine or self._is_host:
                self._ask_for_a_rematch()
            case Another():
                self._ask_for_another(order)
            case _:
                raise RefusedError(_("That seat is not yours."))
        self._settle()

    def sit(self, name: str) -> bool:
        """Says whether it has a seat now."""
        free = [seat for seat, chair in enumerate(self._room.chairs) if chair.free]
        if free and not self._room.seats_of(self._holder):
            self._alter(free[0], holder=self._holder, name=read_name(name))
        return bool(self._room.seats_of(self._holder))

    def _vacate(self, seat: Seat) -> None:
        chair = self._room.chairs[seat]
        if chair.holder != self._holder:
            self._need_absent(chair)
        if not may_change_hands(self._match):
            raise RefusedError(_("That seat has secrets by now. A computer can play it."))
        if chair.holder:
            self._alter(seat, holder=None, name="", wins=0)
            self._match.reseat(seat, HUMAN)

    def _relieve(self, seat: Seat) -> None:
        self._need_absent(self._room.chairs[seat])
        if seat in self._match.people:
            self._match.reseat(seat, usual_level(self._match.game))

    def _need_absent(self, chair: Chair) -> None:
        self._need_host()
        if chair.holder in self._present:
            raise RefusedError(_("That player is connected."))

    @property
    def _is_host(self) -> bool:
        return self._holder == self._room.host

    def _need_host(self) -> None:
        if not self._is_host:
            raise RefusedError(_("Only the host can do that."))

    def _undo(self, order: Undo) -> None:
        back = self._match.take_back
        if order.seat is not None and order.seat not in self._room.played_by(self._holder):
            raise RefusedError(_("That seat is not yours."))
        if order.decision != self._match.decision(order.seat):
            raise StaleError(GONE_BY)
        if back is None or back.seat not in self._room.played_by(self._holder):
            raise RefusedError(_("There is no move of yours to take back."))
        self._propose(Proposal("undo", 0, self._holder, moves=back.moves))

    def _ask_for_a_rematch(self) -> None:
        """The host's word is enough."""
        if not self._room.over:
            raise RefusedError(_("The game is not over yet."))
        if self._is_host:
            self._rematch()
        elif (asked := self._room.proposal) and asked.what == "rematch":
            self._agree(Agree(asked.number, yes=True))
        else:
            self._propose(Proposal("rematch", 0, self._holder))

    def _ask_for_another(self, order: Another) -> None:
        """A game that people are playing is given up only if they all agree."""
        self._need_host()
        room, match = self._room, self._match
        form = order.form or form_for(order.game, room.host, room.chairs)
        following = laid(order.game, form, room.host, room.chairs, self._limits.seats)
        played = match.sealed or any(
            actor >= 0 and room.chairs[actor].holder for actor in match.session.actors
        )
        if played and not room.over:
            self._propose(Proposal("another", 0, self._holder, game=order.game, form=form))
        else:
            self._referee.begin(*following)

    def _propose(self, proposal: Proposal) -> None:
        room = self._room
        if not room.proposal or replace(room.proposal, number=0, agreed=()) != proposal:
            number = room.proposals + 1
            self._referee.draft = replace(room, proposals=number, proposal=replace(proposal, number=number))

    def _agree(self, answer: Agree) -> None:
        proposal = self._room.proposal
        if not proposal or proposal.number != answer.number:
            return
        if not (self._holder in (*self._room.people, proposal.by) or proposal.what == "rematch"):
            raise RefusedError(_("That seat is not yours."))
        agreed = replace(proposal, agreed=tuple(sorted({*proposal.agreed, self._holder})))
        self._referee.draft = replace(self._room, proposal=agreed if answer.yes else None)

    def _settle(self) -> None:
        """Carry out a proposal that nobody is left to refuse."""
        chairs = zip(self._room.chairs, self._match.players, strict=False)
        seated = replace(self._room, chairs=tuple(replace(chair, player=player) for chair, player in chairs))
        proposal, wanted = seated.proposal, yet_to_agree(seated)
        if not proposal:
            return
        if proposal.what == "rematch":
            if seated.host in proposal.agreed or wanted.isdisjoint(self._present):
                self._rematch()
        elif not wanted and proposal.what == "undo":
            self._match.rewind(proposal.moves)
            self._referee.draft = replace(self._room, proposal=None)
        elif not wanted:
            most = self._limits.seats
            self._referee.begin(*laid(proposal.game, proposal.form, seated.host, seated.chairs, most))

    def _rematch(self) -> None:
        """The next player starts. Whoever had left a seat to a computer, and is here, has it again."""
        match, result = self._match, self._match.session.result
        assert result
        chairs = [
            replace(
                chair,
                player=HUMAN if chair.holder in self._present else chair.player,
                wins=chair.wins + (score == WIN),
            )
            for chair, score in zip(self._room.chairs, result.scores, strict=True)
        ]
        session = Session(match.game, replace(match.setup, rules=match.game.rules))
        self._referee.begin(session, (*chairs[1:], chairs[0]))

    def _alter(self, seat: Seat, **changes: Any) -> None:
        chairs = list(self._room.chairs)
        chairs[seat] = replace(chairs[seat], **changes)
        self._referee.draft = replace(self._room, chairs=tuple(chairs))
