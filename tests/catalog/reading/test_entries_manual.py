import re
from pathlib import Path

import pytest
from PIL import Image

from catalog.model import LANGUAGES
from catalog.site.checking import examine
from tests.catalog.conftest import Folder
from tests.catalog.site.rendered import site_of


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_manuals_examples_make_an_edition_with_no_fault(tmp_path, language):
    page = (Path(__file__).parents[3] / "docs" / language / "manual" / "edit.md").read_text("utf-8")
    issue, facts, vocabulary, _example, lesson, _problem = re.findall(r"```yaml\n(.*?)```", page, re.DOTALL)
    article, diagram = re.findall(r"````\w+\n(.*?)````", page, re.DOTALL)
    folder, name = Folder(tmp_path), re.search(r"article: (\S+)", issue)[1]
    for path, text in {
        "edition.yaml": f"title: Mine\neditor: Me\nlanguages: {language}\n",
        "issues/38/issue.yaml": issue,
        f"issues/38/{name}.{language}.md": f"{article}\n{diagram}",
        "entries/salto/entry.yaml": facts,
        "vocabulary.yaml": vocabulary,
        "replacements/tris/entry.yaml": "{title: Tris, players: 2}",
        "replacements/tris/lesson.yaml": lesson,
    }.items():
        folder.write(path, text)
    for room, text in (("issues/38", issue + article), ("entries/salto", facts)):
        for picture in re.findall(r"\w+\.jpg", text):
            Image.new("RGB", (8, 8)).save(tmp_path / room / picture)
    site = site_of(folder)
    assert [fault for found in examine(site, lambda path: tmp_path in path.parents) for fault in found] == []
    edition = site.edition
    assert len(edition.lessons["tris"].steps) == 3
    salto = next(entry for entry in edition.entries if entry.id == "salto")
    assert (salto.title, salto.mechanisms) == ("Salto #2", ["dice", "stacking"])
    assert "flicking" in [term.id for term in edition.terms]
