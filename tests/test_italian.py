"""What an Italian sees or hears has no English left in it, and none of the faults that translation breeds."""

import re
from functools import cache
from html.parser import HTMLParser
from pathlib import Path

import pytest

from catalog.cli.strings import our_domains
from catalog.reading import read_edition
from catalog.runtime import strings
from playable import games
from playable.conformance.seating import among_computers
from tests.playable.conformance.samples import sample_of
from tests.playable.tables import frame_of

# Common in English, and no words of Italian.
ENGLISH = re.compile(
    r"\b(the|and|of|with|from|for|is|are|was|you|your|this|that|has|have|not|by|to|game|games|players?"
    r"|board|move|moves|search|close|clear|copy|next|previous|page|open|unknown|none|true|false)\b",
    re.IGNORECASE,
)
# Names, and a term that the magazine itself borrows.
BORROWED = re.compile(
    r"(?<=\w )Games?\b|Push your luck|(Gamut|World) of( Games)?|Material for|The Fraunces|CC BY|SIL Open"
    r"|noughts and crosses|How to play»|--\w+|playable/games"
)
SPOKEN = ("aria-label", "aria-description", "title", "alt", "placeholder", "label")
UNREAD = ("script", "style", "code", "pre", "kbd")
WORDLESS = re.compile(  # most of a page's tags, and so of the time that reading it takes
    r"<(?:path|circle|rect|ellipse|line|polygon)(?: (?!aria-|title)[\w-]+=\"[^\"]*\")* ?(?:/>|></\w+>)"
    r"|<g(?: (?!aria-|title|lang)[\w-]+=\"[^\"]*\")*>|</g>"
)
VOID = ("meta", "link", "input", "img", "br", "hr", "source", "wbr", "col")


class Words(HTMLParser):
    """The texts of a page and of its spoken attributes, but for code and what is marked as foreign."""

    def __init__(self, html):
        super().__init__()
        self.texts, self.open = [], []
        self.feed(WORDLESS.sub("", html))

    def handle_starttag(self, tag, attrs):
        attrs = dict(attrs)
        self.open.append((tag, tag in UNREAD or attrs.get("lang", "it") != "it"))
        described = (attrs.get("name") or attrs.get("property") or "").endswith(
            ("description", "title", "alt")
        )
        for name in (*SPOKEN, "content") if described else SPOKEN:
            self.handle_data(attrs.get(name) or "")
        if tag in VOID:
            self.open.pop()

    def handle_endtag(self, tag):
        while any(name == tag for name, _unread in self.open) and self.open.pop()[0] != tag:
            pass

    def handle_data(self, data):
        if data.strip() and not any(unread for _tag, unread in self.open):
            self.texts.append(" ".join(data.split()))


@cache
def names():
    """Titles and publishers stay in their own language."""
    found = set()
    for entry in read_edition().entries:
        found |= {entry.title, *entry.other_names, entry.publisher, *(it.title for it in entry.references)}
        found |= {name for edition in entry.editions for name in (edition.title, edition.publisher)}
    return sorted((name for name in found if name and ENGLISH.search(name)), key=len, reverse=True)


def english_in(html):
    for text in set(Words(html).texts):
        if ENGLISH.search(text):
            for name in names():
                text = text.replace(name, "")
            if ENGLISH.search(BORROWED.sub("", text)):
                yield text


def test_no_italian_page_has_english_in_it(site):
    pages = sorted((site / "it").rglob("*.html"))
    assert len(pages) > len(games.ids())
    left = {text: page.parent.name for page in pages for text in english_in(page.read_text("utf-8"))}
    assert left == {}


def test_english_is_found_in_text_and_attributes_but_not_in_code_or_titles():
    page = '<p>Your move<input aria-label="Search"><code>the</code><i lang="en">the</i> What the Heck?'
    assert sorted(english_in(page)) == ["Search", "Your move"]


def words(texts):
    return set(re.findall(r"[^\W\d_]{3,}", " ".join(texts).lower()))


@cache
def english_words():
    return words(message for domain in our_domains("it").values() for message in strings.read(domain.file))


