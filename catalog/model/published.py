"""An entry's terms as JSON and spreadsheets give them: all together, and then by whose they are."""

from catalog.model.entry import Facts
from catalog.model.term import TERM_KINDS, TermKind

# For each kind of term, the key that holds the magazine's own.
PRINTED: dict[TermKind, str] = {kind: f"{kind}_printed" for kind in TERM_KINDS}


def published_terms(entry: Facts) -> dict[str, list[str]]:
    """To be laid over the entry's fields, among which `…_added` tells the terms that a model added."""
    together = {str(kind): entry.terms(kind) for kind in TERM_KINDS}
    return together | {key: entry.printed(kind) for kind, key in PRINTED.items()}
