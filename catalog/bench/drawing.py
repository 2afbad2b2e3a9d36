"""How soon the page answers: a person's press, and the hard computer's move."""

from collections.abc import Iterator
from random import Random
from statistics import median, quantiles
from typing import TYPE_CHECKING

from catalog.bench import Bench, Figure
from catalog.bench.chromium import chromium
from catalog.bench.pressing import press_by_lot, rematch, settle
from catalog.progress import tracked
from catalog.serve.server import serving
from playable import games

if TYPE_CHECKING:
    from playwright.sync_api import Page

PRESSES, HARD_PRESSES = 80, 6
AIMING_MS = 200  # from a target's coming into view to the press: about the fastest that a person reacts
DRAWN_MS, THOUGHT_MS, TASK_MS = 50, 2000, 100
# From the click to the end of the first frame painted with Python's answer; and each `think` round trip.
STOPWATCH = """
window.times = { drawn: [], thought: [], tasks: [], unacknowledged: [] };
new PerformanceObserver((seen) => times.tasks.push(...seen.getEntries().map((task) => task.duration)))
  .observe({ type: "longtask" });
let pressed = null;
// A race takes a press as the finger lands, any other game as it lifts.
const note = (event) => (pressed = event.timeStamp);
for (const name of ["pointerdown", "click"]) addEventListener(name, note, true);
const post = Worker.prototype.postMessage;
Worker.prototype.postMessage = function (job) {
  const request = JSON.parse(job.request ?? "{}"), sent = performance.now(), began = pressed;
  let heard = false;
  const marked = () => heard || document.querySelector(".fg-pending") || times.unacknowledged.push(sent);
  if (request.pick) requestAnimationFrame(marked);
  this.addEventListener("message", function answered({ data }) {
    if (data.id !== job.id || !data.reply) return;
    heard = true;
    this.removeEventListener("message", answered);
    if (request.do === "think") times.thought.push(performance.now() - sent);
    const painted = () => times.drawn.push(performance.now() - began);
    if (request.pick) requestAnimationFrame(() => setTimeout(painted));
  });
  post.call(this, job);
};
"""


def measure(bench: Bench) -> Iterator[Figure]:
    with serving(bench.site()) as url, chromium() as browser:
        page = browser.new_page(viewport={"width": 360, "height": 900})
        page.add_init_script(STOPWATCH)
        for game in tracked(map(games.load, bench.games), len(bench.games), "Pressing"):
            address, rivals = f"{url}games/{game.id}/?seed=1&seats=human", game.players[-1] - 1
            slowly = "&speed=very-slow" if game.race else ""
            # The pace is quick but not 0, so that the work of animating is counted.
            times = _timed(page, f"{address}{',easy' * rivals}&pace=0.05{slowly}", PRESSES)
            drawn, task = times["drawn"], max(times["tasks"], default=0)
            p95 = quantiles(drawn, n=20)[-1]
            value = f"{p95:.0f} ms at the 95th percentile, median {median(drawn):.0f}"
            yield Figure(f"{game.id}: a press is drawn", value, f"≤ {DRAWN_MS} ms", p95 <= DRAWN_MS)
            late = len(times["unacknowledged"])
            yield Figure(f"{game.id}: presses not shown on the next frame", str(late), "none", not late)
            value = f"{task:.0f} ms" if task else "under 50 ms"  # the browser reports none shorter
            yield Figure(f"{game.id}: the page's longest task", value, f"≤ {TASK_MS} ms", task <= TASK_MS)
            if rivals and game.choices and not game.race:
                longest = max(
                    _timed(page, f"{address}{',hard' * rivals}&pace=0", HARD_PRESSES)["thought"], default=0
                )
                value = f"{longest:.0f} ms at most"
                yield Figure(f"{game.id}: hard answers", value, f"≤ {THOUGHT_MS} ms", longest <= THOUGHT_MS)


def _timed(page: "Page", address: str, presses: int) -> dict[str, list[float]]:
    rng = Random(1)
    page.goto(address)
    for _press in range(presses):
        if stopped := press_by_lot(page, rng, AIMING_MS):
            rematch(page, stopped)
    settle(page)
    times: dict[str, list[float]] = page.evaluate("times")
    return times
