"""What a game declares, and what follows from it."""

import ast
import inspect
import re
import subprocess
import sys
from dataclasses import dataclass, fields, replace
from itertools import pairwise

import pytest

from playable import core, games
from playable.core import Game, InputError, Known, Position, Session


@dataclass(frozen=True)
class Open(Position):
    mover: int = 0

    def moves(self):
        return ["deal"]

    def play(self, move):
        return Dealt()

    def result(self):
        return None


class Dealt(Open):
    def view(self, seat):
        return "the back of a card"


def toy(first=Open, **declared):
    return Game(id="toy", start=lambda setup: first(), picture=None, sides=[], **declared)


@pytest.mark.parametrize(
    "declared",
    [
        {"secrets": True},
        {"imagine": lambda seen, rng: Open()},
        {"known": lambda position, move, seat: Known()},
        {"first": Dealt},
        {"first": Dealt, "secrets": False},
    ],
    ids=" ".join,
)
def test_any_sign_of_secrets_keeps_a_game_from_counting_as_open(declared):
    game = toy(**declared)
    assert (game.secrets, game.pure, game.by_link) == (True, False, False)


def test_a_game_with_no_sign_of_secrets_is_open():
    assert (toy().secrets, toy().pure, toy().by_link) == (False, True, True)


def test_a_view_that_comes_with_a_later_phase_must_be_declared():
    session = Session(toy())
    with pytest.raises(InputError, match="toy: Dealt has a view of its own, so its Game needs secrets=True"):
        session.play("deal")
    assert session.positions == [Open()]
    assert Session(toy(secrets=True)).play("deal") == "deal"


def test_a_view_that_comes_with_a_variant_must_be_declared():
    game = replace(toy(variants={"blind": ""}), start=lambda setup: Dealt() if setup.variant else Open())
    with pytest.raises(InputError, match="secrets=True"):
        Session(game, game.setup(variant="blind"))


def described():
    statements = ast.parse(inspect.getsource(Game)).body[0].body
    return {
        field.target.id: words.value.value
        for field, words in pairwise(statements)
        if isinstance(field, ast.AnnAssign) and isinstance(words, ast.Expr)
    }


def test_every_field_is_described_and_names_a_game_that_uses_it():
    words, plain = described(), toy()
    for field in fields(Game):
        example = games.load(re.search(r"See `(\w+)`\.$", words[field.name])[1].replace("_", "-"))
        assert getattr(example, field.name) != getattr(plain, field.name), field.name


def test_the_core_has_all_that_it_exports():
    assert {"Format", "Found", "Goal", "Piles", "RecordError"} <= set(core.__all__)
    assert [name for name in core.__all__ if not hasattr(core, name)] == []
    assert not hasattr(core, "Pile")


def test_loading_a_game_imports_nothing_that_play_does_not_need():
    code = "import sys; from playable import games; games.load('xiangqi'); print(*sys.modules)"
    run = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True)
    names = {module.split(".")[-1] for module in run.stdout.split() if module.startswith("playable.")}
    assert "rules" in names
    assert names.isdisjoint({"goal", "goals", "mate", "mining", "piles", "paper"})
