import re
from dataclasses import replace

from catalog.reading import read_edition
from catalog.runtime import Runtime
from catalog.site.cover import pictured, rota
from catalog.site.site import Site
from tests.catalog.site.rendered import markdown_of

SETTINGS = "title: La Gazzetta del Pedone\neditor: Anna Rossi\nlanguages: [it, en]\nalone: true\n"


def cover_of(folder, home=""):
    folder.write("edition.yaml", SETTINGS + home)
    return markdown_of(Site(read_edition(folder=folder.path), Runtime("web", {}, {})), "", "en")


def test_an_edition_that_says_nothing_of_its_cover_still_has_one(another):
    page = cover_of(another)
    assert '<form class="fg-ask" action="catalog/"' in page
    assert 'alt="Filetto"' in page
    assert re.findall(r'data-daily="(\w+)"', page) == ["game", "problem"]
    assert "#board" not in page


def test_with_no_problems_there_is_none_of_the_day(another):
    (another.path / "problems/tris.yaml").unlink()
    assert re.findall(r'data-daily="(\w+)"', cover_of(another)) == ["game"]


def test_an_editor_s_words_stay_text(another):
    page = cover_of(another, 'home:\n  introduction: "{title} <b>"\n  questions: ["dice & <cards>?"]\n')
    assert "<cite>La Gazzetta del Pedone</cite> &lt;b&gt;" in page
    assert 'href="catalog/?q=dice+%26+%3Ccards%3E%3F">dice &amp; &lt;cards&gt;?</a>' in page


def test_the_pictures_come_from_every_issue_in_turn(real_catalog):
    home = real_catalog.settings.home.model_copy(update={"cover": []})
    settings = real_catalog.settings.model_copy(update={"home": home})
    plain = replace(real_catalog, settings=settings)
    assert pictured(plain)[:2] == [issue.cover[0] for issue in real_catalog.issues]


def test_the_rota_holds_each_once_however_the_edition_is_ordered(real_catalog):
    problems = real_catalog.problems
    assert rota(problems) == rota(reversed(problems)) != list(problems)
    assert len(rota(problems)) == len(problems)
