"""How much there is to do in a game at one size of table, and how many minutes that makes."""

from pydantic import BaseModel, ConfigDict


class Workload(BaseModel):
    """Means over games between medium computers."""

    model_config = ConfigDict(frozen=True)

    turns: float
    moves: float  # the throws and draws among them
    bits: float  # of choice: each decision adds one for every doubling of its legal moves
    racing: float  # seconds on the clock, where play is in real time
