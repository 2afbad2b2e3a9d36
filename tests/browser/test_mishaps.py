"""Trouble that comes in mid-game."""

from playwright.sync_api import expect

from tests.browser.boards import log, notice, press, reload, settle, sit_down

NO_ROOM = "() => { Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError'); }; }"


def in_mid_game(page, url, query="seats=human,human&pace=0"):
    sit_down(page, f"{url}games/achi/?{query}")
    press(page, "b2")
    return log(page)


def kill_python(page):
    worker = next(worker for worker in reversed(page.workers) if worker.url.endswith("/worker.js"))
    with worker.expect_event("close"):
        worker.evaluate("setTimeout(() => { throw new Error('a crash'); })")


def test_a_failed_download_keeps_the_game(page, url):
    before = in_mid_game(page, url)
    for lost in ("**/element.js", "**/games/achi-*.bin"):
        page.context.route(lost, lambda route: route.abort())
        assert reload(page) == "error"
        assert "could not be downloaded" in notice(page)
        page.context.unroute(lost)
        page.click(".fg-retry")
        expect(page.locator(".fg-log li")).to_have_text(before)


def test_a_worker_killed_on_the_computers_turn_keeps_the_game_even_with_no_storage(page, url):
    sit_down(page, f"{url}games/achi/?seats=human,easy&pace=10")
    page.evaluate(NO_ROOM)
    page.click("[data-pick=b2]")
    expect(page.locator(".fg-log li")).to_have_count(1)
    kill_python(page)
    if settle(page) == "error":  # it died with a request in hand
        page.click(".fg-retry")
    expect(page.locator(".fg-log li")).to_have_count(2)
    assert "b2" in log(page)[0]


def test_a_board_that_instant_navigation_swaps_out_and_in_goes_on(page, url):
    before = in_mid_game(page, url)
    page.evaluate(
        """async () => {
          const fresh = new DOMParser().parseFromString(await (await fetch(location)).text(), "text/html");
          document.querySelector("fogliaccio-game").replaceWith(fresh.querySelector("fogliaccio-game"));
        }"""
    )
    expect(page.locator(".fg-log li")).to_have_text(before)
    settle(page)
    press(page, "a1")
    assert len(log(page)) == 2


def test_a_save_that_cannot_be_reopened_after_a_crash_is_not_replaced_by_the_new_game(page, url):
    games = "Object.keys(localStorage).filter((key) => key.includes(':game:'))"
    in_mid_game(page, url)
    page.evaluate(f"for (const key of {games}) localStorage[key] = localStorage[key].replace('wins', 'wi')")
    (damaged,) = page.evaluate(f"{games}.map((key) => localStorage[key])")
    kill_python(page)
    assert "damaged" in notice(page)
    settle(page)
    press(page, "c3")
    kept = page.evaluate(f"{games}.map((key) => localStorage[key])")
    assert (len(kept), damaged in kept) == (2, True)
