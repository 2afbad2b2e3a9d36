"""Rows and threats, found for the whole board at once by shifting bit sets.

A window is five points in a line that could become exactly five of one colour: none is the rival's, and the
colour has no stone just beyond either end. Each window is known by the bit of its first point.
"""

from typing import NamedTuple

from playable.core import Cells
from playable.families.goban import Goban


def steps(board: Goban) -> tuple[int, ...]:
    return 1, board.stride, board.stride - 1, board.stride + 1


def fives(board: Goban, stones: Cells) -> list[Cells]:
    """The rows of exactly five, each as its stones."""
    rows = []
    for step in steps(board):
        two = stones & stones >> step
        if first := two & two >> 2 * step & stones >> 4 * step & ~(stones << step | stones >> 5 * step):
            rows.append(_spread(first & -first, step))
    return rows


def longest_row(board: Goban, stones: Cells) -> int:
    longest = 0
    for step in steps(board):
        run, length = stones, 0
        while run:
            run, length = run & run >> step, length + 1
        longest = max(longest, length)
    return longest


class Threats(NamedTuple):
    """The empty points on which one side would make each thing."""

    five: Cells
    open_four: Cells  # with two ways to five
    four: Cells
    open_three: Cells
    fork: Cells  # fours or open threes in two directions
    three: Cells
    crossing: Cells  # threes in two directions
    promise: int  # what its windows are worth


def threats(board: Goban, mine: Cells, theirs: Cells) -> Threats:
    room = board.all ^ theirs
    empty = room ^ mine
    five = open_four = four = open_three = fork = three = crossing = promise = 0
    for step in steps(board):
        two_free = room & room >> step
        windows = two_free & two_free >> 2 * step & room >> 4 * step & ~(mine << step | mine >> 5 * step)
        # Add up the five points of every window, a binary digit at a time.
        odd, pair = mine ^ mine >> step, mine & mine >> step
        next_odd, next_pair, fifth = odd >> 2 * step, pair >> 2 * step, mine >> 4 * step
        ones, carry = odd ^ next_odd ^ fifth, odd & next_odd | (odd ^ next_odd) & fifth
        twos = (pair ^ next_pair ^ carry) & windows
        if with_four := (pair & next_pair | (pair | next_pair) & carry) & windows:
            five |= _spread(with_four, step)
        promise += (ones & windows).bit_count()
        if not twos:
            continue
        with_two, with_three = twos & ~ones, twos & ones
        open_ends = empty & empty >> 5 * step
        open_twos = with_two & with_two >> step & open_ends
        earlier, forcing = four | open_three, _inside(open_twos, step)
        open_three |= forcing
        if with_three:
            open_four |= _inside(with_three & with_three >> step & open_ends, step)
            four |= (fours := _spread(with_three, step))
            forcing |= fours
        fork |= forcing & earlier
        building = _spread(twos, step)
        crossing |= three & building
        three |= building
        promise += 4 * with_two.bit_count() + 4 * open_twos.bit_count() + 14 * with_three.bit_count()
    return Threats(
        five & empty,
        open_four & empty,
        four & empty,
        open_three & empty,
        fork & empty,
        three & empty,
        crossing & empty,
        promise,
    )


def _spread(windows: Cells, step: int) -> Cells:
    return windows | _inside(windows, step)


def _inside(windows: Cells, step: int) -> Cells:
    """The four points after each first one."""
    two = windows << step | windows << 2 * step
    return two | two << 2 * step
