"""Acting out of turn, in a toy game: count to six, and whoever shouts at three wins."""

from dataclasses import dataclass, replace

from playable.core import SILENCE, Game, Position, Side, _, drawn, won_by
from playable.core.record import record_of, replay
from playable.core.session import Session
from playable.match.actions import HUMAN
from playable.present.stance import LATER, hand
from playable.scene import Palette, Scene
from tests.playable.tables import frame_of, table_at


@dataclass(frozen=True)
class Count(Position):
    count: int = 0
    shouter: int | None = None
    mover = property(lambda self: self.count % 2)

    def moves(self):
        return ["count"]

    def interruptions(self, seat):
        return [f"shout{seat}"] if self.count in (2, 3) else []

    def play(self, move):
        return Count(self.count + 1) if move == "count" else replace(self, shouter=int(move[-1]))

    def result(self):
        if self.shouter is not None:
            return won_by(self.shouter, _("Shout."))
        return drawn(_("Six.")) if self.count == 6 else None


BUTTONS = {pick: _("Go") for pick in ("count", "shout0", "shout1")}
QUIET = Game(
    "count",
    lambda _setup: Count(),
    lambda _view, _look: Scene((360, 360), Palette("#fff", "#000", "#fff"), [], buttons=BUTTONS),
    [Side(_("One"), ""), Side(_("Two"), "")],
    interruption=_("Shout!"),
)


def go_on(table, *picks):
    for pick in picks:
        table.screen.pick(pick)
        while table.screen.doing.state == "busy":
            table.advance()
    return table.match.session.moves


def test_silence_passes_with_no_prompt():
    table = table_at(Session(QUIET), [HUMAN, "easy"])
    assert 'aria-pressed="false"' in frame_of(table).as_json()["html"]["buttons"]
    assert go_on(table, "count", "count", "count") == ["count"] * 6


def test_a_raised_hand_holds_the_game_at_the_next_chance_and_the_record_replays():
    table = table_at(Session(QUIET), [HUMAN, "easy"])
    table.screen.selection.switches.add(hand(0))
    assert len(go_on(table, "count", "count")) == 3
    assert set(frame_of(table).marks.offered) == {"shout0", SILENCE}
    go_on(table, "shout0")
    assert replay(record_of(table.match.session), lambda _id: QUIET).result.winners == (0,)
    table.screen.undo()
    assert len(table.match.session.moves) == 3


def test_a_person_may_think_better_of_it():
    table = table_at(Session(QUIET), [HUMAN, "easy"])
    table.screen.selection.switches.add(hand(0))
    assert go_on(table, "count", "count", SILENCE) == ["count"] * 4


def test_a_hand_may_stay_up_for_a_later_turn():
    table = table_at(Session(QUIET), [HUMAN, HUMAN])
    table.screen.selection.switches |= {hand(0), hand(1)}
    go_on(table, "count", "count")
    assert table.screen.interrupting == 1
    assert LATER in frame_of(table).as_json()["html"]["buttons"]
    go_on(table, LATER)
    assert table.screen.asked == 0
    assert "play will wait for you" in frame_of(table).as_json()["html"]["buttons"]
    go_on(table, "count")
    assert table.screen.interrupting == 0
    assert hand(1) in table.screen.selection.switches


def test_a_computer_gets_its_word_in_before_the_person_moves():
    table = table_at(Session(replace(QUIET, bot=lambda seen, *_rest: seen.moves[-1])), [HUMAN, "hard"])
    assert go_on(table, "count") == ["count", "count", "shout1"]
