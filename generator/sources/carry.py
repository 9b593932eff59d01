"""Carries a host's edits of an earlier file into today's: a three-way merge, by lines.

The usual merges give up when an edit only touches a changed line. Ours needs no more than a place for it.
"""

from collections import Counter
from difflib import SequenceMatcher, get_close_matches
from typing import NamedTuple

_LEAST_LIKENESS = 0.75


class Edit(NamedTuple):
    """Lines of the earlier file, and the host's lines that stand in their place."""

    old: range
    own: range


def edits(earlier: list[str], own: list[str]) -> list[Edit]:
    changes = SequenceMatcher(None, _bare(earlier), _bare(own), autojunk=False).get_opcodes()
    return [Edit(range(a, b), range(c, d)) for kind, a, b, c, d in changes if kind != "equal"]


def carried(earlier: list[str], own: list[str], today: list[str]) -> tuple[list[str], list[Edit]]:
    """Today's lines with the host's edits, and the edits that have no place in them."""
    old, new = _bare(earlier), _bare(today)
    blocks = SequenceMatcher(None, old, new, autojunk=False).get_matching_blocks()
    kept = {a + step: b + step for a, b, size in blocks for step in range(size)}
    in_old, in_new = Counter(old), Counter(new)

    def successor(index: int) -> int | None:
        """Of a line that has been moved or reworded, where that is beyond doubt."""
        others = [line for line in in_new if line == old[index] or line not in in_old]
        alike = get_close_matches(old[index], others, 1, _LEAST_LIKENESS)
        return new.index(alike[0]) if alike and in_old[old[index]] == in_new[alike[0]] == 1 else None

    def place_of(lines: range) -> range | None:
        if lines:  # What the host has changed must be as it was.
            start = kept.get(lines.start, successor(lines.start))
            is_same = start is not None and new[start : start + len(lines)] == old[lines.start : lines.stop]
            return range(start, start + len(lines)) if start is not None and is_same else None
        if lines.start in (0, len(old)):
            return range(len(new), len(new)) if lines.start else range(0)
        for find in (kept.get, successor):
            for neighbour, shift in ((lines.start - 1, 1), (lines.start, 0)):
                if (index := find(neighbour)) is not None:
                    return range(index + shift, index + shift)
        return None

    merged: list[str] = []
    homeless, done = [], 0
    for edit in edits(earlier, own):
        place = place_of(edit.old)
        if place is None or place.start < done:  # Two edits may belong together, as tags around a part do.
            homeless.append(edit)
            continue
        merged += today[done : place.start] + own[edit.own.start : edit.own.stop]
        done = place.stop
    return merged + today[done:], homeless


def _bare(lines: list[str]) -> list[str]:
    return [line.strip() for line in lines]
