from io import BytesIO

from pypdf import PdfReader

from catalog.printing.press import sheets
from catalog.reading import read_edition
from playable import games

COUSIN = """\
from dataclasses import replace

from playable.games import tapatan

GAME = replace(tapatan.GAME, id="filetto")
"""


def test_a_game_outside_the_package_gets_a_sheet_that_credits_its_edition(another, tmp_path, monkeypatch):
    another.write("games/filetto.py", COUSIN)
    another.write("entries/filetto/entry.yaml", "title: Filetto\nplayers: 2\n")
    games.use(another.path / "games")
    monkeypatch.setenv("FOGLIACCIO_CACHE", str(tmp_path / "cache"))
    try:
        made = sheets(read_edition(folder=another.path), "en", lambda: tmp_path / "no-fonts")
        sheet = PdfReader(BytesIO(made["print/filetto-a4.pdf"]()))
    finally:
        games.use()
    words = " ".join(" ".join(page.extract_text() for page in sheet.pages).split())
    assert "La Gazzetta del Pedone, the magazine edited by Anna Rossi" in words
