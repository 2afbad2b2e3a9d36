"""Where a text stands: the page that shows it, its file, and what lies beside that."""

from dataclasses import dataclass
from pathlib import Path

from catalog.model import Entry
from catalog.model.writings import Writings
from catalog.reading.faults import Fault
from catalog.site.page import Page


@dataclass(frozen=True)
class Setting:
    page: Page
    file: Path
    folder: Writings
    within: str = ""  # its subfolder there
    entry: Entry | None = None  # whose text it is
    boards: frozenset[str] = frozenset()  # the games that can be played in an article

    def beside(self, name: str) -> Path | None:
        return self.folder.file(name, self.within)

    def refuse(self, line: int, cause: str, suggestion: str) -> None:
        """The page is still written, without the part at fault."""
        self.page.faults.append(Fault(self.file, line, cause, suggestion))
