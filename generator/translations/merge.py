"""Brings a catalogue in line with today's messages, losing no translation."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace
from difflib import SequenceMatcher

from generator.i18n.languages import Language
from generator.i18n.plurals import parse_rule, usual_header
from generator.i18n.po import Entry, PoFile, header_text

_LEAST_LIKENESS = 0.6
# No real date, so that equal catalogues are equal files. An editor fills in its own.
_FIELDS = {
    "Project-Id-Version": "hanoi-site",
    "PO-Revision-Date": "1970-01-01 00:00+0000",
    "Last-Translator": "Automatically generated",
    "Language-Team": "none",
    "Language": "en",
    "MIME-Version": "1.0",
    "Content-Type": "text/plain; charset=utf-8",
    "Content-Transfer-Encoding": "8bit",
}


def template_file(entries: Iterable[Entry]) -> PoFile:
    fields = _FIELDS | {"Plural-Forms": "nplurals=2; plural=(n != 1);"}
    return PoFile(tuple(entries), Entry("", strings=(header_text(fields),)))


def new_catalogue(language: Language, domain: str) -> PoFile:
    rule = parse_rule(usual_header(language.locale))
    comments = [f"# msgstr[{form}] is for counts such as {rule.examples(form)}." for form in range(rule.size)]
    if domain == "pages":
        forms = " | ".join(f"# words for {rule.examples(form)}" for form in range(rule.size))
        comments = ["# To word a count yourself, give each plural form, with # for the number:"]
        comments.append(f"# {{count_disks: {forms}}}")
    return PoFile(header=Entry("", comments=tuple(comments)))


def merged(
    old: PoFile, template: Sequence[Entry], language: Language, plural_forms: int, packaged: Iterable[Entry]
) -> PoFile:
    """A message that comes back finds its old translation, and one that goes stays as obsolete."""
    known = {entry.key: entry for entry in old.entries if entry.is_obsolete} | old.active
    keys = {entry.key for entry in template}
    gone = [
        entry for key, entry in known.items() if key not in keys and (entry.comments or not entry.is_empty)
    ]
    replaced = [entry for entry in (*gone, *packaged) if entry.key not in keys and not entry.is_empty]
    # After a page is renamed, this spares comparing each passage with all.
    same: dict[str, list[Entry]] = defaultdict(list)
    for each in replaced:
        same[each.text].append(each)
    entries = []
    for wanted in template:
        strings = ("",) * (plural_forms if wanted.plural else 1)
        entry = known.get(wanted.key) or _most_alike(wanted, same.get(wanted.text) or replaced)
        if entry is None:
            entries.append(replace(wanted, strings=strings))
            continue
        if not entry.is_empty and not _says_the_same(entry, wanted):
            # The English that was really translated stays, however often the message changes after that.
            previous = (entry.is_fuzzy and entry.previous) or tuple(entry.english_lines())
            entry = replace(entry, flags=tuple(dict.fromkeys(("fuzzy", *entry.flags))), previous=previous)
        if bool(entry.plural) != bool(wanted.plural):
            # gettext allows no second entry under the same key, not even an obsolete one.
            lost = [
                f"# msgstr[{form}] was: {text!r}" for form, text in enumerate(entry.strings) if form and text
            ]
            entry = replace(entry, strings=entry.strings[:1] + strings[1:], comments=(*entry.comments, *lost))
        entries.append(
            replace(
                wanted,
                strings=entry.strings,
                comments=entry.comments,
                flags=(*(flag for flag in entry.flags if not flag.endswith("-format")), *wanted.flags),
                previous=entry.previous if entry.is_fuzzy else (),
            )
        )
    kept = [replace(entry, is_obsolete=True, notes=(), places=()) for entry in gone]
    return replace(old, header=_header(old, language), entries=(*entries, *kept))


def _says_the_same(entry: Entry, wanted: Entry) -> bool:
    """A passage may move to another page, but a string's context tells its meaning."""
    is_passage = (wanted.context or "").endswith(".md")
    return (entry.text, entry.plural) == (wanted.text, wanted.plural) and (
        is_passage or entry.key == wanted.key
    )


def _most_alike(wanted: Entry, gone: list[Entry]) -> Entry | None:
    """The translation of the message that this one has probably replaced, on any page."""
    matcher = SequenceMatcher(b=wanted.text, autojunk=False)
    words = SequenceMatcher(b=wanted.text.split(), autojunk=False)

    def likeness(entry: Entry) -> float:
        matcher.set_seq1(entry.text)
        words.set_seq1(entry.text.split())
        chosen: SequenceMatcher[str] = matcher if len(wanted.text) + len(entry.text) < 200 else words
        return (
            chosen.ratio() if min(chosen.real_quick_ratio(), chosen.quick_ratio()) >= _LEAST_LIKENESS else 0
        )

    rated = [(likeness(entry), entry.context == wanted.context, entry) for entry in gone]
    best = max(rated, key=lambda rating: rating[:2], default=None)
    return best[2] if best and best[0] >= _LEAST_LIKENESS else None


def _header(old: PoFile, language: Language) -> Entry:
    """The editor's fields stay. The file is written in UTF-8, whatever it was read in."""
    ours = _FIELDS | {
        "Language": language.tag.replace("-", "_"),
        "Plural-Forms": usual_header(language.locale),
    }
    blanks = {name for name in ours if not old.fields.get(name) or "EXPRESSION" in old.fields[name]}
    theirs = {name: value for name, value in old.fields.items() if name not in blanks}
    if "utf-8" not in theirs.get("Content-Type", "").lower():
        theirs["Content-Type"] = ours["Content-Type"]
    fields = ours | theirs
    return old.header if fields == old.fields else replace(old.header, strings=(header_text(fields),))
