"""How much there is to do in a game at one size of table, and how many minutes that makes."""

from pydantic import BaseModel, ConfigDict

# A model's estimate of people's pace, in seconds. It is the same for every game.
MOVE = 5  # to make a move, a throw or a draw
DOUBLING = 4  # to think, each time that the legal moves double
SETTING_UP = 60  # for each player, where there is something to shuffle or throw


class Workload(BaseModel):
    """Means over games between medium computers."""

    model_config = ConfigDict(frozen=True)

    moves: float  # with the throws and draws
    doublings: float  # a decision among eight moves adds three
    racing: float  # seconds on the clock, where play is in real time

    def minutes(self, setting_up: int) -> int:
        """With so many players to set up for. From ten minutes on, to the nearest five."""
        exact = (MOVE * self.moves + DOUBLING * self.doublings + self.racing + SETTING_UP * setting_up) / 60
        return max(1, round(exact)) if exact < 10 else 5 * round(exact / 5)
