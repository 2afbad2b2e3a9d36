import re
from io import BytesIO

import pytest
from pypdf import PdfReader

from catalog.model import LANGUAGES, Article, Box, Edition, Entry, Section
from catalog.printing import cutting, press
from catalog.printing.offer import Offer, offer_of
from catalog.printing.sheet import kit_in
from catalog.reading import read_edition
from playable.families.paper import PAGE, Board, Part
from playable.scene import circle, rect

EDITION = read_edition()
ENTRIES = {entry.id: entry for entry in EDITION.entries}
PRINTED = [name for name, entry in ENTRIES.items() if offer_of(entry).printable]

# Copied from each game's rules and list of components, and not from its code.
COUNTS = {
    "achi": {"Pieces": 8},
    "african-queen": {"Pieces": 28, "Rings": 4},
    "akidada": {"Pieces": 12},
    "alle-voegel": {"Picture tiles": 30, "Rhyme cards": 30},
    "auto-hop": {"Road tiles": 8, "Cars": 6, "Markers": 6},
    "baggage-claim": {"Suitcases": 40, "Planes": 4, "Tokens": 4},
    "brontos": {"Heads": 4, "Bodies": 4, "Food": 36},
    "drop-everything": {"Tubes": 4, "Discs": 45},
    "dueling-archbishops": {"Pieces": 4},
    "eureka": {"Portraits": 48, "Rule cards": 54},
    "farook": {"Pieces": 14},
    "fermate-colombo": {"Spells": 80, "Pieces of the caravel": 9},
    "geheimnis-der-schatzinsel": {"Path tiles": 19, "Men": 12, "Sacks": 24},
    "go": {"Stones": 361},
    "gomoku": {"Stones": 225},
    "gute-freunde": {"Lily pads": 12, "Frogs": 4, "Silver coins": 45, "Gold coins": 15, "Black stones": 7},
    "holyominoes": {"Pieces": 13, "Pegs": 13},
    "in-teufels-kueche": {"Devils": 12, "Hats": 12, "Pots": 16, "Menu cards": 16, "Trays": 4},
    "jagd-der-vampire": {
        "Vampires": 6,
        "Towers": 5,
        "Magic cards": 30,
        "Fate cards": 15,
        "Bottles": 60,
        "Bridges": 2,
    },
    "knight-court": {"Pieces": 6},
    "meridian": {"Floors": 80},
    "orbit": {"Carriers": 6, "Symbols": 6, "Tokens": 72},
    "osterinsel": {"Statues": 4, "Rocks": 8, "Cards": 17, "Stones": 150},
    "othello": {"Discs": 64},
    "oware": {"Seeds": 48},
    "pferd-von-troja": {"Heroes and helpers": 42, "Hero cards": 20, "Treasure cards": 7, "Colour cards": 4},
    "picaria": {"Pieces": 7},  # three each, and the sign on the closed centre
    "pogo": {"Pieces": 12},
    "rubiks-eclipse": {"Suns and moons": 16},
    "schatzinsel": {"Path tiles": 19, "Men": 10, "Chests": 16},
    "selus": {"Seeds": 54},
    "shogi": {"Pieces in Japanese": 40, "Western pieces": 40},
    "spion-und-spion": {
        "Spies": 17,
        "Bazong": 4,
        "Traps": 3,
        "Action cards": 22,
        "Fight cards": 12,
        "Zillion": 60,
    },
    "tapatan": {"Pieces": 6},
    "tic-tac-chec": {"Pieces": 8},
    "tris": {"Cards for Fifteen": 9},
    "tsoro-yematatu": {"Pieces": 6},
    "twiddeldum": {"Cameras": 5, "Photos": 49, "Alice cards": 11, "Twiddel cards": 6},
    "verbotene-stadt": {"Officials": 25, "Garment cards": 24, "Lots for the blue die": 8},
    "wizards-garden": {"Flowers": 20, "Pawn": 1},
    "xiangqi": {"Pieces": 32},
}
SECRETS = [
    ("alle-voegel", "Rhyme cards"),
    ("brontos", "Food"),
    ("geheimnis-der-schatzinsel", "Path tiles"),
    ("in-teufels-kueche", "Lots for the stove"),
    ("jagd-der-vampire", "Magic cards"),
    ("jagd-der-vampire", "Towers"),
    ("osterinsel", "Cards"),
    ("pferd-von-troja", "Heroes and helpers"),
    ("pferd-von-troja", "Treasure cards"),
    ("spion-und-spion", "Envelopes"),
    ("spion-und-spion", "Fight cards"),
    ("spion-und-spion", "Spies’ numbers"),
    ("twiddeldum", "Twiddel cards"),
    ("verbotene-stadt", "Garment cards"),
    ("baggage-claim", "Suitcases"),
    ("eureka", "Rule cards"),
    ("fermate-colombo", "Spells"),
]


