"""The computers weigh everything in bottles: a step, a card, a fate, a duel."""

from random import Random

from playable.core import Budget, Move, Observation, Slips
from playable.families.guesses import AT_RANDOM, ONE_OF_SEVERAL, Guess
from playable.games.jagd_der_vampire import box
from playable.games.jagd_der_vampire.roads import routes
from playable.games.jagd_der_vampire.rules import Hunt, Sight
from playable.games.jagd_der_vampire.table import GIVE_UP, NO_CARD, RESTOCK, STAY, Table

STEP, TOWER, RESTOCKING, CARD, FLIGHT, DUEL = 2.3, 24, 4, 1.5, 5, 1.5
FAIR_ODDS = 0.5  # of affording the toll: at less, the courtyard is not worth entering
slips = Slips(easy=0.3, medium=0.08)


def suspects(sight: Sight) -> list[int]:
    return [sight.tomato] if sight.tomato else [tower for tower in box.TOWERS if tower not in sight.onions]


def imagine(seen: Observation[Sight], rng: Random) -> Hunt:
    return Hunt(seen.view.table, rng.choice(suspects(seen.view)))


def bot(seen: Observation[Sight], level: str, rng: Random, budget: Budget) -> Move:
    sight = seen.view
    table, moves = sight.table, rng.sample(seen.moves, len(seen.moves))
    if table.task.kind in ("open", "peek"):
        return max(moves, key=lambda move: int(move[-1]) in suspects(sight))
    if table.task.kind != "owe" and slips(level, rng):
        return moves[0]
    weigh = _turn_worth if table.task.kind == "turn" else _choice_worth
    return max(moves, key=lambda move: weigh(table, move, level != "easy"))


def distance(table: Table, space: box.Space) -> int:
    """Steps to the courtyard, supposing that the moat gets its bridge."""
    bridges = tuple(sorted({*table.bridges, box.MOAT}))
    return len(routes(space, bridges, True).get(box.COURT, ()))


def affordable(bottles: int) -> float:
    return sum(ways for dice, ways in box.THROWS.items() if sum(dice) <= bottles) / box.THROWS.total()


def _card_worth(table: Table, card: box.Card, held: int = 0) -> float:
    """`held` is 1 for a card that is in the hand already."""
    if card == box.BRIDGE:
        return 2 if table.me.cards.count(card) > held else 3.5 if box.MOAT in table.bridges else 7
    return box.ELIXIRS.get(card) or box.DUELS.get(card, 0) * 0.6 or 3.2


def _fate_worth(table: Table, space: box.Space) -> float:
    fates = table.next_fates(box.COLOURS[space])
    effects = (box.effect(fate) for fate in fates)
    return (sum(bottles + CARD * cards for bottles, cards in effects) + FLIGHT * (box.FLIGHT in fates)) / len(
        fates
    )


def _duel_worth(table: Table, space: box.Space) -> float:
    rival = table.defender(space, table.turn)
    if rival is None:
        return 0
    mine, theirs = (
        max((box.DUELS.get(card, 0) for card in table.vampires[seat].cards), default=0)
        for seat in (table.turn, rival)
    )
    return DUEL * min(4, 2 * (1 + mine - theirs))


def _walk_worth(table: Table, end: box.Space, fare: int, shrewd: bool) -> float:
    if end == box.COURT:
        odds = affordable(table.means() - fare)
        return TOWER * odds if odds > FAIR_ODDS else -TOWER
    extras = _fate_worth(table, end) + _duel_worth(table, end) if shrewd else 0
    return extras - fare - STEP * distance(table, end)


def _restock_worth(table: Table) -> float:
    wanted = 2 if box.BRIDGE in table.me.cards or box.MOAT in table.bridges else 3
    gain = min(RESTOCKING, max(wanted, box.MOST_BOTTLES - table.me.bottles))
    return gain - STEP * distance(table, table.me.at)


def _prospects(table: Table, shrewd: bool) -> float:
    walks = (_walk_worth(table, end, fare, shrewd) for end, fare in table.fares().items())
    return max(walks, default=-STEP * TOWER)


def _turn_worth(table: Table, move: Move, shrewd: bool) -> float:
    me, (card, *aim) = table.me, move.split("-")
    if move in box.COLOURS or move == box.COURT:
        return _walk_worth(table, move, table.fares()[move], shrewd)
    if move == RESTOCK:
        return _restock_worth(table)
    if move in ("bribe", "bail"):
        ready = me.bottles >= 6 and move == "bribe" and not table.fares()
        return _restock_worth(table) + (1 if ready else -1)
    if card in box.ELIXIRS:
        thirsty = me.bottles < 2 or len(me.cards) > 3 or me.at == box.PRISON
        fits = me.bottles + box.ELIXIRS[card] <= box.MOST_BOTTLES
        return TOWER + 1 if thirsty and fits and table.played < 2 else -STEP * TOWER
    if card == box.GLOVE:
        loot = _card_worth(table, aim[1])
        return TOWER + loot if shrewd and loot >= 3 and table.played < 2 else -STEP * TOWER
    after = Hunt(table).play(move).table
    price = _card_worth(table, card, held=1) if card == box.BRIDGE else CARD
    return _prospects(after, shrewd) - price + shrewd * _spite(table, after)


def _spite(table: Table, after: Table) -> float:
    """A bridge on the moat serves whoever is nearest to it."""
    if distance(table, table.me.at) <= min(distance(table, at) for at in table.taken):
        return 0
    if box.COURT in after.fares():
        return 0
    return 5 * ((box.MOAT in table.bridges) - (box.MOAT in after.bridges))


def _choice_worth(table: Table, move: Move, shrewd: bool) -> float:
    (kind, _seat, n), last = table.task, move.split("-")[-1]
    if kind == "split":
        return _split_worth(table, int(last), n)
    if kind in ("trim", "forfeit"):
        return -_card_worth(table, last, held=1)
    if kind == "prize":
        return _card_worth(table, last)
    if kind == "push":
        return distance(table, move)
    if kind == "fly":
        return -distance(table, table.me.at if move == STAY else move)
    return -1 if move in (NO_CARD, GIVE_UP) else (box.DUELS | box.ELIXIRS).get(move, 0)


def _split_worth(table: Table, cards: int, points: int) -> float:
    me = table.me
    stranded = box.BRIDGE not in me.cards and box.MOAT not in table.bridges and distance(table, me.at) <= 4
    room = cards if stranded else min(cards, box.MOST_CARDS - len(me.cards))
    bottles = min(points - cards * box.POINTS_A_CARD, box.MOST_BOTTLES - me.bottles)
    return bottles + room * (3 if stranded else 2.1 if me.bottles > 2 else CARD)


def guess(sight: Sight, hint: Move) -> Guess | None:
    if sight.table.task.kind not in ("open", "peek"):
        return None
    towers = sight.table.moves()
    likely = [tower for tower in towers if int(tower[-1]) in suspects(sight)] or towers
    return None if len(likely) == 1 else AT_RANDOM if likely == towers else ONE_OF_SEVERAL
