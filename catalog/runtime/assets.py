"""Writing `assets/play/`. Every file is named by its content, so a cached one never meets a newer page."""

import json
import re
import sys
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypedDict

import playable
from catalog.cache import cached, digest
from catalog.runtime import bytecode, decoder
from catalog.runtime.archive import Files, packed, unzipped, zipped
from catalog.runtime.bundles import Sources
from catalog.runtime.pyodide import NOTICE, pyodide_files
from catalog.runtime.stdlib import trimmed
from playable.core.errors import unknown
from playable.core.text import _

PACKAGE = Path(playable.__file__).parent
DECODER_LICENCE = "charset-normalizer-LICENSE.txt"


class Download(TypedDict):
    path: str
    size: int


@dataclass(frozen=True)
class Runtime:
    web: str
    """The subfolder that holds the scripts and styles of `playable/client/`."""
    shared: dict[str, Any]
    games: dict[str, Download]
    modules: tuple[str, ...] = ()
    """The scripts that a board needs. Named in its page, they arrive together, and before Python."""

    def manifest(self, game_id: str) -> dict[str, Any]:
        """What the page must load to play this game, with paths relative to `assets/play/`."""
        if game_id not in self.games:
            raise unknown(_("playable game"), game_id, self.games)
        return {**self.shared, "game": self.games[game_id]}


def write_runtime(folder: Path, pyodide: Path | None = None) -> Runtime:
    """Fill `folder` with Pyodide, its library, the engine, the games and the page's scripts."""
    stock = pyodide_files(pyodide)
    sources = Sources(PACKAGE)
    for_files = sources.for_files() | decoder.library_sources()
    if obstacle := bytecode.obstacle():
        print(f"Shipping Python sources, which start more slowly: {obstacle}.", file=sys.stderr)
        library = _whole_library(stock["python_stdlib.zip"])
    else:
        library = _compiled_library(stock["python_stdlib.zip"], sources.outside_imports())
        for_files |= _library_for(for_files, stock["python_stdlib.zip"], sources.outside_imports())
        bytecode.compiled(sources.files)  # one run of the compiler fills the cache for every bundle

    def bundle(name: str, files: Files) -> Download:
        return _write_file(folder, f"{name}.bin", packed(files if obstacle else bytecode.compiled(files)))

    web = _write_folder(folder, "web", sources.web())
    shared = _write_pyodide(folder, stock)
    shared["stdlib"] = _write_file(folder, "stdlib.bin", library)
    shared["core"] = bundle("core", sources.core())
    scripts = [data for name, data in sources.web().items() if name.endswith(".js")]
    shared["snapshot"] = f"snapshot-{digest(json.dumps(shared), *scripts)}"
    shared["decoder"] = bundle("decoder", for_files)
    _write(folder / DECODER_LICENCE, decoder.licence())
    games = {game_id: bundle(f"games/{game_id}", sources.game(game_id)) for game_id in sources.game_ids()}
    return Runtime(web, shared, games, tuple(sorted(_imported("element.js", sources.web()))))


def _imported(module: str, scripts: Files) -> set[str]:
    names = re.findall(r'^import .* from "\./(.*)";$', scripts[module].decode(), re.MULTILINE)
    return {module}.union(*(_imported(name, scripts) for name in names))


def _compiled_library(stock: bytes, wanted: set[str]) -> bytes:
    key = digest("stdlib", sys.version, stock, *_recipe(), *sorted(wanted))
    return cached(key, lambda: packed(bytecode.compiled(trimmed(unzipped(stock), wanted))))


def _library_for(sources: Files, stock: bytes, at_start: set[str]) -> Files:
    """The standard modules that these sources need, and that a page does not start with."""
    library = unzipped(stock)
    wanted = decoder.modules_needed(sources, library)

    def extra() -> bytes:
        present = trimmed(library, at_start)
        return zipped({path: data for path, data in trimmed(library, wanted).items() if path not in present})

    return unzipped(cached(digest("extra", stock, *_recipe(), *sorted(at_start), "", *sorted(wanted)), extra))


def _recipe() -> list[bytes]:
    return [path.read_bytes() for path in sorted(Path(__file__).parent.glob("*.py"))]


def _whole_library(stock: bytes) -> bytes:
    """An older Python cannot parse a newer one's library, so it cannot trim it either."""
    return cached(digest("stdlib sources", stock), lambda: packed(unzipped(stock)))


def _write_pyodide(folder: Path, stock: Files) -> dict[str, Any]:
    # Hosts often give `.mjs` a type that browsers refuse to run; all of them know `.js`.
    files = {name.replace(".mjs", ".js"): stock[name] for name in ("pyodide.mjs", "pyodide.asm.mjs")}
    files |= {"pyodide.asm.wasm": stock["pyodide.asm.wasm"], "NOTICE.txt": NOTICE.encode()}
    name = _write_folder(folder, "pyodide", files)
    return {
        "pyodide": name,
        "abi": json.loads(stock["pyodide-lock.json"])["info"]["abi_version"],
        "wasm": Download(path=f"{name}/pyodide.asm.wasm", size=len(stock["pyodide.asm.wasm"])),
    }


def _write_file(folder: Path, name: str, data: bytes) -> Download:
    stem, _dot, suffix = name.rpartition(".")
    path = f"{stem}-{digest(data)}.{suffix}"
    _write(folder / path, data)
    return Download(path=path, size=len(data))


def _write_folder(folder: Path, stem: str, files: Files) -> str:
    name = f"{stem}-{digest(*(part for file in sorted(files.items()) for part in file))}"
    for path, data in files.items():
        _write(folder / name / path, data)
    return name


def _write(path: Path, data: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(data)
