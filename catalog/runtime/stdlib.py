"""Pyodide's standard library, cut down to the modules in use."""

from collections.abc import Iterable
from functools import cache

from catalog.imports import Import, closure, imports, lineage, module_name
from catalog.runtime.archive import Files
from catalog.runtime.stand_ins import with_stand_ins

# What Pyodide imports from C and JavaScript as it starts, and the codecs that Python finds by name.
BOOT = (
    "asyncio",
    "_pyodide._future_helper",
    "_pyodide.docstring",
    "_pyodide.jsbind",
    "inspect",
    "pyodide._package_loader",
    "pyodide.code",
    "pyodide.ffi",
    "traceback",
    "encodings.ascii",
    "encodings.cp437",
    "encodings.latin_1",
    "encodings.unicode_escape",
    "encodings.utf_8",
    "encodings.utf_8_sig",
)
# Already inside the interpreter, which never reads their files.
FROZEN = {
    *("_collections_abc", "_sitebuiltins", "abc", "codecs", "genericpath", "io", "ntpath", "os"),
    *("importlib._bootstrap", "importlib._bootstrap_external", "importlib.machinery", "importlib.util"),
    *("posixpath", "site", "stat", "zipimport"),
}
# Modules that C code imports, which no source reveals. Each is kept if its key is in use.
HIDDEN = {"datetime": ["_strptime"], "decimal": ["numbers"]}
# The library's functions import these only to debug, to serve a command line or to reach the outside.
# They are shipped when `playable` itself imports them.
UNCALLED = {
    *("argparse", "cmd", "code", "doctest", "getopt", "optparse", "pdb", "pydoc", "unittest"),
    *("_pyrepl", "importlib.metadata", "importlib.readers", "importlib.resources", "platform"),
    *("pprint", "py_compile", "rlcompleter", "statistics", "sysconfig", "tracemalloc"),
    *("ctypes", "email", "http", "multiprocessing", "tarfile", "urllib", "webbrowser"),
}
# Nor do our own games reach these. The browser tests play each of them to its end with no more.
UNCALLED_BY_US = {
    *("_ast_unparse", "_colorize", "_threading_local", "hashlib", "locale", "logging", "pickle"),
    *("shutil", "subprocess", "threading", "tokenize", "zipfile"),
}


def trimmed(library: Files, wanted: Iterable[str], *, ours: bool = False) -> Files:
    """The sources that Pyodide needs to start, and all that the `wanted` modules can come to import.

    Less is kept for code that is all `ours`.
    """
    library = with_stand_ins(library, ours=ours)
    uncalled = UNCALLED | UNCALLED_BY_US if ours else UNCALLED
    paths = {module_name(path): path for path in library if path.endswith(".py")}

    @cache
    def found(module: str) -> set[Import]:
        return imports(paths[module], library[paths[module]]) if module in paths else set()

    def on_import(module: str) -> list[str]:
        return lineage(module) + [each.module for each in found(module) if not each.lazy]

    def in_use(module: str) -> list[str]:
        lazy = [each.module for each in found(module) if uncalled.isdisjoint(lineage(each.module))]
        return on_import(module) + lazy + HIDDEN.get(module, [])

    kept = (closure(BOOT, on_import) | closure(wanted, in_use)) - FROZEN
    return {path: library[path] for module, path in paths.items() if module in kept}
