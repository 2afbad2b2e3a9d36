"""The vocabulary in which games are described."""

from typing import Literal

from catalog.model.base import Model, Words
from catalog.model.values import Name, Several

TermKind = Literal["families", "objectives", "mechanisms"]
TERM_KINDS: dict[TermKind, str] = {"families": "family", "objectives": "objective", "mechanisms": "mechanism"}


class Term(Model):
    """A family, an objective or a mechanism. Its id is its key in vocabulary.yaml."""

    id: str
    kind: TermKind
    name: Words
    definition: Words
    synonyms: Several[Name] = []
    # The magazine defines the term, only uses it, or does neither and it is ours.
    status: Literal["defined", "used", "model-labelled"]
