from catalog.bench import strength
from catalog.bench.cooperation import Team, teams, win_rate
from playable import games
from playable.match.series import Series


def test_every_table_and_variant_of_a_cooperative_game_is_measured_and_no_other_game():
    tables = {(team.players, team.variant) for team in teams(games.load("fermate-colombo"))}
    assert tables == {(players, variant) for players in (3, 4, 5, 6) for variant in (None, "table-talk")}
    assert teams(games.load("hols-der-geier")) == []


def test_a_cooperative_game_has_no_trial_against_rivals():
    assert list(strength._trials(games.load("rattenfaenger"))) == []
    assert list(strength._trials(games.load("hols-der-geier")))


def test_the_rate_counts_the_games_that_a_match_wins():
    game = games.load("fermate-colombo")
    series = Series(game, game.setup(3), ["hard"] * 3, seed=3)
    list(series.play(6))
    figure = win_rate(Team(game.id, 3, None, "hard"), 6)
    assert figure.value.endswith(f"{series.wins[0]} won of 6")
    assert (figure.target, figure.met) == ("≥ 25%", True)


def test_a_rate_outside_its_target_is_a_miss():
    assert win_rate(Team("rattenfaenger", 2, None, "hard"), 1).met is False
