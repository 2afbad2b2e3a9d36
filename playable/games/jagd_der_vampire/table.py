"""Everything that lies open on the table, the choices that it leaves, and how things change hands."""

from typing import Literal, NamedTuple

from playable.core import CHANCE, Move, Seat, put, without
from playable.games.jagd_der_vampire import box
from playable.games.jagd_der_vampire.box import Card, Fate, Gap, Space
from playable.games.jagd_der_vampire.roads import exiles, routes

Kind = Literal[
    "hide", "place", "draw", "refill", "trim", "forfeit", "turn", "stock", "split", "fate", "fly", "peek",
    "arm", "clash", "prize", "push", "toll", "bail", "owe", "open", "watch", "over",
]  # fmt: skip
THROWING = ("stock", "toll", "bail", "clash")
LEFT_TO_CHANCE = ("hide", "draw", "refill", "fate", *THROWING)
RESTOCK, NO_CARD, GIVE_UP, STAY = "restock", "no-card", "give-up", "stay"


class Task(NamedTuple):
    """A step still to be taken. `n` is what it is about: a sum, a fate deck or another seat."""

    kind: Kind
    seat: Seat = 0
    n: int = 0


class Vampire(NamedTuple):
    at: Space = ""
    bottles: int = box.FIRST_BOTTLES
    cards: tuple[Card, ...] = ()
    onions: int = 0
    peeked: tuple[int, ...] = ()


class Duel(NamedTuple):
    """Who throws which die, and what their cards add."""

    red: Seat
    black: Seat
    red_bonus: int = 0
    black_bonus: int = 0


