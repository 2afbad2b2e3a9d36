"""What must hold for every game. Each check takes the game and one of its set-ups."""

import json
import re
from functools import cache
from html import unescape
from itertools import islice, permutations
from random import Random
from xml.etree import ElementTree

import pytest

from catalog.bench.itinerary import pressable
from playable.bots import choose
from playable.bots.clock import Clock
from playable.core import CHANCE, SILENCE, TICK, Budget
from playable.core.errors import MoveError
from playable.core.record import MAX_MOVES, read_record, record_of, replay
from playable.core.session import Session
from playable.match.actions import HUMAN
from playable.match.series import play_out
from playable.present.stance import START, hand
from playable.scene import Item
from tests.playable.tables import frame_of, table_at, unpolled

PLAYOUTS = 3
SHARED_STEPS = 60
SMALLEST_TARGET = 24  # units, which are pixels on a phone


def setups(game):
    """Every player count, and every variant at the smallest and the largest table."""
    ends = sorted({game.players[0], game.players[-1]})
    return [(players, None) for players in game.players] + [(n, name) for name in game.variants for n in ends]


@cache
def playouts(game, players, variant):
    setup = game.setup(players, variant)
    return [play_out(game, setup, ["random"] * players, Random(seed)) for seed in range(PLAYOUTS)]


def cut(session, moves):
    """A copy of a session, as it stood after so many moves."""
    copy = Session(session.game, session.setup)
    copy.positions, copy.moves, copy.events = (
        list(session.positions),
        list(session.moves),
        list(session.events),
    )
    copy.rewind(moves)
    return copy


def turns(game, players, variant, count, racing=False):
    """Sessions at a seat's turn, or else during a race, spread over the playouts."""
    stops = [
        (session, number)
        for session in playouts(game, players, variant)
        for number, position in enumerate(session.positions[:-1])
        if (position.racing if racing else position.mover != CHANCE)
    ]
    return [cut(*stop) for stop in [*stops[:1], *Random(0).sample(stops, min(count, len(stops)))]]


def table_of(session, seat):
    table = table_at(session, [HUMAN if other == seat else "easy" for other in range(session.setup.players)])
    assert table.screen.showing.viewer == seat
    unpolled(table)
    if table.screen.race and table.screen.race.time.stopped:
        table.screen.pick(START)
    return table


def playouts_end(game, players, variant):
    for session in playouts(game, players, variant):
        assert len(session.moves) < MAX_MOVES
        assert len(session.result.scores) == players
        assert set(session.result.scores) <= {0, 0.5, 1}
        for position in session.positions[:-1]:
            moves = position.moves()
            assert len(set(moves)) == len(moves) > 0
            assert not any(re.search(r"[\s,/]", move) for move in moves), "lists of moves could not hold it"
            assert position.mover in range(players) or (position.mover == CHANCE and game.luck)
            if position.mover == CHANCE and position.odds() is not None:
                assert len(position.odds()) == len(moves)
                assert min(position.odds()) > 0
            assert game.secrets or position.view(0) is position


def records_replay(game, players, variant):
    for session in playouts(game, players, variant):
        again = replay(read_record(json.dumps(record_of(session))), lambda _id: game)
        assert again.positions == session.positions
        assert hash(again.position) == hash(session.position)
        assert again.result == session.result


