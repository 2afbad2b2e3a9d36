"""The further behind a frog is, the more dice it throws. Frogs that meet each draw from the bag."""

from collections import Counter
from dataclasses import dataclass, replace
from functools import cache
from itertools import product
from typing import NamedTuple

from playable.core import (
    CHANCE,
    Event,
    Move,
    Position,
    Result,
    Risk,
    Seat,
    Setup,
    Text,
    Who,
    _,
    hops,
    ngettext,
    whom,
    won_by_all,
)
from playable.core.position import Reckoning


class Hoard(NamedTuple):
    """What lies in the bag, on a lily pad or in a purse."""

    silver: int = 0
    gold: int = 0
    stone: int = 0

    @property
    def coins(self) -> int:
        return self.silver + self.gold

    @property
    def points(self) -> int:
        return self.silver + GOLD_WORTH * self.gold

    def plus(self, other: "Hoard", times: int = 1) -> "Hoard":
        return Hoard(*(mine + times * theirs for mine, theirs in zip(self, other, strict=True)))

    def said(self) -> Text:
        return _("{gold} gold and {silver} silver", gold=self.gold, silver=self.silver)

    def added_up(self) -> Text:
        return _(
            "has {total}: {gold} × {worth} in gold, {silver} in silver.",
            total=self.points,
            gold=self.gold,
            worth=GOLD_WORTH,
            silver=self.silver,
        )


PADS = 12
DIE = (0, 1, 1, 2, 2, 3)  # reconstructed: the text gives the range, but not which faces come twice
BAGS = {2: Hoard(27, 9, 5), 3: Hoard(36, 12, 6), 4: Hoard(45, 15, 7)}
GOLD_WORTH = 3
TREASURE = 3  # coins to a lily pad
LAST_COINS = 6  # fewer than these all go out together
ROLL, DRAW = "roll", "draw"
NOTHING = Hoard()
ONE = {"silver": Hoard(silver=1), "gold": Hoard(gold=1), "stone": Hoard(stone=1)}
THINGS = {"silver": _("a silver coin"), "gold": _("a gold coin"), "stone": _("a black stone")}


@cache
def throws(dice: int) -> Counter[Move]:
    """Every throw, lowest die first, and in how many ways it can fall."""
    return Counter("+".join(map(str, sorted(faces))) for faces in product(DIE, repeat=dice))


