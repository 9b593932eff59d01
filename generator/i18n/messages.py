"""An English interface string, and its placeholders."""

import re
from dataclasses import dataclass, field

from generator.i18n.po import Key

PHRASES_PATH = "templates/phrases.toml"
PLACEHOLDER = re.compile(r"\{(\w+)\}")


@dataclass(frozen=True)
class Message:
    text: str
    plural: str | None = None
    context: str | None = None
    path: str = field(default="", compare=False)

    @property
    def key(self) -> Key:
        return self.context, self.text

    @property
    def forms(self) -> tuple[str, ...]:
        return (self.text, self.plural) if self.plural else (self.text,)


def placeholder_mistake(lacking: set[str], unknown: set[str]) -> str:
    mistakes = [f"lacks the placeholder {{{name}}}" for name in sorted(lacking)]
    mistakes += [f"has the unknown placeholder {{{name}}}" for name in sorted(unknown)]
    return (
        f"{' and '.join(mistakes)}; keep each placeholder exactly as in the English text" if mistakes else ""
    )
