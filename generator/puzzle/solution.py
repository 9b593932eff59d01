"""The shortest way between two positions, without ever listing it.

A shortest way consists of at most four legs per disk. A leg is one move or the transfer of a whole
tower, and any move of a transfer follows from the bits of its number.
"""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from generator.puzzle.rules import PEGS, Move, Peg, Position, spare, tower


def tower_moves(disks: int) -> int:
    """The fewest moves that take a tower to another peg."""
    return (1 << disks) - 1


class _Leg(NamedTuple):
    """Disks `smallest` to `largest` go from one peg to another: a single disk, or a tower from disk 1."""

    smallest: int
    largest: int
    source: Peg
    target: Peg

    @property
    def length(self) -> int:
        return (1 << (self.largest - self.smallest + 1)) - 1

    def move_at(self, number: int) -> Move:
        zeros = (number & -number).bit_length() - 1
        disk = self.smallest + zeros
        earlier = number >> (zeros + 1)
        circuit = self.circuit(disk)
        return Move(disk, circuit[earlier % 3], circuit[(earlier + 1) % 3])

    def circuit(self, disk: int) -> str:
        """Each disk circles the pegs, the other way round than its neighbours in size."""
        third = spare(self.source, self.target)
        return self.source + (third + self.target if (self.largest - disk) % 2 else self.target + third)


def subgoals(position: Position, peg: Peg) -> Iterator[Move]:
    """For a tower on `peg`: where each disk is and where it is needed first, largest disk first."""
    for disk in range(len(position), 0, -1):
        source = position[disk - 1]
        yield Move(disk, source, peg)
        if source != peg:
            peg = spare(source, peg)


def _gather(position: Position, peg: Peg) -> list[_Leg]:
    """The legs that collect all disks on one peg."""
    legs = []
    for disk, source, target in reversed(list(subgoals(position, peg))):
        if source != target:
            legs += [_Leg(disk, disk, source, target), _Leg(1, disk - 1, spare(source, target), target)]
    return legs


def _scatter(peg: Peg, position: Position) -> list[_Leg]:
    """The legs that turn a tower into a position: gathering, played backwards."""
    return [leg._replace(source=leg.target, target=leg.source) for leg in reversed(_gather(position, peg))]


def _shortest_legs(start: Position, goal: Position) -> list[_Leg]:
    """The largest misplaced disk moves once or twice, whichever is shorter; once on a tie."""
    disk = next((disk for disk in range(len(start), 0, -1) if start[disk - 1] != goal[disk - 1]), 0)
    if not disk:
        return []
    source, target = start[disk - 1], goal[disk - 1]
    third = spare(source, target)
    before, after = start[: disk - 1], goal[: disk - 1]
    once = [*_gather(before, third), _Leg(disk, disk, source, target), *_scatter(third, after)]
    twice = [
        *_gather(before, target),
        _Leg(disk, disk, source, third),
        _Leg(1, disk - 1, target, source),
        _Leg(disk, disk, third, target),
        *_scatter(source, after),
    ]
    return min(once, twice, key=lambda legs: sum(leg.length for leg in legs))


class Solution:
    """A shortest way from start to goal. It has `length` because `len()` ends at 2⁶³ − 1."""

    def __init__(self, start: Position, goal: Position) -> None:
        for position in (start, goal):
            if not set(position) <= set(PEGS):
                raise ValueError(f"'{position}' is not a position; write one of A, B, C for each disk")
        if len(start) != len(goal):
            raise ValueError(
                f"'{start}' and '{goal}' have different numbers of disks; make them equally long"
            )
        self.start = start
        self.goal = goal
        self._legs = _shortest_legs(start, goal)
        self.length = sum(leg.length for leg in self._legs)

    def move_at(self, number: int) -> Move:
        """Move `number`, counted from 1."""
        left = number
        for leg in self._legs:
            if 1 <= left <= leg.length:
                return leg.move_at(left)
            left -= leg.length
        raise IndexError(f"there is no move {number}; the solution has {self.length} moves")

    def position_at(self, step: int) -> Position:
        """The position after `step` moves."""
        if not 0 <= step <= self.length:
            raise IndexError(f"there is no step {step}; the solution has {self.length} moves")
        pegs = list(self.start)
        for leg in self._legs:
            if step < leg.length:
                for bit, disk in enumerate(range(leg.smallest, leg.largest + 1)):
                    pegs[disk - 1] = leg.circuit(disk)[((step >> bit) + 1) // 2 % 3]
                break
            pegs[leg.smallest - 1 : leg.largest] = leg.target * (leg.largest - leg.smallest + 1)
            step -= leg.length
        return "".join(pegs)

    def moves(self, after: int = 0) -> Iterator[Move]:
        """The moves that follow step `after`, one at a time."""
        for leg in self._legs:
            yield from map(leg.move_at, range(after + 1, leg.length + 1))
            after = max(after - leg.length, 0)

    def __iter__(self) -> Iterator[Move]:
        return self.moves()


@cache
def classic(disks: int) -> Solution:
    """The solution for a tower from A to C."""
    return Solution(tower(disks, "A"), tower(disks, "C"))
