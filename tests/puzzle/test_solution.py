from itertools import islice

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from generator.puzzle import Move, Solution, classic, legal_moves, play
from tests.oracle import distances, neighbours, positions

big_positions = st.text("ABC", min_size=64, max_size=64)


@pytest.mark.parametrize("disks", range(6))
def test_every_pair_is_solved_legally_in_the_fewest_moves(disks):
    for start in positions(disks):
        for goal, distance in distances(start).items():
            solution = Solution(start, goal)
            moves = list(solution)
            assert solution.length == len(moves) == distance
            position = start
            for number, move in enumerate(moves, 1):
                position = neighbours(position)[move]
                assert solution.move_at(number) == move
                assert solution.position_at(number) == position
            assert position == goal


def test_the_rules_allow_what_the_search_allows():
    for position in positions(4):
        assert {move: play(position, move) for move in legal_moves(position)} == neighbours(position)


@pytest.mark.parametrize(("disks", "pairs"), [(3, 18), (5, 3372)])
def test_the_largest_disk_moves_twice_only_where_that_is_shorter(disks, pairs):
    def moves_twice(start, goal):
        moved = [move.disk for move in Solution(start, goal)]
        return moved.count(max(moved, default=0)) == 2

    assert sum(moves_twice(start, goal) for start in positions(disks) for goal in positions(disks)) == pairs


def test_known_values():
    assert [str(classic(5).move_at(k)) for k in (1, 12, 16, 20)] == ["1:AC", "3:CB", "5:AC", "3:BA"]
    assert [Solution("CBBAA", peg * 5).length for peg in "ABC"] == [7, 25, 30]
    assert Solution("BAAAA", "CCCCC").length == 31
    assert " ".join(map(str, Solution("CCA", "AAC"))) == "3:AB 1:CB 2:CA 1:BA 3:BC"
    legend = classic(64)
    assert legend.length == 18_446_744_073_709_551_615
    assert str(legend.move_at(2**63)) == "64:AC"
    assert str(legend.move_at(2**53 + 1)) == "1:BC"


@settings(derandomize=True, deadline=None, database=None)
@given(big_positions, big_positions, st.integers(0, 2**64))
def test_64_disks_step_legally_towards_the_goal(start, goal, chosen):
    solution = Solution(start, goal)
    assert (solution.position_at(0), solution.position_at(solution.length)) == (start, goal)
    assert solution.length == Solution(goal, start).length <= 2**64 - 1
    step = chosen % (solution.length + 1)
    position = solution.position_at(step)
    assert Solution(position, goal).length == solution.length - step
    assert all(
        Solution(near, goal).length >= solution.length - step - 1 for near in neighbours(position).values()
    )
    for number, move in enumerate(islice(solution.moves(step), 5), step + 1):
        position = neighbours(position)[move]
        assert (solution.move_at(number), solution.position_at(number)) == (move, position)


@pytest.mark.parametrize(
    ("attempt", "message"),
    [
        (lambda: Solution("ABX", "CCC"), "'ABX' is not a position"),
        (lambda: Solution("AB", "CCC"), "different numbers of disks"),
        (lambda: classic(3).move_at(0), "no move 0"),
        (lambda: classic(3).move_at(8), "no move 8"),
        (lambda: classic(3).position_at(-1), "no step -1"),
        (lambda: classic(3).position_at(8), "no step 8"),
        (lambda: play("AA", Move(2, "A", "C")), "2:AC is not a legal move"),
    ],
)
def test_nonsense_is_refused_by_name(attempt, message):
    with pytest.raises((ValueError, IndexError), match=message):
        attempt()
