"""The words of the controls around a board."""

from pathlib import Path

from catalog.model import Language
from catalog.runtime.strings import Domain, game_domains, grammar, read
from playable.present.frame import Translations

HERE = Path(__file__).parent


def domains(language: Language) -> dict[str, Domain]:
    """Every gettext file that a board speaks from."""
    return {"widget": _widget(language), **game_domains(language)}


def widget_translations(language: Language) -> Translations:
    return grammar(language) | read(_widget(language).file)


def _widget(language: Language) -> Domain:
    return Domain(
        HERE / f"{language}.po", [*sorted(HERE.glob("*.j2")), HERE / "figures.py", HERE / "recorder.py"]
    )
