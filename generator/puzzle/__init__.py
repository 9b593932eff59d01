"""The puzzle itself. Nothing here knows of pages, files or languages."""

from generator.puzzle.rules import PEGS, Move, Peg, Position, is_legal, legal_moves, play, spare, stack, tower
from generator.puzzle.solution import Solution, classic, tower_moves

__all__ = [
    "PEGS",
    "Move",
    "Peg",
    "Position",
    "Solution",
    "classic",
    "is_legal",
    "legal_moves",
    "play",
    "spare",
    "stack",
    "tower",
    "tower_moves",
]
