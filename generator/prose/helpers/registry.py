"""How a function becomes a helper, and what its arguments may be."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from inspect import Signature, signature
from typing import Annotated, Any, TypeVar, get_args

from generator.prose.scope import Scope
from generator.puzzle import VARIANTS

Value = int | str


class Counted(str):
    """A count with its noun. A translator can give it other forms."""

    number: int


_Function = TypeVar("_Function", bound=Callable[..., Value])


@dataclass(frozen=True)
class Rule:
    """Goes into an argument's annotation, and says what a page may pass."""

    allows: Callable[[object], bool]
    advice: str


def between(least: int, most: int) -> Rule:
    return Rule(
        lambda value: type(value) is int and least <= value <= most, f"a whole number from {least} to {most}"
    )


def matching(pattern: str, advice: str) -> Rule:
    return Rule(lambda value: isinstance(value, str) and bool(re.fullmatch(pattern, value)), advice)


Disks = Annotated[int, between(0, 64)]
Size = Annotated[int, between(1, 64)]
Count = Annotated[int, between(0, 10**40)]
Rate = Annotated[int, between(1, 10**40)]
Code = Annotated[str, matching("[A-D]{1,64}", 'a position in quotes, such as "CBBAA"')]
Goal = Annotated[str, matching("[A-D]{0,64}", 'a peg or a position in quotes, such as "C" or "AAC"')]
Pair = Annotated[str, matching(r"([A-D])(?!\1)[A-D]|", 'two pegs in quotes, such as "AC"')]
Rules = Annotated[str, matching("|".join(VARIANTS), f"one of {', '.join(VARIANTS)} in quotes")]
Text = Annotated[str, matching(".+", "text in quotes")]
Flag = Annotated[bool, Rule(lambda value: isinstance(value, bool), "true or false")]


@dataclass(frozen=True)
class Helper:
    function: Callable[..., Value]
    signature: Signature
    is_figure: bool
    is_question: bool = False

    @property
    def is_counted(self) -> bool:
        return self.signature.return_annotation in (int, Counted)

    @property
    def usage(self) -> str:
        return f"{self.function.__name__}({', '.join(list(self.signature.parameters)[1:])})"

    def __call__(self, scope: Scope, arguments: list[Any], keywords: dict[str, Any]) -> Value:
        try:
            bound = self.signature.bind(scope, *arguments, **keywords)
        except TypeError as error:
            raise ValueError(
                f"{self.function.__name__} is called wrongly ({error}); write {self.usage}"
            ) from error
        for name, given in list(bound.arguments.items())[1:]:
            rule: Rule = get_args(self.signature.parameters[name].annotation)[1]
            for value in given if isinstance(given, tuple) else [given]:
                if not rule.allows(value):
                    raise ValueError(f"{name} in {self.usage} is {value!r}; give {rule.advice}")
        return self.function(*bound.args, **bound.kwargs)


HELPERS: dict[str, Helper] = {}


def value(function: _Function) -> _Function:
    """A helper that stands in a sentence. Whole numbers are printed in the sentence's language."""
    HELPERS[function.__name__] = Helper(function, signature(function), is_figure=False)
    return function


def figure(function: _Function) -> _Function:
    """A helper that stands on a line of its own. The lines after it are its caption."""
    HELPERS[function.__name__] = Helper(function, signature(function), is_figure=True)
    return function


def question(function: _Function) -> _Function:
    """A figure whose caption asks something, and so stands above it."""
    HELPERS[function.__name__] = Helper(function, signature(function), is_figure=True, is_question=True)
    return function
