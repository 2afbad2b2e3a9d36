"""What xiangqi's problems ask."""

from playable.core import Goals
from playable.families.checkmate import Checkmate
from playable.games.xiangqi.mate import best_defence

GOALS: Goals = {"mate": lambda start, turns: Checkmate(start, turns, best_defence)}
