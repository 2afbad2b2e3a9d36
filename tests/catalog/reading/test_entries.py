"""What an entry may say, and what its writer is told when it says something else."""

import pytest

from playable import games


@pytest.mark.parametrize(
    ("written", "counts"),
    [
        ("2", [2]),
        ("2-4", [2, 3, 4]),
        ("2 – 4", [2, 3, 4]),
        ("2,4", [2, 4]),
        ("[4, 2, 2]", [2, 4]),
        ("1, 3-4", [1, 3, 4]),
    ],
)
def test_players_are_a_count_a_range_or_a_list(folder, written, counts):
    assert folder.entry(f"title: A\nplayers: {written}\n").players == counts


def test_terms_by_id_name_or_synonym_are_stored_as_ids(folder):
    entry = folder.entry("title: A\nfamilies: CORSA\nobjectives: [Punti]\nmechanisms: velocita, Dice, dadi\n")
    assert (entry.families, entry.objectives, entry.mechanisms) == (["race"], ["points"], ["speed", "dice"])


def test_one_bare_item_stands_for_a_list_and_a_bare_text_for_both_languages(folder):
    entry = folder.entry("title: A\ndesigners: Ada Rossi\ncomponents: 2 dice\n")
    assert entry.designers == ["Ada Rossi"]
    assert [part.said("it") for part in entry.components] == ["2 dice"]


def test_a_fact_takes_its_own_provenance_or_else_the_default(folder):
    entry = folder.entry(
        "title: A\nprovenance: {default: reconstructed, year: {origin: outside, source: Box}}\n"
    )
    assert (entry.provenance_of("year").source, entry.provenance_of("title").origin) == (
        "Box",
        "reconstructed",
    )


def test_an_edition_is_not_credited_to_the_magazine_when_its_entry_is_not(folder):
    editions = "editions: [{title: B}, {title: C, provenance: magazine}]"
    entry = folder.entry(f"title: A\n{editions}\nprovenance: {{default: reconstructed}}\n")
    assert [edition.provenance.origin for edition in entry.editions] == ["reconstructed", "magazine"]


def test_a_short_colour_is_written_out(folder):
    assert folder.entry("title: A\nemblem: {icon: material/car, colour: '#F80'}\n").emblem.colour == "#ff8800"


@pytest.mark.parametrize(
    ("line", "cause", "suggestion"),
    [
        ("desginers: [B]", "no field called “desginers”", "“designers”"),
        ("editore: B", "no field called “editore”", "“publisher”"),
        ("id: mine", "no field called “id”", "folder"),
        ("editions: [{title: B, yaer: 1990}]", "no field called “yaer”", "“year”"),
        ("editions: [{title: B, kind: ancester}]", "“ancester” is not allowed", "“ancestor”"),
        ("components: [{en: 6 cars, all red}]", "no field called “all red”", "quotes"),
        ("components: [{}]", "no text in either language", "en:"),
        ("year: long ago", "cannot be read as a year", "ca. 1680"),
        ("year: 1.000", "not a whole number", "digits"),
        ("year: 19900", "too large", "2200"),
        ("number: 0", "too small", "at least 1"),
        ("number: 74", "taken by “first”", "another"),
        ("players: 6-2", "not a number of players", "2-6"),
        ("players: 2-999999999", "not a number of players", "1 to 99"),
        ("players: 2+", "not a number of players", "players_printed"),
        ("players_printed: lots", "not a range of players", "any"),
        ("mechanisms: [dise]", "no mechanism called “dise”", "“dice”"),
        ("mechanisms: [velocitta]", "no mechanism called", "“speed”"),
        ("families: [points]", "no family called “points”", "“objectives”"),
        ("related: [frist]", "no entry with the id “frist”", "“first”"),
        ("related: [mine]", "related to itself", "Remove"),
        ("magazine: 37", "fields are expected", "issue"),
        ("emblem: {icon: car-sid, colour: '#123'}", "no icon", "“material/car-side”"),
        ("emblem: {icon: ../.icons/material/car, colour: '#123'}", "no icon", "material/"),
        ("emblem: {icon: material/car, colour: 'red;x:y'}", "not a colour", "#d9482b"),
        ("references: [{title: B, url: 'javascript:alert(1)'}]", "not a web address", "https://"),
        ("references: [{title: B, url: www.example.org}]", "not a web address", "https://"),
        ("references: [{title: B, url: 'http://['}]", "not a web address", "https://"),
        ("provenance: {yaer: magazine}", "no fact called “yaer”", "“year”"),
        ("provenance: {year: magazin}", "not allowed", "“magazine”"),
        ("provenance: {year: outside}", "names no source", "source:"),
        ("provenance: {origin: {sorce: B}}", "no field called “sorce”", "“source”"),
    ],
)
def test_a_faulty_fact_has_its_line_cause_and_suggestion(folder, line, cause, suggestion):
    fault = folder.fault(f"title: A\n\n{line}\n")
    assert fault.line == 3
    assert cause in fault.cause
    assert suggestion in fault.suggestion


def test_all_faults_of_all_files_come_at_once(folder):
    folder.write(
        "a/entry.yaml", "titel: A\nyear: soon\nmechanisms:\n  - dice\n  - dise\nrelated: [b, nobody]\n"
    )
    folder.write("b/entry.yaml", "title: [\n")
    folder.write("b/it.md", "Breve.\n\n## Regole\n\n```\n")
    places = [(fault.file.parent.name, fault.file.name, fault.line) for fault in folder.faults()]
    assert places == [
        *(("a", "entry.yaml", line) for line in (1, 1, 2, 5, 6)),
        ("b", "entry.yaml", 1),
        ("b", "it.md", 5),
    ]


def test_an_entry_is_playable_when_a_game_has_its_id(folder):
    folder.write("tris/entry.yaml", "title: Tris\nplayers: 2\n")
    assert {entry.id: entry.playable for entry in folder.load().entries} == {"first": False, "tris": True}


@pytest.mark.parametrize("players", ["players: 2-3", ""])
def test_a_playable_entry_has_the_players_of_its_game(folder, players):
    folder.write("tris/entry.yaml", f"title: Tris\n{players}\n")
    assert f"players: {list(games.load('tris').players)}" in folder.fault().suggestion


def test_numbered_entries_come_first_then_the_rest_by_title(folder):
    for name, facts in {"a": "title: Zeta", "b": "title: Éa", "c": "title: Y\nnumber: 100"}.items():
        folder.write(f"{name}/entry.yaml", facts)
    assert [entry.id for entry in folder.load().entries] == ["first", "c", "b", "a"]
