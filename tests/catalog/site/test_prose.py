"""An article is plain Markdown: what it may say, what stays text, and where each fault is."""

import re
import unicodedata
from html import unescape

import pytest

from catalog.site.checking import examine
from catalog.site.pages import render_page
from tests.catalog.site.rendered import markdown_of, site_of

ARTICLE, ADDRESS = "issues/9/storia.it.md", "issues/9/storia/"
DRAWING = '<svg xmlns="http://www.w3.org/2000/svg" width="40" height="20"><circle r="5"/></svg>'


@pytest.fixture
def body(another):
    def rendered(text, language="it"):
        another.write(ARTICLE, text)
        return markdown_of(site_of(another), ADDRESS, language).partition("</header>")[2]

    return rendered


@pytest.mark.parametrize(
    "text",
    [
        "<script>alert(1)</script>",
        "<img src=x onerror=alert(1)>",
        "{{ 7 * 7 }} {% if %} {#",
        "Parole.\n{: onclick=alert(1) }",
        "[qui](javascript:alert(1))",
        '<div markdown="1">a</div>',
    ],
)
def test_html_and_braces_stay_text(body, text):
    paragraph = re.search(r"<p>(.*?)</p>", body(text), re.DOTALL)[1]
    assert "<" not in paragraph
    assert unescape(paragraph) == text


def test_a_box_takes_no_class_of_the_sites(body):
    html = body('!!! fg-cover "<b>Titolo</b>"\n    Dentro.\n\n!!! aside\n    Piccolo.\n')
    assert re.findall(r'<div class="(.*?)"', html) == ["admonition", "fg-aside"]
    assert re.findall(r'admonition-title">(.*?)</p>', html) == ["&lt;b&gt;Titolo&lt;/b&gt;"]


def test_every_heading_has_an_id_of_its_own_and_is_in_the_contents(body):
    html = body("Una.\n\n## Storia {#storia}\n\n# Storia\n\n### Perché? { #content }\n")
    headings = re.findall(r'<(h\d) id="(.*?)"><a[^>]*>(.*?)</a>', html)
    assert [(tag, text) for tag, _id, text in headings] == [
        ("h2", "Storia"),
        ("h2", "Storia"),
        ("h3", "Perché?"),
    ]
    ids = [anchor for _tag, anchor, _text in headings]
    assert ids[0] == "storia"
    assert len({*ids, "content"}) == 4
    assert re.findall(r'<li><a href="#(.*?)"', html) == ids


@pytest.mark.parametrize(
    ("link", "href", "words"),
    [
        ("[](/games/tris/)", "../../../games/tris/", "Filetto"),
        ("[lui](/it/games/tris?pace=0#facts)", "../../../games/tris/?pace=0#facts", "lui"),
        ("[](../../../mechanisms/dice/)", "../../../mechanisms/dice/", "Dadi"),
        ("[](storia.it.md)", "../../../issues/9/storia/", "Storia"),
        ("[](/issues/9/)", "../../../issues/9/", "Nono fascicolo"),
        ("[là](https://example.org/a)", "https://example.org/a", "là"),
    ],
)
def test_a_link_is_made_relative_and_an_empty_one_takes_its_pages_title(body, link, href, words):
    assert f'<p><a href="{href}">{words}</a></p>' in body(link)


def test_notes_and_line_breaks_in_cells(body):
    html = body("Così.[^a]\n\n| A |\n|---|\n| \\<br> |\n| 3<br>4 |\n\n[^a]: Secondo *Bell*.\n")
    assert 'href="#fn1"' in html
    assert re.search(r'id="fn1".*<em>Bell</em>', html, re.DOTALL)
    assert re.findall("<td>(.*)</td>", html) == ["&lt;br&gt;", "3<br>4"]


def test_quotes_after_a_link_stay_as_they_were_typed(body):
    assert "</a> (detto “tre”)" in body("[](/games/tris/) (detto “tre”)")