def parts(game):
    return {part.name: part for part in kit_in(game, "en").parts}


def pdfs(folder, *entries):
    edition = Edition(EDITION.settings, entries=entries)
    return {
        f"{language}/{address}": make()
        for language in ("en", "it")
        for address, make in press.sheets(edition, language, lambda: folder / "no-fonts").items()
    }


def words(pdf):
    return " ".join(" ".join(page.extract_text() for page in PdfReader(BytesIO(pdf)).pages).split())


@pytest.fixture
def cold(tmp_path, monkeypatch):
    monkeypatch.setenv("FOGLIACCIO_CACHE", str(tmp_path / "cache"))


@pytest.mark.parametrize("game", COUNTS)
def test_a_kit_has_as_many_of_each_thing_as_the_rules_say(game):
    kit = parts(game)
    assert {name: len(kit[name].faces) for name in COUNTS[game]} == COUNTS[game]


@pytest.mark.parametrize(("game", "name"), SECRETS)
def test_secret_things_have_one_back_for_all(game, name):
    part = parts(game)[name]
    assert len(set(part.backs)) == 1 < len(set(part.faces))


@pytest.mark.parametrize("game", PRINTED)
def test_every_drawing_fits_the_page_and_every_face_has_its_back(game):
    kit = kit_in(game, "it")
    drawings = [page for board in kit.boards for page in cutting.board_pages(board)]
    drawings += [next(cutting.rows(part)) for part in kit.parts]
    assert drawings
    for drawing in drawings:
        *_corner, width, height = map(float, re.search('viewBox="(.*?)"', drawing["svg"])[1].split())
        assert drawing["width"] <= PAGE[0] + 0.5
        assert drawing["width"] * height / width <= PAGE[1] + 0.5
    assert all(len(part.backs) in (0, len(part.faces)) for part in kit.parts)


@pytest.mark.parametrize("game", ["achi", "akidada", "picaria", "tapatan", "tsoro-yematatu", "xiangqi"])
def test_a_board_read_from_its_scene_keeps_its_lines_and_coordinates(game):
    (board,) = kit_in(game, "en").boards
    assert '<path d="M' in board.art
    assert ">1</text>" in board.art


def test_the_strips_hold_every_face_once():
    strips = list(cutting.rows(Part("", [circle(5, "#123456")] * 20, (31, 31), rect(4, 4, "#654321"))))
    assert [strip["svg"].count("#123456") for strip in strips] == [6, 6, 6, 2]
    assert [strip["svg"].count("#654321") for strip in strips] == [6, 6, 6, 2]


def test_a_large_board_comes_in_as_few_parts_as_it_can():
    counts = [len(cutting.board_pages(Board("", (0, 0, 100, 50), width))) for width in (None, 240, 370)]
    assert counts == [1, 1, 2]


@pytest.mark.parametrize(
    ("edition", "printable"),
    [
        ({"year": 2014}, True),
        ({"year": 2015}, False),
        ({}, True),
        ({"year": 2020, "kind": "descendant"}, True),
        ({"year": 2020, "kind": "ancestor"}, True),
    ],
)
def test_only_an_edition_of_the_game_itself_since_2015_rules_a_sheet_out(edition, printable):
    entry = ENTRIES["achi"].model_copy(update={"editions": [Box(title="Again", **edition)]})
    offer = offer_of(entry)
    assert (offer.printable, offer.edition is None) == (printable, printable)


def test_a_game_first_published_since_2015_has_no_sheet():
    assert offer_of(ENTRIES["achi"].model_copy(update={"year": 2016})).edition.year == 2016


