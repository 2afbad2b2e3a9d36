import re

from babel.messages.extract import extract_from_file
from babel.messages.pofile import read_po

from catalog.site import sources


def used():
    templates = [*sources.TEMPLATES.glob("*.j2"), *(sources.DOCS / "theme").rglob("*.html")]
    return {
        message
        for template in templates
        for _, message, _, _ in extract_from_file(
            "jinja2.ext:babel_extract", template, options={"silent": "false"}
        )
    }


def italian():
    with (sources.LOCALE / "it.po").open("rb") as po:
        return {message.id: message.string for message in read_po(po) if message.id and not message.fuzzy}


def forms(message):
    return (message,) if isinstance(message, str) else message


def test_every_string_is_translated_and_none_is_left_over():
    assert {message for message, said in italian().items() if all(forms(said))} == used()


def test_translations_keep_their_fields():
    for message, said in italian().items():
        for english, translated in zip(forms(message), forms(said), strict=True):
            assert set(re.findall(r"%\(\w+\)", english)) == set(re.findall(r"%\(\w+\)", translated)), message


def test_every_handwritten_page_exists_in_both_languages():
    english, italian = (
        {path.relative_to(folder) for path in folder.rglob("*.md")}
        for folder in (sources.DOCS / "en", sources.DOCS / "it")
    )
    assert english == italian


def test_every_page_of_the_edition_exists_in_both_languages(real_catalog):
    folders = [real_catalog.pages, *(issue.articles for issue in real_catalog.issues)]
    assert [name for it in folders for name, versions in it.texts.items() if len(versions) < 2] == []
