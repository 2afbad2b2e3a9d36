"""What each move does, told as it happens."""

from dataclasses import replace
from typing import TypeVar

from playable.core import Event, Move, Seat, Tell, Who, _, put
from playable.games.twiddeldum import news
from playable.games.twiddeldum.album import PROTECT, STEAL
from playable.games.twiddeldum.box import (
    COLOURS,
    EVERYONE,
    RABBIT_HOLE,
    SCENES,
    SHUFFLED,
    SPACES,
    TWIDDEL_SPACES,
    UNSEEN,
    Card,
    Photo,
    Space,
    place,
)
from playable.games.twiddeldum.table import Table
from playable.games.twiddeldum.turn import DONE, DRAW, MINE, SHUFFLE, SNAP, STAY, Battle, Step, Turn

T = TypeVar("T", bound=Table)


def _at(table: T, step: Step) -> T:
    return replace(table, turn=replace(table.turn, step=step))


def carry_out(table: T, move: Move, tell: Tell) -> T:
    actor, last = table.turn.actor, move.rpartition("-")[2]
    match table.turn.step:
        case Step.DRAWING:
            return _drawn(table, last, tell)
        case Step.THROWING:
            return _thrown(table, last, tell)
        case Step.SNAPPING:
            return _snapped(table, int(last), tell)
        case Step.PEEKING:
            return _peeked(table, tuple(move.split("+")), tell)
        case Step.CHALLENGE:
            drawer = table.player if move == MINE else table.battle.defender
            tell(lambda: Event(_("{who} must turn the Twiddel card.", who=Who(drawer))))
            battle = replace(table.battle, drawer=drawer)
            return replace(table, turn=replace(table.turn, step=Step.FIGHTING, battle=battle))
        case Step.FIGHTING:
            return _fought(table, move, tell)
        case Step.SPOILS:
            return _parting(table) if move == DONE else _plundering(_done(table, move, tell), -1)
        case Step.BANISH:
            return _banished(table, move, tell)
    if move in SPACES:
        return _moved(table, move, tell)
    if move.startswith(PROTECT):
        done = _done(table, move, tell)
        early = table.turn.step == Step.BEGIN
        return replace(done, turn=replace(table.turn, may_protect=False)) if early else _next(done, tell)
    if last in COLOURS:
        if table.turn.step == Step.BEGIN:
            tell(
                lambda: Event(
                    _("{who} tries to end the game on {colour}.", who=Who(actor), colour=COLOURS[last])
                )
            )
        else:
            tell(lambda: Event(_("{who} sets the bottle to {colour}.", who=Who(actor), colour=COLOURS[last])))
        return replace(_at(table, Step.THROWING), bottle=last)
    if move == SHUFFLE:
        tell(lambda: Event(_("{who} shuffles the Alice cards.", who=Who(actor))))
        turn = replace(table.turn, may_shuffle=False)
        return replace(table, turn=turn, alice=(UNSEEN,) * len(table.alice), dealt=0, card=None)
    if move == STAY:
        tell(lambda: Event(_("{who} stays put.", who=Who(actor)), pause=450))
        return _next(table, tell)
    tell(lambda: Event(spots=(table.here,) * (move == SNAP), pause=100))
    return _at(table, Step.DRAWING if move == DRAW else Step.SNAPPING)


def _drawn(table: T, card: Card, tell: Tell) -> T:
    dealt = (table.dealt + 1) % len(table.alice)
    tell(news.draw, table, card)
    if not dealt:
        tell(lambda: Event(_("The Alice deck is turned over, unshuffled.")))
    turned = table.turn.deck_turned or not dealt
    turn = replace(table.turn, step=Step.USE, draws=table.turn.draws + 1, deck_turned=turned)
    after = replace(table, turn=turn, alice=(*table.alice[1:], card), dealt=dealt, card=card)
    return carry_out(after, STAY, tell) if after.moves() == [STAY] else after


def _thrown(table: T, colour: str, tell: Tell) -> T:
    after = replace(table, die=colour, throws=table.throws + 1)
    if colour != table.bottle:  # Ruling: a failed attempt to end the game uses up the turn too.
        tell(lambda: Event(_("The die shows {colour}: no luck.", colour=COLOURS[colour]), pause=1000))
        return _next(after, tell)
    tell(lambda: Event(_("The die shows {colour}: a match!", colour=COLOURS[colour]), pause=1000))
    return _at(after, Step.ROAM if table.turn.draws else Step.OVER)