def test_an_entry_with_no_board_has_neither_sheet_nor_reason(tmp_path):
    entry = Entry(id="imported", title="Imported")
    assert (offer_of(entry), pdfs(tmp_path, entry)) == (Offer(), {})


def test_each_language_has_both_papers_with_the_rules_and_the_notice(tmp_path):
    files = pdfs(tmp_path, ENTRIES["achi"])
    for language, heading, notice in zip(
        LANGUAGES, ("Rules", "Regole"), ("not endorsed", "avallo"), strict=True
    ):
        for paper, size in (("a4", (595, 842)), ("letter", (612, 792))):
            pdf = files[f"{language}/print/achi-{paper}.pdf"]
            boxes = [page.mediabox for page in PdfReader(BytesIO(pdf), strict=True).pages]
            assert {(round(box.width), round(box.height)) for box in boxes} == {size}
            assert heading in words(pdf)
            assert notice in words(pdf)


@pytest.mark.usefixtures("cold")
def test_the_same_entry_gives_the_same_bytes_and_is_set_only_once(tmp_path, monkeypatch):
    entry = ENTRIES["tapatan"]
    first = pdfs(tmp_path / "first", entry)
    assert press.typeset(entry, "en", EDITION.settings, tmp_path / "none") == first["en/print/tapatan-a4.pdf"]
    assert not any(b"Date" in pdf for pdf in first.values())
    monkeypatch.setattr(press, "typeset", None)
    assert pdfs(tmp_path / "again", entry) == first


@pytest.mark.usefixtures("cold")
def test_markup_in_a_title_or_in_the_rules_stays_text(tmp_path):
    title = '= #panic("x") <b>$a$ @b'
    article = Article(summary="", sections=[Section(heading="Rules", markdown="Take #two <i>or</i> $3.")])
    entry = ENTRIES["achi"].model_copy(update={"title": title, "articles": {"en": article}})
    pdfs(tmp_path / "before", ENTRIES["achi"])
    text = words(pdfs(tmp_path / "after", entry)["it/print/achi-a4.pdf"])
    assert title in text
    assert "Take #two <i>or</i> $3." in text


@pytest.mark.parametrize("language", ["", "it/"])
def test_a_page_links_to_its_sheets_or_says_why_it_has_none(site, language):
    def page(address):
        return (site / language / address / "index.html").read_text("utf-8")

    def section(game):
        return re.search(r'<section id="print".*?</section>', page(f"games/{game}"), re.DOTALL)[0]

    assert re.findall(r'href="\.\./\.\./(print/.*?)"', section("achi")) == [
        "print/achi-a4.pdf",
        "print/achi-letter.pdf",
    ]
    assert (site / language / "print/achi-letter.pdf").read_bytes().startswith(b"%PDF")
    assert "Mahé" in section("generalowsky")
    assert ".pdf" not in section("generalowsky")
    assert 'id="print"' not in page("games/oxxo")
    assert "print/achi-a4.pdf" in page("downloads")


# Written apart from the leaflet's own signs, and wider.
SCREEN_TALK = {
    "en": r"\b(press(es|ed|ing)?|taps?|click\w*|typ(e|ed|ing)|screens?|computers?|keyboard|buttons?|switch"
    r"|hints?|the log|menus|th(e|is) page|New game|What it is like|(?-i:fogliaccio)"
    r"|board (can show|shows|proposes)|position (is written|lists)|It reports)\b",
    "it": r"\b(prem(i|e|ere|uto|endo)|clic\w*|digita\w*|schermo|computer|tastiera|pulsante|interruttore"
    r"|cronaca|menu|(la|questa) pagina|Nuova partita|Che gioco è|basta toccare|(?-i:Tocca) (un|una|il|la)"
    r"|tavoliere può mostrare|goban propone|posizione (si scrive|elenca)|scrivere una mossa|(?-i:Segnala))\b",
}
# The stove has a real button, a cannon jumps a screen, and a key clicks in a rhyme.
IN_THE_BOX = {
    "alle-voegel": r"round as a button|click goes|fa clic nella",
    "in-teufels-kueche": r"(?-i:press)\w*|button|prem(e|uto|endo)\b|pulsante",
    "xiangqi": r"its screen|(lo|come) schermo",
}


