"""Whether whole games can be played at the table with no scroll, on a phone either way up and a desktop."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from random import Random
from typing import TYPE_CHECKING

from catalog.bench import Bench, Figure
from catalog.bench.chromium import chromium
from catalog.bench.pressing import MAX_PRESSES, NO_ART, SETTLE
from catalog.progress import tracked
from catalog.serve.server import serving
from playable import games

if TYPE_CHECKING:
    from playwright.sync_api import Browser, Page

SCREENS = ((360, 640), (740, 360), (1280, 720))
# What is wrong with the table as it stands, how large its board is drawn, and where a pick chosen by lot is.
SURVEY = """async (lot) => {
  const state = await (SETTLE)();
  for (const _frame of [1, 2]) await new Promise(requestAnimationFrame); // the picture follows its room
  const root = document.querySelector("fogliaccio-game"), faults = [];
  const all = (selector) => [...root.querySelectorAll(selector)].filter((each) => each.checkVisibility());
  const middle = ({ x, y, width, height }) => [x + width / 2, y + height / 2];
  const picks = all("[data-pick]");
  for (const part of [...picks, ...all("[data-prompt], .fg-seats > li, .fg-stage, .fg-row :is(button, a)")]) {
    const box = part.getBoundingClientRect(), pick = part.dataset.pick;
    const name = pick ?? (part.textContent.slice(0, 30) || part.className);
    const drawn = part.matches("rect, .fg-stage");
    const slack = drawn && pick ? Math.min(box.width, box.height) / 4 : 1; // a target may overhang
    const inView = Math.min(box.left, box.top, innerWidth - box.right, innerHeight - box.bottom) >= -slack;
    if (!inView) faults.push(`${name} is out of view`);
    else if (pick && document.elementFromPoint(...middle(box)) !== part) faults.push(`${name} is covered`);
    else if (!drawn && part.scrollWidth > part.clientWidth + 1) faults.push(`${name} is cut`);
  }
  for (const part of [root, document.documentElement]) {
    const excess = Math.max(part.scrollHeight - part.clientHeight, part.scrollWidth - part.clientWidth);
    if (excess > 1) faults.push("it scrolls");
  }
  const picture = root.querySelector(".fg-board > svg"), chosen = picks[Math.floor(lot * picks.length)];
  return {
    state, faults, magnified: all(".fg-loupe").length > 0,
    width: Math.round(picture.getScreenCTM().a * Number(picture.querySelector("rect").getAttribute("width"))),
    at: chosen && middle(chosen.getBoundingClientRect()),
  };
}""".replace("SETTLE", SETTLE)


@dataclass
class Played:
    """One game at one screen."""

    presses: int = 0
    spoilt: int = 0  # presses at which something was out of view, covered or cut
    magnified: int = 0
    widths: list[int] = field(default_factory=list)  # of the board, in pixels, at each press
    faults: dict[str, None] = field(default_factory=dict)
    state: str = "ready"


def measure(bench: Bench) -> Iterator[Figure]:
    with serving(bench.site()) as url, chromium() as browser:
        for game in tracked(bench.games, len(bench.games), "Playing at the table"):
            for width, height in SCREENS:
                with screen(browser, width, height) as page:
                    played = play(page, address(url, game))
                value = (
                    f"{played.spoilt} of {played.presses} presses need a scroll; "
                    f"{played.magnified} are magnified; the board is "
                    f"{min(played.widths)} to {max(played.widths)} px wide"
                ) + "".join(f"; {fault}" for fault in list(played.faults)[:3])
                yield Figure(f"{game} at {width}×{height}", value, "none", not played.faults)


def screen(browser: "Browser", width: int, height: int) -> "Page":
    phone = min(width, height) < 500
    return browser.new_page(viewport={"width": width, "height": height}, has_touch=phone, is_mobile=phone)


def address(url: str, game_id: str) -> str:
    """One person at the largest table."""
    rivals = ",easy" * (games.load(game_id).players[-1] - 1)
    return f"{url}games/{game_id}/?view=table&seed=1&pace=0&seats=human{rivals}"


def play(page: "Page", at: str, presses: int = MAX_PRESSES) -> Played:
    """Press by lot to the end of the game, and never scroll."""
    rng, played = Random(1), Played()
    page.goto(at)
    page.add_style_tag(content=NO_ART)
    press = page.touchscreen.tap if page.evaluate("navigator.maxTouchPoints") else page.mouse.click
    while played.presses < presses:
        seen = page.evaluate(SURVEY, rng.random())
        played.state = seen["state"]
        played.faults |= dict.fromkeys(seen["faults"])
        if played.state != "ready":
            break
        played.presses += not seen["magnified"]
        played.magnified += seen["magnified"]
        played.spoilt += bool(seen["faults"])
        played.widths.append(seen["width"])
        press(*seen["at"])
    if played.state == "error":
        played.faults["it stopped with an error"] = None
    return played
