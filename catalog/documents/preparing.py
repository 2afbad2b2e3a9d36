"""Mends Word's XML where mammoth would lose something in silence, or bring in what Word does not show."""

from collections.abc import Iterator
from typing import NamedTuple
from xml.etree.ElementTree import Element, SubElement

from catalog.documents.faults import DocumentError
from catalog.model import limits

LIST_MARK = "list "  # and the list's id: a bookmark, since mammoth does not tell one list from another
TOO_LONG = (
    f"the text is over the limit of {limits.ARTICLE_BYTES // 1024} KiB. Split it into several articles."
)
COLUMNS = 63  # Word's own limit
AS_PICTURE = "Save it as a PNG, and add that."

_OOXML = "{http://schemas.openxmlformats.org/"
_W, _R = _OOXML + "wordprocessingml/2006/main}", _OOXML + "officeDocument/2006/relationships}"
_WP, _A, _PIC = (f"{_OOXML}drawingml/2006/{it}}}" for it in ("wordprocessingDrawing", "main", "picture"))
_DRAWN = {"chart": "a chart", "relIds": "a SmartArt diagram"}
_SHAPES = {"line", "oval", "polyline", "curve", "arc", "group", "wgp", "wpc"}
_SIDES = ("left", "top", "right", "bottom")


class Placement(NamedTuple):
    """How Word shows a picture."""

    alt: str = ""
    crop: tuple[float, ...] = (0, 0, 0, 0)  # the share hidden at the left, top, right and bottom
    turn: float = 0  # clockwise, in degrees
    mirrored: bool = False
    flipped: bool = False


class Counting(NamedTuple):
    """How one level of a list is numbered."""

    start: int = 1
    is_lettered: bool = False


Countings = dict[tuple[str, int], Counting]  # by a list's mark and the level


class Preparer:
    def __init__(self, notes: list[str]) -> None:
        self.notes = notes
        self.placements: list[Placement] = []
        self.countings: Countings = {}

    def prepare(self, root: Element) -> bool:
        """Whether this part of the file is the article's text, and so has changed."""
        if _name(root) in ("hdr", "ftr") and any(map(str.isalpha, _words(root))):
            self.notes.append("the pages' headers and footers were left out.")
        if _name(root) == "numbering":
            self.countings = _countings(root)
        if _name(root) not in ("document", "footnotes", "endnotes"):
            return False
        if len(_words(root).encode()) > limits.ARTICLE_BYTES:
            raise DocumentError(TOO_LONG)
        self._mend(root)
        return True

    def _mend(self, parent: Element) -> Element:
        parent[:] = [new for child in parent for new in self._mended(child)]
        return parent

    def _mended(self, element: Element) -> Iterator[Element]:
        match _name(element):
            case "del" | "moveFrom" if len(element):
                self.notes.append("the document has tracked changes, which were taken as accepted.")
            case "commentReference":
                self.notes.append("the comments were left out.")
            case "r" if _is_on(element.find("{*}rPr/{*}vanish")):
                if _words(element).strip():
                    self.notes.append("hidden text was left out.")
            case "fldSimple" | "dir" | "bdo" | "rubyBase":
                yield from self._mend(element)
            case "AlternateContent":
                older = element.find("{*}Fallback")
                for choice in [older] if older is not None and len(older) else element[:1]:
                    yield from self._mend(choice)
            case "oMathPara" | "oMath":
                self.notes.append(f"an equation was left out ({_words(element)[:40]}). Type it as text.")
            case "dstrike":
                yield Element(_W + "strike", element.attrib)
            case "pPr" if _get(element.find("{*}framePr"), "dropCap") in ("drop", "margin"):
                # A dropped initial is a paragraph of its own. One whose end is deleted joins the next.
                SubElement(SubElement(joined := Element(_W + "pPr"), _W + "rPr"), _W + "del")
                yield joined
            case "tr" if skipped := _get(element.find("{*}trPr/{*}gridBefore"), "val"):
                element[:0] = [Element(_W + "tc") for _ in range(min(int(skipped), COLUMNS))]
                yield self._mend(element)
            case "cr":
                yield Element(_W + "br")
            case "ptab":
                yield Element(_W + "tab")
            case "drawing" | "pict" | "object":
                yield from self._drawing(element)
            case "p" if (number := element.find("{*}pPr/{*}numPr/{*}numId")) is not None:
                SubElement(element, _W + "bookmarkStart", {_W + "name": LIST_MARK + _get(number, "val")})
                yield self._mend(element)
            case _:
                yield self._mend(element)

    def _drawing(self, drawing: Element) -> Iterator[Element]:
        """Its pictures and its text boxes, however they are grouped."""
        parts = list(_outside_boxes(drawing))
        names = set(map(_name, parts))
        alt = next(
            filter(None, (_get(it, key) for key in ("descr", "alt", "title") for it in parts[:12])), ""
        )
        for part in parts:
            if _name(part) == "txbxContent":
                (box := Element(_W + "pict")).extend(self._mend(part))
                yield box
            elif _name(part) == "pic" and (blip := part.find("{*}blipFill/{*}blip")) is not None:
                yield from self._picture(_get(blip, "embed"), _placement(part, alt))
            elif _name(part) == "imagedata":
                crop = tuple(_share(_get(part, f"crop{side}")) for side in _SIDES)
                yield from self._picture(_get(part, "id"), Placement(alt, crop))
        if drawn := next((_DRAWN[name] for name in _DRAWN if name in names), None):
            self.notes.append(f"{drawn} was left out. {AS_PICTURE}")
        elif names & _SHAPES or not names & {"pic", "imagedata", "txbxContent"}:
            self.notes.append(f"a drawing made of Word's lines and shapes was left out. {AS_PICTURE}")
        if "OLEObject" in names:
            self.notes.append("an embedded object was left out, except for any picture of it.")

    def _picture(self, embedded: str, placement: Placement) -> Iterator[Element]:
        if not embedded:
            self.notes.append("a picture is only linked, and is not in the document. Ask for its file.")
            return
        inner = picture = Element(_WP + "inline")
        SubElement(picture, _WP + "docPr", descr=str(len(self.placements)))
        for tag in (_A + "graphic", _A + "graphicData", _PIC + "pic", _PIC + "blipFill", _A + "blip"):
            inner = SubElement(inner, tag)
        inner.set(_R + "embed", embedded)
        self.placements.append(placement)
        yield picture


