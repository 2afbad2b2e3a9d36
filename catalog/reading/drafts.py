"""An edition as it is published: without its drafts, or anything that points to one."""

from collections.abc import Iterable, Iterator, Set
from dataclasses import replace

from catalog.model import Edition, Issue, Settings
from catalog.model.writings import Writings


def published(edition: Edition) -> Edition:
    kept = {entry.id for entry in edition.entries if not entry.draft}
    issues = (_issue(issue, kept) for issue in edition.issues if not issue.draft)
    entries = (
        entry
        if kept.issuperset(entry.related)
        else entry.model_copy(update={"related": _among(entry.related, kept)})
        for entry in edition.entries
        if entry.id in kept
    )
    return replace(
        edition,
        settings=_settings(edition.settings, kept),
        entries=tuple(entries),
        issues=tuple(issue for issue in issues if issue.pages),
        pages=_finished(edition.pages, edition.pages.texts.keys()),
        problems=tuple(problem for problem in edition.problems if problem.game in kept),
        portraits={game: it for game, it in edition.portraits.items() if game in kept},
        examples=tuple(example for example in edition.examples if example.game in kept),
        lessons={game: it for game, it in edition.lessons.items() if game in kept},
    )


def drafts(edition: Edition) -> Iterator[str]:
    """Their addresses."""
    for issue in edition.issues:
        if issue.draft:
            yield issue.address
        yield from (issue.address_of(it) for it in issue.pages if it.article and (it.draft or issue.draft))
    yield from (f"games/{entry.id}/" for entry in edition.entries if entry.draft)
    texts = edition.pages.texts
    yield from (f"{name}/" for name in texts if all(it.front.draft for it in texts[name].values()))


def _issue(issue: Issue, kept: Set[str]) -> Issue:
    pages = [page for page in issue.pages if not page.draft and (page.article or page.game in kept)]
    changes = {name: _among(getattr(issue, name), kept) for name in ("cover", "teaser_games")}
    articles = _finished(issue.articles, {page.article for page in pages})
    return issue.model_copy(update=changes | {"pages": pages, "articles": articles})


def _finished(writings: Writings, names: Set[str | None]) -> Writings:
    """A translation may be a draft by itself."""
    texts = {
        name: {language: it for language, it in versions.items() if not it.front.draft}
        for name, versions in writings.texts.items()
        if name in names
    }
    return Writings({name: versions for name, versions in texts.items() if versions}, writings.files)


def _settings(settings: Settings, kept: Set[str]) -> Settings:
    home = settings.home
    shown = {name: _among(getattr(home, name), kept) for name in ("cover", "problems", "finder")}
    home = home.model_copy(update=shown | {"game": home.game if home.game in kept else None})
    return settings.model_copy(update={"home": home, "path": _among(settings.path, kept)})


def _among(ids: Iterable[str], kept: Set[str]) -> list[str]:
    return [each for each in ids if each in kept]
