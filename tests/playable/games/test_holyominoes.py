from itertools import product
from random import Random

import pytest

from playable.core.errors import IllegalMoveError
from playable.games.holyominoes import generator
from playable.games.holyominoes.pieces import BOARD, SHAPES, Cover, poses, solution
from playable.games.holyominoes.rules import PEGS
from tests.playable.games.seeing import refusal
from tests.playable.playing import log, played


def test_the_pieces_are_every_way_to_hole_a_tetromino_and_one_square():
    shapes = {((0, 0),)}
    for _square in range(3):
        steps = ((0, 1), (1, 0), (0, -1), (-1, 0))
        shapes = {
            tuple(sorted({*shape, (x + dx, y + dy)}))
            for shape in shapes
            for (x, y), (dx, dy) in product(shape, steps)
        }
    ours = [pose for piece in SHAPES for pose in poses(piece)]
    assert sorted(ours) == sorted([SHAPES["M"], *(shape for shape in shapes if len(shape) == 4)])
    assert len(SHAPES) == 13


def test_34_layouts_each_have_exactly_one_solution_and_grow_harder():
    guesses = []
    for pegs in PEGS.values():
        cover = Cover(pegs)
        (only,) = cover.solutions()
        assert sorted(placement.piece for placement in only) == sorted(SHAPES)
        assert sum(placement.cells for placement in only) == BOARD.all
        assert sum(1 << placement.peg for placement in only) == pegs
        guesses.append(cover.guesses)
    assert len({BOARD.canonical(pegs) for pegs in PEGS.values()}) == 34
    assert guesses == sorted(guesses)
    assert (guesses[0], guesses[-1]) == (37, 3253)


def plain_count(placements, filled=0):
    """Solutions counted another way: always fill the first empty cell."""
    if filled == BOARD.all:
        return 1
    first = ~filled & (filled + 1)
    return sum(
        plain_count(
            [other for other in placements if other.piece != one.piece and not other.cells & one.cells],
            filled | one.cells,
        )
        for one in placements
        if one.cells & first
    )


def test_the_exact_cover_counts_as_a_plain_search_does():
    moved = [PEGS[1] ^ BOARD.cells(change) for change in ("", "f7 e7", "a1 b4")]
    counts = [len(list(Cover(pegs).solutions())) for pegs in moved]
    assert counts == [plain_count(Cover(pegs).placements) for pegs in moved]
    assert 0 in counts
    assert max(counts) > 1


def test_the_magazines_two_layouts_share_one_board():
    assert not PEGS[1] & PEGS[2]


def test_the_generator_gives_the_same_single_solution_layout_for_a_seed():
    guesses, pegs = next(generator.puzzles(Random(generator.SEED)))
    assert len(list(Cover(pegs).solutions())) == 1
    assert next(generator.puzzles(Random(generator.SEED))) == (guesses, pegs)


def test_a_piece_is_turned_flipped_and_laid_with_its_hole_on_a_peg():
    assert log(played("holyominoes", "L1 turn turn c7 L3 flip a1")) == [
        "L1 goes on peg c7, covering a6, a7, b7 and c7.",
        "L3 goes on peg a1, covering a1, b1, c1 and a2.",
    ]


@pytest.mark.parametrize(
    ("moves", "why"),
    [
        ("c7", "Take a piece first"),
        ("M b1", "must go over a peg"),
        ("I1 g7", "overhang"),
        ("I1 a3", "Another peg"),
        ("L3 flip a1 O turn b2", "overlap"),
        ("M a1 M", "not in the tray"),
        ("M a1 O a1", "lift-a1"),
        ("lift-a1", "No piece lies there"),
    ],
)
def test_a_piece_lies_flat_and_wholly_on_the_board(moves, why):
    with pytest.raises(IllegalMoveError, match=why):
        played("holyominoes", moves)


def test_a_piece_is_lifted_by_any_of_its_squares_and_stays_turned():
    position = played("holyominoes", "L1 turn turn c7 lift-a6").position
    assert (position.laid, position.held) == ((), "L1")
    assert "c7" in position.moves()


def test_turning_a_piece_round_and_round_is_no_draw():
    assert played("holyominoes", "L1" + " turn" * 20).result is None


@pytest.mark.parametrize("layout", [1, 17, 34])
def test_hints_solve_a_layout_from_any_muddle(layout):
    session, rng = played("holyominoes", layout=layout), Random(layout)
    for _move in range(60):
        session.play(rng.choice([*session.position.fits()] or session.position.spare))
    assert session.position.wrong()
    for _move in range(100):
        if not session.result:
            session.play(session.position.best())
    assert session.result.scores == (1,)


def test_the_hint_points_out_a_wrong_piece():
    assert played("holyominoes", "M a1 L1 turn turn c7").position.best() == "lift-a1"


def test_giving_up_shows_the_solution_and_loses():
    session = played("holyominoes", "M a1 give-up")
    assert session.position.laid == solution(PEGS[1])
    assert session.result.scores == (0,)


def test_a_refused_press_says_why():
    assert refusal(played("holyominoes"), "turn") == "Take a piece from the tray first."
    assert refusal(played("holyominoes", "L1"), "cell-a7") == "The hole must go over a peg."
