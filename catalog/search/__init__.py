"""Finding games, for `fogliaccio list` and for the site's finder."""

from catalog.search.index import finder_index
from catalog.search.query import Answer, Query, answer, select

__all__ = ["Answer", "Query", "answer", "finder_index", "select"]
