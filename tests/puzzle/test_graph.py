import pytest

from generator.puzzle import classic
from generator.puzzle.calls import call_tree
from generator.puzzle.graph import all_positions, edges, point


@pytest.mark.parametrize("disks", range(1, 6))
def test_positions_have_their_own_points_and_moves_join_neighbouring_ones(disks):
    assert len({point(position) for position in all_positions(disks)}) == 3**disks
    assert len(edges(disks)) == 3 * (3**disks - 1) // 2
    for one, other in edges(disks):
        assert tuple(abs(a - b) for a, b in zip(point(one), point(other), strict=True)) in {(2, 0), (1, 1)}


def test_the_call_tree_read_from_the_left_gives_the_moves():
    calls = sorted(call_tree(5), key=lambda call: call.place)
    assert len(calls) == 2**6 - 1
    assert [call.disks for call in calls if call.disks] == [move.disk for move in classic(5)]
