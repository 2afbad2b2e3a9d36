"""Opening and saving games in their players' formats, in the page."""

import gzip
import re

import pytest
from playwright.sync_api import expect

from catalog.runtime.archive import unzipped
from catalog.serve.server import serving
from playable.core.link import pack
from tests.browser.boards import log, press, reload, settle, sit_down
from tests.browser.parts import copy_part
from tests.playable.players_files import OPENS, REFUSED, as_bytes

TWO_GAMES = (
    '[Black "Anna"]\n[White "<b>Bruno"]\n\n1. F5 D6\n\n'
    '[Black "Carla"]\n[White "Dario"]\n\n1. F5 F6 2. E6 F4\n'
)
KIF = "手合割：平手\r\n手数----指手---------消費時間--\r\n   1 ７六歩(77)\r\n   2 ３四歩(33)\r\n"


def paste(page, text):
    page.click("[data-do=choose-file]")
    page.fill(".fg-open textarea", text)
    page.click(".fg-open [value=open]")


def give(page, data):
    page.set_input_files("input[type=file]", {"name": "a.txt", "mimeType": "text/plain", "buffer": data})


def test_one_of_several_games_is_chosen_and_can_be_saved_again(phone, url):
    sit_down(phone, f"{url}games/othello/?seats=human,human&pace=0")
    file = {"name": "club.pgn", "mimeType": "text/plain", "buffer": TWO_GAMES.encode("utf-16-le")}
    phone.set_input_files("input[type=file]", file)
    expect(phone.locator(".fg-open [name=choice] option").first).to_contain_text("<b>Bruno")
    phone.select_option(".fg-open [name=choice]", "2")
    phone.click(".fg-open [value=open]")
    expect(phone.locator(".fg-log li")).to_have_count(4)
    with phone.expect_download() as download:
        phone.click("[data-format=transcript]")
    assert download.value.suggested_filename == "othello.txt"
    assert download.value.path().read_text().strip() == "f5f6e6f4"


def test_an_illegal_move_is_named_and_the_game_in_progress_stays(page, url):
    sit_down(page, f"{url}games/othello/?seats=human,human&pace=0")
    paste(page, "f5d6")
    expect(page.locator(".fg-log li")).to_have_count(2)
    paste(page, "f5d6a1")
    expect(page.locator(".fg-open [role=alert]")).to_contain_text("Move 3")
    page.keyboard.press("Escape")
    assert (settle(page), len(log(page))) == ("ready", 2)


@pytest.mark.parametrize(
    ("game", "data"),
    [("shogi", KIF.encode("cp932")), ("xiangqi", "1. 炮二平五 马8进7".encode("gbk"))],
    ids=["sjis", "gbk"],
)
def test_old_encodings_open_in_the_page(page, url, game, data):
    sit_down(page, f"{url}games/{game}/?seats=human,human&pace=0")
    page.set_input_files("input[type=file]", {"name": "old.txt", "mimeType": "text/plain", "buffer": data})
    expect(page.locator(".fg-log li")).to_have_count(2)


@pytest.mark.parametrize("game", sorted({case.game for case in OPENS.values()}))
def test_the_page_opens_and_refuses_what_the_command_does(page, url, game):
    sit_down(page, f"{url}games/{game}/?seats=human,human&pace=0")
    moves = page.locator("fogliaccio-game [type=range]")
    for name, case in (OPENS | REFUSED).items():
        if case.game != game:
            continue
        page.evaluate("document.querySelector('fogliaccio-game').open({form: {seats: 'human,human'}})")
        expect(moves).to_have_attribute("max", "0")
        give(page, as_bytes(case))
        if name in REFUSED:
            expect(page.locator(".fg-notice"), name).to_contain_text(case.cause)
        else:
            expect(moves, name).to_have_attribute("max", str(case.moves))
            assert settle(page) == ("over" if case.result else "ready"), name


def test_a_declared_encoding_has_its_codec_and_pasted_text_needs_none(page, url):
    sit_down(page, f"{url}games/go/?pace=0")
    collection = "(;CA[KOI8-R]SZ[9]GN[Иван];B[dd])(;GM[4]GN[Five];B[hh])"
    titles = page.locator(".fg-open [name=choice] option")
    give(page, collection.encode("koi8_r"))
    expect(titles).to_have_text(["1. Иван", "2. Five"])
    page.fill(".fg-open textarea", collection.replace("Иван", "Ольга"))
    page.click(".fg-open [value=open]")
    expect(titles).to_have_text(["1. Ольга", "2. Five"])
    page.select_option(".fg-open [name=choice]", "2")
    page.click(".fg-open [value=open]")
    expect(page.locator(".fg-open [role=alert]")).to_contain_text("game of “gomoku”")


def test_a_recorded_draw_outlasts_a_reload(page, url):
    sit_down(page, f"{url}games/xiangqi/?pace=0")
    paste(page, "1. C8=5 H2+3 1/2-1/2")
    expect(page.locator("fogliaccio-game")).to_have_attribute("state", "over")
    assert reload(page) == "over"


@pytest.mark.first_visit
def test_the_decoder_is_downloaded_only_when_a_file_is_opened(page, url, site):
    bundles = []
    page.context.on(
        "request", lambda request: bundles.extend(re.findall(r"assets/play/.*\.bin$", request.url))
    )

    def downloaded():
        return {
            name for path in set(bundles) for name in unzipped(gzip.decompress((site / path).read_bytes()))
        }

    code = pack({"format": 1, "game": "othello", "moves": ["f5", "d6", "c3"]})
    assert (sit_down(page, f"{url}games/othello/#play={code}”)."), len(log(page))) == ("ready", 3)
    sit_down(page, f"{url}games/othello/?seats=human,human&pace=0")
    press(page, "f5")
    assert (reload(page), len(log(page))) == ("ready", 1)
    page.evaluate(
        "document.querySelector('fogliaccio-game').open({record: {format: 1, game: 'othello', moves: []}})"
    )
    assert (settle(page), log(page)) == ("ready", [])
    late = ("charset_normalizer/", "encodings/cp932", "encodings/big5")
    assert any(name.startswith("playable/core/") for name in downloaded())
    assert [name for name in downloaded() if name.startswith(late)] == []

    give(page, b"f5d6")
    expect(page.locator(".fg-log li")).to_have_count(2)
    assert "charset_normalizer/LICENSE" in downloaded()


def test_the_offline_copy_opens_a_file_though_none_was_opened_before(page, site, tmp_path):
    with serving(copy_part(site, tmp_path, "shogi", "manual/host"), prefix="some/where") as url:
        page.goto(f"{url}manual/host/")
        page.click("footer [data-offline=keep]")
        expect(page.locator("footer [data-offline=status]")).to_contain_text("works with no network")
    sit_down(page, f"{url}games/shogi/?seats=human,human&pace=0")
    give(page, KIF.encode("cp932"))
    expect(page.locator(".fg-log li")).to_have_count(2)
