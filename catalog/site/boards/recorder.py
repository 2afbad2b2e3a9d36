"""A lesson as all the frames that its learner can be shown, and the presses that lead from one to another."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from catalog.model import Language, Lesson, Words
from catalog.model.lesson import Place
from catalog.runtime.strings import game_translations
from catalog.site.boards.cells import Cell, Drawing
from catalog.site.boards.strings import widget_translations
from playable.core import CHANCE, TICK, Move, Pick, Text, _
from playable.core.notation import split_moves
from playable.core.text import Voice
from playable.host.table import Table
from playable.match.lesson import LessonDirector, Line
from playable.match.sight import Ways
from playable.present.frame import Frame
from playable.present.stance import AGAIN, Doing, Selection, hand
from playable.present.words import told
from playable.scene.art import escape, tag
from playable.scene.svg import spots_of

NEXT: Pick = "next"
MOST_STEMS = 24  # half-made wrong moves that are drawn at one decision; any other is refused at once
TICK_WAIT = 450  # milliseconds

Stem = tuple[Pick, ...]


class Recording:
    def __init__(self, lesson: Lesson, language: Language) -> None:
        self.lesson, self.language = lesson, language
        self.translations = game_translations(lesson.game, language)
        self.say = Voice(widget_translations(language))
        self.cells: list[Cell] = []
        self.steps: list[int] = []  # each step's first cell
        # Backwards, so that each step knows where it leads.
        for number, place in reversed(list(enumerate(lesson.places()))):
            step = _Step(self, number, place)
            self.steps.insert(0, step.record())

    def add(self, cell: Cell) -> int:
        self.cells.append(cell)
        return len(self.cells) - 1


class _Step:
    """Each method that returns a cell's number leaves the game where it found it."""

    def __init__(self, recording: Recording, number: int, place: Place) -> None:
        self._out, self._number, self._place = recording, number, place
        self._step = step = recording.lesson.steps[number]
        self._challenge = recording.lesson.is_challenge(number)
        self._learner = place.opening.seat - 1
        self._session = session = place.opening.session(recording.lesson.game)
        session.play_all(place.moves)
        self._start = len(session.moves)
        self._right = [self._line(line) for line in (step.play, *step.also)]
        slips = [self._line(slip.play) for slip in step.slips]
        self._slips = {_moves(line): slip.why for line, slip in zip(slips, step.slips, strict=True)}
        self._caption = self._words(step.say)
        self._director = LessonDirector(
            session, self._learner, [*self._right, *slips], _verbatim(self._caption)
        )
        self._table = Table(self._director.match())
        self._screen = self._table.screen
        self._screen.selection.switches = set(place.opening.switch.split())
        self._drawing = Drawing(
            number + 1, self._heading(), step.light.split(), self._start, place.unseen, self._challenge
        )
        self._after: dict[tuple[Move, ...], int] = {}

    def _line(self, moves: str) -> Line:
        self._session.play_all(split_moves(moves))
        line = list(zip(self._session.actors, self._session.moves, strict=True))
        self._session.rewind(self._start)
        return line

    def record(self) -> int:
        step = self._step
        asked_first = not step.choices and self._director.following and not self._director.lead()
        onward = self._onward()
        if asked_first:
            return onward
        if not step.choices:
            label = _("Watch") if _anyone_moves(self._right[0][self._start :]) else _("Next")
            return self._waiting(self._frame(), self._caption, {NEXT: (self._out.say(label), onward)})
        answers = {f"answer-{n}": choice for n, choice in enumerate(step.choices, 1)}
        right = {pick: (self._words(it.say), onward) for pick, it in answers.items() if not it.why}
        helped = self._waiting(self._frame(), self._caption, right)
        every = {pick: (self._words(it.say), onward) for pick, it in answers.items()}
        number = self._waiting(self._frame(), self._caption, every)
        cell = self._out.cells[number]
        cell.misses = {pick: self._words(it.why) for pick, it in answers.items() if it.why}
        cell.picks, cell.root, cell.help = dict.fromkeys(right, onward), number, helped
        return number

    # What follows by itself

    def _onward(self, move: Move | None = None) -> int:
        """This move of the learner's, if any; all that follows it; and then whatever waits for them."""
        before, shown, held = len(self._session.moves), [], None
        if (key := (*self._session.moves, *filter(None, [move]))) in self._after:
            return self._after[key]
        if move:
            with self._asking(()):
                self._screen.play(move)
        elif self._screen.doing is Doing.SHOWING:
            self._table.advance()
        while self._screen.doing is Doing.SHOWING:
            frame = self._frame()
            held = frame if self._screen.showing.beat is not None and frame.sight.witnessed[-1] else held
            cell = self._drawing.cell(frame)
            if self._session.moves[self._screen.showing.moves - 1] == TICK:
                cell.frame["wait"] = max(cell.frame["wait"], TICK_WAIT)
            if not told(frame.sight):  # ticks and deals have no words of their own
                cell.frame["html"]["prompt"] = escape(self._caption)
            shown.append(cell)
            self._table.advance()
        number = self._decision() if self._director.following else self._closing(held)
        for cell in reversed(shown):
            cell.next = number
            number = self._out.add(cell)
        self._table.match.rewind(before)
        self._screen.follow_rewinds()
        self._after[key] = number
        return number

    def _closing(self, held: Frame | None) -> int:
        """A line has been played to its end."""
        step, out, played = self._step, self._out, tuple(self._session.moves)
        if why := self._slips.get(played):
            return self._waiting(self._frame(), self._words(why), {AGAIN: (out.say(_("Try again")), -1)})
        frame = held if step.hold and held else self._frame()
        if not out.steps:
            number = self._waiting(
                frame, self._words(step.then) if step.then else out.say(_("Well done!")), {}
            )
            out.cells[number].step, out.cells[number].heading = 0, out.say(_("You have learned the game"))
            out.cells[number].frame["state"] = "over"
            return number
        following = out.lesson.steps[self._number + 1]
        leaves = following.anew or following.jump or played != _moves(self._right[0])
        if not (step.then or (leaves and step.play)):
            return out.steps[0]
        said = self._words(step.then) if step.then else out.say(_("Done."))
        return self._waiting(frame, said, {NEXT: (out.say(_("Next")), out.steps[0])})

    # What waits for the learner

    def _decision(self) -> int:
        position, game = self._session.position, self._session.game
        raises = game.interruption if position.mover != self._learner and not position.racing else None
        guided = self._choosing((), {}, unaided=False)
        number = self._choosing((), {}, unaided=True, help=guided) if self._challenge else guided
        if raises:  # as in a real game, the standing button comes first
            frame = self._frame()
            return self._waiting(frame, self._caption, {hand(self._learner): (frame.voice(raises), number)})
        return number

    def _choosing(self, stem: Stem, known: dict[Stem, int], unaided: bool, help: int | None = None) -> int:
        """The cell at which these picks have been made, and all those of the same decision."""
        if stem in known:
            return known[stem]
        with self._asking(stem):
            free = frame = self._without_strips(self._frame())
        if not unaided:  # a slip is no part of the way that is shown
            right = self._right_moves()
            frame = self._offering(free, {way: it for way, it in free.stance.ways.items() if it in right})
        ways, marks = frame.stance.ways, frame.marks
        cell = self._drawing.cell(frame, self._caption, () if unaided else marks.offered)
        number = known[stem] = self._out.add(cell)
        cell.root, cell.help, written = known[()], help, {move for _seat, move in self._director.following}
        wrong = self._words(self._step.wrong) if self._step.wrong else None
        for pick in dict.fromkeys([*marks.offered, *sorted(marks.instead), *stem]):
            picks = (*stem, pick) if pick in marks.offered else _instead(stem, pick)
            leads = any(move in written for way, move in ways.items() if way[: len(picks)] == picks)
            if picks in ways and leads:
                cell.picks[pick] = self._onward(ways[picks])
            elif picks not in ways and (leads or picks in known or len(known) < MOST_STEMS):
                cell.picks[pick] = self._choosing(picks, known, unaided, help)
            else:
                cell.misses[pick] = wrong or self._out.say(
                    _("That is allowed, but it is not the answer. Try again.")
                )
        cell.otherwise = self._out.say(
            _("That cannot be played now.") if unaided else _("Press what is lit.")
        )
        cell.reasons = self._reasons(free, wrong, cell)
        return number

    @contextmanager
    def _asking(self, stem: Stem) -> Iterator[None]:
        """Out of turn, the learner's hand is up meanwhile."""
        screen, position = self._screen, self._session.position
        raised = {hand(self._learner)} if position.mover != self._learner and not position.racing else set()
        switches = screen.selection.switches
        screen.selection = Selection(stem, switches=switches | raised)
        yield
        screen.selection = Selection(switches=switches)

    def _offering(self, frame: Frame, ways: Ways) -> Frame:
        return Frame(frame.sight, replace(frame.stance, ways=ways), self._out.translations)

    def _without_strips(self, frame: Frame) -> Frame:
        """A lesson shows none, so in a race it offers only what can be pressed on the board."""
        if not self._session.position.racing:
            return frame
        drawn = {first.pick for first, *_others in spots_of(frame.scene)}
        return self._offering(frame, {way: it for way, it in frame.stance.ways.items() if way[0] in drawn})

    def _right_moves(self) -> set[Move]:
        played = tuple(self._session.moves)
        right = {line[len(played)][1] for line in self._right if _moves(line)[:-1][: len(played)] == played}
        return right or {move for _seat, move in self._director.following}

    def _reasons(self, free: Frame, wrong: str | None, cell: Cell) -> dict[str, str]:
        """A real game would take some of these presses, and has its own words for refusing others."""
        reasons, refusal = {}, free.scene.refusal
        allowed = wrong or self._out.say(_("You could play that, but this step asks for what is lit."))
        for first, *_others in spots_of(free.scene):
            if first.pick in cell.picks or first.pick in cell.misses:
                continue
            if first.pick in free.marks.offered or first.pick in free.marks.instead:
                reasons[first.id] = allowed
            elif reason := (refusal and refusal(first)) or first.tip:
                reasons[first.id] = free.voice(reason)
        return reasons

    def _waiting(self, frame: Frame, caption: str, buttons: dict[Pick, tuple[str, int]]) -> int:
        """Nothing on the board is on offer. Each button has a label, and leads to a cell or, by -1, back."""
        cell = self._drawing.cell(self._offering(frame, {}), caption)
        cell.frame["html"]["buttons"] = "".join(
            tag("button", escape(label), type="button", data_pick=pick)
            for pick, (label, _to) in buttons.items()
        )
        cell.picks = {pick: to for pick, (_label, to) in buttons.items()}
        cell.otherwise = self._out.say(_("For now, just look. Go on with the button."))
        return self._out.add(cell)

    def _frame(self) -> Frame:
        return self._screen.frame(self._out.translations)

    def _heading(self) -> str:
        step, steps = self._step, len(self._out.lesson.steps)
        parts = [_("Step {n} of {total}", n=self._number + 1, total=steps)]
        passed_over = self._right[0][self._start - len(split_moves(step.jump)) : self._start]
        if self._number and (step.anew or _anyone_moves(passed_over)):
            parts.append(_("In another game") if step.anew else _("Further on in the game"))
        if self._number + 1 == steps:
            parts.append(_("Your challenge"))
        elif self._challenge:
            parts.append(_("On your own"))
        return " · ".join(map(self._out.say, parts))

    def _words(self, words: Words) -> str:
        return words.said(self._out.language)


def _instead(stem: Stem, pick: Pick) -> Stem:
    """As at a screen, a pick that cannot come next takes back as far as itself, or begins another move."""
    return stem[: stem.index(pick)] if pick in stem else (pick,)


def _moves(line: Line) -> tuple[Move, ...]:
    return tuple(move for _seat, move in line)


def _anyone_moves(line: Line) -> bool:
    return any(seat != CHANCE for seat, _move in line)


def _verbatim(words: str) -> Text:
    return Text("{words}", (("words", words),))
