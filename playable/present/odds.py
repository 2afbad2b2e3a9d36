"""What the end says of the risks that were run. It gives odds and outcomes, and judges no move."""

from collections.abc import Iterator, Sequence

from playable.core import Seat, Text, Who, _, ngettext
from playable.core.text import Value
from playable.match.risks import Gamble

Sentences = list[Text]


def risks_told(gambles: Sequence[Gamble], people: Sequence[Seat]) -> Iterator[Sentences]:
    """A line for each person and each kind of mishap. With nobody at the screen, the table's totals."""
    for seat in people:
        for run in _by_mishap([gamble for gamble in gambles if gamble.seat == seat]):
            yield _of_one_seat(run)
    if not people:
        for run in _by_mishap(gambles):
            text = _(
                "The players risked {mishap} {times} in all.", mishap=run[0].mishap, times=_times(len(run))
            )
            yield [text, _tally(run)] if len(run) > 1 else _of_one_seat(run)


def _by_mishap(gambles: Sequence[Gamble]) -> Iterator[list[Gamble]]:
    for mishap in dict.fromkeys(gamble.mishap for gamble in gambles):
        yield [gamble for gamble in gambles if gamble.mishap == mishap]


def _of_one_seat(run: Sequence[Gamble]) -> Sentences:
    odds = _percent(max(gamble.odds for gamble in run))
    boldest = [gamble.happened for gamble in run if _percent(gamble.odds) == odds]
    who, mishap, times = Who(run[0].seat), run[0].mishap, _times(len(run))
    if len(run) == 1:
        once = _("{who} risked {mishap} once, at {odds}.", who=who, mishap=mishap, odds=odds)
        return [once, _("It happened.") if run[0].happened else _("It did not happen.")]
    if len(boldest) == len(run):
        alike = _(
            "{who} risked {mishap} {times}, always at {odds}.", who=who, mishap=mishap, times=times, odds=odds
        )
        return [alike, _tally(run)]
    risked = _("{who} risked {mishap} {times}.", who=who, mishap=mishap, times=times)
    return [risked, _tally(run), _of_the_boldest(boldest, odds)]


def _tally(run: Sequence[Gamble]) -> Text:
    expected = _decimal(sum(gamble.odds for gamble in run))
    if came := sum(gamble.happened for gamble in run):
        return _(
            "It happened {times}; the average at those odds is {expected}.",
            times=_times(came),
            expected=expected,
        )
    return _("It never happened; the average at those odds is {expected}.", expected=expected)


def _of_the_boldest(happened: Sequence[bool], odds: Text) -> Text:
    if len(happened) == 1:
        if happened[0]:
            return _("At the highest risk, {odds}, it happened.", odds=odds)
        return _("At the highest risk, {odds}, it did not happen.", odds=odds)
    if not any(happened):
        return _("At the highest risk, {odds}, it never happened.", odds=odds)
    times, tries = _times(sum(happened)), len(happened)
    return _("At the highest risk, {odds}, it happened {times} out of {n}.", odds=odds, times=times, n=tries)


def _times(count: int) -> Text:
    return {1: _("once"), 2: _("twice")}.get(count) or ngettext("{n} time", "{n} times", count)


def _percent(odds: float) -> Text:
    """Rounding must not make a certainty of it."""
    percent = int(100 * odds + 0.5)
    return {0: _("under 1%"), 100: _("over 99%")}.get(percent) or _("{n}%", n=percent)


def _decimal(number: float) -> Value:
    units, tenths = divmod(int(10 * number + 0.5), 10)
    if tenths:
        return _("{units}.{tenths}", units=units, tenths=tenths)
    return units or _("under 0.1")
