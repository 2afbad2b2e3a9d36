"""What a review has found, in words."""

from collections.abc import Sequence

from playable.core import Appraisal, Text, Who, _
from playable.core.position import in_words
from playable.core.session import Session
from playable.core.worth import say_worth
from playable.match.analysis import worths_at
from playable.match.review import LOST, Mistake, Review

CLEAR = 0.2


def verdict(session: Session, mistake: Mistake) -> Text:
    position, exact = session.positions[mistake.number], worths_at(session, mistake.number)

    def said(found: Appraisal) -> Text:
        worth = exact.get(found.move)
        return say_worth(worth) if worth and worth.outcome == found.score else _worth(found)

    return _(
        "What was played here {worth}: “{move}” This one {better}: “{best}”",
        move=in_words(position, mistake.played.move),
        worth=said(mistake.played),
        best=in_words(position, mistake.better.move),
        better=said(mistake.better),
    )


def certainty(proved: bool) -> Text:
    return _("Proved") if proved else _("An estimate")


def summary(review: Review, mistakes: Sequence[Mistake]) -> Text | None:
    session, standings = review.session, review.standings()
    resigned, seat = session.resigned, review.seats[0]
    if resigned is not None and (end := standings[-1]).score * (1 - 2 * resigned) >= LOST:
        if end.proved:
            return _("The game was not lost when {who} resigned.", who=Who(resigned))
        return _("The game did not look lost when {who} resigned.", who=Who(resigned))
    if mistakes:
        return None
    if review.first_seen:
        return _("No mistake was found in the moves that were reviewed.")
    if len(review.seats) == 1 and standings[0].proved and standings[0].score * (1 - 2 * seat) < 0:
        return _("Nowhere: against perfect play, {who} was lost from the start.", who=Who(seat))
    if all(each.proved and not each.score for each in standings):
        return _("Nowhere: there never was a forced win for either side.")
    return _("No single move stands out as a mistake.")


def _worth(found: Appraisal) -> Text:
    if found.proved:
        return (
            _("wins by force") if found.score > 0 else _("loses by force") if found.score < 0 else _("draws")
        )
    if abs(found.score) < CLEAR:
        return _("looks level")
    if abs(found.score) < -LOST:
        return _("looks a little better") if found.score > 0 else _("looks a little worse")
    if abs(found.score) < 1 - CLEAR:
        return _("looks good") if found.score > 0 else _("looks bad")
    return _("looks winning") if found.score > 0 else _("looks losing")
