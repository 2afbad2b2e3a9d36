"""What the pieces are worth, and where they like to stand."""

from playable.games.xiangqi.board import ARMIES, EMPTY, FILES, POINTS, Board, half, owner, reach

SOLDIERS = {"K": 0, "A": 2, "B": 2, "N": 4, "R": 9, "C": 4.5, "P": 1}  # a soldier doubles over the river
STRIDES = {"N": 8, "R": 3}  # for each point that one can go to
USUAL_REACH = {"N": 4, "R": 8}
HOLLOW, RAID = (
    70,
    9,
)  # a cannon with nothing between it and the general; a piece over the river, for each guard lost
FREEST = 130  # about the most that `freedom` comes to


def material(board: Board) -> float:
    """Red's lead, by the usual count."""
    return sum(
        (SOLDIERS[man.upper()] + (man in "Pp" and half(point) != owner(man))) * (-1 if owner(man) else 1)
        for point, man in enumerate(board)
        if man != EMPTY
    )


def _worth(kind: str, rank: int, aside: int) -> int:
    """In hundredths of a soldier, so many ranks from home and files from the middle."""
    match kind:
        case "K":
            return -18 * rank - 8 * aside
        case "A":
            return 200 + 8 * (rank == 1) - 6 * (rank == 2)
        case "B":
            return 200 + 14 * (aside == 0) - 10 * (aside == 4) - 4 * (rank == 4)
        case "N":
            advance = (-15, -8, 8, 14, 24, 34, 48, 52, 48, 10)[rank]
            return 400 + advance + (4, 10, 14, 2, -14)[aside] - 40 * (rank == 1 and aside == 0)
        case "R":
            advance = (0, 10, 8, 12, 26, 28, 32, 24, 28, 24)[rank]
            return 900 + advance + (14, 22, 8, 16, -8)[aside]
        case "C":
            return (
                450 + (26 * (rank < 7), 8, 4, 4, 0)[aside] + 6 * (rank == 2) + 14 * (rank == 9 and aside > 2)
            )
    if rank < 5:
        return 70 + (30, 0, 20 * (rank == 4), 0, 0)[aside]
    return (150, 175, 185, 180, 90)[rank - 5] + (45, 40, 22, 5, -15)[aside]


_RED = {kind: [_worth(kind, point // FILES, abs(point % FILES - 4)) for point in POINTS] for kind in SOLDIERS}
# For Red, of each letter on each point.
WORTH = _RED | {kind.lower(): [-worth for worth in reversed(row)] for kind, row in _RED.items()}
WORTH[EMPTY] = [0] * len(POINTS)


def appraisal(board: Board) -> int:
    """Red's lead, placing included."""
    return sum([WORTH[man][point] for point, man in enumerate(board)])


def freedom(board: Board) -> int:
    """Red's lead in what the tables miss: room to move, and attacks on a general who lacks his guards."""
    lead = 0
    for seat, sign in ((0, 1), (1, -1)):
        general, adviser, elephant = tuple(ARMIES[1 - seat][:3])
        bare = 4 - board.count(adviser) - board.count(elephant)
        for man in ARMIES[seat][3:6]:
            kind, point = man.upper(), board.find(man)
            while point >= 0:
                worth = RAID * bare * (half(point) != seat)
                if kind in STRIDES:
                    worth += STRIDES[kind] * (len(reach(board, point)) - USUAL_REACH[kind])
                elif not (point - (home := board.find(general))) % FILES:
                    between = board[min(point, home) + FILES : max(point, home) : FILES]
                    worth += HOLLOW * (len(between) > 1 and not between.strip(EMPTY))
                lead, point = lead + sign * worth, board.find(man, point + 1)
    return lead
