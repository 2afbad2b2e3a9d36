"""What an edition is made of. Nothing here reads a file."""

from catalog.model.base import LANGUAGES, Language, Model, Words
from catalog.model.edition import Edition
from catalog.model.entry import (
    PROVENANCE_KEYS,
    Article,
    Box,
    Emblem,
    Entry,
    Facts,
    Origin,
    Provenance,
    Section,
)
from catalog.model.term import TERM_KINDS, Term, TermKind

__all__ = [
    "LANGUAGES",
    "PROVENANCE_KEYS",
    "TERM_KINDS",
    "Article",
    "Box",
    "Edition",
    "Emblem",
    "Entry",
    "Facts",
    "Language",
    "Model",
    "Origin",
    "Provenance",
    "Section",
    "Term",
    "TermKind",
    "Words",
]
