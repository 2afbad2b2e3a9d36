"""Word documents, made in code."""

from io import BytesIO
from xml.sax.saxutils import escape, quoteattr
from zipfile import ZIP_DEFLATED, ZipFile

from PIL import Image

OOXML = "http://schemas.openxmlformats.org/"
NAMESPACES = (
    f'xmlns:w="{OOXML}wordprocessingml/2006/main" xmlns:r="{OOXML}officeDocument/2006/relationships" '
    f'xmlns:wp="{OOXML}drawingml/2006/wordprocessingDrawing" xmlns:a="{OOXML}drawingml/2006/main" '
    f'xmlns:pic="{OOXML}drawingml/2006/picture" xmlns:m="{OOXML}officeDocument/2006/math" '
    f'xmlns:c="{OOXML}drawingml/2006/chart"'
)
STYLES = {"Titolo1": "heading 1", "Titolo2": "heading 2", "Titolo3": "heading 3", "Sommario1": "toc 1"}
LISTS = {"1": "decimal", "2": "bullet", "3": "decimal", "4": "lowerLetter"}
B, I, COURIER = "<w:b/>", "<w:i/>", '<w:rFonts w:ascii="Courier New"/>'  # noqa: E741


def r(text, look=""):
    text = escape(text).replace("\n", '</w:t><w:br/><w:t xml:space="preserve">')
    return f'<w:r><w:rPr>{look}</w:rPr><w:t xml:space="preserve">{text}</w:t></w:r>'


def p(*runs, style=None, item=None):
    look = f'<w:pStyle w:val="{style}"/>' if style else ""
    if item:
        look += f'<w:numPr><w:ilvl w:val="{item[1]}"/><w:numId w:val="{item[0]}"/></w:numPr>'
    inside = "".join(it if it.startswith(("<w:", "<m:")) else r(it) for it in runs)
    return f"<w:p><w:pPr>{look}</w:pPr>{inside}</w:p>"


def cell(*blocks, look=""):
    return f"<w:tc><w:tcPr>{look}</w:tcPr>{''.join(blocks)}</w:tc>"


def table(*rows):
    return f"<w:tbl>{''.join('<w:tr>' + ''.join(row) + '</w:tr>' for row in rows)}</w:tbl>"


def link(text, to):
    target = f'w:anchor="{to[1:]}"' if to.startswith("#") else f'r:id="{to}"'
    return f"<w:hyperlink {target}>{r(text)}</w:hyperlink>"


def note(number, kind="footnote"):
    return f'<w:r><w:{kind}Reference w:id="{number}"/></w:r>'


def drawing(inside, alt=""):
    return (
        f"<w:r><w:drawing><wp:inline><wp:docPr descr={quoteattr(alt)}/>"
        f"<a:graphic><a:graphicData>{inside}</a:graphicData></a:graphic></wp:inline></w:drawing></w:r>"
    )


def picture(name, alt="Una pietra", crop="", how="embed", turn=0):
    fill = f'<pic:blipFill><a:blip r:{how}="{name}"/><a:srcRect {crop}/></pic:blipFill>'
    return drawing(f'<pic:pic>{fill}<pic:spPr><a:xfrm rot="{turn * 60000}"/></pic:spPr></pic:pic>', alt)


def photo(colour="red", kind="PNG", size=(40, 20), **options):
    Image.new("RGB", size, colour).save(out := BytesIO(), kind, **options)
    return out.getvalue()


def docx(*blocks, media=None, links=None, footnotes=(), endnotes=(), parts=None):
    def part(name, inside):
        return {f"word/{name}.xml": f"<w:{name} {NAMESPACES}>{inside}</w:{name}>"}

    media = media or {}
    targets = {name: f"media/{name}" for name in media} | (links or {})
    related = "".join(
        f'<Relationship Id="{key}" Type="t" Target={quoteattr(to)}/>' for key, to in targets.items()
    )
    styles = (
        f'<w:style w:type="paragraph" w:styleId="{key}"><w:name w:val="{name}"/></w:style>'
        for key, name in STYLES.items()
    )
    lists = (
        f'<w:abstractNum w:abstractNumId="{key}">'
        + "".join(f'<w:lvl w:ilvl="{level}"><w:numFmt w:val="{kind}"/></w:lvl>' for level in range(3))
        + f'</w:abstractNum><w:num w:numId="{key}"><w:abstractNumId w:val="{key}"/>'
        + ('<w:lvlOverride w:ilvl="0"><w:startOverride w:val="5"/></w:lvlOverride>' if key == "4" else "")
        + "</w:num>"
        for key, kind in LISTS.items()
    )
    files = part("document", f"<w:body>{''.join(blocks)}</w:body>") | part("styles", "".join(styles))
    files |= part("numbering", "".join(lists)) | {f"word/media/{name}": data for name, data in media.items()}
    for kind, bodies in (("footnote", footnotes), ("endnote", endnotes)):
        files |= part(
            f"{kind}s", "".join(f'<w:{kind} w:id="{n}">{it}</w:{kind}>' for n, it in enumerate(bodies, 1))
        )
    files["word/_rels/document.xml.rels"] = (
        f'<Relationships xmlns="{OOXML}package/2006/relationships">{related}</Relationships>'
    )
    files["[Content_Types].xml"] = (
        f'<Types xmlns="{OOXML}package/2006/content-types">'
        '<Default Extension="emf" ContentType="image/x-emf"/></Types>'
    )
    with ZipFile(out := BytesIO(), "w", ZIP_DEFLATED) as archive:
        for name, content in (files | (parts or {})).items():
            archive.writestr(name, content)
    return out.getvalue()
