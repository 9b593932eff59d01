"""The entries of messages.pot and pages.pot, each with what a translator needs to know about it."""

import re
from collections.abc import Iterator

from markupsafe import Markup

from generator.i18n.messages import PLACEHOLDER, Message
from generator.i18n.po import Entry
from generator.i18n.scales import note_on
from generator.problems import Report
from generator.prose.catalogue import messages_of
from generator.prose.helpers.calls import is_counted, run_call
from generator.prose.passages import Passage
from generator.prose.pieces import Piece, latex_of
from generator.prose.scope import Scope
from generator.render.assets import Assets
from generator.render.renderer import PageRenderer
from generator.render.templates import template_renderer
from generator.sources.addresses import Place
from generator.sources.site import Sources

_EXAMPLE_DISKS = 5


def string_entries(sources: Sources) -> list[Entry]:
    return [_string_entry(message) for message in sources.messages]


def _string_entry(message: Message) -> Entry:
    """With no line number, which would change the catalogue with every edit above it."""
    names = " ".join(f"{{{name}}}" for name in PLACEHOLDER.findall(message.forms[-1]))
    return Entry(
        message.text,
        message.context,
        message.plural,
        strings=("",) * len(message.forms),
        notes=tuple(filter(None, [note_on(message.context), names and f"Keep exactly: {names}"])),
        places=(message.path,),
        flags=("python-brace-format",) if names else (),  # Lets an editor check the placeholders.
    )


def page_entries(sources: Sources) -> list[Entry]:
    """The home page first, and then the others by name."""
    assets, renderer = Assets(sources, "", Report()), template_renderer(sources.templates)
    entries = []
    for page in sorted(sources.original.pages.values(), key=lambda page: (page.name != "index", page.name)):
        for text, passages in messages_of(page).items():
            size = passages[0].box if passages[0].box.isdecimal() else _EXAMPLE_DISKS
            place = Place(page, int(size) if page.layout == "solution" else None)
            scope = PageRenderer(sources, sources.original, place, assets, renderer, {}).scope
            notes = tuple(_notes(passages[0], scope))
            places = tuple(dict.fromkeys(f"{page.file}:{passage.line}" for passage in passages))
            entries.append(Entry(text, f"{page.name}.md", notes=notes, places=places))
    return entries


def _notes(passage: Passage, scope: Scope) -> Iterator[str]:
    yield passage.role + (f", on the page for {passage.box} disks" if passage.box.isdecimal() else "")
    for name, piece in passage.placeholders.items():
        yield " ".join(f"{{{name}}} is {_explained(piece, scope)}".split())


def _explained(piece: Piece, scope: Scope) -> str:
    if piece.kind == "formula":
        return f"the formula {latex_of(piece)}"
    if piece.kind == "address":
        return f"the address {piece.text}"
    if piece.kind != "helper":
        return piece.text
    try:
        example = Markup(str(run_call(piece.text, scope).html).replace("</mn><mn>", "^")).striptags()
    except ValueError:  # A build tells of it.
        return piece.text
    varies = not scope.place.values.keys().isdisjoint(re.findall(r"\w+", piece.text))
    kind = "a count" if is_counted(piece.text) else "text"
    return f'{kind} such as "{example}"' + (", which changes with the number of disks" if varies else "")
