"""Files as people write and save them: the same result as a clean one, or a line and a cause."""

import random
import unicodedata

import pytest

from catalog.model import limits
from catalog.reading import CatalogError

CLEAN = "title: Küche – l’été\nyear: 1993\ndesigners:\n  - Zoë\nmagazine:\n  issue: 37\n"
ARTICLE = "Perché sì.\n\n## Storia\n\nUna riga.\nUn’altra.\n"

SAVED_AS = {
    "bom": lambda text: text.encode("utf-8-sig"),
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "cr": lambda text: text.replace("\n", "\r").encode(),
    "utf-16": lambda text: text.encode("utf-16"),
    "utf-16-be-unmarked": lambda text: text.encode("utf-16-be"),
    "utf-16-le-unmarked": lambda text: text.encode("utf-16-le"),
    "utf-16-be": lambda text: f"\ufeff{text}".encode("utf-16-be"),
    "windows-1252": lambda text: text.encode("cp1252"),
    "decomposed": lambda text: unicodedata.normalize("NFD", text).encode(),
    "no-last-newline": lambda text: text.rstrip().encode(),
}


@pytest.mark.parametrize("saved", SAVED_AS.values(), ids=SAVED_AS)
def test_any_usual_encoding_reads_like_the_clean_file(folder, saved):
    clean = folder.entry(CLEAN, it=ARTICLE)
    assert clean.title == "Küche – l’été"
    assert folder.entry(saved(CLEAN), it=saved(ARTICLE)) == clean


@pytest.mark.parametrize("title", ["x aaè中", "31 R▲ G■", "ò×€™"])
def test_utf8_is_never_taken_for_another_encoding(folder, title):
    assert folder.entry(f"title: {title}\n").title == title


@pytest.mark.parametrize(
    "typed",
    [
        CLEAN.replace("  ", "\t"),
        CLEAN.replace(": ", ":\t"),
        CLEAN.replace("  ", "\xa0\xa0").replace(": ", ":\xa0"),
        CLEAN.replace("\n", " \t\n"),
        f"---\n{CLEAN}...\n",
        f"{CLEAN}---\n",
        CLEAN.replace("\n", "  # a comment\n"),
        CLEAN + "publisher:\nplayers: ~\neditions: null\nrelated:\n  -\n",
    ],
)
def test_tabs_comments_and_blanks_change_nothing(folder, typed):
    assert folder.entry(typed) == folder.entry(CLEAN)


@pytest.mark.parametrize(
    "title",
    [
        "no",
        "on",
        "1e3",
        "007",
        "null",
        "true",
        "1.10",
        "0x1F",
        "2024-01-02",
        "12:30",
        "C#",
        "=1+1",
        "a|b <i>",
    ],
)
def test_a_title_stays_the_text_that_was_typed(folder, title):
    entry = folder.entry(f"title: {title}\neditions:\n  - title: {title}\n")
    assert entry.title == entry.editions[0].title == title


@pytest.mark.parametrize("title", ["Game #2", "Catan: Cities", "{{ x }}", "*Star*", "[Beta]", "&Co", "!Bang"])
def test_quotes_keep_any_title(folder, title):
    assert folder.entry(f'title: "{title}" # checked\n').title == title


@pytest.mark.parametrize(
    ("line", "cause", "suggestion"),
    [
        ("title: Game #2", "“#2” as a comment", "quotes"),
        ("title: Noughts # Crosses", "“# Crosses” as a comment", "quotes"),
        ("title: #1 Hit", "“#1 Hit” as a comment", "quotes"),
        ("title: Catan: Cities", "colon", "quotes"),
        ("title: {{ x }}", "brackets", "quotes"),
        ("title: [Beta]", "not a list", "quotes"),
        ("title: [Beta] game", "the [", "quotes"),
        ("title: *Star*", "alias", "quotes"),
        ("title: &Co Games", "anchor", "quotes"),
        ("title: !Bang now", "tag", "quotes"),
        ("title: @home", "the @", "quotes"),
        ("title: 'Tis the season", "never closes", "Close it"),
        ('title: "C:\\games"', "backslash", "single quotes"),
        ('title: "a\\ud800"', "backslash", "single quotes"),
        ("title:Pogo", "not “field: value”", "space"),
        ("title: a\x00b", "U+0000", "Delete"),
        ("title:", "missing or blank", "Add"),
    ],
)
def test_a_title_that_yaml_would_mangle_is_a_fault_on_its_line(folder, line, cause, suggestion):
    fault = folder.fault(f"year: 1990\n{line}\nplayers: 2\n")
    assert (fault.file.name, fault.line) == ("entry.yaml", 2)
    assert cause in fault.cause
    assert suggestion in fault.suggestion


