"""lesson.yaml: what `check` says of one that has drifted from its game."""

import pytest

from catalog.reading import CatalogError, read_edition

SOUND = """\
steps:
  - say: Three in a row wins.
    light: b2 180,180,100,40
  - say: Take the centre.
    play: b2 a2
    teaches: [dice]
  - jump: a1 c3 c1 a3
    say: Win.
    play: b1
"""


def faults_of(another, text):
    another.write("entries/tris/entry.yaml", "title: Filetto\nplayers: 2\nmechanisms: [dice]\n")
    another.write("entries/tris/lesson.yaml", text)
    try:
        return read_edition(folder=another.path, played=True).lessons["tris"] and []
    except CatalogError as error:
        return [
            f"{fault.file.name}:{fault.line}: {fault.cause}. {fault.suggestion}" for fault in error.faults
        ]


def test_a_sound_lesson_has_no_fault(another):
    assert faults_of(another, SOUND) == []


@pytest.mark.parametrize(
    ("sound", "drifted", "said"),
    [
        ("play: b2 a2", "play: b2 b2", ":5: step 2: play: Move 2: “b2” cannot be played"),
        ("jump: a1", "jump: a2", ":7: step 3: jump: Move 3: “a2” cannot be played"),
        ("steps:", "start: {seat: 3}\nsteps:", ":1: step 1: start: there is no seat 3"),
        ("steps:", "start: {variant: wilde}\nsteps:", "wild"),
        (
            "light: b2",
            "light: b22",
            ":3: step 1: light: nothing on the board is called “b22”. Did you mean “b2”",
        ),
        ("[dice]", "[speed]", ":6: step 2: teaches: “speed” is not among the mechanisms of this game"),
        (
            "say: Win.",
            f"say: {'Win. ' * 50}",
            ":8: step 3: say: 249 characters are more than a phone has room for",
        ),
        ("play: b1", "play: b3", ":9: step 3: play: “b1” wins too, and would be called wrong"),
        ("    play: b1\n", "", ":7: step 3: a challenge has nothing to solve"),
        ("play: b1", "play: b1\n    also: [z9]", ":10: step 3: also: Move 7: “z9” cannot be played"),
        ("teaches: [dice]", "also: [a1]", ":6: step 2: also: the learner is offered no other move here"),
        (
            "teaches: [dice]",
            "choices: [{say: A, why: No}, {say: B, why: No}]",
            ":6: step 2: choices: there must be",
        ),
        ("teaches: [dice]", "ligth: b2", ":6: there is no field called “ligth”. Did you mean “light”?"),
    ],
)
def test_a_fault_names_its_line_and_its_step(another, sound, drifted, said):
    (fault,) = faults_of(another, SOUND.replace(sound, drifted))
    assert fault.startswith("lesson.yaml:")
    assert said in fault


def test_a_misnamed_file_is_not_passed_over(folder):
    folder.write("mine/lezione.yml", SOUND)
    assert folder.fault("title: Mine").suggestion == "Rename it lesson.yaml."


def test_a_game_with_no_board_can_have_no_lesson(folder):
    folder.write("mine/lesson.yaml", SOUND)
    assert "is not playable" in folder.fault("title: Mine").cause
