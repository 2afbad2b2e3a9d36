"""The catalog's tags and estimates, held to what the engine knows and to what a reader expects."""

import re
from collections import Counter
from functools import cache
from random import Random

import pytest

from catalog.analysis.character.selfplay import TIMED
from catalog.model import LANGUAGES, TERM_KINDS, workload
from catalog.model.entry import ADDED, ESTIMATES
from catalog.printing.offer import offer_of
from catalog.reading import BUILT_IN
from playable import games
from playable.core import CHANCE
from playable.core.session import Session

PLAYOUTS, PLIES = 3, 4000
A_THROW = re.compile(r"\b(throws?|rolls?|die|dice)\b")


@pytest.fixture
def playable(real_catalog):
    return [entry for entry in real_catalog.entries if entry.playable]


def tagged(entries, *terms, kind="mechanisms"):
    return {entry.id for entry in entries if set(terms) & set(entry.found_under(kind))}


def declaring(trait):
    return {game_id for game_id in games.ids() if getattr(games.load(game_id), trait)}


@cache
def playouts(game_id):
    """Random games at the table nearest to four. With neither luck nor secrets, the opening tells enough."""
    game, rng = games.load(game_id), Random(game_id)
    players = min(game.players, key=lambda count: abs(count - 4))
    sessions = [Session(game, game.setup(players)) for _ in range(PLAYOUTS)]
    for session in sessions:
        while not session.result and len(session.moves) < (
            4 if game.pure else PLIES if players == 4 else 300
        ):
            session.play(rng.choice([*session.legal(), *session.interruptions()]))
    return sessions


def showing(happens):
    return {game_id for game_id in games.ids() if any(map(happens, playouts(game_id)))}


@pytest.mark.parametrize(
    ("trait", "kind", "terms"),
    [
        ("secrets", "mechanisms", ["hidden-information"]),
        ("together", "mechanisms", ["cooperation"]),
        ("together", "families", ["cooperative"]),
        ("race", "mechanisms", ["real-time"]),
        ("interruption", "mechanisms", ["interruptions"]),
        ("luck", "mechanisms", ["dice", "cards", "drawing", "push-your-luck", "hidden-information"]),
    ],
)
def test_a_game_has_the_tag_if_and_only_if_it_declares_the_trait(playable, trait, kind, terms):
    assert tagged(playable, *terms, kind=kind) == declaring(trait) != set()


def test_only_a_game_with_secrets_has_a_tag_that_needs_them(playable):
    need_secrets = ("bluff", "hidden-identity", "traitor", "deduction", "memory", "peeking", "hollow-pieces")
    assert tagged(playable, *need_secrets) <= declaring("secrets")


def test_the_dice_games_are_those_in_which_chance_is_told_as_a_throw(playable):
    def throws(session):
        told = (events for at, events in enumerate(session.events) if session.actors[at] == CHANCE)
        return any(A_THROW.search(event.text.message) for events in told for event in events if event.text)

    assert tagged(playable, "dice") == showing(throws)


def test_the_games_of_simultaneous_moves_are_those_in_which_a_move_can_be_sealed(playable):
    def seals(session):
        seats = range(session.setup.players)
        return any(it.sealed_moves(seat) for it in session.positions for seat in seats if seat != it.mover)

    assert tagged(playable, "simultaneous-move") == showing(seals)


def test_the_team_games_are_those_that_two_of_four_win_together(real_catalog, playable):
    def won_by_pairs(game_id):
        return all(
            it.setup.players == 4 and it.result and len(it.result.winners) == 2 for it in playouts(game_id)
        )

    found_in_play = {game_id for game_id, it in real_catalog.portraits.items() if it.sharers > 1}
    teams = declaring("partners") | found_in_play | set(filter(won_by_pairs, games.ids()))
    assert tagged(playable, "teams") == teams


def test_the_print_sheet_is_among_the_needs_of_just_those_games_that_have_one(real_catalog):
    for entry in real_catalog.entries:
        assert ("print-sheet" in entry.needs) == offer_of(entry).printable, entry.id


def test_pencil_and_paper_are_enough_for_just_the_games_of_that_family(playable):
    enough = {entry.id for entry in playable if "pencil-and-paper" in entry.needs}
    assert enough == tagged(playable, "paper-and-pencil", kind="families") >= {"tris", "dormiglioni"}


def test_there_are_forty_mechanisms_each_in_a_group_and_in_a_playable_game(real_catalog, playable):
    mechanisms = [term for term in real_catalog.terms if term.kind == "mechanisms"]
    assert len(mechanisms) >= 40
    assert [term.id for term in mechanisms if not tagged(playable, term.id)] == []
    assert Counter(term.group for term in mechanisms).keys() == {group.id for group in real_catalog.groups}


def test_every_need_is_some_games(real_catalog):
    assert {need.id for need in real_catalog.needs} == {
        it for each in real_catalog.entries for it in each.needs
    }


def test_groups_needs_and_themes_are_in_both_languages(real_catalog):
    texts = [
        words for it in (*real_catalog.groups, *real_catalog.needs) for words in (it.name, it.definition)
    ]
    texts += [theme for entry in real_catalog.entries for theme in entry.themes]
    assert [words for words in texts if not (words.en and words.it)] == []


def test_every_playable_game_has_an_age_a_way_to_play_and_minutes_at_every_table(playable):
    for entry in playable:
        assert all([entry.age, entry.needs, *map(entry.minutes_at, entry.players)]), entry.id


def test_no_estimate_or_added_term_passes_for_the_magazines(real_catalog):
    for entry in real_catalog.entries:
        origins = {entry.provenance_of(fact).origin for fact in ESTIMATES if getattr(entry, fact)}
        assert origins <= {"model-labelled"}, entry.id
        for kind in TERM_KINDS:
            assert not set(entry.printed(kind)) & set(getattr(entry, ADDED[kind])), entry.id


def test_the_small_games_are_quick_and_the_great_ones_long_and_not_for_small_children(playable):
    entries = {entry.id: entry for entry in playable}
    for small in ("tris", "achi", "tapatan"):
        assert entries[small].minutes_range[1] < 10
    for great in ("shogi", "xiangqi", "inkognito"):
        assert entries[great].minutes_range[0] >= 30
        assert entries[great].age >= 10
    for childs in ("gute-freunde", "alle-voegel", "brontos", "rattenfaenger", "auto-hop"):
        assert entries[childs].age <= 6


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_method_that_readers_are_told_is_the_one_in_use(language):
    about = (BUILT_IN / "pages" / f"about.{language}.md.j2").read_text("utf-8")
    method = about.partition("{ #estimates }")[2].partition("\n## ")[0]
    assert list(map(int, re.findall(r"\d+", method))) == [TIMED, workload.MOVE, workload.DOUBLING]
    assert workload.SETTING_UP == 60
