"""Figures that ask before the text tells."""

from markupsafe import Markup

from generator.prose.helpers.registry import Code, Count, Goal, Rules, question
from generator.prose.helpers.values import listable
from generator.prose.scope import Scope

_MOST_PLAYABLE_DISKS = 10


@question
def ask(scope: Scope, number: Count) -> Markup:
    return scope.renderer.render("figures/ask.html", answer=number)


@question
def challenge(scope: Scope, start: Code, goal: Goal = "", rules: Rules = "classic") -> Markup:
    if len(start) > _MOST_PLAYABLE_DISKS:
        raise ValueError(f"a game has at most {_MOST_PLAYABLE_DISKS} disks; shorten the position")
    solution = listable(start, goal, rules)
    if not solution.length:
        raise ValueError("the start is the goal already; change one of the two")
    return scope.renderer.render("figures/challenge.html", solution=solution, variant=solution.variant)
