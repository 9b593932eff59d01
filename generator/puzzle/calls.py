"""The calls that the recursive procedure makes."""

from collections.abc import Iterator
from typing import NamedTuple


class Call(NamedTuple):
    """`place` counts the calls from the left of their tree, each between its two children."""

    disks: int
    place: int
    parent_place: int


def call_tree(disks: int, place: int = 0, parent_place: int = 0) -> Iterator[Call]:
    """Every call for a tower, in the order in which they begin. The first is its own parent."""
    place = place or 1 << disks
    yield Call(disks, place, parent_place or place)
    if disks:
        for side in (-1, 1):
            yield from call_tree(disks - 1, place + side * (1 << (disks - 1)), place)
