"""The page of saved games. The saves are in the reader's browser, so this gives only titles and words."""

from typing import TYPE_CHECKING

from catalog.runtime.strings import game_translations
from catalog.site import pictures
from catalog.site.corner import problems_of
from playable import games
from playable.core.text import Voice

if TYPE_CHECKING:
    from catalog.site.pages import Pages

ADDRESS = "my-games/"


def write_my_games(pages: "Pages") -> None:
    helpers = pages.helpers
    helpers.here = ADDRESS
    playable = [(entry, games.load(entry.id)) for entry in helpers.shelves.catalog.entries if entry.playable]
    titles = {
        entry.id: {
            "title": entry.title,
            "page": helpers.url(f"games/{entry.id}/"),
            "picture": helpers.url(f"assets/pictures/{entry.id}.svg"),
            "colour": pictures.colour(entry),
            "secrets": game.secrets,
        }
        for entry, game in playable
    }
    puzzles = [
        (
            entry,
            game.puzzles,
            {str(value): say(name) for value, name in game.options[game.puzzles].choices.items()},
        )
        for entry, game in playable
        if game.puzzles and (say := Voice(game_translations(entry.id, helpers.language)))
    ]
    pages.generated(
        ADDRESS,
        "my-games.md.j2",
        titles=titles,
        puzzles=puzzles,
        problems=problems_of(),
        web=helpers.runtime.web,
    )
