"""A smoke test in the other engine."""

import shutil
from random import Random

import pytest

from catalog.bench.pressing import AIM, SETTLE
from catalog.serve.server import serving
from tests.browser.firefox import executable, firefox

pytestmark = pytest.mark.skipif(not executable(), reason="no Firefox: see scripts/firefox.sh")

ENTER, RIGHT = "\ue007", "\ue014"
SNAPSHOT = """async () => {
  const cache = await caches.open("fogliaccio-python");
  while (!(await cache.keys()).length) await new Promise((wake) => setTimeout(wake, 50));
}"""
# The driver cannot look inside a worker, so Python's is wrapped in one that tells how it started.
TELLTALE = """import "./%s";
new PerformanceObserver((seen) => new BroadcastChannel("marks").postMessage(seen.getEntries()[0].name))
  .observe({ type: "mark" });"""
WRAP = """() => {
  window.marks = new BroadcastChannel("marks");
  window.started = new Promise((tell) => (marks.onmessage = ({ data }) => tell(data)));
  window.Worker = class extends Worker {
    constructor(address, options) {
      super(options?.type === "module" ? "/telltale.js" : address, options);
    }
  };
}"""
LOG = "() => [...document.querySelectorAll('.fg-log li')].map((line) => line.textContent)"
FOCUS = "() => document.activeElement.dataset.pick"


@pytest.fixture
def url(site, tmp_path_factory):
    folder = shutil.copytree(site, tmp_path_factory.mktemp("copy") / "site")
    (worker,) = site.glob("assets/play/*/worker.js")
    (folder / "telltale.js").write_text(TELLTALE % worker.relative_to(site).as_posix())
    with serving(folder) as address:
        yield address


def sit_down(tab, address):
    tab.goto(address)
    tab.evaluate("() => document.querySelector('fogliaccio-game').scrollIntoView({ behavior: 'instant' })")
    return tab.evaluate(SETTLE)


def test_a_game_by_mouse_then_a_later_visit_by_keys(url, tmp_path):
    with firefox(tmp_path) as tab:
        assert sit_down(tab, f"{url}games/achi/?seats=human,hard&seed=1&pace=0.1") == "ready"
        rng = Random(1)
        while not isinstance(at := tab.evaluate(AIM, rng.random()), str):
            tab.click(*at)
        assert at == "over"
        tab.evaluate(SNAPSHOT)

        tab.send("script.addPreloadScript", functionDeclaration=WRAP)
        assert sit_down(tab, f"{url}it/games/tris/?seats=human,easy&seed=1&pace=0") == "ready"
        assert tab.evaluate("() => started") == "python-restored"
        tab.evaluate("() => document.querySelector('[data-pick=a2]').focus()")
        tab.press(RIGHT)
        assert tab.evaluate(FOCUS) == "b2"
        tab.press(ENTER)
        tab.evaluate(SETTLE)
        mine, _reply = tab.evaluate(LOG)
        assert "b2" in mine
        assert tab.evaluate(FOCUS)
        assert not tab.faults
