import random
from io import BytesIO

import pytest
from PIL import Image

from catalog.documents.converting import convert
from catalog.documents.inline import Span, markdown
from catalog.model import limits
from catalog.model.markdown import MARKDOWN, plain
from playable.core.errors import InputError
from tests.catalog.documents.word import (
    COURIER,
    B,
    I,
    cell,
    docx,
    drawing,
    link,
    note,
    p,
    photo,
    picture,
    r,
    table,
)

LOOKS_LIKE_MARKUP = [
    "*a* **b** _c_ `d` ~~e~~", "# uno", "uno #", "1. e4 e5", "2) no", "<b>x</b> <https://example.org>",
    "a[^1]", "[^1]: b", "!!! note", "??? note", ": due", "~ due", "Storia {#x}", "Storia {: #x}",
    "&amp; &#35;", "- a", "+ a", "> a", "---", "===",
    "a | b", "--- | ---", "```", "~~~", "a\\", "[a](b c.jpg)", "![a](b “c”)", "[a]: b", "    a", "{{ 1 }}",
]  # fmt: skip


class Converted:
    def __init__(self, file):
        self.notes, self.pictures = [], []
        self.text = convert(file, self.keep, self.notes)
        self.said = " ".join(self.notes)

    def keep(self, data, ending):
        self.pictures.append(data)
        return f"a-{len(self.pictures)}{ending}"


@pytest.fixture
def word(tmp_path):
    def converted(*blocks, data=None, name="a.docx", **parts):
        (tmp_path / name).write_bytes(docx(*blocks, **parts) if data is None else data)
        return Converted(tmp_path / name)

    return converted


def texts(text):
    return [plain(token) for token in MARKDOWN.parse(text) if token.type == "inline"]


def test_an_article_reads_as_if_it_were_typed(word):
    article = word(
        p("Il gioco: storia", style="Titolo"),
        p("Da dove viene", style="Sottotitolo"),
        p("Origini", style="Titolo1"),
        p(
            "L’",
            r("Ac", I),
            r("hi ", I),
            "è ",
            r("antico", B),
            note(1),
            ", ",
            link("vedi", "web"),
            note(1, "endnote"),
        ),
        p(picture("a.png")),
        p("Figura ", f"<w:fldSimple>{r('1')}</w:fldSimple>", ' "bis"', style="Didascalia"),
        p("Regole", style="Titolo3"),
        p("Posa", item=(1, 0)),
        p("al centro", item=(2, 1)),
        p("Chi muove, vince.", style="Citazione"),
        p("Muovi", item=(1, 0)),
        p("Oppure, su 3 m", r("2", '<w:vertAlign w:val="superscript"/>')),
        p("Passa", item=(3, 0)),
        media={"a.png": photo()},
        links={"web": "https://example.org/a (b)"},
        footnotes=[p(" Prima.") + p("Ancora.")],
        endnotes=[p("Ultima.")],
    )
    assert article.text.split("\n\n") == [
        '---\ntitle: "Il gioco: storia"\nstandfirst: Da dove viene\n---',
        "## Origini",
        "L’*Achi* è **antico**[^1], [vedi](https://example.org/a%20%28b%29)[^2]",
        '![Una pietra](a-1.png "Figura 1 \\"bis\\"")',
        "### Regole",
        "1. Posa\n   - al centro",
        "> Chi muove, vince.",
        "2. Muovi",
        "Oppure, su 3 m²",
        "1. Passa",
        "[^1]: Prima.",
        "    Ancora.",
        "[^2]: Ultima.\n",
    ]
    assert article.notes == []


def test_only_a_sole_first_heading_is_the_title(word):
    first, second = p("Uno", style="Titolo1"), p("Due", style="Titolo2")
    assert word(first, second).text == "---\ntitle: Uno\n---\n\n## Due\n"
    assert word(first, second, first).text == "## Uno\n\n### Due\n\n## Uno\n"


@pytest.mark.parametrize("text", LOOKS_LIKE_MARKUP)
def test_text_that_looks_like_markup_stays_text(word, text):
    blocks = p("x"), p(text), p(f"a | b\n{text}"), p(text, style="Titolo2"), p(text, item=(2, 0))
    article = word(
        *blocks, table([cell(p(r(text, B))), cell(p(r("y", B)))]), p("z", note(1)), footnotes=[p(text)]
    )
    text = text.strip()
    assert texts(article.text) == ["x", text, f"a | b {text}", text, text, text, "y", "z", text]


