"""Nothing happens unseen, and no press is silent."""

import re

from tests.playable.host.desks import Board, two_people


def news(board):
    """Each turn's line."""
    return [re.sub("<[^>]*>", "", line) for line in re.findall("<li>(.*?)</li>", board.frame["html"]["news"])]


def weights(board):
    return {
        text: int(weight) for weight, text in re.findall(r'weight="(\d)">(.*?)<', board.frame["html"]["news"])
    }


def test_what_happened_since_my_last_move_stays_with_a_line_for_each_turn():
    board = Board("auto-hop", seats="human,easy,easy").press("roll")
    told = len(board.frame["log"])
    assert [line.split()[0] for line in news(board)] == ["Red", "Blue", "Yellow"]
    assert " ".join(news(board)) == " ".join(board.frame["log"])
    board.press("roll")
    assert " ".join(news(board)) == " ".join(board.frame["log"][told:])


def test_the_news_stays_while_a_move_is_only_being_chosen():
    board = two_people("pogo", "a1 a2")
    before = news(board)
    assert before == board.frame["log"]
    assert news(board.press("a3")) == before


def test_each_person_at_one_screen_hears_of_all_since_their_own_move():
    board = two_people("tris", "a1 b1 c1")
    assert news(board) == board.frame["log"][1:]


def test_what_came_out_outweighs_the_routine():
    board = Board("hols-der-geier", seats="human,easy").press("1")
    first, *_middle, last = weights(board).items()
    assert first[0].startswith("Bids:")
    assert first[1] > last[1]


def test_the_sentence_in_the_prompt_is_not_also_in_the_news():
    board = Board("auto-hop", quick=False, seats="human,easy")
    board.send("pick", pick="roll")
    while not board.frame["log"]:
        board.send("advance")
    assert (board.text("prompt"), news(board)) == (board.frame["log"][-1], [])


def test_the_last_turns_can_be_shown_again_and_the_game_is_untouched():
    board = Board("auto-hop", quick=False, seats="human,easy")
    assert "again" not in board.can
    board.press("roll")
    frame, save = board.frame, board.save
    board.send("again")
    assert (board.frame["state"], board.frame["log"], board.frame["moves"]) == ("busy", [], frame["moves"])
    assert (board.settle().frame, board.save) == (frame, save)


def test_what_was_only_glimpsed_is_not_shown_again():
    board = Board("baggage-claim", quick=False, seats="human,easy")
    frame = board.press(board.picks[0]).frame
    assert "again" not in board.can
    assert board.send("again")["frame"] == frame


def test_a_press_on_what_is_not_on_offer_is_told_why_and_changes_nothing():
    board = two_people("pogo", "a1")
    frame = board.frame
    assert "fewer on a1" in board.send("touch", spot="cell-b3")["notice"]
    assert board.send("touch", spot=None)["notice"] == "Press something that is marked, or Cancel."
    assert board.send("touch", spot="nonsense")["notice"] == "Press something that is marked, or Cancel."
    assert board.frame == frame
    assert two_people("tris", "a1 b1 a2 b2 a3").send("touch", spot="cell-c3")["notice"] == "The game is over."


def test_deep_in_a_move_only_what_is_chosen_can_be_changed_and_a_step_at_a_time():
    board = two_people("pogo", "a1 b1 a3 a2 b1 b2")
    assert (board.frame["chosen"], "cancel" in board.can) == (["b1", "b2"], True)
    assert re.findall('data-repick="(.*?)"', board.frame["html"]["board"]) == ["b2", "b1"]
    assert board.send("pick", pick="b2")["frame"]["chosen"] == ["b1"]


def test_the_reckoning_comes_with_the_end_and_not_before_it():
    board = Board("hols-der-geier", seats="human,easy,easy").press("15")
    assert not board.text("ending")
    totals = [
        int(total.replace("−", "-")) for total in re.findall(r"has (−?\d+):", board.finish().text("ending"))
    ]
    assert (len(totals), totals[0]) == (3, max(totals))
    assert not board.send("seek", move=3)["frame"]["html"]["ending"]
