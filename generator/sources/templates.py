"""The Jinja templates, parsed once: the same tree gives the strings to translate and the code to run."""

from dataclasses import dataclass
from functools import lru_cache

from jinja2 import Environment, TemplateSyntaxError, nodes

from generator.i18n.messages import Message
from generator.problems import ProblemError
from generator.sources.strings import template_messages

_PARSER = Environment(trim_blocks=True, lstrip_blocks=True, extensions=["jinja2.ext.do"])
_STYLESHEET = nodes.Name("stylesheet", "load")


@dataclass(frozen=True, eq=False)
class Template:
    path: str
    text: str
    tree: nodes.Template
    messages: tuple[Message, ...]
    sheets: tuple[str, ...]
    """Those that it declares, as in {% do stylesheet("8-lab.css") %}."""


@lru_cache(maxsize=256)
def parse_template(text: str, path: str) -> Template:
    """Cached by content, so that a preview parses only what was edited."""
    try:
        # Indentation is for the templates' readers, not for the wire.
        tree = _PARSER.parse("\n".join(line.lstrip() for line in text.split("\n")))
    except TemplateSyntaxError as error:
        raise ProblemError(path, error.lineno, f"the template has a syntax error; {error.message}") from error
    calls = list(tree.find_all(nodes.Call))
    names = (name for call in calls if call.node == _STYLESHEET for name in call.args)
    sheets = tuple(name.value for name in names if isinstance(name, nodes.Const))
    return Template(path, text, tree, tuple(template_messages(calls, path)), sheets)
