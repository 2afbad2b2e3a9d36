import re
from pathlib import Path

import pytest

from catalog.model import LANGUAGES
from catalog.reading import read_edition


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_manuals_examples_pass_the_check(tmp_path, language):
    page = (Path(__file__).parents[3] / "docs" / language / "manual" / "edit.md").read_text("utf-8")
    facts, vocabulary, _example, lesson, _problem = re.findall(r"```yaml\n(.*?)```", page, re.DOTALL)
    (article,) = re.findall(r"```markdown\n(.*?)```", page, re.DOTALL)
    (tmp_path / "salto").mkdir()
    (tmp_path / "salto" / "entry.yaml").write_text(facts, "utf-8")
    (tmp_path / "salto" / f"{language}.md").write_text(article, "utf-8")
    (tmp_path / "vocabulary.yaml").write_text(vocabulary, "utf-8")
    (tris := tmp_path / "replacements" / "tris").mkdir(parents=True)
    (tris / "entry.yaml").write_text("title: Tris", "utf-8")
    (tris / "lesson.yaml").write_text(lesson, "utf-8")
    catalog = read_edition([tmp_path], played=True)
    assert len(catalog.lessons["tris"].steps) == 3
    salto = next(entry for entry in catalog.entries if entry.id == "salto")
    assert (salto.title, salto.mechanisms) == ("Salto #2", ["dice", "stacking"])
    assert len(salto.articles[language].how_to_play) == 2
    assert catalog.terms[-1].id == "flicking"
