import jsonschema
import pytest
from ruamel.yaml import YAML

from catalog.model.schema import entry_schema
from catalog.reading import BUILT_IN

VALIDATOR = jsonschema.Draft7Validator(entry_schema())


def errors(text):
    return [error.message for error in VALIDATOR.iter_errors(YAML(typ="safe").load(text))]


def test_the_schema_is_valid_and_describes_every_field():
    schema = entry_schema()
    jsonschema.Draft7Validator.check_schema(schema)
    assert all(field["description"] for field in schema["properties"].values())


def test_every_real_entry_fits_the_schema():
    files = sorted(BUILT_IN.glob("entries/*/entry.yaml"))
    assert len(files) >= 50
    assert {file.parent.name: found for file in files if (found := errors(file.read_text("utf-8")))} == {}


@pytest.mark.parametrize(
    "line",
    [
        "players: 2",
        "players: 2-6",
        "players: 2,4",
        "players: [2, 4]",
        "players_printed: 2+",
        "designers: Ada Rossi",
        "publisher:",
        "age: 8",
        "minutes: 20",
        "needs: coins",
        "themes: [pirates, {it: Venezia}]",
        "mechanisms_added: dice",
        "minutes: {2: 15, 3: 20}",
        "components: [2 dice, {it: 1 dado}]",
        "editions: {title: 1830}",
        "magazine: {issue: 37}",
        "provenance: {default: reconstructed, year: {origin: outside, source: Box}}",
    ],
)
def test_schema_and_reader_accept_the_same_shorthands(folder, line):
    assert errors(f"title: A\n{line}") == []
    assert folder.entry(f"title: A\n{line}").title == "A"


@pytest.mark.parametrize(
    "line",
    [
        "yaer: 1990",
        "year: soon",
        "year: 19900",
        "number: 0",
        "age: 0",
        "minutes: long",
        "minutes: {two: 15}",
        "minutes: {any: 0}",
        "provenance: {mechanisms_added: magazine}",
        "players: many",
        "editions: [{year: 1990}]",
        "components: [{}]",
        f"designers: {['a'] * 201}",
        "emblem: {icon: material/car, colour: red}",
        "references: [{title: B, url: 'ftp://example.org'}]",
        "provenance: {yaer: magazine}",
        "provenance: {year: outside}",
        "provenance: {year: {origin: outside}}",
    ],
    ids=lambda line: line[:40],
)
def test_schema_and_reader_refuse_the_same_faults(folder, line):
    assert errors(f"title: A\n{line}")
    assert folder.faults(f"title: A\n{line}")
