"""The finder: it agrees with `list`, and keeps its state in the address."""

import random
from urllib.parse import parse_qsl, urlencode, urlsplit

import pytest
from playwright.sync_api import expect

from catalog.model.names import fold, term_names
from catalog.reading import read_edition
from catalog.search import Query, answer, finder_index
from playable.core.errors import InputError

FIELDS = {
    "family": "families",
    "objective": "objectives",
    "mechanism": "mechanisms",
    "publisher": "publishers",
    "designer": "designers",
    "size": "sizes",
    "length": "lengths",
    "luck": "luck",
}
ODD_TEXTS = [
    "ẞ Straße",
    "İstanbul ıI",
    "ΟΔΟΣ",
    "将棋",
    "ｇｏ",
    "æØł",
    "🎲",
    "!",
    " ? ",
    "a_b",
    "²",
    "constructor",
]


@pytest.fixture(scope="module")
def catalog():
    return read_edition()


@pytest.fixture(scope="module")
def listed(catalog):
    """What `list` answers to the parameters of an address."""
    index = finder_index(catalog)

    def ask(params):
        last = dict(params)
        query = Query(
            **{field: [value for name, value in params if name == facet] for facet, field in FIELDS.items()},
            players=int(last["players"]) if "players" in last else None,
            year=last.get("year", ""),
            playable="playable" in last,
            text=last.get("q", ""),
        )
        return answer(catalog, query, index)

    return ask


def shown(page):
    return page.eval_on_selector_all("[data-entry]", "cards => cards.map(card => card.dataset.entry)")


def address(page):
    return parse_qsl(urlsplit(page.url).query)


def ids(found):
    return [entry.id for entry in found.entries]


def option(page, facet, value):
    return page.locator(f"[data-facet={facet}] button[value='{value}']")


def some_text(dice, entry):
    titles = [entry.title, *entry.other_names, *(edition.title for edition in entry.editions)]
    word = dice.choice(entry.articles["it"].summary.split())
    text = dice.choice([*titles, entry.title, word, *entry.designers, *entry.mechanisms[:1]])
    at = dice.randrange(len(text))
    head, tail = text[:at], text[at:]
    typos = [head + tail[1:], head + "e" + tail, head + "x" + tail[1:], head + tail[1::-1] + tail[2:]]
    return dice.choice([text.upper(), head, tail, f"{tail} {head}", *typos])


def some_params(dice, catalog):
    entry = dice.choice(catalog.entries)
    terms = {(term.kind, term.id): term_names(term) for term in catalog.terms}
    year = entry.year or 1989
    choices = [
        *(
            (facet, dice.choice(terms[kind, term]).upper())
            for facet, kind in list(FIELDS.items())[:3]
            for term in getattr(entry, kind)
        ),
        *(("designer", dice.choice([name, name.split()[-1]])) for name in entry.designers),
        ("publisher", entry.publisher or "Nobody"),
        ("players", str(dice.randint(1, 7))),
        ("year", dice.choice([f"{year}", f"{year}-", f"-{year}", f"{year - 1}–{year + 1}", f"{year}-1988"])),
        ("size", dice.choice(["micro", "Piccola", "normal", "LARGE", "huge"])),
        ("playable", "1"),
    ]
    text = [("q", some_text(dice, entry))] if dice.random() < 0.7 else []
    return text + dice.sample(choices, dice.choice([0, 0, 1] if text else [1, 2, 3]))


