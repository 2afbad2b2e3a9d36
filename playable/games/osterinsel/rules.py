"""Each stone dropped into one statue moves another a step. What is inside a statue cannot be seen."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import combinations

from playable.core import (
    CHANCE,
    Event,
    Move,
    Narrated,
    Pick,
    Reckoning,
    Result,
    Seat,
    Setup,
    Tell,
    Text,
    Who,
    _,
    added,
    most_points,
    put,
    without,
)
from playable.games.osterinsel import news
from playable.games.osterinsel.components import (
    CARDS,
    FINISH,
    GONE,
    MOST,
    NO_DEALER,
    PLACES,
    QUARRY,
    RESERVE,
    ROCK_ROWS,
    ROCKS_A_SIDE,
    START,
    STATUES,
    UNSEEN,
    WILD,
    Card,
    Drop,
    say_stones,
)

DEAL_LIMIT = 40


@dataclass(frozen=True, slots=True)
class Island(Narrated):
    spaces: tuple[int, ...]
    reserves: tuple[int, ...]
    weights: tuple[int, ...]  # empty in a view, until the race is over
    rocks: tuple[int, ...] = ()  # the spaces that have one on their left
    sacred: int = 0  # rocks in the sacred ground
    dealer: Seat = NO_DEALER
    deals: int = 0
    deck: tuple[Card, ...] = (UNSEEN,) * len(CARDS)  # from the top; it is never shuffled again
    display: tuple[Card, ...] = ()
    place: int | None = None  # of the card being played
    dropped: int = 0  # stones, in this turn
    stepped: int = 0
    filled: frozenset[Seat] = frozenset()
    advanced: frozenset[Seat] = frozenset()
    glimpse: Drop | None = None  # only in a moment

    @property
    def players(self) -> int:
        return len(self.spaces)

    @property
    def mover(self) -> Seat:
        """The dealer takes the first card and the last."""
        if self.dealer == NO_DEALER or UNSEEN in self.display:
            return CHANCE
        return (self.dealer + self.display.count(GONE)) % self.players

    @property
    def card(self) -> Card:
        assert self.place is not None
        return self.display[self.place]

    def unseen(self) -> tuple[Card, ...]:
        return without(CARDS, *self.deck, *self.display)

    def view(self, seat: Seat | None) -> "Island":
        if self.is_over:
            return self
        return replace(self, weights=(), filled=self.filled if seat == self.mover else frozenset())

    def moves(self) -> Sequence[Move]:
        if self.mover == CHANCE:
            return self._lots()
        if self.place is not None:
            return [*self._drops(self.card), *self._advances()]
        return [
            f"{place}-{use}"
            for place, card in zip(PLACES, self.display, strict=False)
            if card != GONE
            for use in self._uses(card)
        ]

    def _lots(self) -> list[Move]:
        if len(self.rocks) < 2 * ROCKS_A_SIDE and self.dealer == NO_DEALER:
            free = [str(row) for row in ROCK_ROWS if row not in self.rocks]
            return ["rocks-" + "-".join(rows) for rows in combinations(free, ROCKS_A_SIDE)]
        if self.dealer == NO_DEALER:
            return [f"dealer-{statue}" for statue in STATUES[: self.players]]
        return ["wild" if card == WILD else str(card) for card in dict.fromkeys(self.unseen())]

    def odds(self) -> list[int] | None:
        unseen = self.unseen()
        return [unseen.count(card) for card in dict.fromkeys(unseen)] if UNSEEN in self.display else None

    def _uses(self, card: Card) -> list[Move]:
        if card != WILD:
            return [QUARRY, *(self._drops(card) if card <= self.reserves[self.mover] else ())]
        rivals = [name for seat, name in enumerate(STATUES[: self.players]) if seat != self.mover]
        return [*(f"rob-{name}" for name in rivals), *self._drops(card)]

    def droppable(self, card: Card) -> int:
        return 0 if self.stepped else min(min(card, MOST) - self.dropped, self.reserves[self.mover])

    def _drops(self, card: Card) -> list[Move]:
        """Some statue must be left to advance."""
        return [
            f"{STATUES[statue]}+{stones}"
            for statue in range(self.players)
            if len(self.filled | {statue}) < self.players
            for stones in range(1, self.droppable(card) + 1)
        ]

    def _advances(self) -> list[Move]:
        return [
            f"{STATUES[statue]}-{space}" for statue in range(self.players) for space in self.stops(statue)
        ]

    def picks(self, move: Move) -> tuple[Pick, ...]:
        match move.replace("+", "-+").split("-"):
            case [place, "rob", statue]:
                return (place, f"reserve-{statue}")
            case words:
                return tuple(words)

    def apply(self, move: Move, tell: Tell) -> "Island":
        after = self._drawn(move, tell) if self.mover == CHANCE else self._used(move, tell)
        dealing = after.deals > self.deals or UNSEEN in self.display
        if dealing and UNSEEN not in after.display and not after.is_over:
            tell(news.turns_up, after.dealer, after.display)
        return after

    def _used(self, move: Move, tell: Tell) -> "Island":
        seat, holding, picks = self.mover, self.holding(move), self.picks(move)
        if self.place is None:
            tell(news.plays, seat, holding.card, holding.place, holding)
            picks = picks[1:]
        match picks:
            case ["quarry"]:
                tell(news.quarries, seat, holding.card)
                return holding._gained(holding.card)._turn_over()
            case [reserve]:
                victim = STATUES.index(reserve.removeprefix("reserve-"))
                tell(news.robs, seat, victim, self.reserves[victim])
                robbed = replace(holding, reserves=put(self.reserves, victim, 0))
                return robbed._gained(self.reserves[victim])._turn_over()
            case [statue, stones] if stones.startswith("+"):
                drop = Drop(STATUES.index(statue), int(stones))
                after = holding._dropped(drop)
                tell(news.drops, seat, drop)
                tell(after._glimpse, drop)
                return after
            case _:
                statue_moved, space = STATUES.index(picks[0]), int(picks[1])
                after = self.after_advance(statue_moved, space)
                tell(self._say_advance, statue_moved, after)
                return after._turn_over() if after.stepped == after.dropped and not after.is_over else after

    def _glimpse(self, drop: Drop) -> Event:
        return news.glimpse(drop, replace(self, glimpse=drop))

    def _say_advance(self, statue: Seat, after: "Island") -> Iterator[Event]:
        space = after.spaces[statue]
        reward = self.reward(statue, space)
        yield news.advances(self.mover, statue, space, replace(after, rocks=self.rocks, sacred=self.sacred))
        yield from news.rocks_gone(self.mover, after.sacred - self.sacred, bool(reward))
        if reward:
            yield after._glimpse(Drop(statue, reward))
        if space == FINISH:
            yield news.finishes(statue, after.weighed())

    def _drawn(self, move: Move, tell: Tell) -> "Island":
        match move.split("-"):
            case ["rocks", *rows]:  # the first four are on the left going out, the others coming back
                spaces = sorted(FINISH + 1 - int(row) if self.rocks else int(row) for row in rows)
                tell(news.rocks_set, spaces)
                return replace(self, rocks=tuple(sorted((*self.rocks, *spaces))))
            case ["dealer", statue]:
                tell(news.first_dealer, STATUES.index(statue))
                return self._dealt(STATUES.index(statue))
        tell(news.dealt, move)
        card = WILD if move == "wild" else int(move)
        return replace(self, display=put(self.display, self.display.index(UNSEEN), card))

    def _dealt(self, dealer: Seat) -> "Island":
        count = self.players + 1
        return replace(
            self, dealer=dealer, deals=self.deals + 1, display=self.deck[:count], deck=self.deck[count:]
        )

    def holding(self, move: Move) -> "Island":
        return self if self.place is not None else replace(self, place=PLACES.index(move[0]))

    def _gained(self, stones: int) -> "Island":
        return replace(self, reserves=added(self.reserves, self.mover, stones))

    def _dropped(self, drop: Drop) -> "Island":
        return replace(
            self,
            reserves=added(self.reserves, self.mover, -drop.stones),
            weights=added(self.weights, drop.statue, drop.stones),
            dropped=self.dropped + drop.stones,
            filled=self.filled | {drop.statue},
        )

    def _left_behind(self, statue: Seat, space: int) -> int:
        """The rocks that every statue will have passed."""
        last = min(put(self.spaces, statue, space))
        return sum(rock < last for rock in self.rocks)

    def reward(self, statue: Seat, space: int) -> int:
        """The nth rock is worth n stones, but only to a statue that its owner brought there."""
        if space not in self.rocks or statue != self.mover:
            return 0
        return self.sacred + self._left_behind(statue, space) + 1

    def after_advance(self, statue: Seat, space: int) -> "Island":
        rocks = tuple(rock for rock in self.rocks[self._left_behind(statue, space) :] if rock != space)
        return replace(
            self,
            spaces=put(self.spaces, statue, space),
            weights=added(self.weights, statue, self.reward(statue, space)),
            rocks=rocks,
            sacred=self.sacred + len(self.rocks) - len(rocks),
            stepped=self.stepped + space - self.spaces[statue],
            advanced=self.advanced | {statue},
        )

    def _turn_over(self) -> "Island":
        """The card goes under the deck. Play goes to the right, but the deck passes to the left."""
        assert self.place is not None
        after = replace(
            self,
            deck=(*self.deck, self.card),
            display=put(self.display, self.place, GONE),
            place=None,
            dropped=0,
            stepped=0,
            filled=frozenset(),
            advanced=frozenset(),
        )
        return after._dealt((self.dealer - 1) % self.players) if set(after.display) == {GONE} else after

    @property
    def is_over(self) -> bool:
        return FINISH in self.spaces or self.deals > DEAL_LIMIT

    def weighed(self) -> list[Seat]:
        """The first statue, and every one in second place."""
        second = sorted(self.spaces)[-2]
        return [statue for statue, space in enumerate(self.spaces) if space >= second]

    def result(self) -> Result | None:
        if not self.is_over:
            return None
        weighed = self.weighed()
        scales = tuple(
            _("{who} with {stones}", who=Who(statue), stones=say_stones(self.weights[statue]))
            for statue in weighed
        )
        # Ruling: equal weights share first place.
        points = [weight if statue in weighed else -1 for statue, weight in enumerate(self.weights)]
        if FINISH in self.spaces:
            return most_points(points, _("On the scales: {statues}.", statues=scales))
        reason = _("The race stops after {n} deals. On the scales: {statues}.", n=DEAL_LIMIT, statues=scales)
        return replace(most_points(points, reason), ending="limit")

    def reckoning(self) -> Reckoning:
        weighed = self.weighed()
        return Reckoning(
            [
                _("holds {stones}, on space {n}.", stones=say_stones(weight), n=self.spaces[statue])
                if statue in weighed
                else _("holds {stones}, but is too far back to count.", stones=say_stones(weight))
                for statue, weight in enumerate(self.weights)
            ]
        )

    def stops(self, statue: Seat) -> range:
        """Ruling: a statue takes all its steps at once, so the last one free takes what is left."""
        free = set(range(self.players)) - self.filled - self.advanced
        if self.place is None or statue not in free or (self.card != WILD and self.dropped < self.card):
            return range(0)
        furthest = min(self.spaces[statue] + self.dropped - self.stepped, FINISH)
        return range(self.spaces[statue] + 1 if len(free) > 1 else furthest, furthest + 1)

    def objection(self, move: Move) -> Text | None:
        if self.mover == CHANCE:
            return None
        if self.place is None:
            card = dict(zip(PLACES, self.display, strict=False)).get(move.split("-")[0], GONE)
            if card == GONE:
                return _("Begin with the letter of a card on display, as in a-quarry or a-blue+2.")
            if card == WILD:
                return _(
                    "The wild card robs a rival, as in a-rob-blue, or uses 1 to 6 stones of your reserve."
                )
            if card > self.reserves[self.mover]:
                return _("Your reserve is too small for that card: you can only take from the quarry.")
        elif not self._advances():
            return _("First drop all the stones, as in blue+1, and leave a statue free to advance.")
        elif move.split("-")[0] in (STATUES[statue] for statue in self.filled | self.advanced):
            return _("In one turn a statue either takes stones or advances, and it advances only once.")
        return None


def start(setup: Setup) -> Island:
    return Island((START,) * setup.players, (RESERVE,) * setup.players, (0,) * setup.players)