@pytest.mark.parametrize(
    ("facts", "line", "cause"),
    [
        ("title: A\nyear: 1990\ntitle: B\n", 3, "twice, first on line 1"),
        ("title: A\nmagazine:\n  issue: 37\n\tsection: B\n", 4, "tab"),
        ("title: A\nemblem:\n  icon: material/car\n  colour: #d9482b\n", 4, "as a comment"),
        ("title: A\npublisher: Studio #9\n", 2, "as a comment"),
        ("title: A\ndesigners: [B, C\nyear: 1990\n", 2, "bracket"),
        ("title: A\n---\ntitle: B\n", 3, "second document"),
        ("```yaml\ntitle: A\n```\n", 1, "Markdown fence"),
        ("- title: A\n", 1, "list"),
        ("", 1, "“title” is missing"),
        ("title: A\npublisher: 将棋の本\n".encode("shift_jis"), 1, "not in UTF-8"),
    ],
)
def test_a_broken_file_is_a_fault_on_its_line(folder, facts, line, cause):
    fault = folder.fault(facts)
    assert fault.line == line
    assert cause in fault.cause


def test_an_alias_repeats_a_value(folder):
    entry = folder.entry(
        "title: A\nprovenance:\n  year: &web {origin: outside, source: S}\n  players: *web\n"
    )
    assert entry.provenance_of("players").source == "S"


BOMB = "k0: &k0 [a, a]\n" + "".join(f"k{n + 1}: &k{n + 1} [*k{n}, *k{n}, *k{n}]\n" for n in range(60))


@pytest.mark.parametrize(
    "excess",
    [
        BOMB,
        "related: " + "[" * 20_000,
        "related:\n" + "- " * 20_000,
        "#" * limits.ENTRY_BYTES,
        f"designers: [{'a, ' * limits.LIST_ITEMS}a]",
        f"publisher: {'a' * (limits.NAME_CHARACTERS + 1)}",
    ],
    ids=["aliases", "brackets", "dashes", "bytes", "items", "characters"],
)
def test_input_past_a_limit_is_refused_with_the_limit(folder, excess):
    assert "the limit of" in folder.fault(f"title: A\n{excess}\n").cause


def test_input_at_a_limit_is_read(folder):
    names = [f"n{n}" for n in range(limits.LIST_ITEMS)]
    assert folder.entry(f"title: {'a' * limits.NAME_CHARACTERS}\ndesigners: {names}\n").designers == names


def test_no_damage_to_a_file_ends_in_a_traceback(folder):
    whole = CLEAN + "editions:\n  - {title: B, note: {en: C}}\nplayers: 2-4\nprovenance: {year: magazine}\n"
    signs = [*"[]{}:,#&*!|>'\"%@`-?~\\\n\t 0", "\n  ", ": ", "- ", "---\n", "%YAML 3.1\n", '"\\U99999999"']
    dice, refusals = random.Random(1), []
    for _ in range(200):
        damaged = list(whole)
        for _ in range(dice.randint(1, 3)):
            at = dice.randrange(len(damaged))
            damaged[at : at + dice.choice([0, 1, 8])] = [dice.choice(signs)]
        try:
            folder.entry("".join(damaged))
        except CatalogError as error:
            refusals.append(error.faults)
    assert 0 < len(refusals) < 200
    assert all(it.line >= 1 and it.cause and it.suggestion for faults in refusals for it in faults)
