"""The leak test. It trusts `Game.known`, and neither a game's events nor its views.

Two histories are twins for a seat while the rules let it know the same of both. Whatever that seat is then
told, shown, offered or advised must be the same too. Each secret move of the playouts gets twins.
"""

from collections import Counter
from dataclasses import replace
from itertools import islice
from random import Random

from playable.bots import choose
from playable.core import CHANCE, Budget, Known
from playable.core.position import throw
from playable.core.session import Session
from tests.playable.conformance.checks import cut, playouts, turns
from tests.playable.conformance.screens import screen

TWINS = 2  # of each secret move, for each seat
FAR, SHOWN = 3, 1  # of each kind of secret move: how many are followed far, and onto the page
LONG, SHORT = 150, 10  # moves for which they are then followed
LOOKS = 2  # of a playout: private looks at an old secret, up to which all recent twins are followed
OPEN_MOVES = 20  # of a playout, searched for a secret that is not declared


def no_secret_leaks(game, players, variant):
    rng, kinds = Random(0), Counter()
    for whole in [_in_earnest(game, players, variant), *playouts(game, players, variant)]:
        known = [knowledge(whole, number) for number in range(len(whole.moves) - 1)]
        looks = [number for number, seats in enumerate(known) if _is_private_look(seats)][:LOOKS]
        for number in rng.sample(range(len(known)), len(known)):
            found, kind = list(twins(whole, number, known[number], rng)), _kind(whole, number)
            kinds[kind] += bool(found)
            ahead = [1 + look - number for look in looks if look - number < LONG]
            reach = LONG if kinds[kind] <= FAR else max([1, *ahead])
            for other, seats in found:
                history = list(islice(_twin_history(whole, number, other, seats), reach))
                _compare_positions(whole, number, history)
                if history and kinds[kind] <= SHOWN and other == found[0][0]:
                    _compare_sessions(whole, number, history[:SHORT], rng)
    assert kinds.total(), "nothing is secret"


def knowledge(whole, number):
    position, move = whole.positions[number], whole.moves[number]
    return {seat: _known(whole.game, position, move, seat) for seat in _everyone(whole)}


def _is_private_look(known):
    """Everyone sees the same move, and only some what it reveals."""
    return any(each.move == known[None].move != "" and each != known[None] for each in known.values())


def _in_earnest(game, players, variant):
    """The start of a game between computers, which reaches what random play is too rash to."""
    session, rng = Session(game, game.setup(players, variant)), Random(0)
    while not session.result and len(session.moves) < LONG:
        seat = session.position.mover
        move = None if seat == CHANCE else choose(game, session.observe(seat), "easy", rng, Budget(20))
        session.play(move or rng.choice([throw(session.position, rng), *session.interruptions()]))
    return session


def _kind(whole, number):
    """Who moved, and in what words it was told: a rare secret must not be lost among common ones."""
    return whole.actor(number), *(event.text and event.text.message for event in whole.events[number])


def every_secret_is_declared(game, players, variant):
    """A move that a seat may know, and cannot see, is a secret that the leak test would pass over."""
    rng = Random(0)
    for whole in playouts(game, players, variant):
        numbers = range(len(whole.moves) - 1)
        private = [n for n in numbers if any(event.audience for event in whole.events[n])]
        for number in {*numbers[:10], *private[:10], *rng.sample(numbers, min(OPEN_MOVES, len(numbers)))}:
            position, move = whole.positions[number], whole.moves[number]
            for other in _others(whole, number, rng)[:1]:
                events, after = position.events(other), position.play(other)
                for seat in _everyone(whole):
                    told = _told(events, seat) != _told(whole.events[number], seat)
                    if not (told or seat == whole.actor(number)):
                        one, two = (_known(game, position, each, seat) for each in (move, other))
                        seen = after.view(seat) != whole.positions[number + 1].view(seat)
                        assert one[:2] == two[:2] or seen, (
                            f"{move} is secret from {seat}, and not declared so"
                        )


def _everyone(session):
    return (*range(session.setup.players), None)


def _known(game, position, move, seat):
    """A game that declares nothing is taken at the word of its events."""
    if game.known:
        return game.known(position, move, seat)
    events = position.events(move)
    return Known(move if seat == position.mover else "", _told(events, seat, False), _told(events, seat))


def _others(whole, number, rng):
    """What else could have been played, shuffled."""
    position, actor = whole.positions[number], whole.actor(number)
    others = [move for move in _offered(position, actor) if move != whole.moves[number]]
    return rng.sample(others, len(others))


def _offered(position, seat):
    return list(position.moves() if seat == position.mover else position.interruptions(seat))


def _is_asked(position, seat):
    return seat is not None and not position.racing and bool(_offered(position, seat))


