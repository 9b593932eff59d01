"""The helpers that pages call, so that no count, move or board is typed. docs/content.md lists them."""

from generator.prose.helpers import boards, charts, lessons, questions, values, variants

__all__ = ["boards", "charts", "lessons", "questions", "values", "variants"]
