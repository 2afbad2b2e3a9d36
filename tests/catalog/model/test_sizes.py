import pytest

from catalog.model.sizes import size_of
from catalog.reading import CatalogError, read_edition
from catalog.search import Query, select
from playable.core.errors import InputError

CLASSES = {
    "micro": ["1", "2x3", "4x4", "16"],
    "small": ["17", "6x3", "6x6"],
    "normal": ["37", "9x5", "10x10"],
    "large": ["101", "11x11"],
}


@pytest.mark.parametrize("size", CLASSES)
def test_the_class_goes_by_the_number_of_cells(size):
    assert {size_of(board).id for board in CLASSES[size]} == {size}


def entry_with(tmp_path, board):
    (tmp_path / "salto").mkdir()
    (tmp_path / "salto" / "entry.yaml").write_text(f"title: Salto\nboard: {board}\n", "utf-8")
    return next(entry for entry in read_edition([tmp_path]).entries if entry.id == "salto")


@pytest.mark.parametrize(("written", "kept"), [("9 × 5", "9x5"), ("9X5", "9x5"), ("13", "13")])
def test_a_board_is_read_as_people_write_it(tmp_path, written, kept):
    assert entry_with(tmp_path, written).board == kept


@pytest.mark.parametrize("written", ["0", "0x4", "3x3x3", "big", "100x100"])
def test_anything_else_is_refused_with_its_line(tmp_path, written):
    with pytest.raises(CatalogError, match=rf"entry.yaml:2: .*“{written}” is not the size of a board"):
        entry_with(tmp_path, written)


def test_a_size_is_asked_for_in_either_language_and_an_unknown_one_lists_the_four():
    catalog = read_edition()
    small = select(catalog, Query(sizes=["small"]))
    assert small == select(catalog, Query(sizes=["Piccola"]))
    assert {"selus", "tris", "inkognito"} & {entry.id for entry in small} == {"selus"}
    with pytest.raises(InputError, match="micro, small, normal, large"):
        select(catalog, Query(sizes=["huge"]))
