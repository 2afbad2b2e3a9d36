"""The descriptor beside the exports says what they are, and whose."""

import json
from hashlib import sha256

from catalog.reading import read_edition
from catalog.sheets.exporting import downloads
from catalog.sheets.package import descriptor


def described(edition):
    return json.loads(descriptor(edition, {}))


def test_the_descriptor_gives_each_exports_size_and_hash_and_the_command_prints_it(another, run):
    files = {name: make() for name, make in downloads(read_edition(folder=another.path)).items()}
    package = json.loads(files["datapackage.json"])
    assert (package["title"], package["format_version"]) == ("La Gazzetta del Pedone", 1)
    assert [(it["path"], it["bytes"], it["hash"]) for it in package["resources"]] == [
        (name, len(files[name]), f"sha256:{sha256(files[name]).hexdigest()}")
        for name in ("fogliaccio.json", "fogliaccio.csv", "fogliaccio.xlsx")
    ]
    assert b"MIT" not in files["datapackage.json"]
    assert run("export", "--format", "datapackage", "--edition", another.path) == (
        0,
        files["datapackage.json"],
    )
    run("export", "--out", out := another.path.parent / "datapackage.json", "--edition", another.path)
    assert out.read_bytes() == files["datapackage.json"]


def test_our_licence_is_stated_for_our_entries_and_never_for_an_editors(real_catalog, tmp_path):
    assert described(real_catalog)["licenses"][0]["name"] == "MIT"
    (tmp_path / "entries" / "salto").mkdir(parents=True)
    (tmp_path / "entries" / "salto" / "entry.yaml").write_text("title: Salto")
    assert "licenses" not in described(read_edition([tmp_path / "entries"]))
    (tmp_path / "edition.yaml").write_text("editor: Anna Rossi")
    package = described(read_edition(folder=tmp_path))
    assert "licenses" not in package
    assert package["built_in"]["entries"] == [entry.id for entry in real_catalog.entries]
    (tmp_path / "edition.yaml").write_text("licence: CC BY-SA 4.0")
    assert [it["name"] for it in described(read_edition(folder=tmp_path))["licenses"]] == ["CC-BY-SA-4.0"]
