"""What axe-core finds against WCAG 2.2 AA, on each kind of page and on every board."""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Literal

from catalog.bench import Bench, Figure
from catalog.bench.access import sit_down
from catalog.bench.chromium import chromium
from catalog.bench.itinerary import short_game
from catalog.bench.pressing import SETTLE, use
from catalog.progress import tracked
from catalog.runtime.download import NpmPackage
from catalog.serve.server import serving
from playable import games
from playable.core import Game
from playable.present.stance import CURTAIN

if TYPE_CHECKING:
    from playwright.sync_api import Page

View = tuple[int, Literal["light", "dark"]]  # a width and a theme

# It is never part of the site.
AXE = NpmPackage(
    "axe-core",
    "4.14.1",
    "sha512-FHfa+lmNjQZfJz1q8wKqIDwC6DExcHt/pkjNQb09a3NPjCKg2rhu5qb2S4r76ASyFNNtuFooJpZe37OgudVGtQ==",
)
PHONE, WIDE, HEIGHT = 360, 1280, 800
VIEWS: Sequence[View] = ((PHONE, "light"), (PHONE, "dark"), (WIDE, "light"), (WIDE, "dark"))
GAME = "fogliaccio-game"
LEVELS = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]
COLOUR_RULES = ["color-contrast", "link-in-text-block"]  # all that a theme can change
# Axe cannot judge the strokes of a drawing, and would spend most of its time on them.
RUN = """async ([scope, theme, runOnly]) => {
  const { dataset } = document.documentElement;
  while ((dataset.theme ?? theme) !== theme) await new Promise(requestAnimationFrame);
  document.documentElement.classList.remove("fg-text-waits");
  await document.fonts.ready;
  await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
  const art = [...document.querySelectorAll("svg[role=img] > g, svg > g[aria-hidden], svg[aria-hidden]")];
  const strokes = art.map((drawing) => [...drawing.childNodes]);
  art.forEach((drawing) => drawing.replaceChildren());
  const { violations } = await axe.run(scope, { runOnly, resultTypes: ["violations"], preload: false });
  art.forEach((drawing, n) => drawing.append(...strokes[n]));
  return violations.map(({ id, nodes: [first, ...others] }) =>
    `${id} at ${first.target} and ${others.length} more: ${first.failureSummary.replace(/\\s+/g, " ")}`);
}"""
PRESS = f"""async (picks) => {{
  for (const pick of picks) {{
    const name = CSS.escape(pick);
    document.querySelector(`[data-pick="${{name}}"], [data-repick="${{name}}"], [data-switch="${{name}}"]`)
      .dispatchEvent(new MouseEvent("click", {{ bubbles: true }}));
    await ({SETTLE})();
  }}
}}"""


def measure(bench: Bench) -> Iterator[Figure]:
    site = bench.site()
    with serving(site) as url, chromium() as browser:
        page = browser.new_page()
        kinds = [language + kind for kind in kinds_of_page(site) for language in ("", "it/")]
        kinds = [kind for kind in kinds if (site / kind).exists()]
        for address in tracked(kinds, len(kinds), "Pages"):
            page.goto(url + address)
            yield _figure(f"/{address}", violations(page, VIEWS))
        for game in tracked(map(games.load, bench.games), len(bench.games), "Boards"):
            yield _figure(f"the board of {game.id}", board_violations(page, url, game, VIEWS[:2]))


def kinds_of_page(site: Path) -> list[str]:
    """A few English pages that between them use every element and class, so that no new kind is missed."""
    parts = {}
    for file in sorted(site.rglob("*.html")):
        if not (address := file.relative_to(site).as_posix().removesuffix("index.html")).startswith("it/"):
            html = re.sub(r"(?s)<(svg|pre|script)\b.*?</\1>", r"<\1>", file.read_text(encoding="utf-8"))
            classes = " ".join(re.findall(r'class="([^"]*)"', html)).split()
            parts[address] = {*re.findall(r"<\w+", html), *classes}
    unseen: set[str] = set().union(*parts.values())
    kinds = []
    while unseen:
        kinds.append(max(parts, key=lambda address: len(parts[address] & unseen)))
        unseen -= parts[kinds[-1]]
    return sorted(kinds)


def violations(page: "Page", views: Sequence[View], scope: str = "html") -> list[str]:
    if not page.evaluate("'axe' in window"):
        page.evaluate(_source())
    found, widths = [], set()
    for width, theme in views:
        rules = COLOUR_RULES if width in widths else LEVELS
        widths.add(width)
        page.set_viewport_size({"width": width, "height": HEIGHT})
        page.emulate_media(color_scheme=theme)
        found += [f"{width} px, {theme}: {line}" for line in page.evaluate(RUN, [scope, theme, rules])]
    return found


def board_violations(page: "Page", url: str, game: Game, views: Sequence[View]) -> list[str]:
    """At the start, behind a curtain, half way, at the end, and with each dialog open."""
    itinerary = short_game(game)
    picks = list(itinerary.picks)
    stops = {0: "at the start", len(picks) // 2: "half way", len(picks): "at the end"}
    if CURTAIN in picks:
        stops[picks.index(CURTAIN)] = "behind the curtain"
    sit_down(page, url, itinerary)
    found, made = [], 0
    for stop, moment in sorted(stops.items()):
        page.evaluate(PRESS, picks[made:stop])
        made = stop
        found += [f"{moment}, {line}" for line in violations(page, views, GAME)]
    if page.is_visible("[data-do=enter]"):
        page.click("[data-do=enter]")
    for action in ("menu", "setup", *["choose-file"] * bool(game.formats)):
        use(page, f"[data-do={action}]")
        found += [f"{action}, {line}" for line in violations(page, views, "dialog[open]")]
        page.keyboard.press("Escape")
    return found


@cache
def _source() -> str:
    return AXE.files()["axe.min.js"].decode() + ";null"


def _figure(what: str, found: Sequence[str]) -> Figure:
    return Figure(f"axe-core on {what}", "; ".join(found) or "no violation", "none", not found)
