"""What a page downloads only when a file is opened: charset-normalizer, and the codecs that files need."""

from collections.abc import Iterable
from importlib.metadata import distribution

from catalog.imports import module_name
from catalog.runtime.archive import Files
from catalog.runtime.bundles import imported
from playable.core.formats import CODECS
from playable.formats.decoding import UNICODE

LIBRARY = "charset_normalizer"


def library_sources() -> Files:
    """The installed release, without its compiled twins and its command line, and with its licence."""
    paths = distribution(LIBRARY).files or []
    sources = {
        path.as_posix(): path.read_binary()
        for path in paths
        if path.parent.as_posix() == LIBRARY and path.suffix == ".py" and path.stem != "__main__"
    }
    return sources | {f"{LIBRARY}/LICENSE": licence()}


def licence() -> bytes:
    return b"\n".join(
        path.read_binary() for path in distribution(LIBRARY).files or [] if "LICEN" in path.name
    )


def modules_needed(sources: Files, standard: Iterable[str]) -> set[str]:
    """What these sources import, and the codecs among the `standard` library's files, which go by name."""
    codecs = tuple(f"encodings.{name.replace('-', '_')}" for name in (*UNICODE, *CODECS, "latin_1"))
    code = {path: source for path, source in sources.items() if path.endswith(".py")}
    needed = {name for path, source in code.items() for name in imported(path, source)}
    return needed | {module_name(path) for path in standard if module_name(path).startswith(codecs)}