def test_fences_draw_and_neighbours_share_a_plate(another, body):
    another.write("issues/9/a.svg", DRAWING)
    figure = "```figure\ngame: tris\nmoves: b2\ncaption: Al centro.\n```\n"
    diagram = "```diagram\ncaption: <Due>\nx .\n. o\n```\n"
    others = "```board\ntris\n```\n\n```problem\nfork\n```\n\n```cards\ntris\n```\n\n```sh\nls <x>\n```\n"
    html = body(f"{figure}\n{diagram}\n![Un punto](a.svg)\n\nTesto.\n\n{diagram}\n{others}")
    plate, _text, rest = html.partition("Testo.")
    assert (plate.count('class="fg-plate"'), plate.count("<figure"), rest.count("fg-plate")) == (1, 3, 0)
    assert "<figcaption>&lt;Due&gt;</figcaption>" in rest
    for part in ('<fogliaccio-game game="tris"', "problems/fork/", 'data-entry="tris"', "ls &lt;x&gt;"):
        assert part in rest


@pytest.mark.parametrize("written", ["La città (2).svg", "la%20CITTÀ%20(2).svg", "<La città (2).svg>"])
def test_a_pictures_name_may_have_spaces_and_accents_as_any_system_stores_them(another, body, written):
    another.write(unicodedata.normalize("NFD", "issues/9/La città (2).svg"), DRAWING)
    html = body(f"![Un <punto>]({written} “Da vicino | Foto <mia>”)")
    assert re.search(r'<img src="../../../../assets/photos/\w+-40x20.svg" alt="Un &lt;punto&gt;"', html)
    assert 'Da vicino <small class="fg-credit">Foto &lt;mia&gt;</small>' in html


@pytest.mark.parametrize(
    ("text", "line", "said"),
    [
        ("Una\n[riga](/games/tirs/)", 2, "leads nowhere. Did you mean “/games/tris/”"),
        ("[a](www.example.org)", 1, "https://"),
        ("[a](regole.pdf)", 1, "Put the file in this folder"),
        ("[a](issue.yaml)", 1, "not a kind of file that is published"),
        ("[a](#fien)\n\n## Fine", 1, "no heading with the id “fien”. Did you mean “fine”"),
        ("# Titolo\n\n![a](pietre.jpg)", 3, "“pietre.jpg” is missing. Did you mean “pietra.jpg”"),
        ("![a](pietra.jpg)", 1, "“pietra.jpg” cannot be used"),
        ("![a](../../edition.yaml)", 1, "is missing"),
        ("![a](https://example.org/a.png)", 1, "on another site"),
        ("---\ntitle: T\n---\n\nCosì.[^1]", 5, "[^1] has no text"),
        ("Così.\n\n[^1]: Nota.", 3, "nothing refers to the note [^1]"),
        ("\n```board\ntirs\n```", 2, "no game called “tirs”. Did you mean “tris”"),
        ("```figure\ncaption: A\n```", 1, "names no game"),
        ("```figure\ngame: tris\nmoves: z9\ncaption: A\n```", 1, "z9"),
        ("```diagram\nx .\narrows: a1-z9\n```", 3, "z9"),
        ("```diagramma\nx .\n```", 1, "Did you mean “diagram”"),
        ("```chart\ntimelime\n```", 1, "Did you mean “timeline”"),
        ("```problem\nfork\ncolour: red\n```", 3, "“colour: red” is not expected"),
    ],
)
def test_a_fault_has_its_file_line_and_cause(another, text, line, said):
    file = another.write(ARTICLE, text)
    (fault,) = examine(site_of(another)).faults
    assert (fault.file, fault.line) == (file, line)
    assert said in str(fault)


def test_an_entry_has_the_same_markdown_and_a_dead_link_does_not_stop_its_page(another):
    another.write("entries/tris/a.svg", DRAWING)
    text = "Tre.\n\n## Storia {#old}\n\nVedi[^n] [](/issues/9/) e [qui](../tirs/).\n\n![Un punto](a.svg)\n"
    file = another.write("entries/tris/it.md", f"{text}\n## Altro\n\nFine.\n\n[^n]: La nota.\n")
    site = site_of(another)
    page, found = render_page(site, "games/tris/", "it"), examine(site)
    for part in ('href="#old">Storia</a>', "Nono fascicolo</a> e", "La nota.", 'alt="Un punto"'):
        assert part in page.markdown
    assert len(page.files) == 1
    assert page.faults == found.faults == []
    assert [(it.file, it.line) for it in found.lapses] == [(file, 5)]


def test_an_untranslated_article_says_so_and_keeps_its_language(body):
    assert '<p lang="it">Solo così.</p>' in body("Solo così.", "en")
    assert "<p>Solo così.</p>" in body("Solo così.")
