"""What the page shows of a table. Only the viewer's own knowledge goes in."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from playable.core import CHANCE, PASS, SILENCE, WAIT, Event, Pick, Text, Who, _, ngettext
from playable.core.position import DRAW
from playable.core.text import Value, Voice
from playable.core.worth import Worth
from playable.scene import Item, Look, Scene
from playable.scene.art import escape, tag
from playable.scene.marks import Marks, say_worth
from playable.scene.svg import render
from playable.web.analysis import could_do_better, is_solved, worths_at
from playable.web.race import START
from playable.web.strips import MUTE, race_json
from playable.web.table import ALL_HERE, CURTAIN, HUMAN, LATER, Table, hand

Translations = Mapping[str, Sequence[str]]

WORTH = "worth"
LOG_LINES = 300
LEVELS = {
    "random": _("random"),
    "easy": _("easy"),
    "medium": _("medium"),
    "hard": _("hard"),
}


class Frame:
    """One look at a table: the scene, its marks and the words round it."""

    appraises = True  # offers the worth of each move, where it is known

    def __init__(self, table: Table, translations: Translations) -> None:
        self.table = table
        self.session = table.session
        self.sides = self.session.game.sides_at(self.session.setup)
        self.voice = Voice(translations, [side.name for side in self.sides])
        look = Look(table.viewer, table.chosen, frozenset(table.switches), table.interrupting)
        look = replace(look, hint=table.hint, solved=frozenset(table.solved))
        self.scene: Scene = self.session.game.picture(table.shown.view(table.viewer), look)
        self.switches = table.switches | ({WORTH} if table.explaining else set())
        self.witnessed = table.witnessed()
        self.ways = table.ways()
        self.marks = self._marks()

    def as_json(self) -> dict[str, Any]:
        table = self.table
        latest = self.witnessed[-1][-1:] if self.witnessed else ()
        wait = latest[0].pause if latest else 0
        return {
            "state": table.state,
            "wait": wait,
            "asked": table.asked if table.state == "ready" else None,
            "viewer": table.viewer,
            "stems": sorted({way[0] for way in self.ways if len(way) > 1}),
            "chosen": table.chosen,
            "curtain": table.curtain_down,
            "fleeting": table.state == "busy" and any(event.fleeting for event in self._told()[-1:]),
            "html": {
                "board": render(self.scene, self.voice, _("The board"), self.marks, live=True),
                "seats": self._seats(),
                "prompt": escape(self.voice(self.prompt())),
                "lesson": escape(self.voice(self.lesson() or "")),
                "buttons": self._buttons(),
                "switches": self._switches(),
            },
            "log": table.scribe.written(self.log()[-LOG_LINES:], self.voice),
            "can": self._abilities(),
            "cursor": len(self.session.moves) if table.cursor is None else table.cursor,
            "moves": len(self.session.moves),
        } | (race_json(self, table.race, wait) if table.race else {})

    def log(self) -> list[Text]:
        events = (event for during in self.witnessed for event in during)
        return [event.text for event in events if event.text and not event.fleeting]

    def _told(self) -> list[Event]:
        """The latest events that have words."""
        return [event for during in self.witnessed[-2:] for event in during if event.text]

    def prompt(self) -> Text:
        table, mover = self.table, self.table.asked
        if table.cursor is not None:
            return _("After move {n} of {total}.", n=table.cursor, total=len(self.session.moves))
        if table.state == "over":
            return self._verdict()
        if (race := table.at_race) and race.stopped:
            return _("The race is paused.") if self.session.moves else self.scene.prompt or _("Ready?")
        if race and race.open and self.scene.prompt:
            return self.scene.prompt
        if table.curtain_down:
            return self._hand_over()
        if table.awaiting_link:
            return _("Now send a link to {who}, and open the one that comes back.", who=self._called(mover))
        if table.asking:
            prompt = self.scene.prompt or _("Your move.")
            several = len(table.present) > 1
            return _("{who}: {holding}", who=self._called(mover), holding=prompt) if several else prompt
        latest = [event.text for event in self._told() if event.text]
        if table.race and not latest:  # ticks and deals say nothing, however many there are
            latest = self.log()
        if table.beat is None and mover != CHANCE and self.session.game.pure:
            return _("{who} is thinking…", who=Who(mover))
        return latest[-1] if latest else _("The game begins.")

    def _hand_over(self) -> Text:
        """What has just come out stays on show, for those who were looking away."""
        seat = self.table.asked
        if seat == self.table.holder:
            call = _("{who} again: the others look away.", who=self._called(seat))
        else:
            call = _("Pass the screen to {who}.", who=self._called(seat))
        latest = self.witnessed[-1] if self.witnessed else ()
        news = [event.text for event in latest if event.reveals and event.text and not event.fleeting]
        return _("{headline} {reason}", headline=news[-1], reason=call) if news else call

    def _called(self, seat: int) -> Value:
        """A side, and the name of the person who plays it, if they gave one."""
        name = self.table.names[seat]
        named = isinstance(name, str) and self.table.seats[seat] == HUMAN
        return _("{name} ({who})", name=name, who=Who(seat)) if named else Who(seat)

    def lesson(self) -> Text | None:
        table, lesson = self.table, self.scene.lesson
        if table.hint and self.scene.advice:
            return self.scene.advice
        if table.hint:
            worth = worths_at(self.session, len(self.session.moves)).get(table.hint)
            if worth:
                return _("Hint: {move}, which {worth}.", move=table.hint, worth=say_worth(worth))
            if re.search("[a-z]{3}", table.hint):  # a word of the notation, which is not translated
                return _("Hint: follow the star. It is an estimate, not a proof.")
            return _("Hint: {move}. It is an estimate, not a proof.", move=table.hint)
        if table.race:  # there is no time to read it while it is new
            return None if table.state == "over" else lesson
        if not table.asking:
            return None
        lesson = lesson if lesson and lesson.message not in table.learned else None
        if lesson:
            table.reading.add(lesson.message)
        if table.away:
            how = _("You are {who}, playing by link: move, then send a link.", who=Who(table.shown.mover))
            return _("{headline} {reason}", headline=how, reason=lesson) if lesson else how
        return lesson

    def _verdict(self) -> Text:
        result, people = self.session.result, self.table.claimants
        assert result
        level = tuple(self._called(seat) for seat, score in enumerate(result.scores) if score == DRAW)
        if self.session.game.puzzles:
            headline = _("Solved!") if result.winners else _("Not solved.")
        elif self.session.game.together:
            headline = _("You win together!") if result.winners else _("The game is lost.")
        elif len(people) == 1 and people[0] in result.winners:
            headline = _("You win!")
        elif result.winners:
            winners = tuple(map(self._called, result.winners))
            headline = ngettext("{who} wins.", "{who} win.", len(winners), who=winners)
        elif len(level) == len(result.scores):
            headline = _("A draw.")
        else:
            headline = _("{who} share first place.", who=level) if level else _("The game is lost.")
        return _("{headline} {reason}", headline=headline, reason=result.reason)

    def _marks(self) -> Marks:
        table, depth = self.table, len(self.table.chosen)
        return Marks(
            offered=dict.fromkeys(way[depth] for way in self.ways if way[:depth] == table.chosen),
            instead={way[0] for way in self.ways} if depth else (),
            chosen=table.chosen,
            last=_last_spots(self.witnessed),
            hint=self.session.position.picks(table.hint)[depth : self.scene.starred] if table.hint else (),
            worth=self._worths(),
        )

    def _worths(self) -> dict[Pick, Worth]:
        """For each next pick, the best that can be made of it."""
        table, depth = self.table, len(self.table.chosen)
        if WORTH not in self.switches or not (table.asking or table.cursor is not None):
            return {}
        worths = worths_at(self.session, len(self.session.moves) if table.cursor is None else table.cursor)
        best_last = sorted(worths.items(), key=lambda pair: pair[1].rank)
        ways = ((table.shown.picks(move), worth) for move, worth in best_last)
        return {way[depth]: worth for way, worth in ways if way[:depth] == table.chosen}

    def _seats(self) -> str:
        table, result = self.table, self.session.result
        over = table.state == "over" and table.cursor is None
        turn = self._turn()
        scores = [*self.scene.scores, *[""] * len(self.sides)]
        html = ""
        for seat, (side, wins) in enumerate(zip(self.sides, table.tally(), strict=True)):
            badge = tag(
                "svg", side.badge, viewBox="-21 -21 42 42", aria_hidden="true", stroke_linecap="round"
            )
            name = self._span("name", side.name) + self._span("player", self._player(seat))
            won = (
                self._span("wins", ngettext("{n} win", "{n} wins", wins)) if wins and any(table.wins) else ""
            )
            html += tag(
                "li",
                badge + tag("span", name + self._span("score", scores[seat]) + won),
                aria_current="true" if seat == turn and not over else None,
                data_won="" if over and result and seat in result.winners else None,
            )
        return html

    def _turn(self) -> int:
        """Whose turn it is. While chance moves, it is still the turn of whoever set it off."""
        positions = self.session.positions[: None if self.table.cursor is None else self.table.cursor + 1]
        if self.table.beat is not None:
            positions = positions[:-1]
        if self.table.race:
            return positions[-1].mover
        return next((position.mover for position in reversed(positions) if position.mover != CHANCE), CHANCE)

    def _player(self, seat: int) -> Value:
        """People change colour at a rematch, so each keeps a name or a number."""
        table, name = self.table, self.table.names[seat]
        if table.unclaimed:
            return ""
        if table.seats[seat] != HUMAN:
            return LEVELS[table.seats[seat]] if self.session.game.choices else _("computer")
        if isinstance(name, str):
            return name
        if seat in table.away:
            return _("by link")
        return _("you") if table.present == [seat] else _("person {n}", n=name)

    def _span(self, part: str, words: Any) -> str:
        return tag("span", escape(self.voice(words)), class_=f"fg-{part}")

    def buttons(self) -> dict[Pick, Text]:
        """The picks on offer that have no object on the table."""
        if self.table.curtain_down:
            return {CURTAIN: _("I am {who}: show my side", who=self._called(self.table.asked))}
        if self.table.awaiting_link:
            return {ALL_HERE: _("Play every side here")}
        if race := self.table.at_race:
            if race.stopped:
                return {START: _("Go on") if self.session.moves else _("Start the race")}
            return {WAIT: self.scene.buttons[WAIT]} if race.may_wait and WAIT in self.scene.buttons else {}
        objects = {item.pick for item in self.scene.items if isinstance(item, Item)}
        labels = {PASS: _("Pass"), SILENCE: _("Never mind"), **self.scene.buttons}
        return {pick: labels[pick] for pick in self.marks.offered if pick not in objects}

    def _buttons(self) -> str:
        table, html = self.table, ""
        if table.awaiting_link or (table.away and table.state == "over"):
            html += tag("button", escape(self.voice(_("Copy the link"))), type="button", data_do="link")
        buttons = self.buttons()
        beside = "fg-beside" if any(pick not in buttons for pick in self.marks.offered) else None
        for pick, label in buttons.items():
            words = self.voice(label) + (" ★" if pick in self.marks.hint else "")
            if worth := self.marks.worth.get(pick):
                words += f" ({self.voice(say_worth(worth))})"
            html += tag("button", escape(words), type="button", class_=beside, data_pick=pick)
        # Beside a choice of answers, a standing button would pass for one more.
        return html + self._bide_button() + (self._standing_buttons() if len(buttons) < 2 else "")

    def _bide_button(self) -> str:
        """It is no move, so it is not among the picks on offer."""
        if self.table.interrupting is None or not self.table.asking:
            return ""
        return tag("button", escape(self.voice(_("Ask me next turn"))), type="button", data_repick=LATER)

    def _standing_buttons(self) -> str:
        """Pressed at any time, one holds the game at that person's next chance to interrupt."""
        table, label = self.table, self.session.game.interruption
        if label is None or table.state == "over" or table.curtain_down or table.interrupting is not None:
            return ""
        html = ""
        for seat in filter(table.shown.may_raise_hand, table.present):
            words = label if len(table.present) == 1 else _("{who}: {holding}", who=Who(seat), holding=label)
            up = str(hand(seat) in table.switches).lower()
            if hand(seat) in table.switches:
                words = _("{action} (play will wait for you)", action=words)
            html += tag(
                "button", escape(self.voice(words)), type="button", aria_pressed=up, data_switch=hand(seat)
            )
        return html

    def _switches(self) -> str:
        switches = dict(self.scene.switches)
        if self.scene.recital:
            switches[MUTE] = _("Do not read aloud")
        if self.appraises and is_solved(self.session):
            switches[WORTH] = _("Show what each move is worth")
        legend = _("With perfect play ▲ wins, ■ draws and ▼ loses; the number counts both sides’ moves.")
        explained = WORTH in switches and WORTH in self.switches
        return "".join(
            tag(
                "button",
                escape(self.voice(label)),
                type="button",
                role="switch",
                aria_checked=str(name in self.switches).lower(),
                data_switch=name,
            )
            for name, label in switches.items()
        ) + (self._span("legend", legend) if explained else "")

    def _abilities(self) -> dict[str, bool]:
        table, game = self.table, self.session.game
        over = table.state == "over"
        return {
            "undo": table.can_undo,
            "hint": table.asking and game.choices,
            "resign": table.can_resign,
            "pause": table.race is not None and not (table.race.paused or over),
            "over": over,
            "playing": not over,
            "download": over or not game.secrets,
            "link": game.by_link,
            "review": table.reviewable,
            "resume": table.cursor is not None,
            "mistake": over
            and is_solved(self.session)
            and could_do_better(self.session, table.claimants) is not None,
        }


def _last_spots(witnessed: Sequence[Sequence[Event]]) -> set[Pick]:
    marked = ({spot for event in during for spot in event.spots} for during in reversed(witnessed))
    return next(filter(None, marked), set())
