"""Where a link leads: to a page of the site, to a file beside the text, or away."""

import re
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote, unquote, urljoin

from catalog.cache import digest
from catalog.model import LANGUAGES, Entry, Issue, Problem, limits
from catalog.model.names import article_name, slug
from catalog.reading.faults import did_you_mean
from catalog.reading.pictures import is_picture
from catalog.site.page import Page
from catalog.site.prose.figures import published
from catalog.site.prose.setting import Setting
from catalog.site.shelves import Shelf
from catalog.site.site import Written
from playable.core.errors import quoted

# A browser runs none of these as a page of the site.
DOCUMENTS = (
    "pdf", "epub", "docx", "xlsx", "odt", "ods", "txt", "csv", "json", "zip", "mp3", "mp4",
    "sgf", "pgn", "pdn", "kif", "csa", "zrf", "lud",
)  # fmt: skip
_PARTS = re.compile(r"([^?#]*)(\?[^#]*)?(?:#(.*))?")
_LANGUAGE = re.compile(rf"^({'|'.join(LANGUAGES)})/")


class Target(NamedTuple):
    href: str
    title: str  # for a link with no words
    address: str | None = None  # of a page of the site
    anchor: str = ""


def target(setting: Setting, written: str, line: int) -> Target | None:
    """None if it leads nowhere, which is then a fault."""
    if re.match(r"(https?:)?//|mailto:|tel:|ftp:", written, re.IGNORECASE):
        return Target(written, unquote(written))
    path, query, anchor = (part or "" for part in _PARTS.findall(written)[0])
    page, path = setting.page, unquote(path)
    if not path.startswith("/") and (file := setting.beside(path)):
        return _file(setting, file, line)
    address = _address(page, path)
    if address not in page.site.subjects:
        if path.startswith("www."):
            advice = "Begin it with https://."
        elif Path(path).suffix and not path.endswith(".md"):
            advice = "Put the file in this folder."
        else:
            near = [f"/{it}" for it in page.site.nearest(address)[:1]]
            advice = f"{did_you_mean(near)} If it is a draft, it has no page in the built site."
        setting.refuse(line, f"the link “{quoted(unquote(written), 80)}” leads nowhere", advice)
        return None
    href = (page.url(quote(address)) if path else "") + query + (anchor and f"#{anchor}")
    return Target(href, _title(page, address), address, unquote(anchor))


def _address(page: Page, path: str) -> str:
    if path.endswith(".md"):  # a file's name stands for its page, which is one folder deeper
        folder, _slash, name = path.rpartition("/")
        path = f"{'' if path.startswith('/') else '../'}{folder or '.'}/{article_name(name)}"
    address = _LANGUAGE.sub("", f"{urljoin(f'/{page.address}', path).strip('/')}/").lstrip("/")
    return (
        address
        if address in page.site.subjects
        else "".join(f"{slug(it)}/" for it in address.split("/")[:-1])
    )


def _title(page: Page, address: str) -> str:
    match page.site.subjects[address]:
        case Entry() as entry:
            return entry.title
        case Shelf() as shelf:
            return shelf.name(page.language)
        case Issue() as issue:
            return issue.name.said(page.language)
        case Problem() as problem:
            return problem.title.said(page.language)
        case Written() as written:
            return page.site.title_of(written, page.language)
    return f"/{address}"


def _file(setting: Setting, file: Path, line: int) -> Target | None:
    page, ending = setting.page, file.suffix[1:].lower()
    if is_picture(file.name):
        copies = published(setting, file, line, most=1)
        return Target(page.root(copies[0].address), file.name) if copies else None
    if ending not in DOCUMENTS:
        cause = f"“{quoted(file.name)}” is not a kind of file that is published"
        setting.refuse(line, cause, f"Link to a picture, or to one of: {', '.join(DOCUMENTS)}.")
    elif not file.is_file() or file.stat().st_size > limits.DOCUMENT_BYTES:
        cause = f"“{quoted(file.name)}” is over the limit of {limits.DOCUMENT_BYTES >> 20} MiB"
        setting.refuse(line, cause, "Link to a copy elsewhere.")
    else:
        address = f"assets/files/{digest(file.read_bytes())}/{slug(file.stem)}.{ending}"
        page.files[address] = file.read_bytes
        return Target(page.root(quote(address)), file.name)
    return None
