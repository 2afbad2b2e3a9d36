"""Each card moves the cup on and pours tokens into it. A dragon hands them all to the dealer."""

from dataclasses import dataclass, replace

from playable.core import (
    CHANCE,
    Event,
    Move,
    Pick,
    Position,
    Reckoning,
    Result,
    Risk,
    Seat,
    Setup,
    Text,
    Who,
    _,
    hops,
    most_points,
    ngettext,
)

Card = str

BLACK_DRAGON, RED_DRAGON = DRAGONS = ("black", "red")
DECK = {"1": 19, "2": 12, "3": 6, "4": 4, BLACK_DRAGON: 11, RED_DRAGON: 2}
LAST_SPACE = 16  # from outside the magazine, where only a lost picture showed the track
STAKE = 5 * 1 + 5 + 10  # five green tokens, a red and a blue
LAST_PRIZE = 30
FEES = ((40, 40), (20, 20), (10, 10), (0, 1))  # a cup of more than so many costs so much to take over
KNOCK, STOP, DECLINE = "knock", "stop", "decline"
TAKE_OVER: Pick = "take-over"  # a knock that costs tokens


def fee(cup: int) -> int:
    return next(price for above, price in FEES if cup > above)


def tokens(count: int) -> Text:
    return ngettext("{n} token", "{n} tokens", count)


