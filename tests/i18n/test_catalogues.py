import pytest

from tests.project import GERMAN_CATALOGUE

MOVES = 'msgstr[1] "{count} Züge"'


@pytest.mark.parametrize(
    ("old", "new", "offset", "message"),
    [
        ('msgstr "Zug"', 'msgstr "Zug', 0, "the text has no closing quote"),
        ('msgstr "Zug"', 'msgstr "Der "Zug""', 0, "there is text after the closing quote"),
        ('msgstr "Zug"', "msgstr „Zug“", 0, "this line is not part of an entry"),
        ('msgstr "Zug"', r'msgstr "Zug\q"', 0, "a backslash starts an unknown escape"),
        ('msgstr "Zug"', 'msgstr[0] "Zug"', 0, "msgstr[0] is out of place"),
        (
            'msgstr "Zug"',
            'msgstr "Zug"\nmsgctxt "file.move"\nmsgid "Move"\nmsgstr ""',
            2,
            'duplicate msgid "Move"',
        ),
        ('msgstr "Zug"', '<<<<<<< HEAD\nmsgstr "a"\n=======\nmsgstr "b"\n>>>>>>> x', 0, "a merge conflict"),
        ("plural=(n != 1)", "plural=(n +)", 0, "the plural rule is broken"),
        ("plural=(n != 1)", "plural=(n % 3)", 0, "the plural rule is broken (it has no form for 2)"),
        ("nplurals=2", "nplurals=zwei", 0, "the plural rule is broken"),
        ('msgstr "Zug"', '#~ msgstr "Zug"', 0, "only part of this entry is marked #~"),
    ],
)
def test_a_broken_catalogue_is_an_error_with_its_line(project, old, new, offset, message):
    line = project.edit(GERMAN_CATALOGUE, old, new)
    [error] = project.errors()
    assert error.startswith(f"{GERMAN_CATALOGUE}:{line + offset}: ")
    assert message in error


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('msgctxt "count.moves"', '#, fuzzy\nmsgctxt "count.moves"', '"{count} move" is fuzzy'),
        (MOVES, 'msgstr[1] ""', "has no plural form 1; fill in msgstr[1]"),
        (MOVES, "", "has no plural form 1; fill in msgstr[1]"),
        (MOVES, f'{MOVES}\nmsgstr[2] "{{count}}"', "has 3 plural forms, but the header has 2"),
        (MOVES, MOVES.replace("{count}", ""), "lacks the placeholder {count}"),
        (MOVES, MOVES.replace("{count}", "%(count) "), "lacks the placeholder {count}"),
        (MOVES, MOVES.replace("{count}", "{count.__class__}"), "lacks the placeholder {count}"),
        (MOVES, MOVES.replace("Züge", "{zahl}"), "has the unknown placeholder {zahl}"),
    ],
)
def test_an_unfinished_or_wrong_entry_shows_english_and_says_so(project, old, new, message):
    project.edit(GERMAN_CATALOGUE, old, new)
    line = project.edit(GERMAN_CATALOGUE, 'msgid "{count} move"', 'msgid "{count} move"')
    outcome = project.build()
    assert (outcome.code, outcome.err.startswith(f"{GERMAN_CATALOGUE}:{line}: warning: ")) == (0, True)
    assert message in outcome.err
    assert '<strong lang="en">31 moves</strong>' in project.page("de/solutions/5")


def test_the_header_may_name_the_encoding_that_the_file_once_had(project):
    project.edit(GERMAN_CATALOGUE, "charset=utf-8", "charset=ISO-8859-1")
    assert project.build("--strict").code == 0
    assert "31 Züge" in project.page("de/solutions/5")
