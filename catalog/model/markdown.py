"""The one Markdown of entries and articles. It is data: HTML and braces stay text."""

import re

from markdown_it import MarkdownIt
from markdown_it.rules_core import StateCore
from markdown_it.token import Token
from mdit_py_plugins.admon import admon_plugin
from mdit_py_plugins.deflist import deflist_plugin
from mdit_py_plugins.footnote import footnote_plugin

NAMED = re.compile(r"(.*?)\s*\{:? *#([\w-]{1,64}) *\}")
# Markdown ends an address at a space, but people's files have spaces in their names.
_SPACED = re.compile(
    r"""(?<=\]\()((?:[^\s()<>"]|\(\w*\))+(?: +(?:[^\s()<>"]|\(\w*\))+){1,20}?\.\w{2,5})(?=\)| +["“«'])"""
)
_CURLY_TITLE = re.compile(r"(\]\((?:[^\n“«()]|\(\w*\)){1,300}? )[“«]([^\n\"]{0,2000}?)[”»]\)")


def _as_people_write(state: StateCore) -> None:
    """A heading may end with `{#its-id}`. A caption may be in the quotes that a word processor made."""
    for opening, token in zip([None, *state.tokens], state.tokens, strict=False):
        if token.type != "inline":
            continue
        if opening and opening.type == "heading_open" and (named := NAMED.fullmatch(token.content)):
            token.content = named[1]
            opening.attrSet("id", named[2])
        if "](" in token.content:
            token.content = _SPACED.sub(r"<\1>", _CURLY_TITLE.sub(r'\1"\2")', token.content))


MARKDOWN = MarkdownIt("commonmark", {"html": False}).enable(["table", "strikethrough"])
MARKDOWN.use(footnote_plugin, inline=False).use(admon_plugin).use(deflist_plugin)
MARKDOWN.core.ruler.after("block", "as_people_write", _as_people_write)


def plain(inline: Token) -> str:
    """Its words, on one line."""
    parts = (" " if part.type.endswith("break") else part.content for part in inline.children or ())
    return " ".join("".join(parts).split())
