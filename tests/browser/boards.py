"""Driving a board as a person would."""

from playwright.sync_api import expect

from catalog.bench.pressing import settle, use

expect.set_options(timeout=60_000)  # Python may have to load first, on a busy machine


def sit_down(page, address):
    page.goto(address)
    page.locator("fogliaccio-game").first.scroll_into_view_if_needed()
    return settle(page)


def press(page, *picks):
    for pick in picks:
        page.click(f'[data-pick="{pick}"]')
        settle(page)


def control(page, action):
    use(page, f'[data-do="{action}"]')
    return settle(page)


def resign(page):
    use(page, "[data-do=resign]")
    page.click("dialog[open] [value=resign]")
    page.wait_for_selector("dialog[open]", state="hidden")
    return settle(page)


def moves(page):
    return int(page.get_attribute("fogliaccio-game", "moves"))


def begin(page, **source):
    """Another game on the board that is there, as a script may ask for one."""
    assert page.evaluate("(source) => document.querySelector('fogliaccio-game').open(source)", source)
    return settle(page)


def link(page):
    use(page, ".fg-more [data-do=link]")
    return page.wait_for_selector(".fg-share:visible").input_value()


def log(page):
    return page.locator(".fg-log li").all_text_contents()


def prompt(page):
    return page.text_content(".fg-prompt")


def notice(page):
    return page.wait_for_selector(".fg-notice:not(:empty)").text_content()


def picks(page):
    return page.eval_on_selector_all("[data-pick]", "(all) => all.map((pick) => pick.dataset.pick)")


def type_move(page, move):
    use(page, ".fg-typing input")
    page.fill(".fg-typing input", move)
    page.press(".fg-typing input", "Enter")
    return settle(page)


def centre(page, selector):
    box = page.locator(selector).first.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def on_screen(page, selector):
    box = page.locator(selector).first.bounding_box()
    return box["y"] >= -1 and box["y"] + box["height"] <= page.viewport_size["height"] + 1


def reload(page):
    page.reload()
    page.locator("fogliaccio-game").first.scroll_into_view_if_needed()
    return settle(page)


def set_up(page, seats=(), **fields):
    """Start a game from the panel."""
    use(page, "[data-do=setup]")
    for name, value in fields.items():
        page.select_option(f"dialog [name={name}]", value)
    for seat, player in enumerate(seats):
        page.locator("dialog [name=seat]").nth(seat).select_option(player)
    page.click("dialog [value=start]")
    return settle(page)
