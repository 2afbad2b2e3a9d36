"""`check`."""

from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path

import typer

from catalog.cli.entries import print_json
from catalog.cli.options import AsJson, Catalogs, EditionFolder
from catalog.model import Edition
from catalog.reading import BUILT_IN, CatalogError, read_edition
from catalog.reading.drafts import drafts, published
from catalog.reading.watchdog import watched

app = typer.Typer()


@app.command()
def check(edition: EditionFolder = None, catalog: Catalogs = None, as_json: AsJson = False) -> None:
    """Check the edition, and report every fault with its file, line, cause and a suggestion."""
    try:
        with watched():
            whole = _checked(edition, catalog or ())
    except CatalogError as error:
        if as_json:
            print_json({"ok": False, "faults": [asdict(it) | {"file": str(it.file)} for it in error.faults]})
        raise
    for address in drafts(whole):
        typer.echo(
            f"Note: {address} is a draft or is not listed in its issue, and will not be built.", err=True
        )
    if as_json:
        print_json({"ok": True, "faults": []})
        return
    articles = sum(len(issue.articles.texts) for issue in whole.issues)
    typer.echo(
        f"No faults in {len(whole.entries)} entries and {len(whole.terms)} terms. "
        f"Issues: {len(whole.issues)}; articles: {articles}; lessons: {len(whole.lessons)}."
    )


def _checked(folder: Path | None, catalogs: Sequence[Path]) -> Edition:
    from catalog.runtime import Runtime
    from catalog.site.checking import examine
    from catalog.site.own_games import game_faults  # these are slow to import
    from catalog.site.site import Site

    def is_checked(path: Path) -> bool:
        """Under an editor's edition, ours is as it was released."""
        return folder is None or folder.resolve() == BUILT_IN or BUILT_IN not in path.parents

    whole = read_edition(catalogs, folder=folder, played=is_checked, drafts=True)
    runtime = Runtime("", {}, {entry.id: {"path": "", "size": 0} for entry in whole.entries})
    faults = game_faults(whole)
    # A link to a draft leads nowhere once the site is built.
    for edition in (whole, *[published(whole)] * any(drafts(whole))):
        faults += (fault for found in examine(Site(edition, runtime), is_checked) for fault in found)
    if faults:
        raise CatalogError(faults)
    return whole