def illegal_moves_are_refused(game, players, variant):
    known = {move for session in playouts(game, players, variant) for move in session.moves}
    strangers = [*sorted(known)[:: 1 + len(known) // 25], "", "zz99", "a1-a1-a1", "-", "²", "0", "x" * 500]
    for session in turns(game, players, variant, 6) + turns(game, players, variant, 3, racing=True):
        before, legal = session.position, {*session.legal(), *session.interruptions()}
        spellings = {re.sub(r"[-:>]", "", move).lower() for move in legal}
        for move in strangers:
            if re.sub(r"[-:>]", "", move).lower() not in spellings:
                with pytest.raises(MoveError) as refusal:
                    session.play(move)
                assert move[:20] in str(refusal.value)
                assert session.position is before
    with pytest.raises(MoveError, match="over"):
        playouts(game, players, variant)[0].play(min(known))


def every_move_can_be_picked(game, players, variant):
    for session in turns(game, players, variant, 5):
        seat = Random(len(session.moves)).choice(
            [session.position.mover, *set(session.interruptions().values())]
        )
        table = table_of(session, seat)
        table.screen.selection.switches.add(hand(seat))
        ways = table.screen.ways()
        assert sorted(ways.values()) == sorted(session.observe(seat).moves), "two moves have the same picks"
        stems = {way[:length] for way in ways for length in range(len(way))}
        assert not stems & set(ways), "one move's picks begin another's"
        for stem in islice(sorted(stems, key=lambda stem: (len(stem) > 0, stem)), 12):
            table.screen.selection.chosen = stem
            shown = frame_of(table).as_json()
            html = shown["html"]
            _names_tell_presses_apart(shown)
            page = ElementTree.fromstring(f"<p>{html['board']}{html['buttons']}</p>")
            targets = {node.get("data-pick"): node for node in page.iter() if node.get("data-pick")}
            assert set(targets) == {way[len(stem)] for way in ways if way[: len(stem)] == stem}
            _fingers_can_hit([node for node in targets.values() if node.get("width")], page[0])
        table.screen.selection.chosen = ()
        way = Random(0).choice(sorted(way for way in ways if ways[way] != SILENCE))
        for pick in way:
            table.screen.pick(pick)
        assert session.moves[-1] == ways[way]


def _names_tell_presses_apart(shown):
    """Someone who goes by spoken names alone must find one thing under each."""
    picks = {}
    for pick, name in pressable(shown):
        assert re.search(r"\w", name), f"{pick} has no name"
        assert picks.setdefault(name.casefold(), pick) == pick, f"two presses are called “{name}”"


def _fingers_can_hit(targets, svg):
    _left, _top, *size = map(float, svg.get("viewBox").split())
    boxes = [[float(node.get(name)) for name in ("x", "y", "width", "height")] for node in targets]
    for node, (x, y, width, height) in zip(targets, boxes, strict=True):
        assert node.get("aria-label"), f"{node.get('data-pick')} has no name"
        assert min(width, height) * 360 / size[0] >= SMALLEST_TARGET - 1, (
            f"{node.get('data-pick')} is too small"
        )
        assert 0 < x + width / 2 < size[0]
        assert 0 < y + height / 2 < size[1]
    for (x, y, width, height), (left, top, wide, high) in permutations(boxes, 2):
        assert not (left < x + width / 2 < left + wide and top < y + height / 2 < top + high), (
            "targets overlap"
        )


def every_moment_can_be_drawn(game, players, variant, translations=None):
    whole = playouts(game, players, variant)[0]
    numbers = {0, len(whole.moves), *Random(0).sample(range(len(whole.moves)), min(8, len(whole.moves)))}
    for number in numbers:
        for seat in (0, players - 1, None):
            table = table_of(cut(whole, number), seat)
            moments = [
                n for n, event in enumerate(whole.events[number - 1]) if event.moment and event.reaches(seat)
            ]
            for table.screen.showing.beat in [None, *(moments[:2] + moments[-1:] if number else [])]:
                frame = frame_of(table, translations or {})
                ids = [item.id for item in frame.scene.items if isinstance(item, Item)]
                assert len(ids) == len(set(ids)), "ids must be unique"
                shown = frame.as_json()
                _names_tell_presses_apart(shown)
                spots = ElementTree.fromstring(shown["html"]["board"]).findall("*[@data-spot]")
                assert not [spot.get("data-spot") for spot in spots if not spot.get("aria-label")], "unnamed"
                assert not re.search(r"\{\w+\}|Text\(|Who\(", json.dumps(shown)), "a text was not filled in"
                assert not table.screen.asking or frame.scene.prompt, "a person must be told what to do"


def people_can_share_one_screen(game, players, variant):
    """The board need not face the mover, who must still find every pick on it."""
    table, rng = (
        table_at(Session(game, game.setup(players, variant)), [HUMAN] * players, quick=True),
        Random(0),
    )
    for _step in range(SHARED_STEPS):
        if table.screen.doing.state == "over" or (
            table.screen.race and table.screen.race.on and not table.screen.race.time.stopped
        ):
            return
        if table.screen.doing.state == "busy":
            table.advance()
            continue
        picks = re.findall(r'data-pick="([^"]*)"', "".join(frame_of(table).as_json()["html"].values()))
        assert picks, f"nothing to press after {table.match.session.moves}"
        table.screen.pick(unescape(rng.choice(picks)))


def computers_move_legally(game, players, variant):
    for session in turns(game, players, variant, 2):
        seen = session.observe(session.position.mover)
        for level in ("easy", "medium", "hard"):
            assert choose(game, seen, level, Random(0), Budget(200)) in session.legal()


def races_are_open_to_everyone(game, players, variant):
    """Chance only ticks, a person can press each of their moves, and computers plan legal ones."""
    sessions = turns(game, players, variant, 4, racing=True)
    assert sessions
    assert len(set("".join(game.race.keys))) == game.players[-1] * len(game.race.pads)
    for session in sessions:
        assert (session.position.mover, tuple(session.legal())) == (CHANCE, (TICK,))
        for level in ("easy", "medium", "hard"):
            assert Clock(session, [level] * players, 0).step() in (TICK, *session.interruptions())
        seat = max(session.interruptions().values())
        table = table_of(session, seat)
        ways, shown = table.screen.ways(), frame_of(table).as_json()
        assert set(ways.values()) == set(session.position.interruptions(seat))
        _names_tell_presses_apart(shown)
        page = ElementTree.fromstring(f"<p>{shown['html']['board']}{shown['race']['strips']}</p>")
        targets = [node for node in page.iter() if node.get("data-pick")]
        assert {ways[node.get("data-pick"),] for node in targets} == set(ways.values())
        _fingers_can_hit([node for node in targets if node.get("width")], page[0])
        way = Random(0).choice(sorted(ways))
        table.screen.pick(*way)
        assert session.moves[-1] == ways[way]


CHECKS = [
    playouts_end,
    records_replay,
    illegal_moves_are_refused,
    every_move_can_be_picked,
    every_moment_can_be_drawn,
    people_can_share_one_screen,
    computers_move_legally,
]
