"""The catalog that ships."""

import re

import pytest

from catalog.model import LANGUAGES, TERM_KINDS
from catalog.reading import read_edition
from playable import games
from playable.host.opening import new_table


def test_the_catalog_passes_its_own_check_with_every_figure_drawn(real_catalog):
    assert read_edition(played=True) == real_catalog


def test_the_two_texts_give_fifty_entries_and_the_ludography_runs_from_74_to_101(real_catalog):
    assert sum(entry.magazine is not None for entry in real_catalog.entries) >= 50
    assert {entry.number for entry in real_catalog.entries} >= set(range(74, 102))


def test_every_entry_has_its_own_summary_in_both_languages(real_catalog):
    summaries = [entry.articles[language].summary for entry in real_catalog.entries for language in LANGUAGES]
    assert all(summaries)
    assert len(set(summaries)) == len(summaries)


def test_every_entry_is_classified(real_catalog):
    needed = ("families", "objectives")
    assert [(it.id, fact) for it in real_catalog.entries for fact in needed if not getattr(it, fact)] == []


def test_every_term_is_named_and_defined_in_both_languages(real_catalog):
    for term in real_catalog.terms:
        assert all((term.name.en, term.name.it, term.definition.en, term.definition.it)), term.id


def test_every_term_is_used_unless_the_magazine_defines_it(real_catalog):
    used = {(kind, term) for it in real_catalog.entries for kind in TERM_KINDS for term in it.terms(kind)}
    unused = [term for term in real_catalog.terms if (term.kind, term.id) not in used]
    assert [term.id for term in unused if term.status != "defined"] == []


def test_every_game_has_an_entry_with_five_lines_in_both_languages(real_catalog):
    playable = [entry for entry in real_catalog.entries if entry.playable]
    assert sorted(entry.id for entry in playable) == games.ids()
    for entry in playable:
        assert [len(entry.articles[language].how_to_play) for language in LANGUAGES] == [5, 5], entry.id


def page(catalog, game, language):
    (article,) = (entry.articles[language] for entry in catalog.entries if entry.id == game)
    return "\n".join([*article.how_to_play, *(section.markdown for section in article.sections)])


@pytest.mark.parametrize(
    ("game", "english", "italian"),
    [
        ("pferd-von-troja", "colours go by seat", "i colori seguono l’ordine di turno"),
        ("drago-rosso", "costs a player a turn", "ci rimette il turno"),
        ("jagd-der-vampire", "serves for the castle and the prison", "per il castello e la prigione"),
        ("spion-und-spion", "one trap of your choice, not all", "una sola, a scelta, e non tutte"),
        ("generalowsky", "Moscow at the centre", "Mosca al centro"),
        ("generalowsky", "sum of your throws must not pass", "somma dei tiri non deve superare"),
        ("generalowsky", "as many cities as it shows", "di quante città indica"),
        ("inkognito", "microfilm", "microfilm"),
        ("geheimnis-der-schatzinsel", "Black Dog", "Cane Nero"),
    ],
)
def test_a_page_says_in_both_languages_what_its_board_cannot(real_catalog, game, english, italian):
    assert english in page(real_catalog, game, "en")
    assert italian in page(real_catalog, game, "it")


SCENES = {"caterpillar": "Caterpillar|Brucaliffo", "twins": "Twins|Pinco"}


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(
    ("game", "figure"),
    [
        ("twiddeldum", 0),
        ("african-queen", 0),
        ("african-queen", 1),
        ("dueling-archbishops", 0),
        ("farook", 1),
        ("knight-court", 0),
        ("picaria", 2),
        ("tic-tac-chec", 1),
        ("verbotene-stadt", 0),
    ],
)
def test_a_caption_that_lists_moves_names_every_destination(real_catalog, game, figure, language):
    source = re.findall(r"```figure\n(.*?)```", page(real_catalog, game, language), re.DOTALL)[figure]
    fields = dict(line.split(": ", 1) for line in source.splitlines())
    session = new_table(games.load(game), fields).match.session
    session.play_all(fields.get("moves", "").split())
    moves = [move.split("-") for move in session.position.moves() if move not in ("draw", "stop")]
    ends = [move[-1] for move in moves if move[0] == fields.get("choose", move[0])]
    assert ends
    assert [end for end in ends if not re.search(rf"\b({SCENES.get(end, end)})\b", fields["caption"])] == []
