"""The picture on a game's card: its board, or else its own picture, or else an emblem."""

import re
from functools import cache
from hashlib import sha256
from math import cos, sin, tau

from catalog.model import Emblem, Entry, Language
from catalog.model.writings import Writings
from catalog.reading.icons import icon_folder
from catalog.site import boards
from catalog.site.photos import Copy, copies

CREAM = "#fbf3df"
INK = "#241c15"
DEFAULT_ICONS = ("chess-pawn", "dice-5", "cards-playing", "puzzle", "checkerboard")
DEFAULT_COLOURS = ("#b5482f", "#2f6b62", "#35578a", "#8a5a24", "#6b4577")

# Each repeats on a tile of 50 by 50.
WALLPAPERS = (
    '<path d="M0 0h25v25H0zM25 25h25v25H25z"/>',
    '<circle cx="12.5" cy="12.5" r="7"/><circle cx="37.5" cy="37.5" r="7"/>',
    '<path d="M25 0l25 25-25 25L0 25z"/>',
    '<path d="M0 25L25 0h25L0 50zM25 50l25-25v25z"/>',
    '<path d="M0 0l25 20L50 0v25L25 45 0 25z"/>',
    '<path d="M0 50L25 0l25 50z"/>',
    '<path d="M0 25a25 25 0 0 0 50 0A25 25 0 0 1 25 0 25 25 0 0 1 0 25z"/>',
)


def picture(entry: Entry, language: Language, folder: Writings) -> str:
    if entry.playable:
        return boards.thumbnail(entry.id, language)
    file = entry.picture and folder.file(entry.picture.file)
    return framed(copies(file)[-1], colour(entry)) if file else emblem(entry)


def framed(copy: Copy, behind: str) -> str:
    """A photograph fills the square, and a drawing stays whole."""
    fit = "meet" if copy.is_drawing else "slice"
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 400 400">'
        f'<rect width="400" height="400" fill="{CREAM if copy.is_drawing else behind}"/>'
        f'<image width="400" height="400" preserveAspectRatio="xMidYMid {fit}" href="{copy.inline()}"/></svg>'
    )


def ink_on(background: str) -> str:
    return INK if _lightness(background) > 135 else CREAM


def colour(entry: Entry) -> str:
    """What stands behind the picture where a frame is not square."""
    return boards.table_colour(entry.id) if entry.playable else _emblem_of(entry).colour


def emblem(entry: Entry) -> str:
    """A box lid: the icon on a seal, on patterned paper. The id picks the seal and the pattern."""
    chosen, lots = _emblem_of(entry), _lots(entry)
    seal = SEALS[lots[1] % len(SEALS)]
    box, drawing = _icon(chosen.icon)
    ink = INK if _lightness(chosen.colour) > 175 else chosen.colour
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="-200 -200 400 400">'
        f'<rect x="-200" y="-200" width="400" height="400" fill="{chosen.colour}"/>{_paper(lots[0])}'
        f'<g fill="{INK}" opacity=".28" transform="translate(5 8)">{seal}</g><g fill="{CREAM}">{seal}</g>'
        f'<g fill="none" stroke="{ink}" stroke-width="2.5" transform="scale(.88)">{seal}</g>'
        f'<svg x="-64" y="-64" width="128" height="128" viewBox="{box}" fill="{ink}">{drawing}</svg></svg>'
    )


def _lots(entry: Entry) -> bytes:
    return sha256(entry.id.encode()).digest()


def _emblem_of(entry: Entry) -> Emblem:
    lots = _lots(entry)
    return entry.emblem or Emblem(
        icon=f"material/{DEFAULT_ICONS[lots[2] % len(DEFAULT_ICONS)]}",
        colour=DEFAULT_COLOURS[lots[3] % len(DEFAULT_COLOURS)],
    )


def _paper(lot: int) -> str:
    choice = lot % (len(WALLPAPERS) + 2)
    if choice >= len(WALLPAPERS):
        rays = "".join(f"M0 0L{_polar(300, n / 32)} {_polar(300, (n + 1) / 32)}z" for n in range(0, 32, 2))
        return f'<path d="{rays}" fill="{CREAM}" opacity=".14"/>'
    return (
        f'<pattern id="p" width="50" height="50" patternUnits="userSpaceOnUse"><g fill="{CREAM}">'
        f'{WALLPAPERS[choice]}</g></pattern><path d="M-200-200h400v400h-400z" fill="url(#p)" opacity=".12"/>'
    )


def _polar(radius: float, turn: float) -> str:
    return f"{round(radius * sin(turn * tau))},{round(-radius * cos(turn * tau))}"


def _polygon(corners: int, *radii: int, turn: float = 0) -> str:
    points = (_polar(radii[n % len(radii)], n / corners + turn) for n in range(corners))
    return f'<polygon points="{" ".join(points)}"/>'


SEALS = (
    '<circle r="118"/>',
    _polygon(6, 132),
    _polygon(8, 126, turn=1 / 16),
    _polygon(40, 128, 116),
    '<rect x="-106" y="-106" width="212" height="212" rx="28"/>',
)


def _lightness(hex_colour: str) -> float:
    digits = hex_colour.lstrip("#")
    red, green, blue = bytes.fromhex(digits if len(digits) > 3 else "".join(2 * digit for digit in digits))[
        :3
    ]
    return 0.299 * red + 0.587 * green + 0.114 * blue


@cache
def _icon(name: str) -> tuple[str, str]:
    """An icon's view box and its drawing, with the licence comment that some sets carry."""
    svg = (icon_folder() / f"{name}.svg").read_text("utf-8")
    parts = re.search(r'<svg[^>]*viewBox="([^"]+)"[^>]*>(.*)</svg>', svg, re.DOTALL)
    return (parts[1], parts[2]) if parts else ("0 0 24 24", "")
