"""What the mover is told to do, and the words on the buttons."""

from playable.core import Pick, Text, Who, _
from playable.games.inkognito.cards import BUILD, IDENTITY
from playable.games.inkognito.rules import ANNOUNCE, SHOW
from playable.games.inkognito.table import ALONE, ANSWERING, ASKING, SENDING, WALKING, Sight
from playable.games.inkognito.telling import where_to_send
from playable.games.inkognito.walking import AMBASSADOR, AMBASSADORS_SEAT, COLOURS
from playable.scene import Look

Advice = tuple[Text | None, Text | None]  # a prompt and its guidance

BUTTONS: dict[Pick, Text] = {
    "end": _("Stop moving"),
    "land": _("By land (red ball)"),
    "water": _("By water (blue ball)"),
    IDENTITY: _("“Who are you?”"),
    BUILD: _("“What is your build?”"),
    "skip": _("Ask nothing"),
    "claim": _("Mission accomplished!"),
    "escape": _("Leave Venice alone"),
    f"claim-{ALONE}": _("Yes, I have no partner"),
    "unmask": _("Unmask everyone"),
    ANNOUNCE: _("Announce these names"),
    SHOW: _("Show these cards"),
    **{COLOURS[seat]: _("Question {who}", who=Who(seat)) for seat in range(4)},
    **{f"claim-{COLOURS[seat]}": _("Yes, with {who}", who=Who(seat)) for seat in range(4)},
}


BALL_TIPS = {
    "red": _("It takes one of your figures a step along a red line."),
    "blue": _("It takes one of your figures a step along a blue dotted line."),
    "yellow": _("It takes one of your figures a step along any line."),
    "black": _("It takes the Ambassador a step along any line."),
    "white": _("It moves nobody."),
}


def advice(view: Sight, look: Look) -> Advice:
    table = view.table
    if view.verdict or view.seat != table.mover:
        return None, None
    if look.chosen[:1] in (("claim",), ("escape",)):
        return _("Are you sure? A wrong claim loses the game."), _("Press Cancel to play on.")
    if table.unmasking and len(look.chosen) == 2 * len(table.agents):
        return _("Are you sure? One wrong card puts you out."), None
    if table.unmasking:
        prompt = _("Give {who} a build.", who=Who(len(look.chosen) // 2))
        if len(look.chosen) % 2 == 0:
            prompt = _("Give {who} an identity.", who=Who(len(look.chosen) // 2))
        return prompt, _("All eight must be right, or you are out. Undo takes you back to your turn.")
    steps = {WALKING: _walking, ASKING: _asking, ANSWERING: _answering, SENDING: _sending}
    return steps[table.stage](view, look)


def _walking(view: Sight, look: Look) -> Advice:
    walk = view.table.walk
    if walk.seat == AMBASSADORS_SEAT:
        return _("Choose where the Ambassador steps."), _(
            "Take two steps, and stop on a figure to question it. Name every identity and build to win."
        )
    if walk.passing is not None:
        return _("You may not stop here: choose the next step."), walk.fault()
    if not walk.steps():
        return _("No step is left: stop, or claim your mission if it is done."), None
    if len(look.chosen) > 1:
        return _("Go by land or by water?"), None
    if look.chosen:
        return _("Press a lit place to go there."), _(
            "The starred figure is the real you. Stop on a rival, or on the Ambassador, to ask a question."
        )
    if "black" in walk.balls and AMBASSADOR in walk.met():
        return _("Choose a figure, or the black ball to move the Ambassador on."), None
    return _("Choose one of your ringed figures to move."), _(
        "Each ball is a step: red by land, blue by water, yellow by either. Reach a figure to question it."
    )


def _asking(view: Sight, look: Look) -> Advice:
    walk = view.table.walk
    met = [figure for figure in walk.met() if look.chosen[:1] == (walk.places[figure],)] or walk.met()
    if len(met) > 1:
        return _("Choose a meeting on the map."), None
    if met == [AMBASSADOR] and not set(look.chosen) & set(COLOURS):
        return _("Whom shall the Ambassador question?"), _(
            "Through him you see only two cards, and one is true."
        )
    return _("Choose your question."), _("At least one of the cards that you are shown will be true.")


def _answering(view: Sight, look: Look) -> Advice:
    table = view.table
    assert table.question
    who, identity = Who(table.walk.seat), table.question.topic == IDENTITY
    if look.chosen:
        return _("Show these cards to {who}?", who=who), _(
            "Cancel takes back the last card, and Undo the ones before it."
        )
    if table.through_ambassador:
        prompt = (
            _("Show {who} two identities.", who=who) if identity else _("Show {who} two builds.", who=who)
        )
    elif identity:
        prompt = _("Show {who} two identities and a build.", who=who)
    else:
        prompt = _("Show {who} two builds and an identity.", who=who)
    if view.refused:
        return prompt, _("Repeat a hand again, and you must say what is true in it.")
    return prompt, _(
        "At least one must be true. Keep the sealed cards for your partner: they prove who you are."
    )


def _sending(view: Sight, _look: Look) -> Advice:
    table = view.table
    assert table.question
    if table.question.teller is None:
        return where_to_send(table), None
    return where_to_send(table), _(
        "Your clue sheet crosses out what the cards rule out. Your partner’s message gives your mission."
    )
