"""The claims of issue 37. A docstring is the claim; the solver works each verdict out afresh."""

from collections.abc import Sequence
from itertools import combinations, pairwise
from random import Random

from catalog.analysis.claims.verdicts import Finding, judged
from playable import games
from playable.bots.solving import Verdict, solve
from playable.core import Grid, Move, Position
from playable.core.session import Session
from playable.games import meridian
from playable.games.tris import MAGIC_SQUARE
from playable.match.series import Series

SECONDS = 600  # far more than any of these needs, so that a busy machine reaches the same verdict
RANDOM_GAMES = 200


def achi_centre() -> Finding:
    """With perfect play the first player wins Achi, by opening in the centre."""
    start = _solved("achi")
    others = [_solved("achi", None, move).worth.outcome for move in ("a1", "b1")]
    wins = start.worth.outcome > 0 and start.best == ["b2"]
    return judged(wins, plies=start.worth.plies, positions=start.positions, other_wins=others.count(-1))


def tsoro_jumps() -> Finding:
    """Jumps make Tsoro Yematatu all but impossible to win."""
    game = games.load("tsoro-yematatu")
    careless = Series(game, game.setup(), ["random", "random"])
    list(careless.play(RANDOM_GAMES))
    start = _solved(game.id)
    return judged(
        start.worth.outcome == 0, positions=start.positions, games=RANDOM_GAMES, won=sum(careless.wins)
    )


def tsoro_no_jumps() -> Finding:
    """Tsoro Yematatu can be won once jumps are forbidden."""
    start = _solved("tsoro-yematatu", "no-jump")
    return judged(start.worth.outcome != 0, plies=start.worth.plies, openings=len(start.best))


def tris_draw() -> Finding:
    """Tris is a draw, and every win comes from a slip."""
    start = _solved("tris")
    return judged(start.worth.outcome == 0, positions=start.positions, openings=len(start.best))


def fifteen_is_tris() -> Finding:
    """Fifteen, played with nine cards, is exactly Tris on a magic square."""
    game = games.load("tris")
    seen: set[Position] = set()

    def agree(tris: Position, cards: tuple[int, ...]) -> bool:
        """The card game is judged by adding up, not by the engine's rows."""
        if tris in seen:
            return True
        seen.add(tris)
        result = tris.result()
        if any(sum(three) == 15 for three in combinations(cards[::-2], 3)) != bool(result and result.winners):
            return False
        left = [card for card in range(1, 10) if card not in cards]
        return bool(result) or all(agree(tris.play(MAGIC_SQUARE[str(card)]), (*cards, card)) for card in left)

    same = agree(game.start(game.setup()), ())
    triples = sum(sum(three) == 15 for three in combinations(range(1, 10), 3))
    return judged(same, positions=len(seen), triples=triples)


def picaria_points() -> Finding:
    """Picaria's board has 13 points, or 9 without the crossings of its short diagonals."""
    # The traditional drawing: a square cut in four, with its diagonals, and a diamond on its sides' middles.
    square = [
        *((n * 1j, 2 + n * 1j) for n in range(3)),
        *((n, n + 2j) for n in range(3)),
        (0, 2 + 2j),
        (2, 2j),
    ]
    diamond = list(pairwise((1, 2 + 1j, 1 + 2j, 1j, 1)))
    full, bare = len(_crossings([*square, *diamond])), len(_crossings(square))
    return judged((full, bare) == (13, 9), full=full, bare=bare)


def two_by_two() -> Finding:
    """A 2×2 board has 9 corners, 12 sides and 4 centres: as many places as 5×5."""
    places = {(2 * x + dx, 2 * y + dy) for x, y in Grid(2, 2).points for dx in range(3) for dy in range(3)}
    corners, sides, centres = (sum(x % 2 + y % 2 == odd for x, y in places) for odd in range(3))
    holds = (corners, sides, centres) == (9, 12, 4) and len(places) == len(Grid(5, 5).names)
    return judged(holds, corners=corners, sides=sides, centres=centres, places=len(places))


def crowding_varies() -> Finding:
    """In most games the ratio of cells to pieces is not constant."""
    from catalog.analysis.crowding import crowding

    small = "tris achi tapatan tsoro-yematatu picaria akidada farook rubiks-eclipse selus wizards-garden pogo"
    ids = [*small.split(), "knight-court", "dueling-archbishops", "tic-tac-chec", "meridian"]
    steady = [name for name in ids if all(len(set(counts)) == 1 for counts in crowding(name).games)]
    return judged(
        2 * len(steady) < len(ids), games=len(ids), varying=len(ids) - len(steady), steady=" ".join(steady)
    )


def meridian_winner() -> Finding:
    """Meridian on 9×5, with islands of three cells, is sized so as to have a winner."""
    islands = len(meridian.MERIDIANS) * meridian.PARALLELS // meridian.ISLAND
    game, rng, draws = games.load("meridian"), Random(0), 0
    for _game in range(RANDOM_GAMES // 4):
        position = game.start(game.setup())
        while not (result := position.result()):
            low = [move for move in position.moves() if move == "pass" or meridian.parts(move)[2] <= 4]
            position = position.play(rng.choice(low or position.moves()))
        draws += not result.winners
    return judged(islands % 2 == 1, not draws, islands=islands, games=RANDOM_GAMES // 4, draws=draws)


def _solved(game_id: str, variant: str | None = None, *moves: Move) -> Verdict:
    game = games.load(game_id)
    session = Session(game, game.setup(variant=variant))
    session.play_all(moves)
    return solve(session, SECONDS)


def _crossings(lines: Sequence[tuple[complex, complex]]) -> set[complex]:
    """Where any two of these lines meet, ends included."""

    def cross(one: complex, other: complex) -> float:
        return (one.conjugate() * other).imag

    points = set()
    for (a, b), (c, d) in combinations(lines, 2):
        if slant := cross(b - a, d - c):
            along, along_other = cross(c - a, d - c) / slant, cross(c - a, b - a) / slant
            if 0 <= along <= 1 and 0 <= along_other <= 1:
                points.add(a + along * (b - a))
    return points
