"""Games side by side. No page here loads Python."""

import re

import pytest
from playwright.sync_api import expect

from catalog.runtime.download import NpmPackage

# A reader of QR codes that shares no code with the library that draws them.
READER = NpmPackage(
    "jsqr",
    "1.4.0",
    "sha512-dxLob7q65Xg2DvstYkRpkYtmKm2sPJ9oFhrhmudT1dZvNFFTlroai3AWSpLey/w5vMcLBXRgOJsbXpdN9HzU/A==",
)
DECODED = """async (png) => {
    const picture = await createImageBitmap(new Blob([new Uint8Array(png)]));
    const canvas = new OffscreenCanvas(picture.width, picture.height).getContext("2d");
    canvas.drawImage(picture, 0, 0);
    const {data, width, height} = canvas.getImageData(0, 0, picture.width, picture.height);
    return jsQR(data, width, height)?.data;
}"""


def compared(page):
    return page.locator("[data-compared] h2")


def row(page, name):
    return page.locator(f'[data-row="{name}"] td')


def test_games_stand_in_the_order_asked_with_their_own_facts_terms_and_rules(page, url):
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    page.goto(f"{url}compare/?games=tris,auto-hop,oxxo")
    expect(compared(page)).to_have_text(["Tris", "Auto-Hop", "Oxxo"])
    expect(row(page, "temper")).to_have_text(["Mostly skill", "Mostly luck", ""])
    expect(row(page, "minutes")).to_have_text([re.compile(r"^\d+$"), re.compile(r"^\d+(–\d+)?$"), ""])
    dice = page.locator('[data-part="differing"] [data-term="mechanisms/dice"] i')
    assert [mark.get_attribute("aria-label") for mark in dice.all()] == ["no", "yes, from the magazine", "no"]
    expect(page.locator('[data-part="rules"] section').first.locator("li")).to_have_count(5)
    page.get_by_role("button", name="Remove Auto-Hop").click()
    expect(page.locator('[data-part="shared"] [data-term="families/alignment"]')).to_be_visible()
    expect(page.locator('[data-term="mechanisms/dice"]')).to_have_count(0)
    assert not [address for address in asked if "/assets/play/" in address]


def test_adding_and_removing_change_the_address_and_back_undoes_them(page, url):
    page.goto(f"{url}compare/")
    for game in ("go", "tris", "achi", "pogo"):
        page.get_by_label("A game to add").select_option(game)
        page.get_by_role("button", name="Add", exact=True).click()
    expect(page.get_by_label("A game to add")).to_be_hidden()
    page.get_by_role("button", name="Remove Tris").click()
    expect(page).to_have_url(f"{url}compare/?games=go,achi,pogo")
    page.go_back()
    expect(compared(page)).to_have_text(["Go", "Tris", "Achi", "Pogo"])


def test_unknown_repeated_and_surplus_games_are_left_out_and_named(page, url):
    page.goto(f"{url}compare/?games=GO, go,<b>$%26,constructor,,tris,achi&games=pogo,shogi")
    expect(compared(page)).to_have_text(["Go", "Tris", "Achi", "Pogo"])
    expect(page.get_by_role("alert").locator("p")).to_contain_text(
        ["“<b>$&”", "“constructor”", "Left out: Shogi."]
    )


def test_games_like_this_one_lead_to_a_comparison_with_it(page, url):
    page.goto(f"{url}games/oxxo/")
    like = page.locator(".fg-alike li").first
    title = like.locator("h3").text_content()
    like.get_by_role("link", name="Compare").click()
    expect(compared(page)).to_have_text(["Oxxo", title])


def test_it_fits_a_phone_with_any_number_of_games(phone, url):
    longest = ["geheimnis-der-schatzinsel", "rattenfaenger", "dueling-archbishops", "generalowsky"]
    for count in (2, 3, 4):
        phone.goto(f"{url}it/compare/?games={','.join(longest[:count])}")
        expect(compared(phone)).to_have_count(count)
        assert phone.evaluate("document.documentElement.scrollWidth") <= 360


@pytest.mark.parametrize("home", ["", "it/"])
def test_each_printed_code_reads_as_its_game_s_address_where_the_site_is_served(new_page, url, home):
    page = new_page(color_scheme="dark", device_scale_factor=2)
    page.goto(f"{url}{home}compare/?games=go,geheimnis-der-schatzinsel")
    page.add_script_tag(content=READER.files()["dist/jsQR.js"].decode())
    page.emulate_media(media="print")
    for game in ("go", "geheimnis-der-schatzinsel"):
        printed = page.locator(f'[data-compared="{game}"] svg').screenshot()
        assert page.evaluate(DECODED, list(printed)) == f"{url}{home}games/{game}/"