def twins(whole, number, real, rng):
    """Other moves, each with the seats that may not tell it from the real one."""
    game, position, move = whole.game, whole.positions[number], whole.moves[number]
    wanted = Counter({seat: TWINS for seat in real if real[seat].move != move})
    for other in _others(whole, number, rng) if wanted else ():
        seats = [seat for seat in wanted if _known(game, position, other, seat)[:2] == real[seat][:2]]
        if seats:
            yield other, seats
        if not (wanted := wanted - Counter(seats)):
            return


def _twin_history(whole, number, other, seats):
    """Move by move: the twin's move, events and position, and for each seat that it is still a twin for,
    whether the move's glimpses were the same too."""
    game, before = whole.game, whole.positions[number]
    for at in range(number, len(whole.moves) - 1):
        real = whole.moves[at]
        move = other if at == number else real
        if move not in _offered(before, whole.actor(at)) or (after := before.play(move)).result():
            return
        both = (whole.positions[at], real), (before, move)
        known = {seat: [_known(game, *played, seat) for played in both] for seat in seats}
        seats = {seat: one == two for seat, (one, two) in known.items() if one[:2] == two[:2]}
        if not seats:
            return
        yield move, before.events(move), after, seats
        if after == whole.positions[at + 1]:
            return
        before = after


def _compare_positions(whole, number, history):
    for at, (_move, events, twin, seats) in enumerate(history, number):
        real, told = whole.positions[at + 1], whole.events[at]
        for seat, glimpses in seats.items():
            where = f"{whole.moves[number]} or {history[0][0]} to seat {seat}, after {whole.moves[at]}"
            assert _told(events, seat, glimpses) == _told(told, seat, glimpses), f"an event leaks {where}"
            assert twin.view(seat) == real.view(seat), f"the view leaks {where}"
            assert not glimpses or _moments(events, seat) == _moments(told, seat), f"a moment leaks {where}"
            assert _options(twin, seat) == _options(real, seat), f"the moves on offer leak {where}"


def _compare_sessions(whole, number, history, rng):
    """For one seat: just after the secret move, and when it is first asked for a move."""
    soon = [seat for *_step, position, seats in history for seat in seats if _is_asked(position, seat)]
    seat, twin, remembers = rng.choice(soon or list(history[0][-1])), cut(whole, number), True
    for move, _events, position, seats in history:
        if seat not in seats:
            return
        twin.play(move)
        remembers &= all(seats.values())
        asked = _is_asked(position, seat)
        if asked or len(twin.moves) == number + 1:
            real = cut(whole, len(twin.moves))
            assert _page(real, seat, remembers) == _page(twin, seat, remembers), f"the page leaks to {seat}"
            # Behind a curtain the shared screen is an onlooker's. With none, it is everyone's.
            if set(seats) >= ({None} if whole.game.curtain else set(_everyone(whole))):
                shared = [_page(session, None, remembers, shared=True) for session in (real, twin)]
                assert shared[0] == shared[1], "the shared screen leaks"
        if asked:
            assert not remembers or _advice(real, seat) == _advice(twin, seat), "a computer cheats"
            return


def _told(events, seat, glimpses=True):
    """Everything of a seat's events but their moments; without `glimpses`, only what lasts."""
    return tuple(
        replace(event, moment=None, audience=None)
        for event in events
        if event.reaches(seat) and (glimpses or not event.fleeting)
    )


def _moments(events, seat):
    return [event.moment.view(seat) for event in events if event.moment and event.reaches(seat)]


def _options(position, seat):
    """Whose turn it is, whether the curtain falls for it, and what this seat may do, in turn or out of it."""
    turn = position.mover, position.mover != CHANCE and position.keeps_secrets(position.mover)
    return turn if seat is None else (turn, _offered(position, seat), position.may_raise_hand(seat))


def _page(session, seat, glimpses, shared=False):
    shown = screen(session, seat, shared)
    if not glimpses:  # the prompt line repeats what has just flashed by
        del shown["html"]["prompt"]
    return shown


def _advice(session, seat):
    game, seen = session.game, session.observe(seat)
    moves = [choose(game, seen, level, Random(1), Budget(300)) for level in ("easy", "hard")]
    return moves, game.imagine(seen, Random(1))


def imagined_worlds_fit(game, players, variant):
    """And they are guesses: one that is not the real world is not the only one ever imagined."""
    mistaken = varied = False
    for session in turns(game, players, variant, 12):
        seen = session.observe(session.position.mover)
        worlds = {game.imagine(seen, Random(seed)) for seed in range(3)}
        for world in worlds:
            assert world.view(seen.seat) == seen.view
            assert tuple(world.moves()) == seen.moves
        mistaken |= worlds != {session.position}
        varied |= len(worlds) > 1
    assert varied or not mistaken, "the same wrong world is imagined every time"
