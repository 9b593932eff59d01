"""Figures for the variants of the puzzle."""

import re
from math import log10
from typing import Annotated

from markupsafe import Markup

from generator.prose.helpers.registry import Goal, Rule, Rules, Size, between, figure, value
from generator.prose.helpers.values import listable
from generator.prose.scope import Scope
from generator.puzzle import CLASSIC, VARIANTS, from_tower, tower
from generator.puzzle.four_pegs import best_split, split_way

_SIZES = range(1, 11)
Start = Annotated[
    int | str,
    Rule(
        lambda given: bool(re.fullmatch("[1-9][0-9]?|'[A-D]{1,64}'", repr(given))),
        'a number of disks, or a position such as "CBA"',
    ),
]
_FOUR_PEGS = VARIANTS["four-pegs"]


@figure
def solution(
    scope: Scope, disks: Start = "", rules: Rules = "classic", goal: Goal = "", start: Goal = ""
) -> Markup:
    """The start is a number of disks on A, a position, or a number of disks and a peg."""
    position = disks or start
    if isinstance(position, int):
        position = start if len(start) > 1 else tower(position, start or "A")
    if not position or (start and disks not in ("", len(position))):
        raise ValueError('the start is not clear; write solution(3) or solution("CBA")')
    found = listable(position, goal, rules)
    return scope.renderer.render("figures/solution.html", solution=found, variant=found.variant)


@figure
def count_table(scope: Scope, rules: Rules) -> Markup:
    """The way to the next peg gets a column only where it differs from the way to the last."""
    variant = VARIANTS[rules]
    goals = ["B", variant.goal] if variant.barred else [variant.goal]
    columns = [(f"A → {goal}", variant, goal) for goal in goals]
    columns.append((scope.words.say("rules.classic"), CLASSIC, CLASSIC.goal))
    return scope.renderer.render("figures/counts.html", sizes=_SIZES, columns=columns)


@figure
def comparison_table(scope: Scope) -> Markup:
    by_growth = sorted(VARIANTS.values(), key=lambda variant: from_tower(_SIZES[-1], variant).length)
    columns = [(scope.words.say(f"rules.{each.name}"), each, each.goal) for each in by_growth]
    return scope.renderer.render("figures/counts.html", sizes=_SIZES, columns=columns)


@figure
def growth_curves(scope: Scope) -> Markup:
    """Each count with its power of ten."""
    counts = {
        name: [from_tower(disks, variant).length for disks in range(1, _SIZES[-1] + 1)]
        for name, variant in VARIANTS.items()
    }
    curves = {name: [(count, log10(count)) for count in own] for name, own in counts.items()}
    return scope.renderer.render("figures/curves.html", curves=curves)


@figure
def ternary_table(scope: Scope, disks: Annotated[int, between(1, 3)]) -> Markup:
    def digits(number: int) -> str:
        return "".join(str(number // 3**place % 3) for place in reversed(range(disks)))

    moves = enumerate(from_tower(disks, VARIANTS["adjacent"]), 1)
    return scope.renderer.render(
        "figures/ternary.html", rows=[(count, digits(count), move.disk) for count, move in moves]
    )


@value
def split(scope: Scope, disks: Size) -> int:
    return best_split(disks)


@figure
def split_explorer(scope: Scope, disks: Annotated[int, between(2, 10)]) -> Markup:
    totals = {large: split_way(disks, "A", "D", large).length for large in range(1, disks + 1)}
    return scope.renderer.render("figures/split.html", disks=disks, totals=totals, variant=_FOUR_PEGS)
