"""A document's pictures as Word shows them, saved anew with nothing but their pixels and colours."""

import warnings
from collections.abc import Callable
from io import BytesIO
from typing import Any

from PIL import Image, ImageOps

from catalog.documents.faults import DocumentError
from catalog.documents.opening import DAMAGE
from catalog.documents.preparing import AS_PICTURE, Placement
from catalog.model import limits

Keep = Callable[[bytes, str], str]  # takes a picture and its ending, and gives its file's name

_FORMATS = ("JPEG", "PNG", "GIF", "BMP", "TIFF", "WEBP")
_CLEAR = {"RGBA": (255, 255, 255, 0)}  # the corners of a tilted picture
_SMALLER = "Put a smaller one in its place."


class Pictures:
    def __init__(self, placements: list[Placement], keep: Keep, notes: list[str]) -> None:
        self._placements, self._keep, self._notes = placements, keep, notes
        self._files: dict[tuple[bytes, Placement], str] = {}

    def take(self, image: Any) -> tuple[str, str] | None:
        """The file and the alt text of one of mammoth's images, unless it has to be left out."""
        placement = self._placements[int(image.alt_text)]
        label = f"picture {int(image.alt_text) + 1}"
        try:
            with image.open() as stream:
                key = stream.read(), placement._replace(alt="")
            if key not in self._files:
                self._files[key] = self._keep(*self._cleaned(*key, label))
        except DocumentError:
            raise
        except KeyError:
            self._notes.append(f"{label} is only linked, and is not in the document. Ask for its file.")
            return None
        except (*DAMAGE, SyntaxError):
            is_drawing = any(kind in str(image.content_type) for kind in ("emf", "wmf"))
            kind = "a Windows drawing (EMF or WMF)" if is_drawing else "damaged, or of a rare kind"
            self._notes.append(f"{label} is {kind}, and was left out. {AS_PICTURE}")
            return None
        if not placement.alt.strip():
            self._notes.append(f"{self._files[key]} has no alt text. Describe it between ![ and ].")
        return self._files[key], placement.alt

    def _cleaned(self, data: bytes, placement: Placement, label: str) -> tuple[bytes, str]:
        source = _opened(_within_limit(data, label), label)
        if source.format != "MPO" and getattr(source, "is_animated", False):
            self._notes.append(f"{label} has several frames, and only the first was kept.")
        if any(placement.crop):
            self._notes.append(f"{label} was cropped as in Word, and its hidden part left out.")
        shown, out = _as_shown(source, placement), BytesIO()
        profile = None if source.mode == "CMYK" else source.info.get("icc_profile")
        shown.info = {}
        if source.format in ("JPEG", "MPO"):
            shown.convert("L" if source.mode == "L" else "RGB").save(
                out, "JPEG", quality=92, icc_profile=profile
            )
            return _within_limit(out.getvalue(), label), ".jpg"
        shown.save(out, "PNG", icc_profile=profile)
        return _within_limit(out.getvalue(), label), ".png"


def _within_limit(data: bytes, label: str) -> bytes:
    if len(data) > limits.PICTURE_BYTES:
        raise DocumentError(f"{label} is over the limit of {limits.PICTURE_BYTES >> 20} MiB. {_SMALLER}")
    return data


def _opened(data: bytes, label: str) -> Image.Image:
    cause = f"{label} is over the limit of {limits.PICTURE_PIXELS:,} pixels. {_SMALLER}"
    try:
        with warnings.catch_warnings(action="ignore", category=Image.DecompressionBombWarning):
            picture = Image.open(BytesIO(data), formats=_FORMATS)
    except Image.DecompressionBombError:
        raise DocumentError(cause) from None
    if picture.width * picture.height > limits.PICTURE_PIXELS:
        raise DocumentError(cause)
    return picture


def _as_shown(picture: Image.Image, placement: Placement) -> Image.Image:
    if not placement.turn:  # a turn in Word takes the place of the camera's
        picture = ImageOps.exif_transpose(picture)
    if picture.has_transparency_data or placement.turn % 90:
        picture = picture.convert("RGBA")
    elif picture.mode not in ("1", "L", "P", "I;16"):
        picture = picture.convert("RGB")
    (left, top, right, bottom), (width, height) = placement.crop, picture.size
    picture = picture.crop((left * width, top * height, (1 - right) * width, (1 - bottom) * height))
    picture = ImageOps.mirror(picture) if placement.mirrored else picture
    picture = ImageOps.flip(picture) if placement.flipped else picture
    return picture.rotate(
        -placement.turn, Image.Resampling.BICUBIC, expand=True, fillcolor=_CLEAR.get(picture.mode)
    )
