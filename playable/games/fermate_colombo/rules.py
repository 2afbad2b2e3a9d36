"""One player leads a spell and the rest try to match it. Three or four alike break up the caravel."""

from dataclasses import dataclass, replace
from typing import NamedTuple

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
    added,
    ngettext,
    put,
)
from playable.core.text import Value
from playable.families.together import shared
from playable.games.fermate_colombo.spells import COPIES, FACE_DOWN, NAMES, SPELLS, WORDS, Cards, Spell, suit

HAND = {3: 5, 4: 4, 5: 3, 6: 3}
PIECES = 9
ROUTE = 8  # Ruling: the ship starts on the first point, and the last is the landing in America.
ROUNDS = 200  # our limit, for a table that keeps the ship becalmed for ever
TABLE_TALK, SAY = "table-talk", "say-"
WIZARD = _("the Wizard")
NO_CARDS = (0,) * len(SPELLS)


class Play(NamedTuple):
    hand: int  # a seat, or the Wizard's place after the last seat
    spell: Spell
    copies: int


class Effect(NamedTuple):
    pieces: int
    steps: int


EFFECTS = {1: Effect(0, 2), 2: Effect(0, 1), 3: Effect(1, 0), 4: Effect(2, 0)}
BECALMED = Effect(0, 0)


def matches(trick: tuple[Play, ...]) -> int:
    return sum(play.copies for play in trick if play.spell == trick[0].spell)


def one_suit(trick: tuple[Play, ...]) -> bool:
    return all(suit(play.spell) == suit(trick[0].spell) for play in trick)


def effect_of(trick: tuple[Play, ...]) -> Effect:
    effect = EFFECTS[matches(trick)]
    return BECALMED if effect.steps and one_suit(trick) else effect


def written(spell: Spell, copies: int = 1) -> Move:
    return WORDS[spell] if copies == 1 else f"{WORDS[spell]}*{copies}"


def read(move: Move) -> tuple[Spell, int]:
    word, _star, copies = move.removeprefix(SAY).partition("*")
    return WORDS.index(word), int(copies or 1)


