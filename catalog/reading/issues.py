"""An edition's issues: each is a folder, with issue.yaml and the articles."""

from pathlib import Path

from catalog.model import Issue, limits
from catalog.model.issue import Contents
from catalog.reading.faults import Fault, noting
from catalog.reading.folders import children
from catalog.reading.links import EntryIds
from catalog.reading.validation import validated
from catalog.reading.writings import read_writings
from catalog.reading.yamlfile import Document, read_yaml

CONTENTS = "issue.yaml"


def read_issues(folder: Path, ids: EntryIds, faults: list[Fault]) -> tuple[Issue, ...]:
    issues = []
    for path in children(folder, faults):
        if path.suffix in (".yaml", ".yml") and not path.is_dir():
            home = folder / path.stem / CONTENTS
            faults.append(Fault(path, 1, "an issue needs a folder of its own", f"Move this file to {home}."))
        elif path.is_dir() and not (path / CONTENTS).exists():
            faults.append(
                Fault(path, 1, f"the folder has no {CONTENTS}", "Add one, or move the folder away.")
            )
        elif path.is_dir():
            with noting(faults):
                issues.append(_issue(path, ids, faults))
    return tuple(sorted(filter(None, issues), key=_order))


def _issue(folder: Path, ids: EntryIds, faults: list[Fault]) -> Issue | None:
    articles = read_writings(folder, faults, but=folder / CONTENTS)
    document = read_yaml(folder / CONTENTS, limits.ISSUE_BYTES)
    issue = None
    if contents := validated(Contents, document.fields, document):
        issue = Issue.model_construct(id=folder.name, articles=articles, **dict(contents))
        ids.check_each(document, ("cover",), issue.cover)
        ids.check_each(document, ("teaser_games",), issue.teaser_games)
        _check_pages(issue, ids, document)
    faults += document.faults
    return issue


def _check_pages(issue: Issue, ids: EntryIds, document: Document) -> None:
    listed = set()
    for index, page in enumerate(issue.pages):
        where, address = ("pages", index), issue.address_of(page)
        if address in listed:
            document.refuse(where, f"{address} is listed twice", "Give one page all its sections.")
        listed.add(address)
        ids.check(document, (*where, "game"), page.game)
        if page.article and page.article not in issue.articles.texts:
            suggestion = f"Write {page.article}.it.md or {page.article}.en.md beside this file."
            document.refuse((*where, "article"), f"the article “{page.article}” has no text", suggestion)


def _order(issue: Issue) -> tuple[bool, int, str]:
    return not issue.id.isdecimal(), int(issue.id) if issue.id.isdecimal() else 0, issue.id
