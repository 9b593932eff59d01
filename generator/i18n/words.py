"""Numbers, durations and interface strings in one language. Everything returned is plain text."""

import decimal
from collections.abc import Iterable, Mapping
from dataclasses import asdict
from fractions import Fraction
from functools import cached_property

from generator.i18n import scales
from generator.i18n.catalogues import Catalogue
from generator.i18n.languages import Language
from generator.i18n.messages import PHRASES_PATH, PLACEHOLDER, Message
from generator.i18n.numbers import number_format
from generator.i18n.po import Key
from generator.problems import ProblemError, suggestion
from generator.puzzle import PEGS, Position, stack

SECONDS = {"year": 31_556_952, "day": 86_400, "hour": 3_600, "minute": 60, "second": 1}
"""A year is the Gregorian calendar's mean of 365.2425 days."""

UNIVERSE_YEARS = 13_800_000_000


class English(str):
    """A string that its language has not translated."""


class Words:
    def __init__(
        self,
        language: Language,
        catalogue: Catalogue,
        phrases: Mapping[str, Message],
        site_name: str,
        said: set[Key],
    ) -> None:
        self.language, self.format = language, number_format(language.locale)
        self._catalogue, self._phrases, self._site_name, self._said = catalogue, phrases, site_name, said

    def number(self, value: float | decimal.Decimal) -> str:
        return self.format.write(value)

    @cached_property
    def numerals(self) -> list[str]:
        """The numbers of all disks, for the rows of a long table."""
        return [self.number(disk) for disk in range(65)]

    def gettext(self, text: str, /, **values: object) -> str:
        return self._translate(Message(text), values)

    def pgettext(self, context: str, text: str, /, **values: object) -> str:
        return self._translate(Message(text, context=context), values)

    def ngettext(self, one: str, many: str, count: int, /, **values: object) -> str:
        return self._translate(Message(one, many), {"count": count, **values})

    def say(self, key: str, /, **values: object) -> str:
        """A phrase from phrases.toml. One with plural forms needs `count`."""
        if key == "site.name" and self._site_name:
            return self._site_name
        if key not in self._phrases:
            advice = suggestion(key, self._phrases, "add it")
            raise ProblemError(PHRASES_PATH, 1, f"the phrase '{key}' is missing; {advice}")
        return self._translate(self._phrases[key], values)

    def rounded(self, value: int) -> str:
        """Three digits and a scale word, from a million up: 18.4 quintillion."""
        if value < 1_000_000:
            return self.number(value)
        locale = self.language.locale
        close = decimal.Context(prec=3, rounding=decimal.ROUND_HALF_UP).create_decimal(value)
        phrased = scales.phrased_scale(locale)
        power = max(power for power in (*phrased, *scales.own_scale(locale)) if power <= close.adjusted())
        exact = close.scaleb(-power).normalize()
        count = int(exact) if exact == int(exact) else exact
        shown = self.format.write(count, is_grouped=count >= 10_000 or not scales.own_scale(locale))
        if power not in phrased:
            return shown.join(scales.own_words(locale, power, count))
        message = self._phrases[f"scale.{phrased[power]}"]
        like = count if isinstance(count, int) else scales.whole_like(locale, count)
        fraction = self._phrases.get(f"fraction.{phrased[power]}")
        self._said.update([fraction.key] if fraction else [])
        if like is None and fraction and fraction.key in self._catalogue.forms:
            message = fraction
        return self._translate(message, {"count": shown}, 2 if like is None else like)

    def duration(self, seconds: int | Fraction) -> str:
        """The largest unit that fits and the one after it, rounded down. From 100 years up, years alone."""
        units = list(SECONDS)
        unit = next((unit for unit in units if seconds >= SECONDS[unit]), "second")
        count, rest = divmod(int(seconds), SECONDS[unit])
        first = self.say(f"time.{unit}", count=count)
        if unit == "second" or (unit == "year" and count >= 100):
            return first
        smaller = units[units.index(unit) + 1]
        if rest < SECONDS[smaller]:
            return first
        return self.say(
            "time.both", first=first, second=self.say(f"time.{smaller}", count=rest // SECONDS[smaller])
        )

    def board(self, position: Position, pegs: str = PEGS) -> str:
        """A position as a screen reader should say it."""
        stacks = ((peg, ", ".join(map(self.number, stack(position, peg)))) for peg in pegs)
        return " ".join(
            self.say("board.stack", peg=peg, disks=disks) if disks else self.say("board.empty", peg=peg)
            for peg, disks in stacks
        )

    def for_script(self, groups: Iterable[str]) -> dict[str, object]:
        """What words.js needs to speak as this class does, given the groups of phrases that a page uses."""
        prefixes = tuple(f"{group}." for group in groups)
        own = {key: message for key, message in self._phrases.items() if key.startswith(prefixes)}
        return {
            "phrases": {key: self._forms(message) for key, message in own.items()},
            "plurals": "".join(map(str, self._catalogue.rule.table)),
            **asdict(self.format),
        }

    def lacks_any(self, groups: Iterable[str]) -> bool:
        """Whether a script may come to say one of these groups' phrases in English."""
        prefixes = tuple(f"{group}." for group in groups)
        own = (message for key, message in self._phrases.items() if key.startswith(prefixes))
        return any(
            message.key not in self._catalogue.forms
            and scales.is_needed(message.context, self.language.locale)
            for message in own
        )

    def _forms(self, message: Message) -> object:
        """A translation's forms in a list; for a missing one, the English forms by name."""
        self._said.add(message.key)
        return self._catalogue.forms.get(message.key) or {"one": message.text, "other": message.forms[-1]}

    def _translate(self, message: Message, values: Mapping[str, object], like: int | None = None) -> str:
        """The plural form is that of the count, or of the number that it is `like`."""
        count = values.get("count") if like is None else like
        whole = count if isinstance(count, int) else 2
        self._said.add(message.key)
        if forms := self._catalogue.forms.get(message.key):
            text = forms[self._catalogue.rule.form(whole) if forms[1:] else 0]
        else:
            text = message.plural if message.plural and whole != 1 else message.text

        def fill(name: str) -> str:
            value = values.get(name, f"{{{name}}}")
            return self.number(value) if isinstance(value, int | decimal.Decimal) else str(value)

        text = PLACEHOLDER.sub(lambda placeholder: fill(placeholder[1]), text)
        return text if forms else English(text)
