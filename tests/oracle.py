"""Breadth-first search that knows the rules and nothing of the solver."""

from collections import deque
from functools import cache
from itertools import permutations, product


def positions(disks):
    return ["".join(pegs) for pegs in product("ABC", repeat=disks)]


@cache
def neighbours(position):
    """Each legal move as (disk, from, to), with the position that it leads to."""
    stacks = {peg: [disk for disk, on in enumerate(position, 1) if on == peg] for peg in "ABC"}
    found = {}
    for source, target in permutations("ABC", 2):
        if stacks[source] and (not stacks[target] or stacks[source][0] < stacks[target][0]):
            disk = stacks[source][0]
            found[disk, source, target] = position[: disk - 1] + target + position[disk:]
    return found


@cache
def distances(origin):
    found, queue = {origin: 0}, deque([origin])
    while queue:
        position = queue.popleft()
        for neighbour in neighbours(position).values():
            if neighbour not in found:
                found[neighbour] = found[position] + 1
                queue.append(neighbour)
    return found
