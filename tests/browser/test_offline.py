"""Keeping the site. Each test has a server of its own, and "no network" means that it is stopped."""

import json
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

from catalog.serve.server import serving
from catalog.site.offline import list_files
from playable import games
from tests.browser.boards import log, press, reload, sit_down
from tests.browser.parts import copy_part

STATUS = "footer [data-offline=status]"
EDITION = "getComputedStyle(document.body).getPropertyValue('--edition') + document.body.dataset.edition"


class Host:
    """A few pages of the site, which a test may publish again."""

    def __init__(self, site, folder):
        self.folder = folder
        copy_part(site, folder, "tris", "manual/play")
        self.page = (folder / "games/tris/index.html").read_text("utf-8")
        self.publish("1")
        self.server = ExitStack()
        self.url = self.server.enter_context(serving(folder, prefix="some/where"))

    def publish(self, edition, ballast=b""):
        html = self.page.replace("<body", f'<body data-edition="{edition}"')
        (self.folder / "games/tris/index.html").write_text(html, "utf-8")
        with (self.folder / "assets/site.css").open("a") as sheet:
            sheet.write(f"body {{ --edition: {edition} }}")
        (self.folder / "note.txt").write_bytes(edition.encode() + ballast)
        list_files(self.folder)


@pytest.fixture
def host(site, tmp_path):
    made = Host(site, tmp_path)
    with made.server:
        yield made


def keep(page, outcome="works with no network"):
    page.click("footer [data-offline=keep]")
    expect(page.locator("footer progress")).to_be_hidden(timeout=300_000)
    expect(page.locator(STATUS)).to_contain_text(outcome, timeout=300_000)


def kept_in_mid_game(page, host):
    sit_down(page, f"{host.url}games/tris/?seats=human,human&pace=0")
    press(page, "b2")
    keep(page)
    sit_down(page, f"{host.url}games/tris/")
    return log(page)


def test_after_one_press_every_file_is_there_and_games_play_with_no_network(page, site):
    with serving(site, prefix="some/where") as url:
        page.goto(f"{url}about/")
        keep(page)
    page.goto(f"{url}it/catalog/?q=vogel")
    expect(page.locator("[data-entry=alle-voegel]")).to_be_visible()
    everything = [path.relative_to(site).as_posix() for path in site.rglob("*") if path.is_file()]
    read = [name for name in everything if "previews/" not in name and name[0] != "."]
    missing = page.evaluate(
        """async ([root, names]) => {
          const lost = [];
          for (const name of names) await fetch(root + name).catch(() => lost.push(name));
          return lost;
        }""",
        [
            url,
            sorted(
                it
                for it in set(read) - {"offline.json", "service-worker.js", "rooms.json"}
                if not it.endswith(".br")
            ),
        ],
    )
    assert len(read) > 4 * len(games.ids())
    assert missing == []
    assert sit_down(page, f"{url}it/games/inkognito") == "ready"


@pytest.mark.parametrize("opened", ["before the copy", "from the copy"])
def test_files_download_with_no_network(page, site, tmp_path, opened):
    part = copy_part(site, tmp_path, "achi", "downloads", "it/downloads", "print", "it/print")
    with serving(part, prefix="some/where") as url:
        page.goto(f"{url}downloads/")
        keep(page)
    saved = set()
    for address in ["downloads/"] if opened == "before the copy" else ["it/downloads/", "games/achi/"]:
        if opened == "from the copy":
            page.goto(url + address)
        links = page.locator("a[download]:not([type])").all() + page.locator("a[download][type]").all()[:2]
        for link in links:
            name = link.evaluate("(link) => link.href").removeprefix(url)
            with page.expect_download() as started:
                link.click()
            assert started.value.path().read_bytes() == (site / name).read_bytes()
            assert started.value.suggested_filename == name.rpartition("/")[2]
            saved.add(name.rpartition(".")[2])
    assert saved == {"pdf", "csv", "xlsx", "json"}


@pytest.mark.parametrize("first_try", ["works", "is cut"])
def test_search_works_with_no_network_on_the_page_that_made_the_copy(page, host, first_try):
    sit_down(page, f"{host.url}games/tris/")
    if first_try == "is cut":  # the page is then the worker's, though it came from the network
        (host.folder / "note.txt").write_bytes(b"damaged")
        keep(page, "cut short")
        sit_down(page, f"{host.url}games/tris/")
        (host.folder / "note.txt").write_bytes(b"1")
    keep(page)
    host.server.close()
    page.click(".fg-search input")
    page.keyboard.type("inkognito")
    expect(page.locator(".fg-search li a").first).to_contain_text("Inkognito", timeout=60_000)


def test_an_update_leaves_open_pages_with_the_old_files_and_keeps_the_game(page, host):
    before = kept_in_mid_game(page, host)
    host.publish("2")
    keep(page)
    host.server.close()
    assert page.evaluate("fetch('../../note.txt').then((note) => note.text())") == "1"
    assert page.evaluate(EDITION) == "11"
    sit_down(page, f"{host.url}games/tris/")
    assert page.evaluate(EDITION) == "22"
    assert page.evaluate("fetch('../../note.txt').then((note) => note.text())") == "2"
    assert log(page) == before != []


def test_a_cut_download_leaves_the_last_good_copy_and_says_so(page, host):
    before = kept_in_mid_game(page, host)
    host.publish("2", b" and the rest")
    (host.folder / "note.txt").write_bytes(b"2")
    keep(page, "cut short, or a file arrived damaged. The copy that you had still works.")
    sit_down(page, f"{host.url}games/tris/")
    assert (page.evaluate(EDITION), log(page)) == ("11", before)
    expect(page.locator(STATUS)).to_contain_text("cut short")
    (host.folder / "note.txt").write_bytes(b"2 and the rest")
    keep(page)
    page.reload()
    assert page.evaluate(EDITION) == "22"


def test_a_full_disk_leaves_the_last_good_copy_and_says_so(page, host):
    tools = page.context.new_cdp_session(page)
    origin = "/".join(host.url.split("/")[:3])
    tools.send("Storage.overrideQuotaForOrigin", {"origin": origin, "quotaSize": 90_000_000})
    before = kept_in_mid_game(page, host)
    host.publish("2", bytes(90_000_000))
    keep(page, "not enough room on this device. The copy that you had still works.")
    host.server.close()
    reload(page)
    assert (page.evaluate(EDITION), log(page)) == ("11", before)


def test_removing_the_copy_frees_its_room_and_spares_the_game(page, host):
    before = kept_in_mid_game(page, host)
    page.goto(f"{host.url}manual/play/")
    page.click("[data-offline=forget]")
    page.wait_for_function("async () => !(await caches.keys()).some((name) => name.includes('copy'))")
    host.publish("2")
    sit_down(page, f"{host.url}games/tris/")
    assert (page.evaluate(EDITION), log(page)) == ("22", before)


@pytest.mark.parametrize("home", ["", "it/"])
def test_the_site_can_be_installed(page, url, home):
    page.goto(f"{url}{home}about/")
    found = page.context.new_cdp_session(page).send("Page.getAppManifest")
    assert found["errors"] == []
    assert found["manifest"]["startUrl"] == url + home
    assert found["manifest"]["scope"] == url
    for icon in json.loads(found["data"])["icons"]:
        assert page.request.get(url + home + icon["src"]).body().startswith(b"\x89PNG")
