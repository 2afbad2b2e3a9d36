"""examples.yaml: what it may say, and what `check` says of one that has drifted from its game."""

import pytest

from catalog.model import LANGUAGES, Article
from catalog.model.passages import passages
from catalog.reading import read_edition
from catalog.reading.examples import read_examples
from catalog.reading.vocabulary import Vocabulary
from catalog.site.sources import DOCS
from playable import games

RULES = """\
Three in a row.

## Rules

### A turn

Throw the die. Throw it again if it falls. You **may not** pass: it’s your turn. Then drive.
"""
EXAMPLE = """\
mechanisms:
  dadi:
    rule: {en: Throw the die, it: Tira}
    players: 2
    tiles: 1
    moves: roll 1
    play: roll 2
"""


@pytest.fixture
def racing(folder):
    folder.write("auto-hop/entry.yaml", "title: Corsa\nplayers: 2-6\nmechanisms: [dice]\n")
    folder.write("auto-hop/en.md", RULES)
    folder.write("auto-hop/it.md", "Una corsa.\n\n## Regole\n\nTira il dado.\n")
    folder.write("auto-hop/examples.yaml", EXAMPLE)
    return folder


@pytest.mark.parametrize("game", games.ids())
def test_each_mechanism_of_our_games_has_an_example(real_catalog, game):
    entry = next(entry for entry in real_catalog.entries if entry.id == game)
    shown = {it.term for it in real_catalog.examples if (it.game, it.kind) == (game, "mechanisms")}
    assert not set(entry.found_under("mechanisms")) - shown


def test_an_example_takes_a_term_by_any_name_and_the_options_of_its_game(racing):
    (example,) = racing.load().examples
    played = example.played()
    assert (example.term, played.setup.options["tiles"], example.reader(played)) == ("dice", 1, 1)


def test_an_editors_game_needs_no_examples(racing):
    (racing.path / "auto-hop/examples.yaml").unlink()
    assert racing.load().examples == ()


@pytest.mark.parametrize(
    ("old", "new", "line", "said"),
    [
        (
            "Throw the die",
            "Throw the dice",
            3,
            "no sentence of en.md opens with “Throw the dice”. Did you mean",
        ),
        ("Throw the die", "the die", 3, "no sentence of en.md opens with"),
        ("Throw the die", "Throw", 3, "2 sentences of en.md open with “Throw”"),
        ("Tira", "Lancia", 3, "no sentence of it.md opens with “Lancia”"),
        ("players: 2", "players: 9", 2, "the set-up: "),
        ("tiles: 1", "tile: 1", 5, "there is no field called “tile”"),
        ("tiles: 1", "switch: odds", 5, "the board has none called “odds”"),
        ("tiles: 1", "seat: 1", 7, "no move here is made by seat 1"),
        ("roll 1", "roll 7", 6, "moves: Move 2"),
        ("roll 2", "roll roll", 7, "“roll” cannot be played"),
        ("roll 1\n    play: roll 2", "roll\n    play: 2", 7, "no move here is made by a player"),
        ("    play: roll 2\n", "", 2, "“play” is missing"),
        ("dadi", "speed", 2, "“speed” is not among the mechanisms of this game"),
        ("dadi", "dise", 2, "there is no mechanism called “dise”. Did you mean “dice”?"),
        ("mechanisms", "dice", 1, "there is no kind of term called “dice”"),
        (
            "roll 2\n",
            "roll 2\n  dice: {rule: {en: Then, it: Tira}, play: roll}\n",
            8,
            "has an example already",
        ),
    ],
)
def test_a_fault_names_its_file_line_and_cause(racing, old, new, line, said):
    file = racing.write("auto-hop/examples.yaml", EXAMPLE.replace(old, new))
    fault = racing.fault()
    assert (fault.file, fault.line) == (file, line)
    assert said in str(fault)


def test_a_rule_that_is_rewritten_is_noticed(racing):
    racing.write("auto-hop/en.md", RULES.replace("Throw the die", "Roll it"))
    assert racing.fault().file.name == "examples.yaml"


def test_an_entry_with_no_game_has_no_examples(folder):
    folder.write("mine/examples.yaml", EXAMPLE)
    assert "is not playable" in folder.fault("title: Mine\nmechanisms: [dice]\n").cause


def test_a_misnamed_file_is_told_its_name(racing):
    racing.write("auto-hop/example.yml", EXAMPLE)
    assert racing.fault().suggestion == "Rename it examples.yaml."


def test_a_replaced_entry_keeps_the_examples_that_still_hold(tmp_path):
    home = tmp_path / "replacements/auto-hop"
    home.mkdir(parents=True)
    (home / "entry.yaml").write_text("title: Corsa\nplayers: 2-6\nmechanisms: [dice, stacking]\n")
    (home / "en.md").write_text("A race.\n\n## Rules\n\nThrow the die and drive off.\n")
    assert [it.term for it in read_edition([tmp_path]).examples if it.game == "auto-hop"] == ["dice"]


@pytest.mark.parametrize(
    ("opening", "quoted"),
    [
        ("Throw the", "Throw the die."),
        ("Throw the die.", "Throw the die."),
        ("You may not pass: it's", "You may not pass: it’s your turn."),
        ("Throw the die. Throw", "Throw the die. Throw it again if it falls."),
        ("Throw it … You", "Throw it again if it falls. You may not pass: it’s your turn."),
        ("Then", "Then drive."),
    ],
)
def test_a_quotation_runs_to_the_end_of_the_sentence_in_which_its_words_end(opening, quoted):
    article = Article(summary="", sections=[{"heading": "Rules", "markdown": RULES.partition("Rules\n")[2]}])
    assert [(it.heading, it.text) for it in passages(article, opening)] == [("A turn", quoted)]


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_manuals_example_holds_for_our_entry(real_catalog, language, tmp_path):
    page = (DOCS / language / "manual/edit.md").read_text("utf-8").partition("{ #examples }")[2]
    (tmp_path / "examples.yaml").write_text(page.split("```")[1].removeprefix("yaml"), "utf-8")
    entry, faults = next(entry for entry in real_catalog.entries if entry.id == "auto-hop"), []
    assert read_examples(tmp_path, entry, Vocabulary(real_catalog), faults, played=True)
    assert faults == []
