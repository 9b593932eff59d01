"""The generator's tests build a few short pages with the real templates and strings, in place of the package.

`python -m tests.small_site PACKAGE ARGUMENTS` is `hanoi-site ARGUMENTS` over such a package.
"""

import shutil
import sys
from pathlib import Path
from unittest.mock import patch

from generator.cli import main

REPOSITORY = Path(__file__).resolve().parent.parent


def copy_to(root):
    shutil.copytree(REPOSITORY / "tests/fixtures/small", root)
    for folder in ("templates", "content/code"):
        shutil.copytree(REPOSITORY / folder, root / folder)
    for file in ("locales/notes.toml", "locales/messages.pot", "locales/de/LC_MESSAGES/messages.po"):
        shutil.copy(REPOSITORY / file, root / file)


def as_package(root):
    return patch("generator.sources.tree.PACKAGED", root)


if __name__ == "__main__":
    with as_package(Path(sys.argv[1])):
        sys.exit(main(sys.argv[2:]))
