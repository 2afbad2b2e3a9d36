"""What the mover is told to do, and the words on the buttons."""

from playable.core import Pick, Text, Who, _
from playable.games.inkognito.cards import BUILD, IDENTITY, card_name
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
    **{COLOURS[seat]: _("Question {who}", who=Who(seat)) for seat in range(4)},
    **{f"claim-{COLOURS[seat]}": _("Shake hands with {who}", who=Who(seat)) for seat in range(4)},
}


def advice(view: Sight, look: Look) -> Advice:
    table = view.table
    if view.verdict or view.seat != table.mover:
        return None, None
    if look.chosen[:1] in (("claim",), ("escape",)):
        return _("Are you sure? A wrong claim loses the game."), _("Undo takes you back to your turn.")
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
            "Take up to two steps, and stop on a figure to question it. "
            "You win by naming every identity and build."
        )
    if walk.passing is not None:
        return _("You may not stop here: choose the next step."), walk.fault()
    if not walk.steps():
        return _("No step is left: stop, or claim your mission if it is done."), None
    if len(look.chosen) > 1:
        return _("Go by land or by water?"), None
    if look.chosen:
        return _("Choose where it goes, or press it again to go back."), _(
            "Stop on another player’s figure, or on the Ambassador, to ask a question."
        )
    if "black" in walk.balls and AMBASSADOR in walk.met():
        return _("Choose a figure, or the black ball to move the Ambassador on."), None
    return _("Choose one of your ringed figures to move."), _(
        "Each ball is one step: red by land, blue by water, yellow by either; black moves the Ambassador. "
        "The figure with the star is the real you."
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


def _answering(view: Sight, _look: Look) -> Advice:
    table = view.table
    assert table.question
    who, identity = Who(table.walk.seat), table.question.topic == IDENTITY
    if table.through_ambassador:
        prompt = (
            _("Show {who} two identities.", who=who) if identity else _("Show {who} two builds.", who=who)
        )
    elif identity:
        prompt = _("Show {who} two identities and a build.", who=who)
    else:
        prompt = _("Show {who} two builds and an identity.", who=who)
    if view.refused:
        return _("{prompt} If you repeat a hand again, you must say what is true in it.", prompt=prompt), None
    return prompt, _(
        "At least one card must be true. Keep the sealed cards for your partner: "
        "they prove who you are, and the message may replace any card."
    )


def _sending(view: Sight, _look: Look) -> Advice:
    table = view.table
    assert table.question
    if table.question.teller is None:
        return where_to_send(table), None
    cards = tuple(map(card_name, view.showings[-1].cards))
    return _("You see: {cards}. {prompt}", cards=cards, prompt=where_to_send(table)), _(
        "Your clue sheet notes the cards, and crosses out what they rule out. Once you hold your "
        "partner’s message, your mission appears under it."
    )
