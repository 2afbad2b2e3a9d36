"""A hint that is a blind guess is never passed off as an estimate."""

from random import Random

import pytest

from playable import games
from playable.conformance.sample import cut
from playable.core import CHANCE
from playable.core.record import record_of
from playable.games.brontos.rules import POND
from playable.scene import Look
from tests.playable.conformance.samples import sample_of
from tests.playable.host.desks import Board
from tests.playable.playing import played

NONE, MEMORY, ALIKE, FORGETS = "only pick at random", "your memory", "look alike", "remembers nothing"


def first_turn(game_id, begins, variant=None):
    """A game at its first choice in which several moves begin so, and no other move is open."""
    game = games.load(game_id)
    for whole in sample_of(game, game.usual_players or game.players[0], variant).playouts:
        for number, position in enumerate(whole.positions[:-1]):
            moves = position.moves() if position.mover != CHANCE else ()
            if len(moves) > 1 and all(move.startswith(begins) for move in moves):
                return cut(whole, number)
    raise AssertionError(f"no choice of {begins}")


def hint_on_the_page(session, language="en"):
    seats = ["human" if seat == session.position.mover else "easy" for seat in range(session.setup.players)]
    board = Board(session.game.id, language, seats=",".join(seats))
    board.open(record=record_of(session))
    board.settle().send("hint")
    return board.text("guidance")


def scene(session, hint):
    seat = session.position.mover
    return session.game.picture(session.position.view(seat), Look(seat, hint=hint))


@pytest.mark.parametrize(
    ("game_id", "begins", "words"),
    [
        ("baggage-claim", "", MEMORY),
        ("dormiglioni", "", NONE),
        ("drop-everything", "", NONE),
        ("eureka", ("red", "green"), NONE),
        ("fermate-colombo", "", ALIKE),
        ("in-teufels-kueche", "menu", NONE),
        ("inkognito", ("via", "skip"), ALIKE),
        ("jagd-der-vampire", "tower", NONE),
        ("osterinsel", "", FORGETS),
        ("pferd-von-troja", ("1", "2", "3"), FORGETS),
        ("spion-und-spion", "traitor", NONE),
        ("twiddeldum", ("me", "rival"), FORGETS),
    ],
)
def test_the_page_says_that_the_hint_is_blind(game_id, begins, words):
    said = hint_on_the_page(first_turn(game_id, begins))
    assert words in said
    assert "estimate" not in said


def test_brontos_advises_a_lily_and_leaves_the_colour_to_memory():
    session = played("brontos")
    rng = Random(0)
    while not all("-" in move and move[:2] in POND.index for move in session.legal() if move != "stop"):
        session.play(rng.choice(session.legal()))
    said = hint_on_the_page(session)
    assert MEMORY in said
    assert not any(colour in said for colour in ("red", "blue", "yellow", "green"))
    assert "ricordarlo tu" in hint_on_the_page(session, "it")
    assert scene(session, session.legal()[0]).starred == 1


def test_a_fight_of_spies_gets_no_star():
    session = played("spion-und-spion", "numbers-213 numbers-132 traitor-3 traitor-1", players=2)
    while session.position.step != "attack":
        session.play(next(move for move in session.legal() if move.startswith("go")))
    assert scene(session, session.legal()[0]).starred == 0
    session.play(session.legal()[0])
    assert scene(session, session.legal()[0]).starred == 0


def test_a_hint_with_grounds_is_still_an_estimate():
    assert "estimate" in hint_on_the_page(played("drop-everything", "c4"))
    assert "estimate" in hint_on_the_page(first_turn("jagd-der-vampire", "cards"))
