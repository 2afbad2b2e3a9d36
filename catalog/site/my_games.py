"""The page of saved games. The saves are in the reader's browser, so this gives only titles and words."""

from catalog.runtime.strings import game_translations
from catalog.site.page import Page
from catalog.site.templating import filled
from playable import games
from playable.core.text import Voice


def my_games(page: Page) -> str:
    playable = [(entry, games.load(entry.id)) for entry in page.site.edition.entries if entry.playable]
    titles = {
        entry.id: {
            "title": entry.title,
            "page": page.url(f"games/{entry.id}/"),
            "picture": page.url(f"assets/pictures/{entry.id}.svg"),
            "colour": page.colour(entry),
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
        if game.puzzles and (say := Voice(game_translations(entry.id, page.language)))
    ]
    return filled(page, "my-games.md.j2", titles=titles, puzzles=puzzles, problems=page.problems_of())
