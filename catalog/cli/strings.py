"""The command that keeps the games' translations in step with their code."""

from typing import TYPE_CHECKING, Annotated

import typer

from catalog import outside
from catalog.cli.options import EditionGames
from catalog.model import Language
from playable.core import InputError, _
from playable.core.errors import unknown

if TYPE_CHECKING:
    from catalog.runtime.strings import Domain

app = typer.Typer()


@app.command()
def strings(
    names: Annotated[list[str] | None, typer.Argument(help="Games, `engine`, `widget`, `rooms`.")] = None,
    edition: EditionGames = None,
) -> None:
    """Bring the Italian gettext files of the games up to date, and count what is untranslated."""
    wanted = [name.replace("-", "_") for name in names or ()]
    if edition:
        _of_edition(wanted)
    else:
        _of_ours(wanted)


def _of_edition(names: list[str]) -> None:
    from catalog.runtime.own_strings import untranslated, update

    if not (known := outside.names()):
        raise InputError("the edition has no game of its own in games/, and so no strings.")
    for name in names or known:
        if name not in known:
            raise unknown(_("module"), name, known)
        file = update(name, "it")
        if missing := len(untranslated(name, "it")):
            print(f"{outside.shown(file)}: {missing} to translate")


def our_domains(language: Language) -> dict[str, "Domain"]:
    """Every gettext file that a board speaks from."""
    from catalog.runtime.strings import game_domains
    from catalog.serve.rooms import words
    from catalog.site.boards import strings as widget

    return {"widget": widget.domain(language), "rooms": words.domain(language), **game_domains(language)}


def _of_ours(names: list[str]) -> None:
    from catalog.runtime.strings import update

    domains = our_domains("it")
    for name in names or domains:
        if name not in domains:
            raise unknown(_("module"), name, domains)
        if missing := update(domains[name], "it"):
            print(f"{domains[name].file}: {missing} to translate")
