"""The page that sets games side by side. It holds them all, and its script shows those asked for."""

from catalog.model import TERM_KINDS, Entry, TermKind
from catalog.model.names import slug
from catalog.site.page import Page
from catalog.site.templating import filled


def compare_page(page: Page) -> str:
    by_title = sorted(page.site.edition.entries, key=lambda it: slug(it.title))
    return filled(page, "compare.md.j2", by_title=by_title, marked_terms=marked_terms)


def marked_terms(entry: Entry) -> dict[str, str]:
    """Whose word each of its terms is, by the address of the term's page."""
    return {f"{kind}/{it}": _mark(entry, kind, it) for kind in TERM_KINDS for it in entry.found_under(kind)}


def _mark(entry: Entry, kind: TermKind, term: str) -> str:
    if term not in entry.terms(kind):  # an objective that follows from a family
        kind = "families"
    origin = entry.provenance_of(kind).origin if term in getattr(entry, kind) else "model-labelled"
    return origin if origin in ("magazine", "model-labelled") else "other"
