"""The computers put a price in silver on each throw, and buy, bribe and answer by it."""

from random import Random

from playable.core import SILENCE, Budget, Move, Observation, Seat, Slips
from playable.games.caramba.dice import chances
from playable.games.caramba.rules import ACCEPT, AMBUSH, AMBUSH_DICE, BRIBES, DECLINE, MINE, Hat, Step, Trail

Wealth = list[float]  # what each seat can expect to gain in the rest of this race

STAYING_POWER = 1.5  # a sombrero's chance of being last grows with its way to go, to this power
SPENDING = 1.0  # what each sombrero outside will yet put in the bowl for dice, before inflation
GOOD_AMBUSH = 0.012  # the share of the bowl that makes one worth laying
slips = Slips(easy=0.6, medium=0.2)
SIZE_OF_START = {"easy": 16, "medium": 5, "hard": 1}  # how many of the hindmost spaces it starts from
MISJUDGING = {"easy": 2.0, "medium": 1.0, "hard": 0.0}  # silver, when it weighs a bribe
FORWARDNESS = 0.3  # how often it makes an offer that would pay; more would nag
TEMPTING = 0.5  # the least share of the rider's loss that is worth offering
MARGIN = 0.8  # the most of its expected gain that it gives away


def bot(seen: Observation[Trail], level: str, rng: Random, _budget: Budget) -> Move:
    trail = seen.view
    if seen.seat != trail.mover:
        return _offer(trail, seen.seat) if rng.random() < FORWARDNESS else SILENCE
    if trail.step is Step.PLACE:
        return rng.choice(seen.moves[: SIZE_OF_START[level]])
    if trail.step is Step.ANSWER:
        loss = -_extra_die(trail)[seen.seat] + rng.gauss(0, MISJUDGING[level])
        return ACCEPT if trail.offer[1] > loss else DECLINE
    if slips(level, rng):
        # A beginner takes the free throw, or now and then pays to drop a die.
        return rng.choice(seen.moves[:2]) if rng.random() < 0.5 else seen.moves[0]
    if trail.tokens[seen.seat] and (space := _ambush(trail)):
        return f"{AMBUSH}-{space}"
    return f"throw-{_best_throw(trail, _endings(trail))[0]}"


def _offer(trail: Trail, seat: Seat) -> Move:
    """Only the rival with most to gain speaks up, once, and with a sum that could tempt."""
    if trail.offer[1]:
        return SILENCE
    gains = _extra_die(trail)
    if gains[seat] < max(gains):
        return SILENCE
    most = min(gains[seat] * MARGIN, trail.purses[seat] / 3)
    sums = [coins for coins in BRIBES if -gains[trail.rider] * TEMPTING <= coins <= most]
    return f"bribe-{seat + 1}-{sums[-1]}" if sums else SILENCE


def _extra_die(trail: Trail) -> Wealth:
    """What one more die does to everyone, against the throw that the rider would choose."""
    endings = _endings(trail)
    bribed = _expected(endings, trail.hats[trail.hat], trail.due(trail.hat) + 1)
    return [more - usual for more, usual in zip(bribed, _best_throw(trail, endings)[1], strict=True)]


def _best_throw(trail: Trail, endings: dict[int, Wealth]) -> tuple[int, Wealth]:
    here, me = trail.hats[trail.hat], trail.rider
    options = {}
    for dice, price in trail.prices().items():
        if price <= trail.purses[me]:
            wealth = _expected(endings, here, dice)
            # The price goes in the bowl, and comes back to whoever wins that.
            shares = _shares(_grips(trail, here + round(2.5 * dice)))
            for hat, share in enumerate(shares):
                wealth[trail.owner(hat)] += price * share
            wealth[me] -= price
            options[dice] = wealth
    return max(options.items(), key=lambda option: option[1][me])


def _expected(endings: dict[int, Wealth], here: int, dice: int) -> Wealth:
    falls = [(chance, endings[min(here + total, MINE)]) for total, chance in enumerate(chances(dice))]
    return [sum(chance * wealth[seat] for chance, wealth in falls) for seat in range(len(endings[MINE]))]


def _endings(trail: Trail) -> dict[int, Wealth]:
    """What it is worth for the rider's throw to end on each space, further throws included."""
    here, endings = trail.hats[trail.hat], {}
    grips = _grips(trail, here)
    for space in range(MINE, here - 1, -1):
        grips[trail.hat] = _grip(space)
        endings[space] = _wealth(trail, grips)
        if here < space < MINE and (space in trail.hats or space in trail.ambushes):
            endings[space] = _expected(endings, space, 1 if space in trail.hats else AMBUSH_DICE[space])
    return endings


def _grip(space: float) -> float:
    return float((MINE + 2 - space) ** STAYING_POWER) if space < MINE else 0.0


def _grips(trail: Trail, end: int) -> list[float]:
    """Each sombrero's hold on the bowl once this round of turns is over, the rider ending on that space."""
    grips = [_grip(space) for space in trail.hats]
    for hat, space in enumerate(trail.hats):
        if space < trail.origin:
            grips[hat] = sum(chance * _grip(space + n) for n, chance in enumerate(_likely(trail, hat)))
    grips[trail.hat] = _grip(end)
    return grips


def _likely(trail: Trail, hat: Hat) -> tuple[float, ...]:
    """Those far back usually buy off a die."""
    due = trail.due(hat)
    return chances(due - (due > 2))


def _shares(grips: list[float]) -> list[float]:
    total = sum(grips)
    return [grip / total for grip in grips]


def _wealth(trail: Trail, grips: list[float]) -> Wealth:
    outside, count = trail.outside, len(trail.hats)
    fines = sum(range(len(trail.arrivals) + 1, count))
    bowl = trail.bowl + (fines + SPENDING * (len(outside) - 1)) * trail.race
    wealth, shares = [0.0] * len(trail.purses), _shares(grips)
    for hat in outside:
        grip = grips[hat]
        sooner = sum(grip / (grip + grips[other]) for other in outside if other != hat) if grip else 0
        fine = (len(trail.arrivals) + 1 + sooner - shares[hat] * count) * trail.race
        wealth[trail.owner(hat)] += shares[hat] * bowl - fine
    return wealth


def _ambush(trail: Trail) -> int | None:
    """Where the next throws of the best-placed rivals are likeliest to end, and its own are not."""
    shares = _shares([_grip(space) for space in trail.hats])
    harm = dict.fromkeys(trail.free_spaces(), 0.0)
    for hat in trail.outside:
        stake = -2 * shares[hat] if trail.owner(hat) == trail.rider else shares[hat]
        for space, chance in enumerate(_likely(trail, hat), trail.hats[hat]):
            if space in harm:
                harm[space] += stake * chance * (1 - _grip(space + 2.5 * AMBUSH_DICE[space]) / _grip(space))
    best = max(harm, key=harm.__getitem__, default=None)
    return best if best and harm[best] > GOOD_AMBUSH else None