def test_the_page_agrees_with_list_on_seeded_queries(page, url, catalog, listed):
    dice = random.Random(2)
    queries = [some_params(dice, catalog) for _ in range(500)] + [[("q", text)] for text in ODD_TEXTS]
    page.goto(f"{url}catalog/")
    seen = page.evaluate(
        """async (queries) => {
            const { fold } = await import("../assets/finder-match.js");
            const part = (name) => document.querySelector(`[data-part=${name}]`);
            const index = JSON.parse(part("index").textContent);
            return queries.map((query) => {
                history.replaceState(null, "", `?${query}`);
                dispatchEvent(new PopStateEvent("popstate"));
                const cards = [...document.querySelectorAll("[data-entry]")];
                return {
                    refused: !part("unknown").hidden,
                    ids: cards.map((card) => card.dataset.entry),
                    via: cards.map((card) => card.querySelector(".fg-finder__via")?.textContent ?? ""),
                    typo: !part("typo").hidden,
                    folded: fold(index, new URLSearchParams(query).get("q") ?? ""),
                };
            });
        }""",
        [urlencode(params) for params in queries],
    )
    for params, result in zip(queries, seen, strict=True):
        assert result["folded"] == fold(dict(params).get("q", "")), params
        if result["refused"]:
            with pytest.raises(InputError):
                listed(params)
            continue
        found = listed(params)
        assert (result["ids"], result["typo"]) == (ids(found), found.forgave_typo and bool(ids(found))), (
            params
        )
        notes = [f"Found under the title “{found.via[it]}”" if it in found.via else "" for it in ids(found)]
        assert result["via"] == notes, params
    # The queries reach every kind of outcome.
    assert sum(0 < len(result["ids"]) < 50 for result in seen) > 300
    assert all(sum(bool(it[key]) for it in seen) > 10 for key in ("refused", "typo"))


def test_typing_finds_a_game_whatever_the_accents_and_loads_no_python(page, url):
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    page.goto(f"{url}catalog/")
    for text, first in {
        "vogel": "alle-voegel",
        "kuche": "in-teufels-kueche",
        "teufels kueche": "in-teufels-kueche",
        "hols der geier": "hols-der-geier",
        "go": "go",
    }.items():
        page.locator("#finder [name=q]").clear()
        page.locator("#finder [name=q]").press_sequentially(text)
        assert (shown(page)[0], address(page)) == (first, [("q", text)])
    assert [request for request in requests if "/play/" in request] == []


def test_every_count_is_what_choosing_that_option_gives(page, url, listed):
    params = [("mechanism", "movement"), ("players", "4"), ("year", "1988-")]
    page.goto(f"{url}catalog/?{urlencode(params)}")
    counts = page.eval_on_selector_all(
        ".fg-facet__option",
        "all => all.map(it => [it.closest('fieldset').dataset.facet, it.value, +it.lastChild.textContent])",
    )
    assert {facet for facet, _, count in counts if count} == {*FIELDS, "players"}
    for facet, value, count in counts:
        assert count == len(listed([*params, (facet, value)]).entries), (facet, value)
    until_1989 = len(listed([*params, ("year", "1988-1989")]).entries)
    expect(page.locator("[name=until] option[value='1989']")).to_have_text(f"1989 ({until_1989})")
    playable = len(listed([*params, ("playable", "1")]).entries)
    expect(page.locator("[data-part=playable]")).to_have_text(str(playable))


def test_choices_go_into_the_address_and_back_and_forward_walk_them(page, url, listed):
    page.goto(f"{url}catalog/")
    steps = [[]]
    for choose in (
        option(page, "mechanism", "dice").click,
        option(page, "mechanism", "movement").click,
        option(page, "players", 4).click,
        lambda: page.select_option("[name=until]", "1989"),
        lambda: page.locator("#finder [name=q]").press_sequentially("auto"),
        page.get_by_role("switch").click,
    ):
        choose()
        steps.append(address(page))
    assert urlencode(steps[-1]) == "mechanism=dice&mechanism=movement&players=4&year=-1989&playable=1&q=auto"
    for params in reversed(steps[:-1]):
        page.go_back()
        assert (address(page), shown(page)) == (params, ids(listed(params)))
    expect(page.locator("#finder [name=q]")).to_have_value("")
    page.go_forward()
    page.reload()
    assert shown(page) == ids(listed(steps[1]))
    expect(option(page, "mechanism", "dice")).to_have_attribute("aria-pressed", "true")


