"""A lesson's recording as a file: gzipped JSON, in which each element of a picture is written once."""

import gzip
import json
from base64 import b64decode, b64encode

from catalog.analysis.results import worked_out
from catalog.cache import digest
from catalog.model import Language, Lesson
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


def _packed(recording: Recording) -> bytes:
    frames = [
        {name: markup.split(SEAM) for name, markup in cell.frame["html"].items()} | {"log": cell.frame["log"]}
        for cell in recording.cells
    ]
    # One drawing in two places differs only at its start, and gzip must find the two close together.
    texts = sorted(
        {text for frame in frames for part in frame.values() for text in part}, key=lambda it: it[::-1]
    )
    numbers = {text: number for number, text in enumerate(texts)}
    cells = []
    for cell, frame in zip(recording.cells, frames, strict=True):
        html = {name: [numbers[text] for text in part] for name, part in frame.items()}
        cells.append(vars(cell) | {"frame": cell.frame | {"log": html.pop("log"), "html": html}})
    whole = {"texts": texts, "cells": cells, "steps": recording.steps}
    return gzip.compress(json.dumps(whole, ensure_ascii=False, separators=(",", ":")).encode(), mtime=0)
