"""How an import grows with the spreadsheet: ten times the rows, in time."""

from collections.abc import Iterator
from pathlib import Path
from tempfile import mkdtemp
from time import process_time

from catalog.bench import Bench, Figure
from catalog.reading import read_edition
from catalog.sheets.delimited import write_csv
from catalog.sheets.exporting import Table
from catalog.sheets.planning import plan_import
from catalog.sheets.saving import save_files
from catalog.sheets.workbook import write_xlsx

SMALL, LARGE, MAX_RATIO = 100, 1000, 12
HEADER = "Numero;Titolo;Editore;Anno;Numero giocatori;Meccanismi ludici;Edizioni successive;Descrizione"


def measure(bench: Bench) -> Iterator[Figure]:
    read_edition()  # imports the games, so that both runs start warm
    for name in ("csv", "xlsx"):
        small, large = (_seconds(bench.scratch, name, rows) for rows in (SMALL, LARGE))
        value = f"{large / small:.1f} times ({large:.1f} s against {small:.1f} s of processor time)"
        what = f"import of {name}, {LARGE:,} rows against {SMALL}"
        yield Figure(what, value, f"≤ {MAX_RATIO}", large / small <= MAX_RATIO)


def _seconds(scratch: Path, name: str, rows: int) -> float:
    table: Table = [[*HEADER.split(";")]]
    for n in range(rows):
        editions = f"Ristampa {n} (1995, Editore di prova); Seguito {n} (2001)"
        facts = "da 2 a 6", "lancio dadi, movimento", editions, f"La corsa numero {n}. " * 10
        table.append([1000 + n, f"Gioco di prova {n}", f"Editore {n % 20}", 1960 + n % 40, *facts])
    folder = Path(mkdtemp(dir=scratch))
    file = folder / f"rows.{name}"
    file.write_bytes(write_csv(table) if name == "csv" else write_xlsx({"Giochi": table}))
    began = process_time()
    save_files(folder / "entries", plan_import(file, folder / "entries").files)
    return process_time() - began