def _countings(numbering: Element) -> Countings:
    kinds = {_get(it, "abstractNumId"): it for it in numbering.iterfind("{*}abstractNum")}
    found: Countings = {}
    for each in numbering.iterfind("{*}num"):
        kind = kinds.get(_get(each.find("{*}abstractNumId"), "val"), each)
        starts = {_get(it, "ilvl"): _get(it.find("{*}startOverride"), "val") for it in each}
        for level in kind.findall("{*}lvl")[:9]:
            start = starts.get(_get(level, "ilvl")) or _get(level.find("{*}start"), "val") or 1
            is_lettered = _get(level.find("{*}numFmt"), "val").endswith(("Letter", "Roman"))
            key = LIST_MARK + _get(each, "numId"), int(_get(level, "ilvl") or 0)
            found[key] = Counting(max(0, int(start)), is_lettered)
    return found


def _placement(picture: Element, alt: str) -> Placement:
    hidden, moved = picture.find("{*}blipFill/{*}srcRect"), picture.find("{*}spPr/{*}xfrm")
    crop = tuple(_share(_get(hidden, side[0]), whole=100_000) for side in _SIDES)
    mirrored, flipped = (_get(moved, key) in ("1", "true") for key in ("flipH", "flipV"))
    return Placement(alt, crop, int(_get(moved, "rot") or 0) / 60_000 % 360, mirrored, flipped)


def _share(written: str, whole: int = 1) -> float:
    """A negative crop is a margin."""
    whole = {"f": 65_536, "%": 100}.get(written[-1:], whole)
    return max(0, float(written.rstrip("f%") or 0) / whole)


def _outside_boxes(element: Element) -> Iterator[Element]:
    for child in element:
        yield child
        if _name(child) != "txbxContent":
            yield from _outside_boxes(child)


def _name(element: Element) -> str:
    """Without its namespace, which differs in a Strict document."""
    return element.tag.rpartition("}")[2]


def _get(element: Element | None, name: str) -> str:
    attributes = () if element is None else element.items()
    return next((value for key, value in attributes if key.rpartition("}")[2] == name), "")


def _is_on(setting: Element | None) -> bool:
    return setting is not None and _get(setting, "val") not in ("0", "false", "off")


def _words(element: Element) -> str:
    return "".join(it.text or "" for it in element.iterfind(".//{*}t"))
