import tomllib
from importlib.metadata import metadata, version

from packaging.requirements import Requirement
from packaging.specifiers import SpecifierSet
from packaging.version import Version

from tests.project import REPOSITORY

PROJECT = tomllib.loads((REPOSITORY / "pyproject.toml").read_text("utf-8"))["project"]
OLDEST = PROJECT["requires-python"].removeprefix(">=")


def test_every_dependency_installs_on_the_oldest_python_that_we_name():
    names = [Requirement(line).name for line in PROJECT["dependencies"]]
    needs = {name: SpecifierSet(metadata(name).get("Requires-Python", "")) for name in names}
    assert {name: need for name, need in needs.items() if OLDEST not in need} == {}


def test_the_manual_and_make_name_that_python():
    for path in ("README.md", "docs/hosting.md", "docs/translating.md", "Makefile"):
        assert f"Python {OLDEST} or newer" in (REPOSITORY / path).read_text("utf-8"), path


def test_what_shapes_the_output_is_allowed_from_the_tested_version_and_internals_are_capped():
    allowed = {each.name: each.specifier for each in map(Requirement, PROJECT["dependencies"])}
    for name in ("babel", "latex2mathml"):
        assert [Version(each.version) for each in allowed[name] if each.operator == ">="] == [
            Version(version(name))
        ]
    for name in ("latex2mathml", "markdown", "pymdown-extensions"):
        assert version(name) in allowed[name]
        assert f"{Version(version(name)).major + 1}" not in allowed[name]
