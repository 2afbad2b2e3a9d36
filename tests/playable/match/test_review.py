"""Where a duel was lost."""

from itertools import islice
from random import Random

import pytest

from catalog.bench.reviewing import rank_of_throw, thrown_games
from playable import games
from playable.core.record import record_of
from playable.core.session import Session
from playable.match.analysis import is_duel, worths_at
from playable.match.review import Review
from playable.match.series import play_out


def played(game_id, moves):
    game = games.load(game_id)
    session = Session(game, game.setup())
    session.play_all(moves.split())
    return session


def finished(review):
    while not review.done:
        review.step()
    return review


def test_with_the_table_withheld_it_finds_the_move_that_threw_the_game():
    lost = [each for game in ("tris", "tsoro-yematatu") for each in islice(thrown_games(games.load(game)), 5)]
    assert [rank_of_throw(record_of(session)) for session in lost].count(0) >= 9


def test_the_slip_that_was_never_made_good_comes_before_a_larger_one_in_a_game_already_lost():
    assert rank_of_throw(record_of(next(thrown_games(games.load("akidada"))))) == 0


def test_what_it_calls_proved_is_what_the_table_says():
    game, proofs = games.load("tris"), 0
    for seed in range(4):
        session = play_out(game, game.setup(), ["random", "random"], Random(seed))
        for mistake in finished(Review(session, (0, 1), seconds=None, exact=False)).mistakes():
            exact, proofs = worths_at(session, mistake.number), proofs + mistake.proved
            for found in (mistake.played, mistake.better):
                assert not found.proved or found.score == exact[found.move].outcome
    assert proofs >= 4


def test_the_better_line_leads_to_what_was_promised():
    review = finished(Review(played("tris", "a1 a2 b2 c3 b1 c1 c2 b3 a3"), [0], seconds=None, exact=False))
    mistake = review.mistakes()[0]
    assert (mistake.number, mistake.better.score, mistake.played.score) == (6, 1, 0)
    assert review.whole_line(mistake) == ["b3"]


def test_one_that_is_stopped_early_knows_only_the_last_moves():
    review = Review(played("tris", "a1 b1 a2 b2 a3"), exact=False)
    review.step()
    review.step()
    assert (review.first_seen, review.done, review.mistakes()) == (3, False, [])


DUELS = [game.id for game in map(games.load, games.ids()) if 2 in game.players and game.pure and game.choices]


@pytest.mark.parametrize("game_id", DUELS)
def test_every_duel_is_reviewed_with_legal_moves(game_id):
    game = games.load(game_id)
    session, rng = Session(game, game.setup(2)), Random(1)
    while len(session.moves) < 6 and not session.result:
        session.play(rng.choice(session.legal()))
    if not is_duel(session):
        assert game.together
        return
    review = finished(Review(session, (0, 1), seconds=0.15))
    assert len(review.standings()) == len(session.moves) + 1
    assert all(-1 <= each.score <= 1 for each in review.standings())
    for mistake in review.mistakes():
        assert mistake.better.move in session.positions[mistake.number].moves()
        assert mistake.better.move != session.moves[mistake.number]
