"""How to cite a page: the page is this edition's, and the credit is the magazine's and its authors'."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field

from catalog.model import Entry, Issue, Language, Settings, Words
from catalog.model.issue import Leaf
from catalog.model.names import fold, slug

_EDITION_OF = Words(
    en="{name}, an independent digital edition of {title} (ed. {editor})",
    it="{name}, edizione digitale indipendente {of} {title} (a cura di {editor})",
)
_OWN_EDITION = Words(
    en="{title} (ed. {editor}), digital edition", it="{title} (a cura di {editor}), edizione digitale"
)
_EDITED = Words(en="{} (ed. {})", it="{} (a cura di {})")
_ITALIAN_ARTICLE = re.compile(r"(Il|Lo|La|I|Gli|Le) |L['’]")
_AFTER = Words(en="After {}", it="Fonte: {}")
_AND = Words(en="{} and {}", it="{} e {}")
_QUOTED = Words(en="“{}”", it="«{}»")
_VERSION = Words(en="version {}", it="versione {}")
_NUMBERED = Words(en="no. {}", it="n. {}")
_LATEX = {char: "\\" + char for char in "&%$#_"} | {
    "\\": r"\textbackslash{}",
    "{": r"\textbraceleft{}",  # BibTeX counts braces even after a backslash
    "}": r"\textbraceright{}",
    "~": r"\textasciitilde{}",
    "^": r"\textasciicircum{}",
}


@dataclass(frozen=True)
class Original:
    """The part of the magazine that a page holds, or retells."""

    issue_id: str
    issue: Issue | None  # None for an issue that this edition does not hold
    heading: str = ""
    authors: list[str] = field(default_factory=list)
    pages: str = ""  # such as 12-14

    @property
    def is_retold(self) -> bool:
        return self.issue is None or self.issue.retold

    @property
    def cited_pages(self) -> str:
        return self.pages and f"{'pp' if '-' in self.pages else 'p'}. {self.pages.replace('-', '–')}"

    @property
    def number(self) -> str | None:
        return self.issue_id if self.issue_id[0].isdigit() else None

    @property
    def year(self) -> str | None:
        found = re.search(r"\d{4}", self.issue.date.said("en")) if self.issue and self.issue.date else None
        return found[0] if found else None

    def issue_name(self, language: Language) -> str:
        if self.number:
            return _NUMBERED.said(language).format(self.number)
        return self.issue.title.said(language) if self.issue else self.issue_id


def original_of(entry: Entry | None, leaf: Leaf | None, issues: Mapping[str, Issue]) -> Original | None:
    signed = leaf.page.authors if leaf else []
    if entry and (place := entry.magazine):
        return Original(
            place.issue,
            issues.get(slug(place.issue)),
            place.section or "",
            signed or place.authors,
            place.page or "",
        )
    if not leaf:
        return None
    # A heading in brackets is ours, not the magazine's.
    printed = [section.heading for section in leaf.page.sections[:1] if not section.heading.startswith("[")]
    return Original(leaf.issue.id, leaf.issue, "".join(printed), signed)


def citation(settings: Settings, title: str, original: Original | None, language: Language) -> str:
    """All but the day of access and the address, which the page supplies."""
    if original and original.issue and not original.is_retold:
        edited = _EDITED.said(language).format(original.issue_name(language), original.issue.editor)
        place = ", ".join(
            filter(None, (original.issue.magazine, edited, original.year, original.cited_pages))
        )
        parts = [_authors(original, language), _QUOTED.said(language).format(title), place]
        return "".join(f"{part.removesuffix('.')}. " for part in parts if part).rstrip()
    version = settings.version and _VERSION.said(language).format(settings.version)
    edition = ", ".join(
        str(part) for part in (_edition_of(settings, language), version, settings.year) if part
    )
    parts = [_QUOTED.said(language).format(title), edition]
    return "".join(f"{part}. " for part in (*parts, _credit(settings, original, language)) if part).rstrip()


def bibtex(
    settings: Settings, title: str, original: Original | None, language: Language, address: str
) -> str:
    """All but the day of access, the address and the closing brace."""
    key = "-".join(re.findall(r"[A-Za-z0-9]+", f"{fold(settings.name)} {address} {language}"))
    fields = {
        "howpublished": _edition_of(settings, language),
        "year": str(settings.year or ""),
        "version": settings.version or "",
        "note": _credit(settings, original, language),
    }
    kind, authors = "misc", [settings.name]
    if original and (issue := original.issue) and not original.is_retold:
        kind, authors = "article", original.authors or [issue.magazine]
        fields = {
            "journal": issue.magazine,
            "number": original.number or original.issue_name(language),
            "editor": issue.editor,
            "year": original.year or "",
            "pages": original.pages.replace("-", "--"),
        }
    # A second pair of braces keeps a name or a title as it is written.
    signed = " and ".join(f"{{{_latex(author)}}}" for author in authors)
    lines = [f"@{kind}{{{key},", f"  author = {{{signed}}},", f"  title = {{{{{_latex(title)}}}}},"]
    return "\n".join(lines + [f"  {name} = {{{_latex(text)}}}," for name, text in fields.items() if text])


def _edition_of(settings: Settings, language: Language) -> str:
    of = "de" if _ITALIAN_ARTICLE.match(settings.title) else "di"
    return (
        (_EDITION_OF if settings.independent else _OWN_EDITION)
        .said(language)
        .format(name=settings.name, of=of, title=settings.title, editor=settings.editor)
    )


def _credit(settings: Settings, original: Original | None, language: Language) -> str:
    if original is None:
        return ""
    issue, name = original.issue, original.issue_name(language)
    if issue and issue.editor != settings.editor:
        name = _EDITED.said(language).format(name, issue.editor)
    heading = original.heading and _QUOTED.said(language).format(original.heading)
    parts = (
        _authors(original, language),
        heading,
        issue.magazine if issue else settings.title,
        name,
        original.year,
        original.cited_pages,
    )
    return _AFTER.said(language).format(", ".join(filter(None, parts)))


def _authors(original: Original, language: Language) -> str:
    *others, last = original.authors or [""]
    return _AND.said(language).format(", ".join(others), last) if others else last


def _latex(text: str) -> str:
    return "".join(_LATEX.get(char, char) for char in text)
