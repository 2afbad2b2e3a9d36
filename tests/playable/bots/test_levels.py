from collections import Counter
from dataclasses import dataclass, replace
from random import Random

import pytest

from playable import games
from playable.bots import choose, tables
from playable.bots.memory import remembered
from playable.core import CHANCE, Budget, Event, Game, Position, _, won_by
from playable.core.session import Session
from playable.match.series import Series, interval, play_out
from tests.playable.playing import played

SOLVED = [file.stem.partition(".")[::2] for file in sorted(tables.FOLDER.glob("*.bin"))]


def choices(session, level, times=40):
    seen = session.observe(session.position.mover)
    return Counter(choose(session.game, seen, level, Random(seed)) for seed in range(times))


@pytest.mark.parametrize("level", ["easy", "medium", "hard"])
def test_every_level_takes_a_win_in_one(level):
    assert set(choices(played("tris", "a1 a2 b1 b2"), level)) == {"c1"}


def test_easy_blocks_a_threat_only_sometimes():
    assert 12 < choices(played("tris", "a1 b2 b1"), "easy")["c1"] < 36


@pytest.mark.parametrize(("game_id", "variant"), SOLVED)
def test_hard_never_gives_anything_away_where_it_has_a_table(game_id, variant):
    game = games.load(game_id)
    setup = game.setup(variant=variant)
    table = tables.table_for(game, setup)
    for seed, seat in enumerate((0, 1, 0, 1)):
        session = play_out(game, setup, ["hard", "easy"][:: -1 if seat else 1], Random(seed))
        mine = [
            table.worth(position).outcome for position in session.positions[:-1] if position.mover == seat
        ]
        assert mine == sorted(mine)
        assert 2 * session.result.scores[seat] - 1 >= mine[-1]


@dataclass(frozen=True)
class Wager(Position):
    """Choose a die that wins one time in four, or one that wins three times in four."""

    die: str = ""
    winner: int | None = None
    mover = property(lambda self: CHANCE if self.die else 0)

    def moves(self):
        return ["0", "1"] if self.die else ["poor", "good"]

    def odds(self):
        return (3, 1) if self.die == "good" else (1, 3)

    def play(self, move):
        return replace(self, winner=int(move)) if self.die else Wager(move)

    def result(self):
        return None if self.winner is None else won_by(self.winner, _("Luck."))


def test_search_weighs_chance_by_its_odds():
    session = Session(Game("wager", lambda _setup: Wager(), None, [], luck=True))
    assert {choose(session.game, session.observe(0), "hard", Random(n), Budget(600)) for n in range(9)} == {
        "good"
    }


def test_a_series_rotates_the_seats_and_counts_by_bot():
    game = games.load("tapatan")  # the first player wins
    series = Series(game, game.setup(), ["hard", "hard"])
    assert [session.result.winners for session in series.play(4)] == [(0,)] * 4
    assert (series.wins, series.draws, series.moves) == ([2, 2], 0, 36)


def test_the_interval_is_wilsons():
    assert interval(0.5, 100) == pytest.approx((0.4038, 0.5962), abs=1e-4)


def test_easy_forgets_more_than_medium_and_what_is_forgotten_stays_so():
    def recalled(level, glimpses):
        events = (Event(fact="logged"), *(Event(fact=n, fleeting=True) for n in range(glimpses)))
        return {
            event.fact
            for event in remembered(replace(played("tris").observe(0), events=events), level).events
        }

    assert {"logged", 39} <= recalled("easy", 40) < recalled("medium", 40) < recalled("hard", 40)
    assert len(recalled("hard", 40)) == 41
    assert recalled("easy", 41) - {40} <= recalled("easy", 40)


def test_search_stops_early_when_the_choice_is_plain():
    session, budget = Session(Game("wager", lambda _setup: Wager(), None, [], luck=True)), Budget(10**6)
    assert choose(session.game, session.observe(0), "hard", Random(0), budget) == "good"
    assert budget.spent < 10**4
