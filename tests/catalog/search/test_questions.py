"""How a question is read, and what is done with the words that are left."""

import pytest

from catalog.search import Query, answer, finder_index
from catalog.search.conditions import condition_of
from catalog.search.question import ROLES, read
from tests.catalog.search.questions import READINGS


@pytest.fixture(scope="module")
def ask(real_catalog, real_index):
    return lambda text, **filters: answer(real_catalog, Query(text=text, **filters), real_index)


def ids(found):
    return [entry.id for entry in found.entries]


def conditions(index, meaning):
    return [condition_of(index, *part.split("=")) for part in meaning.split("&")]


@pytest.mark.parametrize("meaning", READINGS)
def test_a_question_is_read_as_filters_with_no_word_left_over(real_index, meaning):
    for question in READINGS[meaning]:
        reading = read(real_index, question)
        assert (reading.conditions, reading.unknown) == (conditions(real_index, meaning), []), question


def test_every_phrase_without_a_number_means_something(real_index):
    for meaning in {rule["meaning"] for rule in real_index["rules"]} - {*ROLES}:
        assert "{" in meaning or all(conditions(real_index, meaning.replace(" / ", "&"))), meaning


@pytest.mark.parametrize(
    ("question", "among", "not_among"),
    [
        ("a bluffing game for four", "inkognito verbotene-stadt", "tris auto-hop"),
        ("qualcosa per mia figlia di 5 anni", "auto-hop brontos", "shogi inkognito"),
        ("we only have a pencil", "tris dormiglioni", "shogi caramba"),
        ("giochi con gli animali", "gute-freunde brontos", "go orbit"),
        ("Japanese games", "shogi gomoku", "xiangqi oware"),
        ("games about space", "orbit", "auto-hop generalowsky"),
        ("games in teams", "inkognito drop-everything", "generalowsky eureka"),
        ("giochi in cui si catturano i pezzi", "go oware shogi", "tris"),
        ("forbidden city", "verbotene-stadt", "meridian"),
        ("cannons", "xiangqi", "shogi"),
        ("like tic tac toe", "achi gomoku", "caramba inkognito"),
        ("like checkers", "african-queen", "tris"),
        ("9×9", "shogi go", "tris"),
        ("a puzzle with no luck", "holyominoes", "orbit"),
        ("uses cards, 1992", "verbotene-stadt fermate-colombo", "hols-der-geier"),
        ("a treasure hunt", "schatzinsel jagd-der-vampire", "caramba"),
        ("we hate being knocked about, so something friendly and cooperative", "rattenfaenger", "go"),
        ("drop ever", "drop-everything", "tris"),
        ("teufles kuehce", "in-teufels-kueche", "tris"),
    ],
)
def test_a_question_finds_what_a_reader_expects(ask, question, among, not_among):
    found = set(ids(ask(question)))
    assert (set(among.split()) - found, set(not_among.split()) & found) == (set(), set())


def test_minutes_are_those_at_the_table_asked_for(folder):
    folder.write("a/entry.yaml", "{title: Uno, players: 2-4, minutes: {2: 10, 3: 20, 4: 30}}")
    edition = folder.load()
    for question, found in {"15 minutes": ["a"], "15 minutes for two": ["a"], "15 minutes for 4": []}.items():
        assert ids(answer(edition, Query(text=question))) == found, question


def test_what_is_unknown_is_neither_affirmed_nor_denied(folder):
    folder.write("a/entry.yaml", "{title: Alfa, year: 1975}")
    assert ids(answer(folder.load(), Query(text="not from the 80s"))) == ["a"]


def test_a_word_that_matches_nothing_or_would_empty_the_answer_is_left_out_and_named(ask):
    for word in ("xyzzy", "cannons"):
        found = ask(f"{word} for six")
        assert (ids(found), found.finding.left_out) == (ids(ask("for six")), [word])
    assert (ids(ask("xyzzy")), ask("xyzzy").finding.left_out) == ([], ["xyzzy"])


def test_a_word_in_passing_counts_only_where_nothing_else_does(folder):
    folder.write("a/entry.yaml", "{title: Alfa, players: 2}")
    folder.write("a/en.md", "A game.\n\n## Rules\n\nA lantern and a wolf.")
    folder.write("b/entry.yaml", "{title: Beta, players: 2}")
    folder.write("b/en.md", "A game.\n\n## Rules\n\nWolf meets wolf, and one wolf leaves.")
    edition = folder.load()
    for question, found in {"wolf": "b", "lantern": "a", "lantern for two": "ab"}.items():
        assert "".join(ids(answer(edition, Query(text=question)))) == found, question


