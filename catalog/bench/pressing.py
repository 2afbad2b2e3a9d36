"""Waiting for a board, and real clicks on picks chosen by lot, for the benchmarks and the tests."""

from random import Random
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from playwright.sync_api import Page

MAX_PRESSES = 3000
# Painting takes most of the time, so a check that does not depend on it hides what is drawn.
NO_ART = ":is(.fg-board, .fg-loupe) > svg > g { display: none !important }"
# The one wait for a board: it gives the state, once Python has answered and all has been shown.
SETTLE = """async () => {
  const settled = "fogliaccio-game:is([state=ready], [state=over], [state=error])";
  await new Promise((wake) => setTimeout(wake)); // a press may not have been sent yet
  return new Promise((done, fail) => {
    const check = () => {
      const state = document.querySelector(settled)?.getAttribute("state");
      if (state) watcher.disconnect(), clearTimeout(patience), done(state);
    };
    const watcher = new MutationObserver(check);
    const patience = setTimeout(() => fail(new Error("no board has settled")), 120_000);
    watcher.observe(document, { subtree: true, attributeFilter: ["state"] });
    check();
  });
}"""
# Where to click for a pick chosen by lot; or else why there is nowhere.
AIM = f"""async (lot) => {{
  const state = await ({SETTLE})();
  if (state !== "ready") return state;
  const picks = document.querySelectorAll("fogliaccio-game [data-pick]");
  const pick = picks[Math.floor(lot * picks.length)];
  pick.scrollIntoView({{ block: "nearest", behavior: "instant" }});
  const {{ x, y, width, height }} = pick.getBoundingClientRect(), at = [x + width / 2, y + height / 2];
  return document.elementFromPoint(...at) === pick ? at : `${{pick.dataset.pick}} is covered`;
}}"""


def settle(page: "Page") -> str:
    """Unlike `evaluate`, this wait outlives a navigation."""
    return str(page.wait_for_function(SETTLE, timeout=0).json_value())


def press_by_lot(page: "Page", rng: Random, aiming_ms: float = 0) -> str | None:
    """One press. If there is none to make, returns the board's state or what is in the way."""
    at = page.evaluate(AIM, rng.random())
    if isinstance(at, str):
        return at
    if aiming_ms:
        page.wait_for_timeout(aiming_ms)
    page.mouse.click(*at)
    return None


def play_to_the_end(page: "Page", seed: int = 1) -> str:
    """Returns the state in which it stopped."""
    rng = Random(seed)
    return next(filter(None, (press_by_lot(page, rng) for _press in range(MAX_PRESSES))), "endless")


def use(page: "Page", selector: str) -> None:
    """Press a control, opening the table's Menu if that is where it is."""
    if not page.locator(f"{selector}:visible").count() and page.is_visible("[data-do=menu]"):
        page.click("[data-do=menu]")
    page.locator(f"{selector}:visible").first.click()


def rematch(page: "Page", stopped: str) -> None:
    if stopped != "over":
        raise RuntimeError(f"{page.url} stopped before its end: {stopped}")
    page.click("[data-do=rematch]")
