"""The further back you ride, the more dice you throw. Every arrival is fined; the last one out collects."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto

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
    whom,
)
from playable.games.caramba.dice import DICE, FACES, say_dice, throws

# Reconstructed: the zones of the trail from Acapulco on, as (spaces, dice that an ambush there costs).
GREY, YELLOW, RED = (16, 3), (14, 2), (10, 1)
RACES = 4  # reconstructed too
AMBUSH_DICE = dict(enumerate((dice for spaces, dice in (GREY, YELLOW, RED) for _n in range(spaces)), 1))
WAITING, MINE = 0, len(AMBUSH_DICE) + 1
UNTHROWN = -1  # a die in the hand
PURSE = 30  # for each sombrero
BRIBES = (1, 2, 3, 4, 5, 10, 15, 20)
ACCEPT, DECLINE, AMBUSH = "accept", "decline", "ambush"

Hat = int  # a sombrero; they are numbered round the table, twice if everyone has two


class Step(Enum):
    LOT = auto()
    PLACE = auto()
    TURN = auto()
    ANSWER = auto()
    THROW = auto()
    OVER = auto()


@dataclass(frozen=True, slots=True)
class Trail(Position):
    races: int
    purses: tuple[int, ...]
    hats: tuple[int, ...]  # the space of each
    tokens: tuple[int, ...]  # ambushes in each hand
    race: int = 1  # every price and fine is multiplied by it
    bowl: int = 0
    ambushes: tuple[int, ...] = ()
    arrivals: tuple[Hat, ...] = ()
    step: Step = Step.LOT
    hat: Hat = 0  # whose turn it is
    origin: int = WAITING  # where that turn began
    dice: int = 0  # about to be thrown
    offer: tuple[Seat, int] = (0, 0)  # the latest bribe of this turn: who, and how much
    bribed: bool = False
    faces: tuple[int, ...] = ()
    thrown: int = 0

    def owner(self, hat: Hat) -> Seat:
        return hat % len(self.purses)

    @property
    def rider(self) -> Seat:
        return self.owner(self.hat)

    @property
    def mover(self) -> Seat:
        return CHANCE if self.step in (Step.LOT, Step.THROW) else self.rider

    @property
    def outside(self) -> list[Hat]:
        return [hat for hat, space in enumerate(self.hats) if space < MINE]

    def due(self, hat: Hat) -> int:
        """One die for the leader, two for the second. Ruling: those in the mine no longer count."""
        return 1 + sum(self.hats[hat] < space < MINE for space in self.hats)

    def prices(self) -> dict[int, int]:
        """What the rider would pay to throw each number of dice."""
        due = self.due(self.hat)
        if self.bribed:  # Ruling: a bribe is binding.
            return {due + 1: 0}
        return {due - fewer: fewer * (fewer + 1) // 2 * self.race for fewer in range(due)}

    @property
    def fine(self) -> int:
        """For the next to arrive."""
        return (len(self.arrivals) + 1) * self.race

    def free_spaces(self) -> list[int]:
        """Behind the last sombrero an ambush would be lifted at once."""
        taken = {*self.hats, *self.ambushes}
        return [space for space in range(min(self.hats) + 1, MINE) if space not in taken]

    def moves(self) -> Sequence[Move]:
        match self.step:
            case Step.LOT:
                return [f"first-{seat + 1}" for seat in range(len(self.purses))]
            case Step.PLACE:
                return [f"place-{space}" for space in self.free_spaces()]
            case Step.ANSWER:
                return (ACCEPT, DECLINE)
            case Step.THROW:
                return list(throws(self.dice))
        moves = [f"throw-{dice}" for dice, price in self.prices().items() if price <= self.purses[self.rider]]
        return moves + [f"{AMBUSH}-{space}" for space in self.free_spaces() if self.tokens[self.rider]]

    def odds(self) -> list[int] | None:
        return list(throws(self.dice).values()) if self.step is Step.THROW else None

    def interruptions(self, seat: Seat) -> list[Move]:
        """Ruling: one extra die at most, of the six in the box. A refused offer may be raised."""
        if self.step is not Step.TURN or self.bribed or self.due(self.hat) == DICE:
            return []
        return [f"bribe-{seat + 1}-{coins}" for coins in BRIBES if self.offer[1] < coins <= self.purses[seat]]

    def may_raise_hand(self, seat: Seat) -> bool:
        return self.step not in (Step.LOT, Step.PLACE)

    def picks(self, move: Move) -> tuple[Pick, ...]:
        match move.split("-"):
            case ["place", space]:
                return (space,)
            case ["ambush", space]:
                return (AMBUSH, space)
            case ["bribe", _seat, coins]:
                return (f"bribe-{coins}",)
        return (move,)

    def play(self, move: Move) -> "Trail":
        *_earlier, last = self._story(move)
        assert isinstance(last.moment, Trail)
        return last.moment

    def events(self, move: Move) -> list[Event]:
        *earlier, last = self._story(move)
        events, after = [*earlier, replace(last, moment=None)], last.moment
        assert isinstance(after, Trail)
        turn_over = self.step in (Step.PLACE, Step.THROW) and after.step is Step.TURN
        if turn_over and min(after.hats) >= self.origin:
            events.append(Event(_("New round: {who} is in front.", who=Who(after.rider)), pause=1100))
        return events

    def _story(self, move: Move) -> Iterator[Event]:
        """A move, stage by stage. The last moment is the position that it leads to."""
        who, seat = Who(self.rider), self.rider
        match move.split("-"):
            case ["first", number]:
                after = replace(self, step=Step.PLACE, hat=int(number) - 1)
                yield Event(_("The die picks {who} to place first.", who=Who(after.rider)), moment=after)
            case ["place", space]:
                text = _("{who} starts on space {n}.", who=who, n=space)
                yield Event(text, (space,), moment=self._placed(int(space)), pause=550)
            case ["ambush", space]:
                ambushes = tuple(sorted((*self.ambushes, int(space))))
                after = replace(self, ambushes=ambushes, tokens=added(self.tokens, seat, -1))
                yield Event(_("{who} lays an ambush on space {n}.", who=who, n=space), (space,), moment=after)
            case ["bribe", number, coins]:
                after = replace(self, step=Step.ANSWER, offer=(int(number) - 1, int(coins)))
                text = _(
                    "{who} offers {other} {n} silver to throw one more die.",
                    who=Who(int(number) - 1),
                    other=who,
                    n=coins,
                )
                yield Event(text, moment=after, pause=1500)
            case ["accept"]:
                after = replace(self._handed(*self.offer), step=Step.TURN, bribed=True)
                yield Event(_("{who} takes the bribe.", who=who), moment=after, pause=1100)
            case ["decline"]:
                after = replace(self, step=Step.TURN)
                yield Event(_("{who} turns the bribe down.", who=who), moment=after, pause=1400)
            case ["throw", dice]:
                yield self._bought(int(dice))
            case _:
                yield from self._ride(tuple(map(int, move.split("+"))))

    def _placed(self, space: int) -> "Trail":
        after = replace(self, hats=added(self.hats, self.hat, space))
        waiting = [hat for hat, at in enumerate(after.hats) if at == WAITING]
        if not waiting:
            return after._next_turn()
        following = (self.rider + 1) % len(self.purses)
        return replace(after, hat=next(hat for hat in waiting if self.owner(hat) == following))

    def _bought(self, dice: int) -> Event:
        price = self.prices()[dice]
        after = replace(self._paid(price), step=Step.THROW, dice=dice, faces=(UNTHROWN,) * dice)
        if not price:
            return Event(moment=after, pause=150)
        text = _(
            "{who} pays {n} silver to throw only {dice}.", who=Who(self.rider), n=price, dice=say_dice(dice)
        )
        return Event(text, moment=after, pause=900)

    def _ride(self, faces: tuple[int, ...]) -> Iterator[Event]:
        who, here, total = Who(self.rider), self.hats[self.hat], sum(faces)
        cast = replace(self, faces=faces, thrown=self.thrown + 1)
        if not total:
            text = _("{who} throws 0, and stays put.", who=who)
        elif here + total < MINE:
            text = _("{who} throws {total}, to space {n}.", who=who, total=total, n=here + total)
        else:
            text = _("{who} throws {total}.", who=who, total=total)
        yield Event(text, moment=cast, pause=700)
        hats = added(self.hats, self.hat, min(total, MINE - here))
        after = replace(cast, hats=hats, ambushes=tuple(at for at in self.ambushes if at >= min(hats)))
        if hats[self.hat] == MINE:
            yield from after._arrival()
        else:
            yield after._landing(moved=total > 0)

    def _landing(self, moved: bool) -> Event:
        who, space = Who(self.rider), self.hats[self.hat]
        hosts = [self.owner(hat) for hat, at in enumerate(self.hats) if at == space and hat != self.hat]
        if hosts:  # Ruling: a sombrero that stands on an ambush covers it.
            coin = min(1, self.purses[hosts[0]]) if hosts[0] != self.rider else 0
            after = replace(self._handed(hosts[0], coin), dice=1)
            text = (
                _("{who} bumps into {other}, takes a coin and throws again.", who=who, other=Who(hosts[0]))
                if coin
                else _("{who} finds the space taken, and throws again.", who=who)
            )
        elif moved and space in self.ambushes:  # Ruling: a throw of 0 does not spring it again.
            after = replace(self, dice=AMBUSH_DICE[space])
            text = _("Caramba! {who} is ambushed, and must throw {dice}.", who=who, dice=say_dice(after.dice))
        else:
            return Event(spots=(str(space),), moment=self._next_turn())
        return Event(text, (str(space),), moment=after, pause=1100)

    def _arrival(self) -> Iterator[Event]:
        paid = min(self.fine, self.purses[self.rider])  # Ruling: there are no debts.
        after = replace(self._paid(paid), arrivals=(*self.arrivals, self.hat))
        text = _("{who} enters the mine and pays {n} silver.", who=Who(self.rider), n=paid)
        winner, *rivals = {self.owner(hat) for hat in after.outside}
        yield Event(text, ("mine",), moment=after._next_turn() if rivals else after, pause=1000)
        if not rivals:
            yield from after._settled(winner)

    def _settled(self, winner: Seat) -> Iterator[Event]:
        text = _("{who} is the last one out, and takes the bowl: {n} silver.", who=Who(winner), n=self.bowl)
        after = replace(self, purses=added(self.purses, winner, self.bowl), bowl=0, step=Step.OVER, faces=())
        yield Event(text, moment=after, pause=2200, reveals=True)
        if all(after.purses) and self.race < self.races:
            fresh = _lined_up(self.races, after.purses)
            text = _("Race {n} begins: prices and fines are ×{n}.", n=self.race + 1)
            fresh = replace(fresh, race=self.race + 1, step=Step.PLACE, hat=winner)
            yield Event(text, moment=fresh, pause=1800, reveals=True)

    def _next_turn(self) -> "Trail":
        """The bandana goes to the next sombrero back, and from the last to whoever now leads."""
        behind = [hat for hat in self.outside if self.hats[hat] < self.origin]
        hat = max(behind or self.outside, key=self.hats.__getitem__)
        return replace(self, step=Step.TURN, hat=hat, origin=self.hats[hat], offer=(0, 0), bribed=False)

    def _paid(self, coins: int) -> "Trail":
        return replace(self, purses=added(self.purses, self.rider, -coins), bowl=self.bowl + coins)

    def _handed(self, giver: Seat, coins: int) -> "Trail":
        return replace(self, purses=added(added(self.purses, giver, -coins), self.rider, coins))

    def risks(self) -> list[Risk]:
        gap = MINE - self.hats[self.hat]
        if self.step is not Step.THROW or gap > self.dice * max(FACES):
            return []
        too_far = {throw for throw in throws(self.dice) if sum(map(int, throw.split("+"))) >= gap}
        return [Risk(self.rider, _("riding into the mine"), too_far)]

    def result(self) -> Result | None:
        if self.step is not Step.OVER:
            return None
        reason = _("The last race is run, and the richest has {n} silver.", n=max(self.purses))
        if broke := [seat for seat, purse in enumerate(self.purses) if not purse]:
            reason = ngettext(
                "{who} is bankrupt, and the richest has {most} silver.",
                "{who} are bankrupt, and the richest has {most} silver.",
                len(broke),
                who=whom(broke),
                most=max(self.purses),
            )
        return most_points(self.purses, reason)

    def reckoning(self) -> Reckoning:
        stake = PURSE * _hats_each(len(self.purses))
        return Reckoning(
            [
                _("has {n} silver: {change} since the start.", n=n, change=format(n - stake, "+"))
                for n in self.purses
            ]
        )

    def objection(self, move: Move) -> Text | None:
        if self.step is Step.PLACE:
            return _("Put your sombrero on a free space from 1 to {n}, as in place-3.", n=MINE - 1)
        if self.step is Step.ANSWER:
            return _("Answer the offer first: accept or decline.")
        if self.step is not Step.TURN:
            return None
        if move.startswith(AMBUSH):
            if not self.tokens[self.rider]:
                return _("You have no ambush left in this race.")
            return _("An ambush goes on a free space ahead of the last sombrero, as in ambush-30.")
        if move.startswith("bribe"):
            return _("A rival offers a bribe before the throw, from their own purse, and above any refused.")
        if price := {f"throw-{dice}": price for dice, price in self.prices().items()}.get(move):
            return _("That costs {n} silver, which you do not have.", n=price)
        return None


def _lined_up(races: int, purses: tuple[int, ...]) -> Trail:
    """Ruling: each ambush is laid once in a race, and comes back for the next."""
    players = len(purses)
    return Trail(races, purses, (WAITING,) * players * _hats_each(players), (_hats_each(players),) * players)


def _hats_each(players: int) -> int:
    return 2 if players <= 3 else 1


def start(setup: Setup) -> Trail:
    return _lined_up(int(setup.options["races"]), (PURSE * _hats_each(setup.players),) * setup.players)
