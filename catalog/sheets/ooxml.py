"""What openpyxl leaves out of the xlsx standard: Strict files, and escapes such as `_x000A_`."""

import re
from io import BytesIO
from zipfile import ZipFile

from openpyxl.utils.escape import unescape

# For cells, Strict Open XML is the usual kind under other namespaces.
_STRICT = re.compile(rb"""(?<==["'])http://purl\.oclc\.org/ooxml/(\w+)/""")
_USUAL = rb"http://schemas.openxmlformats.org/\1/2006/"


def for_openpyxl(workbook: bytes) -> bytes:
    copy = BytesIO()
    with ZipFile(BytesIO(workbook)) as source, ZipFile(copy, "w") as target:
        for name in dict.fromkeys(source.namelist()):
            part = _STRICT.sub(_USUAL, source.read(name))
            # openpyxl drops this one escape in upper case, after which `unescaped` would undo a second.
            target.writestr(name, part.replace(b"_x005F_", b"_x005f_"))
    return copy.getvalue()


def unescaped(text: str) -> str:
    """An emoji is escaped as two halves."""
    return unescape(text).encode("utf-16-le", "surrogatepass").decode("utf-16-le", "surrogatepass")


def escaped(text: str) -> str:
    return re.sub("_(?=x[0-9A-Fa-f]{4}_)", "_x005F_", text)
