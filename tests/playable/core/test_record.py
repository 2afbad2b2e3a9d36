import json
import zlib

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from playable import games
from playable.core import InputError, link
from playable.core.errors import RecordError
from playable.core.record import KEYS, MAX_BYTES, MAX_MOVES, record_of, replay
from playable.formats.files import chosen, games_in
from tests.playable.playing import played

RECORD = {"format": 1, "game": "achi", "variant": None, "players": 2, "moves": ["b2", "a1"]}
ANY_JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=8),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(["position", "x"]), inner),
    max_leaves=5,
)


def opened(data):
    return chosen(games_in(data, (), lambda record: replay(record, games.load)), 1)


def test_a_record_has_the_published_shape():
    assert record_of(played("achi", "b2 a1")) == RECORD


def test_a_set_up_and_a_resignation_are_recorded():
    session = played("auto-hop", "roll 4", players=3, tiles=2)
    session.resign(1)
    again = replay(record_of(session), games.load)
    assert (again.setup, again.moves, again.result) == (session.setup, session.moves, session.result)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
def test_a_record_opens_as_editors_save_it(encoding):
    text = json.dumps(RECORD, indent="\t").replace("\n", "\r\n") + "\r\n"
    assert opened(text.encode(encoding)).moves == ["b2", "a1"]


def test_a_record_typed_by_hand_opens():
    typed = {"format": 1.0, "game": " Achi", "players": "2", "moves": ["B2", "a1"], "name": "Christmas"}
    assert record_of(opened(json.dumps(typed).encode())) == RECORD


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"format": 2}, "format 2"),
        ({"format": None}, "lacks “format”"),
        ({"moves": "b2 a1"}, "“moves” must be a list"),
        ({"moves": ["b2", ["a1"]]}, "Move 2 of the record"),
        ({"moves": ["b2", "a1", "a1"]}, "Move 3: “a1”"),
        ({"moves": ["b2"] * (MAX_MOVES + 1)}, "limit of 20000 moves"),
        ({"players": True}, "“players” must be a whole number"),
        ({"varient": "wild"}, "no “varient”"),
        ({"rules": 2}, "rules 2"),
        ({"resigned": 2}, "must name a seat"),
    ],
)
def test_a_faulty_record_is_explained(changes, message):
    with pytest.raises(InputError, match=message):
        opened(json.dumps(RECORD | changes).encode())


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"", "empty"),
        (b'{"format": 1,\n "game": ', "line 2"),
        (b"[]", "JSON object"),
        (b'{"moves": [], "moves": []}', "twice"),
        (b"[" * 500_000, "not a record"),
        (b" " * (MAX_BYTES + 1), "limit of 1 MB"),
    ],
    ids=range(6),
)
def test_a_file_that_is_no_record_is_explained(data, message):
    with pytest.raises(RecordError, match=message):
        opened(data)


@settings(derandomize=True, max_examples=300, deadline=None, database=None)
@given(st.dictionaries(st.sampled_from(sorted(KEYS)), ANY_JSON, max_size=2))
def test_any_values_give_a_game_or_a_clear_error(changes):
    try:
        outcome = opened(json.dumps(RECORD | changes).encode()).game.id
    except InputError as error:
        outcome = str(error)
    assert 0 < len(outcome) < 300


def test_a_link_that_is_cut_or_altered_anywhere_is_refused():
    code = link.pack(RECORD)
    assert link.unpack(code) == RECORD
    for at, char in enumerate(code):
        for damaged in (
            code[:at],
            code[:at] + ("B" if char == "A" else "A") + code[at + 1 :],
            f"{code[:at]}é",
        ):
            with pytest.raises(RecordError, match="cut short or altered"):
                link.unpack(damaged)


@pytest.mark.parametrize(
    "added",
    [
        ".",
        "...",
        ").",
        "!?",
        "],",
        '"',
        "'",
        ">",
        "»",
        "”.",
        "…",
        "。",
        "_",
        "*",
        "--",
        " ",
        "_.",
        "%22",
        "%3E.",
        "%C2%BB",
        "%E2%80%9D%2C",
        "%29",
        "%20",
        "%0A",
        "%2522",
        "%F0%9F%99%82",
    ],
)
def test_a_link_opens_with_the_punctuation_that_a_message_adds_but_not_if_it_is_also_cut(added):
    code = link.pack(RECORD)
    assert link.unpack(code + added) == RECORD
    for damaged in (code[:-2] + added, code + "A" + added, code + added + "A", code + added + "%41"):
        with pytest.raises(RecordError, match="cut short or altered"):
            link.unpack(damaged)


def test_a_link_cannot_swell_past_the_limit_of_a_record():
    with pytest.raises(RecordError, match="limit of 1 MB"):
        link.unpack(link._spell(zlib.compress(b" " * 20 * MAX_BYTES, wbits=-15)))