@pytest.mark.parametrize(("language", "folder"), [("en", "print"), ("it", "it/print")])
@pytest.mark.parametrize("game", PRINTED)
def test_no_sheet_speaks_of_the_screen(site, game, language, folder):
    text = re.sub(IN_THE_BOX.get(game, "^"), "", words((site / folder / f"{game}-a4.pdf").read_bytes()))
    assert re.search("Rules|Regole", text)
    found = re.finditer(SCREEN_TALK[language], text, re.IGNORECASE)
    assert [text[talk.start() :][:60] for talk in found] == []


@pytest.mark.parametrize(
    ("sheet", "rule"),
    [
        ("print/selus", "Massawa. A capture from a wegue of your own"),
        ("print/tic-tac-chec", "A captured piece goes back to its owner"),
        ("print/dueling-archbishops", "king, rook, bishop, queen"),
        ("print/fermate-colombo", "names one spell that they hold. It stays in their hand."),
        ("print/xiangqi", "it jumps exactly one piece of either side, its screen"),
        ("print/in-teufels-kueche", "once, the defender twice"),
        ("print/alle-voegel", "Someone who can read is the reader."),
        ("print/eureka", "red follows a beard, green follows a hat"),
        ("it/print/selus", "Massawa. Chi cattura da una propria wegue"),
        ("it/print/tic-tac-chec", "Il pezzo preso torna al proprietario"),
        ("it/print/dueling-archbishops", "re, torre, alfiere, regina"),
        ("it/print/osterinsel", "nessuno può guardare dentro una statua"),
    ],
)
def test_a_rule_beside_words_for_the_screen_is_printed(site, sheet, rule):
    assert rule in words((site / f"{sheet}-a4.pdf").read_bytes())


EDITORS_PAGES = {
    "en": (
        """A race. Tap a piece to begin.

## Rules

Press a piece to see its moves. Pieces never jump.
Keep your coins behind the screen; click the eye to count them. Each type of piece starts on `a1`.

- **Typing.** Give two squares. Rows are lettered.
- **Hints.** The computer gives them.
- **No passing.**
- Whoever presses on alone loses. You may also type `b2`. A jump is `a1-c3`. Two passes end the game.

### At this screen

Undo is free.

#### Keys

Arrows move.

### The end

**Long game** (`long`). Play to ten, then press *Done*.

## Variants

On the screen there are two speeds.
""",
        "A race.",
        "Rules Pieces never jump. Keep your coins behind the screen. Each type of piece starts on a1. "
        "• No passing. • Whoever presses on alone loses. Two passes end the game. "
        "The end Long game. Play to ten.",
    ),
    "it": (
        """Una corsa. Tocca una pedina per cominciare.

## Regole

Premi una pedina per vederne le mosse. Tocca al Rosso. I premi sono tre; sullo schermo sono stelle.

- **Da tastiera.** Indica due caselle.
- Per passare scrivi `passo`. Due passi chiudono la partita.

### Su questo schermo

Annullare è gratis.

### La fine

Vince chi tocca la meta, e premi non ce ne sono.
""",
        "Una corsa.",
        "Regole Tocca al Rosso. I premi sono tre. • Due passi chiudono la partita. "
        "La fine Vince chi tocca la meta, e premi non ce ne sono.",
    ),
}


@pytest.mark.usefixtures("cold")
@pytest.mark.parametrize("language", LANGUAGES)
def test_an_editors_sheet_has_all_the_rules_and_nothing_for_the_screen(tmp_path, language):
    page, summary, rules = EDITORS_PAGES[language]
    folder = tmp_path / "mine/replacements/achi"
    folder.mkdir(parents=True)
    (folder / "entry.yaml").write_text("title: Mine\nplayers: 2\n", "utf-8")
    (folder / f"{language}.md").write_text(page, "utf-8")
    (entry,) = (it for it in read_edition([tmp_path / "mine"]).entries if it.id == "achi")
    text = words(pdfs(tmp_path / "out", entry)[f"{language}/print/achi-a4.pdf"])
    assert re.search(f"{summary} (This is|Questa è)", text)
    assert f"{rules} Mine ·" in text
