"""What must hold of a game on screen: it can be drawn, and played by presses alone."""

import json
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import islice
from random import Random

from playable.bots.clock import Clock
from playable.conformance.errors import ConformanceError, require
from playable.conformance.markup import Markup, picks_in
from playable.conformance.sample import Sample, cut, everyone, name_of, where
from playable.conformance.seating import Apart, among_computers, at_one_screen
from playable.core import CHANCE, PASS, SILENCE, TICK, WAIT, Move, Pick, Position, Seat
from playable.core.session import Session
from playable.core.thinking import LEVELS
from playable.host.messages import Press
from playable.host.serving import obey
from playable.present.frame import Translations
from playable.present.stance import Doing, hand, on_strip
from playable.scene import Item

STEMS = 12  # of one turn: half-made moves that are drawn
DRAWN = 24  # moves that are followed, counting once for each screen
SEARCHED = 200  # moves of a playout, for a place at which each seat can act
SHARED_STEPS = 60


def every_move_can_be_picked(sample: Sample) -> None:
    for session in sample.turns(5):
        able = [session.position.mover, *set(session.interruptions().values())]
        seat = Random(len(session.moves)).choice(able)
        with _at(session, seat):
            screen = among_computers(session, seat).screen
            screen.switch(hand(seat))
            ways = screen.ways()
            lost = set(session.observe(seat).moves).difference(ways.values())
            require(not lost, f"{min(lost, default='')} has the same picks as another move")
            stems = {way[:length] for way in ways for length in range(len(way))}
            early = [move for way, move in ways.items() if way in stems]
            require(not early, f"the picks of {min(early, default='')} begin another move's")
            for stem in islice(sorted(stems), STEMS):
                screen.selection.chosen = stem
                picks, frame = {way[len(stem)] for way in ways if way[: len(stem)] == stem}, screen.frame({})
                objects = (item.pick for item in frame.scene.items if isinstance(item, Item))
                absent = picks.difference(objects, frame.scene.buttons, (PASS, SILENCE))
                require(not absent, f"the scene has no item or button for {min(absent, default='')}")
                markup = Markup(frame.as_json())
                markup.check_names()
                _offers(markup, picks)
                markup.check_targets()
            screen.selection.chosen = ()
            way = Random(0).choice(sorted(way for way in ways if ways[way] != SILENCE))
            for pick in way:
                screen.pick(pick)
            require(session.moves[-1:] == [ways[way]], f"pressing {', '.join(way)} does not play {ways[way]}")


