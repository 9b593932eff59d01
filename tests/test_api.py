"""The Python API, as the reference describes it."""

import re

from generator import puzzle
from generator.build import build
from generator.problems import Report
from tests.project import REPOSITORY

SECTION = (REPOSITORY / "docs/reference.md").read_text("utf-8").partition("## Python API")[2]


def test_the_example_prints_what_it_says(host, monkeypatch, capsys):
    example = re.search("```python\n(.*?)```", SECTION, re.DOTALL)[1]
    monkeypatch.chdir(host.root)
    exec(example, {})
    assert capsys.readouterr().out.split() == re.findall(r"print.*# (.*)", example)


def test_the_puzzles_names_are_those_that_are_listed():
    assert re.findall(r"`(\w+)`", re.search("rules and solutions: (.*)", SECTION)[1]) == puzzle.__all__


def test_build_gives_the_site_or_reports_why_not(host):
    assert "de/index.html" in build(host.root, host.out, None, Report(), strict=True, portable=False).files
    host.add_page("[Lost](nowhere.md)")
    assert build(host.root, host.out, None, report := Report(), strict=False) is None
    assert [(error.path, error.line, "nowhere" in error.text) for error in report.errors] == [
        ("content/en/extra.md", 5, True)
    ]
