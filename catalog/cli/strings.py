"""The command that keeps the games' translations in step with their code."""

from typing import Annotated

import typer

from catalog.cli.options import EditionGames
from playable.core import _
from playable.core.errors import unknown

app = typer.Typer()


@app.command()
def strings(
    names: Annotated[list[str] | None, typer.Argument(help="Games, `engine` or `widget`; else all.")] = None,
    edition: EditionGames = None,
) -> None:
    """Bring the Italian gettext files of the games up to date, and count what is untranslated."""
    from catalog.runtime.strings import update
    from catalog.site.boards import strings as catalogues

    domains = catalogues.domains("it")
    for name in [name.replace("-", "_") for name in names or domains]:
        if name not in domains:
            raise unknown(_("module"), name, domains)
        if missing := update(domains[name], "it"):
            print(f"{domains[name].file}: {missing} to translate")
