"""No game is ever lost: what is played stays in My games until its owner deletes it."""

import json
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect

from catalog.serve.server import serving
from tests.browser.boards import (
    begin,
    control,
    link,
    log,
    moves,
    notice,
    on_screen,
    picks,
    press,
    prompt,
    reload,
    set_up,
    settle,
    sit_down,
)

TWO = "seats=human,human&pace=0"
# Until not one more character fits.
FILL = """() => {
  const fill = (key, text) => { try { localStorage.setItem(key, text); return true; } catch {} };
  fill("filler", "");
  for (let size = 1 << 22; size >= 1; size >>= 1) fill(`filler ${size}`, "x".repeat(size));
  while (fill("filler", `${localStorage.filler}x`));
}"""
BLOCKED = """for (const store of ["localStorage", "sessionStorage", "indexedDB"])
  Object.defineProperty(window, store, { get() { throw new DOMException("", "SecurityError"); } });"""


def listed(page, url):
    """The addresses that resume each saved game, in the page's order."""
    page.goto(f"{url}my-games/")
    page.wait_for_selector("[data-part=played] b")
    return page.eval_on_selector_all("[data-saved]", "(all) => all.map((link) => link.href)")


def logs_kept(context, url):
    """The log of every saved game, resumed from the list in a tab that has never played."""
    tab, logs = context.new_page(), []
    for address in listed(tab, url):
        sit_down(tab, f"{address}&pace=0")
        logs.append(log(tab))
    tab.close()
    return logs


def downloaded(page, selector):
    with page.expect_download() as download:
        page.click(selector)
    return download.value.path()


def restore(page, file):
    page.evaluate("document.querySelector('[data-part=notice]').replaceChildren()")
    page.set_input_files("[data-part=file]", file)
    return page.wait_for_selector("[data-part=notice]:not(:empty)").text_content().strip()


def test_every_game_with_a_move_is_listed_unfinished_first_and_the_page_resumes_the_latest(page, url):
    page.add_init_script("navigator.storage.persist = async () => (sessionStorage.asked = true);")
    sit_down(page, f"{url}games/tris/?{TWO}")
    assert not page.evaluate("sessionStorage.asked")
    set_up(page, ["human", "human"])
    press(page, "b2")
    assert page.evaluate("sessionStorage.asked")
    first = log(page)
    set_up(page)
    press(page, "a1", "b1", "a2", "b2", "a3")
    won = log(page)
    control(page, "rematch")
    press(page, "c3", "c1")
    latest = log(page)
    set_up(page)

    assert logs_kept(page.context, url) == [latest, first, won]
    tab = page.context.new_page()
    sit_down(tab, f"{url}games/tris/")
    assert log(tab) == latest
    listed(tab, url)
    assert tab.text_content("[data-part=played]") == "3 games played"
    assert tab.locator(".fg-save [data-part=status]").all_text_contents() == ["In progress"] * 2 + [
        "Finished"
    ]
    expect(tab.locator(".fg-save img[src^='data:image/svg']")).to_have_count(3)
    assert not [worker for worker in tab.workers if worker.url.endswith("/worker.js")]

    tab.locator(".fg-save [data-part=delete]").first.click()
    tab.click("dialog [value=cancel]")
    gone = tab.get_attribute("[data-saved=tris]", "href")
    tab.locator(".fg-save [data-part=delete]").first.click()
    tab.click("dialog [value=delete]")
    assert logs_kept(page.context, url) == [first, won]
    sit_down(tab, f"{url}my-games/{gone}")
    assert "no longer saved" in notice(tab)


def test_figures_and_playing_on_from_an_earlier_move_leave_the_game_as_it_was(page, url):
    sit_down(page, f"{url}games/achi/?{TWO}")
    press(page, "b2", "a1")
    begun = log(page)
    for figure in page.locator("[data-record]").all()[:2]:
        before = log(page)
        figure.click()
        expect(page.locator(".fg-log li")).not_to_have_text(before)
    sit_down(page, f"{url}games/tris/?{TWO}")
    press(page, "a1", "b1", "a2", "b2", "a3")
    whole = log(page)
    for action in ("first", "forward", "resume"):
        control(page, action)
    assert reload(page) == "ready"
    press(page, "c3")
    assert logs_kept(page.context, url) == [log(page), begun, whole]
    assert moves(page) == 2


