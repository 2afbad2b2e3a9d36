"""The words of a room, in each language."""

from functools import cache, lru_cache
from pathlib import Path

from catalog.model import Language
from catalog.runtime.strings import ENGINE, Domain, game_domains, game_translations, grammar, read
from playable.core import Game
from playable.present.frame import Translations

HERE = Path(__file__).parent


def domain(language: Language) -> Domain:
    return Domain(HERE / f"{language}.po", sorted([*HERE.glob("*.py"), *HERE.glob("*.j2")]))


@cache
def at_the_door(language: Language) -> Translations:
    """Before any game is known."""
    return grammar(language) | read(game_domains(language)[ENGINE].file) | read(domain(language).file)


@lru_cache(256)
def at_the_table(game: Game, language: Language) -> Translations:
    return read(domain(language).file) | dict(game_translations(game.id, language))
