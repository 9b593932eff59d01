"""The geometry of a board. The base's top is y = 0. geometry.js is its twin."""

from dataclasses import dataclass
from functools import cached_property
from itertools import permutations
from typing import NamedTuple

from generator.puzzle import CLASSIC, Peg, Position, Variant, stack

_SPAN = 354
"""What the pegs share, within a margin on either side."""
_MARGIN = 3
_TALLEST_TOWER = 140
_THICKEST_DISK = 22


class DiskShape(NamedTuple):
    disk: int
    x: float
    y: float
    width: float


@dataclass(frozen=True)
class Board:
    position: Position
    is_tall: bool = False
    """Leave room for any number of disks, so that the page keeps still when the number changes."""
    variant: Variant = CLASSIC

    @cached_property
    def peg_x(self) -> dict[Peg, float]:
        return {peg: _MARGIN + self._gap * (index + 0.5) for index, peg in enumerate(self.variant.pegs)}

    @cached_property
    def lanes(self) -> str:
        """A path of arrows for the allowed moves, unless all are. One that passes a peg arches over it."""
        pairs = permutations(self.peg_x.items(), 2) if self.variant.barred else ()
        path, y = "", 6 - self.peg_height
        for (source, here), (target, there) in pairs:
            if self.variant.allows(source, target):
                way, distance = (1 if there > here else -1), abs(there - here)
                if distance > self._gap:
                    span = way * (distance - 16)
                    path += f"M{here + way * 8:g} {y - 8}q{span / 2:g}-26 {span:g} 0"
                    path += f"m{-way * 6}-6 {way * 6} 6 {-way * 8} 2"
                else:
                    path += (
                        f"M{here + way * 34:g} {y}H{there - way * 34:g}m{-way * 6}-4 {way * 6} 4 {-way * 6} 4"
                    )
        return path

    @property
    def arch_height(self) -> int:
        """How far the lanes rise above the pegs. A move's arrow stays clear of them."""
        pegs = self.variant.pegs
        return 14 if self.variant.barred and self.variant.allows(pegs[-1], pegs[0]) else 0

    @property
    def _gap(self) -> float:
        return _SPAN / len(self.variant.pegs)

    @cached_property
    def thickness(self) -> float:
        return round(min(_THICKEST_DISK, _TALLEST_TOWER / max(len(self.position), 1)), 2)

    @property
    def radius(self) -> float:
        return self.thickness * 0.42

    @property
    def label_size(self) -> float:
        return min(self.thickness * 0.8, 14)

    @property
    def has_labels(self) -> bool:
        return self.thickness >= 10

    @property
    def peg_height(self) -> int:
        return 14 + (_TALLEST_TOWER if self.is_tall else round(self.thickness * len(self.position)))

    @property
    def shapes(self) -> list[DiskShape]:
        return sorted(
            self._shape(disk, peg, level)
            for peg in self.variant.pegs
            for level, disk in enumerate(stack(self.position, peg), 1)
        )

    def _shape(self, disk: int, peg: Peg, level: int) -> DiskShape:
        width = round(20 + (self._gap - 28) * disk / len(self.position), 2)
        return DiskShape(disk, self.peg_x[peg], round(-level * self.thickness, 2), width)
