"""The log in words. It grows a line at a time, so only its new lines are composed."""

from collections.abc import Sequence

from playable.core.text import Text, Voice


class Scribe:
    def __init__(self) -> None:
        self._translations: object = None
        self._lines: dict[int, tuple[Text, str]] = {}  # by identity; holding the text keeps that unique

    def written(self, log: Sequence[Text], voice: Voice) -> list[str]:
        known = self._lines if voice.translations is self._translations else {}
        self._translations = voice.translations
        self._lines = {id(text): known.get(id(text)) or (text, voice(text)) for text in log}
        return [self._lines[id(text)][1] for text in log]
