"""Call a number, beat the card, roll the horse to a district, and push heroes through it."""

from dataclasses import dataclass, replace
from itertools import pairwise, permutations
from typing import Literal, NamedTuple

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
    added,
    most_points,
    ngettext,
    unmatched,
)

Colour = int  # it belongs to the seat `colour % players`
District = int
Counts = tuple[int, ...]  # of each colour
Step = Literal["deal", "draw", "load", "call", "card", "swap", "push", "over"]

COLOURS = ("red", "blue", "yellow", "green")
HELPER, HIDDEN, OUTSIDE = 4, -1, -1
HEROES = (_("a red hero"), _("a blue hero"), _("a yellow hero"), _("a green hero"), _("a helper"))
SHADES = (_("a red"), _("a blue"), _("a yellow"), _("a green"))
EACH, HORSE_HOLDS, ON_OFFER, SEES_TREASURE = 10, 2, 3, 2

# Reconstruction: the names and the places of the districts. The bonuses are the article's.
CODES = "abcdefg"
NAMES = (_("Harbour"), _("Temple"), _("Market"), _("Palace"), _("Gardens"), _("Gate"), _("Tower"))
BONUSES = (0, 1, 1, 3, 0, 0, 1)
TREASURES = (3, 1, 1, 1, 0, 0, 0)
DEALS = sorted({"treasures-" + "".join(map(str, order)) for order in permutations(TREASURES)})

POSEIDON = 4
CARDS = ("card-0", "card-1", "card-2", "card-3", "poseidon")
DECK = (3, 3, 6, 6, 2)  # copies of each
LOAD, KEEP, ENOUGH = "load", "keep", "enough"
GLIMPSE = 1300  # milliseconds


class Boarding(NamedTuple):
    earlier: int  # how many went into the horse before
    colour: Colour


def conqueror(counts: Counts) -> Colour | None:
    """Colours level with each other cancel, and the largest of the rest takes the district."""
    most = max(unmatched(counts), default=0)
    return counts.index(most) if most else None


