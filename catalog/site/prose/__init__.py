"""People's Markdown as HTML. It is data: HTML stays text, and nothing in it loads from elsewhere."""

from catalog.site.prose.rendering import article_html, sections_html
from catalog.site.prose.setting import Setting

__all__ = ["Setting", "article_html", "sections_html"]
