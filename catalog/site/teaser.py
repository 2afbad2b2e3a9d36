"""The few words of a summary that fit on a card."""

import re
from textwrap import shorten

SHORTEST, LONGEST = 40, 150
_FULL_STOP = re.compile(r"(?<=[\w×][\w)”»][.!?])\s+(?=[“«]?(\w))")  # not after an initial


def teaser(summary: str) -> str:
    """Its first sentence. One that is too long ends after a whole word."""
    ends = (stop.start() for stop in _FULL_STOP.finditer(summary, SHORTEST) if stop[1].isupper())
    return shorten(summary[: next(ends, None)], LONGEST, placeholder="…", break_on_hyphens=False)
