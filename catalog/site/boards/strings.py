"""The words of the controls around a board."""

from pathlib import Path

from catalog.model import Language
from catalog.runtime.strings import Domain, grammar, read
from playable.present.frame import Translations

HERE = Path(__file__).parent


def widget_translations(language: Language) -> Translations:
    return grammar(language) | read(domain(language).file)


def domain(language: Language) -> Domain:
    return Domain(
        HERE / f"{language}.po", [*sorted(HERE.glob("*.j2")), HERE / "figures.py", HERE / "recorder.py"]
    )