def test_a_denial_between_two_cues_parts_them(real_index):
    changing = conditions(real_index, "mechanism=board-manipulation")
    assert read(real_index, "a map that will shift").conditions == changing
    assert changing[0] not in read(real_index, "a map that will not shift").conditions


@pytest.fixture
def meadow(folder):
    folder.write(
        "vocabulary.yaml",
        """\
mechanisms:
  jumping: {name: Jumping, definition: Hop., status: used}
  movement: {name: Movement, definition: Go., status: used}
""",
    )
    games = {
        "a": ("dice", "Rabbits nibble clover in a meadow."),
        "b": ("dice", "Trains cross a desert."),
        "c": ("jumping", "Fleas in a circus."),
        **dict.fromkeys("defgh", ("movement", "Plain.")),
    }
    for key, (mechanism, summary) in games.items():
        folder.write(f"{key}/entry.yaml", f"{{title: Z{key}z, players: 2, mechanisms: [{mechanism}]}}")
        folder.write(f"{key}/en.md", f"{summary}\n\n## Rules\n\nNone.")
    return folder.load()


@pytest.mark.parametrize(
    ("question", "found", "partly"),
    [
        ("dice and trains", "b", False),
        ("dice and trains for two", "ba", False),  # beside two conditions, one word only sets the order
        ("dice in the desert, said the rabbits", "ab", False),  # scattered words choose nothing
        ("rabbits that jump on clover", "ac", False),  # its text outweighs a word taken for a term
        ("I would like one with dice and also jumping", "cab", True),  # the rarer term first
        ("I would like one with jumping and also movement", "c", True),  # a common term is not enough
        ("dice and jumping", "", False),
        ("I would like one with dice and jumping for five", "", False),
        ("rabbits that jump on clover, for five", "", False),
    ],
)
def test_most_of_a_description_is_enough_but_a_number_must_hold(meadow, question, found, partly):
    got = answer(meadow, Query(text=question))
    assert ("".join(ids(got)), got.finding.partly) == (found, partly)


def test_with_no_match_each_condition_to_drop_is_given_with_its_count(ask):
    found = ask("pirates for six")
    assert ids(found) == []
    assert [(way.condition.tests[0].value, way.games) for way in found.ways] == [
        ("pirates", len(ids(ask("for six")))),
        ("6", len(ids(ask("pirates")))),
    ]


@pytest.mark.parametrize(("people", "tables", "seats"), [(12, 2, "6"), (9, 2, "4-5"), (18, 3, "6")])
def test_more_players_than_any_game_seats_are_split_into_tables(ask, people, tables, seats):
    for found in (ask(f"we are {people}"), ask("", players=people)):
        way = found.ways[0]
        assert (way.tables, way.games) == (tables, len(ids(ask("", players=seats))))


def test_an_editors_terms_and_phrases_are_read(folder):
    folder.write(
        "vocabulary.yaml",
        """\
mechanisms:
  flicking: {name: {en: Flicking, it: Schicchera}, definition: Flick it., status: used}
phrases:
  mechanism=flicking&minutes=-{a}: ["<1-60> [minute] (pub|bar) round"]
  nothing: [gosh]
""",
    )
    index = finder_index(folder.load())
    assert read(index, "senza schicchere").conditions == conditions(index, "mechanism=not:flicking")
    reading = read(index, "gosh, a five minute pub round")
    assert (reading.conditions, reading.unknown) == (conditions(index, "mechanism=flicking&minutes=-5"), [])


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("mechanism=dise: [bones]", "“dise” means nothing as mechanism"),
        ("player=2: [a pair]", "no filter called “player”"),
        ("players=many: [a mob]", "“many” means nothing as players"),
        ('players=2: ["(a|one pair"]', "brackets"),
        ('players=2: ["a ~ pair ~ of us"]', "the ~"),
        ('players=2: ["(a ~ pair)"]', "brackets"),
        ('players=2: ["?"]', "no words"),
    ],
)
def test_a_bad_phrase_is_a_fault_with_its_line(folder, line, cause):
    folder.write("vocabulary.yaml", f"phrases:\n  {line}\n")
    fault = folder.fault()
    assert (fault.line, cause in fault.cause) == (2, True)
