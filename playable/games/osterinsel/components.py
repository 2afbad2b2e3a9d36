"""The cards, the course and the statues."""

from dataclasses import dataclass

from playable.core import Seat, Text, _, ngettext

Card = int  # its number of stones
WILD, UNSEEN, GONE = 7, 0, -1  # also a card never yet turned up, and an empty place in the display
CARDS: tuple[Card, ...] = (1, 1, 1, 2, 2, 2, 3, 3, 3, 4, 4, 4, 5, 5, 6, 6, WILD)
MOST = 6  # stones for the wild card

ROWS, RESERVE = 13, 10  # reconstructed: the rows of the course, out and back, and the stones to start with
START, FINISH = 1, 2 * ROWS
ROCK_ROWS = range(2, ROWS)
ROCKS_A_SIDE = 4

STATUES = ("red", "blue", "yellow", "green")
PLACES = "abcde"  # in the display
QUARRY = "quarry"
NO_DEALER: Seat = -1


def row_of(space: int) -> int:
    return min(space, FINISH + 1 - space)


def on_course(statue: Seat) -> str:
    """The statue itself, which is too small for a finger: its likeness on the shore has its plain name."""
    return f"statue-{STATUES[statue]}"


def say_stones(stones: int) -> Text:
    return ngettext("{n} stone", "{n} stones", stones)


def say_card(card: Card) -> Text:
    return _("the wild card") if card == WILD else _("a {n}", n=card)


@dataclass(frozen=True, slots=True)
class Drop:
    """What a watcher may remember: so many stones went into this statue."""

    statue: Seat
    stones: int
