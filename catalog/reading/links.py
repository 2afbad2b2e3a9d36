"""Checks that a game which a file names has an entry."""

from collections.abc import Iterable

from catalog.reading.faults import Suggester, did_you_mean
from catalog.reading.yamlfile import Document, Where
from playable.core.errors import quoted


class EntryIds:
    def __init__(self, ids: Iterable[str]) -> None:
        self._ids = set(ids)
        self._nearest = Suggester(sorted(self._ids))

    def check(self, document: Document, where: Where, entry_id: str | None) -> bool:
        if entry_id and entry_id not in self._ids:
            cause = f"there is no entry with the id “{quoted(entry_id)}”"
            document.refuse(where, cause, did_you_mean(self._nearest(entry_id)))
            return False
        return True

    def check_each(self, document: Document, where: Where, ids: Iterable[str]) -> None:
        for index, entry_id in enumerate(ids):
            self.check(document, (*where, index), entry_id)
