"""A prize is turned up and everyone bids one card in secret. Equal bids cancel."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from playable.core import (
    CHANCE,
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
    cells_of,
    members,
    most_points,
    unmatched,
    whom,
)

Cards = int  # a set of bidding cards: bit n is the card worth n
Prizes = tuple[int, ...]

FULL_HAND: Cards = cells_of(range(1, 16))
PRIZES: Prizes = (*range(-5, 0), *range(1, 11))  # five vultures and ten mice
MYSTERY_HAND, LOST_PRIZE = "mystery-hand", "lost-prize"
FACE_DOWN: Cards = 1  # how another's bid looks; no card is worth 0
BOTH: Pick = "both"


def worth(cards: Cards) -> int:
    return sum(members(cards))


def _added_up(pile: Prizes) -> Text:
    mice, vultures = sum(prize for prize in pile if prize > 0), sum(prize for prize in pile if prize < 0)
    return _(
        "has {total}: {mice} in mice, {vultures} in vultures.", total=sum(pile), mice=mice, vultures=vultures
    )


def taker(pot: Prizes, bids: Sequence[int]) -> Seat | None:
    """Of the bids that nobody matched, the highest takes a pot of gain and the lowest a pot of loss."""
    alone = unmatched(bids)
    # Ruling: a pot that adds up to zero goes like a gain.
    return bids.index(max(alone) if sum(pot) >= 0 else min(alone)) if alone else None


def _ties(bids: Sequence[int]) -> Text | None:
    matched = sorted({bid for bid in bids if bids.count(bid) > 1})
    if len(matched) != 1:
        return _("The bids of {bids} cancel out.", bids=tuple(matched)) if matched else None
    tied = whom([seat for seat, bid in enumerate(bids) if bid in matched])
    return _("{who} cancel out on {n}.", who=tied, n=matched[0])


def prize_name(prize: int) -> Text:
    return _("a mouse worth {n}", n=prize) if prize > 0 else _("a vulture worth {n}", n=prize)


@dataclass(frozen=True, slots=True)
class Sight:
    """What one seat knows."""

    seat: Seat | None
    hand: Cards
    unplayed: tuple[Cards, ...]  # by anyone's count of the cards shown so far
    bids: tuple[Cards, ...]
    last_bids: tuple[Cards, ...]
    deck: Prizes
    pot: Prizes
    won: tuple[Prizes, ...]
    variant: str | None
    mysteries: int
    mover: Seat


@dataclass(frozen=True, slots=True)
class Auction(Position):
    hands: tuple[Cards, ...]  # a card stays here until the bids are shown
    won: tuple[Prizes, ...]
    variant: str | None = None
    deck: Prizes = PRIZES  # in no order: chance chooses each as it is turned
    pot: Prizes = ()
    bids: tuple[Cards, ...] = ()  # made so far, in seat order
    last_bids: tuple[Cards, ...] = ()
    mystery: tuple[Cards, ...] = ()  # the card drawn from each hand
    mover: Seat = CHANCE

    @property
    def drawing_mysteries(self) -> bool:
        return self.variant == MYSTERY_HAND and len(self.mystery) < len(self.hands) and bool(self.deck)

    @property
    def bidding_two(self) -> bool:
        return self.variant == LOST_PRIZE and len(self.deck) == 1

    def moves(self) -> list[Move]:
        if self.drawing_mysteries:
            return [f"mystery-{card}" for card in members(FULL_HAND)]
        if self.mover == CHANCE:
            return [f"{prize:+}" for prize in self.deck]
        return self._bids_of(self.mover)

    def sealed_moves(self, seat: Seat) -> list[Move]:
        return self._bids_of(seat) if CHANCE < self.mover < seat else []

    def _bids_of(self, seat: Seat) -> list[Move]:
        cards = list(map(str, members(self.hands[seat])))
        return ["+".join(cards)] if self.bidding_two else cards

    def picks(self, move: Move) -> tuple[Pick, ...]:
        return (BOTH if self.bidding_two else move,)

    def play(self, move: Move) -> "Auction":
        if self.drawing_mysteries:
            card, owner = 1 << int(move.removeprefix("mystery-")), len(self.mystery)
            hands = tuple(hand - card * (seat == owner) for seat, hand in enumerate(self.hands))
            return replace(self, hands=hands, mystery=(*self.mystery, card))
        laid = self._turned(int(move)) if self.mover == CHANCE else self._bid(move)
        return laid._settled() if len(laid.bids) == len(self.hands) else laid

    def _turned(self, prize: int) -> "Auction":
        deck = tuple(other for other in self.deck if other != prize)
        # Ruling: for the last prize, each bids the card that they drew from the hand on their left.
        bids = () if deck else self.mystery[1:] + self.mystery[:1]
        pot, mystery = (*self.pot, prize), self.mystery if deck else ()
        return Auction(self.hands, self.won, self.variant, deck, pot, bids, self.last_bids, mystery, 0)

    def _bid(self, move: Move) -> "Auction":
        bids = (*self.bids, self.hands[self.mover] if self.bidding_two else 1 << int(move))
        return Auction(
            self.hands,
            self.won,
            self.variant,
            self.deck,
            self.pot,
            bids,
            self.last_bids,
            self.mystery,
            len(bids),
        )

    def _settled(self) -> "Auction":
        seat = taker(self.pot, list(map(worth, self.bids)))
        hands = tuple(hand & ~bid for hand, bid in zip(self.hands, self.bids, strict=True))
        won = tuple(pile + self.pot if owner == seat else pile for owner, pile in enumerate(self.won))
        pot = self.pot if seat is None else ()
        return Auction(hands, won, self.variant, self.deck, pot, (), self.bids, self.mystery)

    def result(self) -> Result | None:
        if self.hands[0] or self.mystery:
            return None
        # Ruling: a pot still unclaimed goes to nobody, and equal best totals share first place.
        points = [sum(pile) for pile in self.won]
        return most_points(points, _("The best total is {n}.", n=max(points)))

    def reckoning(self) -> Reckoning:
        bids = (
            _("{who} had bid {n}, face down.", who=Who(seat), n=worth(bid))
            for seat, bid in enumerate(self.bids)
        )
        drawn = (
            _("The card drawn from {who} was the {n}.", who=Who(seat), n=worth(card))
            for seat, card in enumerate(self.mystery)
        )
        return Reckoning([_added_up(pile) for pile in self.won], [*bids, *drawn])

    def view(self, seat: Seat | None) -> Sight:
        shown = len(self.bids) == len(self.hands)
        bids = tuple(bid if shown or owner == seat else FACE_DOWN for owner, bid in enumerate(self.bids))
        hand = 0 if seat is None else self.hands[seat]
        unplayed = (*map(int.__or__, self.hands, self.mystery), *self.hands[len(self.mystery) :])
        public = self.last_bids, self.deck, self.pot, self.won, self.variant, len(self.mystery), self.mover
        return Sight(seat, hand, unplayed, bids, *public)

    def events(self, move: Move) -> list[Event]:
        if self.drawing_mysteries:
            owner, card = len(self.mystery), move.removeprefix("mystery-")
            drawer = Who((owner - 1) % len(self.hands))
            return [
                Event(_("{who} draws a card from {other}, unseen.", who=drawer, other=Who(owner))),
                Event(_("Your {card} is missing.", card=card), audience=(owner,)),
            ]
        if self.mover == CHANCE:
            laid = self._turned(int(move))
            events = [Event(_("Up for auction: {prize}.", prize=prize_name(int(move))), pause=450)]
        else:
            laid = self._bid(move)
            events = [Event(_("{who} lays a card face down.", who=Who(self.mover)), pause=250, fleeting=True)]
        return events + laid._showdown() if len(laid.bids) == len(self.hands) else events

    def _showdown(self) -> list[Event]:
        bids = list(map(worth, self.bids))
        told = tuple(_("{who} {n}", who=Who(seat), n=bid) for seat, bid in enumerate(bids))
        shown = Event(_("Bids: {bids}.", bids=told), moment=self, pause=1500, reveals=True)
        outcome = self._award(bids)
        if ties := _ties(bids):  # in one piece with the award, which it explains
            outcome = _("{ties} {award}", ties=ties, award=outcome)
        return [shown, Event(outcome, pause=1600 if ties else 1000, reveals=True)]

    def _award(self, bids: Sequence[int]) -> Text:
        if (seat := taker(self.pot, bids)) is not None:
            return _("{who} takes {prizes}.", who=Who(seat), prizes=tuple(map(prize_name, self.pot)))
        return (
            _("Nobody takes the last pot.") if self._settled().result() else _("The pot stays on the table.")
        )

    def objection(self, move: Move) -> Text | None:
        if self.mover == CHANCE:
            return None
        if self.bidding_two:
            return _("Bid your last two cards together.")
        return _("You do not hold the {card}.", card=move) if move.isdecimal() else None


def start(setup: Setup) -> Auction:
    return Auction((FULL_HAND,) * setup.players, ((),) * setup.players, setup.variant)
