"""The families, objectives, mechanisms, groups, needs and phrases, from one or more vocabulary.yaml files."""

import re
from pathlib import Path

from catalog.model import Edition, Label, Term, limits
from catalog.model.names import fold, slug, term_names
from catalog.model.phrase import Phrase
from catalog.model.term import PARTS, Part
from catalog.model.values import ID
from catalog.reading.faults import Fault, Suggester, UnreadableError, did_you_mean
from catalog.reading.phrases import PHRASES, read_phrases
from catalog.reading.validation import validated
from catalog.reading.yamlfile import Document, read_yaml
from playable.core.errors import nearest, quoted


class Vocabulary:
    def __init__(self, checked: Edition | None = None) -> None:
        self._labels: dict[Part, dict[str, Label]] = {part: {} for part in PARTS}
        self.phrases: list[Phrase] = []
        self.faults: list[Fault] = []
        # With a file unread, every use of its terms would be reported too, and bury the real fault.
        self.complete = True
        self._ids: dict[Part, dict[str, str]] = {part: {} for part in PARTS}  # by folded name
        self._places: dict[tuple[Part, str], str] = {}
        self._suggesters: dict[Part, Suggester] = {}
        self._yielding: set[tuple[Part, str]] = set()  # folded names, which an added catalog may take
        for label in (*checked.terms, *checked.needs) if checked else ():
            self._labels[label.kind if isinstance(label, Term) else "needs"][label.id] = label
        for part, labels in self._labels.items():
            self._ids[part] = {fold(name): it.id for it in labels.values() for name in term_names(it)}
            self._ids[part] |= {fold(key): key for key in labels}

    @property
    def terms(self) -> tuple[Term, ...]:
        return tuple(it for part in PARTS for it in self.labels(part) if isinstance(it, Term))

    def labels(self, part: Part) -> tuple[Label, ...]:
        return tuple(self._labels[part].values())

    def read(self, file: Path) -> None:
        try:
            document = read_yaml(file, limits.VOCABULARY_BYTES)
        except UnreadableError as error:
            self.faults.append(error.fault)
            self.complete = False
            return
        for key in document.fields.keys() - {*PARTS, PHRASES}:
            cause = f"there is no kind of term called “{quoted(key)}”"
            document.refuse((key,), cause, did_you_mean(nearest(key, [*PARTS, PHRASES])))
        for kind in PARTS:
            terms = document.fields.get(kind) or {}
            if not isinstance(terms, dict):
                document.refuse((kind,), f"{kind}: a map of terms is expected", "Write each as “its-id:”.")
                continue
            for term_id, fields in terms.items():
                self._add(document, kind, term_id, fields)
        self.phrases[:0] = read_phrases(document, self.id_of)  # an editor's come before ours
        self.faults += document.faults

    def make_way(self) -> None:
        """Let the files still to come take the synonyms and the model-labelled terms read so far.

        An edition gains such words with time, and a catalog that had them first must go on reading.
        """
        for term in self.terms:
            firm = [] if term.status == "model-labelled" else [term.id, term.name.en, term.name.it]
            names = set(map(fold, term_names(term))) - {fold(name) for name in firm if name}
            self._yielding |= {(term.kind, name) for name in names}

    def id_of(self, kind: Part, name: str) -> str | None:
        """The term that has this id, name or synonym."""
        return self._ids[kind].get(fold(name))

    def suggestion(self, kind: Part, name: str) -> str:
        for other in PARTS:
            if other != "groups" and self.id_of(other, name):
                return f"It is among the {other}: move it to “{other}”."
        if kind not in self._suggesters:
            self._suggesters[kind] = Suggester(self._ids[kind])
        ids = dict.fromkeys(self._ids[kind][near] for near in self._suggesters[kind](fold(name)))
        return f"{did_you_mean(ids)} A new term goes in vocabulary.yaml."

    def _add(self, document: Document, kind: Part, term_id: str, fields: object) -> None:
        where = (kind, term_id)
        if not re.fullmatch(ID, term_id) or len(term_id) > limits.ID_CHARACTERS:
            document.refuse(where, f"“{quoted(term_id)}” cannot be an id", f"Write “{slug(term_id)}”.")
        if where in self._places and (kind, fold(term_id)) not in self._yielding:
            cause = f"the {PARTS[kind]} “{term_id}” is already defined at {self._places[where]}"
            document.refuse(where, cause, "Remove this one, or give it another id.")
            return
        self._places[where] = f"{document.file}:{document.line_of(where)}"
        given = (fields if isinstance(fields, dict) else {}) | {"id": term_id}
        if kind in ("groups", "needs"):
            term = validated(Label, given, document, where)
        else:
            term = self._grouped(validated(Term, given | {"kind": kind}, document, where), document)
        if term:
            self._labels[kind][term_id] = term
        for name in term_names(term) if term else [term_id]:
            if (owner := self._claim(kind, fold(name), term_id)) != term_id:
                cause = f"“{quoted(name)}” already names the {PARTS[kind]} “{owner}”"
                document.refuse(where, cause, "Keep it for one of the two.")

    def _claim(self, kind: Part, name: str, term_id: str) -> str:
        """The term that stands in the way of this name, or else the one that asks for it."""
        owner = self._ids[kind].setdefault(name, term_id)
        if (kind, name) not in self._yielding:
            return owner
        if name != fold(owner) or owner == term_id:  # else it is an id, by which the edition's entries go
            self._yielding.remove((kind, name))
            self._ids[kind][name] = term_id
        return term_id

    def _grouped(self, term: Term | None, document: Document) -> Term | None:
        """The term, with its group given by id."""
        if not term or not term.group:
            return term
        where, group = (term.kind, term.id, "group"), self.id_of("groups", term.group)
        if term.kind != "mechanisms":
            document.refuse(where, "only a mechanism has a group", "Remove it.")
        elif not group and self.complete:
            advice = (
                f"{did_you_mean(nearest(term.group, self._labels['groups']))} A new one goes under “groups”."
            )
            document.refuse(where, f"there is no group called “{quoted(term.group)}”", advice)
        return term.model_copy(update={"group": group})
