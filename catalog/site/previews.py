"""The picture that a sharing service shows for a page: a PNG of 1200 by 630, as they all accept."""

import re
from collections.abc import Callable
from functools import partial
from html import escape, unescape
from importlib.metadata import version
from io import BytesIO
from pathlib import Path
from textwrap import wrap

from fontTools.ttLib import TTFont  # type: ignore[import-untyped]
from resvg_py import svg_to_bytes

from catalog.cache import cached, digest
from catalog.model import Entry, Issue, Language
from catalog.model.years import year_said
from catalog.site.photos import copies
from catalog.site.pictures import CREAM, INK, emblem, framed, picture
from catalog.site.site import Site

WIDTH, HEIGHT = 1200, 630
ACCENT = "#b93417"
FACES = {
    "fraunces-latin-opsz-normal": "Fraunces",
    "source-sans-3-latin-wght-normal": "Source Sans 3",
    "source-sans-3-latin-ext-wght-normal": "Accents",  # resvg falls back on it for a letter such as ő
}


class Previews:
    """Draws with the site's own fonts and never the machine's, so every machine draws the same."""

    def __init__(self, fonts: Path, scratch: Path) -> None:
        scratch.mkdir(parents=True)
        self.folder = scratch  # of the fonts, unpacked
        self._fonts: list[str] = []
        self._letters: set[int] = set()
        self._version = version("resvg-py")
        for stem, family in FACES.items():
            if (packed := fonts / f"{stem}.woff2").is_file():
                face = _unpacked(packed.read_bytes(), family)
                (scratch / f"{stem}.ttf").write_bytes(face)
                self._fonts.append(str(scratch / f"{stem}.ttf"))
                self._letters |= TTFont(BytesIO(face)).getBestCmap().keys()
                self._version = digest(self._version, face)

    def can_letter(self, svg: str) -> bool:
        """A board with a sign that our fonts lack would show an empty box in its place."""
        written = unescape("".join(re.findall(r"([^<>]+)</(?:text|tspan)>", svg)))
        return all(ord(letter) in self._letters for letter in written if not letter.isspace())

    def card(
        self, wordmark: tuple[str, str], title: str, line: str, pictures: list[tuple[str, str]]
    ) -> bytes:
        """`pictures` holds one SVG or four, each with the colour behind it."""
        svg = _card(wordmark, title, line, pictures)
        return cached(f"preview-{digest(self._version, svg)}", lambda: self._drawn(svg))

    def _drawn(self, svg: str) -> bytes:
        sans = "Source Sans 3"
        return svg_to_bytes(
            svg, skip_system_fonts=True, font_files=self._fonts, font_family=sans, sans_serif_family=sans
        )


def previews(
    site: Site, language: Language, painter: Callable[[], Previews]
) -> dict[str, Callable[[], bytes]]:
    """One for each board, each issue and the site. An entry with no board costs the build nothing."""

    def art(entry: Entry) -> tuple[str, str]:
        svg = picture(entry, language, site.edition.beside[entry.id])
        return svg if painter().can_letter(svg) else emblem(entry), site.colours[entry.id]

    def card(title: str, line: str, games: list[str], issue: Issue | None = None) -> bytes:
        if file := issue and issue.picture and issue.articles.file(issue.picture.file):
            pictures = [(framed(copies(file)[:2][-1], CREAM), CREAM)]
        else:
            pictures = [art(site.shelves.entries[game]) for game in games[: 4 if games[3:] else 1]]
        return painter().card(site.edition.settings.wordmark, title, line, pictures)

    sample = [game for issue in site.edition.issues for game in issue.cover[:2]]
    found = {"site": partial(card, site.edition.settings.motto.said(language), "", sample)}
    for key, it in site.issues.items():
        found[f"issues/{key}"] = partial(card, it.title.said(language), it.name.said(language), it.cover, it)
    for entry in site.edition.entries:
        if entry.playable:
            families = [site.shelves.shelf("families", it).name(language) for it in entry.families]
            year = entry.year and year_said(entry.year, language)
            line = " · ".join(str(it) for it in (*(entry.designers or families)[:1], year) if it)
            found[f"games/{entry.id}"] = partial(card, entry.title, line, [entry.id])
    return dict(found)


def _unpacked(woff2: bytes, family: str) -> bytes:
    """resvg reads no WOFF2, and finds a font by the family named inside it."""

    def unpack() -> bytes:
        font, out = TTFont(BytesIO(woff2), recalcTimestamp=False), BytesIO()
        font.flavor = None
        for record in font["name"].names:
            if record.nameID in (1, 16):
                record.string = family
        font.save(out)
        return out.getvalue()

    return cached(f"font-{digest(woff2, family)}", unpack)


def _card(wordmark: tuple[str, str], title: str, line: str, pictures: list[tuple[str, str]]) -> str:
    left, across = WIDTH - HEIGHT, 1 if len(pictures) == 1 else 2
    side = HEIGHT // across
    tiles = "".join(
        _tile(svg, colour, left + n % across * side, n // across * side, side)
        for n, (svg, colour) in enumerate(pictures)
    )
    size, letters = (
        (76, 11) if len(title) <= 20 and max(map(len, title.split()), default=0) <= 11 else (58, 15)
    )
    lines = wrap(title, letters, max_lines=4, placeholder="…")
    top = 350 - size * (len(lines) - 1) // 2
    words = [_text(each, top + n * (size + 4), size, INK) for n, each in enumerate(lines)]
    words += [_text(wordmark[0], 92, 44, INK), _text(wordmark[1], 128, 28, ACCENT)]
    words += [_text(line, 570, 30, ACCENT, "Source Sans 3")]
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{HEIGHT}">'
        f'<rect width="{WIDTH}" height="{HEIGHT}" fill="{CREAM}"/>{tiles}{"".join(words)}'
        f'<path d="M52 154h466M52 161h466M52 520h466" stroke="{INK}" stroke-width="2"/></svg>'
    )


def _tile(svg: str, colour: str, x: int, y: int, side: int) -> str:
    place = f'x="{x}" y="{y}" width="{side}" height="{side}"'
    own_ids = re.sub(r'(\bid="|url\(#|href="#)', rf"\1t{x}-{y}-", svg)  # tiles share one document
    return f'<rect {place} fill="{colour}"/><svg {place}>{own_ids}</svg>'


def _text(words: str, y: int, size: int, fill: str, family: str = "Fraunces") -> str:
    style = f'font-family="\'{family}\'" font-size="{size}" font-weight="700" fill="{fill}"'
    return f'<text x="52" y="{y}" {style}>{escape(words)}</text>'
