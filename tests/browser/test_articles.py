"""Issue 37's articles, as a reader uses them."""

from playwright.sync_api import expect

from catalog.reading import read_edition

SMALL_BOARDS = "issues/37/small-boards/"


def counts(page):
    parts = ("corner", "side", "centre", "total")
    return [int(page.inner_text(f"#grid [data-count={part}]")) for part in parts]


def test_the_grid_is_resized_by_keyboard_and_counts_what_it_draws(page, url):
    page.goto(url + SMALL_BOARDS)
    drawn = page.locator("#grid > svg g use")
    assert counts(page) == [9, 12, 4, 25]
    page.get_by_role("slider", name="Columns").press("End")
    page.get_by_role("slider", name="Rows").press("ArrowRight")
    assert (counts(page), drawn.count()) == ([52, 87, 36, 175], 175)
    expect(page.locator("#grid a:visible")).to_have_text("Small")
    page.get_by_role("checkbox", name="Sides").uncheck()
    assert (counts(page)[-1], drawn.count()) == (88, 88)


def test_without_scripts_the_grid_shows_its_25_places(new_page, url):
    page = new_page(java_script_enabled=False)
    page.goto(url + SMALL_BOARDS)
    assert [page.locator(f"#grid > svg .fg-grid__{it}").count() for it in ("corner", "side", "centre")] == [
        9,
        12,
        4,
    ]


def test_a_games_size_opens_the_finder_on_its_class(page, url):
    page.goto(f"{url}games/selus/")
    page.click("[data-fact=board] .fg-value a")
    expect(page.locator("[data-entry=tris]")).to_have_count(0)
    expect(page.locator("[data-entry=selus]")).to_be_visible()
    expect(page.locator("[data-facet=size] [aria-pressed=true]")).to_contain_text("Small")


def test_a_figure_plays_on_in_its_own_games_board(page, url):
    page.goto(f"{url}issues/37/miniature-chess/")
    page.locator("[data-record*=tic-tac-chec]").click()
    board = page.locator("fogliaccio-game[game=tic-tac-chec]")
    expect(board.get_by_role("log")).to_contain_text("a1", timeout=60_000)
    expect(board).to_be_in_viewport()


def test_no_page_of_issue_37_is_wider_than_a_phone(phone, url):
    (issue,) = (issue for issue in read_edition().issues if issue.id == "37")
    for address in [issue.address, *(issue.address_of(page) for page in issue.pages if page.article)]:
        phone.goto(f"{url}it/{address}")
        assert phone.evaluate("document.documentElement.scrollWidth") <= 360, address
