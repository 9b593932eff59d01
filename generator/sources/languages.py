"""Which languages have sources, and in which folders."""

from babel import Locale

from generator.i18n.languages import SOURCE_TAG, Language, language_tag
from generator.problems import Report
from generator.sources.tree import SourceTree

_NOT_LANGUAGES = ("content/code/", "content/static/")


def find_language(tree: SourceTree, tag: str) -> Language:
    """The language, with its folders under whichever spelling exists."""
    name = tag.replace("-", "_")

    def folder(parent: str, usual: str, other: str) -> str:
        return f"{parent}/{other if tree.paths(f'{parent}/{other}/') else usual}"

    return Language(tag, Locale.parse(name), folder("content", tag, name), folder("locales", name, tag))


def list_tags(tree: SourceTree, report: Report) -> list[str]:
    """Every language with a page or a catalogue, in order. Any other folder in content/ holds pictures."""
    folders = {
        "/".join(path.split("/")[:2])
        for path in tree.paths("content/") + tree.paths("locales/")
        if path.count("/") > 1 and path.endswith((".md", ".po")) and not path.startswith(_NOT_LANGUAGES)
    }
    tags = {SOURCE_TAG}
    for folder in folders:
        name = folder.partition("/")[2]
        try:
            tags.add(tag := language_tag(name))
        except ValueError as error:
            report.error(folder, 0, f"the folder is named for an {error}")
            continue
        if name.replace("_", "-") != tag:
            report.error(folder, 0, f"the folder is spelt unusually; rename it to {tag}")
    return sorted(tags)
