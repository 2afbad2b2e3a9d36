"""What has happened since the reader last acted, a line for each turn. It stands beside the prompt."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from playable.core import CHANCE, Seat, Text, Who
from playable.core.text import Value, Voice
from playable.match.sight import Sight
from playable.present.stance import Doing, Stance
from playable.scene.art import escape, tag

MOST_SENTENCES = 40


class Sentence(NamedTuple):
    turn: int
    text: Text
    weight: int  # where there is no room for all, the lightest go first


def since(actors: Sequence[Seat], readers: Sequence[Seat]) -> int:
    """The number of the readers' last move, which may have had consequences that they should hear of."""
    return next((number for number in reversed(range(len(actors))) if actors[number] in readers), 0)


def news(sight: Sight, stance: Stance, prompt: Text, voice: Voice) -> str:
    """A sentence that is the prompt just now is left out."""
    told = [each for each in _sentences(sight, stance) if each.text is not prompt][-MOST_SENTENCES:]
    return "".join(
        tag("li", " ".join(tag("span", escape(voice(it.text)), data_weight=it.weight) for it in sentences))
        for _turn, sentences in groupby(told, lambda each: each.turn)
    )


def _sentences(sight: Sight, stance: Stance) -> Iterator[Sentence]:
    actors, present = sight.actors, stance.company.present
    waited_for = stance.doing in (Doing.ASKING, Doing.CURTAIN) and stance.asked in present
    readers = [stance.asked] if waited_for else present
    # Someone who looks back, or only watches, is told of the latest turn.
    first = since(actors, range(len(sight.players)) if stance.looking_back or not readers else readers)
    turn, whose = 0, CHANCE
    for actor, during in zip(actors[first:], sight.witnessed[first:], strict=True):
        logged = [(event.text, event.reveals) for event in during if event.text and not event.fleeting]
        # A throw belongs to the turn of whoever it is told of.
        doer = next(_named(logged[0][0]), CHANCE) if logged and actor == CHANCE else actor
        if doer not in (CHANCE, whose):
            turn, whose = turn + 1, doer
        # A move's first sentence says what was done, and those after it what came of that.
        for place, (text, reveals) in enumerate(logged):
            if doer in readers and not (place or reveals):
                yield Sentence(turn, text, int(actor == CHANCE))
            else:
                concerns = reveals or any(seat in readers for seat in _named(text))
                yield Sentence(turn, text, 1 + (place > 0) + 2 * concerns)


def _named(value: Value) -> Iterator[Seat]:
    if isinstance(value, Who):
        yield value.seat
    elif isinstance(value, Text | tuple):
        for each in dict(value.values).values() if isinstance(value, Text) else value:
            yield from _named(each)
