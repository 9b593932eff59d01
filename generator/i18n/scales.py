"""The words for large numbers. Not every language counts in thousands, or puts 18.4 with any whole number."""

from decimal import Decimal
from functools import cache

from babel import Locale

from generator.i18n.plurals import SAMPLES

_THOUSANDS = {6: "million", 9: "billion", 12: "trillion", 15: "quadrillion", 18: "quintillion"}
_DECIMALS = tuple(map(Decimal, ("1.5", "2.5", "2.25", "18.4")))


@cache
def own_scale(locale: Locale) -> dict[int, int]:
    """For a language that does not count in thousands: each power of ten that CLDR names, with the size of
    number whose pattern holds that name."""
    patterns = locale.compact_decimal_formats["long"]["other"]
    scale: dict[int, int] = {}
    for size in sorted(map(int, patterns)):
        if (pattern := patterns[str(size)].pattern).strip("0"):
            scale.setdefault(len(str(size)) - pattern.count("0"), size)
    return scale if any(power % 3 for power in scale) else {}


@cache
def phrased_scale(locale: Locale) -> dict[int, str]:
    """The powers of ten whose names come from the catalogue: all, or those beyond CLDR's."""
    own = own_scale(locale)
    if not own:
        return _THOUSANDS
    beyond = {16: "e16"} if 8 in own else {15: "quadrillion", 17: "e17"} if 7 in own else _THOUSANDS
    return {power: name for power, name in beyond.items() if power > max(own)}


def own_words(locale: Locale, power: int, count: int | Decimal) -> tuple[str, str]:
    """What stands before and after the count."""
    patterns, size = locale.compact_decimal_formats["long"], str(own_scale(locale)[power])
    pattern = patterns.get(locale.plural_form(count), {}).get(size) or patterns["other"][size]
    return pattern.prefix[0], pattern.suffix[0]


def whole_like(locale: Locale, count: Decimal) -> int | None:
    """A whole number that takes the same plural form, since gettext's rules know no others."""
    category = locale.plural_form(count)
    return next((sample for sample in SAMPLES if locale.plural_form(sample) == category), None)


def is_needed(key: str | None, locale: Locale) -> bool:
    group, _, name = (key or "").partition(".")
    if group not in ("scale", "fraction") or name not in (*_THOUSANDS.values(), "e16", "e17"):
        return True
    return name in phrased_scale(locale).values() and (
        group == "scale" or any(whole_like(locale, count) is None for count in _DECIMALS)
    )
