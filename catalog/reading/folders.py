"""Finds the entries in a folder, and whatever looks like an entry in the wrong place."""

import re
from dataclasses import dataclass, field
from pathlib import Path

from catalog.model import LANGUAGES, limits
from catalog.model.names import slug
from catalog.model.values import ID
from catalog.reading.faults import CatalogError, Fault
from playable.core.errors import quoted

FACTS = "entry.yaml"
EXAMPLES = "examples.yaml"
LESSON = "lesson.yaml"
VOCABULARY = "vocabulary.yaml"
REPLACEMENTS = "replacements"  # an entry in here takes the place of the built-in one with its id
SUBFOLDERS = ("entries", REPLACEMENTS)
NO_ENTRIES = "the folder holds no entries"
ARTICLES = {f"{language}.md": language for language in LANGUAGES}
LAYOUT = f"Each entry is a folder named by its id, with {FACTS} in it."
_MISNAMED_ARTICLE = re.compile(
    r"(en|it|eng|ita|english|italian|italiano)([-_]\w\w)?(\.(md|markdown|txt))+", re.I
)
_YAML = re.compile(r".*\.ya?ml(\.txt)?|entry\.(json|txt)", re.I)


@dataclass
class Shelf:
    """What one catalog folder holds."""

    entries: list[Path] = field(default_factory=list)
    vocabularies: list[Path] = field(default_factory=list)
    faults: list[Fault] = field(default_factory=list)

    def refuse(self, path: Path, cause: str, suggestion: str) -> None:
        self.faults.append(Fault(path, 1, cause, suggestion))


def look_in(folder: Path) -> Shelf:
    """The entries at `folder/<id>`, `folder/entries/<id>` and `folder/replacements/<id>`."""
    shelf = Shelf()
    if not folder.is_dir():
        cause = "this is a file, not a folder" if folder.exists() else "there is no such folder"
        shelf.refuse(folder, cause, f"Name the folder that holds the entries. {LAYOUT}")
    elif (folder / "edition.yaml").exists():
        shelf = look_in_edition(folder)
    elif (folder / FACTS).exists():
        cause = "this entry stands directly in the catalog folder"
        shelf.refuse(folder / FACTS, cause, f"Name the folder above, or move it. {LAYOUT}")
    else:
        _scan(shelf, folder)
        if not (shelf.entries or shelf.vocabularies or shelf.faults):
            shelf.refuse(folder, NO_ENTRIES, LAYOUT)
    return shelf


def look_in_edition(folder: Path) -> Shelf:
    """An edition's other folders hold no entries, and it may have none."""
    shelf = Shelf(vocabularies=[folder / VOCABULARY] if (folder / VOCABULARY).exists() else [])
    for name in SUBFOLDERS:
        _scan(shelf, folder / name)
    return shelf


def too_many_entries(folder: Path) -> CatalogError:
    cause = f"the catalog is over the limit of {limits.ENTRIES:,} entries"
    return CatalogError([Fault(folder, 1, cause, "Split it into several catalogs.")])


def _scan(shelf: Shelf, folder: Path) -> None:
    for path in children(folder, shelf.faults):
        if path.name == VOCABULARY:
            shelf.vocabularies.append(path)
        elif not path.is_dir():
            _check_loose_file(shelf, path)
        elif path.name in SUBFOLDERS and path.name != folder.name and not (path / FACTS).exists():
            _scan(shelf, path)
        else:
            _scan_entry(shelf, path)
        if len(shelf.entries) > limits.ENTRIES:
            raise too_many_entries(folder)


def _check_loose_file(shelf: Shelf, file: Path) -> None:
    if _YAML.fullmatch(file.name) and file.name.lower().startswith("vocab"):
        shelf.refuse(file, "this file would not be read", f"Rename it {VOCABULARY}.")
    elif _YAML.fullmatch(file.name):
        home = file.parent / slug(file.name.partition(".")[0]) / FACTS
        shelf.refuse(file, "this looks like an entry outside a folder of its own", f"Move it to {home}.")
    elif file.name in ARTICLES:
        shelf.refuse(file, "this article belongs to no entry", f"Move it beside its {FACTS}.")


def _scan_entry(shelf: Shelf, folder: Path) -> None:
    inside = children(folder, shelf.faults)
    has_facts = any(child.name == FACTS for child in inside)
    misplaced = len(shelf.faults)
    for child in inside:
        if child.name in (FACTS, EXAMPLES, LESSON, *ARTICLES):
            continue
        if _YAML.fullmatch(child.name) and child.name.lower().startswith(("example", "esempi")):
            shelf.refuse(child, "this file would not be read", f"Rename it {EXAMPLES}.")
        elif _YAML.fullmatch(child.name) and child.name.lower().startswith(("lesson", "lezione")):
            shelf.refuse(child, "this file would not be read", f"Rename it {LESSON}.")
        elif _YAML.fullmatch(child.name):
            suggestion = f"Merge it into {FACTS}, or remove it." if has_facts else f"Rename it {FACTS}."
            shelf.refuse(child, "this file would not be read", suggestion)
        elif _MISNAMED_ARTICLE.fullmatch(child.name):
            shelf.refuse(child, "this file would not be read", f"Rename it {child.name[:2].lower()}.md.")
        elif child.is_dir() and (child / FACTS).exists():
            shelf.refuse(
                child / FACTS, "this entry is a folder too deep", f"Move its folder into {folder.parent}."
            )
    if has_facts:
        shelf.entries.append(folder)
        if not re.fullmatch(ID, folder.name) or len(folder.name) > limits.ID_CHARACTERS:
            cause = f"the folder's name “{quoted(folder.name)}” cannot be an id"
            better = slug(folder.name) if re.fullmatch(ID, slug(folder.name)) else "my-game"
            shelf.refuse(folder / FACTS, cause, f"Use a-z, 0-9 and hyphens, as in “{better}”.")
    elif misplaced == len(shelf.faults) and any(child.name in ARTICLES for child in inside):
        shelf.refuse(folder, f"the folder has an article but no {FACTS}", "Add one, with at least a title.")


def children(folder: Path, faults: list[Fault]) -> list[Path]:
    """What is in a folder, if it exists, but for the litter of editors, archivers and version control."""
    try:
        paths = sorted(folder.iterdir()) if folder.exists() else []
    except OSError as error:
        faults.append(
            Fault(folder, 1, f"the folder cannot be read ({error.strerror})", "Check its permissions.")
        )
        return []
    return [path for path in paths if not path.name.startswith((".", "__", "~$"))]
