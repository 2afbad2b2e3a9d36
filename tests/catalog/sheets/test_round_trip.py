"""An export imports back unchanged."""

import csv
import json
import re
import shutil
import time
from io import BytesIO, StringIO

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from openpyxl import load_workbook

from catalog import reading
from catalog.model import LANGUAGES, Article, Entry
from catalog.model.published import PRINTED
from catalog.sheets.columns import COLUMNS, FACTS, PROSE, meaning_of
from catalog.sheets.exporting import FORMATS, as_csv, as_json, as_xlsx, template
from catalog.sheets.planning import plan_import
from catalog.sheets.saving import save_files

every_format = pytest.mark.parametrize("export", FORMATS.values(), ids=FORMATS)


def rebuilt(editor, export):
    """The folder's entries, exported, deleted, and imported again."""
    before = editor.folder.load()
    data = export(before)
    shutil.rmtree(editor.folder.path)
    editor.imports(data)
    after = editor.folder.load()
    assert as_json(after) == as_json(before)
    assert [entry.articles for entry in after.entries] == [entry.articles for entry in before.entries]
    assert export(after) == data
    return after


def test_every_field_has_a_column_that_is_described(real_catalog):
    assert Entry.model_fields.keys() - COLUMNS.keys() == {"articles"}
    assert (list(Article.model_fields), len(PROSE)) == (["summary", "how_to_play", "sections"], 3)
    assert COLUMNS.keys() - {it.name for it in FACTS} == {"id", "playable", *PRINTED.values()} | {
        f"{part.name}_{language}" for part in PROSE for language in LANGUAGES
    }
    assert [meaning_of(key).key for key in COLUMNS] == list(COLUMNS)
    assert json.loads(as_json(real_catalog))[0].keys() >= Entry.model_fields.keys() - {"articles"}


@every_format
@pytest.mark.slow
def test_the_built_in_entries_import_as_unchanged_and_leave_a_usable_folder(real_catalog, tmp_path, export):
    (tmp_path / "all").write_bytes(data := export(real_catalog))
    plan = plan_import(tmp_path / "all", tmp_path / "new")
    save_files(tmp_path / "new", plan.files)
    assert (plan.unchanged, plan.added, plan.notes) == ([it.id for it in real_catalog.entries], [], [])
    assert export(reading.read_edition([tmp_path / "new"])) == data


@pytest.mark.slow
def test_the_built_in_entries_can_be_made_again_from_their_export(real_catalog, tmp_path, monkeypatch):
    bare = tmp_path / "built-in"
    (bare / "entries" / "only").mkdir(parents=True)
    (bare / "entries" / "only" / "entry.yaml").write_text("title: Only")
    shutil.copy(reading.BUILT_IN / "vocabulary.yaml", bare)
    (bare / "edition.yaml").write_text("{title: Tavoliere, editor: Anna Rossi, languages: it}")
    monkeypatch.setattr(reading, "BUILT_IN", bare)
    (tmp_path / "all").write_bytes(as_xlsx(real_catalog))
    save_files(tmp_path / "new", plan_import(tmp_path / "all", tmp_path / "new").files)
    again = [it.model_dump() for it in reading.read_edition([tmp_path / "new"]).entries if it.id != "only"]
    assert again == [entry.model_dump() for entry in real_catalog.entries]


def test_simple_values_have_simple_cells(editor):
    editor.folder.entry(
        "title: A\nplayers: 2-4\nmechanisms: [dice, speed]\n"
        "editions: [{title: Mahé, year: 2016, publisher: Franjos}, {title: B}]"
    )
    row = list(csv.DictReader(StringIO(as_csv(editor.folder.load()).decode("utf-8-sig"))))[-1]
    assert (row["editions"], row["mechanisms"]) == ("Mahé (2016, Franjos); B", "dice; speed")
    assert row["players"] == "2–4"  # with a hyphen, Excel would make it a date


@every_format
@pytest.mark.parametrize("title", ["=1+1", "+39", "-x", "@SUM(A1)", "'=x", "#N/A", "a_x000A_x0041_"])
def test_a_cell_that_looks_like_a_formula_or_an_escape_stays_text(editor, export, title):
    editor.folder.entry(f"title: {json.dumps(title)}")
    catalog = rebuilt(editor, export)
    assert title in [entry.title for entry in catalog.entries]
    cells = [cell for row in csv.reader(StringIO(as_csv(catalog).decode("utf-8-sig"))) for cell in row]
    assert not [cell for cell in cells if cell.startswith(tuple("=+-@"))]
    sheet = load_workbook(BytesIO(as_xlsx(catalog))).active
    assert {cell.data_type for row in sheet for cell in row} == {"s", "n"}


