"""Several people at one screen, in a game with secrets."""

import json
from html import unescape
from random import Random

import pytest

from playable import games
from playable.core.record import replay
from tests.playable.host.desks import Board, two_people

GAME = "hols-der-geier"
CURTAINED = [game for game in map(games.load, games.ids()) if game.secrets and game.curtain]


def test_the_curtain_comes_down_between_turns_and_after_a_reload():
    board = two_people(GAME)
    assert (board.picks, board.text("prompt")) == (["curtain"], "Pass the screen to Red.")
    assert len(board.press("curtain").picks) == 15
    board.open(save=board.save)
    assert board.picks == ["curtain"]
    board.press("curtain", "7")
    assert (board.picks, board.text("prompt")) == (["curtain"], "Pass the screen to Blue.")


def test_the_next_player_sees_the_same_whatever_was_bid():
    low, high = (two_people(GAME, f"curtain {card}") for card in (1, 15))
    assert low.frame == high.frame
    assert low.press("curtain").frame == high.press("curtain").frame
    assert "undo" not in low.can


def test_behind_the_curtain_nothing_answers():
    board = two_people(GAME, variant="mystery-hand")
    before = board.frame
    for action in ("hint", "undo", "resign"):
        assert board.send(action)["frame"] == before
    assert board.send("pick", pick="5")["frame"] == before
    assert board.send("type", text="5")["error"] == "“5” cannot be played. Lift the curtain first."


def test_private_news_is_in_its_owners_log_alone():
    def private_lines():
        return [line for line in board.frame["log"] if line.startswith("Your")]

    board = two_people(GAME, variant="mystery-hand")
    assert not private_lines()
    board.press("curtain")
    assert len(private_lines()) == 1
    board.press(board.picks[0])
    assert not private_lines()


def test_the_record_waits_for_the_end_and_there_is_never_a_link():
    board = Board(GAME, seats="human,easy").press("5")
    assert not board.can & {"download", "link"}
    assert board.send("download")["says"] == board.send("link")["says"] == "error"
    board.finish()
    assert json.loads(board.send("download")["file"])["moves"] == board.moves
    assert board.send("link")["says"] == "error"


def test_playing_on_from_an_earlier_point_begins_behind_the_curtain():
    board = two_people(GAME, "curtain 5 curtain")
    board.send("resign")
    board.send("seek", move=1)
    board.send("resume")
    assert board.picks == ["curtain"]


def frames(game, seed, people, steps=400):
    """Each frame of a random game at one screen, as it is paced for people, with the last move's events."""
    seats = ",".join(["human"] * people + ["random"] * (max(people, game.players[0]) - people))
    board, rng, session = Board(game.id, quick=False, seed=seed, seats=seats), Random(seed), None
    while board.frame["state"] != "over" and (steps := steps - 1):
        if board.frame["state"] == "busy":
            board.send("advance")
        else:
            board.send("pick", pick=unescape(rng.choice(board.picks)))
        if session is None:
            session = replay(json.loads(board.save)["record"], games.load)
        session.play_all(board.moves[len(session.moves) :])
        yield board, session


@pytest.mark.parametrize("game", CURTAINED, ids=lambda game: game.id)
@pytest.mark.slow
def test_a_shared_moment_gets_the_onlookers_view_and_nobody_passes_the_screen_to_themselves(game):
    holder, curtains = None, 0
    for seed in range(3):
        for board, session in frames(game, seed, people=2):
            frame, events = board.frame, session.events[-1] if session.moves else ()
            shared = [event for event in events if event.moment and event.audience is None and event.reveals]
            private = any(event.audience and event.moment for event in events)
            if shared and not private and frame["state"] == "busy":
                assert frame["viewer"] is None
            if frame["curtain"]:
                curtains += 1
                assert frame["viewer"] is None
                assert holder != frame["asked"] or "Pass the screen" not in board.text("prompt")
            elif frame["state"] == "ready":
                holder = frame["asked"]
        holder = None
    assert curtains


def test_the_winner_of_a_fight_is_told_with_no_secret_beside_it():
    fights = {
        (board.frame["viewer"], session.position.mover == session.actors[-1])
        for seed in range(12)
        for board, session in frames(games.load("spion-und-spion"), seed, people=2)
        if board.text("prompt").startswith("The attack is with")
    }
    assert fights == {(None, True), (None, False)}


def test_the_caller_sees_the_card_before_the_curtain_falls_and_it_is_still_told_then():
    lost = [
        (board.frame["curtain"], board.frame["wait"], board.text("prompt"))
        for board, _session in frames(games.load("pferd-von-troja"), 1, people=3, steps=900)
        if "loses the turn" in board.text("prompt")
    ]
    falls = [n for n, (curtain, _wait, _said) in enumerate(lost) if curtain]
    assert falls
    for n in falls:
        (curtain, wait, told), said = lost[n - 1], lost[n][2]
        assert (curtain, wait) == (False, 1000)
        assert said.startswith(f"{told} Pass the screen to")


def test_a_private_look_cut_short_by_a_reload_is_given_again_behind_the_curtain():
    board = next(
        board
        for seed in range(9)
        for board, _session in frames(games.load("twiddeldum"), seed, people=2)
        if board.text("prompt").startswith("On top")
    )
    look, viewer = board.text("prompt"), board.frame["viewer"]
    board.open(save=board.save)
    assert (board.picks, board.frame["asked"]) == (["curtain"], viewer)
    assert look not in json.dumps(board.frame)
    board.send("pick", pick="curtain")
    assert board.text("prompt") == look


def test_a_hint_that_could_only_guess_stars_nothing():
    board = Board("baggage-claim", seats="human,easy")
    board.send("hint")
    assert board.text("guidance")
    assert "fg-hint" not in board.frame["html"]["board"]
