"""An edition as it stands on the disk: read again at each edit, and made a file at a time, when asked for."""

import json
import shutil
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import cache, partial
from pathlib import Path
from threading import RLock
from typing import NamedTuple

from catalog.model import LANGUAGES, Entry, Language
from catalog.reading import BUILT_IN, CatalogError, Fault, read_edition, sources_of
from catalog.reading.drafts import drafts
from catalog.reading.games import GAMES, blamed
from catalog.reading.watchdog import Overdue, watched
from catalog.runtime import Runtime, write_runtime
from catalog.serve.theming import Theme
from catalog.serve.watching import Watch
from catalog.site import page_index, sources
from catalog.site.checking import examine, lapses
from catalog.site.files import files, home_of, write_fixed
from catalog.site.page import Maker
from catalog.site.pages import render_page
from catalog.site.reference import Item
from catalog.site.site import Site
from catalog.site.theme import write_theme
from playable.core.errors import InputError

Place = tuple[str, Language]  # a page's address and language


class Shown(NamedTuple):
    html: str | None  # the last good page, if there has been one
    reading: int  # the one that it is from
    faults: list[Fault]
    is_draft: bool = False


class _Reading:
    """One sound state of the edition, and what has been made of it so far."""

    def __init__(self, number: int, site: Site, makers: dict[str, Maker], theme: Path) -> None:
        self.number, self.site, self.makers = number, site, makers
        self.theme: Callable[[Language], Theme] = cache(partial(Theme, site, folder=theme))
        self.drafts = set(drafts(site.edition))
        self.pages: dict[Place, Shown] = {}


class Preview:
    def __init__(
        self,
        scratch: Path,
        folder: Path | None,
        catalogs: Sequence[Path] = (),
        pyodide: Path | None = None,
        commands: Sequence[Item] = (),
    ) -> None:
        self.root = scratch / "site"  # the files that are written whole: fonts, libraries and Python
        self._scratch, self._folder, self._catalogs = scratch, folder, catalogs
        self._pyodide, self._commands = pyodide, commands
        self._lock = RLock()
        own = [*(sources_of(folder) if folder else ()), *catalogs]
        self._watch = Watch([*own, *sources_of(BUILT_IN), sources.DOCS, sources.TEMPLATES, sources.STATIC])
        self._painter = write_fixed(self.root, scratch / "fonts")
        self._runtime: Runtime | None = None
        self._reading: _Reading | None = None
        self._last_good: dict[Place, Shown] = {}
        self._used: dict[str, Maker] = {}  # by the pages that have been shown
        self._suspects: set[Path] = set()  # edited since they were last found sound
        self._faults: list[Fault] = []
        self.edits = 0
        self._read()

    def refresh(self) -> None:
        with self._lock:
            if changed := self._watch.changed():
                self._suspects |= changed
                self.edits += 1
                self._read()

    def place_of(self, path: str) -> Place | None:
        """`path` is from the site's root. Until the edition has been read, any folder may be a page."""
        language = next(it for it in reversed(LANGUAGES) if path.startswith(home_of(it)))
        address = path.removeprefix(home_of(language)).removesuffix("index.html")
        known = address in self._reading.site.subjects if self._reading else address[-1:] in ("", "/")
        return (address, language) if known else None

    def page(self, place: Place) -> Shown:
        """With the edition's faults, and then its own."""
        with self._lock:
            if not (reading := self._reading) or place[0] not in reading.site.subjects:
                return Shown(None, 0, self._faults)
            if place not in reading.pages:
                reading.pages[place] = self._made(reading, place)
            shown = reading.pages[place]
            return shown._replace(faults=CatalogError([*self._faults, *shown.faults]).faults)

    def file(self, path: str) -> bytes | None:
        for language in LANGUAGES:
            if path == home_of(language) + page_index.FILE:
                return self._page_index(language)
        with self._lock:
            make = self._reading and (self._reading.makers.get(path) or self._used.get(path))
            with _told([]):
                return make() if make else None
        return None

    def not_found(self) -> str:
        with self._lock:
            return self._reading.theme("en").not_found() if self._reading else ""

    def _read(self) -> None:
        before, self._faults = self._faults, []
        with _told(self._faults):
            site = self._site()
            found = examine(site, self._suspects.__contains__)
            shutil.rmtree(self._scratch / "theme", ignore_errors=True)
            write_theme(self._scratch / "theme")
            self._reading = _Reading(self.edits + 1, site, files(site, self._painter), self._scratch)
            self._faults += [*found.faults, *found.lapses]
            self._suspects = {fault.file for fault in self._faults}
        if self._faults != before:
            print("\n".join(map(str, self._faults)) or "The faults are mended.", file=sys.stderr)

    def _site(self) -> Site:
        own_games = self._folder and self._folder / GAMES
        rules_changed = own_games is not None and any(own_games in it.parents for it in self._suspects)
        edited = {each for file in self._suspects for each in (file, file.parent)}

        def played(path: Path) -> bool:
            """Ours were replayed before they were released."""
            return path in edited or ((rules_changed or not self._reading) and BUILT_IN not in path.parents)

        edition = read_edition(self._catalogs, folder=self._folder, played=played, drafts=True)
        wanted = {entry.id for entry in edition.entries if entry.playable}
        if rules_changed or not self._runtime or not wanted <= self._runtime.games.keys():
            folder = self.root / "assets" / "play"
            self._runtime = write_runtime(folder, self._pyodide, edition.games, wanted, quick=True)
        return Site(edition, self._runtime, "", self._commands)

    def _made(self, reading: _Reading, place: Place) -> Shown:
        (address, language), faults, html = place, list[Fault](), None
        with _told(faults):
            page = render_page(reading.site, address, language)
            self._used |= page.files
            faults += page.faults
            html = reading.theme(language).page(address, page.markdown)
        if faults and place in self._last_good:
            return self._last_good[place]._replace(faults=faults)
        shown = Shown(html, reading.number, faults, address in reading.drafts)
        if not faults:
            self._last_good[place] = shown
        if html and isinstance(entry := reading.site.subjects[address], Entry):
            faults = [*faults, *lapses(reading.site, entry, lambda file: BUILT_IN not in file.parents)]
        return shown._replace(faults=faults)

    def _page_index(self, language: Language) -> bytes:
        """It takes most pages. The lock is let go between them, so that an edit need not wait."""
        addresses = page_index.listed(self._reading.site.subjects if self._reading else ())
        pages = ((address, self.page((address, language)).html) for address in addresses)
        return json.dumps([page_index.page_entry(address, html) for address, html in pages if html]).encode()


@contextmanager
def _told(faults: list[Fault]) -> Iterator[None]:
    """What the editor can mend becomes a fault, and the preview goes on."""
    try:
        with watched():
            yield
    except CatalogError as error:
        faults += error.faults
    except (Exception, Overdue) as error:
        if fault := blamed(error):
            faults.append(fault)
        elif isinstance(error, InputError | OSError):
            faults.append(Fault(Path(getattr(error, "filename", None) or "."), 1, str(error).rstrip("."), ""))
        else:
            raise
