"""Set-ups, saves, records and links; a bad one is explained and changes nothing."""

import json

import pytest

from tests.playable.host.desks import Board, two_people


def refused(board, **source):
    """The message, once it is sure that the game on the board has stayed."""
    before = board.frame
    reply = board.open_file(source["file"]) if "file" in source else board.open(**source)
    assert board.send("cancel")["frame"] == before
    return reply["error"]


def record(**fields):
    return json.dumps({"format": 1, "game": "tris", "moves": []} | fields).encode()


def test_a_set_up_gives_seats_variant_options_and_who_starts():
    board = Board("auto-hop", seats=" Human,easy,hard", first="3", tiles="8")
    assert board.form == {"seats": ["hard", "human", "easy"], "players": 3, "variant": "", "tiles": 8}
    assert Board("tris", variant="wild").form["variant"] == "wild"
    assert Board("auto-hop", players="6").form["seats"] == ["human", *["medium"] * 5]


def test_drawing_lots_lets_either_player_start():
    assert {Board("tris", seed=seed, first="random").form["seats"][0] for seed in range(8)} == {
        "human",
        "medium",
    }


def test_the_same_seed_gives_the_same_game():
    first, again, other = (Board("auto-hop", seed=seed, seats="easy,easy").moves for seed in (1, 1, 2))
    assert first == again != other


def test_the_board_faces_the_person():
    def left_of_a1(seats):
        html = Board("tris", seats=seats).frame["html"]["board"]
        return float(html[: html.index('aria-label="a1')].rpartition(' x="')[2].partition('"')[0])

    assert left_of_a1("human,easy") < 100 < left_of_a1("easy,human")


@pytest.mark.parametrize(
    ("form", "message"),
    [
        ({"seats": "human,haard"}, "“haard”. Nearest: hard"),
        ({"seats": "human"}, "for 2 players, not 1"),
        ({"seats": "human,easy,easy", "players": "2"}, "2 seats, not 3"),
        ({"seats": "friend,easy"}, "no computers"),
        ({"players": "two"}, "“players” must be a number, not “two”"),
        ({"variant": "wilde"}, "“wilde”. Nearest: wild"),
        ({"first": "3"}, "from 1 to 2, not 3"),
        ({"first": "0"}, "from 1 to 2, not 0"),
        ({"seed": "-1"}, "“seed” must be a number"),
        ({"seed": "9" * 5000}, "“seed” must be a number"),
    ],
)
def test_a_bad_set_up_is_explained(form, message):
    assert message in refused(two_people("tris", "b2"), form=form)


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"", "empty"),
        (b"\x89PNG\r\n", "not a record"),
        (b"[]", "not a record"),
        (record()[:-5], "line 1"),
        (record(game="achi"), "a game of “achi”"),
        (record(moves=["b2", "a1", "b2"]), "Move 3: “b2” cannot be played. b2 is already marked."),
        (record(format=2), "format 2"),
        (b" " * 1_000_001, "1 MB"),
    ],
    ids=range(8),
)
def test_a_bad_record_is_explained(data, message):
    assert message in refused(two_people("tris", "b2"), file=data)


def test_messages_are_in_the_language_of_the_page():
    board = two_people("tris", "b2", language="it")
    assert refused(board, file=record(moves=["b2", "b2"])).startswith("Mossa 2: Non si può giocare «b2»")
    assert board.send("type", text="b2")["error"].startswith("Non si può giocare «b2»")
    assert "«first» deve" in refused(board, form={"first": "3"})


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_downloaded_record_opens_with_the_person_to_move(encoding):
    text = two_people("tris", "b2 a1 c3", variant="misere").send("download")["file"]
    board = Board("tris", seats="human,hard")
    board.open_file(text.encode(encoding))
    assert board.moves == ["b2", "a1", "c3"]
    assert board.form == {"seats": ["hard", "human"], "players": 2, "variant": "misere"}


def test_a_save_brings_back_the_same_frame():
    board = Board("achi", seats="easy,human")
    board.press(board.picks[0]).send("switch", name="worth")
    later = Board("achi")
    assert later.open(save=board.save)["frame"] == board.frame


@pytest.mark.parametrize("key", ["format", "record", "seats", "wins", "switches", "learned"])
@pytest.mark.parametrize("damage", [None, 7])
def test_a_damaged_save_is_refused(key, damage):
    board = two_people("tris", "b2")
    assert "damaged" in refused(board, save=json.dumps(json.loads(board.save) | {key: damage}))


def test_a_link_cut_or_altered_anywhere_is_refused():
    board = two_people("tris", "b2 a1")
    link = board.send("link")["link"]
    for n in range(len(link)):
        for bad in (link[:n], link[:n] + ("B" if link[n] == "A" else "A") + link[n + 1 :], link[:n] + "é"):
            assert "cut short or altered" in board.open(link=bad)["error"]
    assert "a game of “tris”" in refused(Board("achi"), link=link)


def test_two_people_play_a_whole_game_by_link():
    here, there = Board("tris", seats="human,friend"), Board("tris")
    for move in ("a1", "b1", "a2", "b2"):
        assert "then send a link" in here.text("guidance")
        here.press(move)
        assert here.text("prompt").startswith("Now send a link to")
        assert here.picks == ["all-here"]
        assert not here.can & {"hint", "resign"}
        there.open(link=here.send("link")["link"], saves={"mine": there.save})
        assert "undo" not in there.can
        here, there = there, here
    assert here.press("a3").text("prompt").startswith("You win!")
    assert here.text("buttons") == "Copy the link"
    there.open(link=here.send("link")["link"], saves={"mine": there.save})
    assert there.text("prompt").startswith("Blue wins.")
    assert there.text("seats") == "Blue by link Red you"


def test_a_game_by_link_survives_a_reload_and_a_rematch():
    board = Board("tris", seats="human,friend").press("b2")
    waiting = board.frame
    assert board.open(save=board.save)["frame"] == waiting
    board.send("undo")
    board.send("resign")
    friend = Board("tris")
    friend.open(link=board.send("link")["link"])
    assert friend.text("prompt") == "Red wins. Blue resigns."
    board.send("rematch")
    assert (board.form["seats"], board.picks) == (["friend", "human"], ["all-here"])


def test_a_game_by_link_can_go_on_at_one_screen():
    assert Board("tris", seats="human,friend").press("b2", "all-here", "a1").moves == ["b2", "a1"]


def test_a_game_with_secrets_cannot_be_played_by_link():
    assert "secrets" in refused(Board("hols-der-geier"), form={"seats": "human,friend"})


def test_an_unfinished_game_from_a_players_file_can_be_looked_through_and_played_on():
    board = Board("othello", seats="human,human")
    board.open_file(b"f5d6c3")
    assert "review" in board.can
    board.send("seek", move=1)
    assert (board.picks, len(board.frame["log"]), len(board.moves)) == ([], 1, 3)
    board.send("seek", move=3)
    assert board.picks
    board.send("seek", move=1)
    board.send("resume")
    assert board.press("f6").moves == ["f5", "f6"]


def test_the_rematch_of_an_old_game_has_todays_rules():
    board = Board("drop-everything")
    board.open(record={"format": 1, "game": "drop-everything", "moves": [], "resigned": 0})
    board.send("rematch")
    assert json.loads(board.save)["record"]["rules"] == 2
