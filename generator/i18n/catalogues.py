"""A language's translations of the interface strings."""

from collections.abc import Mapping
from dataclasses import dataclass

from generator.i18n.plurals import PluralRule
from generator.i18n.po import Key


@dataclass(frozen=True)
class Catalogue:
    """The usable translations. English is shown for the others."""

    forms: Mapping[Key, tuple[str, ...]]
    rule: PluralRule
    fuzzy: int = 0
    missing: int = 0


def in_one_rule(
    chosen: Mapping[Key, tuple[PluralRule, tuple[str, ...]]], usual: PluralRule, fuzzy: int, missing: int
) -> Catalogue:
    """The files may have different rules. The joint one tells apart any counts that one of them does."""
    rules = list(dict.fromkeys([usual, *(rule for rule, _ in chosen.values())]))
    columns = list(zip(*(rule.table for rule in rules), strict=True))
    kinds = sorted(set(columns))
    forms = {
        key: tuple(strings[kind[rules.index(rule)]] for kind in kinds) if strings[1:] else strings
        for key, (rule, strings) in chosen.items()
    }
    return Catalogue(forms, PluralRule(len(kinds), tuple(map(kinds.index, columns))), fuzzy, missing)