def _put(table: T, seat: Seat, space: Space) -> T:
    return replace(table, spaces=put(table.spaces, seat, space))


def _moved(table: T, space: Space, tell: Tell) -> T:
    actor, after = table.turn.actor, _put(table, table.turn.actor, space)
    tell(lambda: Event(_("{who} moves: {place}.", who=Who(actor), place=place(space)), (space,), pause=500))
    if space in TWIDDEL_SPACES:
        return _at(after, Step.PEEKING)
    if space in table.spaces:
        defender = table.spaces.index(space)
        tell(lambda: Event(_("{who} gives battle to {rival}!", who=Who(actor), rival=Who(defender))))
        return replace(after, turn=replace(table.turn, step=Step.CHALLENGE, battle=Battle(defender)))
    return _at(after, Step.SNAPPING) if after.may_snap else _next(after, tell)


def _snapped(table: T, value: int, tell: Tell) -> T:
    actor = table.turn.actor
    after = replace(table, photos=(*table.photos, Photo(table.here, value, actor, 1 << actor)))
    tell(
        lambda: Event(
            _("{who} takes a photo: {scene}.", who=Who(actor), scene=SCENES[table.here]), (table.here,)
        )
    )
    tell(news.worth, after, value)
    return _next(after, tell)


def _peeked(table: T, cards: tuple[Card, ...], tell: Tell) -> T:
    after = replace(table, twiddel=cards + table.twiddel[2:])
    tell(news.peek, after, cards)
    return _next(after, tell)


def _fought(table: T, card: Card, tell: Tell) -> T:
    sides, drawer = (table.player, table.battle.defender), table.battle.drawer or 0
    winner, loser = sides if ("good" in card) == (drawer == table.player) else sides[::-1]
    battle = replace(table.battle, card=card, loser=loser, spoils=int(card[-1]))
    turn = replace(table.turn, actor=winner, step=Step.SPOILS, battle=battle)
    after = replace(table, turn=turn, twiddel=(*table.twiddel[1:], card))
    tell(news.battle, drawer, card, winner)
    return _plundering(after, 0)


def _plundering(table: T, change: int) -> T:
    battle = replace(table.battle, spoils=table.battle.spoils + change)
    after = replace(table, turn=replace(table.turn, battle=battle))
    return after if battle.spoils and after.deeds() else _parting(after)


def _parting(table: T) -> T:
    """Ruling: one of the two must leave, since only a Twiddel space holds two cameras."""
    return _at(table, Step.BANISH if table.here in SCENES else Step.LEAP)


def _done(table: T, move: Move, tell: Tell) -> T:
    index, actor = table.deeds()[move], table.turn.actor
    photo, photos = table.photos[index], list(table.photos)
    tell(news.deed, actor, move, index, photo)
    if move.startswith(STEAL):
        photos.append(photos.pop(index)._replace(owner=actor, seen=photo.seen | 1 << actor))
        tell(lambda: news.worth(replace(table, photos=tuple(photos)), photo.value or 0))
    elif move.startswith(PROTECT):
        photos[index] = photo._replace(safe=True, seen=EVERYONE)
    else:
        photos[index] = photo._replace(safe=False)
    return replace(table, photos=tuple(photos))


def _banished(table: T, space: Space, tell: Tell) -> T:
    after = _put(table, table.battle.loser, space)
    tell(lambda: Event(_("{who} is sent to space {n}.", who=Who(table.battle.loser), n=space), (space,)))
    # Ruling: an attacker who wins the scene has landed on it, and takes a photo. A defender does not.
    return (
        _at(after, Step.SNAPPING)
        if table.turn.actor == table.player and table.may_snap
        else _next(after, tell)
    )


def _next(table: T, tell: Tell) -> T:
    twiddel, number = table.twiddel, table.turn.number + 1
    if table.turn.battle and table.battle.card == "bad3":
        tell(lambda: Event(_("The Twiddel cards are shuffled."), fact=SHUFFLE))
        twiddel = SHUFFLED
    step = Step.PLACE if RABBIT_HOLE in table.spaces else Step.BEGIN
    turn = Turn(number, number % len(table.spaces), step, may_shuffle=table.turn.deck_turned)
    return replace(table, turn=turn, twiddel=twiddel, bottle=None)