def test_any_mix_of_emphasis_links_and_signs_keeps_its_words():
    chance, bits = random.Random(1), [*"ab1 .’!()[]*_~\\:#<>&;“”|-\n", "amp", " "]
    for _ in range(1500):
        spans = [
            Span(
                "".join(chance.choices(bits, k=3)),
                "text",
                chance.choice(["", "", "/a/"]),
                *chance.choices([0, 1], [2, 1], k=3),
            )
            for _ in range(4)
        ]
        written = markdown(spans, [])
        assert "".join("".join(texts(written)).split()) == "".join(
            "".join(it.text for it in spans).split()
        ), spans


def test_emphasis_that_ends_in_a_sign_inside_a_word_is_kept(word):
    assert word(p(r("Nota:", B), "uno")).text == "**Nota**:uno\n"


def test_a_dropped_initial_joins_its_word(word):
    initial = f'<w:p><w:pPr><w:framePr w:dropCap="drop"/></w:pPr>{r("N")}</w:p>'
    assert word(initial, p("el 1962 ", r("no", "<w:dstrike/>"))).text == "Nel 1962 ~~no~~\n"


def test_a_list_starts_where_it_does_in_word(word):
    article = word(p("a", item=(4, 0)), p("b", item=(4, 0)))
    assert article.text == "5. a\n6. b\n"
    assert "letters" in article.said


def test_a_picture_leaves_its_sentence_whole(word):
    article = word(p("Il re ", picture("a"), " muove."), media={"a": photo()})
    assert article.text == "Il re muove.\n\n![Una pietra](a-1.png)\n"
    assert "now follows" in article.said


def test_a_row_that_starts_late_keeps_its_columns(word):
    late = '<w:trPr><w:gridBefore w:val="1"/></w:trPr>'
    assert word(table([cell(p("a")), cell(p("b"))], [late, cell(p("c"))])).text.endswith("|  | c |\n")


def test_a_table_keeps_every_cell_in_its_column(word):
    article = word(
        table(
            [
                cell(p("alto"), look='<w:vMerge w:val="restart"/>'),
                cell(p("largo"), look='<w:gridSpan w:val="2"/>'),
            ],
            [cell(p(), look="<w:vMerge/>"), cell(p("a|b"), p("c")), cell(p(picture("a.png")))],
        ),
        media={"a.png": photo()},
    )
    assert article.text.splitlines() == [
        "|  |  |  |",
        "| --- | --- | --- |",
        "| alto | largo |  |",
        "|  | a\\|b<br>c | ![Una pietra](a-1.png) |",
    ]
    assert "merged" in article.said


def test_what_word_does_not_print_stays_out(word):
    deleted = "<w:del><w:r><w:delText>tolto</w:delText></w:r></w:del>"
    article = word(
        p("a", deleted, f"<w:ins>{r('b')}</w:ins>", r("segreto", "<w:vanish/>"), note(1, "comment"))
    )
    assert article.text == "ab\n"
    assert all(it in article.said for it in ("tracked", "hidden", "comments"))


def test_contents_and_bookmarks_leave_no_broken_link(word):
    article = word(
        p(link("Storia 3", "#_Toc1"), style="Sommario1"),
        p(link("sotto", "#_Ref1"), " ", link("altrove", "#_Ref2"), " ", link("file", "disk")),
        p('<w:bookmarkStart w:name="_Ref1"/>', "Storia", style="Titolo2"),
        links={"disk": "file:///C:/a.doc"},
    )
    assert article.text == "[sotto](#storia) altrove file\n\n## Storia {#storia}\n"


def test_a_text_diagram_keeps_its_spacing_but_typed_prose_is_prose(word):
    assert word(p(r("  o--o", COURIER)), p(r("  |  *", COURIER))).text == "```\n  o--o\n  |  *\n```\n"
    assert word(p(r("Una frase.", COURIER)), p(r("Due frasi.", COURIER))).text == "Una frase.\n\nDue frasi.\n"