@dataclass(frozen=True, slots=True)
class Wager(Position):
    purses: tuple[int, ...]
    dealer: Seat
    player: Seat
    mover: Seat = CHANCE
    deck: tuple[int, ...] = tuple(DECK.values())  # how many of each card are still face down
    space: int = 0
    cup: int = 0
    price: int = 0  # of taking over, while the turn is on offer
    cards: tuple[Card, ...] = ()  # face up, since the cup last left the start

    @property
    def red_dragons(self) -> int:
        return DECK[RED_DRAGON] - self.deck[-1]

    @property
    def rate(self) -> int:
        return 2 if self.red_dragons else 1

    def left_of(self, seat: Seat) -> Seat:
        return (seat + 1) % len(self.purses)

    def winnings(self, space: int) -> int:
        """Ruling: the last space pays its prize in place of its number, and that is never doubled."""
        return LAST_PRIZE if space >= LAST_SPACE else space * self.rate

    def moves(self) -> tuple[Move, ...]:
        if self.mover == CHANCE:
            return tuple(card for card, left in zip(DECK, self.deck, strict=True) if left)
        return (KNOCK, DECLINE if self.price else STOP)

    def odds(self) -> list[int] | None:
        return [left for left in self.deck if left] if self.mover == CHANCE else None

    def picks(self, move: Move) -> tuple[Pick, ...]:
        return (TAKE_OVER if self.price and move == KNOCK else move,)

    def play(self, move: Move) -> "Wager":
        if self.mover == CHANCE:
            shown = self._turned(move)
            return shown._burnt() if move in DRAGONS else shown._advanced(int(move))
        if move == STOP:
            return replace(self._emptied(self.player), price=fee(self.cup))._offered()
        if move == DECLINE:
            return self._offered()
        return self._taken_over() if self.price else replace(self, mover=CHANCE)

    def _turned(self, card: Card) -> "Wager":
        deck = tuple(left - (kind == card) for kind, left in zip(DECK, self.deck, strict=True))
        return replace(self, deck=deck, cards=(*self.cards, card) if self.space else (card,))

    def _advanced(self, cups: int) -> "Wager":
        space = min(self.space + cups, LAST_SPACE)  # Ruling: no exact card is needed.
        after = replace(self, space=space, cup=self.cup + self.winnings(space), mover=self.player)
        return after._emptied(self.player) if space == LAST_SPACE else after

    def _paid(self, payer: Seat | None, payee: Seat, amount: int) -> "Wager":
        purses = (
            held + amount * ((seat == payee) - (seat == payer)) for seat, held in enumerate(self.purses)
        )
        return replace(self, purses=tuple(purses))

    def _emptied(self, seat: Seat) -> "Wager":
        return replace(self._paid(None, seat, self.cup), cup=0)

    def _burnt(self) -> "Wager":
        after = self._emptied(self.dealer)
        if self.deck[-1]:
            return after._next_turn()
        return after._paid(self.player, self.dealer, self.purses[self.player] // 2)  # Ruling: rounded down.

    def _next_turn(self) -> "Wager":
        dealer = self.left_of(self.dealer)
        return replace(self, dealer=dealer, player=self.left_of(dealer), mover=CHANCE, space=0, price=0)

    def _offered(self) -> "Wager":
        """Ruling: the offer goes round from the player's left, to those who can pay."""
        seat = self.left_of(self.mover)
        while seat != self.player and self.purses[seat] < self.price:
            seat = self.left_of(seat)
        return self._next_turn() if seat == self.player else replace(self, mover=seat)

    def _taken_over(self) -> "Wager":
        """Ruling: the price buys the cup's place on the track. Its tokens stay with whoever stopped."""
        dealer = self.left_of(self.dealer) if self.mover == self.dealer else self.dealer
        after = self._paid(self.mover, self.player, self.price)
        return replace(after, dealer=dealer, player=self.mover, mover=CHANCE, price=0)

    def risks(self) -> list[Risk]:
        """A turn's first card is dealt unasked."""
        if self.mover != CHANCE or not self.space:
            return []
        return [Risk(self.player, _("a dragon"), [card for card in self.moves() if card in DRAGONS])]

    def result(self) -> Result | None:
        if self.space == LAST_SPACE:
            return most_points(self.purses, _("The cup has reached the last space: most tokens wins."))
        if not self.deck[-1]:
            return most_points(self.purses, _("The second Red Dragon has come: most tokens wins."))
        return None

    def reckoning(self) -> Reckoning:
        return Reckoning(
            [
                _("has {tokens}: {change} since the start.", tokens=tokens(n), change=format(n - STAKE, "+"))
                for n in self.purses
            ]
        )

    def events(self, move: Move) -> list[Event]:
        if self.mover == CHANCE:
            return self._dragon(move) if move in DRAGONS else self._cups(move)
        who = Who(self.mover)
        if move == STOP:
            return [Event(_("{who} stops, and keeps {tokens}.", who=who, tokens=tokens(self.cup)), pause=800)]
        if move == DECLINE:
            return [Event(_("{who} does not take over.", who=who), pause=350, fleeting=True)]
        if not self.price:
            return [Event(_("{who} knocks.", who=who), pause=250, fleeting=True)]
        other, price = Who(self.player), tokens(self.price)
        news = [_("{who} takes over, paying {tokens} to {other}.", who=who, tokens=price, other=other)]
        if self.mover == self.dealer:
            news.append(_("The deck passes to {who}.", who=Who(self.left_of(self.dealer))))
        return [Event(text, pause=900) for text in news]

    def _cups(self, card: Card) -> list[Event]:
        shown, who, space = self._turned(card), Who(self.player), min(self.space + int(card), LAST_SPACE)
        cup = self.cup + self.winnings(space)
        dealt = _("{who} draws a {n}: {tokens} in the cup.", who=who, n=card, tokens=tokens(cup))
        steps = hops((replace(shown, space=step) for step in range(self.space + 1, space)), 150)
        prize = _("The last space adds {n}: {who} takes {tokens}.", n=LAST_PRIZE, who=who, tokens=tokens(cup))
        landed = Event(prize if space == LAST_SPACE else None, pause=550)
        return [Event(dealt, moment=shown, pause=450), *steps, landed]

    def _dragon(self, card: Card) -> list[Event]:
        shown, who, dealer = self._turned(card), Who(self.player), Who(self.dealer)
        if card == BLACK_DRAGON:
            dealt = _("A Black Dragon ends the turn for {who}.", who=who)
        elif shown.deck[-1]:
            dealt = _("The first Red Dragon ends the turn for {who}.", who=who)
        else:
            half = tokens(self.purses[self.player] // 2)
            dealt = _(
                "The second Red Dragon! {who} gives {half} to {dealer}.", who=who, half=half, dealer=dealer
            )
        pause = 1100 if card == BLACK_DRAGON else 1900
        events = [Event(dealt, moment=shown, pause=pause, reveals=not shown.deck[-1])]
        if self.cup:
            news = _("The dealer, {who}, takes {tokens} from the cup.", who=dealer, tokens=tokens(self.cup))
            events.append(Event(news, pause=900))
        if card == RED_DRAGON and shown.deck[-1]:
            events.append(Event(_("Winnings are now doubled."), pause=1200))
        return events

    def objection(self, move: Move) -> Text | None:
        if self.mover == CHANCE:
            return None
        if self.price:
            return _("Take over the turn with knock, or let it go with decline.")
        return _("Ask for a card with knock, or keep the cup with stop.")


def start(setup: Setup) -> Wager:
    return Wager((STAKE,) * setup.players, dealer=setup.players - 1, player=0)
