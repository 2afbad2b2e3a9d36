"""Writing `assets/play/`. Every file is named by its content, so a cached one never meets a newer page."""

import io
import json
import re
import sys
from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypedDict
from zipfile import ZipFile

import playable
from catalog.cache import cached, digest, recall, store
from catalog.imports import module_name
from catalog.runtime import bytecode, decoder
from catalog.runtime.archive import Files, packed, unzipped, zipped
from catalog.runtime.bundles import Sources
from catalog.runtime.pyodide import NOTICE, pyodide_files
from catalog.runtime.stdlib import trimmed
from playable.core.errors import unknown
from playable.core.text import _

PACKAGE = Path(playable.__file__).parent
BROTLI = ".br"  # a copy that a host may send in place of the file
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


def write_runtime(
    folder: Path,
    pyodide: Path | None = None,
    games: Path | None = None,
    only: Collection[str] | None = None,
    *,
    quick: bool = False,
) -> Runtime:
    """Fill `folder` with Pyodide, its library, the engine, the games and the page's scripts.

    `games` is an edition's folder of them, and `only` the ids of those to ship. With `quick` the edition's
    are shipped as sources, which spares a run of the compiler after each edit, and no Brotli is written.
    """
    stock = pyodide_files(pyodide)
    standard = stock["python_stdlib.zip"]
    ours = Sources(PACKAGE)
    sources = Sources(PACKAGE, [games]) if games else ours
    for_files = sources.for_files() | decoder.library_sources()
    if obstacle := bytecode.obstacle():
        print(f"Shipping Python sources, which start more slowly: {obstacle}.", file=sys.stderr)
        library = _whole_library(standard)
    else:
        # What an edition's games import makes another library only if it is a module that ours do not.
        added = sources.own_imports() & set(map(module_name, _paths(standard)))
        wanted = ours.outside_imports() | added
        library = _compiled_library(standard, wanted, ours=not sources.own)
        for_files |= _library_for(for_files, standard, wanted, ours=not sources.own)

    ids = [game_id for game_id in sources.game_ids() if only is None or game_id in only]
    contents = {"core": sources.core(), "decoder": for_files}
    contents |= {f"games/{game_id}": sources.game(game_id) for game_id in ids}
    paths = {path for files in contents.values() for path in files}
    bundles = _bundled(contents, set() if obstacle else paths - sources.own if quick else paths)
    written = {name: _write_file(folder, f"{name}.bin", data) for name, data in bundles.items()}

    web = _write_folder(folder, "web", sources.web())
    shared = _write_pyodide(folder, stock, squeezed=not quick)
    shared["stdlib"] = _write_file(folder, "stdlib.bin", library)
    shared["core"] = written["core"]
    scripts = [data for name, data in sources.web().items() if name.endswith(".js")]
    shared["snapshot"] = f"snapshot-{digest(json.dumps(shared), *scripts)}"
    shared["decoder"] = written["decoder"]
    _write(folder / DECODER_LICENCE, decoder.licence())
    downloads = {game_id: written[f"games/{game_id}"] for game_id in ids}
    return Runtime(web, shared, downloads, tuple(sorted(_imported("element.js", sources.web()))))


def _bundled(contents: dict[str, Files], to_compile: set[str]) -> dict[str, bytes]:
    """Each set of files as one download, made once."""
    recipe = digest("bundle", sys.version, *_recipe())
    keys = {
        name: digest(recipe, *(digest(path, files[path], str(path in to_compile)) for path in sorted(files)))
        for name, files in contents.items()
    }
    made = {name: data for name, key in keys.items() if (data := recall(key))}
    missing = {name: files for name, files in contents.items() if name not in made}
    code = {
        name: {path: data for path, data in files.items() if path in to_compile}
        for name, files in missing.items()
    }
    # One run of the compiler fills the cache for every bundle.
    bytecode.compiled({path: data for files in code.values() for path, data in files.items()})
    for name, files in missing.items():
        rest = {path: data for path, data in files.items() if path not in to_compile}
        made[name] = packed(rest | bytecode.compiled(code[name]))
        store(keys[name], made[name])
    return made


def _paths(archive: bytes) -> list[str]:
    return ZipFile(io.BytesIO(archive)).namelist()


def _imported(module: str, scripts: Files) -> set[str]:
    names = re.findall(r'^import .* from "\./(.*)";$', scripts[module].decode(), re.MULTILINE)
    return {module}.union(*(_imported(name, scripts) for name in names))


def _compiled_library(stock: bytes, wanted: set[str], *, ours: bool) -> bytes:
    key = digest("stdlib", sys.version, stock, *_recipe(), str(ours), *sorted(wanted))
    return cached(
        key, lambda: packed(bytecode.compiled(trimmed(unzipped(stock), wanted, ours=ours), bare=True))
    )


def _library_for(sources: Files, stock: bytes, at_start: set[str], *, ours: bool) -> Files:
    """The standard modules that these sources need, and that a page does not start with."""
    wanted = decoder.modules_needed(sources, _paths(stock))

    def extra() -> bytes:
        library = unzipped(stock)
        present = trimmed(library, at_start, ours=ours)
        return zipped({path: data for path, data in trimmed(library, wanted).items() if path not in present})

    return unzipped(
        cached(digest("extra", stock, *_recipe(), str(ours), *sorted(at_start), "", *sorted(wanted)), extra)
    )


def _recipe() -> list[bytes]:
    here = Path(__file__).parent
    return [path.read_bytes() for path in (*sorted(here.glob("*.py")), here.parent / "imports.py")]


def _whole_library(stock: bytes) -> bytes:
    """An older Python cannot parse a newer one's library, so it cannot trim it either."""
    return cached(digest("stdlib sources", stock), lambda: packed(unzipped(stock)))


def _write_pyodide(folder: Path, stock: Files, *, squeezed: bool) -> dict[str, Any]:
    # Hosts often give `.mjs` a type that browsers refuse to run; all of them know `.js`.
    files = {name.replace(".mjs", ".js"): stock[name] for name in ("pyodide.mjs", "pyodide.asm.mjs")}
    files |= {"pyodide.asm.wasm": stock["pyodide.asm.wasm"], "NOTICE.txt": NOTICE.encode()}
    name = _write_folder(folder, "pyodide", files)
    for file in ("pyodide.asm.wasm", "pyodide.asm.js") if squeezed else ():
        _write(folder / name / f"{file}{BROTLI}", _brotli(files[file]))
    return {
        "pyodide": name,
        "abi": json.loads(stock["pyodide-lock.json"])["info"]["abi_version"],
        "wasm": Download(path=f"{name}/pyodide.asm.wasm", size=len(stock["pyodide.asm.wasm"])),
    }


def _brotli(data: bytes) -> bytes:
    """It takes half a minute, once."""
    import brotli  # type: ignore[import-untyped]

    return cached(f"brotli-{digest(data)}", lambda: brotli.compress(data, lgwin=24))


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