def untranslated(game, translations):
    """Words of our English, or of the game's notation, that its Italian strings do not account for."""
    said, sample = [], sample_of(game, game.players[-1], None)
    whole = sample.playouts[0]
    for session in (whole, *sample.turns(4)):
        frame = frame_of(among_computers(session, max(session.position.mover, 0)), translations).as_json()
        said += frame["log"] + Words("<br>".join(frame["html"].values())).texts
    italian = words(re.sub(r"\{\w+\}", "", form) for forms in translations.values() for form in forms)
    proper = words(re.findall(r"[A-Z]\w+", " ".join(said)))  # moves in Venice are named after its places
    return (words(said) - italian) & (english_words() | words([*whole.moves, *game.variants]) - proper)


@pytest.mark.parametrize("game_id", games.ids())
def test_no_italian_frame_has_english_in_it(game_id):
    assert untranslated(games.load(game_id), strings.game_translations(game_id, "it")) == set()


def test_a_missing_translation_is_found():
    translations = dict(strings.game_translations("tris", "it"))
    del translations["last move"]
    assert "last" in untranslated(games.load("tris"), translations)


ROOT = Path(__file__).parent.parent
# Each kind of fault: its pattern, and a sentence that has it.
FAULTS = {
    "a calque": (
        r"[Ll]e misure (sono|per)|serie equa|nel (suo|loro) ordine|[Pp]agando alla|prossimo generale"
        r"|lo cita come|\bpetti\b|finali [^.]*dimostra|[Tt]essera (è stata )?negata|\| Di \|",
        "I finali però si possono dimostrare.",
    ),
    "a seat or a table for a player or their number": (
        r"nessun posto|a ogni tavolo|tavoli (affollati|numerosi)|i posti quasi|siede al primo posto",
        "Nessuna sorpresa: nessun posto spicca.",
    ),
    "a metal or a number with no noun": (
        r"(?<!d’oro e \{silver\})(?:(?<=\d)|(?<=\})) d’argento|a \{n\} da Mosca",
        "Chi entra paga {n} d’argento.",
    ),
    "a word that says something else": (
        r"quelli passati|colore avanzato|pressione segreta|scavalca con un ponte|più si è meno",
        "Due diavoli del colore avanzato.",
    ),
    "a subject that slips": (
        r"Chi serve il latte|un altro, fallisce|Se raffigura",
        "Chi serve il latte esce dal gioco.",
    ),
    "“as many” with no number before it": (
        r"(dad[oi]|carta Alice) e (si )?(avanza|muovi)[^.]* di altrettante",
        "Scegli uno dei quattro dadi e avanza di altrettante città.",
    ),
}
# In prose a side takes the article, as in chess books. A table's cell and a compound name are no sides.
BARE_COLOUR = re.compile(
    r"(?<!\b[Ii]l )(?<!\b[Aa]l )(?<!\b[Dd][ae]l )(?<!\b[Ss]ul )(?<!\b[Nn]el )(?<!\| )(?<!Drago )(?<!Cane )"
    r"\b(Rosso|Blu|Giallo|Verde|Bianco|Nero|Viola)\b"
)


@cache
def italian_prose():
    files = [*ROOT.glob("catalog/entries/*/it.md"), *ROOT.glob("catalog/issues/*/*.it.md")]
    files += [ROOT / "catalog/pages/about.it.md.j2", ROOT / "catalog/pages/errata.it.md.j2"]
    return {str(file.relative_to(ROOT)): file.read_text("utf-8") for file in files}


def places(pattern, texts):
    return [(name, found[0]) for name, text in texts.items() for found in re.finditer(pattern, text)]


@pytest.mark.parametrize("kind", FAULTS)
def test_no_page_or_message_has_a_known_fault_of_translation(kind):
    pattern, example = FAULTS[kind]
    messages = {
        name: "\n".join(form for forms in strings.read(domain.file).values() for form in forms)
        for name, domain in our_domains("it").items()
    }
    assert re.search(pattern, example)
    assert places(pattern, italian_prose() | messages) == []


def test_a_side_named_by_its_colour_takes_the_article():
    assert BARE_COLOUR.findall("Rosso gioca, poi tocca al Blu e a Giallo.") == ["Rosso", "Giallo"]
    assert places(BARE_COLOUR, italian_prose()) == []
