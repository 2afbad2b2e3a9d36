"""An entry's rules as a tree for sheet.typ. Its words stay strings, so none is ever read as markup."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

from catalog.model import Article, Language, Section
from catalog.model.figure import Figure
from catalog.printing.screen import is_for_the_screen, on_paper
from catalog.runtime.strings import game_translations
from playable.families.paper import shadowless

Node = str | dict[str, object]

# History, solutions and file formats stay on the site.
FOR_THE_TABLE = re.compile(r"Rules|Variant|Rulings|Regole|Decisioni")
MARKDOWN = MarkdownIt("commonmark", {"html": False}).enable("table").disable("image")


def rules(game_id: str, article: Article, language: Language) -> list[Node]:
    def branch(node: SyntaxTreeNode) -> Node:
        if node.type == "fence" and node.info.strip() == "figure":
            return _figure(Figure.written(game_id, node.content), language)
        if node.type == "softbreak":
            return " "
        if node.type in ("fence", "code_block"):
            return ""  # a command to type
        if node.type in ("text", "code_inline"):
            return node.content
        if node.type == "table":
            lines = [line for part in node.children for line in part.children]
            return {"kind": "table", "rows": [list(map(branch, line.children)) for line in lines]}
        return {"kind": node.type, "children": list(map(branch, filter(_says_something, node.children)))}

    nodes: list[Node] = []
    for section in _wanted(article.sections):
        if blocks := list(filter(_says_something, _off_screen(section.markdown))):
            nodes.append({"kind": "section", "children": [section.heading]})
            nodes += map(branch, blocks)
    return nodes


def _off_screen(markdown: str) -> Iterator[SyntaxTreeNode]:
    """The blocks of a section, without the parts and the sentences that are for the screen."""
    links: dict[str, object] = {}
    tokens = MARKDOWN.parse(markdown, links)
    for opening, token in pairwise(tokens):
        if token.type == "inline" and opening.type != "heading_open":
            token.content = on_paper(token.content)
            token.children = MARKDOWN.parseInline(token.content, links)[0].children
    skipped = ""  # the tag of the heading whose part is being left out
    for block in SyntaxTreeNode(tokens).children:
        if block.type == "heading" and (not skipped or block.tag <= skipped):
            skipped = block.tag if is_for_the_screen(block.children[0].content) else ""
        if not skipped:
            yield block


def _says_something(node: SyntaxTreeNode) -> bool:
    if node.type in ("paragraph", "list_item", "bullet_list", "ordered_list"):
        return any(part.content for part in node.walk() if part.type in ("inline", "fence"))
    return True


def _wanted(sections: Sequence[Section]) -> Sequence[Section]:
    sections = [section for section in sections if not is_for_the_screen(section.heading)]
    return [section for section in sections if FOR_THE_TABLE.match(section.heading)] or sections


def _figure(figure: Figure, language: Language) -> Node:
    svg = figure.svg(game_translations(figure.session.game.id, language))
    return {"kind": "figure", "svg": shadowless(svg), "caption": on_paper(figure.caption)}
