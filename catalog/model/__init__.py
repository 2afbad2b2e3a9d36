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
from catalog.model.example import Example
from catalog.model.issue import Issue
from catalog.model.lesson import Lesson
from catalog.model.picture import Picture
from catalog.model.portrait import Portrait
from catalog.model.problem import Problem
from catalog.model.settings import Settings
from catalog.model.term import TERM_KINDS, Label, Term, TermKind

__all__ = [
    "LANGUAGES",
    "PROVENANCE_KEYS",
    "TERM_KINDS",
    "Article",
    "Box",
    "Edition",
    "Emblem",
    "Entry",
    "Example",
    "Facts",
    "Issue",
    "Label",
    "Language",
    "Lesson",
    "Model",
    "Origin",
    "Picture",
    "Portrait",
    "Problem",
    "Provenance",
    "Section",
    "Settings",
    "Term",
    "TermKind",
    "Words",
]