@every_format
def test_an_article_longer_than_a_cell_comes_back_whole(editor, export):
    editor.folder.entry("title: A", it="Breve.\n\n## Storia\n\n" + "a =b -c\n\n" * 5000)
    assert len(rebuilt(editor, export).entries[-1].articles["it"].sections[0].markdown) > 40_000


def test_xlsx_has_the_same_bytes_on_another_day(editor, monkeypatch):
    catalog = editor.folder.entry("title: A") and editor.folder.load()
    today = as_xlsx(catalog)
    monkeypatch.setattr(time, "time", lambda: 2e9)
    assert as_xlsx(catalog) == today
    assert load_workbook(BytesIO(today)).properties.modified.year == 1980


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_template_imports_once_it_is_filled_in(editor, real_catalog, language):
    book, stream = load_workbook(BytesIO(template(real_catalog, language))), BytesIO()
    book.active["B2"], book.active["R2"] = "Salto", "Testo."
    book.save(stream)
    assert editor.imports(stream.getvalue()).notes == []
    assert editor.entries()["salto"].articles[language].summary == "Testo."


AWKWARD = [*"aè中🎲;,|()[]{}\"'=-+@#*_\\:<>&?.`~! ", "en:", "1990", "null", "ancestor", " e ", "&amp;", "1. "]
texts = st.lists(st.sampled_from(AWKWARD), min_size=1, max_size=5).map("".join).filter(str.strip)
urls = st.sampled_from(["https://example.org/a;b", "http://example.org/a|b(c)"])
years = st.integers(-5000, 2200) | st.sampled_from(["ca. 1680", "1680?", "III sec. a.C.", "1680-90", "1970s"])


def some(required=None, **optional):
    return st.fixed_dictionaries(required or {}, optional=optional)


def few(items):
    return st.lists(items, max_size=3)


words = some({"en": texts}, it=texts) | some({"it": texts})
sources = st.sampled_from(["magazine", "reconstructed"]) | some(
    {"source": texts}, origin=st.just("outside"), url=urls, note=words
)
sources |= some({"note": words})
kinds = st.sampled_from(["edition", "ancestor"])
facts = some(
    {"title": texts},
    number=st.integers(1, 73),
    other_names=few(texts),
    designers=few(texts),
    pseudonym=texts,
    publisher=texts,
    year=years,
    origin=words,
    players=few(st.integers(1, 99)),
    players_printed=st.sampled_from(["any", "2+", "2,4", "1-12", "2-4,6"]),
    board=st.sampled_from(["9x5", "13"]),
    mechanisms=few(st.sampled_from(["dice", "speed"])),
    mechanisms_added=few(st.sampled_from(["dice", "speed"])),
    age=st.integers(1, 99),
    minutes=st.integers(1, 9999),
    needs=st.just(["coins"]),
    themes=few(words),
    components=few(words),
    editions=few(
        some({"title": texts}, year=years, publisher=texts, kind=kinds, note=words, provenance=sources)
    ),
    bgg=st.integers(1, 999_999),
    wikidata=st.just("Q11411"),
    related=st.just(["first"]),
    magazine=some({"issue": texts}, page=st.sampled_from([12, "12-14"]), section=texts, authors=few(texts)),
    references=few(some({"title": texts}, url=urls)),
    emblem=st.just({"icon": "material/rabbit", "colour": "#2f6b62"}),
    provenance=some(default=sources, editions=sources, year=sources),
)
plain = texts.map(lambda text: re.sub(r"([!-/:-@\[-`{-~])", r"\\\1", text.strip()))
articles = st.builds(
    "{}\n\n## How to play\n\n- {}\n- {}\n\n## {}\n\nx {}".format, plain, plain, plain, plain, texts
)


@every_format
@settings(
    max_examples=30, derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck)
)
@given(facts=facts, article=articles)
@pytest.mark.slow
def test_any_entry_comes_back_unchanged(editor, export, facts, article):
    editor.folder.entry(json.dumps(facts, ensure_ascii=False, indent=1), it=article)
    assert editor.imports(export(rebuilt(editor, export))).unchanged
