"""Carries out a move and all that follows from it. Each rule takes the court, and gives it back changed."""

from collections.abc import Callable
from typing import NamedTuple

from playable.core import PASS, Move, Position, Seat, Tell, put
from playable.games.verbotene_stadt import city, news
from playable.games.verbotene_stadt.city import DOORS, Official, Pavilion, Square, Walk
from playable.games.verbotene_stadt.court import DECLINE, DOUBT, STOP, Court, Step
from playable.games.verbotene_stadt.wardrobe import GARMENTS, Garment


class Usher(NamedTuple):
    bribes: tuple[Official, ...]
    tell: Tell
    position: Callable[[Court, tuple[Official, ...]], Position]  # of a court and the bribes

    def carry_out(self, court: Court, move: Move) -> Court:
        match court.step:
            case Step.MOVE:
                return self.move(court, move)
            case Step.FATE:
                return self.fate(court, move)
            case Step.MUSTER:
                return self.muster(court, move)
            case Step.BRIBE:
                return self.bribed(court)
            case Step.BLUE:
                return self.open(court, int(move.removeprefix("pavilion-")) - 1)
            case Step.ASK:
                self.tell(news.answers, court.asked, move)
                # Only the nearest doubter counts, so the others need not answer.
                return self.judge(court, court.asked) if move == DOUBT else self.ask_next(court)
            case Step.DRAGON if move == DECLINE:
                self.tell(news.declines, court.asked)
                return court.resumed()
        after = self.give(court, move.removeprefix("take-"))
        if court.step is Step.DRAGON:
            return after.resumed()
        return self.exile(after) if court.step is Step.FORFEIT else self.punish(after)

    # Before anyone moves

    def muster(self, court: Court, official: Official) -> Court:
        standing = (*court.standing, (city.CENTRE[len(court.standing)], official))
        last = len(standing) == len(city.CENTRE)
        self.tell(news.mustered, official, last)
        return court._replace(standing=standing, step=Step.BRIBE if last else Step.MUSTER)

    def bribed(self, court: Court) -> Court:
        """Ruling: everyone sets the wheels behind a hand, so nobody knows who has changed official."""
        seat, following = court.asked, (court.asked + 1) % len(court.hands)
        self.tell(news.bribes, seat, self.bribes[seat])
        shown = tuple(board for board in court.shown if board[0] != seat)
        step = Step.BLUE if following == court.turn else Step.BRIBE
        return court._replace(asked=following, shown=shown, step=step)

    def open(self, court: Court, pavilion: Pavilion) -> Court:
        self.tell(news.opened, pavilion)
        court = court._replace(active=pavilion, throws=court.throws + 1).resumed()
        if court.encore:
            self.tell(news.plays_again, court.turn)
            return court._replace(encore=False)
        return court.next_turn() if court.exiles and not court.walk else court

    # A turn

    def move(self, court: Court, move: Move) -> Court:
        if move == PASS:
            self.tell(news.passes, court.turn)
            return court.next_turn()
        if move == STOP:
            self.tell(news.stops, court.turn)
            return court._replace(fate=None).next_turn()
        return self.slide(court, *move.split("-"))

    def slide(self, court: Court, start: Square, end: Square) -> Court:
        walk, officials = court.walk or Walk(start, start), court.officials
        walk = Walk(walk.origin, end, city.slides(walk, officials)[end], walk.slides + 1)
        self.tell(news.slides, court.turn, officials[start], start, walk)
        standing = tuple((end if square == start else square, other) for square, other in court.standing)
        court = court._replace(standing=standing, walk=walk, fate=None)
        if end in DOORS:
            return self.enter(court, DOORS[end])
        if city.slides(walk, court.officials):
            return court._replace(step=Step.FATE)
        self.tell(news.dead_end)
        return court.next_turn()

    def fate(self, court: Court, face: Move) -> Court:
        assert court.walk
        die = city.fate_die(court.walk.slides)
        self.tell(news.fate, die, face)
        court = court._replace(fate=(die, face), throws=court.throws + 1, step=Step.MOVE)
        if face == city.BLACK:
            return court.next_turn()
        if face == city.PAVILION:
            return court._replace(step=Step.BLUE)
        if face == city.DRAGON:
            looting = court._replace(step=Step.DRAGON, asked=court.clockwise()[1])
            if looting.loot():
                return looting
            self.tell(news.finds_nothing, looting.asked)
        return court

    # In a pavilion

    def enter(self, court: Court, pavilion: Pavilion) -> Court:
        if pavilion != court.active:
            court = self.turn_up(court, court.turn)
            self.tell(news.closed)
            return self.exile(court)
        if not court.may_bluff:
            return self.judge(court, None)
        self.tell(news.claims, court.turn)
        return self.ask_next(court)

    def ask_next(self, court: Court) -> Court:
        """Only a player with a card to lose may doubt."""
        seats = court.clockwise()
        waiting = [seat for seat in seats[seats.index(court.asked) + 1 :] if court.hands[seat]]
        return court._replace(step=Step.ASK, asked=waiting[0]) if waiting else self.judge(court, None)

    def turn_up(self, court: Court, seat: Seat) -> Court:
        bribed = self.bribes[seat]
        court = court._replace(shown=(*court.shown, (seat, bribed)))
        moment = self.position(court._replace(step=Step.WATCH), self.bribes)
        self.tell(news.shows_board, moment, seat, bribed, bribed == court.walker, seat == court.turn)
        return court

    def judge(self, court: Court, doubter: Seat | None) -> Court:
        (mover, *rivals), walker = court.clockwise(), court.walker
        court = self.turn_up(court, mover)
        if self.bribes[mover] != walker:
            if doubter is None:
                return self.award(court._replace(encore=True), mover)
            return self.award(court._replace(forfeit=(doubter, mover)), doubter)
        # Ruling: rivals who bribed him too count only when the mover's own bribe is real.
        winner = mover
        for rival in rivals:
            if self.bribes[rival] == walker:
                court, winner = self.turn_up(court, rival), rival
        return self.award(court._replace(forfeit=None if doubter is None else (mover, doubter)), winner)

    def award(self, court: Court, winner: Seat) -> Court:
        assert court.active is not None
        stock = court.stock(court.active)
        court = court._replace(asked=winner, step=Step.DRAW if stock else Step.CLAIM)
        cards = stock or court.loot()
        if len(cards) > 1 and not court.sweeping:
            return court
        if not cards:
            self.tell(news.finds_nothing, winner)
        for card in cards:
            court = self.give(court, card)
        return self.punish(court)

    def punish(self, court: Court) -> Court:
        if court.forfeit and court.hands[court.forfeit[1]]:
            return court._replace(step=Step.FORFEIT, asked=court.forfeit[0])
        return self.exile(court)

    def give(self, court: Court, card: Garment) -> Court:
        """To the seat asked, from wherever it lies."""
        self.tell(news.takes, court.asked, card, court.owner(card))
        hands = tuple(tuple(other for other in hand if other != card) for hand in court.hands)
        hand = tuple(sorted((*hands[court.asked], card), key=GARMENTS.index))
        return court._replace(hands=put(hands, court.asked, hand))

    def exile(self, court: Court) -> Court:
        walker = court.walker
        exiles = (*court.exiles, walker)
        self.tell(news.exiled, len(exiles))
        standing = tuple(entry for entry in court.standing if entry[1] != walker)
        step = Step.OVER if len(exiles) == city.TERRACE else Step.BRIBE
        return court._replace(
            standing=standing, exiles=exiles, step=step, asked=court.turn, walk=None, forfeit=None
        )
