"""Games inside pages: the playable board, the figures in the rules, the catalog's thumbnails."""

from catalog.site.boards.figures import figure, table_colour, thumbnail
from catalog.site.boards.widget import board

__all__ = ["board", "figure", "table_colour", "thumbnail"]
