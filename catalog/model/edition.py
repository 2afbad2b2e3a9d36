from catalog.model.base import Model
from catalog.model.entry import Entry
from catalog.model.term import Term


class Edition(Model):
    entries: list[Entry]  # the ludography by number, then the others by title
    terms: list[Term]