@dataclass(frozen=True, slots=True)
class Pond(Position):
    hops: tuple[int, ...]  # how far each frog has come from the first pad, laps included
    race: tuple[Seat, ...]  # the leader first
    order: tuple[Seat, ...]  # the race as it stood when this round began
    purses: tuple[Hoard, ...]
    bag: Hoard
    treasure: Hoard = NOTHING
    treasure_pad: int = PADS - 1
    turn: int = 0  # within the round
    friends: tuple[Seat, ...] = ()  # those who have still to draw
    filling: bool = True  # a new treasure is being drawn
    in_the_air: bool = False  # the dice are thrown, or a hand is in the bag
    dice: tuple[int, ...] = ()
    throws: int = 0

    @property
    def player(self) -> Seat:
        return self.friends[0] if self.friends else self.order[self.turn]

    @property
    def mover(self) -> Seat:
        return CHANCE if self.filling or self.in_the_air else self.player

    def pad(self, frog: Seat) -> int:
        return self.hops[frog] % PADS

    def frogs_on(self, pad: int) -> tuple[Seat, ...]:
        return tuple(frog for frog in self.race if self.pad(frog) == pad)

    def _chances(self) -> dict[Move, int]:
        if self.filling or self.friends:
            return {thing: count for thing, count in zip(ONE, self.bag, strict=True) if count}
        return throws(self.turn + 1)

    def moves(self) -> tuple[Move, ...]:
        if self.mover == CHANCE:
            return tuple(self._chances())
        return (DRAW,) if self.friends else (ROLL,)

    def odds(self) -> list[int] | None:
        return list(self._chances().values()) if self.mover == CHANCE else None

    def play(self, move: Move) -> "Pond":
        if self.mover != CHANCE:
            return replace(self, in_the_air=True, dice=self.dice if self.friends else ())
        if self.filling:
            after = self._filled(ONE[move])
        else:
            after = self._drawn(ONE[move]) if self.friends else self._thrown(move)._jumped()
        # Ruling: nobody draws from a bag that has no coins.
        return replace(after, in_the_air=False, friends=after.friends if after.bag.coins else ())

    def _thrown(self, move: Move) -> "Pond":
        return replace(self, dice=tuple(map(int, move.split("+"))), throws=self.throws + 1)

    def _hopped(self, pads: int) -> "Pond":
        frog = self.player
        hops = tuple(far + pads * (other == frog) for other, far in enumerate(self.hops))
        # Ruling: of two level frogs, the one that got there first is ahead.
        return replace(self, hops=hops, race=tuple(sorted(self.race, key=lambda other: -hops[other])))

    def _jumped(self) -> "Pond":
        frog, after = self.player, self._hopped(sum(self.dice))
        if sum(self.dice):  # Ruling: a frog that stays put lands nowhere, and meets nobody.
            others = [other for other in after.frogs_on(after.pad(frog)) if other != frog]
            after = replace(after, friends=(frog, *others) if others else ())
            if after.pad(frog) == self.treasure_pad:
                after = after._paid(frog, self.treasure)._restocked()
        turn = (self.turn + 1) % len(self.hops)
        return replace(after, turn=turn, order=self.order if turn else after.race)

    def _paid(self, frog: Seat, coins: Hoard, times: int = 1) -> "Pond":
        purses = (purse.plus(coins, times * (other == frog)) for other, purse in enumerate(self.purses))
        return replace(self, purses=tuple(purses))

    def _restocked(self) -> "Pond":
        behind = (self.pad(self.race[-1]) - 1) % PADS
        if self.bag.coins < LAST_COINS:
            return replace(self, treasure_pad=behind, treasure=self.bag._replace(stone=0), bag=NOTHING)
        return replace(self, treasure_pad=behind, treasure=NOTHING, filling=True)

    def _filled(self, thing: Hoard) -> "Pond":
        treasure = self.treasure.plus(thing._replace(stone=0))
        return replace(
            self, bag=self.bag.plus(thing, -1), treasure=treasure, filling=treasure.coins < TREASURE
        )

    def _forfeit(self) -> str | None:
        """What a black stone costs the friend who draws it."""
        purse = self.purses[self.player]
        return "gold" if purse.gold else "silver" if purse.silver else None

    def _drawn(self, thing: Hoard) -> "Pond":
        after = replace(self, bag=self.bag.plus(thing, -1), friends=self.friends[1:])
        if thing.coins:
            return after._paid(self.player, thing)
        fine = ONE[coin] if (coin := self._forfeit()) else NOTHING
        return replace(after._paid(self.player, fine, -1), bag=after.bag.plus(fine))

    def risks(self) -> list[Risk]:
        drawing = self.in_the_air and self.friends and not self.filling
        return (
            [Risk(self.player, _("drawing a black stone"), ["stone"])] if drawing and self.bag.stone else []
        )

    def result(self) -> Result | None:
        if self.bag.coins or self.treasure.coins:
            return None
        best = max(purse.points for purse in self.purses)
        richest = [seat for seat, purse in enumerate(self.purses) if purse.points == best]
        reason = _("Every coin is taken, and the best purse is worth {n}.", n=best)
        return won_by_all(richest, reason, len(self.purses))

    def reckoning(self) -> Reckoning:
        return Reckoning([purse.added_up() for purse in self.purses])

    def events(self, move: Move) -> list[Event]:
        if self.mover != CHANCE:
            return []
        if self.filling:
            return self._stocking(move)
        return [Event(self._luck(move), (DRAW,), pause=900)] if self.friends else self._jump(move)

    def _stocking(self, thing: Move) -> list[Event]:
        if thing == "stone":
            return [Event(_("A black stone comes out, and is put aside."), pause=450)]
        after = self.play(thing)
        return [Event(None if after.filling else after._new_treasure(), pause=300)]

    def _new_treasure(self) -> Text:
        coins, pad = self.treasure.said(), self.treasure_pad + 1
        if self.bag.coins:
            return _("New coins on pad {n}: {coins}.", n=pad, coins=coins)
        return _("The last coins go on pad {n}: {coins}.", n=pad, coins=coins)

    def _luck(self, thing: Move) -> Text:
        who = Who(self.player)
        if thing != "stone":
            return _("{who} draws {thing}.", who=who, thing=THINGS[thing])
        if coin := self._forfeit():
            return _("{who} draws a black stone, and puts {coin} back.", who=who, coin=THINGS[coin])
        return _("{who} draws a black stone, but has nothing to lose.", who=who)

    def _jump(self, move: Move) -> list[Event]:
        shown, after, who = self._thrown(move), self.play(move), Who(self.player)
        pads, end = sum(shown.dice), after.pad(self.player)
        if not pads:
            return [Event(_("{who} throws nothing but blanks, and stays put.", who=who), moment=shown)]
        news = _("{who} throws {dice} and hops to pad {n}.", who=who, dice=move, n=end + 1)
        events = [Event(news, moment=shown, pause=550)]
        events += hops(map(shown._hopped, range(1, pads + 1)), 170)
        if end == self.treasure_pad:
            coins = self.treasure.coins
            taken = _("{who} takes {coins}.", who=who, coins=self.treasure.said())
            events.append(Event(taken, moment=shown._hopped(pads), pause=300 * coins))
            events += [Event(after._new_treasure())] if after.treasure.coins else []
        if after.friends:
            events.append(Event(_("{who} are good friends!", who=whom(after.friends))))
        return [*events, Event(spots=(f"pad-{end + 1}",), pause=450)]

    def objection(self, move: Move) -> Text | None:
        if self.mover == CHANCE:
            return None
        if self.friends:
            return _("Good friends draw from the bag: draw.")
        dice = self.turn + 1
        return ngettext("Throw your die: roll.", "Throw your {n} dice: roll.", dice)


def start(setup: Setup) -> Pond:
    frogs = tuple(range(setup.players))
    return Pond(frogs[::-1], frogs, frogs, (NOTHING,) * setup.players, BAGS[setup.players])
