from catalog.reading import read_edition


def test_entries_go_into_an_editions_own_folders(folder, run, tmp_path, monkeypatch):
    folder.write("edition.yaml", "title: Mine\n")
    (sheet := tmp_path / "a.csv").write_text("id,title,players\nsalto,Salto,2\nfirst,First,3\n")
    monkeypatch.chdir(folder.path)
    assert run("import", sheet, "--overwrite")[0] == 0
    written = {file.relative_to(folder.path).as_posix() for file in folder.path.rglob("*.yaml")}
    assert written == {"edition.yaml", "entries/salto/entry.yaml", "replacements/first/entry.yaml"}


def test_rows_are_checked_against_that_edition_and_not_ours(another, run, tmp_path):
    (sheet := tmp_path / "a.csv").write_text("id,title,players\nachi,Il mio Achi,2\n")
    assert run("import", sheet, "--edition", another.path)[0] == 0
    assert {entry.title for entry in read_edition(folder=another.path).entries} == {"Filetto", "Il mio Achi"}


def test_an_import_with_no_folder_names_both_flags(run, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert "--edition DIR, or --catalog DIR" in run("import", "a.csv")[0]
