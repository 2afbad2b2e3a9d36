"""An entry's lesson.yaml. Each step is replayed, and a fault names the step."""

from collections.abc import Iterator
from pathlib import Path

from catalog.model import LANGUAGES, Entry, Lesson, Words, limits
from catalog.model.lesson import Place, Script, Step
from catalog.model.lights import named, place_of
from catalog.reading.faults import Fault, did_you_mean, noting
from catalog.reading.folders import FACTS, LESSON
from catalog.reading.validation import validated
from catalog.reading.vocabulary import Vocabulary
from catalog.reading.yamlfile import Where, read_yaml
from playable.core import Seat
from playable.core.errors import InputError, nearest, quoted
from playable.core.notation import split_moves
from playable.core.session import Session

Flaw = tuple[Where, str, str]  # a place within a step, the cause and a suggestion


def read_lesson(
    folder: Path, entry: Entry, vocabulary: Vocabulary, faults: list[Fault], *, played: bool
) -> Lesson | None:
    """With `played`, only one that holds from its first step to its last."""
    if not (folder / LESSON).exists():
        return None
    with noting(faults):
        document = read_yaml(folder / LESSON, limits.LESSON_BYTES)
        script = validated(Script, document.fields, document)
        if not entry.playable:
            cause = f"a lesson is played by the game's rules, and “{entry.id}” is not playable"
            document.refuse((), cause, "Remove this file.")
        lesson = Lesson(game=entry.id, **dict(script)) if script and entry.playable else None
        for where, cause, suggestion in _flaws(lesson, entry, vocabulary) if lesson and played else ():
            document.refuse(where, cause, suggestion)
        faults += document.faults
        return None if document.faults else lesson
    return None


def _flaws(lesson: Lesson, entry: Entry, vocabulary: Vocabulary) -> Iterator[Flaw]:
    session: Session | None = None
    for number, (step, place) in enumerate(zip(lesson.steps, lesson.places(), strict=True)):
        found = [*_miswordings(step), *_misnamings(step, entry, vocabulary), *_misuses(lesson, number)]
        where: Where = ("steps", number, "anew") if step.anew else ("start",)
        try:
            if step.anew or not number:
                session = None
                opened = place.opening.session(lesson.game)
                if place.opening.seat > opened.setup.players:
                    raise InputError(f"there is no seat {place.opening.seat}")
                opened.play_all(split_moves(place.opening.moves))
                session = opened
            if session:  # after a fault, the steps that build on it cannot be judged
                where = ("steps", number, "jump")
                session.play_all(split_moves(step.jump))
                found += _unlit(step, place, session)
                found += _misplays(step, session, place.opening.seat - 1, lesson.is_challenge(number))
                where = ("steps", number, "play")
                session.play_all(split_moves(step.play))
        except InputError as error:
            session = None
            yield where, f"step {number + 1}: {where[-1]}: {str(error).rstrip('.')}", "Correct it."
        for within, cause, suggestion in found:
            yield ("steps", number, *within), f"step {number + 1}: {cause}", suggestion


def _miswordings(step: Step) -> Iterator[Flaw]:
    texts: dict[Where, Words | None] = {("say",): step.say, ("then",): step.then, ("wrong",): step.wrong}
    texts |= {("slips", n, "why"): slip.why for n, slip in enumerate(step.slips)}
    texts |= {("choices", n, "why"): choice.why for n, choice in enumerate(step.choices)}
    for where, words in texts.items():
        for language in LANGUAGES if words else ():
            if (length := len(getattr(words, language) or "")) > limits.CAPTION_CHARACTERS:
                cause = f"{where[-1]}: {length} characters are more than a phone has room for"
                yield (
                    (*where, language),
                    cause,
                    f"Cut it to {limits.CAPTION_CHARACTERS}, or make it two steps.",
                )


def _misnamings(step: Step, entry: Entry, vocabulary: Vocabulary) -> Iterator[Flaw]:
    for name in step.teaches:
        if vocabulary.id_of("mechanisms", name) not in entry.found_under("mechanisms"):
            cause = f"teaches: “{quoted(name)}” is not among the mechanisms of this game"
            yield ("teaches",), cause, f"Add it to {FACTS}, or name one that is there."


def _misuses(lesson: Lesson, number: int) -> Iterator[Flaw]:
    step = lesson.steps[number]
    if step.choices and (len(step.choices) < 2 or all(choice.why for choice in step.choices)):
        yield ("choices",), "choices: there must be a right one and another", "Give each wrong one a “why”."
    for key in ("also", "slips") if not lesson.is_challenge(number) else ():
        if getattr(step, key):
            yield (key,), f"{key}: the learner is offered no other move here", "Add “unaided: true”."
    if lesson.is_challenge(number) and not step.play:
        yield (), "a challenge has nothing to solve", "Give it “play” or “choices”."
    if step.hold and not (step.then and step.play):
        yield ("hold",), "hold: there is nothing to say over that moment", "Give it “play” and “then”."


def _unlit(step: Step, place: Place, session: Session) -> Iterator[Flaw]:
    from playable.host.stills import still  # `list` draws nothing, and starts faster without it

    if step.light:
        scene = still(session, {}, place.opening.seat - 1, switches=place.opening.switch.split()).scene
        for name in step.light.split():
            if not place_of(name, scene):
                cause = f"light: nothing on the board is called “{quoted(name)}”"
                yield ("light",), cause, did_you_mean(nearest(name, named(scene)))


def _misplays(step: Step, session: Session, learner: Seat, challenge: bool) -> Iterator[Flaw]:
    """The other lines of a challenge. It leaves the session as it was."""
    start = len(session.moves)
    lines: dict[Where, str] = {("play",): step.play} | {("also", n): it for n, it in enumerate(step.also)}
    right: list[list[str]] = []
    for where, line in (lines | {("slips", n): it.play for n, it in enumerate(step.slips)}).items():
        try:
            session.play_all(split_moves(line))
            if challenge and line and learner not in session.actors[start:]:
                yield where, f"{where[0]}: no move here is the learner's", "Give them one to find."
            elif challenge and where in lines:
                right.append(session.moves[:])
        except InputError as error:
            if where != ("play",):
                yield where, f"{where[0]}: {str(error).rstrip('.')}", "Correct it."
        session.rewind(start)
    for moves in right:
        for move in moves[start:]:
            accepted = {it[len(session.moves)] for it in right if it[: len(session.moves)] == session.moves}
            for winner in sorted(set(_wins_at_once(session, learner)) - accepted)[:1]:
                missing = " ".join([*session.moves[start:], winner])
                yield ("play",), f"play: “{missing}” wins too, and would be called wrong", "Add it to “also”."
            session.play(move)
        session.rewind(start)


def _wins_at_once(session: Session, seat: Seat) -> Iterator[str]:
    for move in session.legal() if session.position.mover == seat else ():
        if (result := session.position.play(move).result()) and seat in result.winners:
            yield move
