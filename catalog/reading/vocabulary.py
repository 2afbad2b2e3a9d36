"""The families, objectives and mechanisms, from one or more vocabulary.yaml files."""

import re
from collections.abc import Iterable
from pathlib import Path

from catalog.model import TERM_KINDS, Term, TermKind, limits
from catalog.model.names import fold, slug, term_names
from catalog.model.values import ID
from catalog.reading.faults import Fault, Suggester, UnreadableError, did_you_mean
from catalog.reading.validation import validated
from catalog.reading.yamlfile import Document, read_yaml
from playable.core.errors import nearest, quoted


class Vocabulary:
    def __init__(self, checked: Iterable[Term] = ()) -> None:
        self.terms = list(checked)
        self.faults: list[Fault] = []
        # With a file unread, every use of its terms would be reported too, and bury the real fault.
        self.complete = True
        self._ids: dict[TermKind, dict[str, str]] = {kind: {} for kind in TERM_KINDS}  # by folded name
        self._places: dict[tuple[TermKind, str], str] = {}
        self._suggesters: dict[TermKind, Suggester] = {}
        for term in self.terms:
            self._ids[term.kind] |= dict.fromkeys(map(fold, term_names(term)), term.id)

    def read(self, file: Path) -> None:
        try:
            document = read_yaml(file, limits.VOCABULARY_BYTES)
        except UnreadableError as error:
            self.faults.append(error.fault)
            self.complete = False
            return
        for key in document.fields.keys() - TERM_KINDS.keys():
            cause = f"there is no kind of term called “{quoted(key)}”"
            document.refuse((key,), cause, did_you_mean(nearest(key, TERM_KINDS)))
        for kind in TERM_KINDS:
            terms = document.fields.get(kind) or {}
            if not isinstance(terms, dict):
                document.refuse((kind,), f"{kind}: a map of terms is expected", "Write each as “its-id:”.")
                continue
            for term_id, fields in terms.items():
                self._add(document, kind, term_id, fields)
        self.faults += document.faults

    def id_of(self, kind: TermKind, name: str) -> str | None:
        """The term that has this id, name or synonym."""
        return self._ids[kind].get(fold(name))

    def suggestion(self, kind: TermKind, name: str) -> str:
        for other in TERM_KINDS:
            if self.id_of(other, name):
                return f"It is among the {other}: move it to “{other}”."
        if kind not in self._suggesters:
            self._suggesters[kind] = Suggester(self._ids[kind])
        ids = dict.fromkeys(self._ids[kind][near] for near in self._suggesters[kind](fold(name)))
        return f"{did_you_mean(ids)} A new term goes in vocabulary.yaml."

    def _add(self, document: Document, kind: TermKind, term_id: str, fields: object) -> None:
        where = (kind, term_id)
        if not re.fullmatch(ID, term_id) or len(term_id) > limits.ID_CHARACTERS:
            document.refuse(where, f"“{quoted(term_id)}” cannot be an id", f"Write “{slug(term_id)}”.")
        if where in self._places:
            cause = f"the {TERM_KINDS[kind]} “{term_id}” is already defined at {self._places[where]}"
            document.refuse(where, cause, "Remove this one, or give it another id.")
            return
        self._places[where] = f"{document.file}:{document.line_of(where)}"
        given = fields if isinstance(fields, dict) else {}
        term = validated(Term, given | {"id": term_id, "kind": kind}, document, where)
        if term:
            self.terms.append(term)
        for name in term_names(term) if term else [term_id]:
            owner = self._ids[kind].setdefault(fold(name), term_id)
            if owner != term_id:
                cause = f"“{quoted(name)}” already names the {TERM_KINDS[kind]} “{owner}”"
                document.refuse(where, cause, "Keep it for one of the two.")
