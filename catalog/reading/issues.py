"""An edition's issues: each is a folder, with issue.yaml and the articles."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from catalog.model import Entry, Issue, Settings, Words, limits
from catalog.model.issue import Contents, Page
from catalog.model.names import article_name, slug
from catalog.model.writings import Writings
from catalog.reading.faults import Fault, Suggester, did_you_mean, noting
from catalog.reading.folders import children
from catalog.reading.links import EntryIds
from catalog.reading.pictures import check_picture, is_picture
from catalog.reading.validation import validated
from catalog.reading.writings import read_writings
from catalog.reading.yamlfile import Document, read_yaml

CONTENTS = "issue.yaml"
ON_A_COVER = 9


class _Found(NamedTuple):
    folder: Path  # that of its issue.yaml
    settings: Settings  # of the edition that it lies in
    articles: Writings


def read_issues(
    layers: Iterable[tuple[Path, Settings]], ids: EntryIds, entries: Sequence[Entry], faults: list[Fault]
) -> tuple[Issue, ...]:
    """In an issue that an earlier layer has too, each file of a later one takes the place of its own."""
    found: dict[str, _Found] = {}
    for folder, settings in layers:
        for key, path in _folders(folder, faults).items():
            below, articles = found.get(key), read_writings(path, faults)
            articles = below.articles.under(articles) if below else articles
            if (path / CONTENTS).exists():
                found[key] = _Found(path, settings, articles)
            elif below:
                found[key] = below._replace(articles=articles)
            else:
                cause = f"the folder has no {CONTENTS}"
                faults.append(Fault(path, 1, cause, "Add one, or move the folder away."))
    treated: dict[str, list[str]] = {}
    for entry in entries:
        if entry.magazine:
            treated.setdefault(slug(entry.magazine.issue), []).append(entry.id)
    issues = []
    for key, each in found.items():
        with noting(faults):
            issues.append(_issue(key, each, ids, treated.get(key, []), faults))
    return tuple(sorted(filter(None, issues), key=_order))


def _folders(folder: Path, faults: list[Fault]) -> dict[str, Path]:
    found: dict[str, Path] = {}
    for path in children(folder, faults):
        if path.is_dir():
            if (twin := found.setdefault(slug(path.name), path)) != path:
                faults.append(Fault(path, 1, f"{twin.name} has the same address", "Rename one of them."))
        elif path.suffix in (".yaml", ".yml"):
            home = folder / path.stem / CONTENTS
            faults.append(Fault(path, 1, "an issue needs a folder of its own", f"Move this file to {home}."))
    return found


def _issue(key: str, found: _Found, ids: EntryIds, games: list[str], faults: list[Fault]) -> Issue | None:
    document, issue = read_yaml(found.folder / CONTENTS, limits.ISSUE_BYTES), None
    if contents := validated(Contents, document.fields, document):
        if any(map(is_picture, contents.cover)):
            document.refuse(("cover",), "cover: this is a list of games", "Name the file under “picture:”.")
        else:
            ids.check_each(document, ("cover",), contents.cover)
        ids.check_each(document, ("teaser_games",), contents.teaser_games)
        check_picture(document, ("picture",), contents.picture, found.articles)
        pages = _listed(contents, found, ids, document)
        pages += _unlisted(pages, found, games)
        numbered = Words(en=f"Issue {key}", it=f"Numero {key}") if key[0].isdigit() else None
        name = contents.name or numbered or contents.title or Words(en=found.folder.name)
        filled = {
            "name": name,
            "title": contents.title or name,
            "editor": contents.editor or found.settings.editor,
            "cover": contents.cover or [page.game for page in pages if page.game][:ON_A_COVER],
            "pages": pages,
        }
        fields: dict[str, Any] = dict(contents) | filled
        issue = Issue.model_construct(
            id=key, magazine=found.settings.title, articles=found.articles, **fields
        )
    faults += document.faults
    return issue


def _listed(contents: Contents, found: _Found, ids: EntryIds, document: Document) -> list[Page]:
    articles = found.articles
    pages: dict[str, Page] = {}
    for index, page in enumerate(contents.pages):
        where, name = ("pages", index), page.article and article_name(page.article)
        ids.check(document, (*where, "game"), page.game)
        if name and name not in articles.texts:
            near = Suggester(articles.texts)(name)[:1]
            advice = f"Write {page.article}.it.md or {page.article}.en.md beside this file."
            suggestion = f"{did_you_mean(near)} If not: {advice}" if near else advice
            document.refuse((*where, "article"), f"the article “{page.article}” has no text", suggestion)
        elif (label := name or f"games/{page.game}/") in pages:
            document.refuse(where, f"{label} is listed twice", "Give one page all its sections.")
        else:
            pages[label] = _article(page, name, found) if name else page
    return list(pages.values())


def _unlisted(pages: list[Page], found: _Found, games: list[str]) -> list[Page]:
    """A game whose entry names the issue joins it. An article is a draft until it is listed."""
    listed_games, listed_articles = {page.game for page in pages}, {page.article for page in pages}
    return [Page(game=game) for game in games if game not in listed_games] + [
        _article(Page(article=name, draft=True), name, found)
        for name in found.articles.texts
        if name not in listed_articles
    ]


def _article(page: Page, name: str, found: _Found) -> Page:
    """A translation may be a draft by itself, but is one as long as its original is."""
    versions = found.articles.texts[name]
    fronts = {language: manuscript.front for language, manuscript in versions.items()}
    original = fronts.get(found.settings.languages[0]) or next(iter(fronts.values()))
    fronts = {language: front for language, front in fronts.items() if original.draft or not front.draft}

    def words(field: str) -> Words | None:
        said = {language: getattr(front, field) for language, front in fronts.items()}
        return Words.model_validate(said) if any(said.values()) else None

    stem = next(iter(versions.values())).file.name.rsplit(".", 2)[0].replace("-", " ").replace("_", " ")
    filled = {
        "article": name,
        "title": page.title
        or words("title")
        or Words(en=stem[:1].upper() + stem[1:] if stem.strip() else name),
        "standfirst": page.standfirst or words("standfirst"),
        "authors": page.authors or next((front.authors for front in fronts.values() if front.authors), []),
        "draft": page.draft or original.draft,
    }
    return page.model_copy(update=filled)


def _order(issue: Issue) -> tuple[bool, int, str]:
    return not issue.id.isdecimal(), int(issue.id) if issue.id.isdecimal() else 0, issue.id
