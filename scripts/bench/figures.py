"""A measured figure."""

from collections.abc import Callable
from dataclasses import dataclass
from statistics import median

RUNS = 5


@dataclass(frozen=True)
class Figure:
    name: str
    value: float
    unit: str
    limit: float | None = None

    @property
    def is_missed(self) -> bool:
        return self.limit is not None and self.value > self.limit

    def __str__(self) -> str:
        verdict = (
            "" if self.limit is None else f"limit {self.limit:.3g}: {'MISSED' if self.is_missed else 'ok'}"
        )
        return f"{self.name:60} {self.value:8.2f} {self.unit:6} {verdict}".rstrip()


def median_of(measure: Callable[[], float]) -> float:
    return median(measure() for _ in range(RUNS))
