"""Figures made of boards, move tables and links to pages."""

from typing import Annotated
from urllib.parse import urlencode

from markupsafe import Markup

from generator.prose.helpers.registry import (
    Code,
    Count,
    Disks,
    Flag,
    Goal,
    Pair,
    Rules,
    Size,
    Text,
    between,
    figure,
)
from generator.prose.helpers.values import solve
from generator.prose.scope import Scope
from generator.puzzle import CLASSIC, VARIANTS, Move, Solution, from_tower, is_legal


def solver_link(scope: Scope, solution: Solution, goal: str) -> str:
    query = {"pos": solution.start}
    if goal not in ("", solution.variant.goal):
        query["to" if len(goal) == 1 else "goal"] = goal
    if solution.variant != CLASSIC:
        query["rules"] = solution.variant.name
    return scope.links.link("solver.md", urlencode(query))


@figure
def board(
    scope: Scope,
    position: Code,
    goal: Goal = "",
    arrow: Pair = "",
    roles: Pair = "",
    focus: Disks = 0,
    link: Flag = False,
    rules: Rules = "classic",
) -> Markup:
    variant = VARIANTS[rules]
    for pegs in (position, arrow, roles):
        variant.check(pegs)
    labels = dict.fromkeys(variant.pegs, "spare") | {roles[0]: "start", roles[1]: "goal"} if roles else {}
    # Solving refuses a goal that does not fit, which would make a dead link.
    href = solver_link(scope, solve(position, goal, rules), goal) if link or goal else ""
    return scope.renderer.render(
        "figures/board.html",
        position=position,
        arrow=arrow,
        roles=labels,
        focus=focus,
        href=href if link else "",
        variant=variant,
    )


@figure
def step(scope: Scope, start: Code, number: Count, goal: Goal = "", rules: Rules = "classic") -> Markup:
    solution = solve(start, goal, rules)
    move = solution.move_at(number)
    return board(scope, solution.position_at(number - 1), arrow=move.source + move.target, rules=rules)


@figure
def attempt(scope: Scope, position: Code, arrow: Pair, rules: Rules = "classic") -> Markup:
    if not arrow or arrow[0] not in position:
        raise ValueError("the attempt moves no disk; start it on a peg that holds one")
    variant = VARIANTS[rules]
    for pegs in (position, arrow):
        variant.check(pegs)
    is_allowed = is_legal(position, Move(position.index(arrow[0]) + 1, arrow[0], arrow[1]), variant)
    return scope.renderer.render(
        "figures/attempt.html", position=position, arrow=arrow, is_legal=is_allowed, variant=variant
    )


@figure
def move_table(
    scope: Scope, disks: Size, first: Count, rows: Annotated[int, between(1, 64)], rules: Rules = "classic"
) -> Markup:
    solution = from_tower(disks, VARIANTS[rules])
    numbered = [(number, solution.move_at(number)) for number in range(first, first + rows)]
    return scope.renderer.render("figures/excerpt.html", moves=numbered, disks=disks)


@figure
def moves_around(
    scope: Scope,
    disks: Size,
    number: Count,
    reach: Annotated[int, between(0, 31)] = 2,
    rules: Rules = "classic",
) -> Markup:
    first, last = max(number - reach, 1), min(number + reach, from_tower(disks, VARIANTS[rules]).length)
    return move_table(scope, disks, first, max(last - first, 0) + 1, rules)


@figure
def sizes(scope: Scope) -> Markup:
    return scope.renderer.render("figures/sizes.html") if scope.links.find("solution.md") else Markup()


@figure
def cards(scope: Scope, *files: Text) -> Markup:
    places = [place for file in files if (place := scope.links.find(file))]
    return scope.renderer.render("figures/cards.html", files=places, is_figure=True) if places else Markup()


@figure
def monks(scope: Scope) -> Markup:
    return scope.renderer.render("figures/monks.html")
