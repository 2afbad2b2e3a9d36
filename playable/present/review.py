"""A review beside the board: a chart of who stood better, its mistakes, and what can be done about one."""

from playable.core import Who, _
from playable.core.text import Text, Voice
from playable.match.sight import Sight
from playable.present.stance import ReviewStance
from playable.scene.art import escape, number, tag

WIDE, TALL = 300, 44


def review(sight: Sight, shown: ReviewStance, cursor: int, voice: Voice) -> str:
    def button(words: Text, **attributes: str | int | None) -> str:
        return tag("button", escape(voice(words)), type="button", **attributes)

    if shown.progress is not None:
        bar = tag(
            "progress", "", value=f"{shown.progress:.2f}", aria_label=voice(_("Going through the game…"))
        )
        return tag("div", bar + button(_("Stop"), data_do="halt"), class_="fg-progress")
    marks = "".join(
        button(
            _("Move {n}", n=each + 1),
            data_do="seek",
            data_move=each,
            aria_pressed="true" if each == cursor else "false",
        )
        for each in shown.marked
    )
    said = shown.verdict or _("Press a marked move to see what was better.")
    certainty = tag("b", escape(voice(shown.certainty))) + " " if shown.certainty else ""
    words = tag("p", certainty + escape(voice(said)), class_="fg-verdict")
    ways = ""
    if cursor in shown.marked:
        onward = _("Back to the game") if shown.line_ends else _("Then…") if shown.line else _("Show me why")
        ways = button(onward, data_do="line") + button(
            _("Try again from here"), data_do="resume", class_="fg-main"
        )
    chart = tag("div", _chart(sight, shown, cursor, voice) + marks, class_="fg-marked")
    return chart + words + (ways and tag("div", ways, class_="fg-ways"))


def _chart(sight: Sight, shown: ReviewStance, cursor: int, voice: Voice) -> str:
    """The first seat's lead goes up, towards its badge."""
    step = WIDE / max(1, len(shown.scores) - 1)
    points = [
        (number(step * n), number(TALL / 2 * (1 - 0.92 * score))) for n, score in enumerate(shown.scores)
    ]
    known = points[min(shown.first_seen, len(points) - 1) :]
    curve = "L".join(map(" ".join, known))
    drawn = tag("path", d=f"M{known[0][0]} {TALL // 2}L{curve}V{TALL // 2}Z", class_="fg-lead")
    drawn += tag("path", d=f"M0 {TALL // 2}H{WIDE}M{points[cursor][0]} 0V{TALL}", class_="fg-axes")
    drawn += tag(
        "path",
        d="".join(f"M{' '.join(points[n])}L{' '.join(points[n + 1])}" for n in shown.marked),
        class_="fg-slips",
    )
    badges = "".join(
        tag("svg", side.badge, viewBox="-21 -21 42 42", aria_hidden="true")
        for side in sight.game.sides_at(sight.setup)
    )
    counts = [sum(sign * score > 0.2 for score in shown.scores[shown.first_seen :]) for sign in (1, -1)]
    said = _(
        "Positions in which each side stood better: {first}, {m}; {second}, {n}.",
        first=Who(0),
        m=counts[0],
        second=Who(1),
        n=counts[1],
    )
    svg = tag(
        "svg",
        drawn,
        viewBox=f"0 0 {WIDE} {TALL}",
        preserveAspectRatio="none",
        role="img",
        aria_label=voice(said),
    )
    return tag("div", tag("span", badges) + svg, class_="fg-standings")
