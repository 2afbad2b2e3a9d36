"""The computers count cards: they lead what is likeliest to be matched, and throw away what is least so."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from random import Random

from playable.core import Budget, Move, Observation, Slips
from playable.families.guesses import ONE_OF_SEVERAL, Guess
from playable.games.fermate_colombo.rules import (
    EFFECTS,
    NO_CARDS,
    SAY,
    Play,
    Voyage,
    matches,
    one_suit,
    read,
    written,
)
from playable.games.fermate_colombo.spells import COPIES, FACE_DOWN, PER_SUIT, SPELLS, WORDS, Spell, suit

slips = Slips(easy=0.3, medium=0.1)  # how often a level plays any card that it may
# Rules of thumb. Worths are in pieces of the caravel, and a point sailed counts as one piece less.
# What a spell promises, by its copies in the team's hands and its copies not yet discarded:
PROMISE = {
    (1, 3): 0.03,
    (1, 4): 0.1,
    (2, 2): 0.1,
    (2, 3): 0.3,
    (2, 4): 0.5,
    (3, 3): 1.2,
    (3, 4): 1.5,
    (4, 4): 2.4,
}
PROUD = 2.0  # a partner names its best spell, so a second copy is this much likelier to be there
OLD_NEWS = 0.3  # the share of its worth that is left in naming a spell again


class Reckoning:
    """What one seat can work out about the cards that it does not see."""

    def __init__(self, seen: Observation[Voyage], level: str) -> None:
        self.table = table = seen.view
        self.partners = [seat for seat in range(table.players) if seat != seen.seat]
        self.own = table.hands[seen.seat]
        self.unseen = _unseen(table, counting=level != "easy")
        hidden = {seat: table.hands[seat].count(FACE_DOWN) for seat in self.partners}
        # For each partner and spell, how many of its face-down cards could be that spell.
        self.room = {seat: [float(count)] * len(SPELLS) for seat, count in hidden.items()}
        if level == "hard":
            self._deduce(seen, hidden)

    def _deduce(self, seen: Observation[Voyage], hidden: dict[int, int]) -> None:
        """A partner who did not match a lead had none, and can hold one now only among its newer cards."""
        table = self.table
        plays = [event.fact for event in seen.events if isinstance(event.fact, Play)]
        size = table.players + 1
        tricks = [tuple(plays[first : first + size]) for first in range(0, len(plays), size)]
        for trick in tricks:
            led = trick[0].spell
            for turn, play in enumerate(trick):
                if play.hand not in self.room:
                    continue
                room, cards = self.room[play.hand], hidden[play.hand]
                if turn and suit(play.spell) != suit(led) and _suit_matters(trick[:turn]):
                    room[suit(led) * PER_SUIT : (suit(led) + 1) * PER_SUIT] = [0.0] * PER_SUIT
                room[led] = 0.0
                if len(trick) == size:
                    renewed = min(1.0, play.copies / max(1, cards))
                    room[:] = [old + (cards - old) * renewed for old in room]
        for seat, spell in zip(table.order[1:], table.spoken, strict=False):
            if seat in self.room and spell not in table.hands[table.wizard]:
                self.room[seat][spell] *= PROUD

    def _share(self, spell: Spell, seats: Sequence[int]) -> float:
        """The chance that one unseen copy is with these partners."""
        everywhere = sum(room[spell] for room in self.room.values()) + self.table.stock_size
        return sum(self.room[seat][spell] for seat in seats) / (everywhere or 1)

    def answers(self, spell: Spell, seats: Sequence[int]) -> list[float]:
        """The chances that these partners hold 0, 1, 2… copies of a spell."""
        there = self._share(spell, seats)
        chances = [0.0] * sum(spell in self.table.named[seat] for seat in seats) + [1.0]
        for _copy in range(self.unseen[spell]):
            chances = [a * (1 - there) + b * there for a, b in zip([*chances, 0], [0, *chances], strict=True)]
        return chances

    def all_follow(self, led: Spell, seats: Sequence[int]) -> float:
        """The chance that these partners and the Wizard all have a card of the suit."""
        table, family = self.table, _family(suit(led))
        chance = float(any(spell in family for spell in table.hands[table.wizard]))
        for seat in seats:
            if chance and not any(spell in family for spell in table.named[seat]):
                void = 1.0
                for spell in family:
                    void *= (1 - self._share(spell, [seat])) ** self.unseen[spell]
                chance *= 1 - void
        return chance

    def outlook(self, spell: Spell, sure: int, seats: Sequence[int], becalmed: float) -> float:
        """What a round is worth, with so many copies sure and these partners still to play."""
        table, worth = self.table, 0.0
        for more, chance in enumerate(self.answers(spell, seats)):
            pieces, steps = EFFECTS[min(COPIES, sure + more)]
            worth += chance * (min(pieces, table.pieces) - steps * (1 - becalmed))
        return worth

    def as_lead(self, spell: Spell) -> float:
        sure = self.own.count(spell) + self.table.hands[self.table.wizard].count(spell)
        return self.outlook(spell, sure, self.partners, self.all_follow(spell, self.partners))

    def loss(self, spell: Spell) -> float:
        """What the team gives up if one copy that is in sight is thrown away."""
        table = self.table
        sure = self.own.count(spell) + table.hands[table.wizard].count(spell)
        loss = 0.0
        for more, chance in enumerate(self.answers(spell, self.partners)):
            held, alive = min(COPIES, sure + more), COPIES - table.discards[spell]
            loss += chance * (_promise(held, alive) - _promise(held - 1, alive - 1))
        return loss


def _promise(held: int, alive: int) -> float:
    return PROMISE.get((held, alive), 0.0)


@cache
def _family(number: int) -> range:
    return range(number * PER_SUIT, (number + 1) * PER_SUIT)


def _suit_matters(trick: tuple[Play, ...]) -> bool:
    return one_suit(trick) and EFFECTS[matches(trick)].steps > 0


def _unseen(table: Voyage, counting: bool = True) -> list[int]:
    left = [COPIES - gone for gone in (table.discards if counting else NO_CARDS)]
    for spell in (spell for hand in table.hands for spell in hand if spell != FACE_DOWN):
        left[spell] -= 1
    for play in table.trick:
        left[play.spell] -= play.copies
    return left


def conjurer(seen: Observation[Voyage], level: str, rng: Random, budget: Budget) -> Move:
    if slips(level, rng):
        return rng.choice(seen.moves)
    known = Reckoning(seen, level)
    table = known.table
    hand = table.hands[table.active]
    spells = list(dict.fromkeys(rng.sample(hand, len(hand))))
    if table.talking:
        return SAY + WORDS[max(spells, key=lambda spell: _worth_naming(known, spell, seen.seat))]
    if not table.trick:
        spell = max(spells, key=known.as_lead)
        return written(spell, hand.count(spell))
    led = table.trick[0].spell
    if led in hand:
        return written(led, hand.count(led))
    stake = _suit_is_worth(known)
    return written(min(spells, key=lambda spell: known.loss(spell) - stake * (suit(spell) == suit(led))))


def _suit_is_worth(known: Reckoning) -> float:
    """The harm that following suit may undo."""
    table = known.table
    if not _suit_matters(table.trick):
        return 0.0
    led, later = table.trick[0].spell, table.order[len(table.trick) + 1 : -1]
    sure = matches(table.trick) + table.hands[table.wizard].count(led)
    return known.outlook(led, sure, later, known.all_follow(led, later)) - known.outlook(led, sure, later, 0)


def _worth_naming(known: Reckoning, spell: Spell, seat: int) -> float:
    """News is worth most if the leader may hold the spell, and could break the caravel with it."""
    table = known.table
    others = [partner for partner in known.partners if partner != table.leader]
    sure = known.own.count(spell) + table.hands[table.wizard].count(spell)
    leader_has = 1 - known.answers(spell, [table.leader])[0]
    gain = known.outlook(spell, sure + 1, others, 0) + EFFECTS[1].steps
    return leader_has * gain * (OLD_NEWS if spell in table.named[seat] else 1)


def imagine(seen: Observation[Voyage], rng: Random) -> Voyage:
    """The face-down cards are dealt afresh from those that have not been seen."""
    table = seen.view
    rest = [spell for spell, copies in enumerate(_unseen(table)) for _copy in range(copies)]
    rng.shuffle(rest)
    hands = (sorted(rest.pop() if spell == FACE_DOWN else spell for spell in hand) for hand in table.hands)
    return replace(table, hands=tuple(map(tuple, hands)))


def guess(table: Voyage, hint: Move) -> Guess | None:
    """A lead is blind if the table shows just as much of another spell in the hand."""

    def shown(spell: Spell) -> tuple[int, ...]:
        return table.discards[spell], *(hand.count(spell) for hand in table.hands)

    led = read(hint)[0]
    alike = any(shown(spell) == shown(led) for spell in table.hands[table.active] if spell != led)
    return ONE_OF_SEVERAL if alike and not (table.trick or table.talking) else None