@dataclass(frozen=True, slots=True)
class Siege(Position):
    players: int
    bag: Counts
    districts: tuple[Counts, ...]
    step: Step = "deal"
    treasures: tuple[int, ...] = ()
    horse: tuple[Colour, ...] = ()  # the first to drop comes first
    waiting: tuple[Colour, ...] = ()
    stands: District = OUTSIDE
    deck: tuple[int, ...] = DECK
    card: int | None = None  # the last one turned
    called: int = 0
    turns: int = 0
    climbing: Colour | None = None  # only in a moment
    falling: Colour | None = None  # only in a moment

    @property
    def turn(self) -> Seat:
        """Each of two players takes two turns running."""
        return self.turns // 2 % 2 if self.players == 2 else self.turns % self.players

    @property
    def mover(self) -> Seat:
        return CHANCE if self.step in ("deal", "draw", "card") else self.turn

    @property
    def capacity(self) -> int:
        return 5 if self.players == 3 else 7

    @property
    def landed(self) -> int:
        return sum(map(sum, self.districts))

    @property
    def allowed(self) -> int:
        return len(self.waiting) if self.card == POSEIDON else self.called

    def room(self, district: District) -> int:
        return self.capacity - sum(self.districts[district])

    def may_look(self, seat: Seat | None, district: District) -> bool:
        counts = self.districts[district]
        return self.step == "over" or (
            seat is not None and max(counts[seat :: self.players]) >= SEES_TREASURE
        )

    def keeps_secrets(self, seat: Seat) -> bool:
        return any(self.may_look(seat, district) for district in range(len(CODES)))

    def moves(self) -> list[Move]:
        match self.step:
            case "deal":
                return DEALS
            case "draw":
                return [name for name, left in zip(COLOURS, self.bag, strict=False) if left]
            case "load":
                return [LOAD]
            case "call":
                return [str(number + 1) for number in range(len(self.waiting))]
            case "card":
                return [name for name, left in zip(CARDS, self.deck, strict=True) if left]
            case "swap":
                return [f"swap-{one}{other}" for one, other in permutations(CODES, 2)] + [KEEP]
        # Ruling: a district that is nearly full takes as many as it has room for.
        return [
            f"{code}-{''.join(order)}"
            for district, code in enumerate(CODES)
            for count in sorted(
                {min(wanted, self.room(district)) for wanted in (self.called, self.allowed)} - {0}
            )
            for order in permutations("123"[: len(self.waiting)], count)
        ]

    def odds(self) -> list[int] | None:
        return (
            None
            if self.step == "deal"
            else list(filter(None, self.bag if self.step == "draw" else self.deck))
        )

    def picks(self, move: Move) -> tuple[Pick, ...]:
        if self.step == "swap" and move != KEEP:
            return tuple(f"treasure-{code}" for code in move[-2:])
        if self.step != "push":
            return (move,)
        fewer = len(move[2:]) < min(self.allowed, self.room(CODES.index(move[0])))
        return (move[0], *(f"hero{slot}" for slot in move[2:]), *[ENOUGH] * fewer)

    def play(self, move: Move) -> "Siege":
        match self.step:
            case "deal":
                return replace(self, treasures=tuple(map(int, move[-len(CODES) :])), step="draw")
            case "draw":
                colour = COLOURS.index(move)
                return replace(
                    self, bag=added(self.bag, colour, -1), waiting=(*self.waiting, colour)
                )._supplied()
            case "load":
                return replace(self, horse=self.waiting, waiting=())._supplied()
            case "call":
                return replace(self, called=int(move), card=None, step="card")
            case "card":
                return self._turned(CARDS.index(move))
            case "swap":
                return replace(self, treasures=self._swapped(move), step="push")
        return replace(self._stages(move)[-1], called=0, turns=self.turns + 1)._supplied()

    def _supplied(self) -> "Siege":
        """Ulysses keeps three heroes on offer. When there are no more, the helpers come."""
        if not self.horse:
            return replace(self, step="load" if len(self.waiting) == HORSE_HOLDS else "draw")
        if len(self.waiting) < ON_OFFER and any(self.bag):
            return replace(self, step="draw")
        if self.landed == EACH * len(self.bag):
            return replace(self, step="over")
        return replace(self, waiting=self.waiting or (HELPER,) * HORSE_HOLDS, step="call")

    def _turned(self, card: int) -> "Siege":
        deck = added(self.deck, card, -1)
        turned = replace(self, card=card, deck=deck if any(deck) else DECK)
        if card < self.called:
            return replace(turned, called=0, turns=self.turns + 1, step="call")
        return replace(turned, step="swap" if card == POSEIDON else "push")

    def _swapped(self, move: Move) -> tuple[int, ...]:
        treasures = list(self.treasures)
        if move != KEEP:
            one, other = map(CODES.index, move[-2:])
            treasures[one], treasures[other] = treasures[other], treasures[one]
        return tuple(treasures)

    def _stages(self, move: Move) -> list["Siege"]:
        """The horse in its district, and then the table after each hero has gone in."""
        district, slots = CODES.index(move[0]), [int(slot) - 1 for slot in move[2:]]
        stages = [replace(self, stands=district)]
        for done, slot in enumerate(slots, 1):
            (out, other), districts = stages[-1].horse, list(stages[-1].districts)
            districts[district] = added(districts[district], out)
            waiting = tuple(colour for n, colour in enumerate(self.waiting) if n not in slots[:done])
            horse = (other, self.waiting[slot])
            stages.append(replace(stages[-1], horse=horse, waiting=waiting, districts=tuple(districts)))
        return stages

    def points(self) -> list[int]:
        """Treasures count only once the game is over."""
        points = [0] * self.players
        for district, counts in enumerate(self.districts):
            if (colour := conqueror(counts)) is not None:
                points[colour % self.players] += self.worth(district)
        return points

    def worth(self, district: District) -> int:
        treasure = self.treasures[district] if self.step == "over" else 0
        return sum(self.districts[district]) + BONUSES[district] + treasure

    def risks(self) -> list[Risk]:
        if self.step != "card":
            return []
        too_low = [card for card in self.moves() if card in CARDS[: self.called]]
        return [Risk(self.turn, _("losing the turn"), too_low)]

    def result(self) -> Result | None:
        return self.result_at_limit() if self.step == "over" else None

    def result_at_limit(self) -> Result:
        points = replace(self, step="over").points()
        return most_points(points, _("The largest share of Troy is worth {n}.", n=max(points)))

    def reckoning(self) -> Reckoning:
        if not self.treasures:
            return Reckoning()
        opened = replace(self, step="over")
        richest = NAMES[self.treasures.index(max(TREASURES))]
        secret = _("The treasure worth {n} lay in the {place}.", n=max(TREASURES), place=richest)
        lesser = tuple(name for name, worth in zip(NAMES, self.treasures, strict=True) if worth == 1)
        secrets = [secret, _("The treasures worth 1: {places}.", places=lesser)]
        if set(self.horse) - {HELPER}:
            secrets.append(
                _("Still in the horse: {heroes}.", heroes=tuple(HEROES[hero] for hero in self.horse))
            )
        return Reckoning([opened._spoils(seat) for seat in range(self.players)], secrets)

    def _spoils(self, seat: Seat) -> Text:
        taken = tuple(
            _("{place} {n}", place=NAMES[district], n=self.worth(district))
            for district, counts in enumerate(self.districts)
            if conqueror(counts) in range(seat, len(COLOURS), self.players)
        )
        return (
            _("has {n}: {places}.", n=self.points()[seat], places=taken) if taken else _("takes no district.")
        )

    def view(self, seat: Seat | None) -> "Siege":
        """The bag shows its size alone: its colours would tell, by subtraction, who is in the horse."""
        treasures = tuple(
            worth if self.may_look(seat, at) else HIDDEN for at, worth in enumerate(self.treasures)
        )
        return replace(self, treasures=treasures, horse=(HIDDEN,) * len(self.horse), bag=(sum(self.bag),))

    def events(self, move: Move) -> list[Event]:
        who = Who(self.turn)
        match self.step:
            case "deal":
                return [Event(_("A treasure card lies face down in each district."), pause=200)]
            case "draw":
                # A log of the draws would tell who went into the horse.
                told = _("Ulysses draws {hero}.", hero=HEROES[COLOURS.index(move)])
                return [Event(fact=move), Event(told, pause=350, fleeting=True)]
            case "load":
                first, second = self.waiting
                return [
                    self._boards(replace(self, waiting=(second,)), first, 0),
                    self._boards(replace(self, waiting=()), second, 1),
                    Event(_("Two heroes are hidden in the horse."), pause=500),
                ]
            case "call":
                return [Event(self._call(int(move)), pause=550, fleeting=True)]
            case "card":
                return self._verdict(CARDS.index(move))
            case "swap" if move == KEEP:
                return [Event(_("{who} leaves the treasures alone.", who=who))]
            case "swap":
                places = tuple(NAMES[CODES.index(code)] for code in move[-2:])
                told = _("{who} swaps two treasures: {places}.", who=who, places=places)
                return [*self._looks(move), Event(told, self.picks(move), pause=1400, reveals=True)]
        return self._landing(move)

    def _call(self, heroes: int) -> Text:
        return ngettext("{who} calls {n} hero.", "{who} calls {n} heroes.", heroes, who=Who(self.turn))

    def _verdict(self, card: int) -> list[Event]:
        who, call, turned = Who(self.turn), self._call(self.called), Event(pause=1000, reveals=True)
        if card == POSEIDON:
            return [Event(call), Event(_("Poseidon’s trident!")), turned]
        if card < self.called:
            # Told as what came of one's own call, the loss outlasts everyone else's in the news.
            lost = _("The card shows {n}: {who} loses the turn.", n=card, who=who)
            return [Event(call, audience=(self.turn,)), replace(turned, text=lost)]
        enough = _(
            "{who} calls {called}, and the card shows {n}: enough.", who=who, called=self.called, n=card
        )
        return [Event(enough), turned]

    @staticmethod
    def _boards(table: "Siege", colour: Colour, earlier: int) -> Event:
        told, moment = _("In goes {hero}.", hero=HEROES[colour]), replace(table, climbing=colour)
        return Event(
            told, moment=moment, pause=GLIMPSE, fleeting=True, reveals=True, fact=Boarding(earlier, colour)
        )

    def _landing(self, move: Move) -> list[Event]:
        stages, code = self._stages(move), move[0]
        events = [Event(spots=(code,), moment=stages[0], pause=700, fact=stages[-1].waiting)]
        for before, after in pairwise(stages):
            out, entering = before.horse[0], after.horse[-1]
            between = replace(before, waiting=after.waiting)
            events.append(self._boards(between, entering, before.landed + HORSE_HOLDS))
            fall = _("Out drops {hero}.", hero=HEROES[out])
            events.append(Event(fall, moment=replace(between, falling=out), pause=600, fleeting=True))
        fallen = tuple(SHADES[stage.horse[0]] for stage in stages[:-1])
        told = _(
            "{who} drops {colours} into the {place}.",
            place=NAMES[CODES.index(code)],
            who=Who(self.turn),
            colours=fallen,
        )
        return [*events, *self._looks(move), Event(told, pause=700)]

    def _looks(self, move: Move) -> list[Event]:
        """What each seat newly sees of the treasures. It is on their board, and never in the log."""
        after = self.play(move)
        views = ((seat, after.view(seat).treasures) for seat in range(self.players))
        return [
            Event(audience=(seat,), fact=seen) for seat, seen in views if seen != self.view(seat).treasures
        ]

    def objection(self, move: Move) -> Text | None:
        if self.step == "call":
            return _("First call a number of heroes, from 1 to {n}.", n=len(self.waiting))
        if self.step == "swap":
            return _("Swap the treasures of two districts, as in swap-ad, or type keep.")
        if self.step != "push" or move[:1] not in tuple(CODES):
            return None
        if not (room := self.room(CODES.index(move[0]))):
            return _("That district is full.")
        example = f"{move[0]}-{'123'[: min(room, self.allowed)]}"
        return _(
            "Give the district, then the heroes’ places in the order they go in, as in {move}.", move=example
        )


def start(setup: Setup) -> Siege:
    colours = 3 if setup.players == 3 else 4
    return Siege(setup.players, (EACH,) * colours, ((0,) * colours,) * len(CODES))
