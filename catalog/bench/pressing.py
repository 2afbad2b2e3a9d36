"""Real clicks on a board, on picks chosen by lot, for the benchmarks and the tests."""

from random import Random
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from playwright.sync_api import Page

MAX_PRESSES = 3000
# Where to click for a pick, once Python has answered; or else why there is nowhere.
NEXT_PRESS = """async (lot) => {
  const board = document.querySelector("fogliaccio-game");
  const waiting = () => ["preview", "busy"].includes(board.getAttribute("state"));
  while (waiting()) await new Promise((wake) => setTimeout(wake, 2));
  if (board.getAttribute("state") !== "ready") return board.getAttribute("state");
  const picks = board.querySelectorAll("[data-pick]"), pick = picks[Math.floor(lot * picks.length)];
  pick.scrollIntoView({ block: "nearest", behavior: "instant" });
  const { x, y, width, height } = pick.getBoundingClientRect(), at = [x + width / 2, y + height / 2];
  return document.elementFromPoint(...at) === pick ? at : `${pick.dataset.pick} is covered`;
}"""


def press_by_lot(page: "Page", rng: Random, aiming_ms: float = 0) -> str | None:
    """One press. If there is none to make, returns the board's state or what is in the way."""
    at = page.evaluate(NEXT_PRESS, rng.random())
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


def rematch(page: "Page", stopped: str) -> None:
    if stopped != "over":
        raise RuntimeError(f"{page.url} stopped before its end: {stopped}")
    page.click("[data-do=rematch]")
