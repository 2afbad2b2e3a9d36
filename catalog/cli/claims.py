"""The command that checks the magazine's claims."""

import json
from typing import Annotated

import typer

from catalog.cli.options import EditionGames

app = typer.Typer()


@app.command()
def claims(
    names: Annotated[list[str] | None, typer.Argument(help="Claims, such as achi-centre; else all.")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON.")] = False,
    edition: EditionGames = None,
) -> None:
    """Check the magazine's claims by running the engine."""
    from catalog.analysis.claims import CLAIMS, finding

    found = {name: finding(name) for name in names or CLAIMS}
    if as_json:
        print(
            json.dumps(
                [{"id": name, "claim": CLAIMS[name].__doc__, **found[name]._asdict()} for name in found]
            )
        )
        return
    for name, (verdict, evidence) in found.items():
        facts = ", ".join(f"{key.replace('_', ' ')}: {value}" for key, value in evidence.items())
        print(f"{name}: {CLAIMS[name].__doc__}\n  {verdict.upper()} ({facts})")
