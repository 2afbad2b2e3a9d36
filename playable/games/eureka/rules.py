"""The Master keeps a rule, the pupils offer tiles, and whoever cries “Eureka!” must prove it."""

from dataclasses import dataclass, replace
from typing import Any

from playable.core import (
    PASS,
    Event,
    Move,
    Pick,
    Position,
    Reckoning,
    Result,
    Seat,
    Setup,
    Text,
    Who,
    _,
    most_points,
    won_by,
)
from playable.games.eureka import sheet
from playable.games.eureka.patterns import CARDS, NOTES
from playable.games.eureka.school import (
    CARDS_DRAWN,
    CARDS_TO_WIN,
    LIBERTA,
    MOST_CANDIDATES,
    MOST_ROUNDS,
    MOST_TILES,
    TRIAL_LENGTH,
    School,
    Secret,
    Sight,
    Step,
)
from playable.games.eureka.tiles import TILE_MOVES, Laid, Tile, tile_name

EUREKA, YES, NO = "eureka", "yes", "no"
WRITING = (Step.INVENT, Step.FINISH)


@dataclass(frozen=True, slots=True)
class Eureka(Position):
    school: School
    secret: Secret

    @property
    def mover(self) -> Seat:
        return self.school.mover

    def fits(self, tile: Tile) -> bool:
        """The Master's verdict. The rule gives it for him, so he cannot lie."""
        return self.secret.rule.allows(self.school.row, tile)

    def moves(self) -> list[Move]:
        school, secret = self.school, self.secret
        match school.step:
            case Step.DRAW:
                return [f"card-{card}" for card in school.deck if card not in secret.drawn]
            case Step.KEEP:
                return [f"keep-{card}" for card in secret.drawn]
            case Step.INVENT:
                return list(sheet.beginnings())
            case Step.FINISH:
                return sheet.endings(secret.invention)
            case Step.NOTE:
                return [f"note-{note}" for note in NOTES]
            case Step.JUDGE:
                return [YES, NO]
            case Step.OPEN:
                return [TILE_MOVES[tile] for tile in school.playable() if self.fits(tile)]
            case Step.OFFER if school.last_call:
                return [PASS, EUREKA]
        tiles = [TILE_MOVES[tile] for tile in school.playable()]
        return [*tiles, EUREKA] if school.step is Step.OFFER else tiles

    def interruptions(self, seat: Seat) -> list[Move]:
        may_call = self.school.step is Step.OFFER and seat in self.school.pupils()
        return [f"{EUREKA}-{seat + 1}"] if may_call else []

    def picks(self, move: Move) -> tuple[Pick, ...]:
        if self.school.step in WRITING:
            return tuple(move.split("-"))
        return (EUREKA if move.startswith(EUREKA) else move,)

    def play(self, move: Move) -> "Eureka":
        after = self._made(move)
        return after._next_round() if after.school.step is Step.CLOSED else after

    def _with(self, **changes: Any) -> "Eureka":
        return Eureka(replace(self.school, **changes), self.secret)

    def _made(self, move: Move) -> "Eureka":
        school = self.school
        match school.step:
            case Step.OPEN:
                return self._laid(TILE_MOVES.index(move))._turn_from(school.master)
            case Step.OFFER if move == PASS:
                return self._with(given_up=(*school.given_up, school.turn))._turn_from(school.turn)
            case Step.OFFER if move.startswith(EUREKA):
                return self._with(step=Step.TEST, candidate=self._caller(move), answered=0, given_up=())
            case Step.OFFER:
                return self._laid(TILE_MOVES.index(move))._turn_from(school.turn + 1)
            case Step.TEST:
                return self._with(step=Step.JUDGE, pending=TILE_MOVES.index(move))
            case Step.JUDGE:
                return self._judged(move == YES)
        return self._prepared(move)

    def _prepared(self, move: Move) -> "Eureka":
        """The Master's steps before the first tile."""
        school, secret, choice = self.school, self.secret, move.partition("-")[2]
        match school.step:
            case Step.DRAW:
                secret = Secret((*secret.drawn, int(choice)))
                step = Step.KEEP if len(secret.drawn) == CARDS_DRAWN else Step.DRAW
            case Step.KEEP:
                school, secret = replace(school, laid=(), shown=None), Secret(card=int(choice))
                step = {None: Step.OPEN, LIBERTA: Step.INVENT}.get(school.variant, Step.NOTE)
            case Step.INVENT:
                secret, step = replace(secret, invention=sheet.begun(move)), Step.FINISH
            case Step.FINISH:
                invention = secret.invention and sheet.finished(secret.invention, move)
                secret, step = replace(secret, invention=invention), Step.NOTE
            case _:
                secret, step = replace(secret, note=choice), Step.OPEN
        return Eureka(replace(school, step=step), secret)

    def _caller(self, move: Move) -> Seat:
        return self.mover if move == EUREKA else int(move.partition("-")[2]) - 1

    def _laid(self, tile: Tile) -> "Eureka":
        return self._with(laid=(*self.school.laid, Laid(tile, self.fits(tile))), pending=None)

    def _turn_from(self, first: Seat) -> "Eureka":
        waiting = [seat for seat in self.school.pupils(first) if seat not in self.school.given_up]
        return self._with(step=Step.OFFER, turn=waiting[0], candidate=None) if waiting else self._closed(None)

    def _judged(self, said_right: bool) -> "Eureka":
        tile, candidate = self._on_trial()
        after = self._laid(tile)
        if said_right != self.fits(tile):
            return after._dunce(candidate)
        after = after._with(step=Step.TEST, answered=self.school.answered + 1)
        return after._closed(candidate) if after.school.answered == TRIAL_LENGTH else after

    def _on_trial(self) -> tuple[Tile, Seat]:
        assert self.school.pending is not None
        assert self.school.candidate is not None
        return self.school.pending, self.school.candidate

    def _dunce(self, seat: Seat) -> "Eureka":
        master, cards = self.school.master, list(self.school.cards)
        if cards[seat]:
            cards[seat] -= 1
            cards[master] += 1
        after = self._with(cards=tuple(cards), dunces=(*self.school.dunces, seat), candidate=None)
        if cards[master] == CARDS_TO_WIN:  # Ruling: a fifth card wins at once, even in mid-round.
            return after._closed(None)
        # Ruling: the Master also wins the round when no pupil is left.
        if len(after.school.dunces) == MOST_CANDIDATES or not after.school.pupils():
            return after._closed(master)
        return after._turn_from(self.school.turn)

    def _closed(self, winner: Seat | None) -> "Eureka":
        """The round ends. Ruling: its rule is always shown."""
        cards = tuple(held + (seat == winner) for seat, held in enumerate(self.school.cards))
        deck = tuple(card for card in self.school.deck if winner is None or card != self.secret.card)
        return self._with(step=Step.CLOSED, cards=cards, deck=deck, shown=self.secret)

    def _next_round(self) -> "Eureka":
        old = self.school
        if self.result():
            return self
        school = School(old.cards, old.variant, old.deck, old.round + 1, laid=old.laid, shown=old.shown)
        return Eureka(school, Secret())

    def result(self) -> Result | None:
        cards = self.school.cards
        if CARDS_TO_WIN in cards:
            return won_by(cards.index(CARDS_TO_WIN), _("That makes five rule cards."), len(cards))
        if self.school.step is Step.CLOSED and self.school.round + 1 == MOST_ROUNDS:
            reason = _("After {n} rounds, the most rule cards win.", n=MOST_ROUNDS)
            return replace(most_points(cards, reason), ending="limit")
        return None

    def reckoning(self) -> Reckoning:
        if self.school.step in (Step.DRAW, Step.KEEP, *WRITING):
            return Reckoning()
        return Reckoning(secrets=[_("The last rule: {rule}.", rule=self.secret.rule.words())])

    def may_raise_hand(self, seat: Seat) -> bool:
        """A pupil whose turn it is has “Eureka!” among the moves."""
        school = self.school
        return seat in school.pupils() and seat not in (self.mover, school.candidate) and not school.shown

    def keeps_secrets(self, seat: Seat) -> bool:
        return seat == self.school.master

    def view(self, seat: Seat | None) -> Sight:
        return Sight(self.school, self.secret if seat == self.school.master else None)

    def events(self, move: Move) -> list[Event]:
        who, after = Who(self.mover), self._made(move)
        match self.school.step:
            case Step.OPEN:
                opening = _(
                    "{who} opens the row with {tile}.", who=who, tile=tile_name(TILE_MOVES.index(move))
                )
                return [Event(opening, (place(0),), reveals=True)]
            case Step.OFFER if move == PASS:
                events = [Event(_("{who} gives up.", who=who), pause=350)]
            case Step.OFFER if move.startswith(EUREKA):
                return [Event(_("{who} cries “Eureka!”", who=Who(self._caller(move))), pause=1100)]
            case Step.OFFER:
                return self._offer_events(TILE_MOVES.index(move))
            case Step.TEST:
                question = _("{who} asks about {tile}.", who=who, tile=tile_name(TILE_MOVES.index(move)))
                return [Event(question, (place(len(self.school.laid)),), pause=550, reveals=True)]
            case Step.JUDGE:
                events = self._trial_events(move == YES)
            case _:
                return self._preparing_events(move, after)
        return events + self._closing_events(after) if after.school.step is Step.CLOSED else events

    def _preparing_events(self, move: Move, after: "Eureka") -> list[Event]:
        master = self.school.master
        who, news = Who(master), None
        match self.school.step:
            case Step.DRAW if after.school.step is Step.KEEP:
                news = _(
                    "Round {n}: {who} is the Master, and draws three cards.", n=self.school.round + 1, who=who
                )
            case Step.KEEP:
                news = _("{who} keeps one card, and puts two under the deck.", who=who)
            case Step.NOTE:
                news = _("{who} writes on the sheet, or pretends to.", who=who)
        private = Event(audience=(master,), fact=move, pause=0)
        if self.school.step is Step.KEEP:
            kept = _("Your card: {rule}.", rule=CARDS[after.secret.card].words())
            return [private, Event(news), Event(kept, audience=(master,))]
        return [private, Event(news)] if news else [private]

    def _offer_events(self, tile: Tile) -> list[Event]:
        who, name, count = Who(self.mover), tile_name(tile), len(self.school.laid)
        verdict = (
            _("{who} offers {tile}: yes!", who=who, tile=name)
            if self.fits(tile)
            else _("{who} offers {tile}: no!", who=who, tile=name)
        )
        events = [
            Event(moment=self._with(pending=tile), pause=450),
            Event(verdict, (place(count),), pause=800, reveals=True),
        ]
        last_call = Event(_("That makes {n} tiles: last call for “Eureka!”", n=MOST_TILES))
        return [*events, last_call] if count + 1 == MOST_TILES else events

    def _trial_events(self, said_right: bool) -> list[Event]:
        tile, candidate = self._on_trial()
        who, spots = Who(candidate), (place(len(self.school.laid)),)
        answer = _("yes") if said_right else _("no")
        if said_right == self.fits(tile):
            n = self.school.answered + 1
            praise = _(
                "{who} says {answer}: correct, {n} of {all}.", who=who, answer=answer, n=n, all=TRIAL_LENGTH
            )
            return [Event(praise, spots, reveals=True)]
        blame = _("{who} says {answer}: a mistake! The dunce sits out the round.", who=who, answer=answer)
        events = [Event(blame, spots, pause=1600, reveals=True)]
        if self.school.cards[candidate]:
            master = Who(self.school.master)
            events.append(Event(_("{who} hands a card to {master}.", who=who, master=master), pause=1600))
        return events

    def _closing_events(self, after: "Eureka") -> list[Event]:
        school, secret = after.school, self.secret
        if school.candidate is not None:
            ending, news = "genius", _("{who} is a Genius, and wins the card.", who=Who(school.candidate))
        elif secret.card not in school.deck:
            ending, news = "master", _("The rule holds out: {who} keeps the card.", who=Who(school.master))
        elif CARDS_TO_WIN in school.cards:
            ending, news = "forfeit", _("{who} needs no more.", who=Who(school.master))
        else:
            ending, news = "nobody", _("Nobody wins the round. The card goes back under the deck.")
        rule = secret.rule.words()
        truth = (
            _("In place of card {n}, the Master’s own rule was: {rule}.", n=secret.card, rule=rule)
            if secret.rule.pattern is not CARDS[secret.card]
            else _("The rule was card {n}: {rule}.", n=secret.card, rule=rule)
        )
        return [
            Event(news, moment=after, pause=1500, reveals=True, fact=("round", ending)),
            Event(truth, moment=after, pause=4000, reveals=True),
        ]

    def objection(self, move: Move) -> Text | None:
        school = self.school
        if move.startswith(EUREKA):
            if school.step is not Step.OFFER:
                return _("“Eureka!” must wait until the pupils are offering tiles.")
            return _(
                "Type eureka on your own turn; out of turn, a pupil adds their seat’s number, as in eureka-3."
            )
        if move not in TILE_MOVES or school.step not in (Step.OPEN, Step.OFFER, Step.TEST):
            return None
        if school.step is Step.OFFER and school.last_call:
            return _("No more tiles are offered: cry “Eureka!” or give up.")
        if move.endswith("-down") and not school.variant:
            return _("Tiles lie head down only in the variants.")
        if TILE_MOVES.index(move) not in school.playable():
            return _("All eight of those are on the table.")
        return _("The first tile must obey your rule.") if school.step is Step.OPEN else None


def place(number: int) -> Pick:
    """The spot of the tile laid after so many others."""
    return f"laid-{number}"


def start(setup: Setup) -> Eureka:
    return Eureka(School((0,) * setup.players, setup.variant), Secret())
