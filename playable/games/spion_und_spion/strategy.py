"""The computer's spymaster: rules of thumb, weighed in spaces gained."""

from dataclasses import replace
from random import Random

from playable.core import Budget, Move, Observation
from playable.families.guesses import AT_RANDOM, ONE_OF_SEVERAL, Guess
from playable.games.spion_und_spion.components import (
    AWAY,
    DECK,
    DRAWS,
    HIDDEN,
    LETTERS,
    LOOT,
    PRISON,
    STRIDES,
    TRAPS,
    UNNUMBERED,
    UNSEEN,
    WEAPONS,
    WINDFALL,
    Space,
    Spy,
    camp,
    spies_of,
    team,
)
from playable.games.spion_und_spion.rules import Intrigue

VICTORY, BAZONG, COIN, TEMPO = 100.0, 18.0, 1.2, 2.5
ATTACK = 2 / 3  # the attacker's chance in a fight
THREAT = {1: 1.0, 2: 0.6, 3: 0.45, 4: 0.25}  # roughly, the chance of landing on a spy so far ahead
WHIMS = 0.5  # how often `easy` plays without a thought
UNREADABLE = ("traitor", "attack", "defend")  # steps played at random, since any habit could be read


def imagine(seen: Observation[Intrigue], rng: Random) -> Intrigue:
    view = seen.view
    numbers = list(view.numbers)
    for seat in range(view.players):
        spies = spies_of(seat)[:UNNUMBERED]
        spare = [
            number for number in rng.sample((1, 2, 3), 3) if all(numbers[spy] != number for spy in spies)
        ]
        for spy in spies:
            if numbers[spy] == HIDDEN:
                numbers[spy] = spare.pop()
    traitors = tuple(rng.randint(1, 3) if number == HIDDEN else number for number in view.traitors)
    thrust = rng.choice(list(WEAPONS)) if view.step == "defend" and not view.thrust else view.thrust
    return replace(view, numbers=tuple(numbers), traitors=traitors, thrust=thrust)


def spymaster(seen: Observation[Intrigue], level: str, rng: Random, budget: Budget) -> Move:
    view = seen.view
    if view.step in UNREADABLE:
        return rng.choice(seen.moves)
    plan = Plan(view, sharp=level == "hard")
    if view.step == "turn" and (errand := plan.errand(seen.moves)):
        return errand
    moves = [move for move in seen.moves if move.partition("-")[0] not in ("unmask", "free", *TRAPS)]
    if view.step == "turn":
        moves = [move for move in moves if not move.startswith("throw")]
    if level == "easy" and rng.random() < WHIMS:
        return rng.choice(moves)
    budget.spend(len(moves))
    return max(moves, key=lambda move: plan.worth(move) + rng.random() * 0.2)


