"""`export` and `import`."""

import codecs
import json
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from catalog.cli.options import AsJson, Catalogs, EditionFolder
from catalog.reading import read_edition
from catalog.writing import write_file
from playable.core.errors import InputError, unknown
from playable.core.text import _

if TYPE_CHECKING:
    from catalog.sheets.faults import Remark
    from catalog.sheets.planning import Plan

app = typer.Typer()

NAMED = 12  # ids in a line of the report


@app.command()
def export(
    kind: Annotated[
        str | None, typer.Option("--format", metavar="json|csv|xlsx", help="By default, as --out ends.")
    ] = None,
    out: Annotated[Path | None, typer.Option(metavar="FILE", help="By default, standard output.")] = None,
    edition: EditionFolder = None,
    catalog: Catalogs = None,
) -> None:
    """Write the whole catalog as JSON, CSV or xlsx."""
    from catalog.sheets.exporting import FORMATS  # slow to import, and most commands do without it

    ending = out.suffix[1:].lower() if out else ""
    if not kind and ending not in FORMATS:
        raise InputError("name a format: --format json, csv or xlsx, or an --out file that ends in one.")
    if (kind := (kind or ending).lower()) not in FORMATS:
        raise unknown(_("format"), kind, FORMATS)
    if ending in FORMATS and ending != kind:
        raise InputError(f"--format says {kind}, but {out} ends in .{ending}. Change one of the two.")
    to_terminal = not out and sys.stdout.isatty()
    if kind == "xlsx" and to_terminal:
        raise InputError("an xlsx file cannot be shown in a terminal. Add --out catalog.xlsx.")
    whole = read_edition(catalog or (), folder=edition)
    data = FORMATS[kind](whole)
    if out and str(out) != "-":
        write_file(out, data)
        typer.echo(f"Wrote {len(whole.entries):,} entries to {out}", err=True)
    else:
        typer.echo(data.removeprefix(codecs.BOM_UTF8) if to_terminal else data, nl=False)


@app.command("import")
def import_entries(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="CSV, TSV, xlsx, or an export in JSON.")],
    edition: EditionFolder = None,
    catalog: Annotated[Path | None, typer.Option(metavar="DIR", help="A folder of entries alone.")] = None,
    overwrite: Annotated[bool, typer.Option("--overwrite", help="Let rows change existing entries.")] = False,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Check and report, but write nothing.")] = False,
    as_json: AsJson = False,
) -> None:
    """Turn a spreadsheet into entries. If anything is wrong, nothing is written."""
    from catalog.sheets.faults import SheetError
    from catalog.sheets.planning import Plan, plan_import
    from catalog.sheets.saving import save_files

    if not (folder := catalog or edition):
        raise InputError("say where the entries go: --edition DIR, or --catalog DIR for entries alone.")
    try:
        plan = plan_import(file, folder, overwrite=overwrite, is_edition=not catalog)
    except SheetError as error:
        _report(Plan(notes=error.notes), error.faults, as_json=as_json)
        raise
    if not dry_run:
        save_files(folder, plan.files)
    _report(plan, [], as_json=as_json)
    if not as_json:
        _summarise(plan, f"--catalog {catalog}" if catalog else f"--edition {edition}", dry_run=dry_run)


def _report(plan: "Plan", faults: "list[Remark]", *, as_json: bool) -> None:
    for note in plan.notes:
        typer.echo(f"Note: {note}", err=True)
    if as_json:
        report = {
            "ok": not faults,
            "added": plan.added,
            "replaced": plan.replaced,
            "unchanged": plan.unchanged,
        }
        remarks = {"notes": [it.as_json() for it in plan.notes], "faults": [it.as_json() for it in faults]}
        typer.echo(json.dumps(report | remarks, ensure_ascii=False, indent=2).encode(errors="replace"))


def _summarise(plan: "Plan", flag: str, *, dry_run: bool) -> None:
    typer.echo(
        f"{len(plan.added):,} added, {len(plan.replaced):,} replaced, {len(plan.unchanged):,} unchanged."
    )
    for label, ids in (("Added", plan.added), ("Replaced", plan.replaced)):
        if ids:
            more = f" and {len(ids) - NAMED:,} more" if len(ids) > NAMED else ""
            typer.echo(f"{label}: {', '.join(ids[:NAMED])}{more}")
    if dry_run:
        typer.echo("This was a dry run, so nothing was written.")
    elif plan.added or plan.replaced:
        typer.echo(f"To see the pages: fogliaccio serve {flag}")
