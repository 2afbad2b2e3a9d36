"""Every problem, driven through the worker as a page drives it."""

import pytest

from catalog.reading import read_edition
from catalog.runtime.strings import game_translations
from playable.host import worker
from playable.present.stance import AGAIN
from tests.playable.host.desks import Board

PROBLEMS = {problem.id: problem for problem in read_edition().problems}


class Posed(Board):
    def __init__(self, name, language="en"):
        self.problem, self.solved = PROBLEMS[name], []
        self.game, self.quick, self.seed, self.id = self.problem.game, True, 1, f"problem-{name}"
        self.translations = game_translations(self.game, language)
        self.start = self.problem.director().goal.start
        assert "error" not in self.open(problem=self.problem.for_page(language), form={})

    def send(self, do, **fields):
        reply = super().send(do, **fields)
        self.solved = reply.get("solved", self.solved)
        return reply

    @property
    def moves(self):
        """A problem is not saved, so they are read from the worker's table."""
        return list(worker._desks[self.id]._table.match.session.moves)

    def position(self):
        position = self.start
        for move in self.moves:
            position = position.play(move)
        return position

    def move(self, *moves):
        for move in moves:
            self.press(*self.position().picks(move))
        return self

    def solve(self):
        while self.frame["state"] != "over":
            self.move(self.problem.solution[len(self.moves)])
        return self


@pytest.mark.parametrize("name", PROBLEMS)
def test_a_wrong_try_is_refuted_and_then_the_solution_solves(name):
    board = Posed(name)
    board.move(next(move for move in board.start.moves() if move != board.problem.solution[0]))
    assert (board.frame["state"], board.picks, board.solved) == ("ready", [AGAIN], [])
    assert board.press(AGAIN).moves == []
    board.solve()
    assert (board.moves, board.text("prompt"), board.solved) == (board.problem.solution, "Solved!", [name])
    assert board.text("guidance") == board.problem.point.en


@pytest.mark.parametrize(
    ("name", "tried", "played", "why"),
    [
        ("shogi-pawn-lure", "G*5e", 1, "In a tsume every move must give check, and that one does not."),
        ("shogi-pawn-lure", "G*2b", 2, "After this answer there is no mate in time."),
        ("shogi-pinned-rook", "G*2b", 2, "That is not mate: there is this answer."),
        ("tris-block-and-fork", "a1", 2, "After that it is Blue who wins."),
        ("othello-corner-can-wait", "a1", 3, "With the best play after that, you lose by 30 to 34."),
        ("othello-two-corners-given", "a8", 8, "With the best play after that, it is only a draw."),
        ("selus-own-wegues-first", "a1", 1, "That way the turn captures 2 seeds at best: 4 too few."),
        ("selus-own-wegues-first", "d1", 1, "That captures nothing, and 6 seeds can be had."),
        ("selus-seventeen", "d2", 10, "That way the turn captures 16 seeds at best: 1 too few."),
    ],
)
def test_the_refutation_is_played_and_explained(name, tried, played, why):
    board = Posed(name).move(tried)
    assert board.text("prompt") == why
    assert len([move for move in board.moves if move != "pass"]) == played


def test_another_try_takes_back_only_the_wrong_move():
    board = Posed("tris-block-and-fork").move("b2", "a2").press(AGAIN)
    assert board.moves == ["b2", "a1"]


def test_a_hint_gives_words_and_then_the_move():
    board = Posed("tris-block-and-fork", "it")
    board.send("hint")
    assert board.problem.hint.it in board.text("guidance")
    assert "fg-hint" not in board.frame["html"]["board"]
    board.send("hint")
    assert "fg-hint" in board.frame["html"]["board"]
    assert [label[:2] for label in board.labels if "consigl" in label] == ["b2"]


def test_watching_the_solution_earns_no_tick_but_playing_it_afterwards_does():
    board = Posed("othello-top-first").move("b7")
    board.send("solution")
    board.settle()
    assert (board.moves, board.frame["state"], board.solved) == (board.problem.solution, "over", [])
    board.send("seek", move=1)
    assert board.text("prompt") == "After move 1 of 7."
    board.send("undo")
    assert board.solve().solved == ["othello-top-first"]


def test_a_solved_game_does_not_offer_the_worth_of_its_moves():
    assert "worth" in Board("tris").frame["html"]["switches"]
    assert "worth" not in Posed("tris-block-and-fork").frame["html"]["switches"]


def test_a_typed_move_counts_and_an_illegal_one_changes_nothing():
    board = Posed("xiangqi-facing-generals")
    assert "error" in board.send("type", text="a1a9")
    board.send("type", text="g6f6")
    assert board.solved == ["xiangqi-facing-generals"]
    assert board.send("type", text="g6f6")["error"] == "“g6f6” cannot be played. The game is over."
    assert (board.moves, board.save) == (["g6f6"], None)
