"""An editor's picture in a page, with its caption and its credit."""

from pathlib import Path

from markupsafe import Markup

from catalog.model import Picture
from catalog.reading.pictures import missing
from catalog.site.photos import Copy, PictureError, copies
from catalog.site.prose.setting import Setting
from playable.core.errors import quoted

COLUMN = "(min-width: 44rem) 42rem, 100vw"


def published(setting: Setting, file: Path, line: int, most: int = 2) -> list[Copy]:
    """Its largest copies, which the site now holds. With none, there is a fault."""
    try:
        chosen = copies(file)[:most]
    except PictureError as error:
        setting.refuse(
            line, f"the picture “{quoted(file.name)}” cannot be used: {error.cause}", error.suggestion
        )
        return []
    setting.page.files.update({copy.address: copy.data for copy in chosen})
    return chosen


def image(setting: Setting, name: str, alt: str, line: int = 1, sizes: str = COLUMN) -> Markup:
    if not (file := setting.beside(name)):
        setting.refuse(line, *missing(name, setting.folder))
    if not (file and (found := published(setting, file, line))):
        return Markup()
    root, largest = setting.page.root, found[0]
    offered = ", ".join(f"{root(copy.address)} {copy.width}w" for copy in found)
    choice = Markup(' srcset="{}" sizes="{}"').format(offered, sizes) if found[1:] else ""
    return Markup('<img src="{}"{} alt="{}" width="{}" height="{}" loading="lazy">').format(
        root(largest.address), choice, alt, largest.width, largest.height
    )


def figure(shown: Markup, caption: str, credit: str = "", kind: str = "fg-photo") -> Markup:
    credited = credit and Markup(' <small class="fg-credit">{}</small>').format(credit)
    words = Markup("<figcaption>{}{}</figcaption>").format(caption, credited) if caption or credit else ""
    return shown and Markup('<figure class="{}">{}{}</figure>').format(kind, shown, words)


def pictured(setting: Setting, picture: Picture, title: str, sizes: str = COLUMN) -> Markup:
    """One that a YAML file names. `title` describes it if nothing else does."""
    alt, caption, credit = (
        words.said(setting.page.language) if words else ""
        for words in (picture.alt, picture.caption, picture.credit)
    )
    return figure(image(setting, picture.file, alt or caption or title, sizes=sizes), caption, credit)
