"""The finder: its controls, its chips and its address. test_search_twins.py holds its answers."""

from urllib.parse import parse_qsl, urlencode, urlsplit

import pytest
from playwright.sync_api import expect

from catalog.reading import read_edition
from catalog.search import Query, answer, finder_index

FIELDS = {
    "family": "families",
    "objective": "objectives",
    "mechanism": "mechanisms",
    "publisher": "publishers",
    "designer": "designers",
    "size": "sizes",
    "need": "needs",
    "luck": "luck",
}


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
    params = [("mechanism", "movement"), ("players", "4"), ("year", "1988-"), ("q", "no memory")]
    page.goto(f"{url}catalog/?{urlencode(params)}")
    page.locator(".fg-facet .fg-finder__link").evaluate_all("all => all.forEach(it => it.click())")
    counts = page.eval_on_selector_all(
        ".fg-facet__row .fg-facet__option",
        "all => all.map(it => [it.closest('fieldset').dataset.facet, it.value, +it.lastChild.textContent])",
    )
    assert {facet for facet, _, count in counts if count} == {*FIELDS}
    for facet, value, count in counts:
        assert count == len(listed([*params, (facet, value)]).entries), (facet, value)


def test_options_can_be_all_wanted_or_any_or_ruled_out(page, url, listed):
    page.goto(f"{url}catalog/?mechanism=dice")
    option(page, "mechanism", "movement").click()
    page.locator("[data-facet=mechanism]").get_by_role("radio", name="any").check()
    page.get_by_role("button", name="Rule out Hidden information").click()
    assert page.url.endswith("?mechanism=dice,movement&mechanism=not:hidden-information")
    page.reload()
    assert shown(page) == ids(listed(address(page)))
    expect(page.locator("[data-facet=mechanism]").get_by_role("radio", name="any")).to_be_checked()


def test_the_mechanisms_are_in_view_on_a_laptop(new_page, url):
    page = new_page(viewport={"width": 1280, "height": 720})
    page.goto(f"{url}it/catalog/")
    expect(page.locator("[data-facet=mechanism] .fg-finder__link")).to_be_in_viewport(ratio=1)


def test_a_question_becomes_chips_and_each_result_says_why(page, url):
    page.goto(f"{url}catalog/?q=animals+xyzzy+for+my+5+year+old,+without+dice")
    expect(page.locator(".fg-finder__chip")).to_have_text(["“animals”", "Suits age 5", "Not: Dice rolling"])
    expect(page.locator("[data-part=remarks]")).to_contain_text("Left out “xyzzy”")
    why = page.locator("[data-entry=brontos] .fg-finder__why")
    expect(why).to_have_text("Theme: “animals” · From about age 5 · Not: Dice rolling")


@pytest.mark.parametrize(
    "question", ["for the family, without dice or cards", "mancala o scacchi in due, breve"]
)
def test_a_questions_chip_goes_alone_even_where_it_shares_its_words(page, url, question):
    page.goto(f"{url}catalog/?{urlencode({'q': question})}")
    chips = page.locator(".fg-finder__chip")
    before = chips.all_text_contents()
    assert len(before) > 2
    for at, gone in enumerate(before):
        chips.nth(at).click()
        assert sorted(chips.all_text_contents()) == sorted(set(before) - {gone})
        page.go_back()


def test_twelve_players_are_offered_two_tables(page, url, listed):
    page.goto(f"{url}catalog/?q=we+are+twelve,+with+dice")
    six = ids(listed([("players", "6"), ("mechanism", "dice")]))
    page.get_by_role("button", name=f"Split into two tables of 6: {len(six)} games").click()
    assert shown(page) == six


def test_two_to_four_ticked_games_lead_to_their_comparison(page, url):
    page.goto(f"{url}catalog/?q=mancala")
    page.get_by_role("checkbox", name="Compare Selus").check()
    expect(page.locator("[data-part=compare]")).to_be_hidden()
    page.fill("#finder [name=q]", "chess")
    for game in ("shogi", "xiangqi", "knight-court"):
        page.locator(f"[data-entry={game}] input").check()
    page.reload()
    expect(page.locator("[data-entry=tic-tac-chec] input")).to_be_disabled()
    link = page.get_by_role("link", name="Compare these 4")
    assert link.evaluate("it => it.href") == f"{url}compare/?games=selus,shogi,xiangqi,knight-court"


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
    page.get_by_role("button", name="Remove Dice rolling").click()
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
    page.get_by_role("button", name="Drop “6 players”: 1 game").click()
    assert shown(page) == ["hols-der-geier"]


def test_a_game_found_by_another_title_says_which(page, url):
    page.goto(f"{url}catalog/?q=in+bocca+al+lupo")
    expect(page.locator("[data-entry=hols-der-geier]")).to_contain_text("In bocca al lupo")
    assert address(page) == [("q", "in bocca al lupo")]


def test_a_choice_made_far_down_the_page_shows_its_first_result(page, url):
    page.goto(f"{url}catalog/")
    option(page, "designer", "leo-colovini").click()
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
