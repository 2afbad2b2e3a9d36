"""The markup round the board: the seats, the ending, the buttons and the switches."""

from playable.core import PASS, SILENCE, WAIT, Pick, Seat, Side, Text, Who, _, ngettext
from playable.core.text import Value, Voice
from playable.core.worth import say_worth
from playable.match.actions import HUMAN
from playable.match.sight import Sight
from playable.present.odds import risks_told
from playable.present.stance import AGAIN, ALL_HERE, CURTAIN, LATER, MUTE, START, WORTH, Doing, Stance, hand
from playable.present.words import called
from playable.scene import Item, Scene
from playable.scene.art import escape, tag
from playable.scene.marks import Marks

LEVELS = {"random": _("random"), "easy": _("easy"), "medium": _("medium"), "hard": _("hard")}


def seats(sight: Sight, stance: Stance, scene: Scene, voice: Voice) -> str:
    over = stance.doing is Doing.OVER and not stance.looking_back
    sides = sight.game.sides_at(sight.setup)
    scores = [*scene.scores, *[""] * len(sides)]
    roster = stance.company.roster
    current = (roster and not stance.looking_back and roster.awaited) or [sight.turn]
    html = ""
    for seat, (side, wins) in enumerate(zip(sides, stance.wins, strict=True)):
        words = _span("name", voice(side.name)) + _span("player", voice(_player(sight, stance, seat)))
        words += _span("score", voice(scores[seat]))
        if wins and any(stance.company.wins):
            words += _span("wins", voice(ngettext("{n} win", "{n} wins", wins)))
        is_remote = roster and sight.players[seat] == HUMAN
        html += tag(
            "li",
            _badge(side) + tag("span", words) + (_presence(stance, seat, voice) if is_remote else ""),
            aria_current="true" if seat in current and not over else None,
            data_won="" if over and sight.result and seat in sight.result.winners else None,
        )
    return html


def _presence(stance: Stance, seat: Seat, voice: Voice) -> str:
    absent = stance.company.roster and seat in stance.company.roster.absent
    said = voice(_("not connected") if absent else _("connected"))
    return tag("i", "", role="img", aria_label=said, title=said, data_presence="away" if absent else "here")


def ending(sight: Sight, stance: Stance, voice: Voice) -> str:
    """How each score adds up, the winners first; what was hidden; and the odds of the risks that were run."""
    if not (sight.result and sight.reckoning and stance.doing is Doing.OVER):
        return ""
    (sums, secrets), sides = sight.reckoning, sight.game.sides_at(sight.setup)
    scores, winners = sight.result.scores, sight.result.winners
    rows = (
        tag(
            "li",
            _badge(sides[seat])
            + tag("span", f"{_span('name', voice(Who(seat)))} {escape(voice(sums[seat]))}"),
            data_won="" if seat in winners else None,
        )
        for seat in sorted(range(len(sums)), key=lambda seat: -scores[seat])
    )
    people = [seat for seat in stance.company.present if sight.players[seat] == HUMAN]
    risks = risks_told(sight.gambles, () if stance.company.unclaimed else people)
    notes = [*map(voice, secrets), *(" ".join(map(voice, sentences)) for sentences in risks)]
    return "".join([*rows, *(tag("li", escape(note), class_="fg-secret") for note in notes)])


def _badge(side: Side) -> str:
    return tag("svg", side.badge, viewBox="-21 -21 42 42", aria_hidden="true", stroke_linecap="round")


def _player(sight: Sight, stance: Stance, seat: Seat) -> Value:
    """People change colour at a rematch, so each keeps a name or a number."""
    company, player = stance.company, sight.players[seat]
    if company.unclaimed:
        return ""
    if player != HUMAN:
        return LEVELS[player] if sight.game.choices and not sight.direction else _("computer")
    if isinstance(name := company.names[seat], str):
        return _("you") if company.roster and company.held == [seat] else name
    if seat in company.away:
        return _("by link")
    return _("you") if company.present == [seat] else _("person {n}", n=name)


def buttons(sight: Sight, stance: Stance, scene: Scene, marks: Marks, voice: Voice) -> str:
    html = ""
    if stance.doing is Doing.AWAITING_LINK or (stance.company.away and stance.doing is Doing.OVER):
        html += _button(voice(_("Copy the link")), data_do="link")
    labels = _labels(sight, stance, scene, marks)
    beside = "fg-beside" if any(pick not in labels for pick in marks.offered) else None
    for pick, label in labels.items():
        words = voice(label) + (" ★" if pick in marks.hint else "")
        if worth := marks.worth.get(pick):
            words += f" ({voice(say_worth(worth))})"
        html += _button(words, class_=beside, data_pick=pick)
    # It is no move, so it is not among the picks. People who play apart get a moment at every turn.
    if stance.interrupting is not None and stance.asking and not stance.company.roster:
        html += _button(voice(_("Ask me next turn")), data_repick=LATER)
    # Beside a choice of answers, a standing button would pass for one more.
    return html + (_standing_buttons(sight, stance, voice) if len(labels) < 2 else "")


def _labels(sight: Sight, stance: Stance, scene: Scene, marks: Marks) -> dict[Pick, Text]:
    """The picks on offer that have no object on the table."""
    match stance.doing:
        case Doing.CURTAIN:
            return {CURTAIN: _("I am {who}: show my side", who=called(sight, stance, stance.asked))}
        case Doing.AWAITING_LINK:
            return {ALL_HERE: _("Play every side here")}
        case Doing.REFUTED:
            return {AGAIN: _("Try another move")}
        case Doing.PAUSED:
            return {START: _("Go on") if stance.moves else _("Start the race")} if stance.company.held else {}
    if stance.race and stance.race.on:
        return {WAIT: scene.buttons[WAIT]} if stance.race.may_wait and WAIT in scene.buttons else {}
    objects = {item.pick for item in scene.items if isinstance(item, Item)}
    labels = {PASS: _("Pass"), SILENCE: _("Never mind"), **scene.buttons}
    return {pick: labels[pick] for pick in marks.offered if pick not in objects}


def _standing_buttons(sight: Sight, stance: Stance, voice: Voice) -> str:
    """Pressed at any time, one holds the game at that person's next chance to interrupt."""
    label, present = sight.game.interruption, stance.company.present
    if label is None or stance.doing in (Doing.OVER, Doing.CURTAIN) or stance.interrupting is not None:
        return ""
    html = ""
    for seat in (seat for seat in present if seat in sight.hands):
        words = label if len(present) == 1 else _("{who}: {holding}", who=Who(seat), holding=label)
        if up := hand(seat) in stance.selection.switches:
            words = _("{action} (play will wait for you)", action=words)
        html += _button(voice(words), aria_pressed=str(up).lower(), data_switch=hand(seat))
    return html


def switches(stance: Stance, scene: Scene, voice: Voice) -> str:
    labels, on = dict(scene.switches), stance.selection.on
    if scene.recital:
        labels[MUTE] = _("Do not read aloud")
    if stance.appraisable:
        labels[WORTH] = _("Show what each move is worth")
    legend = _("With perfect play ▲ wins, ■ draws and ▼ loses; the number counts both sides’ moves.")
    return "".join(
        _button(voice(label), role="switch", aria_checked=str(name in on).lower(), data_switch=name)
        for name, label in labels.items()
    ) + (_span("legend", voice(legend)) if WORTH in labels and WORTH in on else "")


def _button(words: str, **attributes: str | None) -> str:
    return tag("button", escape(words), type="button", **attributes)


def _span(part: str, words: str) -> str:
    return tag("span", escape(words), class_=f"fg-{part}")
