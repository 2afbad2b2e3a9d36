"""A new edition in the live preview, over ours, as an editor has it open."""

import shutil
from urllib.error import HTTPError
from urllib.request import ProxyHandler, Request, build_opener

import pytest
from playwright.sync_api import expect
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from catalog.bench import axe
from catalog.serve.live import live
from catalog.serve.preview import Preview
from catalog.serve.server import running
from catalog.starter import SAMPLE
from playable import games
from tests.browser.boards import log, press, sit_down

ARTICLE = "issues/38/sei-pedoni.en.md"


@pytest.fixture
def folder(tmp_path):
    return shutil.copytree(SAMPLE, tmp_path / "edition")


@pytest.fixture
def previewed(folder, tmp_path):
    with running(live(Preview(tmp_path / "scratch", folder))) as address:
        yield address
    games.use()


def change(file, old, new):
    text = file.read_text("utf-8")
    assert old in text
    file.write_text(text.replace(old, new), "utf-8")


def test_an_edit_appears_and_a_fault_is_shown_over_the_last_good_page(page, folder, previewed):
    page.goto(f"{previewed}issues/38/sei-pedoni/")
    article, fault = page.locator("#content"), page.get_by_role("alert").filter(has_text="To be mended")
    assert axe.violations(page, [(axe.PHONE, "light")], "#content") == []
    change(folder / ARTICLE, "In 1962", "Long ago")
    expect(article).to_contain_text("Long ago")
    for name, old, new, said in (
        (ARTICLE, "Long ago", "[Once](/nowhere/)", "sei-pedoni.en.md:6 the link “/nowhere/” leads nowhere"),
        ("issues/38/issue.yaml", "pages:", "broken: [", "issue.yaml:6 a bracket opens here"),
        ("games/hexapawn.py", "Grid(3, 3)", "Grud(3, 3)", "NameError"),
    ):
        change(folder / name, old, new)
        expect(fault).to_contain_text(said)
        page.reload()
        expect(fault).to_contain_text(said)
        expect(article).to_contain_text("Long ago")
        change(folder / name, new, old)
        expect(fault).to_have_count(0)
    change(folder / "issues/38/issue.yaml", "pages:", "draft: true\npages:")
    expect(page.get_by_text("Draft: it will not be published")).to_be_visible()


def test_the_editions_game_has_its_lesson_and_plays_in_italian_as_it_is_edited(page, folder, previewed):
    sit_down(page, f"{previewed}games/hexapawn/?lesson=1&pace=0")
    press(page, "next", "a1", "a2", "c1", "b2", "b2", "b3")
    assert "You win" in page.text_content("[data-prompt]")
    with page.expect_event("load"):  # the preview's own reload, which would cut short any other navigation
        change(folder / "games/hexapawn.it.po", "muove da", "avanza da")
    sit_down(page, f"{previewed}it/games/hexapawn/?seats=human,hard&pace=0")
    press(page, "b1", "b2")
    assert len([line for line in log(page) if "avanza da" in line]) == 2


@pytest.mark.slow
def test_a_preview_that_starts_with_a_fault_waits_for_it_and_tells_no_other_site(folder, tmp_path):
    fetch = build_opener(ProxyHandler({})).open
    change(folder / "edition.yaml", "languages: [it, en]", "languages: [")
    with running(live(Preview(tmp_path / "scratch", folder))) as address:
        socket = f"{address.replace('http', 'ws')}_preview?path="
        with pytest.raises(HTTPError, match="503") as refused:
            fetch(Request(address))
        refused.value.close()
        with pytest.raises(InvalidStatus), connect(socket, origin="http://elsewhere.test", proxy=None):
            pass
        with connect(socket, origin=address[:-1], proxy=None) as news:
            assert "edition.yaml" in news.recv(60)
            change(folder / "edition.yaml", "languages: [", "languages: it")
            while '"faults":[]' not in news.recv(60):
                pass
        with fetch(address) as home:
            assert b"A sample issue" in home.read()
    games.use()


def test_an_edition_in_italian_alone_opens_in_italian(page, folder, previewed):
    change(folder / "edition.yaml", "[it, en]", "[it]")
    page.goto(previewed)
    page.wait_for_url(f"{previewed}it/")
    page.locator("a.fg-tool[hreflang=en]").click()
    page.wait_for_load_state()
    assert page.url == previewed
