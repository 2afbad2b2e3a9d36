import pytest

from catalog import reading
from catalog.reading import CatalogError, read_edition

VOCABULARY = """\
families:
  race:
    name: {en: Race game, it: Gioco di percorso}
    definition: {en: Get there first.}
    synonyms: [corsa]
    status: used
objectives:
  points: {name: {en: Points, it: Punti}, definition: Score the most., status: defined}
mechanisms:
  dice: {name: {en: Dice, it: Dadi}, definition: Roll them., status: defined}
  speed: {name: {en: Speed, it: Velocità}, definition: Be quick., status: used}
needs:
  coins: {name: {en: Coins, it: Monete}, definition: A handful.}
"""


class Folder:
    """A person's folder of entries."""

    def __init__(self, path):
        self.path = path

    def write(self, name, content):
        file = self.path / name
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(content.encode() if isinstance(content, str) else content)
        return file

    def load(self):
        return read_edition([self.path], played=True)

    def entry(self, facts, **articles):
        self.write("mine/entry.yaml", facts)
        for language, text in articles.items():
            self.write(f"mine/{language}.md", text)
        return next(entry for entry in self.load().entries if entry.id == "mine")

    def faults(self, facts=None):
        if facts is not None:
            self.write("mine/entry.yaml", facts)
        with pytest.raises(CatalogError) as raised:
            self.load()
        return raised.value.faults

    def fault(self, facts=None):
        (only,) = self.faults(facts)
        return only


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """An empty extra folder, beside a built-in catalog of one entry and four terms."""
    built_in = Folder(tmp_path / "built-in")
    built_in.write("edition.yaml", "{title: T, editor: E, languages: it, ludography: Alex Randolph}")
    built_in.write("vocabulary.yaml", VOCABULARY)
    built_in.write("entries/first/entry.yaml", "title: First\nnumber: 74\n")
    monkeypatch.setattr(reading, "BUILT_IN", built_in.path)
    (tmp_path / "extra").mkdir()
    return Folder(tmp_path / "extra")


ANOTHER_EDITION = {
    "edition.yaml": "title: La Gazzetta del Pedone\neditor: Anna Rossi\nlanguages: [it, en]\nalone: true\n",
    "vocabulary.yaml": VOCABULARY,
    "entries/tris/entry.yaml": "title: Filetto\nplayers: 2\nmagazine: {issue: 9}\n",
    "issues/9/issue.yaml": """\
name: Nono fascicolo
title: Righe
standfirst: Tre alla volta.
editor: Anna Rossi
colour: "#123"
cover: [tris]
overview: games/
pages:
  - {article: storia, title: Storia, standfirst: Da dove viene.}
  - game: tris
""",
    "issues/9/storia.it.md": "Prova [](/games/tris/).\n",
    "issues/9/pietra.jpg": b"\xff\xd8",
    "problems/tris.yaml": """\
- id: fork
  moves: b1 c3 b3
  goal: win
  plies: 5
  solution: [b2, a1, c1, c2, a3]
  grade: 1
  title: Fork
  hint: Block.
  point: Two threats.
""",
}


@pytest.fixture
def another(tmp_path):
    """The folder of a whole edition, with nothing of ours in it."""
    folder = Folder(tmp_path / "another")
    for name, content in ANOTHER_EDITION.items():
        folder.write(name, content)
    return folder


@pytest.fixture(scope="session")
def real_catalog():
    return read_edition()
