"""What a translator is told about each interface string. locales/notes.toml explains its tables."""

from collections.abc import Iterator
from dataclasses import dataclass, field, fields

from generator.i18n.messages import PHRASES_PATH, PLACEHOLDER, Message
from generator.problems import ProblemError, suggestion
from generator.sources.toml import line_of_key, parse_toml
from generator.sources.tree import SourceTree
from generator.translations.order import source_of

NOTES_PATH = "locales/notes.toml"


@dataclass(frozen=True)
class Notes:
    where: dict[str, str] = field(default_factory=dict)
    meaning: dict[str, str] = field(default_factory=dict)
    placeholders: dict[str, str] = field(default_factory=dict)

    def on(self, uses: list[Message]) -> Iterator[str]:
        """On one string, which several templates may use. A note is empty if it is missing."""
        message = uses[0]
        yield self.meaning.get(name_of(message), "")
        yield from dict.fromkeys(self.where.get(source_of(use), "") for use in uses)
        for name in dict.fromkeys(PLACEHOLDER.findall(message.forms[-1])):
            keys = (f"{name_of(message)}.{name}", f"{source_of(message)}.{name}", name)
            yield next(
                (f"{{{name}}} is {self.placeholders[key]}" for key in keys if key in self.placeholders), ""
            )


def name_of(message: Message) -> str:
    """A phrase's key, or a template's string after its context."""
    return (message.context or "") if message.path == PHRASES_PATH else "|".join(filter(None, message.key))


def read_notes(tree: SourceTree) -> Notes:
    notes, tables = Notes(), [table.name for table in fields(Notes)]
    for file in tree.layers(NOTES_PATH):
        text = file.read_text()
        for name, table in parse_toml(text, file.label).items():
            if name not in tables or not isinstance(table, dict):
                problem = f"'{name}' is no table of notes; {suggestion(name, tables)}"
                raise ProblemError(file.label, line_of_key(text, name), problem)
            getattr(notes, name).update({key: " ".join(str(note).split()) for key, note in table.items()})
    return notes
