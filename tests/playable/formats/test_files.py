from random import Random

import pytest

from playable import games
from playable.conformance.sample import cut
from playable.core import InputError
from playable.core.record import replay
from playable.formats.files import MAX_FILE_BYTES, chosen, formats_of, games_in
from tests.playable.conformance.samples import sample_of

GAMES = [game for game in map(games.load, games.ids()) if game.formats]
FORMATS = list(formats_of(GAMES))
WRITERS = [(game, each) for game in GAMES for each in game.formats if each.write]
each_writer = pytest.mark.parametrize(
    ("game", "writer"), WRITERS, ids=[f"{game.id}-{each.name}" for game, each in WRITERS]
)


def opened(data, named=None):
    return games_in(data, FORMATS, lambda record: replay(record, games.load), named)


def begun(game):
    whole = sample_of(game, 2, None).playouts[0]
    return cut(whole, min(20, len(whole.moves) - 1))


@each_writer
def test_what_is_saved_is_recognised_among_all_the_formats(game, writer):
    session = begun(game)
    again = chosen(opened(writer.write(session).encode(), None if writer.guessed else writer.name), 1)
    assert again.game is game
    assert set(again.legal()) == set(session.legal())


@each_writer
def test_any_bytes_give_a_game_or_a_clear_error(game, writer):
    rng, whole = Random(1), writer.write(begun(game)).encode()
    refused = 0
    for _try in range(60):
        data = bytearray(whole)
        for _slip in range(rng.randint(1, 5)):
            at = rng.randrange(len(data) + 1)
            data[at : at + rng.choice([0, 1, 30])] = rng.choice([rng.randbytes(2), whole[at // 2 :][:9], b""])
        try:
            chosen(opened(bytes(data)), 1)
        except InputError as error:
            refused += len(str(error)) > 10
    assert refused


def test_our_own_record_opens_among_them():
    assert chosen(opened(b' {"format": 1, "game": "go", "moves": []}'), 1).game.id == "go"


def test_what_is_refused_names_the_cause():
    with pytest.raises(InputError, match="limit of 5 MB"):
        opened(b"(" * (MAX_FILE_BYTES + 1))
    with pytest.raises(InputError, match=r"No game was found.*SGF"):
        opened(b"Dear reader, hello.")
    with pytest.raises(InputError, match=r"no format called “sfg”.*sgf"):
        opened(b"(;)", "sfg")
    with pytest.raises(InputError, match="no game 2 in the file"):
        chosen(opened(b"f5d6"), 2)