@dataclass(frozen=True, slots=True)
class Voyage(Position):
    hands: tuple[Cards, ...]  # each seat's, and last the Wizard's
    named: tuple[Cards, ...]  # spells that each seat has said that it holds, and has not played since
    talk: bool = False
    pieces: int = PIECES
    point: int = 1
    leader: Seat = 0
    spoken: Cards = ()  # this round, from the leader's left
    trick: tuple[Play, ...] = ()
    previous: tuple[Play, ...] = ()  # it lies on the table until the next lead
    discards: tuple[int, ...] = NO_CARDS  # how many of each spell
    rounds: int = 0

    @property
    def players(self) -> int:
        return len(self.named)

    @property
    def wizard(self) -> int:
        return self.players

    @property
    def order(self) -> list[int]:
        """Ruling: the Wizard plays last."""
        return [*((self.leader + n) % self.players for n in range(self.players)), self.wizard]

    @property
    def drawer(self) -> int | None:
        """The hand that is owed a card."""
        if self.trick:
            return None
        return next((hand for hand in self.order if len(self.hands[hand]) < HAND[self.players]), None)

    @property
    def talking(self) -> bool:
        return self.talk and len(self.spoken) < self.players - 1

    @property
    def active(self) -> int:
        """The hand that a card is chosen from."""
        return self.order[min(self.players, len(self.spoken) + 1 if self.talking else len(self.trick))]

    @property
    def mover(self) -> Seat:
        if self.drawer is not None:
            return CHANCE
        return self.leader if self.active == self.wizard else self.active

    @property
    def stock_size(self) -> int:
        held = sum(map(len, self.hands)) + sum(play.copies for play in self.trick)
        return COPIES * len(SPELLS) - sum(self.discards) - held

    def _stock(self) -> dict[Spell, int]:
        """What the next card is drawn from. An empty stock is remade from the discards."""
        left = [COPIES - gone for gone in (self.discards if self.stock_size else NO_CARDS)]
        for hand in self.hands:
            for spell in hand:
                left[spell] -= 1
        return {spell: copies for spell, copies in enumerate(left) if copies}

    def moves(self) -> list[Move]:
        if self.mover == CHANCE:
            return [WORDS[spell] for spell in self._stock()]
        hand = self.hands[self.active]
        spells = list(dict.fromkeys(hand))
        if self.talking:
            return [SAY + WORDS[spell] for spell in spells]
        if self.trick and self.trick[0].spell not in hand:
            return [written(spell) for spell in spells]
        # Ruling: whoever holds the spell that was led must play it, but need not play every copy.
        spells = [self.trick[0].spell] if self.trick else spells
        return [written(spell, n + 1) for spell in spells for n in range(hand.count(spell))]

    def odds(self) -> list[int]:
        return list(self._stock().values())

    def picks(self, move: Move) -> tuple[Pick, ...]:
        spell, copies = read(move)
        card = self.card_pick(self.active, spell)
        leads_or_matches = not self.talking and (not self.trick or spell == self.trick[0].spell)
        several = leads_or_matches and self.hands[self.active].count(spell) > 1
        return (card, f"copies-{copies}") if several else (card,)

    def card_pick(self, hand: int, spell: Spell) -> Pick:
        return f"wizard-{WORDS[spell]}" if hand == self.wizard else WORDS[spell]

    def play(self, move: Move) -> "Voyage":
        spell, copies = read(move)
        if (drawer := self.drawer) is not None:
            hands = put(self.hands, drawer, tuple(sorted((*self.hands[drawer], spell))))
            return replace(self, hands=hands, discards=self.discards if self.stock_size else NO_CARDS)
        if self.talking:
            named = put(self.named, self.active, tuple(sorted({*self.named[self.active], spell})))
            return replace(self, named=named, spoken=(*self.spoken, spell))
        laid = self._laid(spell, copies)
        return laid._resolved() if self.active == self.wizard else laid

    def _laid(self, spell: Spell, copies: int) -> "Voyage":
        hand, cards = self.active, self.hands[self.active]
        first = cards.index(spell)
        named = tuple(
            tuple(said for said in spells if (seat, said) != (hand, spell))
            for seat, spells in enumerate(self.named)
        )
        hands = put(self.hands, hand, cards[:first] + cards[first + copies :])
        return replace(
            self, hands=hands, named=named, trick=(*self.trick, Play(hand, spell, copies)), previous=()
        )

    def _resolved(self) -> "Voyage":
        effect, discards = effect_of(self.trick), self.discards
        for play in self.trick:
            discards = added(discards, play.spell, play.copies)
        return replace(
            self,
            pieces=max(0, self.pieces - effect.pieces),
            point=min(ROUTE, self.point + effect.steps),
            leader=(self.leader + 1) % self.players,
            spoken=(),
            trick=(),
            previous=self.trick,
            discards=discards,
            rounds=self.rounds + 1,
        )

    def result(self) -> Result | None:
        if not self.pieces:
            return shared(True, _("The caravel is in pieces, and America stays undiscovered."), self.players)
        if self.point == ROUTE:
            reason = ngettext(
                "Columbus lands in America on {n} piece of his caravel.",
                "Columbus lands in America on {n} pieces of his caravel.",
                self.pieces,
            )
            return shared(False, reason, self.players)
        if self.rounds >= ROUNDS:
            reason = _("After {n} rounds the caravel is still afloat.", n=ROUNDS)
            return replace(shared(False, reason, self.players), ending="limit")
        return None

    def reckoning(self) -> Reckoning:
        held = [tuple(NAMES[spell] for spell in hand) for hand in self.hands[: self.players]]
        return Reckoning(
            [
                _("still holds {spells}.", spells=spells) if spells else _("has no cards left.")
                for spells in held
            ]
        )

    def view(self, seat: Seat | None) -> "Voyage":
        """One's own cards and the Wizard's. Of the others, only how many, and what they have named."""
        hands = tuple(
            cards if hand in (seat, self.wizard) else self._as_told(hand)
            for hand, cards in enumerate(self.hands)
        )
        return Voyage(
            hands, self.named, self.talk, self.pieces, self.point, self.leader, self.spoken,
            self.trick, self.previous, self.discards, self.rounds,
        )  # fmt: skip

    def _as_told(self, seat: Seat) -> Cards:
        return self.named[seat] + (FACE_DOWN,) * (len(self.hands[seat]) - len(self.named[seat]))

    def holder(self, hand: int) -> Value:
        return WIZARD if hand == self.wizard else Who(hand)

    def events(self, move: Move) -> list[Event]:
        spell, copies = read(move)
        if (drawer := self.drawer) is not None:
            return self._drawing(drawer, spell)
        who, name = Who(self.mover), NAMES[spell]
        if self.talking:
            return [Event(_("{who}: “I have {spell}.”", who=who, spell=name), pause=900, reveals=True)]
        cards = name if copies == 1 else _("{spell} ×{n}", spell=name, n=copies)
        fact = Play(self.active, spell, copies)
        if self.active != self.wizard:
            words = (
                _("{who} plays {cards}.", who=who, cards=cards)
                if self.trick
                else _("{who} leads {cards}.", who=who, cards=cards)
            )
            return [Event(words, pause=850, reveals=True, fact=fact)]
        laid = self._laid(spell, copies)
        words = _("{who} plays {cards} for the Wizard.", who=who, cards=cards)
        return [
            Event(words, moment=laid, pause=900, reveals=True, fact=fact),
            Event(laid._omen(), pause=1900, reveals=True),
        ]

    def _drawing(self, hand: int, spell: Spell) -> list[Event]:
        events = []
        if not self.stock_size:
            events.append(Event(_("The discards are shuffled into a new stock.")))
        drawn = Event(audience=None if hand == self.wizard else (hand,), fact=WORDS[spell])
        return [*events, drawn, Event(_("Cards are drawn."), pause=70, fleeting=True)]

    def _omen(self) -> Text:
        effect, alike = effect_of(self.trick), matches(self.trick)
        if effect == BECALMED:
            return _("Every card is of one suit: the caravel stays where she is.")
        if effect.pieces:
            return ngettext(
                "{alike} alike! The caravel loses {n} piece.",
                "{alike} alike! The caravel loses {n} pieces.",
                min(effect.pieces, self.pieces),
                alike=alike,
            )
        if alike == 1:
            return _("Nobody matches the lead: the caravel sails two points.")
        return _("Only two alike: the caravel sails one point.")

    def objection(self, move: Move) -> Text | None:
        word = move.removeprefix(SAY).partition("*")[0]
        if self.mover == CHANCE or word not in WORDS:
            return None
        spell, hand = WORDS.index(word), self.hands[self.active]
        if self.talking != move.startswith(SAY):
            if self.talking:
                return _("First name a spell, as in {move}.", move=SAY + word)
            return _("It is time to play a card, not to name one.")
        if spell not in hand:
            return _("That hand has no such card.")
        if self.trick and spell != self.trick[0].spell:
            if self.trick[0].spell in hand:
                return _("Whoever holds the spell that was led must play it.")
            return _("Only the spell that was led can be played in several copies.")
        return None


def start(setup: Setup) -> Voyage:
    return Voyage(((),) * (setup.players + 1), ((),) * setup.players, setup.variant == TABLE_TALK)
