"""Checks that a picture which a file names lies beside it."""

from difflib import get_close_matches
from pathlib import PurePosixPath

from catalog.model import Picture
from catalog.model.writings import Writings
from catalog.reading.faults import Suggester, did_you_mean
from catalog.reading.yamlfile import Document, Where
from playable.core.errors import quoted

ENDINGS = (
    ".jpg",
    ".jpeg",
    ".png",
    ".gif",
    ".webp",
    ".avif",
    ".heic",
    ".heif",
    ".tif",
    ".tiff",
    ".bmp",
    ".svg",
)


def is_picture(name: str) -> bool:
    return PurePosixPath(name).suffix.lower() in ENDINGS


def check_picture(document: Document, where: Where, picture: Picture | None, folder: Writings) -> None:
    if picture and not folder.file(picture.file):
        document.refuse((*where, "file"), *missing(picture.file, folder))


def missing(name: str, folder: Writings) -> tuple[str, str]:
    """The cause and the suggestion."""
    advice = "Put it in this folder, or in one inside it."
    if "://" in name or name.startswith("//"):
        return f"the picture “{quoted(name)}” is on another site", f"Save a copy, if you may. {advice}"
    stem = PurePosixPath(name).stem.lower()
    near = Suggester(filter(is_picture, folder.files))(name)[:1]
    near = [it for it in near if get_close_matches(stem, [PurePosixPath(it).stem.lower()])]
    return (
        f"the picture “{quoted(name)}” is missing",
        f"{did_you_mean(near)} If not: {advice}" if near else advice,
    )
