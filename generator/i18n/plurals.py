"""Plural rules, resolved to a table that Python and the browser read alike."""

import gettext
import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache

from babel import Locale
from babel.messages.plurals import get_plural

SAMPLES = (*range(200), 1_000_000)
"""Plural rules look no further than the last two digits, except that some treat round millions apart."""

# Where Poedit and Weblate differ from Babel, and Arabic, on which Babel's versions differ.
_EDITORS = {
    **dict.fromkeys(("ca", "es", "it", "pt_PT"), "nplurals=2; plural=(n != 1);"),
    **dict.fromkeys(("fr", "pt"), "nplurals=2; plural=(n > 1);"),
    "he": "nplurals=4; plural=(n==1 ? 0 : n==2 ? 1 : n>10 && n%10==0 ? 2 : 3);",
    "mt": "nplurals=4; "
    "plural=(n==1 ? 0 : n==0 || (n%100>=2 && n%100<=10) ? 1 : n%100>=11 && n%100<=19 ? 2 : 3);",
    "ar": "nplurals=6; "
    "plural=(n==0 ? 0 : n==1 ? 1 : n==2 ? 2 : n%100>=3 && n%100<=10 ? 3 : n%100>=11 && n%100<=99 ? 4 : 5);",
}


def sample_index(count: int) -> int:
    """Which of the samples takes the same form."""
    return count if count < 200 else 100 + count % 100 if count % 1_000_000 else 200


@dataclass(frozen=True)
class PluralRule:
    size: int
    table: tuple[int, ...]
    """The form of each sample."""
    others: tuple["PluralRule", ...] = ()
    """Further rules that are in use for the language."""

    def fitted(self, forms: Sequence[str]) -> "PluralRule":
        """The rule that these forms were written for, since an editor may change only the header.

        A form for round millions alone may be empty.
        """
        filled = max((index + 1 for index, form in enumerate(forms) if form.strip()), default=0)
        rule = next((each for each in (self, *self.others) if max(each.table) < filled <= each.size), self)
        millions = rule.table[-1]
        if rule.table.count(millions) == 1 and not "".join(forms[millions : millions + 1]).strip():
            return PluralRule(rule.size, (*rule.table[:-1], rule.form(100)))
        return rule

    def form(self, count: int) -> int:
        return self.table[sample_index(count)]

    def counts(self, form: int) -> list[int]:
        return [count for count, taken in zip(SAMPLES, self.table, strict=True) if taken == form]

    def is_for_one_count(self, form: int) -> bool:
        """Such a form can do without its number, as Arabic's dual does."""
        counts = self.counts(form)
        return len(counts) == 1 and counts[0] < 100

    def examples(self, form: int) -> str:
        return ", ".join(map(str, self.counts(form)[:5])) or "fractions"


@cache
def parse_rule(header: str) -> PluralRule:
    """From the value of Plural-Forms."""
    found = re.fullmatch(r"\s*nplurals\s*=\s*([1-9])\s*;\s*plural\s*=([^;]+);?\s*", header)
    if not found:
        raise ValueError("it is not written like nplurals=2; plural=(n != 1);")
    try:
        rule = PluralRule(int(found[1]), tuple(map(gettext.c2py(found[2]), SAMPLES)))
    except ArithmeticError as error:
        raise ValueError(error) from error
    if stray := [count for count in SAMPLES if rule.form(count) not in range(rule.size)]:
        raise ValueError(f"it has no form for {stray[0]}")
    return rule


def usual_header(locale: Locale) -> str:
    """What translators' editors expect."""
    return _EDITORS.get(str(locale)) or _EDITORS.get(locale.language) or get_plural(locale).plural_forms


def rule_for(locale: Locale, header: str) -> PluralRule:
    others = map(parse_rule, (usual_header(locale), get_plural(locale).plural_forms))
    return replace(parse_rule(header), others=tuple(others))
