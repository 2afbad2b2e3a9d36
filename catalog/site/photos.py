"""An editor's picture as the site publishes it: upright, small enough, and with nothing but the picture."""

import re
from base64 import b64decode, b64encode
from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache, partial
from importlib.metadata import version
from io import BytesIO
from pathlib import Path

from catalog.cache import cached, digest
from catalog.model import limits
from catalog.runtime.archive import Files, unzipped, zipped
from playable.core.errors import InputError, quoted

SIDES = (1600, 800, 400)  # the longest, in pixels; the last is for cards
QUALITY = 82
FORMATS = ("JPEG", "PNG", "GIF", "WEBP", "AVIF", "HEIF", "TIFF", "BMP")
SAVE_AGAIN = "Save it again as JPEG, PNG or SVG."
_EMBEDDED = re.compile(rb"data:image/[a-z]+;base64,([A-Za-z0-9+/=\s]+)")
_SVG = "http://www.w3.org/2000/svg"
_INCH = {"": 96, "px": 96, "pt": 72, "mm": 25.4, "cm": 2.54, "in": 1}


class PictureError(InputError):
    def __init__(self, cause: str, suggestion: str = SAVE_AGAIN) -> None:
        super().__init__(f"{cause}. {suggestion}")
        self.cause, self.suggestion = cause, suggestion


@dataclass(frozen=True)
class Copy:
    address: str  # from the site's root
    width: int
    height: int
    data: Callable[[], bytes]

    @property
    def is_drawing(self) -> bool:
        return self.address.endswith(".svg")

    def inline(self) -> str:
        return _data_url(self.address, self.data())


def copies(file: Path) -> list[Copy]:
    """The largest first. Raises PictureError."""
    try:
        status = file.stat()
        return _copies(file, status.st_mtime_ns, status.st_size)
    except OSError as error:
        raise PictureError(f"it cannot be read ({error.strerror})", "Check its permissions.") from None


@lru_cache(4096)
def _copies(file: Path, _changed: int, size: int) -> list[Copy]:
    is_drawing = file.suffix.lower() == ".svg"
    most = limits.DRAWING_BYTES if is_drawing else limits.PICTURE_BYTES
    if size > most:
        raise PictureError(f"it is over the limit of {most >> 20} MiB", "Save a smaller copy.")
    if not file.is_file():
        raise PictureError("it is not a file")
    key, make = digest(_recipe(), file.read_bytes()), _drawing if is_drawing else _photograph

    def made() -> Files:
        return unzipped(cached(f"picture-{key}", lambda: zipped(make(file.read_bytes()))))

    def data(name: str) -> bytes:
        return made()[name]

    found = []
    for name in made():
        width, height = map(int, name.partition(".")[0].split("x"))
        found.append(Copy(f"assets/photos/{key}-{name}", width, height, partial(data, name)))
    return sorted(found, key=lambda copy: -copy.width * copy.height)


@lru_cache(1)
def _recipe() -> str:
    return digest(Path(__file__).read_bytes(), version("pillow"), version("py-svg-hush"))


def _photograph(data: bytes) -> Files:
    """By name, such as 800x600.jpg. Line art and what is partly clear stay PNG."""
    from pi_heif import register_heif_opener  # type: ignore[import-untyped]
    from PIL import Image, ImageCms, ImageOps, UnidentifiedImageError

    register_heif_opener(thumbnails=False)
    Image.MAX_IMAGE_PIXELS = None  # we have a limit of our own, with a plainer message
    try:
        with Image.open(BytesIO(data), formats=FORMATS) as opened:
            if opened.width * opened.height > limits.PICTURE_PIXELS:
                most = limits.PICTURE_PIXELS // 10**6
                raise PictureError(f"it is over the limit of {most} megapixels", "Save a smaller copy.")
            scale = SIDES[0] / max(opened.size)
            opened.draft(None, (round(opened.width * scale) or 1, round(opened.height * scale) or 1))
            is_lossless = opened.format in ("PNG", "GIF", "BMP", "TIFF")
            image = ImageOps.exif_transpose(opened)
    except UnidentifiedImageError:
        raise PictureError("it is not a picture of a kind that can be read") from None
    except (OSError, SyntaxError, ValueError, EOFError) as error:
        raise PictureError(f"it is damaged ({quoted(error, 60)})") from None
    if image.mode.startswith("I"):  # a scan of 16 bits, which converting would clip to white
        image = image.convert("I").point(lambda level: level / 257).convert("L")
    if (profile := image.info.get("icc_profile")) and image.mode in ("RGB", "CMYK"):
        try:
            standard = ImageCms.createProfile("sRGB")
            image = ImageCms.profileToProfile(image, BytesIO(profile), standard, outputMode="RGB") or image
        except ImageCms.PyCMSError:
            pass  # a broken profile is taken for sRGB, as browsers take it
    if image.has_transparency_data:
        image = image.convert("RGBA")
    is_clear = image.mode == "RGBA" and image.getchannel("A").getextrema() != (255, 255)
    image = image if is_clear else image.convert("RGB")
    is_sharp = is_clear or (is_lossless and image.getcolors(4096) is not None)
    made = {}
    for side in SIDES:
        image.thumbnail((side, side), Image.Resampling.LANCZOS)
        image.info, out = {}, BytesIO()
        image.save(out, "PNG" if is_sharp else "JPEG", quality=QUALITY, progressive=True)
        made[f"{image.width}x{image.height}.{'png' if is_sharp else 'jpg'}"] = out.getvalue()
    return made


def _drawing(data: bytes) -> Files:
    """With no script and no link to another file, even if it is opened by itself."""
    from py_svg_hush import filter_svg

    try:
        harmless: bytes = filter_svg(data, {"image": ["jpeg", "jpg", "png", "gif", "webp"]})
        harmless = _EMBEDDED.sub(_stripped, harmless)
    except ValueError as error:
        cause = f"it is not a sound SVG ({quoted(error, 80)})"
        raise PictureError(cause, f'It must begin with <svg xmlns="{_SVG}">. {SAVE_AGAIN}') from None
    if not (root := re.search(r"<svg\b[^>]*>", harmless.decode())):
        raise PictureError("it is not an SVG")
    width, height = _size(root[0])
    return {f"{width}x{height}.svg": harmless}


def _stripped(embedded: re.Match[bytes]) -> bytes:
    return _data_url(*next(iter(_photograph(b64decode(embedded[1])).items()))).encode()


def _size(root: str) -> tuple[int, int]:
    stated = [re.search(rf'\s{side}="(\d+\.?\d*)(|px|pt|mm|cm|in)"', root) for side in ("width", "height")]
    sides = [float(found[1]) * 96 / _INCH[found[2]] for found in stated if found]
    if len(sides) < 2:  # it fills the column
        box = re.search(r'viewBox="\s*\S+[\s,]+\S+[\s,]+(\d+\.?\d*)[\s,]+(\d+\.?\d*)', root)
        sides = [SIDES[1], SIDES[1] * float(box[2]) / (float(box[1]) or 1) if box else SIDES[2]]
    return max(1, round(sides[0])), max(1, round(sides[1]))


def _data_url(name: str, data: bytes) -> str:
    kind = {"jpg": "jpeg", "png": "png", "svg": "svg+xml"}[name[-3:]]
    return f"data:image/{kind};base64,{b64encode(data).decode()}"
