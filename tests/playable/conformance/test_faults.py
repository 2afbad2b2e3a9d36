"""The one call that anyone can make on their own game, here the Hexapawn of the first release's manual."""

import shutil
import subprocess
import sys
from dataclasses import replace
from pathlib import Path
from runpy import run_path

import pytest

from playable.conformance import faults

ROOT = Path(__file__).parents[3]
RELEASED = Path(__file__).with_name("released") / "hexapawn.py"  # as it was printed: never edit it
CALL = "from hexapawn import GAME; from playable.conformance import faults; print(faults(GAME))"


def test_the_released_example_passes_in_a_folder_of_its_own_with_no_library(tmp_path):
    shutil.copy(RELEASED, tmp_path)
    command = [sys.executable, "-S", "-c", CALL]  # -S leaves out every installed package
    assert subprocess.check_output(command, cwd=tmp_path, env={"PYTHONPATH": str(ROOT)}, text=True) == "[]\n"


def spoiled(folder, right, wrong):
    source = RELEASED.read_text(encoding="utf-8")
    assert source.count(right) == 1
    (folder / "spoiled.py").write_text(source.replace(right, wrong), encoding="utf-8")
    return run_path(str(folder / "spoiled.py"))["GAME"]


@pytest.mark.parametrize(
    ("right", "wrong", "check", "cause"),
    [
        (
            "in members(mine)",
            "in [*members(mine)] * 2",
            "playouts_end",
            "a move is listed twice, at the start",
        ),
        ('far rank."))', 'far rank."), 3)', "playouts_end", "must give each seat"),
        (", Side(BLACK, PAWNS[1])", "", "every_seat_has_a_side", "names 1 of the 2 seats"),
        ("frozen=True,", "frozen=True, eq=False,", "records_replay", "other positions"),
        ("box(100)", "box(10)", "every_move_can_be_picked", "10 px on a phone"),
        (
            "for name in at]",
            'for name in at if name != "a2"]',
            "every_move_can_be_picked",
            "no item or button for a2",
        ),
        ('"Choose a pawn."', '"Choose {pawn}."', "every_moment_can_be_drawn", "{pawn}"),
        (
            "    at = Layout",
            "    HOMES[look.seat]\n    at = Layout",
            "every_moment_can_be_drawn",
            "a spectator",
        ),
        (
            "    showcase=",
            '    bot=lambda *_: "a1-c3",\n    showcase=',
            "computers_move_legally",
            "plays a1-c3",
        ),
    ],
)
def test_a_fault_is_told_by_its_check_and_its_cause(tmp_path, right, wrong, check, cause):
    told = {fault.check: str(fault) for fault in faults(spoiled(tmp_path, right, wrong))}
    assert told[check].startswith(f"{check} (table of 2): ")
    assert cause in told[check]


def test_an_exception_in_the_rules_is_one_fault_that_names_its_line(tmp_path):
    (fault,) = faults(spoiled(tmp_path, "BOARD.bit[name]", "{}[name]"))
    assert fault.check == "playouts_end"
    assert fault.cause.startswith("KeyError")
    assert f"{tmp_path / 'spoiled.py'}, line 45" in fault.cause


@pytest.mark.slow
def test_a_game_that_never_ends_is_stopped_and_told(tmp_path):
    game = spoiled(tmp_path, "return Hexapawn((white, black), 1 - self.mover)", "return self")
    (fault,) = faults(replace(game, repetition=lambda _session: None))
    assert "had not ended after 20,000 moves" in fault.cause