def test_two_tabs_never_overwrite_each_other(page, url):
    sit_down(page, f"{url}games/achi/?{TWO}")
    press(page, "b2")
    forgotten, other = page.context.new_page(), page.context.new_page()
    for tab in (forgotten, other):
        sit_down(tab, f"{url}games/achi/?pace=0")
    press(other, "a1", "a2")
    theirs = log(other)
    other.close()
    reload(forgotten)
    assert log(forgotten) == theirs
    set_up(forgotten)
    press(forgotten, "c1")
    page.click("[data-switch=worth]")  # no move, so no second copy
    settle(page)
    assert len(listed(page.context.new_page(), url)) == 2
    press(page, "c3")
    assert logs_kept(page.context, url) == [log(page), log(forgotten), theirs]


def test_a_game_by_link_has_one_save_that_no_other_link_or_game_replaces(new_page, url):
    anna, bruno, carla = new_page(), new_page(), new_page()
    sit_down(anna, f"{url}games/achi/?seats=human,friend&pace=0")
    press(anna, "b2")
    sent = link(anna)
    sit_down(anna.context.new_page(), sent)
    own = anna.context.pages[-1]
    assert "your own link" in notice(own)
    assert picks(own) == ["all-here"]
    set_up(anna, ["human", "human"])

    sit_down(bruno, sent)
    press(bruno, "a1")
    answer = link(bruno)
    sit_down(own, f"{url}games/tris/")
    sit_down(own, answer)
    press(own, "c3")
    unsent = log(own)
    sit_down(anna, f"{url}games/tris/")
    sit_down(anna, answer)
    assert "an old one" in notice(anna)
    assert log(anna) == unsent

    # Another friend's game begins with the same move.
    sit_down(carla, f"{url}games/achi/?seats=human,friend&pace=0")
    press(carla, "b2")
    sit_down(anna, f"{url}games/tris/")
    sit_down(anna, link(carla))
    assert "a1" in picks(anna)
    assert logs_kept(anna.context, url) == [unsent[:1], unsent]


def test_when_storage_fills_up_the_last_good_save_stays_and_the_file_is_offered(phone, url):
    sit_down(phone, f"{url}games/achi/?{TWO}")
    press(phone, "b2")
    good = log(phone)
    assert not phone.is_visible(".fg-unstored")
    phone.evaluate(FILL)
    press(phone, "a1")
    assert on_screen(phone, ".fg-unstored")
    phone.click("[data-do=read]")
    played, file = log(phone), downloaded(phone, "[data-do=rescue]")
    assert logs_kept(phone.context, url) == [good]
    assert (reload(phone), log(phone), phone.is_visible(".fg-unstored")) == ("ready", played, True)

    set_up(phone)
    phone.evaluate("for (const key in localStorage) key.startsWith('filler') && localStorage.removeItem(key)")
    press(phone, "c3")
    assert not phone.is_visible(".fg-unstored")
    assert logs_kept(phone.context, url) == [log(phone), played]
    listed(phone, url)
    assert restore(phone, file) == "0 games restored. 1 was here already."


def test_with_storage_blocked_the_player_is_told_and_the_file_opens_on_the_games_page(page, url):
    page.add_init_script(BLOCKED)
    sit_down(page, f"{url}games/hols-der-geier/?{TWO}")
    assert not page.is_visible(".fg-unstored")
    press(page, "curtain", "13")
    assert on_screen(page, ".fg-unstored")
    played, file = log(page), downloaded(page, "[data-do=rescue]")
    assert "moves" not in json.loads(file.read_text())["games"][0]["save"]
    reload(page)
    page.set_input_files("fogliaccio-game [type=file]", file)
    expect(page.locator(".fg-prompt")).to_have_text("Pass the screen to Blue.")
    assert log(page) == played


def test_a_backup_brings_everything_to_another_browser_and_replaces_no_move(new_page, url, tmp_path):
    here, there = new_page(), new_page()
    sit_down(here, f"{url}games/achi/?{TWO}")
    press(here, "b2")
    here.evaluate("localStorage['fogliaccio:problems:solved'] = 'tris-only-corners'")
    tab = here.context.new_page()
    listed(tab, url)
    early = downloaded(tab, "[data-part=backup]")
    press(here, "a1")
    later = downloaded(tab, "[data-part=backup]")

    listed(there, url)
    text = later.read_text()
    for bad, cause in (
        (text[:-20], "damaged"),
        (text.replace('"format":1', '"format":2'), "later edition"),
        ('{"format": 1, "game": "tris", "moves": []}', "not a backup"),
        (" " * 20_000_001, "20 MB"),
    ):
        (tmp_path / "bad.json").write_text(bad)
        assert cause in restore(there, tmp_path / "bad.json")
    assert not there.locator("[data-saved]").count()
    (tmp_path / "notepad.json").write_text(json.dumps(json.loads(early.read_text()), indent=2), "utf-8-sig")
    assert restore(there, tmp_path / "notepad.json") == "1 game restored."
    assert there.text_content("[data-part=solved]") == "1 problem solved"

    sit_down(there, f"{url}games/achi/?pace=0")
    press(there, "c3")
    its_own = log(there)
    listed(there, url)
    assert restore(there, later) == "1 game restored."
    for file in (early, later):
        assert restore(there, file) == "0 games restored. 1 was here already."
    assert logs_kept(there.context, url) == [its_own, log(here)]


