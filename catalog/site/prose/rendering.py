"""A text's blocks, one after another: an article whole, or an entry section by section."""

import re
from collections.abc import Mapping
from dataclasses import replace
from itertools import groupby, pairwise
from typing import Any, NamedTuple

from markdown_it.token import Token
from markupsafe import Markup

from catalog.model import Article, Language
from catalog.model.markdown import MARKDOWN, plain
from catalog.reading.faults import Suggester, did_you_mean
from catalog.site.outline import Heading, Outline, name_headings
from catalog.site.prose import fences, inlines
from catalog.site.prose.links import Target
from catalog.site.prose.setting import Setting
from catalog.site.site import Written
from playable.core.errors import quoted

_NOTES = re.compile(r"^\[\^[^\s\]]+\]:.*(?:\n+(?: {4}|\t).*|\n(?!\[\^)\S.*)*", re.MULTILINE)


class Rendered(NamedTuple):
    html: Markup
    headings: list[Heading]
    opening: str  # the words of its first paragraph


def article_html(setting: Setting, markdown: str, written_in: Language | None = None) -> Rendered:
    env: dict[str, Any] = {}
    tokens = MARKDOWN.parse(markdown, env)
    headings = name_headings(tokens)
    fenced = (it.content for it in tokens if it.type == "fence" and it.info.split()[:1] == ["board"])
    setting = replace(setting, boards=frozenset(re.findall(r"[\w-]+", " ".join(fenced))))
    for token in tokens if written_in not in (None, setting.page.language) else ():
        if token.level == 0 and token.nesting == 1:
            token.attrSet("lang", str(written_in))
    paragraphs = (it for above, it in pairwise(tokens) if above.type == "paragraph_open")
    opening = next((plain(it) for it in paragraphs if it.level == 1 and not it.content.startswith("![")), "")
    for label in (label for label, number in env.get("footnotes", {}).get("refs", {}).items() if number < 0):
        line = markdown.count("\n", 0, markdown.find(f"[^{label[1:]}]:")) + 1
        setting.refuse(
            line, f"nothing refers to the note [^{quoted(label[1:])}]", "Mark its place, or remove it."
        )
    return Rendered(_html(setting, tokens, env), headings, opening)


def sections_html(setting: Setting, article: Article, outline: Outline) -> list[Markup]:
    """A note may be written in any section, and is printed under the one that refers to it."""
    notes = "\n\n".join(note for section in article.sections for note in _NOTES.findall(section.markdown))
    return [
        _section(setting, f"{section.markdown}\n\n{notes}", ids, number)
        for number, (section, ids) in enumerate(zip(article.sections, outline.ids, strict=True), 1)
    ]


def _section(setting: Setting, markdown: str, ids: Mapping[int, str], number: int) -> Markup:
    env: dict[str, Any] = {"docId": str(number)}
    tokens = MARKDOWN.parse(markdown, env)
    for place, anchor in ids.items():
        tokens[place].attrSet("id", anchor)
    for token in tokens:
        if token.tag in ("h1", "h2"):
            token.tag = "h3"  # the page and the section own the levels above
    return _html(setting, tokens, env)


def _html(setting: Setting, tokens: list[Token], env: dict[str, Any]) -> Markup:
    def met(target: Target, line: int) -> None:
        _check_anchor(setting, target, line)

    blocks: list[Token] = []
    line = 1
    for number, token in enumerate(tokens):
        line = token.map[0] + 1 if token.map else line
        above = tokens[number - 1]
        if (
            token.type == "fence"
            and (drawn := fences.drawn(setting, token.info, token.content, line)) is not None
        ):
            name = token.info.split()[0]
            blocks.append(_block(drawn, plated=name in fences.PLATED))
            if name == "chart" and above.type == "heading_close" and 'class="fg-wide' in drawn[:300]:
                tokens[number - 3].attrSet("class", "fg-wide")
        elif token.type == "inline":
            alone = above.type == "paragraph_open" and not above.hidden and "id" not in above.attrs
            if alone and (pictures := inlines.pictures_alone(setting, token, line)) is not None:
                above.hidden = tokens[number + 1].hidden = True
                blocks[-1:] = [_block(each, plated=True) for each in pictures]
                continue
            inlines.resolve(setting, token, line, in_cell=above.tag in ("td", "th"), met=met)
            if above.type == "heading_open" and "id" in above.attrs:
                _link_to(str(above.attrs["id"]), token)
            blocks.append(token)
        elif not (token.hidden and token.type == "paragraph_close" and blocks[-1].meta.get("plated")):
            blocks.append(token)
    html = MARKDOWN.renderer.render(_plated(_with_asides(blocks)), MARKDOWN.options, env)
    # MkDocs reads the page as Markdown once more, and would take these for fences.
    return Markup(html.replace("```", "&#96;" * 3).replace("~~~", "&#126;" * 3))


def _block(html: str, *, plated: bool = False) -> Token:
    return Token("html_block", "", 0, content=f"{html}\n", block=True, meta={"plated": plated})


def _plated(blocks: list[Token]) -> list[Token]:
    """Figures that follow one another stand side by side."""
    laid = []
    for plated, some in groupby(blocks, lambda token: token.meta.get("plated")):
        run = list(some)
        laid += [_block('<div class="fg-plate">'), *run, _block("</div>")] if plated and run[1:] else run
    return laid


def _with_asides(blocks: list[Token]) -> list[Token]:
    """`!!! aside` is small print, with no box or title. Any other `!!!` is a box, whatever it is called."""
    kept = []
    opened = iter(enumerate(blocks))
    for number, token in opened:
        kept.append(token)
        if token.type == "admonition_open":
            is_aside = token.meta["tag"] == "aside"
            token.attrSet("class", "fg-aside" if is_aside else "admonition")
            if is_aside and '"' not in token.info and blocks[number + 1].type == "admonition_title_open":
                for _title in range(3):
                    next(opened)
    return kept


def _link_to(anchor: str, words: Token) -> None:
    """A heading links to itself, so that its address can be copied; unless it holds a link already."""
    parts = words.children or []
    if parts and not any(part.type in ("link_open", "footnote_ref") for part in parts):
        link = Token("link_open", "a", 1, {"class": "fg-here", "href": f"#{anchor}"})
        words.children = [link, *parts, Token("link_close", "a", -1)]


def _check_anchor(setting: Setting, target: Target, line: int) -> None:
    """Only those of articles, since the other pages' ids are not the editor's to know."""
    subject = setting.page.site.subjects.get(target.address or "?")
    if target.anchor and isinstance(subject, Written):
        manuscript = subject.manuscript(setting.page.language)
        if not manuscript.is_template:
            name_headings(tokens := MARKDOWN.parse(manuscript.markdown))
            known = [str(token.attrs["id"]) for token in tokens if token.type == "heading_open"]
            if target.anchor not in known:
                cause = f"{manuscript.file.name} has no heading with the id “{quoted(target.anchor)}”"
                near = Suggester(known)(target.anchor)
                setting.refuse(
                    line, cause, did_you_mean(near) if near else "Give one that id, or drop the #."
                )
