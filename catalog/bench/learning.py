"""How soon a lesson answers its first move on a phone's connection, against stock Pyodide's start on it."""

from collections.abc import Iterator

from catalog.bench import Bench, Figure
from catalog.bench.chromium import chromium
from catalog.bench.line import slowly_serving
from catalog.bench.ratios import ratio
from catalog.bench.startup import PATIENCE_MS, SAMPLE, STOPWATCH, stock_site, until_ready

ROUNDS = 3
TARGET, MOST_KILOBYTES = 0.1, 60
# A learner who takes no time to read. It notes when the record first grows after a press of theirs.
LEARNER = """
let before = null;
new MutationObserver(() => {
  const game = document.querySelector("fogliaccio-game[lesson]");
  if (before !== null && Number(game.getAttribute("moves")) > before) window.answeredAt ??= performance.now();
  const pick = game?.matches("[state=ready]") && !window.answeredAt && game.querySelector("[data-pick]");
  if (!pick) return;
  before = pick.dataset.pick === "next" ? null : Number(game.getAttribute("moves"));
  pick.dispatchEvent(new Event("click", { bubbles: true }));
}).observe(document, { subtree: true, attributeFilter: ["state", "moves"] });
"""


def measure(bench: Bench) -> Iterator[Figure]:
    site = bench.site()
    sizes = {file.name: file.stat().st_size / 1000 for file in (site / "assets/lessons").iterdir()}
    largest = max(sizes, key=sizes.__getitem__)
    value = f"{sizes[largest]:.0f} kB, {largest}, of {len(sizes)}"
    yield Figure("the largest recording", value, f"≤ {MOST_KILOBYTES} kB", sizes[largest] <= MOST_KILOBYTES)
    sample = [game for game in SAMPLE if game in bench.games] or bench.games[:1]
    with chromium() as browser:
        with slowly_serving(stock_site(bench.scratch / "slow")) as url, browser.new_page() as page:
            page.add_init_script(STOPWATCH)
            stock = until_ready(page, url)
        for game in sample:
            times = []
            for _round in range(ROUNDS):
                with (
                    slowly_serving(site) as url,
                    browser.new_page(viewport={"width": 360, "height": 640}) as page,
                ):
                    page.add_init_script(LEARNER)
                    page.goto(f"{url}games/{game}/?lesson=1&pace=0", wait_until="commit")
                    answered = page.wait_for_function("window.answeredAt", timeout=PATIENCE_MS, polling=200)
                    times.append(float(answered.json_value()))
            yield ratio(
                f"{game}: the lesson's first move, against stock Pyodide",
                times,
                [stock] * ROUNDS,
                "ms",
                TARGET,
            )
