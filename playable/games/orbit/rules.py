"""Seven dice fall, everyone races to claim a carrier, and then the carriers go round and collide."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple

from playable.core import (
    CHANCE,
    TICK,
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
    ngettext,
    put,
)

Carrier = int
Space = int  # from 0, clockwise

COLOURS = ("red", "orange", "yellow", "green", "blue", "purple")  # in their clockwise order of moving
CARRIERS = (
    _("the red carrier"),
    _("the orange carrier"),
    _("the yellow carrier"),
    _("the green carrier"),
    _("the blue carrier"),
    _("the purple carrier"),
)
SYMBOLS = ("sun", "moon", "star", "comet", "saturn", "rocket")
DIRECTIONS = {"clockwise": 1, "anticlockwise": -1}
WAYS = {1: _("clockwise"), -1: _("anticlockwise")}
SPACES, TOKENS = 7, 12
FIRST_CALL, LAST_EMPTYING, LAST_ROUND = 3, 6, 100
STRICT = "short-rounds"
END, PLAY_ON = "end", "play-on"
BANK: Seat = -1
NOBODY = HIDDEN = -1


class Payment(NamedTuple):
    payer: Seat
    payee: Seat
    tokens: int

    def made(self, funds: tuple[int, ...]) -> tuple[int, ...]:
        """`funds` are the purses, and last the bank."""
        payer, payee = self.payer % len(funds), self.payee % len(funds)
        return added(added(funds, payer, -self.tokens), payee, self.tokens)


class Landing(NamedTuple):
    carrier: Carrier
    space: Space
    met: tuple[Carrier, ...]


class Throw(NamedTuple):
    spaces: tuple[Space, ...]
    dice: tuple[int, ...]
    direction: int
    strict: bool


def landings(throw: Throw, owned: Collection[Carrier]) -> Iterator[Landing]:
    """The moves of a round. Ruling: only a landing on two carriers cuts it short, except in the variant."""
    spaces, dice, direction, strict = throw
    for carrier in range(len(COLOURS))[::direction]:
        space = (spaces[carrier] + direction * dice[carrier]) % SPACES
        met = tuple(other for other, there in enumerate(spaces) if there == space)
        spaces = put(spaces, carrier, space)
        yield Landing(carrier, space, met)
        if len(met) == 2 or (strict and met and carrier in owned and met[0] not in owned):
            return


@dataclass(frozen=True, slots=True)
class Orbit(Narrated):
    purses: tuple[int, ...]
    claims: tuple[Carrier, ...]  # of each seat, or NOBODY
    strict: bool = False  # even one token from the bank ends a round
    bank: int = 0
    round: int = 0
    emptied: int = 0
    spaces: tuple[Space, ...] = ()  # of each carrier
    dice: tuple[int, ...] = ()
    direction: int = 0  # until the last die has fallen
    moved: tuple[Carrier, ...] = ()
    caller: Seat = NOBODY  # has just emptied the bank, and may end the game
    over: bool = False

    @property
    def mover(self) -> Seat:
        return CHANCE if self.caller == NOBODY else self.caller

    @property
    def racing(self) -> bool:
        return bool(self.direction) and NOBODY in self.claims

    @property
    def star_lord(self) -> Seat:
        return (self.round - 1) % len(self.purses)

    @property
    def throw(self) -> Throw:
        return Throw(self.spaces, self.dice, self.direction, self.strict)

    def owner(self, carrier: Carrier) -> Seat:
        """The bank stands in for the owner of a neutral carrier."""
        return self.claims.index(carrier) if carrier in self.claims else BANK

    def moves(self) -> list[Move]:
        if self.caller != NOBODY:
            return [END, PLAY_ON]
        if self.racing:
            return [TICK]
        if len(self.spaces) < len(COLOURS):
            return [f"space-{space + 1}" for space in range(SPACES) if space not in self.spaces]
        return [f"die-{pips}" for pips in range(1, 7)] if len(self.dice) < len(COLOURS) else list(DIRECTIONS)

    def interruptions(self, seat: Seat) -> list[Move]:
        if not self.racing or self.claims[seat] != NOBODY:
            return []
        return [f"{SYMBOLS[seat]}-{colour}" for n, colour in enumerate(COLOURS) if n not in self.claims]

    def picks(self, move: Move) -> tuple[Pick, ...]:
        return (move.partition("-")[2] if self.racing and move != TICK else move,)

    def apply(self, move: Move, tell: Tell) -> "Orbit":
        kind, _dash, rest = move.partition("-")
        if move == TICK:
            return self
        if move == END:
            tell(lambda: Event(_("{who} ends the game.", who=Who(self.caller))))
            return replace(self, over=True)
        if move == PLAY_ON:
            tell(lambda: Event(_("{who} plays on.", who=Who(self.caller))))
            return self._cleared()
        if move in DIRECTIONS:
            tell(self._say_throw, DIRECTIONS[move])
            return replace(self, direction=DIRECTIONS[move])
        if kind == "die":
            return replace(self, dice=(*self.dice, int(rest)))
        if kind == "space":
            begun = self if self.spaces else self._staked(tell)
            return replace(begun, spaces=(*self.spaces, int(rest) - 1))
        return self._claimed(SYMBOLS.index(kind), COLOURS.index(rest), tell)

    def _paid(self, payer: Seat, payee: Seat, tokens: int, tell: Tell) -> "Orbit":
        """Whoever has nothing pays nothing, and owes nothing."""
        funds = (*self.purses, self.bank)
        payment = Payment(payer, payee, min(tokens, funds[payer]))
        *purses, bank = payment.made(funds)
        tell(Event, fact=payment, pause=0)
        return replace(self, purses=tuple(purses), bank=bank)

    def _staked(self, tell: Tell) -> "Orbit":
        begun, stakes = replace(self, round=self.round + 1), self.bank < len(self.purses)
        if stakes:
            for seat in range(len(self.purses)):
                begun = begun._paid(seat, BANK, 1, tell)
        tell(begun._say_round, stakes)
        return begun

    def _claimed(self, seat: Seat, carrier: Carrier, tell: Tell) -> "Orbit":
        after = replace(self, claims=put(self.claims, seat, carrier))
        last = NOBODY not in after.claims
        if pays := last or max(self.claims) == NOBODY:
            after = after._paid(seat, BANK, 1, tell)
        tell(self._say_claim, seat, after, pays, last)
        return after._run(tell) if last else after

    def _run(self, tell: Tell) -> "Orbit":
        now = self
        for landing in landings(self.throw, self.claims):
            carrier, space, _met = landing
            landed = replace(now, spaces=put(now.spaces, carrier, space), moved=(*now.moved, carrier))
            now = landed._settled(landing, tell)
            tell(landed._say_landing, landing, now)
        tell(Event, pause=0)
        if now.emptied == LAST_EMPTYING or now.round == LAST_ROUND:
            return replace(now, over=True)
        if now.emptied > self.emptied and now.emptied >= FIRST_CALL:
            return replace(now, caller=now.owner(now.moved[-1]))
        return now._cleared()

    def _settled(self, landing: Landing, tell: Tell) -> "Orbit":
        mover, met = self.owner(landing.carrier), landing.met
        if len(met) == 2 and mover != BANK:
            return replace(self._paid(BANK, mover, self.bank, tell), emptied=self.emptied + 1)
        if len(met) == 1 and (victim := self.owner(met[0])) != mover:
            return self._paid(victim, mover, 1, tell)
        return self

    def _cleared(self) -> "Orbit":
        return Orbit(
            self.purses, (NOBODY,) * len(self.purses), self.strict, self.bank, self.round, self.emptied
        )

    def result(self) -> Result | None:
        if not self.over:
            return None
        most = max(self.purses)
        result = most_points(
            self.purses,
            ngettext("The fullest purse has {n} token.", "The fullest purse has {n} tokens.", most),
        )
        stopped = self.round == LAST_ROUND and self.emptied < LAST_EMPTYING
        return replace(result, ending="limit") if stopped else result

    def reckoning(self) -> Reckoning:
        return Reckoning([ngettext("has {n} token.", "has {n} tokens.", tokens) for tokens in self.purses])

    def view(self, seat: Seat | None) -> "Orbit":
        """Tokens are secret until the end. Carriers and dice show all at once, so that the start is fair."""
        purses = tuple(n if self.over or other == seat else HIDDEN for other, n in enumerate(self.purses))
        spaces, dice = (self.spaces, self.dice) if self.direction else ((), ())
        return replace(self, purses=purses, spaces=spaces, dice=dice)

    def objection(self, move: Move) -> Text | None:
        colour = move.rpartition("-")[2]
        if self.racing and colour in COLOURS and (owner := self.owner(COLOURS.index(colour))) != BANK:
            return _("{who} has claimed that one.", who=Who(owner))
        return None

    # What the table is told

    def _say_round(self, stakes: bool) -> Event:
        news = _("Round {n}: {who} is Lord of the Stars.", n=self.round, who=Who(self.star_lord))
        if stakes:
            news = _("{news} Everyone who can pays a token to the bank.", news=news)
        return Event(news, pause=1300)

    def _say_throw(self, way: int) -> Event:
        news = _("The dice, in order of moving: {dice}, {way}.", dice=self.dice[::way], way=WAYS[way])
        return Event(news, reveals=True, fact=self.spaces)

    def _say_claim(self, seat: Seat, after: "Orbit", pays: bool, last: bool) -> Event:
        news = _("{who} claims {carrier}.", who=Who(seat), carrier=CARRIERS[after.claims[seat]])
        if pays and not self.purses[seat]:
            news = _("{news} There is no token to pay with.", news=news)
        elif last:
            news = _("{news} Being last costs a token.", news=news)
        elif pays:
            news = _("{news} Being first costs a token.", news=news)
        return Event(news, moment=after if last else None, pause=1100)

    def _say_landing(self, landing: Landing, after: "Orbit") -> Event:
        carrier, space, met = landing
        mover, name = self.owner(carrier), CARRIERS[carrier]
        if not met:
            news = _("Space {n}: {carrier} meets nobody.", n=space + 1, carrier=name)
            return Event(news, moment=after, pause=900)
        victim = self.owner(met[0])
        if after.emptied > self.emptied:
            outcome = ngettext(
                "{who} empties the bank: {n} token!",
                "{who} empties the bank: {n} tokens!",
                self.bank,
                who=Who(mover),
            )
        elif len(met) == 2:
            outcome = _("It is neutral, so the round ends with nothing paid.")
        elif mover == victim:
            outcome = _("Both are neutral.")
        else:
            outcome = _toll(victim, mover) if after != self else _("There is no token to pay with.")
        others = tuple(CARRIERS[other] for other in met)
        meeting = _("Space {n}: {carrier} meets {others}.", n=space + 1, carrier=name, others=others)
        news = _("{news} {outcome}", news=meeting, outcome=outcome)
        return Event(news, moment=after, pause=1900, reveals=after.emptied > self.emptied)


def _toll(payer: Seat, payee: Seat) -> Text:
    if payer == BANK:
        return _("The bank pays {who} a token.", who=Who(payee))
    if payee == BANK:
        return _("{who} pays the bank a token.", who=Who(payer))
    return _("{who} pays {other} a token.", who=Who(payer), other=Who(payee))


def start(setup: Setup) -> Orbit:
    return Orbit((TOKENS,) * setup.players, (NOBODY,) * setup.players, setup.variant == STRICT)
