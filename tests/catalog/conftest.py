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
        return read_edition([self.path], figures=True)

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
    built_in.write("vocabulary.yaml", VOCABULARY)
    built_in.write("entries/first/entry.yaml", "title: First\nnumber: 74\n")
    monkeypatch.setattr(reading, "BUILT_IN", built_in.path)
    (tmp_path / "extra").mkdir()
    return Folder(tmp_path / "extra")


@pytest.fixture(scope="session")
def real_catalog():
    return read_edition()