def every_moment_can_be_drawn(sample: Sample, translations: Translations | None = None) -> None:
    """On every seat's own screen and a spectator's, which offer nobody else's moves."""
    whole = sample.playouts[0]
    count = min(DRAWN // len(everyone(whole)), len(whole.moves))
    for number in sorted({0, len(whole.moves), *Random(0).sample(range(len(whole.moves)), count)}):
        apart = Apart(cut(whole, max(number - 1, 0)), translations)
        if number:
            apart.play(whole.actors[number - 1], whole.moves[number - 1])
        events = whole.events[number - 1]
        for seat in everyone(whole):
            moments = [n for n, event in enumerate(events) if event.moment and event.reaches(seat)]
            with _at(apart.session, seat):
                for moment in apart.follows(seat):
                    if moment in (None, *moments[:2], *moments[-1:]):
                        _draw(apart, seat, at_rest=moment is None)


def _draw(apart: Apart, seat: Seat | None, at_rest: bool) -> None:
    screen, session = apart.screens[seat], apart.session
    frame = screen.frame(apart.translations)
    ids = Counter(item.id for item in frame.scene.items if isinstance(item, Item))
    require(len(ids) == ids.total(), f"two items have the id {max(ids, key=ids.__getitem__, default='')}")
    require(frame.scene.prompt or not screen.asking, "the scene has no prompt to tell a person what to do")
    shown = frame.as_json()
    if unfilled := re.search(r"\{\w+\}|Text\(|Who\(", json.dumps(shown)):
        raise ConformanceError(f"a text was not filled in: {unfilled[0]}")
    markup = Markup(shown)
    markup.check_names()
    moves = _own_moves(session, seat) if seat is not None and at_rest else ()
    own = {session.position.picks(move)[0] for move in moves}
    if seat is not None and moves and session.position.racing:  # on the board, or on the seat's strip
        own = own.union((on_strip(seat, pick) for pick in own), [WAIT]).intersection(markup.picks)
    _offers(markup, own)


def _own_moves(session: Session, seat: Seat) -> Sequence[Move]:
    """What a seat whose hand is down may do."""
    position = session.position
    if session.result or seat == position.mover:
        return session.legal()
    return position.interruptions(seat) if position.racing else position.sealed_moves(seat)


def every_seat_can_play_at_its_own_screen(sample: Sample) -> None:
    """In its turn, ahead of it, and out of it, with only what its messages offer."""
    for (seat, how), (whole, number, move) in _ways_to_act(sample).items():
        apart = Apart(session := cut(whole, number))
        with _at(session, seat):
            if how == "interrupting":
                apart.raise_hands()
            for pick in session.position.picks(move):
                message = apart.message(seat)
                offered = picks_in(message["frame"])
                pressed = on_strip(seat, pick) if on_strip(seat, pick) in offered else pick
                require(pressed in offered, f"{pick} is not on offer, to play {move}")
                obey(apart.screens[seat], Press(pressed, message["seat"], message["decision"]))
            made = [apart.match.sealed.get(seat)] if how == "sealing" else session.moves[number:]
            require(made == [move], f"the picks of {move} do not play it")
            apart.sent(seat)


def _ways_to_act(sample: Sample) -> dict[tuple[Seat, str], tuple[Session, int, Move]]:
    """For each seat and each way in which it can act, one place in the playouts, with a move."""
    found: dict[tuple[Seat, str], tuple[Session, int, Move]] = {}
    rng = Random(0)
    for whole in sample.playouts:
        for number in rng.sample(range(len(whole.moves)), min(SEARCHED, len(whole.moves))):
            position = whole.positions[number]
            for seat in range(sample.players):
                for how, moves in _offers_to(position, seat).items():
                    if moves and (seat, how) not in found:
                        found[seat, how] = whole, number, rng.choice(moves)
    return found


def _offers_to(position: Position, seat: Seat) -> dict[str, Sequence[Move]]:
    if seat == position.mover:
        return {"moving": position.moves()}
    unasked = "racing" if position.racing else "interrupting"
    return {unasked: position.interruptions(seat), "sealing": position.sealed_moves(seat)}


def people_can_share_one_screen(sample: Sample) -> None:
    """The board need not face the mover, who must still find every pick on it."""
    table, rng = at_one_screen(Session(sample.game, sample.setup)), Random(0)
    screen, session = table.screen, table.match.session
    screen.showing.quick = True
    for _step in range(SHARED_STEPS):
        if screen.doing in (Doing.OVER, Doing.RACING):
            return
        if screen.doing is Doing.SHOWING:
            table.advance()
            continue
        picks = picks_in(screen.frame({}).as_json())
        require(picks, f"there is nothing to press {where(session)}")
        screen.pick(rng.choice(picks))


def races_are_open_to_everyone(sample: Sample) -> None:
    """Chance only ticks, a person can press each of their moves, and computers plan legal ones."""
    race, sessions = sample.game.race, sample.turns(4, racing=True)
    if race is None or not sessions:
        raise ConformanceError("no position is ever `racing`")
    keys = len(set("".join(race.keys)))
    require(keys == sample.game.players[-1] * len(race.pads), "each person needs their own key for each pad")
    for session in sessions:
        position, seat = session.position, max(session.interruptions().values())
        with _at(session, seat):
            require(
                (position.mover, [*session.legal()]) == (CHANCE, [TICK]), "in a race chance must only tick"
            )
            for level in LEVELS:
                move = Clock(session, [level] * sample.players, 0).step()
                require(move in (TICK, *session.interruptions()), f"{level} plays {move}, which is not legal")
            screen = among_computers(session, seat).screen
            ways, markup = screen.ways(), Markup(screen.frame({}).as_json())
            markup.check_names()
            markup.check_targets()
            offered = {ways.get((pick,)) for pick in markup.picks if pick != WAIT}
            require(offered == set(position.interruptions(seat)), "the presses are not those of its moves")
            way = Random(0).choice(sorted(ways))
            screen.pick(*way)
            require(session.moves[-1] == ways[way], f"pressing {way[0]} does not play {ways[way]}")


def _offers(markup: Markup, picks: set[Pick]) -> None:
    offered = markup.picks.keys()
    if missing := picks - offered:
        raise ConformanceError(f"nothing can be pressed for {min(missing)}")
    if foreign := offered - picks:
        raise ConformanceError(f"{min(foreign)} is on offer, and leads to no move of this seat's")


@contextmanager
def _at(session: Session, seat: Seat | None) -> Iterator[None]:
    """Adds to a fault whose screen it was on, and when."""
    place = f"on the screen of {name_of(seat)}, {where(session)}"
    try:
        yield
    except ConformanceError as error:
        raise ConformanceError(f"{error}, {place}") from None
    except Exception as error:
        error.add_note(place)
        raise
