"""How crowded a board gets: seeded games between computers, counted from what the player would see."""

from dataclasses import dataclass, replace
from random import Random

from catalog.analysis.results import worked_out
from playable import games
from playable.core import Game, Position
from playable.match.series import play_out
from playable.scene import Item, Look

MOST_GAMES = 5
ENOUGH_MOVES = 200  # a long game is played fewer times, so that the build stays quick
EFFORT = 500  # a glance ahead: enough to see a threat, and cheap on any board


@dataclass(frozen=True, slots=True)
class Crowding:
    cells: int
    games: list[list[int]]  # the pieces on the board at the start and after each move; shortest game first

    @property
    def typical(self) -> list[int]:
        return self.games[(len(self.games) - 1) // 2]

    @property
    def peak(self) -> int:
        return max(map(max, self.games))


def crowding(game_id: str) -> Crowding:
    return Crowding(*worked_out(f"crowding of {game_id}", lambda: _counted(game_id)))


def _counted(game_id: str) -> tuple[int, list[list[int]]]:
    game = replace(games.load(game_id), effort=EFFORT)
    setup = game.setup()
    played: list[list[int]] = []
    while len(played) < MOST_GAMES and sum(map(len, played)) < ENOUGH_MOVES:
        session = play_out(game, setup, ["medium"] * setup.players, Random(len(played)))
        played.append([pieces_on_board(game, position) for position in session.positions])
    return len(_cells(_items(game, game.first_position(setup)))), sorted(played, key=len)


def pieces_on_board(game: Game, position: Position) -> int:
    """Pieces in hand or captured stand on no cell, and do not count."""
    items = _items(game, position)
    cells = _cells(items)
    return sum(it.kind == "piece" and it.pick in cells and not it.id.startswith(game.markers) for it in items)


def _items(game: Game, position: Position) -> list[Item]:
    return [item for item in game.picture(position.view(0), Look(0)).items if isinstance(item, Item)]


def _cells(items: list[Item]) -> set[str]:
    return {item.pick for item in items if item.kind == "cell" and item.pick}
