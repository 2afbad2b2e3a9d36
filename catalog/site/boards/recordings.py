"""A lesson's recording as a file: gzipped JSON, in which each element of a picture is written once."""

import gzip
import json
from base64 import b64decode, b64encode
from collections.abc import Iterable, Sequence
from itertools import product
from pathlib import Path

from catalog.analysis.results import worked_out
from catalog.cache import digest
from catalog.model import LANGUAGES, Language, Lesson
from catalog.runtime.strings import game_translations
from catalog.site.boards.recorder import Recording
from catalog.site.boards.strings import widget_translations
from playable.scene.svg import SEAM


def address(game_id: str, language: Language) -> str:
    """From the site's root."""
    return f"assets/lessons/{game_id}.{language}.bin"


def recorded(lesson: Lesson, language: Language) -> bytes:
    words = digest(json.dumps([game_translations(lesson.game, language), widget_translations(language)]))
    name = f"lesson {lesson.model_dump_json()} {language} {words}"
    return b64decode(worked_out(name, lambda: b64encode(_packed(Recording(lesson, language))).decode()))


def write_recordings(lessons: Iterable[Lesson], site: Path) -> None:
    for lesson, language in product(lessons, LANGUAGES):
        (file := site / address(lesson.game, language)).parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(recorded(lesson, language))


def _packed(recording: Recording) -> bytes:
    texts: dict[str, int] = {}

    def numbered(some: Sequence[str]) -> list[int]:
        return [texts.setdefault(text, len(texts)) for text in some]

    cells = []
    for cell in recording.cells:
        html = cell.frame["html"]
        parts = {name: numbered(markup.split(SEAM)) for name, markup in html.items()}
        cells.append(vars(cell) | {"frame": cell.frame | {"html": parts, "log": numbered(cell.frame["log"])}})
    whole = {"texts": list(texts), "cells": cells, "steps": recording.steps}
    return gzip.compress(json.dumps(whole, ensure_ascii=False, separators=(",", ":")).encode(), mtime=0)
