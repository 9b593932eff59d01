"""Makes up complete translations, as a translator would enter them."""

import re
from string import ascii_letters

from babel.messages.pofile import read_po, write_po

GREEK = str.maketrans(ascii_letters, "αβψδεφγηιξκλμνοπϙρστθωςχυζ" * 2)
HEBREW = str.maketrans(ascii_letters, "אבצדהפגחיךכלמנוףקרסטעםןשץז" * 2)
_NOT_WORDS = re.compile(
    r"(^```.*?^```|^:::[^\n]*|\{\{.*?\}\}|\{#?[\w-]+\}|\$\$.*?\$\$|\$.*?\$|`.*?`|\]\(.*?\)(?!\w)"
    r"|^(?:layout|group|order|next|follows):[^\n]*|^(?:title|label|description|lead):|\b[ABC]\b)",
    re.DOTALL | re.MULTILINE,
)


def disguise(text, alphabet):
    parts = _NOT_WORDS.split(text)
    return "".join(part if index % 2 else part.translate(alphabet) for index, part in enumerate(parts))


def edit_catalogue(project, tag, change):
    """Calls `change` with each entry, and saves as another editor would."""
    path = project.root / f"locales/{tag}/LC_MESSAGES/messages.po"
    with path.open("rb") as file:
        catalog = read_po(file)
    for entry in catalog:
        if entry.id:
            change(entry)
    with path.open("wb") as file:
        write_po(file, catalog)


def add_language(project, tag, alphabet, suffix=""):
    """Each plural form ends in its number, so that a test can see which was chosen."""

    def translate(entry):
        if entry.pluralizable:
            entry.string = tuple(
                f"{disguise(entry.id[1], alphabet)}#{form}" for form in range(len(entry.string))
            )
        else:
            entry.string = disguise(entry.id, alphabet) + suffix

    assert project.translations("add", tag).code == 0
    edit_catalogue(project, tag, translate)
    for page in (project.root / "content" / tag).iterdir():
        page.write_text(disguise(page.read_text("utf-8"), alphabet), "utf-8")
