"""Positions, moves and the rules. Disk 1 is the smallest."""

from functools import cache
from itertools import permutations
from typing import NamedTuple

Peg = str
"""A, B or C."""

Position = str
"""One peg per disk, smallest disk first. Every such string is a legal position."""

PEGS = "ABC"


class Move(NamedTuple):
    disk: int
    source: Peg
    target: Peg

    def __str__(self) -> str:
        return f"{self.disk}:{self.source}{self.target}"


def tower(disks: int, peg: Peg) -> Position:
    """The position with every disk on one peg."""
    return peg * disks


@cache
def spare(one: Peg, other: Peg) -> Peg:
    """The third peg."""
    return PEGS[3 - PEGS.index(one) - PEGS.index(other)]


def stack(position: Position, peg: Peg) -> list[int]:
    """The disks on a peg, from the bottom up."""
    return [disk for disk in range(len(position), 0, -1) if position[disk - 1] == peg]


def is_legal(position: Position, move: Move) -> bool:
    """Whether the disk is on top of its peg, and nothing smaller lies on the target."""
    on_top = move.disk >= 1 and position.find(move.source) == move.disk - 1
    return on_top and move.target not in position[: move.disk]


def legal_moves(position: Position) -> list[Move]:
    """The two or three moves that the rules allow."""
    tries = (Move(position.find(source) + 1, source, target) for source, target in permutations(PEGS, 2))
    return [move for move in tries if is_legal(position, move)]


def play(position: Position, move: Move) -> Position:
    """The position after a legal move."""
    if not is_legal(position, move):
        raise ValueError(f"{move} is not a legal move in {position}")
    return position[: move.disk - 1] + move.target + position[move.disk :]
