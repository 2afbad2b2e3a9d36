import pytest

from catalog.model.names import slug
from catalog.search import Query, answer, select
from playable.core.errors import InputError


@pytest.fixture(scope="module")
def find(real_catalog, real_index):
    return lambda **asked: [entry.id for entry in answer(real_catalog, Query(**asked), real_index).entries]


@pytest.mark.parametrize(
    ("text", "first"),
    [
        ("vogel", "alle-voegel"),
        ("VÖGEL", "alle-voegel"),
        ("kuche", "in-teufels-kueche"),
        ("teufels kueche", "in-teufels-kueche"),
        ("hols der geier", "hols-der-geier"),
        ("Hol’s der Geier!", "hols-der-geier"),
        ("geier hols", "hols-der-geier"),
        ("autohop", "auto-hop"),
        ("in bocca al lupo", "hols-der-geier"),
        ("yukel", "auto-hop"),
        ("tris", "tris"),
        ("inkog", "inkognito"),
        ("gomok", "gomoku"),
    ],
)
def test_a_text_finds_its_game_first(find, text, first):
    assert find(text=text)[0] == first


def test_go_does_not_drown_in_longer_words(find):
    assert find(text="go")[0] == "go"
    assert not {"pogo", "drago-rosso"} & set(find(text="go"))


def test_every_title_of_every_edition_finds_its_game(find, real_catalog):
    for entry in real_catalog.entries:
        assert find(text=entry.title)[0] == entry.id
        for title in (*entry.other_names, *(edition.title for edition in entry.editions)):
            assert entry.id in find(text=title), title


def test_a_term_is_found_in_either_language(find):
    assert set(find(mechanisms=["dice"])) <= set(find(text="dadi")) & set(find(text="dice"))
    assert "auto-hop" in find(text="dadi")


def test_a_word_is_found_inside_a_compound_title(find):
    assert {"osterinsel", "schatzinsel"} <= set(find(text="insel"))


@pytest.mark.parametrize("typed", ["inkognto", "inkogniito", "inkogmito", "inkongito", "nikognito"])
def test_one_typo_is_forgiven(real_catalog, real_index, typed):
    found = answer(real_catalog, Query(text=typed), real_index)
    assert (found.entries[0].id, found.finding.mended) == ("inkognito", [(typed, "inkognito")])


@pytest.mark.parametrize("typed", ["inkgonto", "1887", "???", "a", "the"])
def test_two_typos_a_wrong_year_or_a_mere_article_find_nothing(find, typed):
    assert find(text=typed) == []


def test_no_typo_is_assumed_where_something_matches_exactly(folder):
    folder.write("a/entry.yaml", "title: Pogo")
    folder.write("b/entry.yaml", "title: Logo\nplayers: 3")
    catalog = folder.load()
    assert [entry.id for entry in select(catalog, Query(text="pogo"))] == ["a"]
    assert select(catalog, Query(text="pogo", players=3)) == []


def test_a_title_outranks_an_edition_a_fact_and_a_summary(folder):
    folder.write("a/entry.yaml", "title: A")
    folder.write("a/en.md", "About a wolf.")
    folder.write("b/entry.yaml", "title: B\ndesigners: Ada Wolf")
    folder.write("c/entry.yaml", "title: C\neditions: {title: Big Wolf}")
    folder.write("d/entry.yaml", "title: Wolf Pack")
    found = answer(folder.load(), Query(text="wolf"))
    assert [entry.id for entry in found.entries] == ["d", "c", "b", "a"]


def test_filters_combine(find, real_catalog):
    expected = [
        entry.id
        for entry in real_catalog.entries
        if {"dice", "movement"} <= set(entry.found_under("mechanisms"))
        and 5 in entry.players
        and entry.year in (1987, 1988)
    ]
    assert "auto-hop" in expected
    assert find(mechanisms=["Dadi", "movement"], players=5, year="1987-1988") == expected


def test_a_filter_takes_all_of_any_of_and_not(find):
    dice, cards, every = (set(find(mechanisms=it)) for it in (["dice"], ["cards"], []))
    assert dice - cards
    assert cards - dice
    assert set(find(mechanisms=["dadi,carte"])) == dice | cards
    assert set(find(mechanisms=["dice", "not:cards"])) == dice - cards
    assert set(find(mechanisms=["not:dice,cards"])) == every - dice - cards
    assert set(find(mechanisms=["dice,family:chess"])) == dice | set(find(families=["chess"]))


def test_a_person_is_named_in_full_by_surname_or_by_pseudonym(find):
    assert len(find(designers=["Alex Randolph"])) >= 28
    for name in ("alex-randolph", "RANDOLPH", "H.H. Yukel"):
        assert find(designers=[name]) == find(designers=["Alex Randolph"])


@pytest.mark.parametrize(
    ("year", "ids"),
    [("1990", "b"), ("1990-", "bc"), ("-1990", "ab"), ("1990 – 1991", "bc"), ("-600--400", "a")],
)
def test_a_range_of_years_may_be_open_and_leaves_out_unknown_years(folder, year, ids):
    for name, made in zip("abc", (-500, 1990, 1991), strict=True):
        folder.write(f"{name}/entry.yaml", f"title: {name}\nyear: {made}")
    assert "".join(entry.id for entry in select(folder.load(), Query(year=year))) == ids


@pytest.mark.parametrize(
    ("asked", "message"),
    [
        ({"mechanisms": ["dise"]}, "no mechanism called “dise”. Nearest: dice"),
        ({"families": ["stacking"]}, "--mechanism stacking"),
        ({"publishers": ["Ravensberg"]}, "Nearest: ravensburger"),
        ({"year": "1989-1987"}, "run backwards"),
        ({"year": "eighties"}, "not a range of years"),
        ({"players": 0}, "not a number of players"),
        ({"mechanisms": ["not:dice,stakcing"]}, "no mechanism called “stakcing”"),
        ({"minutes": "soon"}, "not a range of minutes"),
        ({"text": "a" * 201}, "limit of 200"),
    ],
)
def test_a_bad_query_is_told_why(find, asked, message):
    with pytest.raises(InputError, match=message):
        find(**asked)


@pytest.mark.parametrize(
    ("name", "expected"),
    [("Schmidt  Spiele", "schmidt-spiele"), ("Éditions Größe/Ø", "editions-grosse-o"), ("将棋", "将棋")],
)
def test_a_slug_has_no_case_accents_or_signs(name, expected):
    assert slug(name) == expected


def test_long_or_wordless_names_get_short_distinct_slugs():
    slugs = [slug(name) for name in ("..", "?", "é" * 200, "é" * 199 + "x", "棋" * 200)]
    assert len(set(slugs)) == 5
    assert all(0 < len(each.encode()) <= 60 and "." not in each for each in slugs)