@pytest.mark.parametrize(
    ("lost", "said"),
    [
        (picture("a.emf"), "EMF"),
        (picture("bad.png"), "damaged"),
        (picture("beside", how="link"), "only linked"),
        (picture("beside"), "only linked"),
        (drawing("<c:chart/>"), "a chart"),
        (drawing(""), "shapes"),
        ("<m:oMath><m:r><m:t>x=1</m:t></m:r></m:oMath>", "equation was left out (x=1)"),
    ],
)
def test_what_cannot_come_in_gets_a_note(word, tmp_path, lost, said):
    (tmp_path / "b.png").write_bytes(photo())
    article = word(
        p("a", lost), media={"a.emf": b"\1\0\0\0", "bad.png": photo()[:50]}, links={"beside": "b.png"}
    )
    assert (article.text, article.pictures) == ("a\n", [])
    assert said in article.said


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP"])
def test_a_picture_is_upright_and_says_nothing_of_where_it_was_taken(word, kind):
    exif = Image.Exif()
    exif[0x0112], exif[0x8825] = 6, {1: "N", 2: (45.0, 26.0, 0.0), 18: "Venezia"}
    taken = photo(kind=kind, exif=exif, xmp=b"Venezia", comment="Venezia")
    (kept,) = word(p(picture("a")), media={"a": taken}).pictures
    assert b"Venezia" in taken
    assert b"Venezia" not in kept
    assert (Image.open(BytesIO(kept)).size, dict(Image.open(BytesIO(kept)).getexif())) == ((20, 40), {})


def test_a_picture_is_cropped_and_turned_as_in_word(word):
    (whole := Image.new("RGB", (40, 20), "red")).paste("blue", (0, 0, 10, 20))
    whole.save(data := BytesIO(), "PNG")
    (kept,) = word(p(picture("a", crop='l="25000"', turn=90)), media={"a": data.getvalue()}).pictures
    assert (Image.open(BytesIO(kept)).size, Image.open(BytesIO(kept)).getcolors()) == (
        (20, 30),
        [(600, (255, 0, 0))],
    )


@pytest.mark.parametrize(
    ("name", "data", "said"),
    [
        ("a.doc", b"\xd0\xcf\x11\xe0", "old Word file"),
        ("a.docx", b"\xd0\xcf\x11\xe0" + "EncryptedPackage".encode("utf-16-le"), "password"),
        ("a.odt", b"PK", ".odt"),
        ("a.pages", b"PK", ".pages"),
        ("a.rtf", b"{\\rtf1", "RTF"),
        ("a.docx", b"%PDF-1.7", "PDF"),
        ("~$a.docx", b"Anna", "lock"),
        ("a.docx", b"", "empty"),
        ("a.docx", docx(p(" ")), "empty"),
        ("a.docx", docx(p("a"))[:-30], "damaged"),
        ("a.docx", docx("<w:p>"), "damaged"),
        ("a.docx", docx(p("a", note(1))), "damaged"),
        ("a.docx", docx(parts={"word/document.xml": '<!DOCTYPE a [<!ENTITY b "c">]><a>&b;</a>'}), "damaged"),
        ("a.docx", docx(p("a" * (limits.ARTICLE_BYTES + 1))), "256 KiB"),
        ("a.docx", docx(p("*" * (limits.ARTICLE_BYTES // 2 + 1))), "256 KiB"),
    ],
    ids=lambda it: it if isinstance(it, str) else "",
)
def test_a_file_that_cannot_be_read_is_refused_with_the_cause(word, name, data, said):
    with pytest.raises(InputError, match=said):
        word(name=name, data=data)


@pytest.mark.parametrize(
    "limit",
    ["DOCUMENT_BYTES", "DOCUMENT_UNPACKED_BYTES", "DOCUMENT_MARKUP_BYTES", "PICTURE_BYTES", "PICTURE_PIXELS"],
)
def test_each_limit_is_held(word, monkeypatch, limit):
    monkeypatch.setattr(limits, limit, 50)
    with pytest.raises(InputError, match="over the limit"):
        word(p(picture("a.png")), media={"a.png": photo()})


def test_a_byline_under_the_title_names_the_authors(word):
    title = p("Uno", style="Titolo1")
    signed = word(title, p("di A. Rossi e B. Neri"), p("Testo."))
    assert signed.text == '---\ntitle: Uno\nauthors: ["A. Rossi", "B. Neri"]\n---\n\nTesto.\n'
    for opening in ("Di Milano si parla poco.", "di solito si comincia dal centro"):
        assert word(title, p(opening)).text == f"---\ntitle: Uno\n---\n\n{opening}\n"
