"""An example's two files, each for both languages: its figure, and the frames fetched when it is tried."""

import gzip
import json
import re
from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from catalog.analysis.results import worked_out
from catalog.cache import digest
from catalog.model import LANGUAGES, Example, Language
from catalog.runtime.strings import game_translations
from catalog.site.reels import Reel, Shot, handed_over
from playable.core.record import record_of
from playable.scene.art import SANS, number, tag

_ANIMATED = re.compile(r'(<g transform="[^"]*")[^>]*><g>(.*)</g></g>')
_EMPTY = re.compile(r"></(?:path|circle|rect|ellipse)>")
_BY_FRAGMENT = "<style>.it,:target .en{display:none}:target .it{display:inline}</style>"


class Packed(NamedTuple):
    figure: str  # SVG, whose words are in Italian at #it
    frames: str  # JSON, as catalog/site/static/reel.js types it
    size: Sequence[float]
    side: Mapping[Language, str]  # the reader's
    plays_on: bool

    @property
    def figure_file(self) -> str:
        """Named by its content, since a game's examples often share one."""
        return f"assets/examples/{digest(self.figure)}.svg"

    @property
    def stamp(self) -> str:
        return digest(self.frames)


def frames_folder(game_id: str) -> str:
    return f"assets/examples/{game_id}/"


def packed(example: Example) -> Packed:
    name = f"example {example.model_dump_json()} {_words(example.game)}"
    return Packed(*worked_out(name, lambda: _pack(example)))


def shown(files: dict[str, Callable[[], bytes]], example: Example) -> Packed:
    """Its figure joins the `files` of the page that shows it."""
    made = packed(example)
    files[made.figure_file] = made.figure.encode
    return made


def frames(example: Example) -> bytes:
    """They stay compressed, at a tenth of their size, in a reader's offline copy too."""
    return gzip.compress(packed(example).frames.encode(), mtime=0)


def _words(game_id: str) -> str:
    return digest(json.dumps([game_translations(game_id, language) for language in LANGUAGES]))


def _pack(example: Example) -> Packed:
    reels = {language: Reel(example, game_translations(example.game, language)) for language in LANGUAGES}
    played, seat = reels["en"].played, reels["en"].seat
    sides, session = played.game.sides_at(played.setup), handed_over(played, example, seat)
    parts = dict.fromkeys(part for reel in reels.values() for shot in reel.shots for part in shot.parts)
    numbers = {part: index for index, part in enumerate(parts)}
    frames = {
        "parts": list(parts),
        "badges": [side.badge for side in sides],
        "seat": seat,
        "record": session and record_of(session),
        "told": {
            language: {
                "sides": [reel.voice(side.name) for side in sides],
                "shots": [vars(it) | {"parts": [numbers[part] for part in it.parts]} for it in reel.shots],
            }
            for language, reel in reels.items()
        },
    }
    return Packed(
        _figure(reels["en"].shots[0], reels["it"].shots[0]),
        json.dumps(frames, ensure_ascii=False, separators=(",", ":")),
        reels["en"].shots[0].size,
        {language: reel.voice(sides[seat].name) for language, reel in reels.items()},
        session is not None,
    )


def _figure(english: Shot, italian: Shot) -> str:
    drawn = "".join(
        _ANIMATED.sub(r"\1>\2</g>", en) if en == it else tag("g", en, class_="en") + tag("g", it, class_="it")
        for en, it in zip(english.parts, italian.parts, strict=True)
    )
    return tag(
        "svg",
        _BY_FRAGMENT + tag("g", _EMPTY.sub("/>", drawn), id="it"),
        xmlns="http://www.w3.org/2000/svg",
        viewBox=f"0 0 {number(english.size[0])} {number(english.size[1])}",
        font_family=SANS,
        stroke_linecap="round",
        stroke_linejoin="round",
    )
