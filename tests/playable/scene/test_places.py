from playable.scene import row


def across(places):
    return [x for x, _y in places]


def test_a_row_closes_up_only_when_it_runs_out_of_room():
    assert across(row(3, (100, 0), 20, room=60)) == [80, 100, 120]
    assert across(row(5, (100, 0), 20, room=60)) == [70, 85, 100, 115, 130]
    assert row(1, (100, 7), 20, room=60) == [(100, 7)]
    assert row(0, (100, 7), 20, room=60) == []


def test_a_row_may_grow_from_its_first_place():
    assert across(row(5, (100, 0), 20, room=60, anchor="start")) == [100, 115, 130, 145, 160]
