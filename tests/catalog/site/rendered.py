from catalog.reading import read_edition
from catalog.runtime import Runtime
from catalog.site.pages import render_page
from catalog.site.site import Site


def site_of(folder, **how):
    """With no Python to ship."""
    edition = read_edition(folder=folder.path, **how)
    return Site(edition, Runtime("web", {}, {it.id: {"path": "", "size": 1} for it in edition.entries}))


def markdown_of(site, address, language):
    page = render_page(site, address, language)
    assert page.faults == []
    return page.markdown
