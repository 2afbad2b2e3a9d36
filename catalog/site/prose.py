"""An entry's Markdown as HTML. It is data: raw HTML stays text, and nothing in it loads from elsewhere."""

from collections.abc import Callable, Mapping

from markdown_it.token import Token
from markupsafe import Markup

from catalog.model.markdown import MARKDOWN


def prose(markdown: str, figure: Callable[[str], str], ids: Mapping[int, str] = {}) -> Markup:
    """Render one section. `figure` draws the body of each ```figure fence, and `ids` go by token."""
    tokens = MARKDOWN.parse(markdown)
    for number, anchor in ids.items():
        tokens[number].attrSet("id", anchor)
        if tokens[number].type == "heading_open":
            _link_to(anchor, tokens[number + 1])
    for token in tokens:
        if token.type == "fence" and token.info.strip() == "figure":
            token.type, token.content = "html_block", unsearched(figure(token.content), "fg-figure") + "\n"
        elif token.tag in ("h1", "h2"):
            token.tag = "h3"  # the page and the section own the levels above
    html = MARKDOWN.renderer.render(tokens, MARKDOWN.options, {})
    # MkDocs reads the page as Markdown once more, and would take these for fences.
    return Markup(html.replace("```", "&#96;" * 3).replace("~~~", "&#126;" * 3))


def _link_to(anchor: str, words: Token) -> None:
    """A heading links to itself, so that its address can be copied; unless it holds a link already."""
    parts = words.children or []
    if parts and not any(part.type == "link_open" for part in parts):
        link = Token("link_open", "a", 1, {"class": "fg-here", "href": f"#{anchor}"})
        words.children = [link, *parts, Token("link_close", "a", -1)]


def unsearched(html: str, css_class: str) -> Markup:
    """A block that the masthead's search leaves out."""
    return Markup('<div class="{}" data-search-exclude>{}</div>').format(css_class, Markup(html))
