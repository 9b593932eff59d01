"""How a language writes a number. words.js does the same from the same facts.

Babel has most of CLDR's facts, but its formatter drops Swiss apostrophes, groups what Spanish does not, keeps
Latin digits, fails from 2⁸⁴, and is slow for every cell of a table.
"""

import re
from dataclasses import dataclass
from decimal import Decimal
from functools import cache, cached_property

from babel import Locale
from babel.core import get_global

LATIN = "0123456789"
_ZEROS = {
    "adlm": 0x1E950, "arab": 0x660, "arabext": 0x6F0, "beng": 0x9E6, "cakm": 0x11136, "deva": 0x966,
    "hmnp": 0x1E140, "mtei": 0xABF0, "mymr": 0x1040, "nkoo": 0x7C0, "olck": 0x1C50, "tibt": 0xF20,
}  # fmt: skip
# CLDR's minimumGroupingDigits, which Babel leaves out. Where it is 2, grouping starts at 10,000.
_LEAST_LEADING = {"ee": 3, "es_419": 1, "pt_AO": 1} | dict.fromkeys(
    ["be", "bg", "es", "et", "hu", "hy", "ia", "ie", "it", "ka", "lv", "pl", "pt_PT", "ru_UA", "sl", "sq"], 2
)


@dataclass(frozen=True)
class NumberFormat:
    digits: str
    decimal: str
    group: str
    grouping: tuple[int, int]
    """The size of the last group of digits, and of the others."""
    ungrouped: int
    """The most digits that stand without a separator."""
    csv: str
    """The separator that a spreadsheet expects."""

    @cached_property
    def _own_digits(self) -> dict[int, int]:
        return str.maketrans(LATIN, self.digits)

    def spell(self, text: str) -> str:
        """With the language's own digits."""
        return text if self.digits == LATIN else text.translate(self._own_digits)

    def write(self, value: float | Decimal, *, is_grouped: bool = True) -> str:
        whole, point, decimals = (f"{value:f}" if isinstance(value, Decimal) else str(value)).partition(".")
        if is_grouped and len(whole) > self.ungrouped:
            for cut in range(len(whole) - self.grouping[0], 0, -self.grouping[1]):
                whole = whole[:cut] + self.group + whole[cut:]
        return self.spell(whole + self.decimal + decimals if point else whole)

    def read(self, text: str) -> int | None:
        """A whole number, plain or grouped as `write` groups it."""

        def tight(spaced: str) -> str:
            return "".join(spaced.translate(str.maketrans(f"{self.digits}’", f"{LATIN}'")).split())

        plain = re.sub("[^0-9]", "", tight(text))
        return int(plain) if plain and tight(text) in (plain, tight(self.write(int(plain)))) else None


@cache
def number_format(locale: Locale) -> NumberFormat:
    system = locale.default_numbering_system if locale.default_numbering_system in _ZEROS else "latn"
    symbols = {**locale.number_symbols["latn"], **locale.number_symbols.get(system, {})}
    zero = _ZEROS.get(system, ord("0"))
    grouping = locale.decimal_formats[None].grouping
    lineage = (str(locale), get_global("parent_exceptions").get(str(locale)), locale.language)
    leading = next((_LEAST_LEADING[name] for name in lineage if name in _LEAST_LEADING), 1)
    # Swiss spreadsheets want semicolons although numbers there have a decimal point.
    has_semicolons = locale.number_symbols["latn"]["decimal"] == "," or locale.territory in ("CH", "LI")
    return NumberFormat(
        digits="".join(chr(zero + digit) for digit in range(10)),
        decimal=symbols["decimal"],
        group=symbols["group"],
        grouping=grouping,
        ungrouped=grouping[0] + leading - 1,
        csv=";" if has_semicolons else ",",
    )
