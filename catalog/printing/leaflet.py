"""An entry's rules as a tree for sheet.typ. Its words stay strings, so none is ever read as markup."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import pairwise

from markdown_it.token import Token
from markdown_it.tree import SyntaxTreeNode

from catalog.model import Article, Language, Section
from catalog.model.diagram import Diagram
from catalog.model.figure import Figure, game_of
from catalog.model.markdown import MARKDOWN
from catalog.printing.screen import is_for_the_screen, on_paper
from catalog.runtime.strings import game_translations
from playable.core import InputError
from playable.families.paper import shadowless

Node = str | dict[str, object]

# History, solutions and file formats stay on the site.
FOR_THE_TABLE = re.compile(r"Rules|Variant|Rulings|Regole|Decisioni")
# So do notes. A mark is found by its form, since its note may be in another section.
NOTE_MARK = re.compile(r"\[\^[^\]\s]{1,100}\]")
LINE_BREAK = re.compile(r"<br ?/?>")
COLUMN, PIXEL = 88, 0.17  # millimetres


def rules(game_id: str, article: Article, language: Language) -> list[Node]:
    def branch(node: SyntaxTreeNode) -> Node:
        if node.type == "fence":
            with suppress(InputError):  # the page leaves it out too, and `check` says why
                return _fence(game_id, node.info.strip(), node.content, language)
        if node.type == "image":
            return ""
        if node.type == "softbreak":
            return " "
        if node.type in ("fence", "code_block"):
            return ""
        if node.type == "text" and _is_in_a_table(node):
            return LINE_BREAK.sub("\n", node.content)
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
        if token.type == "inline":
            words = "" if _is_only_pictures(token) else NOTE_MARK.sub("", token.content)
            token.content = words if opening.type == "heading_open" else on_paper(words)
            token.children = MARKDOWN.parseInline(token.content, links)[0].children
    skipped = ""  # the tag of the heading whose part is being left out
    for block in SyntaxTreeNode(tokens).children:
        if block.type == "heading" and (not skipped or block.tag <= skipped):
            skipped = block.tag if is_for_the_screen(block.children[0].content) else ""
        if not skipped and block.type != "footnote_block":
            yield block


def _is_only_pictures(inline: Token) -> bool:
    return all(part.type == "image" or not part.content.strip() for part in inline.children or ())


def _is_in_a_table(node: SyntaxTreeNode) -> bool:
    return node.parent is not None and (node.type in ("td", "th") or _is_in_a_table(node.parent))


def _says_something(node: SyntaxTreeNode) -> bool:
    if node.type in ("paragraph", "list_item", "bullet_list", "ordered_list"):
        return any(part.content for part in node.walk() if part.type in ("inline", "fence"))
    return True


def _wanted(sections: Sequence[Section]) -> Sequence[Section]:
    sections = [section for section in sections if not is_for_the_screen(section.heading)]
    return [section for section in sections if FOR_THE_TABLE.match(section.heading)] or sections


def _fence(game_id: str, name: str, body: str, language: Language) -> Node:
    """Nothing, for a command to type or for what is drawn from the catalog."""
    if name == "figure":
        return _figure(Figure.written(*game_of(body, game_id)), language)
    return _diagram(Diagram.written(body), language) if name == "diagram" else ""


def _figure(figure: Figure, language: Language) -> Node:
    svg = figure.svg(game_translations(figure.session.game.id, language))
    return {"kind": "figure", "svg": shadowless(svg), "caption": on_paper(figure.caption)}


def _diagram(diagram: Diagram, language: Language) -> Node:
    width = min(COLUMN, round(diagram.width * PIXEL))
    return {"kind": "diagram", "svg": diagram.svg(language), "width": width, "caption": diagram.caption}
