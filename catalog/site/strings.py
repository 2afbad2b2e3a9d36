"""The site's own words in each language. English is in the templates; catalog/site/locale/ has the rest."""

from functools import cache
from gettext import GNUTranslations, NullTranslations
from io import BytesIO
from pathlib import Path

from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po

from catalog.model import Language
from catalog.site.sources import LOCALE


@cache
def _compiled(language: Language) -> bytes:
    compiled = BytesIO()
    with (LOCALE / f"{language}.po").open("rb") as po:
        write_mo(compiled, read_po(po))
    return compiled.getvalue()


def translations(language: Language) -> NullTranslations:
    return NullTranslations() if language == "en" else GNUTranslations(BytesIO(_compiled(language)))


def compile_for_theme(theme: Path, language: Language) -> None:
    """Put the translations where MkDocs looks for a theme's."""
    if language != "en":
        folder = theme / "locales" / language / "LC_MESSAGES"
        folder.mkdir(parents=True)
        (folder / "messages.mo").write_bytes(_compiled(language))
