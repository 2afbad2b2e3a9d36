"""A hook for MkDocs, which would otherwise keep every page's source, boards and all, to the end."""

from mkdocs.structure.pages import Page


def on_page_content(html: str, page: Page, **_others: object) -> str:
    page.markdown = ""
    return html
