"""How soon the finder answers a question at 500 entries, beside a plain filter over the same cards."""

from collections.abc import Iterator
from statistics import quantiles

from catalog.bench import Bench, Figure
from catalog.bench.building import LARGE, more_entries, timed_build
from catalog.bench.chromium import chromium
from catalog.bench.ratios import ratio, spread_of
from catalog.serve.server import serving

MAX_MS, ROUNDS = 50, 5
QUESTIONS = (
    "dice",
    "a quick game for four without dice or cards",
    "che cosa posso fare con mia figlia di sei anni?",
    "memroy",
    "pirates for six",
    "we are twelve",
    "traditional African games before 1990",
    "schatzinsel",
    "pure strategy for two, at most half an hour",
    "xyzzy plugh frobnicate",
    "like tic tac toe",
    "senza fortuna",
)
# Each starts from the whole catalog on show, and ends when the page has been laid out again.
_ROUND = """async (questions) => {
    const box = document.querySelector("#finder [name=q]");
    const ours = (question) => {
        box.value = question;
        box.dispatchEvent(new Event("input"));
    };
    const all = [...document.querySelectorAll("[data-entry]")];
    const cards = all.map((it) => [it, it.textContent.toLowerCase()]);
    const plain = (question) => {
        const words = question.toLowerCase().split(" ");
        for (const [card, text] of cards) card.hidden = !words.every((word) => text.includes(word));
    };
    const times = [[], []];
    for (const question of questions) {
        for (const [at, ask] of [ours, plain].entries()) {
            await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
            const began = performance.now();
            ask(question);
            document.body.offsetHeight;
            times[at].push(performance.now() - began);
            ask("");
        }
    }
    return times;
}"""


def measure(bench: Bench) -> Iterator[Figure]:
    site = bench.scratch / "finding" / "site"
    timed_build(site, "--catalog", str(more_entries(bench.scratch / "finding" / "entries")))
    rounds = []
    with serving(site) as url, chromium() as browser:
        for _ in range(ROUNDS):  # each in a new page, so that a first question counts too
            page = browser.new_page(viewport={"width": 1280, "height": 720})  # with the filters on show
            page.goto(f"{url}catalog/")
            rounds.append(page.evaluate(_ROUND, QUESTIONS))
            page.close()
    ours = [time for times, _plain in rounds for time in times]
    slow = quantiles(ours, n=20)[-1]
    value = f"{slow:.0f} ms at the 95th percentile, {spread_of(ours)} ms as a rule"
    yield Figure(f"finder, an answer at {LARGE} entries", value, f"≤ {MAX_MS} ms", slow <= MAX_MS)
    means = [[sum(each[side]) / len(QUESTIONS) for each in rounds] for side in (0, 1)]
    yield ratio("finder, beside hiding the cards that lack a word", means[0], means[1], "ms")
