"""The links, pictures and notes within a paragraph."""

import re
from collections.abc import Callable
from urllib.parse import unquote

from markdown_it.token import Token
from markupsafe import Markup, escape

from catalog.model.markdown import plain
from catalog.site.prose import links
from catalog.site.prose.figures import figure, image
from catalog.site.prose.links import Target
from catalog.site.prose.setting import Setting
from playable.core.errors import quoted

_BREAK = re.compile(r"&lt;br */?&gt;")
_NOTE = re.compile(r"\[\^[^\s\]]{1,40}\]")
_BREAKS = ("softbreak", "hardbreak")


def pictures_alone(setting: Setting, inline: Token, line: int) -> list[Markup] | None:
    """The figures of a paragraph that holds nothing but pictures."""
    parts = [it for it in inline.children or () if it.type != "text" or it.content.strip()]
    if not parts or any(part.type not in ("image", *_BREAKS) for part in parts):
        return None
    figures = []
    for part in parts:
        line += part.type in _BREAKS
        if part.type == "image":
            caption, _bar, credit = (it.strip() for it in str(part.attrs.get("title", "")).partition("|"))
            figures.append(figure(_image(setting, part, line), caption, credit))
    return figures


def resolve(
    setting: Setting, inline: Token, line: int, *, in_cell: bool, met: Callable[[Target, int], None]
) -> None:
    """Change its parts in place. `met` hears of each link that leads somewhere."""
    parts = inline.children or []
    for number, part in enumerate(parts):
        line += part.type in _BREAKS
        if part.type == "image":
            shown = _image(setting, part, line)
            words = part.attrs.get("title")  # there is no room for a caption, but a credit must not be lost
            _as_html(
                part, shown + (Markup(' <small class="fg-credit">{}</small>').format(words) if words else "")
            )
        elif part.type == "link_open":
            if found := links.target(setting, str(part.attrs["href"]), line):
                met(found, line)
                part.attrs["href"] = found.href
                if parts[number + 1].type == "link_close":
                    _as_html(parts[number + 1], escape(found.title) + Markup("</a>"))
        elif part.type == "text":
            if (note := _NOTE.search(part.content)) and _is_bare(note[0], inline):
                advice = f"Write it on a line of its own, after “{quoted(note[0])}: ”."
                setting.refuse(line, f"the note {quoted(note[0])} has no text", advice)
            if in_cell and "<br" in part.content and _is_bare("<br", inline):
                _as_html(part, _BREAK.sub("<br>", str(escape(part.content))))


def _is_bare(mark: str, inline: Token) -> bool:
    """Its writer put no backslash before it."""
    return re.search(rf"(?<!\\){re.escape(mark)}", inline.content) is not None


def _image(setting: Setting, part: Token, line: int) -> Markup:
    alt = plain(part) or str(part.attrs.get("title", "")).partition("|")[0].strip()
    return image(setting, unquote(str(part.attrs["src"])), alt, line) or escape(alt)


def _as_html(part: Token, html: str) -> None:
    part.type, part.content, part.children = "html_inline", str(html), None
