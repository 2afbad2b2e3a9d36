"""How the computers decide whether to knock."""

from functools import cache
from math import exp, sqrt
from random import Random

from playable.core import Budget, Move, Observation, Seat
from playable.games.drago_rosso.rules import DECLINE, KNOCK, LAST_SPACE, STOP, Wager, fee

Purses = list[float]

CONTENT = 15  # a beginner stops with so many tokens, or twice as many once they are doubled
MEDIUM_LAPSES = 0.35
SWING = 3.0  # how much of a lead is only luck: tokens, for the root of the cards to come
INCOME = 5.0  # tokens that a card brings to the table
TRACK_ENDS = 0.08  # for each player: how often the last space, and not a dragon, ends the game


def rule_of_thumb(wager: Wager, rng: Random) -> Move:
    """Stop at a round sum, and take over only for a single token."""
    if wager.price:
        return KNOCK if wager.price == 1 else DECLINE
    return KNOCK if wager.cup < CONTENT * wager.rate else STOP


def bot(seen: Observation[Wager], level: str, rng: Random, budget: Budget) -> Move | None:
    wager, me = seen.view, seen.seat
    if level == "easy":
        return None
    if level == "medium" and rng.random() < MEDIUM_LAPSES:
        return rule_of_thumb(wager, rng)
    now = Outlook(wager, me, budget)
    if wager.price:
        taking = Outlook(wager.play(KNOCK), me, budget).knocking(wager.space, 0)
        leaving = now.offered(list(wager.purses), wager.space, wager.price, wager.left_of(me))
        return KNOCK if taking > leaving else DECLINE
    return KNOCK if now.knocking(wager.space, wager.cup) > now.stopping(wager.space, wager.cup) else STOP


class Outlook:
    """One seat's chance of winning, by how this turn ends. The deck is taken not to change meanwhile."""

    def __init__(self, wager: Wager, me: Seat, budget: Budget) -> None:
        self.wager, self.me, self.budget = wager, me, budget
        *cups, self.black, self.red = (left / sum(wager.deck) for left in wager.deck)
        self.cups = [(count, chance) for count, chance in enumerate(cups, 1) if chance]
        self.next_player = wager.left_of(wager.left_of(wager.dealer))
        self.to_come = (sum(wager.deck) + 1) * wager.deck[-1] / (wager.deck[-1] + 1)
        self.best = cache(self._best)
        self.takings = cache(self._takings)
        self.burnt = cache(self._burnt)

    def knocking(self, space: int, cup: int) -> float:
        winnings = self.wager.winnings
        ahead = (chance * self.best(space + n, cup + winnings(space + n)) for n, chance in self.cups)
        return self.burnt(cup) + sum(ahead)

    def stopping(self, space: int, cup: int) -> float:
        return self.offered(self._paid(self.me, cup), space, fee(cup), self.wager.left_of(self.me))

    def offered(self, purses: Purses, space: int, price: int, seat: Seat) -> float:
        """The offer goes round from a seat, and the first who can pay takes it if it is a bargain."""
        wager = self.wager
        while seat != wager.player and purses[seat] < price:
            seat = wager.left_of(seat)
        if seat == wager.player or self.takings(space, 0) <= price:
            return self._chance(purses, self.next_player)
        purses[seat] += self.takings(space, 0) - price
        purses[wager.player] += price
        return self._chance(
            purses, wager.left_of(self.next_player) if seat == wager.dealer else self.next_player
        )

    def _best(self, space: int, cup: int) -> float:
        if space >= LAST_SPACE:
            return self._verdict(self._paid(self.me, cup))
        stop = self.stopping(space, cup)
        return max(stop, self.knocking(space, cup)) if self.budget.spend() else stop

    def _burnt(self, cup: int) -> float:
        purses = self._paid(self.wager.dealer, cup)
        going_on = self._chance(purses, self.next_player)
        last = (
            self._verdict(_halved(purses, self.me, self.wager.dealer)) if self.wager.red_dragons else going_on
        )
        return self.black * going_on + self.red * last

    def _takings(self, space: int, cup: int) -> float:
        """The tokens that a sensible player can expect to keep, after knocking here."""
        total = 0.0
        for count, chance in self.cups:
            won = self.wager.winnings(space + count)
            again = space + count < LAST_SPACE and cup < 3 * won
            total += chance * max(cup + won, self.takings(space + count, cup + won) if again else 0)
        return total

    def _paid(self, seat: Seat, amount: int) -> Purses:
        return [held + amount * (other == seat) for other, held in enumerate(self.wager.purses)]

    def _verdict(self, purses: Purses) -> float:
        return (purses[self.me] == max(purses)) / purses.count(max(purses))

    def _chance(self, purses: Purses, starter: Seat) -> float:
        """With the game going on. Anyone may yet meet the last dragon, and the next to play most of all."""
        seats, spread = len(purses), SWING * sqrt(self.to_come * self.wager.rate)
        final = [held + INCOME * self.to_come / seats for held in purses]
        final[starter] += self.takings(0, 0) / 2

        def lead(purses: Purses) -> float:
            return 1 / sum([exp((held - purses[self.me]) / spread) for held in purses])

        struck = [lead(_halved(final, seat, seat - 1)) for seat in range(seats)]
        soon, by_track = self.red / 2 * self.wager.red_dragons, TRACK_ENDS * seats
        later = by_track * lead(final) + (1 - by_track) * sum(struck) / seats
        return soon * struck[starter] + (1 - soon) * later


def _halved(purses: Purses, player: Seat, dealer: Seat) -> Purses:
    after = list(purses)
    after[player] -= purses[player] // 2
    after[dealer] += purses[player] // 2
    return after
