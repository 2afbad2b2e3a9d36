"""The vocabulary in which games are described."""

from typing import Literal

from catalog.model.base import Model, Words
from catalog.model.values import Name, Several

TermKind = Literal["families", "objectives", "mechanisms"]
TERM_KINDS: dict[TermKind, str] = {"families": "family", "objectives": "objective", "mechanisms": "mechanism"}
# The parts of vocabulary.yaml, in the order in which they are read.
Part = Literal["groups", "needs"] | TermKind
PARTS: dict[Part, str] = {
    "groups": "group",
    **dict(TERM_KINDS.items()),
    "needs": "need",
}


class Label(Model):
    """A word of the vocabulary: a term, a group of mechanisms, or a need. Its id is its key in the file."""

    id: str
    name: Words
    definition: Words
    synonyms: Several[Name] = []


class Term(Label):
    """A family, an objective or a mechanism."""

    kind: TermKind
    group: Name | None = None  # of a mechanism: the id of one of the edition's groups
    # The magazine defines the term, only uses it, or does neither and it is ours.
    status: Literal["defined", "used", "model-labelled"]
