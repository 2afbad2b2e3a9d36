"""All that a site is made from, as one value."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from catalog.model.entry import Entry
from catalog.model.example import Example
from catalog.model.issue import Issue
from catalog.model.lesson import Lesson
from catalog.model.phrase import Phrase
from catalog.model.portrait import Portrait
from catalog.model.problem import Problem
from catalog.model.settings import Settings
from catalog.model.term import Label, Term
from catalog.model.writings import Writings


@dataclass(frozen=True)
class Edition:
    settings: Settings
    terms: tuple[Term, ...] = ()
    entries: tuple[Entry, ...] = ()  # the ludography by number, then the others by title
    issues: tuple[Issue, ...] = ()  # by number, then the others by id
    pages: Writings = field(default_factory=Writings)  # those of no issue, such as the errata
    problems: tuple[Problem, ...] = ()  # game by game, the easiest first
    portraits: Mapping[str, Portrait] = field(default_factory=dict)  # by game
    groups: tuple[Label, ...] = ()  # of mechanisms, in the order in which they are shown
    needs: tuple[Label, ...] = ()
    examples: tuple[Example, ...] = ()  # game by game
    lessons: Mapping[str, Lesson] = field(default_factory=dict)  # by game
    phrases: tuple[Phrase, ...] = ()
    beside: Mapping[str, Writings] = field(
        default_factory=dict
    )  # each entry's folder, with its text by its id
    games: Path | None = None  # the folder of an editor's own
    built_in: Settings | None = None  # of the edition that comes with the program, unless it is left out
    built_in_ids: frozenset[str] = frozenset()  # its entries, but for those that an editor replaced
