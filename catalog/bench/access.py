"""Whether every game can be finished by keyboard alone, and from the accessibility tree alone."""

import json
from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING, Any

from catalog.bench import Bench, Figure
from catalog.bench.chromium import chromium
from catalog.bench.itinerary import Itinerary, short_game
from catalog.bench.pressing import NO_ART, SETTLE, settle
from catalog.progress import tracked
from catalog.serve.server import serving
from playable import games

if TYPE_CHECKING:
    from playwright.sync_api import Page

MOST_TABS = 80
BEGIN = f"""async (form) => {{
  await document.querySelector("fogliaccio-game").open({{ form }});
  await ({SETTLE})();
}}"""
# The key that leads on to the thing with this name. Arrows are sent from here: there may be hundreds.
NEXT_KEY = f"""async (name) => {{
  await ({SETTLE})();
  const spoken = (node) => node.ariaLabel ?? node.textContent, focus = () => document.activeElement;
  const all = document.querySelectorAll(".fg-board [role=button], :is(.fg-strips, .fg-buttons) button");
  const wanted = [...all].find((node) => spoken(node) === name);
  if (!wanted) return null;
  const arrow = {{ key: "ArrowRight", bubbles: true, cancelable: true }};
  for (let n = all.length; n && focus() !== wanted && wanted.parentNode.contains(focus()); n--) {{
    if (!focus().ownerSVGElement) break;
    focus().dispatchEvent(new KeyboardEvent("keydown", arrow));
  }}
  if (focus() === wanted) return "Enter";
  return focus().compareDocumentPosition(wanted) & Node.DOCUMENT_POSITION_FOLLOWING ? "Tab" : "Shift+Tab";
}}"""
FOCUS_KEPT = f"""async () => {{
  await ({SETTLE})();
  return document.activeElement.closest("fogliaccio-game") !== null;
}}"""
# What a screen reader does to the node that it is on.
ACTIVATE = f"""function () {{
  this.dispatchEvent(new MouseEvent("click", {{ bubbles: true }}));
  return ({SETTLE})();
}}"""
SAVED = """async () => {
  const { Keeper } = await import(new URL("keeper.js", document.querySelector("[src$='/element.js']").src));
  return new Keeper(document.querySelector("fogliaccio-game").getAttribute("game"), 0).current.save;
}"""


class BarrierError(Exception):
    """Something that would stop a person."""


def measure(bench: Bench) -> Iterator[Figure]:
    with serving(bench.site()) as url, chromium() as browser:
        page = browser.new_page(viewport={"width": 360, "height": 800})
        for game in tracked(map(games.load, bench.games), len(bench.games), "Playing"):
            itinerary = short_game(game)
            for how, finish in WAYS.items():
                try:
                    finish(page, url, itinerary)
                    value, met = f"finished in {len(itinerary.names)} presses", True
                except BarrierError as barrier:
                    value, met = str(barrier), False
                yield Figure(f"{game.id}: {how}", value, "finished", met)


def by_keyboard(page: "Page", url: str, itinerary: Itinerary) -> None:
    """From the top of the page, with Tab, the arrows and Enter. The focus must never leave the game."""
    sit_down(page, url, itinerary)
    for name in itinerary.names:
        for _tab in range(MOST_TABS):
            if not (key := page.evaluate(NEXT_KEY, name)):
                raise BarrierError(f"nothing is called “{name}”")
            page.keyboard.press(key)
            if key == "Enter":
                break
        else:
            raise BarrierError(f"the keys do not reach “{name}”")
        if not page.evaluate(FOCUS_KEPT):
            raise BarrierError(f"the focus is lost after “{name}”")
    _check_the_end(page, itinerary)


def by_tree(page: "Page", url: str, itinerary: Itinerary) -> None:
    """Each press is on the one button of that name in the browser's own accessibility tree."""
    sit_down(page, url, itinerary)
    line = page.context.new_cdp_session(page)
    game = line.send("Runtime.evaluate", {"expression": "document.querySelector('fogliaccio-game')"})

    def find(role: str, name: str) -> list[dict[str, Any]]:
        query = {"objectId": game["result"]["objectId"], "role": role, "accessibleName": name}
        return [
            node for node in line.send("Accessibility.queryAXTree", query)["nodes"] if not node["ignored"]
        ]

    for name in itinerary.names:
        if len(found := find("button", name)) != 1:
            raise BarrierError(f"{len(found)} buttons are called “{name}”")
        node = line.send("DOM.resolveNode", {"backendNodeId": found[0]["backendDOMNodeId"]})["object"]
        call = {"objectId": node["objectId"], "functionDeclaration": ACTIVATE, "awaitPromise": True}
        line.send("Runtime.callFunctionOn", call)
    verdict = page.text_content(".fg-prompt") or ""
    shown = find("StaticText", verdict)
    line.detach()
    _check_the_end(page, itinerary)
    if not shown or verdict not in page.locator(".fg-live p").all_text_contents():
        raise BarrierError("the result is not announced")


def sit_down(page: "Page", url: str, itinerary: Itinerary) -> None:
    """A page that is already the game's is not loaded again."""
    if not page.url.startswith(address := f"{url}games/{itinerary.game_id}/?pace=0"):
        page.goto(address)
        page.add_style_tag(content=NO_ART)
    page.evaluate(BEGIN, dict(itinerary.form))


def _check_the_end(page: "Page", itinerary: Itinerary) -> None:
    if settle(page) != "over" or json.loads(page.evaluate(SAVED))["record"]["moves"] != itinerary.moves:
        raise BarrierError("the presses did not make the moves that they name")


WAYS: dict[str, Callable[["Page", str, Itinerary], None]] = {
    "by keyboard": by_keyboard,
    "from the accessibility tree": by_tree,
}
