"""All positions, laid out so that they form a Sierpiński triangle."""

from functools import cache
from itertools import product

from generator.puzzle.rules import PEGS, Position, legal_moves, play

_CORNERS = {"A": (0, 0), "B": (-1, 1), "C": (1, 1)}


def all_positions(disks: int) -> list[Position]:
    return ["".join(pegs) for pegs in product(PEGS, repeat=disks)]


@cache
def edges(disks: int) -> list[tuple[Position, Position]]:
    """Each pair of positions that are one move apart, once."""
    pairs = (
        (position, play(position, move))
        for position in all_positions(disks)
        for move in legal_moves(position)
    )
    return [(one, other) for one, other in pairs if one < other]


def point(position: Position) -> tuple[int, int]:
    """Half edges to the right of the tower on A, and rows below it.

    The largest disk chooses a third of the triangle. Within that third, the other two pegs swap corners.
    """
    corners = dict(_CORNERS)
    column = row = 0
    for peg in reversed(position):
        column, row = 2 * column + corners[peg][0], 2 * row + corners[peg][1]
        one, other = (each for each in PEGS if each != peg)
        corners[one], corners[other] = corners[other], corners[one]
    return column, row
