"""How much anyone may ask of a server, and the counting of it."""

from collections import OrderedDict
from ipaddress import IPv6Address, IPv6Network, ip_address
from time import monotonic
from typing import NamedTuple

MINUTE, DAY = 60, 24 * 60 * 60
REMEMBERED = 50_000  # addresses


class Rate(NamedTuple):
    """So many at once, and as many again over so many seconds."""

    times: int
    seconds: float


class Limits(NamedTuple):
    """Those of an address, and `wrong_codes_in_all`, are counted by each process."""

    message: int = 4_096  # bytes
    messages: Rate = Rate(120, 4)  # from one connection
    connections: int = 100  # from one address, at once
    arrivals: Rate = Rate(300, MINUTE)  # new connections from one address
    new_rooms: Rate = Rate(100, DAY)  # from one address
    wrong_codes: Rate = Rate(10, 10 * MINUTE)  # from one address
    wrong_codes_in_all: Rate = Rate(300, 10 * MINUTE)
    rooms: int = 50_000
    seats: int = 8
    tabs: int = 4  # of one person in one room; a fifth closes the oldest
    spectators: int = 20
    days: float = 30  # from a room's last move
    thought: float = 15  # seconds, after which a computer has failed


class Allowance:
    """A rate, counted for each of many keys."""

    def __init__(self, rate: Rate) -> None:
        self._rate = rate
        self._clear_at = OrderedDict[str, float]()  # when all that a key has spent will have come back

    def has_room(self, key: str = "") -> bool:
        times, seconds = self._rate
        return self._clear_at.get(key, 0) - monotonic() <= seconds - seconds / times

    def spend(self, key: str = "") -> bool:
        """False, at no cost, if nothing is left."""
        if not self.has_room(key):
            return False
        times, seconds = self._rate
        self._clear_at[key] = max(self._clear_at.pop(key, 0), monotonic()) + seconds / times
        if len(self._clear_at) > REMEMBERED:
            self._clear_at.popitem(last=False)
        return True

    def refund(self, key: str = "") -> None:
        if key in self._clear_at:
            self._clear_at[key] -= self._rate.seconds / self._rate.times


def household(host: str) -> str:
    """What counts as one address. A home has a whole /64 of IPv6."""
    try:
        address = ip_address(host)
    except ValueError:
        return host
    if isinstance(address, IPv6Address):
        return str(address.ipv4_mapped or IPv6Network((int(address), 64), strict=False))
    return host
