"""Reading out ataris and ladders: whether a chain that is short of liberties can be caught."""

from playable.core import Cells
from playable.families.goban import Goban, each
from playable.games.go.chains import in_atari, liberties, placed

SAFE = 3  # liberties


class Reader:
    """One question. When its patience runs out, as it does in a ko, the chain is taken to be safe."""

    def __init__(self, board: Goban, stone: Cells) -> None:
        self.board, self.stone = board, stone
        self.patience = 4 * (board.width + board.height)

    def caught(self, prey: Cells, hunter: Cells) -> bool:
        """With the hunter to move."""
        board = self.board
        free = liberties(board, prey, hunter, self.stone)
        self.patience -= 1
        if free.bit_count() >= SAFE or self.patience < 0:
            return False
        for point in each(free):
            hunting, hunted = placed(board, hunter, prey, point)
            breath = liberties(board, hunting, hunted, point).bit_count()
            if not hunted & self.stone:
                snaps_back = breath == 1 and (prey ^ hunted).bit_count() == 1 and board.beside(point) & hunter
                return not snaps_back
            if breath and not self.escapes(hunted, hunting):
                return True
        return not free

    def escapes(self, prey: Cells, hunter: Cells) -> bool:
        """With its owner to move, who may capture a neighbour or run."""
        board = self.board
        chain = board.joined(self.stone, prey)
        ways = board.beside(chain) & ~(prey | hunter)
        for _chain, point in in_atari(board, hunter, prey, board.beside(chain)):
            ways |= point
        return any(not self.caught(*placed(board, prey, hunter, point)) for point in each(ways))
