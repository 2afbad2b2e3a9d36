"""An example on a term's page is made by touch or by keyboard, with no Python."""

from playwright.sync_api import expect


def test_a_finger_makes_the_move_and_only_then_are_its_frames_loaded(phone, url):
    loaded = []
    phone.on("request", lambda request: loaded.append(request.url))
    phone.goto(url + "it/mechanisms/stacking/?pace=0#example-auto-hop")
    example = phone.locator("[data-example=auto-hop]")
    expect(example.get_by_role("button", name="Fai la mossa")).to_be_visible()
    assert not [address for address in loaded if ".bin" in address]
    example.locator("img").tap()
    die = example.get_by_role("button", name="il dado")
    expect(die).to_be_in_viewport()
    before = example.locator("figure svg").inner_html()
    die.tap()
    expect(example.get_by_role("button", name="Da capo")).to_be_visible()
    expect(example.locator("ol li")).to_have_count(2)
    assert example.locator("figure svg").inner_html() != before
    assert not [address for address in loaded if "assets/play/" in address]
    assert phone.evaluate("document.documentElement.scrollWidth") == 360


def test_the_keyboard_makes_it_again_and_plays_on_in_the_real_game(page, url):
    page.goto(url + "mechanisms/number-comparison/?pace=0")
    example = page.locator("[data-example=hols-der-geier]")
    example.get_by_role("button", name="Make the move").focus()
    for name in ("9", "Again", "9", "Again"):
        page.keyboard.press("Enter")
        expect(example.get_by_role("button", name=name, exact=True)).to_be_focused()
    expect(example.get_by_text("Yellow takes a vulture worth −5.")).to_have_count(1)
    example.get_by_role("link", name="Play on from here").click()
    expect(page.locator("fogliaccio-game")).to_contain_text(
        "Bids: Red 9, Blue 12 and Yellow 8.", timeout=90_000
    )
    expect(page).to_have_url(url + "games/hols-der-geier/")


def test_frames_that_do_not_arrive_are_told_of_and_can_be_asked_for_again(page, url):
    page.route("**/*.bin?*", lambda route: route.abort(), times=1)
    page.goto(url + "mechanisms/dice/?pace=0")
    example = page.locator("[data-example=orbit]")
    example.get_by_role("button", name="Make the move").click()
    expect(example).to_contain_text("could not be loaded")
    example.get_by_role("button", name="Make the move").click()
    example.get_by_role("button", name="the purple carrier").click()
    expect(example).to_contain_text("The bank pays Sun a token.")
