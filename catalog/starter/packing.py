"""This program as a wheel, however it was installed. No index has it, so a workflow needs its own copy."""

from base64 import urlsafe_b64encode
from hashlib import sha256
from importlib.metadata import distribution
from io import BytesIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

import catalog
import playable
from catalog.site import sources

_WHEEL = b"Wheel-Version: 1.0\nGenerator: fogliaccio\nRoot-Is-Purelib: true\nTag: py3-none-any\n"


def wheel() -> tuple[str, bytes]:
    """Its file's name, and its bytes."""
    installed = distribution("fogliaccio")
    stem = f"fogliaccio-{installed.version}"
    files = {f"catalog/site/_source/{sources.CONFIG.name}": sources.CONFIG.read_bytes()}
    files |= _under("catalog/site/_source/docs", sources.DOCS)
    for package in (catalog, playable):
        files |= _under(package.__name__, Path(package.__path__[0]))
    for name in ("METADATA", "entry_points.txt", "licenses/LICENSE"):
        files[f"{stem}.dist-info/{name}"] = (installed.read_text(name) or "").encode()
    files[f"{stem}.dist-info/WHEEL"] = _WHEEL
    record = [f"{name},sha256={_hash(data)},{len(data)}\n" for name, data in files.items()]
    files[f"{stem}.dist-info/RECORD"] = "".join([*record, f"{stem}.dist-info/RECORD,,\n"]).encode()
    packed = BytesIO()
    with ZipFile(packed, "w", ZIP_DEFLATED, compresslevel=3) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return f"{stem}-py3-none-any.whl", packed.getvalue()


def _under(name: str, folder: Path) -> dict[str, bytes]:
    inside = (path.relative_to(folder) for path in sorted(folder.rglob("*")) if path.is_file())
    return {
        f"{name}/{path.as_posix()}": (folder / path).read_bytes()
        for path in inside
        if not any(part.startswith((".", "__pycache__")) for part in path.parts)
    }


def _hash(data: bytes) -> str:
    return urlsafe_b64encode(sha256(data).digest()).decode().rstrip("=")
