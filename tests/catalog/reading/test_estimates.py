"""Added terms, ages, minutes and needs in entry.yaml; and the vocabulary's groups and needs."""

import json

import pytest

from catalog.cli.listing import entry_json
from catalog.model.workload import Workload
from catalog.reading import BUILT_IN, read_edition

TERM = "name: X, definition: D, status: used"


def test_filters_find_the_added_terms_and_json_says_whose_each_is(folder):
    entry = folder.entry(
        "title: A\nmechanisms: dadi\nmechanisms_added: [velocità, dice]\nprovenance: {default: magazine}"
    )
    assert entry.found_under("mechanisms") == ["dice", "speed"]
    told = entry_json(entry)
    assert [told[f"mechanisms{it}"] for it in ("", "_printed", "_added")] == [
        ["dice", "speed"],
        ["dice"],
        ["speed"],
    ]


@pytest.mark.parametrize("provenance", ["{}", "{default: magazine, mechanisms: model-labelled}"])
def test_a_listed_term_is_not_printed_unless_its_provenance_says_so(folder, provenance):
    assert folder.entry(f"title: A\nmechanisms: dice\nprovenance: {provenance}").printed("mechanisms") == []


@pytest.mark.parametrize(
    ("minutes", "at_each", "span"),
    [
        ("20", [None, 20, 20, None], (20, 20)),
        ("{3: 25, 2: 15}", [None, 15, 25, None], (15, 25)),
        ("", [None] * 4, None),
    ],
)
def test_minutes_are_given_for_the_tables_that_can_play(folder, minutes, at_each, span):
    entry = folder.entry(f"title: A\nplayers: 2-3\nminutes: {minutes}")
    assert ([entry.minutes_at(count) for count in (1, 2, 3, 4)], entry.minutes_range) == (at_each, span)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("minutes: {5: 20}", "a time for 5 players"),
        ("minutes: {2: long}", "minutes: “long” is not a whole number"),
        ("minutes: 0", "minutes: 0 is too small"),
        ("minutes: [10, 20]", "minutes: one value is expected"),
        ("needs: [coin]", "no need called “coin”"),
        ("mechanisms_added: [dise]", "no mechanism called “dise”"),
    ],
)
def test_a_faulty_estimate_has_its_line_and_cause(folder, line, cause):
    fault = folder.fault(f"title: A\nplayers: 2\n{line}\n")
    assert fault.line == 3
    assert cause in fault.cause


def test_minutes_add_up_handling_thought_the_clock_and_setting_up():
    assert Workload(moves=24, doublings=45, racing=60).minutes(setting_up=2) == 2 + 3 + 1 + 2
    assert Workload(moves=12 * 23, doublings=0, racing=0).minutes(0) == 25


def test_minutes_follow_the_measurements_unless_the_entry_gives_its_own(another):
    measured = json.loads((BUILT_IN / "portraits/tris.json").read_text())
    tables = {2: {"moves": 84, "doublings": 0, "racing": 0}}
    another.write("portraits/tris.json", json.dumps(measured | {"tables": tables}))
    facts = "title: T\nplayers: 2\nprovenance: {default: magazine}\n"
    for more, minutes, origin in (("", 7, "model-labelled"), ("minutes: 3", 3, "magazine")):
        another.write("entries/tris/entry.yaml", facts + more)
        (entry,) = read_edition(folder=another.path).entries
        assert (entry.minutes_at(2), entry.provenance_of("minutes").origin) == (minutes, origin)


def test_measurements_from_before_there_were_minutes_still_read(another):
    measured = json.loads((BUILT_IN / "portraits/tris.json").read_text())
    del measured["tables"]
    another.write("portraits/tris.json", json.dumps(measured))
    assert read_edition(folder=another.path).entries[0].minutes == {}


@pytest.mark.parametrize(
    ("vocabulary", "cause"),
    [
        (f"mechanisms:\n  x: {{{TERM}, group: movng}}", "no group called “movng”"),
        (f"families:\n  x: {{{TERM}, group: moving}}", "only a mechanism has a group"),
    ],
)
def test_a_faulty_group_has_its_line_and_cause(folder, vocabulary, cause):
    folder.write("vocabulary.yaml", vocabulary + "\ngroups:\n  moving: {name: M, definition: D}\n")
    fault = folder.fault("title: A\n")
    assert fault.line == 2
    assert cause in fault.cause


def test_a_catalog_keeps_its_own_words_when_the_edition_gains_them(tmp_path):
    (tmp_path / "mine").mkdir()
    (tmp_path / "mine/entry.yaml").write_text("title: Mine\nmechanisms: [bluff, ambush, rolling]")
    (tmp_path / "vocabulary.yaml").write_text(
        "mechanisms:\n"
        "  bluff: {name: Bluff, definition: My own., status: used}\n"
        "  ambush: {name: Traps, definition: D, status: used}\n"
        "  marbles: {name: Marbles, definition: D, synonyms: [rolling], status: used}\n"
    )
    edition = read_edition([tmp_path])
    entries = {entry.id: entry for entry in edition.entries}
    assert entries["mine"].mechanisms == ["bluff", "ambush", "marbles"]
    assert [term.definition.en for term in edition.terms if term.id == "bluff"] == ["My own."]
    assert "traps" in entries["caramba"].found_under("mechanisms")