class Plan:
    """A `sharp` one remembers the deck, keeps out of reach, lays traps and saves its traitor for later."""

    def __init__(self, view: Intrigue, sharp: bool) -> None:
        self.view, self.sharp = view, sharp
        self.seat = view.mover
        self.side = team(self.seat)
        self.mine = [spy for spy in spies_of(self.seat) if view.places[spy] >= 0]
        self.foes = [spy for spy, place in enumerate(view.places) if place >= 0 and camp(spy) != self.side]

    def distance(self, start: Space, end: Space, side: int) -> int:
        return (start - end if side else end - start) % self.view.town.size

    def to_go(self, spy: Spy, start: Space) -> int:
        """How far a spy would be from what he is after."""
        view, side, load = self.view, camp(spy), self.view.load(spy)
        if load is None:
            goals = [space for space in view.bazongs[1 - side :: 2] if space != AWAY]
        elif team(load) == side:
            goals = [view.town.embassies[load]]
        else:
            goals = list(view.town.embassies[side::2])
        return min((self.distance(start, goal, side) for goal in goals), default=0)

    def is_thief(self, spy: Spy) -> bool:
        load = self.view.load(spy)
        return load is not None and team(load) != camp(spy)

    def stake(self, spy: Spy) -> float:
        """What is lost when this spy is beaten."""
        view = self.view
        broke = VICTORY / 2 if view.coins[spy // 4] == 0 else 0
        if view.load(spy) is None:
            return 3 * COIN + 1 + broke
        return BAZONG + broke + (40 / (1 + self.to_go(spy, view.places[spy])) if self.is_thief(spy) else 0)

    def danger(self, spy: Spy, space: Space, beaten: list[Spy]) -> float:
        gaps = (
            self.distance(self.view.places[foe], space, 1 - self.side)
            for foe in self.foes
            if foe not in beaten
        )
        return max((THREAT.get(gap, 0) for gap in gaps), default=0) * self.stake(spy) * 0.5

    def money(self, coins: int) -> float:
        coins = min(coins, self.view.box)
        lacking = self.view.town.fortune - self.view.wealth(self.side)
        return VICTORY if coins >= lacking else coins * COIN * (1 + 4 / lacking)

    def walk(self, spy: Spy, spaces: int) -> float:
        view, start, end = self.view, self.view.places[spy], self.view.ahead(spy, spaces)
        foes, thief = view.foes_at(end, self.side), self.is_thief(spy)
        before, after = self.to_go(spy, start) or view.town.size, self.to_go(spy, end)
        gain = max(before - after, -4) * (3.0 if thief else 0.7 + 1.5 / before)
        if not after:
            gain += VICTORY if thief else BAZONG / 2
        for bazong, space in enumerate(view.bazongs):
            if space == end and view.load(spy) is None and bazong in self._loose():
                gain += self.money(LOOT) if view.is_home(bazong) else BAZONG / 2
        if self.sharp:
            gain += self.danger(spy, start, []) - self.danger(spy, end, foes) * (0.3 if foes else 1)
        if not foes:
            return gain
        chance = ATTACK ** len(foes)
        return chance * (gain + TEMPO + sum(map(self.stake, foes))) - (1 - chance) * self.stake(spy)

    def _loose(self) -> list[int]:
        view = self.view
        return [
            bazong
            for bazong, spy in enumerate(view.carriers)
            if spy < 0 and not (view.is_home(bazong) and team(bazong) == self.side)
        ]

    def ambush(self, space: Space) -> float:
        foes = self.view.foes_at(space, self.side)
        spoils = sum(self.stake(foe) * ATTACK ** (n + 1) for n, foe in enumerate(foes))
        return spoils + TEMPO * ATTACK - (COIN if self.view.coins[self.seat] else VICTORY / 2) * (1 - ATTACK)

    def nuisance(self, space: Space) -> float:
        """How much more a trap hinders us than them."""
        near = [
            spy
            for spy in self.mine + self.foes
            if 0 < self.distance(self.view.places[spy], space, camp(spy)) < 4
        ]
        return sum((3 if self.is_thief(spy) else 1) * (3 if spy in self.mine else -2) for spy in near)

    def card(self, card: str) -> float:
        view = self.view
        if card in STRIDES:
            spaces = STRIDES[card]
            return max((self.walk(spy, spaces) for spy in self.mine if view.can_go(spy, spaces)), default=0)
        if card == "lechz":
            cleared = max([0, *(self.nuisance(space) for space in view.traps if space != AWAY)])
            return cleared + max([0, *map(self.ambush, view.grey_targets())])
        if card == "schluchz":
            return -sum(self.stake(spy) for spy in self.mine if self.is_thief(spy)) or -TEMPO
        return {"zillions": self.money(WINDFALL), "ansichts": 2 * TEMPO}.get(card, 0)

    def drawing(self) -> float:
        """What the cards still to come are worth, to one who stops at the right one."""
        view, worths = self.view, {card: self.card(card) for card in DECK}
        left = DRAWS - view.drawn
        coming = view.decks[self.side][:left] if self.sharp else (UNSEEN,) * left
        unseen = view.unseen_cards() if self.sharp else DECK
        worth = -VICTORY
        for card in reversed(coming):
            odds = {card: 1} if card else unseen
            worth = sum(max(worths[name], worth) * n for name, n in odds.items()) / sum(odds.values())
        return worth

    def worth(self, move: Move) -> float:
        view = self.view
        verb, _dash, what = move.partition("-")
        match verb:
            case "go":
                return self.walk(LETTERS.index(what), STRIDES[view.card] if view.step == "card" else 1)
            case "draw":
                return self.drawing()
            case "play":
                return self.card(view.card)
            case "look":
                return self.card(view.card) + (LETTERS.index(what) in view.suspects())
            case "grey":
                return self.ambush(int(what) - 1)
            case "clear":
                return self.nuisance(view.traps[TRAPS.index(what)]) + max(
                    [0, *map(self.ambush, view.grey_targets())]
                )
            case "keep":
                return team(int(what) - 1) != self.side
            case "throw":
                return sum(self.nuisance(space) for space in view.traps if space != AWAY)
        return 0

    def errand(self, moves: tuple[Move, ...]) -> Move | None:
        view, coins = self.view, self.view.coins[self.seat]
        wishes = [f"unmask-{LETTERS[spy]}" for spy in view.suspects() if self.accuses(spy)]
        if coins > 2 or (coins > 1 and not self.mine):
            wishes += [f"free-{LETTERS[spy]}" for spy in spies_of(self.seat)]
        if coins > 2 and any(view.is_barred(spy, 1) for spy in self.mine):
            wishes += ["throw-1"] * (sum(self.nuisance(space) for space in view.traps if space != AWAY) > 0)
        if self.sharp and coins > 5:
            wishes += [f"{name}-{space + 1}" for space in self.doorsteps() for name in TRAPS]
        return next((move for move in wishes if move in moves), None)

    def accuses(self, spy: Spy) -> bool:
        view, place = self.view, self.view.places[spy]
        if len(view.suspects()) > 1:  # a gamble, for when the game is as good as lost
            doomed = self.sharp and self.is_thief(spy) and self.to_go(spy, place) == 1
            near = any(self.distance(view.places[own], place, self.side) in THREAT for own in self.mine)
            return doomed and not near
        return place in view.bazongs if self.sharp else place != PRISON

    def doorsteps(self) -> list[Space]:
        """The space before our embassy, if an enemy is nearly there and none of ours needs it."""
        view, home = self.view, self.view.town.embassies[self.seat]
        near = any(1 < self.distance(view.places[foe], home, 1 - self.side) <= 4 for foe in self.foes)
        door = (home + (-1 if self.side else 1)) % view.town.size
        return [door] if near and self.mine and not view.spies_at(home) else []


def guess(view: Intrigue, hint: Move) -> Guess | None:
    if view.step in UNREADABLE:
        return AT_RANDOM
    looks = [move for move in view.moves() if move.startswith("look")]
    blind = len(view.suspects()) > 1 if hint.startswith("unmask") else hint in looks and len(looks) > 1
    return ONE_OF_SEVERAL if blind else None