@pytest.mark.first_visit
def test_a_game_with_secrets_shows_none_in_the_list(new_page, url):
    def shown(card):
        page = new_page()
        page.clock.set_fixed_time(1_800_000_000)
        sit_down(page, f"{url}games/hols-der-geier/?seats=human,easy&seed=1&pace=0")
        begin(page, form={"seats": "human,human", "seed": "1"})
        press(page, "curtain", card)
        (address,) = listed(page, url)
        expect(page.locator(".fg-save img")).to_have_attribute("src", "../assets/pictures/hols-der-geier.svg")
        html = page.inner_html(".fg-mine").replace(address.rpartition("=")[2], "")
        sit_down(page, address)
        assert picks(page) == ["curtain"]
        return html

    assert shown("1") == shown("15")


def test_released_saves_and_ticks_migrate_with_the_spare_slot(page, url):
    def save(*played):
        record = {"format": 1, "game": "tris", "variant": None, "players": 2, "moves": played}
        table = {"seats": ["human", "human"], "facing": 0, "wins": [2, 1], "switches": [], "learned": []}
        return json.dumps({"format": 1, "record": record, **table})

    lines = Path(__file__).parents[1].joinpath("playable/conformance/transcripts/inkognito.jsonl").read_text()
    secret = next(line["save"] for line in map(json.loads, lines.splitlines()) if "save" in line)
    released = {
        "tris": save("a1", "b1", "a2", "b2", "a3"),
        "tris:unfinished": "",
        "tris:earlier": save("c3"),
        "inkognito": secret,
        "inkognito:unfinished": "yes",
        "achi:unreadable": '{"format": 99}',
        "problems:solved": "tris-only-corners achi-one-empty-point",
        "holyominoes:solved": "1",
    }
    page.goto(f"{url}about/")
    page.evaluate(
        "(all) => Object.keys(all).forEach((key) => (localStorage[`fogliaccio:${key}`] = all[key]))", released
    )
    page.evaluate("(save) => (sessionStorage['fogliaccio:tris'] = save)", save("b2", "a1"))
    sit_down(page, f"{url}games/tris/")
    assert moves(page) == 2
    assert "2 wins" in page.text_content(".fg-seats")
    assert len(listed(page, url)) == 5
    assert page.text_content("[data-part=solved]") == "3 problems solved"
    assert page.locator("[data-part=finished] [data-saved]").count() == 1
    assert sorted(len(lines) for lines in logs_kept(page.context, url))[:3] == [0, 1, 2]

    sit_down(page, f"{url}games/achi/?pace=0")
    assert "damaged" in notice(page)
    press(page, "b2")
    listed(page, url)
    assert page.locator("[data-saved=achi]").count() == 2
    page.click(".fg-save:has([data-saved=inkognito]) [data-part=delete]")
    page.click("dialog [value=delete]")
    assert len(listed(page, url)) == 5


def test_two_sites_on_one_origin_do_not_share_saves(page, site, tmp_path):
    for name in ("one", "two"):
        shutil.copytree(site, tmp_path / name)
    with serving(tmp_path) as origin:
        sit_down(page, f"{origin}one/games/tris/?{TWO}")
        press(page, "b2")
        sit_down(page, f"{origin}two/games/tris/")
        assert (moves(page), listed(page, f"{origin}two/")) == (0, [])
        assert len(listed(page, f"{origin}one/it/")) == 1


@pytest.mark.parametrize("game", ["auto-hop", "generalowsky"])
def test_a_reload_changes_no_throw(new_page, url, game):
    def play(reloading):
        page = new_page()
        sit_down(page, f"{url}games/{game}/?{TWO}&seed=7")
        for turn in range(8):
            if reloading and turn in (0, 3):
                reload(page)
            press(page, picks(page)[0])
        return log(page), prompt(page)

    assert play(reloading=True) == play(reloading=False)