def test_a_chip_removes_its_filter_alone(page, url):
    page.goto(f"{url}catalog/?mechanism=Dadi&players=4")
    page.get_by_role("button", name="Remove Mechanism Dice rolling").click()
    assert address(page) == [("players", "4")]
    page.get_by_role("button", name="Clear all").click()
    assert (address(page), len(shown(page))) == ([], len(read_edition().entries))


def test_an_unknown_term_is_named_as_text_with_the_nearest_one(page, url):
    page.goto(f"{url}catalog/?mechanism=stakcing&family=<b>x</b>&year=soon&designer=constructor")
    for value in ("stakcing", "<b>x</b>", "soon", "constructor"):
        expect(page.locator("[data-part=unknown]")).to_contain_text(f"“{value}”")
    page.get_by_role("button", name="Did you mean").click()
    assert address(page) == [("mechanism", "stacking")]
    expect(page.locator("[data-part=unknown]")).to_be_hidden()


def test_an_empty_result_offers_the_filter_to_drop(page, url):
    page.goto(f"{url}catalog/?q=geier&players=6")
    assert shown(page) == []
    page.get_by_role("button", name="Without 6 players: 1 game").click()
    assert shown(page) == ["hols-der-geier"]


def test_a_link_with_text_is_not_taken_over_by_the_themes_search(page, url):
    page.goto(f"{url}catalog/?q=in+bocca+al+lupo")
    expect(page.locator("#__search")).not_to_be_checked()
    expect(page.locator("[data-entry=hols-der-geier]")).to_contain_text("In bocca al lupo")
    assert address(page) == [("q", "in bocca al lupo")]


def test_a_choice_made_far_down_the_page_shows_its_first_result(page, url):
    page.goto(f"{url}catalog/")
    page.locator("[data-entry=orbit]").scroll_into_view_if_needed()
    option(page, "mechanism", "movement").click()
    expect(page.locator("[data-entry]").first).to_be_in_viewport()


def test_switching_language_keeps_the_filters(page, url):
    page.goto(f"{url}catalog/")
    option(page, "mechanism", "dice").click()
    before = shown(page)
    page.click("[data-language-switch]")
    page.wait_for_url(f"{url}it/catalog/?mechanism=dice")
    assert shown(page) == before
    expect(page.locator("[data-part=total]")).to_have_text(f"{len(before)} giochi")
    expect(option(page, "mechanism", "dice")).to_contain_text("Lancio dadi")


def test_on_a_phone_results_come_first_and_the_filters_fold_away(phone, url):
    phone.goto(f"{url}it/catalog/")
    expect(phone.locator("[data-entry]").first).to_be_in_viewport(ratio=1)
    expect(phone.locator("#filters")).to_be_hidden()
    phone.get_by_role("button", name="Filtri").tap()
    option(phone, "players", 1).tap()
    assert phone.evaluate("document.documentElement.scrollWidth") == 360
    phone.locator("[data-part=done]").tap()
    expect(phone.locator("#filters")).to_be_hidden()
    expect(phone.locator("[data-entry=holyominoes]")).to_be_in_viewport()


def test_without_javascript_every_card_shows(new_page, url):
    page = new_page(java_script_enabled=False)
    page.goto(f"{url}catalog/?q=go")
    expect(page.locator("[data-entry]:visible")).to_have_count(len(read_edition().entries))
    expect(page.locator("#finder [name=q]")).to_be_hidden()


def test_opened_from_a_file_the_page_says_why_it_cannot_search(page, site):
    page.goto((site / "catalog" / "index.html").as_uri())
    expect(page.get_by_text("Searching needs JavaScript")).to_be_visible()
    expect(page.locator("[data-entry]:visible")).to_have_count(len(read_edition().entries))
