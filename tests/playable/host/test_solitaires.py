"""A one-seat table: its words, its hint, and the puzzles solved."""

import json

from playable import games
from playable.core.record import replay
from tests.playable.host.desks import Board

GAME = "holyominoes"


def position(board):
    return replay(json.loads(board.save)["record"], games.load).position


def solve(board):
    while board.frame["state"] != "over":
        reply = board.send("type", text=position(board).best())
    return reply


def test_a_solved_puzzle_is_reported_and_the_next_unsolved_one_follows():
    board = Board(GAME)
    board.open(form={"layout": "33"}, solved=["34", "1"])
    assert solve(board)["solved"] == ["1", "33", "34"]
    assert board.text("prompt") == "Solved! It took 13 tries."
    assert "3 of 34 solved" in board.frame["html"]["board"]
    board.send("rematch")
    assert (board.form["layout"], board.moves) == (2, [])


def test_giving_up_takes_two_presses_and_solves_nothing():
    board = Board(GAME).press("give-up")
    assert board.frame["state"] == "ready"
    assert board.send("pick", pick="sure")["solved"] == []
    assert board.text("prompt").startswith("Not solved.")


def test_opening_someone_elses_solution_solves_nothing():
    record = json.loads(solve(Board(GAME))["save"])["record"]
    assert Board(GAME).open(record=record)["solved"] == []


def test_a_followed_hint_goes_on_until_its_piece_is_laid():
    board = Board(GAME)
    board.send("hint")
    assert "L1 belongs on peg c7" in board.text("guidance")
    while "belongs" in board.text("guidance"):
        board.send("type", text=position(board).best())
    assert board.moves == ["L1", "turn", "turn", "c7"]
