"""The battery. A game joins it by existing."""

import os
import subprocess
import sys
from random import Random
from string import Formatter

import pytest

from catalog.cli.strings import our_domains
from catalog.runtime import strings
from catalog.site import boards
from playable import games
from playable.bots import tables
from playable.conformance.battery import checks_for
from playable.conformance.sample import setups
from playable.conformance.screens import every_moment_can_be_drawn
from playable.core.record import replay
from playable.host import links, saves
from tests.playable.conformance import transcripts
from tests.playable.conformance.samples import sample_of

GAMES = [games.load(game_id) for game_id in games.ids()]
each_game = pytest.mark.parametrize("game", GAMES, ids=lambda game: game.id)


def each_setup(game):
    """A quick run takes the largest table with no variant; and all of them, if the game has changed."""
    for players, variant in setups(game):
        marks = () if (players, variant) == (game.players[-1], None) else pytest.mark.slow(game=game.id)
        yield pytest.param(game, players, variant, id=f"{game.id}-{players}-{variant or 'base'}", marks=marks)


@pytest.mark.parametrize(
    ("game", "players", "variant"), [case for game in GAMES for case in each_setup(game)]
)
def test_every_set_up(game, players, variant):
    sample = sample_of(game, players, variant)
    for check in checks_for(sample):
        check(sample)


@each_game
def test_a_game_is_named_after_its_module_and_has_a_picture(game):
    assert games.load(game.id) is game
    assert game.showcase
    assert boards.thumbnail(game.id, "it").startswith("<svg")


@pytest.mark.parametrize(
    "game", [pytest.param(game, id=game.id, marks=pytest.mark.slow(game=game.id)) for game in GAMES]
)
def test_it_can_be_drawn_in_italian(game):
    every_moment_can_be_drawn(
        sample_of(game, game.players[-1], None), strings.game_translations(game.id, "it")
    )


@pytest.mark.parametrize("name", our_domains("it"))
def test_every_string_is_translated_with_the_same_fields(name):
    def fields(message):
        return {field for _text, field, _spec, _how in Formatter().parse(message) if field} - {"n"}

    domain = our_domains("it")[name]
    known = strings.read(domain.file)
    messages = [(message,) if isinstance(message, str) else message for message in strings.messages(domain)]
    assert set(known) == {forms[0] for forms in messages}, f"run `fogliaccio strings {name}`, then translate"
    for forms in messages:
        assert [fields(form) for form in known[forms[0]]] == [fields(form) for form in forms], forms[0]


@each_game
def test_stored_records_links_and_saves_still_hold(game):
    assert not transcripts.missing(game), f"run `python -m tests.playable.conformance.transcripts {game.id}`"
    for line in transcripts.stored(game.id):
        if "record" in line:
            session = replay(line["record"], games.load)
            assert session.moves == line["record"]["moves"]
            assert transcripts.digest(session) == line["legal"]
            assert list(session.result.scores) == line["result"]
        else:
            assert saves.table_from_save(game, line["save"], 0).match.session.moves == line["moves"]
            assert (
                not game.by_link
                or links.open_link(game, line["link"], {}, 0).table.match.session.moves == line["moves"]
            )


@pytest.mark.parametrize("file", sorted(tables.FOLDER.glob("*.bin")), ids=lambda file: file.stem)
def test_an_exact_table_is_of_todays_rules_and_agrees_with_itself(file):
    game_id, _dot, variant = file.stem.partition(".")
    game = games.load(game_id)
    setup = game.setup(variant=variant)
    table = tables.table_for(game, setup)
    assert file.stat().st_size <= tables.MAX_BYTES
    assert table.header["rules"] == tables.fingerprint(game, setup), f"run `{table.header['command']}`"
    rng, position = Random(0), game.start(setup)
    for _step in range(400):
        worths = tables.worth_of_moves(table, position)
        assert table.worth(position) == max(worths.values(), key=lambda worth: worth.rank)
        position = position.play(rng.choice(position.moves()))
        position = game.start(setup) if position.result() else position


OPENINGS = """
from random import Random
from playable import games
from playable.bots import choose
from playable.core import CHANCE, Budget
from playable.core.position import throw
from playable.core.session import Session
for game in map(games.load, games.ids()):
    session, rng = Session(game, game.setup(game.players[-1])), Random(1)
    while not session.result and len(session.moves) < 30:
        seat, level = session.position.mover, ("easy", "medium", "hard")[len(session.moves) % 3]
        move = None if seat == CHANCE else choose(game, session.observe(seat), level, rng, Budget(40))
        session.play(move or throw(session.position, rng))
    print(game.id, session.moves)
"""


@pytest.mark.slow
def test_nothing_depends_on_the_hash_seed():
    def openings(seed):
        environment = os.environ | {"PYTHONHASHSEED": seed}
        return subprocess.check_output(
            [sys.executable, "-c", OPENINGS], env=environment, text=True
        ).splitlines()

    first = openings("1")
    assert len(first) == len(GAMES)
    assert first == openings("2")
