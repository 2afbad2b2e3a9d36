"""`import`."""

import json
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from catalog.cli.options import AsJson, EditionFolder
from playable.core.errors import InputError

if TYPE_CHECKING:
    from catalog.documents.placing import Plan as ArticlePlan
    from catalog.sheets.faults import Remark
    from catalog.sheets.planning import Plan

app = typer.Typer()

NAMED = 12  # ids in a line of the report
DOCUMENTS = (".docx", ".docm", ".dotx", ".doc", ".odt", ".rtf", ".pages", ".pdf")
DRY_RUN = "This was a dry run, so nothing was written."


@app.command("import")
def import_file(
    file: Annotated[
        Path,
        typer.Argument(metavar="FILE", help="An article in .docx, or entries in CSV, TSV, xlsx or JSON."),
    ],
    edition: EditionFolder = None,
    catalog: Annotated[Path | None, typer.Option(metavar="DIR", help="A folder of entries alone.")] = None,
    issue: Annotated[
        str | None, typer.Option(metavar="N", help="An article's issue. By default the latest.")
    ] = None,
    language: Annotated[
        str | None,
        typer.Option(metavar="it|en", help="An article's language. By default the edition's first."),
    ] = None,
    name: Annotated[str | None, typer.Option(help="An article's name. By default its file's.")] = None,
    overwrite: Annotated[
        bool, typer.Option("--overwrite", help="Let it change entries, or replace an article.")
    ] = False,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Check and report, but write nothing.")] = False,
    as_json: AsJson = False,
) -> None:
    """Turn a Word document into an article, or a spreadsheet into entries. A fault stops it all."""
    if file.suffix.lower() not in DOCUMENTS:
        if issue or language or name:
            raise InputError(
                f"--issue, --language and --name are for an article, and {file} is no .docx file."
            )
        _import_entries(file, edition, catalog, overwrite=overwrite, dry_run=dry_run, as_json=as_json)
        return
    from catalog.documents.placing import plan_article, save_article  # slow to import

    try:
        if catalog or not edition:
            raise InputError("an article goes in an edition. Name its folder with --edition DIR.")
        plan = plan_article(file, edition, issue=issue, language=language, name=name, overwrite=overwrite)
        if not dry_run:
            save_article(plan)
    except InputError as error:
        if as_json:
            _print_json(
                {"ok": False, "article": None, "files": [], "notes": [], "faults": [{"cause": str(error)}]}
            )
        raise
    _report_article(plan, edition, dry_run=dry_run, as_json=as_json)


def _report_article(plan: "ArticlePlan", edition: Path, *, dry_run: bool, as_json: bool) -> None:
    for note in plan.notes:
        typer.echo(f"Note: {note}", err=True)
    if as_json:
        files, notes = list(map(str, plan.files)), [{"cause": note} for note in plan.notes]
        _print_json({"ok": True, "article": str(plan.article), "files": files, "notes": notes, "faults": []})
    elif not plan.files:
        typer.echo(f"{plan.article} is unchanged.")
    else:
        for file in plan.files:
            typer.echo(f"{'Would write' if dry_run else 'Wrote'} {file}")
        typer.echo(DRY_RUN if dry_run else f"To see the page: fogliaccio serve --edition {edition}")


def _import_entries(
    file: Path, edition: Path | None, catalog: Path | None, *, overwrite: bool, dry_run: bool, as_json: bool
) -> None:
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
        _print_json(report | remarks)


def _summarise(plan: "Plan", flag: str, *, dry_run: bool) -> None:
    typer.echo(
        f"{len(plan.added):,} added, {len(plan.replaced):,} replaced, {len(plan.unchanged):,} unchanged."
    )
    for label, ids in (("Added", plan.added), ("Replaced", plan.replaced)):
        if ids:
            more = f" and {len(ids) - NAMED:,} more" if len(ids) > NAMED else ""
            typer.echo(f"{label}: {', '.join(ids[:NAMED])}{more}")
    if dry_run:
        typer.echo(DRY_RUN)
    elif plan.added or plan.replaced:
        typer.echo(f"To see the pages: fogliaccio serve {flag}")


def _print_json(report: object) -> None:
    typer.echo(json.dumps(report, ensure_ascii=False, indent=2).encode(errors="replace"))