class Table(NamedTuple):
    vampires: tuple[Vampire, ...]
    agenda: tuple[Task, ...]
    turn: Seat = 0
    round: int = 0
    bridges: tuple[Gap, ...] = ()
    shown: tuple[Card, ...] = ()
    discards: tuple[Card, ...] = ()
    fates: tuple[tuple[Fate, ...], ...] = ((), (), ())  # the cards seen of each deck, the latest last
    opened: tuple[int, ...] = ()
    played: int = 0  # magic cards, this turn
    stride: int = 0  # free steps from move cards, this turn
    unlocked: bool = False  # the prison's door, this turn
    dice: tuple[int, ...] = ()
    duel: Duel | None = None
    reading: tuple[int, Fate] | None = None  # the fate card being held up
    winner: Seat | None = None

    @property
    def task(self) -> Task:
        return self.agenda[0]

    @property
    def mover(self) -> Seat:
        return CHANCE if self.task.kind in LEFT_TO_CHANCE else self.task.seat

    @property
    def me(self) -> Vampire:
        return self.vampires[self.task.seat]

    @property
    def taken(self) -> list[Space]:
        return [vampire.at for vampire in self.vampires]

    def deck(self) -> dict[Card, int]:
        """The face-down magic cards, in no order: chance chooses each as it is drawn."""
        left = dict(box.MAGIC)
        for pile in (self.shown, self.discards, *(vampire.cards for vampire in self.vampires)):
            for card in pile:
                left[card] -= 1
        return {card: count for card, count in left.items() if count}

    def next_fates(self, colour: int) -> list[Fate]:
        """What may be on top of a fate deck. Once it has gone round, everyone knows."""
        seen = self.fates[colour]
        return [fate for fate in box.FATES[colour] if fate not in seen] or [seen[0]]

    def fares(self) -> dict[Space, int]:
        """Where the vampire on turn can walk, and for how many bottles."""
        me, free = self.me, 1 + self.stride
        reach = free + min(box.PAID_STEPS, me.bottles)
        ways = routes(me.at, self.bridges, self.unlocked)
        return {end: max(0, len(way) - free) for end, way in ways.items() if len(way) <= reach}

    def defender(self, space: Space, attacker: Seat) -> Seat | None:
        there = (seat for seat, at in enumerate(self.taken) if at == space and seat != attacker)
        return None if space in box.TRUCE else next(there, None)

    def means(self) -> int:
        """The most bottles that the vampire could put down now, elixirs included."""
        elixirs = sorted((box.ELIXIRS.get(card, 0) for card in self.me.cards), reverse=True)
        return min(box.MOST_BOTTLES, self.me.bottles + sum(elixirs[: box.CARDS_A_TURN - self.played]))

    def moves(self) -> list[Move]:
        (kind, _seat, n), me = self.task, self.me
        if kind == "turn":
            return self._turn_moves()
        if kind in THROWING:
            return [f"{red}+{black}" for red, black in box.THROWS]
        match kind:
            case "hide":
                return [f"tomato-{tower}" for tower in box.TOWERS]
            case "place":
                starts = box.STARTS if len(self.vampires) > 4 else box.STARTS[1:-1]
                return [start for start in starts if start not in self.taken]
            case "draw" | "refill":
                return list(self.deck())
            case "fate":
                return self.next_fates(n)
            case "split":
                return [f"cards-{cards}" for cards in range(n // box.POINTS_A_CARD + 1)]
            case "trim" | "forfeit":
                return [f"discard-{card}" for card in dict.fromkeys(me.cards)]
            case "arm":
                return [*(card for card in box.DUELS if card in me.cards), NO_CARD]
            case "prize":
                return [f"take-{card}" for card in dict.fromkeys(self.shown)]
            case "push":
                return exiles(self.vampires[n].at, self.bridges, self.taken)
            case "owe":
                return [*self._elixirs(), GIVE_UP]
            case "fly":
                return [*(at for at in box.COLOURED[n].split() if at not in self.taken), STAY]
        known = self.opened + (me.peeked if kind == "peek" else ())
        return [f"tower-{tower}" for tower in box.TOWERS if tower not in known]

    def _turn_moves(self) -> list[Move]:
        me, walks = self.me, list(self.fares())
        set_off = walks and (self.stride or self.unlocked)
        moves = walks if set_off else [*walks, RESTOCK]
        if me.at == box.PRISON and not self.unlocked:
            moves = moves + ["bribe"] * (me.bottles >= box.BRIBE) + ["bail"] * bool(self.means())
        # Ruling: magic cards are played before the walk or the restocking.
        if self.played == box.CARDS_A_TURN:
            return moves
        dash = [box.MOVE] if box.MOVE in me.cards and walks else []
        return [*moves, *self._elixirs(), *dash, *self._bridgings(), *self._thefts()]

    def _elixirs(self) -> list[Move]:
        return [card for card in box.ELIXIRS if card in self.me.cards and self.me.bottles < box.MOST_BOTTLES]

    def _bridgings(self) -> list[Move]:
        gaps = [gap for gap in box.GAPS if gap not in self.bridges and box.BRIDGE in self.me.cards]
        if len(self.bridges) < box.BRIDGES:
            return [f"bridge-{gap}" for gap in gaps]
        return [f"bridge-{old}-{gap}" for old in self.bridges for gap in gaps]

    def _thefts(self) -> list[Move]:
        return [
            f"glove-{seat + 1}-{card}"
            for seat, rival in enumerate(self.vampires)
            if seat != self.turn and box.GLOVE in self.me.cards
            for card in dict.fromkeys(rival.cards)
            if card != box.GLOVE
        ]

    # Book-keeping

    def done(self) -> "Table":
        """With the first task struck off."""
        return self._replace(agenda=self.agenda[1:])

    def then(self, *tasks: Task) -> "Table":
        """These come before whatever was waiting."""
        return self._replace(agenda=tasks + self.agenda) if tasks else self

    def with_vampire(self, seat: Seat, vampire: Vampire) -> "Table":
        return self._replace(vampires=put(self.vampires, seat, vampire))

    def moved(self, seat: Seat, space: Space) -> "Table":
        return self.with_vampire(seat, self.vampires[seat]._replace(at=space))

    def poured(self, seat: Seat, bottles: int) -> tuple["Table", int]:
        """Give or take as many of these bottles as can be, and say how many that was."""
        me = self.vampires[seat]
        has = max(0, min(box.MOST_BOTTLES, me.bottles + bottles))
        return self.with_vampire(seat, me._replace(bottles=has)), abs(has - me.bottles)

    def dealt(self, seat: Seat, cards: int) -> "Table":
        # Ruling: only a duel's winner takes a face-up card; all others come from the deck.
        return self.then(*[Task("draw", seat)] * cards)

    def given(self, seat: Seat, card: Card) -> "Table":
        me = self.vampires[seat]
        holding = me._replace(cards=tuple(sorted((*me.cards, card))))
        return self.with_vampire(seat, holding).then(Task("trim", seat))

    def robbed(self, seat: Seat, card: Card) -> "Table":
        me = self.vampires[seat]
        return self.with_vampire(seat, me._replace(cards=without(me.cards, card)))

    def discarded(self, seat: Seat, card: Card) -> "Table":
        return self.robbed(seat, card)._replace(discards=(*self.discards, card))

    def thrown(self, dice: Move) -> "Table":
        return self._replace(dice=tuple(map(int, dice.split("+"))))

    def facing_off(self, red: Seat, black: Seat) -> "Table":
        # Ruling: whoever holds the red die declares a card first.
        table = self._replace(duel=Duel(red, black), dice=())
        return table.then(Task("arm", red), Task("arm", black), Task("clash"))

    def next_turn(self) -> "Table":
        seat = (self.turn + 1) % len(self.vampires) if self.round else 0
        if seat == 0 and self.round == box.LAST_ROUND:
            return self.then(Task("over"))
        table = self._replace(turn=seat, round=self.round + (seat == 0), played=0, stride=0, unlocked=False)
        # Ruling: each onion brings its own card.
        table = table.then(Task("turn", seat)).dealt(seat, self.vampires[seat].onions)
        return table.then(*[Task("refill")] * (box.CARDS_ON_SHOW - len(self.shown)))
